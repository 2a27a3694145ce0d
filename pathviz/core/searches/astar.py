"""A*: go on from the least f = g + h, the cost so far plus a guess at the rest.

A node is taken again if a cheaper way to it turns up. With a consistent h, none ever does.
"""

from heapq import heapify, heappop, heappush

from pathviz.core.events import Events, Relax, Take
from pathviz.core.graph import NOBODY, Goals, Graph, Guess, Starts, distances, way_back


def astar(graph: Graph, starts: Starts, goals: Goals, h: Guess) -> Events:
    best = distances(graph, starts)  # 0, or INFINITY
    parent = graph.table(NOBODY)
    queue = [(h(s), graph.tie(h(s)), s, 0) for s in starts]
    heapify(queue)
    while queue:
        _f, _tie, node, cost = heappop(queue)
        if cost > best[node]:
            continue  # a cheaper way has turned up
        yield Take(node)
        if node in goals:
            return way_back(node, parent)
        for near, weight in graph.edges(node):
            if (g := cost + weight) < best[near]:
                best[near], parent[near] = g, node
                rest = h(near)
                f, tie = g + rest, graph.tie(rest)
                heappush(queue, (f, tie, near, g))
                yield Relax(near, node, g)
    return None  # there is no path
