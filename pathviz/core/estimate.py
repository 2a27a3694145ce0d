"""The heuristic h on a grid: what the rest of the way would cost with no walls and no terrain."""

import math

import numpy as np
from numpy.typing import NDArray

from pathviz.core.board import DIAGONAL, STRAIGHT, Board
from pathviz.core.graph import Cost, Goals, Node
from pathviz.core.heuristics import Measure

# What each measure charges for a straight move, and for a diagonal one.
_PRICES = {
    Measure.MANHATTAN: (STRAIGHT, 2 * STRAIGHT),
    Measure.OCTILE: (STRAIGHT, DIAGONAL),
    Measure.CHEBYSHEV: (STRAIGHT, STRAIGHT),
}


class Estimate:
    """Unless told, Manhattan distance for four moves and octile distance for eight.

    With several goals it measures to the nearest goal's row and the nearest goal's column.
    """

    def __init__(self, board: Board, goals: Goals, measure: Measure | None = None) -> None:
        self.measure = measure or (Measure.OCTILE if board.corners else Measure.MANHATTAN)
        self.is_sure = not (board.corners and self.measure is Measure.MANHATTAN)
        stride = self._stride = board.stride
        self._across = _gaps(stride, {goal % stride for goal in goals}).data
        self._down = _gaps(board.height + 2, {goal // stride for goal in goals}).data
        self._straight, diagonal = _PRICES.get(self.measure, (0, 0))
        self._saved_by_diagonal = 2 * self._straight - diagonal
        self._is_euclidean = self.measure is Measure.EUCLIDEAN

    def of(self, node: Node) -> Cost:
        dx, dy = self._across[node % self._stride], self._down[node // self._stride]
        if self._is_euclidean:
            return int(math.sqrt(dx * dx + dy * dy) * STRAIGHT)
        return (dx + dy) * self._straight - (dx if dx < dy else dy) * self._saved_by_diagonal


def _gaps(size: int, places: set[int]) -> NDArray[np.int64]:
    """For each of 0 … size − 1, the distance to the nearest of the places."""
    gaps = np.full(size, size, np.int64)
    for place in places:
        np.minimum(gaps, np.abs(np.arange(size) - place), out=gaps)
    return gaps
