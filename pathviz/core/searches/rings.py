"""The wavefront (Lee's algorithm): ring k + 1 is every unlabelled neighbour of ring k."""

from pathviz.core.events import Events, Ring
from pathviz.core.graph import INFINITY, Goals, Graph, Starts, distances, downhill


def rings(graph: Graph, starts: Starts, goals: Goals) -> Events:
    label = distances(graph, starts)  # 0, or INFINITY
    ring, k = starts, 0
    while goals.isdisjoint(ring):
        inner, ring, k = ring, [], k + 1
        for node in inner:
            for near in graph.neighbours(node):
                if label[near] == INFINITY:
                    label[near] = k
                    ring.append(near)
        yield Ring(k, ring)
        if not ring:
            return None  # there is no path
    goal = min(goals.intersection(ring))
    return downhill(graph, goal, label)
