"""The heuristic h on a network: typed on each node, or measured between positions."""

import numpy as np
from numpy.typing import NDArray

from pathviz.core.graph import Cost, Node
from pathviz.core.heuristics import Measure
from pathviz.core.networks.adjacency import Adjacency
from pathviz.core.networks.network import Network


class NodeEstimate:
    is_sure = False  # whether it is ever too high is worked out afterwards

    def __init__(self, values: NDArray[np.int64], measure: Measure) -> None:
        self.measure, self._values = measure, values.data

    def of(self, node: Node) -> Cost:
        return self._values[node]


def estimate(network: Network, graph: Adjacency, measure: Measure | None) -> NodeEstimate:
    """Unless told: the typed values, or else straight lines. With no goal or no positions, 0."""
    measure = measure or (Measure.TYPED if network.h else Measure.EUCLIDEAN)
    if network.goal is None or (measure is not Measure.TYPED and not network.is_placed):
        measure = Measure.ZERO
    if measure is Measure.TYPED:
        return typed_estimate(network, graph)
    if measure is Measure.ZERO or network.goal is None:
        return NodeEstimate(np.zeros(graph.size, np.int64), measure)
    return NodeEstimate(_measured(network, graph, measure, graph.number[network.goal]), measure)


def typed_estimate(network: Network, graph: Adjacency) -> NodeEstimate:
    typed = np.array([network.h.get(name, 0) for name in network.nodes], float)
    return NodeEstimate(np.rint(typed * graph.unit).astype(np.int64), Measure.TYPED)


def _measured(
    network: Network, graph: Adjacency, measure: Measure, goal: Node
) -> NDArray[np.int64]:
    """A drawing has no scale. Take the largest at which no edge is longer than its weight."""
    points = np.array([network.positions[name] for name in network.nodes])
    tails, heads = graph.drawn.T
    lengths = measure.between(*np.abs(points[tails] - points[heads]).T)
    drawn = lengths > 0
    scale = max((graph.costs[drawn] / lengths[drawn]).min(), 0) if drawn.any() else 0
    grain = max(1, graph.unit // 10**graph.decimals)  # no more decimals than the weights have
    rest = np.minimum(scale * measure.between(*np.abs(points - points[goal]).T), 2.0**55)
    return (np.floor(rest / grain + 1e-9) * grain).astype(np.int64)
