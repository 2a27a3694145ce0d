"""The ``grid`` that a student's function is given. It notes each call, to be played later."""

import math
from array import array
from collections.abc import Callable
from numbers import Real
from operator import index as whole

from pathviz.core.board import STRAIGHT, Board
from pathviz.core.problem import Cell
from pathviz.i18n import tr

EXPANSION = -(2**62)  # in place of a label: the cell's neighbours were asked for
NO_NUMBER = EXPANSION + 1  # a label that cannot be shown, such as infinity


class Grid:
    def __init__(self, board: Board, max_calls: int, on_too_many: Callable[[], None]) -> None:
        self.width, self.height = board.width, board.height
        self.calls = array("q")  # pairs: a cell, then its label or EXPANSION
        self._board, self._max_calls, self._on_too_many = board, max_calls, on_too_many

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The free cells one move away."""
        index = self._note(cell, EXPANSION)
        return self._board.cells(self._board.neighbours(index))

    neighbors = neighbours

    def cost(self, a: Cell, b: Cell) -> float:
        """The cost of the move from a to its neighbour b."""
        here, there = self._index(a), self._index(b)
        if there not in self._board.neighbours(here):
            raise ValueError(tr("{a} and {b} are not neighbours", a=a, b=b))
        terrain = self._board.costs[there]
        return terrain if there - here in self._board.straight else terrain * math.sqrt(2)

    def label(self, cell: Cell, value: float) -> None:
        """Show a number in the cell."""
        if not isinstance(value, Real):
            raise TypeError(tr("a label must be a number, not {value}", value=repr(value)))
        self._note(cell, round(value * STRAIGHT) if abs(value) < 1e11 else NO_NUMBER)

    def _note(self, cell: Cell, what: int) -> int:
        index = self._index(cell)
        if len(self.calls) >= 2 * self._max_calls:
            self._on_too_many()
        self.calls.extend((index, what))
        return index

    def _index(self, cell: Cell) -> int:
        x, y = map(whole, cell)
        if not (0 <= x < self.width and 0 <= y < self.height):
            size = f"{self.width}×{self.height}"
            raise ValueError(tr("{cell} lies outside the {size} map", cell=cell, size=size))
        return self._board.index((x, y))
