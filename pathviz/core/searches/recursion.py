"""The search of `stack`, written recursively. It writes the same labels in the same order."""

from pathviz.core.depth import any_depth
from pathviz.core.events import Events, Write
from pathviz.core.graph import NOBODY, Goals, Graph, Node, Starts, distances, way_to


def recursion(graph: Graph, starts: Starts, goals: Goals) -> Events:
    label = distances(graph, starts)  # 0, or INFINITY
    parent = graph.table(NOBODY)

    @any_depth
    def spread(node: Node) -> Events:
        k, lowered = label[node] + 1, []
        for near in graph.neighbours(node):
            if k < label[near]:
                label[near], parent[near] = k, node
                lowered.append(near)
                yield Write(near, node, k)
        for near in reversed(lowered):
            yield from spread(near)  # it calls itself
        return None

    for start in reversed(starts):
        yield from spread(start)
    return way_to(goals, label, parent)
