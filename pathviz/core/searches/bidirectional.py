"""Two wavefronts, one from each end, that take turns to grow by a whole ring.

Whole rings make the first meeting a shortest path: had a shorter one existed, the two
waves would have overlapped a turn earlier. Taking turns node by node loses that promise.
"""

from collections.abc import Iterator

from pathviz.core.events import Events, Ring
from pathviz.core.graph import INFINITY, Goals, Graph, Node, PerNode, Starts, distances, downhill


def bidirectional(graph: Graph, starts: Starts, goals: Goals) -> Events:
    graphs = graph, graph.reversed()
    rings = [starts, sorted(goals)]
    labels = [distances(graph, ring) for ring in rings]
    met, turn = set(starts) & goals, 0
    while not met:
        wave, k = turn % 2, turn // 2 + 1
        own, other = labels[wave], labels[1 - wave]
        ring = grow(graphs[wave], rings[wave], own, k)
        met = {n for n in ring if other[n] < INFINITY}
        rings[wave], turn = ring, turn + 1
        yield Ring(k, ring, wave)
        if not ring:
            return None  # there is no path
    return both_ways_down(graph, min(met), labels)


def grow(graph: Graph, ring: list[Node], label: PerNode, k: int) -> list[Node]:
    """The ring's unlabelled neighbours, which get the label k."""
    grown = []
    for node in ring:
        for near in graph.neighbours(node):
            if label[near] == INFINITY:
                label[near] = k
                grown.append(near)
    return grown


def both_ways_down(graph: Graph, middle: Node, labels: list[PerNode]) -> Iterator[Node]:
    """Walk from a goal to where the waves met, and on to a start."""
    to_goal = list(downhill(graph.reversed(), middle, labels[1]))
    yield from reversed(to_goal[1:])
    yield from downhill(graph, middle, labels[0])
