"""A graph with what is to be written on it, before any of it has a place."""

from enum import Enum, auto
from functools import cached_property
from itertools import chain
from math import prod

import numpy as np

from pathviz.core.networks.adjacency import adjacency_of
from pathviz.core.networks.network import Network
from pathviz.core.scaling import Floats
from pathviz.i18n import number
from pathviz.render.graph_style import Size, Style, Wording

SAMPLE = 200  # edges, whose weights stand for all


class Kind(Enum):
    """Where there is no room for all, the later are left out first."""

    LABEL = auto()
    WEIGHT = auto()
    NOTE = auto()


class Subject:
    def __init__(self, network: Network, wording: Wording) -> None:
        self.network, self.graph, self.wording = network, adjacency_of(network), wording

    def weight(self, place: int) -> str:
        return number(self.network.edges[place].weight, self.graph.places(4))

    def sizes(self, node: int, style: Style) -> dict[Kind, Size]:
        """Of what stands beside a node."""
        name = self.network.nodes[node]
        is_end = name in (self.network.start, self.network.goal)
        both = {
            Kind.LABEL: style.label(name, self.wording),
            Kind.NOTE: style.note(self.wording, is_end),
        }
        return {kind: size for kind, size in both.items() if size}

    def covered(self, style: Style) -> float:
        """The area that its nodes and labels take, wherever they lie."""
        sizes = [style.body(name, self.wording) for name in self.network.nodes]
        sizes += [size for n in range(len(sizes)) for size in self.sizes(n, style).values()]
        count = len(self.network.edges) if self.wording.has_weights else 0
        stride = 1 + count // SAMPLE
        weights = (style.weight(self.weight(place)) for place in range(0, count, stride))
        return sum(map(prod, sizes)) + stride * sum(map(prod, weights))

    @cached_property
    def positions(self) -> Floats:
        """With y going down the screen."""
        places = map(self.network.positions.__getitem__, self.network.nodes)
        flat = np.fromiter(chain.from_iterable(places), float, 2 * self.graph.size)
        return np.asarray(flat.reshape(-1, 2) * (1, -1))

    @cached_property
    def spacing(self) -> float:
        """The usual distance from a node to the nearest other."""
        points = self.positions
        if len(points) < 2:
            return 2
        sample = points[:: 1 + len(points) // 40]
        gaps = np.hypot(sample[:, :1] - points[:, 0], sample[:, 1:] - points[:, 1])
        nearest = np.where(gaps > 0, gaps, np.inf).min(1)
        return max(float(np.median(nearest)), 1e-9) if np.isfinite(nearest).all() else 2
