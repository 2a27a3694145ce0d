"""Dijkstra's algorithm: always go on from the nearest. It never asks where the goal is.

A node that is taken is final. That is sound only if no weight is negative.
"""

from heapq import heappop, heappush

from pathviz.core.events import Begin, Events, Relax, Take
from pathviz.core.graph import NOBODY, Goals, Graph, Starts, distances, way_back


def dijkstra(graph: Graph, starts: Starts, goals: Goals) -> Events:
    best = distances(graph, starts)  # 0, or INFINITY
    parent, final = graph.table(NOBODY), graph.table(False)
    queue = [(0, start) for start in starts]
    yield Begin(queue)
    while queue:
        cost, node = heappop(queue)
        if final[node]:
            continue  # it was taken by a cheaper way
        final[node] = True  # it never changes again
        yield Take(node)
        if node in goals:
            return way_back(node, parent)
        for near, weight in graph.edges(node):
            g = cost + weight
            if g < best[near] and not final[near]:
                best[near], parent[near] = g, node
                rank = (g, near)
                heappush(queue, rank)
                yield Relax(near, node, g, weight, rank)
    return None  # there is no path
