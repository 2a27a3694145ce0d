"""Labelling with a stack where the wavefront has a queue. The labels are right only at the end."""

from pathviz.core.events import Events, Write
from pathviz.core.graph import NOBODY, Goals, Graph, Starts, distances, way_to


def stack(graph: Graph, starts: Starts, goals: Goals) -> Events:
    label = distances(graph, starts)  # 0, or INFINITY
    parent = graph.table(NOBODY)
    pending = list(starts)
    while pending:
        node = pending.pop()  # the newest
        k = label[node] + 1
        for near in graph.neighbours(node):
            if k < label[near]:
                label[near], parent[near] = k, node
                pending.append(near)
                yield Write(near, node, k)
    return way_to(goals, label, parent)
