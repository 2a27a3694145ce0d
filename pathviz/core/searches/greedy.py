"""Greedy best-first search: go on from the least h, whatever the way there has cost."""

from heapq import heappop, heappush

from pathviz.core.events import Begin, Events, Relax, Take
from pathviz.core.graph import INFINITY, NOBODY, Goals, Graph, Guess, Starts, distances, way_back


def greedy(graph: Graph, starts: Starts, goals: Goals, h: Guess) -> Events:
    best = distances(graph, starts)  # 0, or INFINITY
    parent, taken = graph.table(NOBODY), graph.table(False)
    queue = sorted((h(start), start) for start in starts)
    yield Begin(queue)
    while queue:
        _h, node = heappop(queue)
        taken[node] = True
        yield Take(node)
        if node in goals:
            return way_back(node, parent)
        for near, weight in graph.edges(node):
            g = best[node] + weight
            if g < best[near] and not taken[near]:
                rank = (h(near), near)
                if best[near] == INFINITY:
                    heappush(queue, rank)
                best[near], parent[near] = g, node
                yield Relax(near, node, g, weight, rank)
    return None  # there is no path
