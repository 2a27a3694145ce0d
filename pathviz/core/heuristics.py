"""The choice of h, and what any h must be able to do."""

import math
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from pathviz.core.graph import Cost, Node

MAX_WEIGHT_OF_H = 100


class Measure(Enum):
    MANHATTAN = "manhattan"
    OCTILE = "octile"
    EUCLIDEAN = "euclidean"
    CHEBYSHEV = "chebyshev"
    ZERO = "zero"
    TYPED = "typed"  # on the nodes of a network

    def between(self, dx: NDArray[np.float64], dy: NDArray[np.float64]) -> NDArray[np.float64]:
        if self is Measure.EUCLIDEAN:
            return np.hypot(dx, dy)
        extra = {Measure.MANHATTAN: 1, Measure.OCTILE: math.sqrt(2) - 1}.get(self, 0)
        return np.asarray(np.maximum(dx, dy) + extra * np.minimum(dx, dy))


GRID_MEASURES = tuple(measure for measure in Measure if measure is not Measure.TYPED)


@dataclass(frozen=True)
class Guidance:
    measure: Measure | None = None  # None: the best that is never too high, or the typed values
    weight: float = 1  # A* goes by g + weight × h, to two decimal places


class Heuristic(Protocol):
    measure: Measure
    is_sure: bool  # never too high, by its very form

    def of(self, node: Node) -> Cost:
        """A guess at the cost of the rest of the way, from this node to a goal."""
