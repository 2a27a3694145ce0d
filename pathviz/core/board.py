"""A map in the form that searches use: one flat row of cells, with a wall all round.

A neighbour is then ``index + move``, and no search ever has to check for the edge.
"""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from pathviz.core.problem import FLOOR, Cell, Problem, Terrain

# Costs are whole numbers, so that equal costs compare equal. The ratio is √2 to eleven places.
STRAIGHT = 470_832
DIAGONAL = 665_857

Number = TypeVar("Number", bound=np.generic)


class Board:
    def __init__(self, terrain: Terrain, moves: int = 4) -> None:
        self.height: int = terrain.shape[0]
        self.width: int = terrain.shape[1]
        self.stride: int = self.width + 2
        self.size = self.stride * (self.height + 2)
        self.costs = bytearray(self.size)
        self.table(np.frombuffer(self.costs, np.uint8))[:] = terrain

        # This order breaks every tie, so a lesson repeats exactly.
        up, right, down, left = -self.stride, 1, self.stride, -1
        self.straight = (up, right, down, left)
        corners = ((up, right), (down, right), (down, left), (up, left))
        self.corners = corners if moves == 8 else ()

    def index(self, cell: Cell) -> int:
        return (cell[1] + 1) * self.stride + cell[0] + 1

    def cell(self, index: int) -> Cell:
        row, column = divmod(int(index), self.stride)
        return column - 1, row - 1

    def cells(self, indices: Iterable[int]) -> list[Cell]:
        return [self.cell(index) for index in indices]

    def table(self, values: NDArray[Number]) -> NDArray[Number]:
        """View one value per index as ``[y, x]``, without the border."""
        return values[: self.size].reshape(-1, self.stride)[1:-1, 1:-1]

    def neighbours(self, index: int) -> list[int]:
        """The cells one move away. A diagonal needs both cells beside it free."""
        free = self.costs
        found = [index + move for move in self.straight if free[index + move]]
        for vertical, horizontal in self.corners:
            diagonal = index + vertical + horizontal
            if free[diagonal] and free[index + vertical] and free[index + horizontal]:
                found.append(diagonal)
        return found

    def exits(self) -> tuple[bytes, list[list[tuple[int, int]]]]:
        """`neighbours` for all cells at once: a key for each cell, and each key's moves and prices.

        A key has one bit for each move that is allowed.
        """
        free = np.frombuffer(self.costs, np.uint8) > 0
        keys = np.zeros(self.size, np.uint8)
        first, end = self.stride + 1, self.size - self.stride - 1
        needs = [(move,) for move in self.straight] + [(v + h, v, h) for v, h in self.corners]
        menus: list[list[tuple[int, int]]] = [[]]
        for bit, cells in enumerate(needs):
            allowed = reduce(np.logical_and, (free[first + cell : end + cell] for cell in cells))
            keys[first:end] |= allowed.view(np.uint8) * np.uint8(1 << bit)
            move = cells[0], STRAIGHT if len(cells) == 1 else DIAGONAL
            menus += [[*menu, move] for menu in menus]
        return keys.tobytes(), menus

    def move_cost(self, here: int, there: int) -> int:
        return self.costs[there] * (STRAIGHT if there - here in self.straight else DIAGONAL)

    @property
    def every_move_costs_one(self) -> bool:
        return not self.corners and bool(np.frombuffer(self.costs, np.uint8).max() <= FLOOR)


class Task(NamedTuple):
    """What every search is given: spread from the origins until a target is reached."""

    board: Board
    origins: list[int]
    targets: frozenset[int]
    from_goal: bool

    @classmethod
    def of(cls, problem: Problem, from_goal: bool = False) -> "Task":
        if problem.start is None or not problem.goals:
            raise ValueError("the map needs both a start and a goal")
        board = Board(problem.terrain, problem.moves)
        start, goals = [board.index(problem.start)], [board.index(goal) for goal in problem.goals]
        origins, targets = (goals, start) if from_goal else (start, goals)
        return cls(board, origins, frozenset(targets), from_goal)

    def in_travel_order(self, way_back: list[int]) -> list[int]:
        """Turn a path from target to origin into one from A to B."""
        return way_back if self.from_goal else way_back[::-1]
