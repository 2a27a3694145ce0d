"""A*: go on from the least f = g + h, the cost so far plus a guess at the rest.

A node is taken again if a cheaper way to it turns up. With a consistent h, none ever does.
"""

from heapq import heappop, heappush

from pathviz.core.events import Begin, Events, Relax, Take
from pathviz.core.graph import NOBODY, Goals, Graph, Guess, Starts, distances, way_back


def astar(graph: Graph, starts: Starts, goals: Goals, h: Guess) -> Events:
    best = distances(graph, starts)  # 0, or INFINITY
    parent = graph.table(NOBODY)
    queue = sorted((h(s), graph.tie(h(s)), s) for s in starts)
    yield Begin(queue)
    while queue:
        f, _tie, node = heappop(queue)
        if f > best[node] + h(node):
            continue  # a cheaper way has turned up
        yield Take(node)
        if node in goals:
            return way_back(node, parent)
        for near, weight in graph.edges(node):
            g = best[node] + weight
            if g < best[near]:
                best[near], parent[near] = g, node
                rest = h(near)
                tie = graph.tie(rest)  # decides an equal f
                rank = (g + rest, tie, near)
                heappush(queue, rank)
                yield Relax(near, node, g, weight, rank)
    return None  # there is no path
