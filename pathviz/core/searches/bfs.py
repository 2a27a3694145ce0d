"""Breadth-first search. A node is marked as it joins the queue, so it joins only once."""

from collections import deque

from pathviz.core.events import Events, Relax, Take
from pathviz.core.graph import INFINITY, NOBODY, Goals, Graph, Starts, distances, way_back


def bfs(graph: Graph, starts: Starts, goals: Goals) -> Events:
    label = distances(graph, starts)  # 0, or INFINITY
    parent = graph.table(NOBODY)
    queue = deque(starts)
    while queue:
        node = queue.popleft()  # the oldest
        yield Take(node)
        if node in goals:
            return way_back(node, parent)
        for near in graph.neighbours(node):
            if label[near] == INFINITY:
                label[near] = label[node] + 1
                parent[near] = node
                queue.append(near)
                yield Relax(near, node, label[near])
    return None  # there is no path
