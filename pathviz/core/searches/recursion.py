"""The search of `stack`, written recursively. It writes the same labels in the same order."""

from collections.abc import Iterator

from pathviz.core.events import Event, Events, Write
from pathviz.core.graph import INFINITY, NOBODY, Goals, Graph, Node, Starts, distances, way_back

Calls = Iterator["Event | Calls"]


def recursion(graph: Graph, starts: Starts, goals: Goals) -> Events:
    label = distances(graph, starts)  # 0, or INFINITY
    parent = graph.table(NOBODY)

    def spread(node: Node) -> Calls:
        k, lowered = label[node] + 1, []
        for near in graph.neighbours(node):
            if k < label[near]:
                label[near], parent[near] = k, node
                lowered.append(near)
                yield Write(near, node, k)
        for near in reversed(lowered):
            yield spread(near)  # it calls itself

    yield from carried_out(map(spread, reversed(starts)))
    least, goal = min((label[n], n) for n in goals)
    if least == INFINITY:
        return None  # there is no path
    return way_back(goal, parent)


def carried_out(calls: Calls) -> Iterator[Event]:
    """Make each call that is yielded, as Python would, but with no limit on the depth."""
    stack = [calls]
    while stack:
        step = next(stack[-1], None)
        if step is None:
            stack.pop()
        elif isinstance(step, Event):
            yield step
        else:
            stack.append(step)
