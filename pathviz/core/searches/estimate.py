"""The heuristic h: what the rest of the way would cost with no walls and no terrain."""

import numpy as np
from numpy.typing import NDArray

from pathviz.core.board import DIAGONAL, STRAIGHT, Task


class Estimate:
    """Manhattan distance for four moves and octile distance for eight: never too high.

    With several targets it measures to the nearest target row and the nearest target column.
    """

    def __init__(self, task: Task) -> None:
        stride = self._stride = task.board.stride
        columns = {target % stride for target in task.targets}
        rows = {target // stride for target in task.targets}
        self._across = _gaps(stride, columns).data
        self._down = _gaps(task.board.height + 2, rows).data
        self._saved_by_diagonal = 2 * STRAIGHT - DIAGONAL if task.board.corners else 0

    def of(self, cell: int) -> int:
        dx, dy = self._across[cell % self._stride], self._down[cell // self._stride]
        return (dx + dy) * STRAIGHT - (dx if dx < dy else dy) * self._saved_by_diagonal

    def of_many(self, cells: NDArray[np.intp]) -> NDArray[np.int64]:
        rows, columns = np.divmod(cells, self._stride)
        dx, dy = np.take(self._across, columns), np.take(self._down, rows)
        return np.asarray((dx + dy) * STRAIGHT - np.minimum(dx, dy) * self._saved_by_diagonal)


def _gaps(size: int, places: set[int]) -> NDArray[np.int64]:
    """For each of 0 … size − 1, the distance to the nearest of the places."""
    gaps = np.full(size, size, np.int64)
    for place in places:
        np.minimum(gaps, np.abs(np.arange(size) - place), out=gaps)
    return gaps
