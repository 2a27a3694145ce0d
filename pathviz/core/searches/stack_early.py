"""A counter-example: with a stack, the first label that a node gets need not be its least."""

from pathviz.core.events import Events, Write
from pathviz.core.graph import NOBODY, Goals, Graph, Starts, distances, way_back


def stack_early(graph: Graph, starts: Starts, goals: Goals) -> Events:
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
                if near in goals:  # too soon!
                    return way_back(near, parent)
    return None  # there is no path
