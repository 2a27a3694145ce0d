"""A pupil who carries out each search by hand, and knows what every mistake should be told.

Nothing here is shared with the product. Nodes go by their names, and cells by "(x, y)".
"""

import math
from dataclasses import dataclass, field
from itertools import count, pairwise
from random import Random

import networkx as nx

from tests import oracle
from tests.networks import as_networkx


def shown(value):
    return f"{value:.2f}".rstrip("0").rstrip(".")


def same(a, b):
    return abs(a - b) < 1e-7


def sum_of(a, b):
    is_exact = same(a, round(a, 2)) and same(b, round(b, 2))
    return f"{shown(a)} + {shown(b)} {'=' if is_exact else '≈'} {shown(a + b)}"


@dataclass
class Question:
    prompt: str
    right: object  # a name, a list of names, or a number
    told: str  # after the right answer
    wrong: list  # each answer with its explanation
    also_right: list = field(default_factory=list)
    sight: dict = None  # the state and the value of each node, while it is asked
    edges: dict = None  # the state of each edge that has one, by its ends


class Pupil:
    def __init__(self, content, algorithm, seed=0, weight=1, zero=0, **options):
        self.algorithm, self.random, self.zero, self.times = algorithm, Random(seed), zero, weight
        self.on_graph, self.moves = hasattr(content, "edges"), getattr(content, "moves", 0)
        if self.on_graph:
            self.graph, self.starts, self.goals = as_networkx(content), [content.start], []
            self.goals = [content.goal] if content.goal else []
            self.h = {node: content.h.get(node, 0) if self.goals else 0 for node in content.nodes}
        else:
            self._read_map(oracle.World(content, **options))
        self.order = list(self.graph)
        self.g, self.parent, self.state, self.links = {}, {}, {}, {}
        self.found = None

    def _read_map(self, world):
        cells = sorted(world.graph, key=oracle.reading_order)
        self.graph, self.cell = nx.DiGraph(), {str(cell): cell for cell in cells}
        self.graph.add_nodes_from(self.cell)
        for cell in cells:
            for near in world.near(cell):
                self.graph.add_edge(str(cell), str(near), weight=world.weight(cell, near))
        self.starts, self.goals = list(map(str, world.starts)), list(map(str, world.goals))
        self.h = {str(cell): world.h(cell) for cell in cells}

    def questions(self):
        search = {"wavefront": self.rings, "bfs": self.oldest, "dfs": self.deepest}
        for question in self._all(search.get(self.algorithm, self.least)):
            question.sight, question.edges = self.sight(), dict(self.links)
            yield question

    def _all(self, search):
        yield from search()
        if self.found:
            yield from self.way_back()

    def sight(self):
        return {node: (self.state.get(node, "new"), self.value(node)) for node in self.order}

    def value(self, node):
        is_named = self.on_graph and self.algorithm == "astar"
        if node not in self.g:
            return f"h={shown(self.h[node])}" if is_named else ""
        if self.algorithm == "dfs":
            return ""
        return ("f=" if is_named else "") + shown(self.key(node) + self.zero)

    def key(self, node):
        return self.g[node] + (self.times * self.h[node] if self.algorithm == "astar" else 0)

    def weight(self, tail, head):
        return self.graph[tail][head]["weight"]

    def either(self, on_graph, on_map):
        return on_graph if self.on_graph else on_map

    def reach(self, node, g, parent=None):
        self.links.pop((self.parent.get(node), node), None)
        self.g[node], self.parent[node], self.state[node] = g, parent, "waiting"
        if parent:
            self.links[parent, node] = "done"

    def waiting(self):
        return [node for node in self.order if self.state.get(node) == "waiting"]

    def apart(self, via, it):
        return self.either(
            f"No edge leads from {via} to {it}.", f"{it} is not one move from {via}."
        )

    def rings(self):
        ring = self.starts
        for node in ring:
            self.reach(node, 0)
        for k in count(self.zero + 1):
            if met := [node for node in self.order if node in ring and node in self.goals]:
                self.found = met[0]
            if met or not ring:
                return
            inner = ring
            near = {head for node in inner for head in self.graph[node]}
            ring = [node for node in self.order if node in near and node not in self.g]
            wrong = [
                ([*ring, it], self._not_in_ring(it, inner, k - 1))
                for it in self.order
                if it not in ring
            ]
            missing = "{} is missing: it is one move from ring {}, and has no label."
            wrong += [([n for n in ring if n != it], missing.format(it, k - 1)) for it in ring]
            told = f"Ring {k} is every neighbour of ring {k - 1} that had no label."
            if not ring:
                told = f"Ring {k - 1} has no neighbour without a label, so ring {k} is empty."
            what = self.either("node", "cell")
            prompt = f"Mark every {what} of ring {k}. If it is empty, mark none."
            yield Question(prompt, ring, told, wrong, [ring[::-1]])
            self.state |= dict.fromkeys(inner, "done")
            for node in ring:
                self.reach(node, k - self.zero)

    def _not_in_ring(self, it, inner, k):
        if it in self.g:
            return f"{it} already has the label {self.g[it] + self.zero}, and keeps it."
        if self.on_graph and any(node in self.graph[it] for node in inner):
            return f"The arrow leads from {it} into ring {k}, and not the other way."
        if self.on_graph:
            return f"No edge leads to {it} from ring {k}."
        if not any(math.dist(self.cell[it], self.cell[node]) < 1.5 for node in inner):
            return f"{it} does not touch ring {k}."
        if self.moves == 8:
            return f"The diagonal from ring {k} to {it} would cut a wall’s corner."
        return f"{it} touches ring {k} only at a corner, and that is no move."

    def _not_waiting(self):
        return [
            (it, f"{it} is already taken, so it is no longer waiting.")
            if it in self.g
            else (it, f"{it} is not reached yet, and only what waits can be taken.")
            for it in self.order
            if it not in self.waiting()
        ]

    def oldest(self):
        queue = list(self.starts)
        self.reach(queue[0], 0)
        while queue:
            prompt = f"The queue holds {', '.join(queue)}. Which node is taken next?"
            via = queue.pop(0)
            late = [(it, f"{it} joined the queue after {via}, so it must wait.") for it in queue]
            told = f"{via} has waited longest, so it is taken."
            yield Question(prompt, via, told, late + self._not_waiting())
            self.state[via] = "done"
            if via in self.goals:
                self.found = via
                return
            new = [near for near in self.graph[via] if near not in self.g]
            yield self._who_joins(via, new)
            if new:
                yield self._which_label(via, new)
            for near in new:
                self.reach(near, self.g[via] + 1, via)
            queue += new

    def _who_joins(self, via, new):
        wrong = []
        for it in self.order:
            if it in new:
                why = f"{it} is missing: it is a neighbour of {via}, and has no label."
            elif it in self.g:
                why = f"{it} already has the label {self.g[it]}, and joins the queue only once."
            elif via in self.graph[it]:
                why = f"The arrow leads from {it} to {via}, and not the other way."
            else:
                why = self.apart(via, it)
            wrong.append(([n for n in new if n != it] if it in new else [*new, it], why))
        if len(new) > 1:
            why = "Those are the ones, but they join in the order of their names."
            wrong.append((new[::-1], why))
        told = f"The new neighbours of {via} join the queue: {', '.join(new)}."
        prompt = f"Mark the neighbours of {via} that join the queue, in order. There may be none."
        return Question(prompt, new, told if new else f"{via} has no new neighbour.", wrong)

    def _which_label(self, via, new):
        k = self.g[via]
        rule = f"A new neighbour of {via} gets one more than its {k}."
        slips = [(k, f"That is the label of {via} itself. {rule}")]
        weighed = f"The weights play no part in this algorithm. {rule}"
        slips += [(k + self.weight(via, near), weighed) for near in new]
        prompt = f"Which label is given to {', '.join(new)}?"
        return self._typed(prompt, k + 1, f"The new label is {k} + 1 = {k + 1}.", slips, rule)

    def _typed(self, prompt, right, told, slips, otherwise):
        """Where two slips give one number, the first explains it."""
        wrong = []
        for value, why in [*slips, (right + 777, otherwise)]:
            if all(abs(value - other) > 0.1 for other in [right, *(v for v, _ in wrong)]):
                wrong.append((round(value, 2), why))
        return Question(prompt, round(right, 2), told, wrong)

    def deepest(self):
        for start in self.starts:
            if not self.found and start not in self.g:
                yield from self._visit(start, None)

    def _visit(self, via, parent):
        self.reach(via, self.g.get(parent, -1) + 1, parent)
        prompt = f"The search is at {via}. Where does it go next, deeper or back?"
        self.found = via if via in self.goals else None
        while not self.found and (new := [n for n in self.graph[via] if n not in self.g]):
            wrong = [(it, self._not_deeper(via, it, new)) for it in self.order if it != new[0]]
            told = f"{new[0]} is the first unvisited neighbour of {via}, so we go deeper."
            yield Question(prompt, new[0], told, wrong)
            yield from self._visit(new[0], via)
        if not self.found:
            if parent:
                wrong = [(it, self._not_back(via, it)) for it in self.order if it != parent]
                told = f"{via} has no unvisited neighbour left, so we go back to {parent}."
                yield Question(prompt, parent, told, wrong)
            self.state[via] = "done"

    def _not_deeper(self, via, it, new):
        if it in new:
            return self.either(
                f"{it} is unvisited too, but neighbours are tried in the order of their names.",
                "Neighbours are tried up, right, down and left"
                + (", and then diagonally." if self.moves == 8 else "."),
            )
        if it == self.parent[via]:
            return f"It is too soon to go back: {via} has an unvisited neighbour."
        return f"{it} is already visited." if it in self.g else self.apart(via, it)

    def _not_back(self, via, it):
        if it == via:
            return f"{via} has no unvisited neighbour left. Where was it visited from?"
        return {
            None: f"{self.apart(via, it)} Where nothing is new, the search goes back.",
            "waiting": "The search goes back one step at a time, the way that it came.",
            "done": f"{it} is finished with, and the search never returns to it.",
        }[self.state.get(it)]

    def least(self):
        by_h = self.algorithm == "astar" and not self.on_graph
        for start in self.starts:
            self.reach(start, 0)
        while waiting := self.waiting():
            via = min(waiting, key=lambda n: (round(self.key(n), 7), by_h and round(self.h[n], 7)))
            wrong = [(it, self._not_least(it, via)) for it in waiting if it != via]
            told = f"Nothing waits with less than {self.value(via)}, so {via} is taken."
            prompt = f"Which {self.either('node', 'cell')} is taken next?"
            yield Question(prompt, via, told, wrong + self._not_waiting())
            self.state[via] = "done"
            if via in self.goals:
                self.found = via
                return
            for near in self.graph[via]:
                g = self.g[via] + self.weight(via, near)
                is_better = g < self.g.get(near, math.inf) - 1e-7
                if is_better or (self.on_graph and near in self.waiting()):
                    yield self._new_g(via, near, is_better)
                if is_better and self.algorithm == "astar":
                    yield self._new_f(via, near, g)
                if is_better:
                    self.reach(near, g, via)

    def _not_least(self, it, via):
        if same(self.key(it), self.key(via)):
            rule = self.either("the name that comes first", "the highest cell, then the leftmost")
            if self.algorithm == "astar" and not self.on_graph and self.h[it] > self.h[via] + 1e-7:
                rule = "the least h"
            return f"{it} has {self.value(it)} too, but a tie goes to {rule}."
        why = f"{it} waits with {self.value(it)}, but {via} has only {self.value(via)}."
        if it in self.goals:
            return f"The goal waits its turn like any other. {why}"
        for letter, values in (("g", self.g), ("h", self.h)) if self.algorithm == "astar" else ():
            least = min(values[node] for node in self.waiting())
            if same(values[it], least) and not same(values[via], least):
                return f"A* goes by f, and not by {letter} alone. {why}"
        return why

    def _new_g(self, via, node, is_better):
        label, weight, old = self.g[via], self.weight(via, node), self.g.get(node)
        total, theirs = sum_of(label, weight), f"{via}’s {shown(label)}"
        add = self.either(
            f"Add the edge’s weight, {shown(weight)}, to {theirs}.",
            f"This move costs {shown(weight)}: add that to {theirs}.",
        )
        slips, keep, told = [], "", f"{node} is reached for the first time: {total}."
        if old is not None:
            keep, was = f" Keep the sum only if it is less than {shown(old)}.", shown(old)
            told = f"{total}, which does not beat {was}, so {node} keeps {was}."
            told = f"{total}, which beats {was}." if is_better else told
            slips.append((label + weight, f"{total}, but only a smaller value replaces {was}."))
            why = f"That is the old value, but the way through {via} is cheaper. {add}"
            slips.append((old, why))
        what = self.either("the edge’s weight", "the cost of this one move")
        slips.append((weight, f"That is {what}: add it to {theirs}.{keep}"))
        slips.append((label, f"That is {via}’s own value. {add}{keep}"))
        if old is not None:
            slips.append((old + weight, f"That adds to {node}’s old value. {add}{keep}"))
        prompt = f"Try the edge from {via} to {node}. What is {node}’s distance now?"
        if self.algorithm == "astar":
            f = label + weight + self.times * self.h[node]
            slips.append((f, f"That is f. g has no h in it. {add}{keep}"))
            why = f"That adds to {via}’s f, and not to its g. {add}{keep}"
            slips.append((self.key(via) + weight, why))
            had, now = ("", "") if old is None else (f" (g = {shown(old)})", " now")
            prompt = f"Try the edge from {via} (g = {shown(label)}) to {node}{had}. "
            prompt += f"What is {node}’s g{now}?"
        prompt = self.either(prompt, f"Step from {via} to {node}. What is its g now?")
        return self._typed(prompt, label + weight if is_better else old, told, slips, add + keep)

    def _new_f(self, via, node, g):
        h, rule = self.h[node], "Here f = g + h."
        f, worked = g + self.times * h, sum_of(g, h)
        sign = worked.split()[3]
        if self.times != 1:
            rule = f"Here f = g + {self.times} · h."
            worked = f"{shown(g)} + {self.times}·{shown(h)} {sign} {shown(f)}"
        slips = [
            (g, f"That is g alone. {rule}"),
            (h, f"That is h alone. {rule}"),
            (g + h, f"That leaves h unweighted. {rule}"),
            (g + self.times * self.h[via], f"That uses {via}’s h, and not {node}’s. {rule}"),
        ]
        if node in self.g:
            slips.append((self.key(node), f"That is the old f, but g has fallen. {rule}"))
        prompt = f"For {node}, g is now {shown(g)}, and h is {shown(h)}. What is its f?"
        return self._typed(prompt, f, f"So f {sign} {worked}.", slips, rule)

    def way_back(self):
        """Where several ways are as good, any is taken."""
        path = [self.found]
        self.state[self.found] = "path"
        while (node := path[-1]) not in self.starts or self.parent[node]:
            valid = [it for it in self.graph.pred[node] if self._leads_to(it, node)]
            before = self.random.choice(valid)
            wrong = [(it, self._not_before(it, node)) for it in self.order if it not in valid]
            told = {
                "dfs": f"{node} was visited from {before}.",
                "bfs": f"{before} is labelled one less than {node}.",
                "wavefront": f"{before} is labelled one less than {node}.",
            }.get(self.algorithm)
            total = sum_of(self.g[before], self.weight(before, node))
            told = told or f"Through {before}, it adds up: {total}."
            prompt = f"Trace the way back. What comes just before {node}?"
            yield Question(prompt, before, told, wrong)
            path.append(before)
            self.state[before] = self.links[before, node] = "path"
        yield self._total(path[::-1])

    def _leads_to(self, it, node):
        if it not in self.g or self.algorithm == "dfs" or it == self.parent[node]:
            return it == self.parent[node]
        if self.algorithm in ("bfs", "wavefront"):
            return self.g[it] == self.g[node] - 1
        way = [it]
        while self.parent[way[0]]:
            way.insert(0, self.parent[way[0]])
        is_fresh, weight = same(self._cost(way), self.g[it]), self.weight(it, node)
        return weight > 0 and is_fresh and same(self.g[it] + weight, self.g[node])

    def _not_before(self, it, node):
        if it == node:
            return f"The way back is at {node} already."
        if it not in self.g:
            return f"The search never reached {it}."
        if node not in self.graph[it]:
            return self.either(self.apart(it, node), self.apart(node, it))
        if self.algorithm == "dfs":
            return f"{it} is a neighbour, but {node} was not visited from there."
        if self.algorithm in ("bfs", "wavefront"):
            return (
                f"{it} has the label {self.value(it)}. Look for one less than {self.value(node)}."
            )
        if same(self.g[it] + self.weight(it, node), self.g[node]):
            return f"That adds up too, but {node} did not get its value from {it}."
        total = sum_of(self.g[it], self.weight(it, node))
        return f"Through {it}, {node} would cost {total}, and not {shown(self.g[node])}."

    def _cost(self, path):
        return sum(self.weight(*ends) for ends in pairwise(path))

    def _total(self, path):
        if self.algorithm in ("dijkstra", "astar"):
            cost, rule = self._cost(path), "The cost is the value with which the goal was taken."
            return self._typed(
                "What does the path cost?", cost, f"The path costs {shown(cost)}.", [], rule
            )
        steps, stops, length = *self.either(("edges", "nodes"), ("moves", "cells")), len(path) - 1
        rule = f"Count the {steps} along it."
        slips = [(len(path), f"That counts its {stops}. {rule}")]
        prompt = f"How many {steps} does the path have?"
        return self._typed(prompt, length, f"The path has length {length}.", slips, rule)
