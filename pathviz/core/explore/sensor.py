"""The robot's only way to learn about the world."""

import numpy as np
from numpy.typing import NDArray

from pathviz.core.board import Board
from pathviz.core.editing import line
from pathviz.core.problem import Cell, Problem

MAX_SIGHT = 100


class Sensor:
    """Sight 0 is touch alone, 1 sees the four neighbours, and N sees along lines up to N long."""

    def __init__(self, world: Problem, sight: int) -> None:
        self._board = Board(world.terrain)
        self._unseen = world.unseen
        self._rays = [
            [x + y * self._board.stride for x, y in line((0, 0), end)[1:]] for end in _rim(sight)
        ]

    def briefing(self) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """The cells known from the start, and which of them are free."""
        given = np.zeros(self._board.size, bool)
        if self._unseen is not None:
            self._board.rows(given)[:] = ~self._unseen
        cells = np.flatnonzero(given)
        return cells, np.frombuffer(self._board.costs, np.uint8)[cells] > 0

    def touch(self, cell: int) -> bool:
        """Whether the cell that the robot tries to enter is free."""
        return self._board.costs[cell] > 0

    def look(self, position: int) -> dict[int, bool]:
        """The cells in sight, and whether each is free. A line ends at its first wall."""
        costs = self._board.costs
        seen = {position: True}
        for ray in self._rays:
            for offset in ray:
                free = seen[position + offset] = costs[position + offset] > 0
                if not free:
                    break
        return seen


def _rim(radius: int) -> list[Cell]:
    """The outermost cells of a disc."""
    span = range(-radius, radius + 1)

    def inside(x: int, y: int) -> bool:
        return x * x + y * y <= radius * radius

    return [
        (x, y)
        for y in span
        for x in span
        if inside(x, y) and not (inside(abs(x) + 1, y) and inside(x, abs(y) + 1))
    ]
