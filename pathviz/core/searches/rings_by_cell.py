"""The wavefront, a cell at a time. The queue holds the rest of one ring, then the next."""

from collections import deque

from pathviz.core.events import Events, Relax, Take
from pathviz.core.graph import INFINITY, Goals, Graph, Starts, distances, downhill


def rings_by_cell(graph: Graph, starts: Starts, goals: Goals) -> Events:
    label = distances(graph, starts)  # 0, or INFINITY
    queue = deque(starts)
    while goals.isdisjoint(queue):
        if not queue:
            return None  # there is no path
        for _ in range(len(queue)):  # one ring
            node = queue.popleft()
            yield Take(node)
            for near in graph.neighbours(node):
                if label[near] == INFINITY:
                    label[near] = label[node] + 1
                    queue.append(near)
                    yield Relax(near, node, label[near])
    goal = min(goals.intersection(queue))
    return downhill(graph, goal, label)
