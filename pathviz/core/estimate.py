"""The heuristic h on a grid: what the rest of the way would cost with no walls and no terrain."""

import numpy as np
from numpy.typing import NDArray

from pathviz.core.board import DIAGONAL, STRAIGHT, Board
from pathviz.core.graph import Cost, Goals, Node


class Estimate:
    """Manhattan distance for four moves and octile distance for eight: never too high.

    With several goals it measures to the nearest goal's row and the nearest goal's column.
    """

    def __init__(self, board: Board, goals: Goals) -> None:
        stride = self._stride = board.stride
        self._across = _gaps(stride, {goal % stride for goal in goals}).data
        self._down = _gaps(board.height + 2, {goal // stride for goal in goals}).data
        self._saved_by_diagonal = 2 * STRAIGHT - DIAGONAL if board.corners else 0

    def of(self, node: Node) -> Cost:
        dx, dy = self._across[node % self._stride], self._down[node // self._stride]
        return (dx + dy) * STRAIGHT - (dx if dx < dy else dy) * self._saved_by_diagonal

    def of_many(self, nodes: NDArray[np.intp]) -> NDArray[np.int64]:
        rows, columns = np.divmod(nodes, self._stride)
        dx, dy = np.take(self._across, columns), np.take(self._down, rows)
        return np.asarray((dx + dy) * STRAIGHT - np.minimum(dx, dy) * self._saved_by_diagonal)


def _gaps(size: int, places: set[int]) -> NDArray[np.int64]:
    """For each of 0 … size − 1, the distance to the nearest of the places."""
    gaps = np.full(size, size, np.int64)
    for place in places:
        np.minimum(gaps, np.abs(np.arange(size) - place), out=gaps)
    return gaps
