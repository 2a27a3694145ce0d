"""The searches on a named graph once more, as plain as can be. Nothing is shared with the product.

An oracle writes in a `Notebook`, and turns a page for each step that the class is shown.
"""

import math
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import count, pairwise

import networkx as nx

from tests.networks import as_networkx


@dataclass
class Page:
    """All that is known once a step is over."""

    what: str = "start"
    node: str = None
    work: int = 0
    k: int = 0  # the number of the ring or the round
    origin: str = None  # of the ring
    written: list = field(default_factory=list)  # at this step: node, old value, new value
    history: dict = field(default_factory=dict)  # for each node, every value with its parent
    order: list = field(default_factory=list)  # the nodes taken or visited
    waiting: list = field(default_factory=list)  # the queue from its head, or the stack
    limit: float = None
    cut: list = field(default_factory=list)  # each f that this round has cut off

    def value(self, node):
        return self.history[node][-1][0] if node in self.history else None

    def parent(self, node):
        return self.history[node][-1][1]


class Notebook:
    def __init__(self, network, name, weight=1):
        if network.goal is None:
            name = {"bidirectional": "wavefront", "ida-star": "dijkstra"}.get(name, name)
        self.name, self.network, self.graph = name, network, as_networkx(network)
        self.start, self.goal, self.nodes = network.start, network.goal, network.nodes
        self.h = {node: network.h.get(node, 0) if self.goal else 0 for node in self.nodes}
        self.weight, self.pages, self.now = weight, [], Page()
        self.write(self.start, 0)
        self.path = GRAPH_ORACLES[name](self)  # from the start to the goal, or None

    def write(self, node, value, parent=None):
        now = self.now
        now.written = [*now.written, (node, now.value(node), value)]
        now.history = now.history | {node: [*now.history.get(node, []), (value, parent)]}

    def turn(self, what, node=None, **facts):
        self.pages.append(replace(self.now, what=what, node=node, **facts))
        self.now = replace(copy(self.pages[-1]), written=[])

    def length_of(self, tail, head):
        return self.graph[tail][head]["weight"]

    def key(self, page, node):
        """What a priority queue is sorted by."""
        g, h = page.value(node), self.h[node]
        return {"dijkstra": g, "astar": g + self.weight * h, "greedy": h}[self.name]

    def by_parents(self, node):
        return [] if node is None else [*self.by_parents(self.now.parent(node)), node]

    @property
    def work(self):
        return self.now.work

    @property
    def cost(self):
        return sum(self.length_of(*edge) for edge in pairwise(self.path))

    @property
    def least(self):
        return nx.bellman_ford_path_length(self.graph, self.start, self.goal)


def breadth_first(book):
    book.turn("start", waiting=[book.start])
    while book.now.waiting:
        node, *queue = book.now.waiting
        order = [*book.now.order, node]
        if node == book.goal:
            book.turn("goal", node, waiting=queue, order=order)
            return book.by_parents(node)
        for near in book.graph[node]:
            if book.now.value(near) is None:
                book.write(near, book.now.value(node) + 1, node)
                queue.append(near)
        book.turn("take", node, waiting=queue, order=order, work=book.work + 1)
    return None


def best_first(book):
    book.turn("start", waiting=[book.start])
    while book.now.waiting:
        node, *queue = book.now.waiting
        order = [*book.now.order, node]
        if node == book.goal:
            book.turn("goal", node, waiting=queue, order=order)
            return book.by_parents(node)
        for near in book.graph[node]:
            old, new = book.now.value(near), book.now.value(node) + book.length_of(node, near)
            if old is None or (new < old and not (book.name != "astar" and near in order)):
                book.write(near, new, node)
                queue.append(near)
        queue = sorted(set(queue), key=lambda n: (book.key(book.now, n), book.nodes.index(n)))
        book.turn("take", node, waiting=queue, order=order, work=book.work + 1)
    return None


def depth_first(book):
    def visit(stack):
        node = stack[-1]
        if len(stack) > 1:
            book.write(node, len(stack) - 1, stack[-2])
        order, work = [*book.now.order, node], book.work + (node != book.goal)
        book.turn("call", node, waiting=stack, order=order, work=work)
        if node == book.goal:
            return stack
        for near in book.graph[node]:
            if near not in book.now.order and (path := visit([*stack, near])):
                return path
        book.turn("return", node, waiting=stack[:-1])
        return None

    book.turn("start")
    book.now.written = [(book.start, None, 0)]
    return visit([book.start])


def bellman_ford(book):
    book.turn("start")
    for k in count(1):
        book.turn("round", k=k)
        before = book.now.history
        for node in book.nodes:
            book.now.work += len(book.graph[node])
            if book.now.value(node) is None or not book.graph[node]:
                continue
            for near in book.graph[node]:
                old, new = book.now.value(near), book.now.value(node) + book.length_of(node, near)
                if new < (math.inf if old is None else old):
                    book.write(near, new, node)
            book.turn("scan", node)
        if book.now.history == before:
            return book.by_parents(book.goal) if book.goal in before else None


def waves(book, origins):
    """One wavefront, or two that take turns. The second goes against the arrows."""
    graphs, labels = [book.graph, book.graph.reverse()], [{book.start: 0}, {book.goal: 0}]

    def below(wave, node):
        inner = (n for n in book.nodes if labels[wave].get(n) == labels[wave][node] - 1)
        return next((n for n in inner if node in graphs[wave][n]), None)

    def downhill(wave, node):
        return [] if node is None else [node, *downhill(wave, below(wave, node))]

    if origins[-1] != book.start:
        book.write(book.goal, 0)
    book.turn("start")
    for turn in count():
        if met := [n for n in book.nodes if n in labels[0] and n in labels[1]]:
            return downhill(0, met[0])[::-1] + downhill(1, met[0])[1:]
        wave, k = turn % len(origins), turn // len(origins) + 1
        inner = [node for node, label in labels[wave].items() if label == k - 1]
        book.now.work += len(inner)
        around = {near for node in inner for near in graphs[wave][node]} - set(labels[wave])
        if not around:
            return None
        labels[wave] |= dict.fromkeys(around, k)
        for node in sorted(around, key=book.nodes.index):
            book.write(node, k, below(wave, node))
        book.turn("ring", k=k, origin=origins[wave])


def ida_star(book):
    """A page's k is its round, and its path is what waits."""

    def attempt(path, g):
        node, f = path[-1], g + book.weight * book.h[path[-1]]
        onward = [near for near in book.graph[node] if near not in path]
        what = "reach" if node == book.goal else "enter" if onward else "dead end"
        book.write(node, g, path[-2] if len(path) > 1 else None)
        if f > book.now.limit:
            book.turn("cut", node, waiting=path, work=book.work + 1, cut=[*book.now.cut, f])
            return None
        book.turn(what, node, waiting=path, work=book.work + 1, order=[*book.now.order, node])
        if node == book.goal:
            return path
        for near in onward:
            if found := attempt([*path, near], g + book.length_of(node, near)):
                return found
        return None

    book.turn("start", cut=[book.weight * book.h[book.start]])
    while book.now.cut:
        book.turn("limit", k=book.now.k + 1, limit=min(book.now.cut), cut=[], waiting=[book.start])
        if path := attempt([book.start], 0):
            return path
    return None


GRAPH_ORACLES = {
    "ida-star": ida_star,
    "wavefront": lambda book: waves(book, [book.start]),
    "bidirectional": lambda book: waves(book, [book.start, book.goal]),
    "bfs": breadth_first,
    "dfs": depth_first,
    "dijkstra": best_first,
    "astar": best_first,
    "greedy": best_first,
    "bellman-ford": bellman_ford,
}
