"""Bellman–Ford: try every edge, round after round, until a round changes nothing.

No cheapest path has as many edges as there are nodes, so a change in the last round shows a cycle
whose weight is negative.
"""

from pathviz.core.events import Events, NegativeCycle, Relax, Round, Scan
from pathviz.core.graph import (
    INFINITY,
    NOBODY,
    Goals,
    Graph,
    Node,
    PerNode,
    Starts,
    distances,
    way_to,
)


def bellman_ford(graph: Graph, starts: Starts, goals: Goals) -> Events:
    best = distances(graph, starts)  # 0, or INFINITY
    parent = graph.table(NOBODY)
    for number in range(1, graph.size + 1):
        changed = NOBODY
        yield Round(number)
        for node in graph.tails():
            edges = graph.edges(node)
            yield Scan(node, len(edges))
            if best[node] == INFINITY:
                continue
            for near, weight in edges:
                g = best[node] + weight
                if g < best[near]:
                    best[near], parent[near] = g, node
                    changed = near
                    yield Relax(near, node, g, weight)
        if changed == NOBODY:
            return way_to(goals, best, parent)
    raise NegativeCycle(cycle_behind(changed, parent))


def cycle_behind(node: Node, parent: PerNode) -> list[Node]:
    """Follow the parents until one comes twice. The cycle begins and ends at its first node."""
    places: dict[Node, int] = {}
    while node not in places:
        places[node] = len(places)
        node = parent[node]
    cycle = list(places)[places[node] :][::-1]
    first = cycle.index(min(cycle))
    return cycle[first:] + cycle[: first + 1]
