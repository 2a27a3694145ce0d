"""Where a heuristic breaks its promises."""

from typing import NamedTuple

from pathviz.core.events import Relax
from pathviz.core.graph import Cost, Node
from pathviz.core.searches.dijkstra import dijkstra
from pathviz.core.task import Task


class TooHigh(NamedTuple):
    node: Node
    true: Cost  # of the cheapest way from it to the goal


class Inconsistent(NamedTuple):
    """Along this edge, h falls by more than the weight."""

    node: Node
    near: Node
    weight: Cost


def flaws_of(task: Task) -> list[TooHigh] | list[Inconsistent]:
    """Of h itself, before any weight: each node where it is too high or, if none, inconsistent."""
    graph, h = task.graph, task.h.of
    true = dict.fromkeys(task.goals, 0)
    for event in dijkstra(graph.reversed(), sorted(task.goals), frozenset()):
        if isinstance(event, Relax):
            true[event.node] = event.cost
    return [TooHigh(node, true[node]) for node in sorted(true) if h(node) > true[node]] or [
        Inconsistent(node, near, weight)
        for node in graph.tails()
        for near, weight in graph.edges(node)
        if h(node) > weight + h(near)
    ]
