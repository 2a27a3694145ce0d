"""A map as a graph. Its nodes are places in one flat row of cells, with a wall all round.

A neighbour is then ``node + move``, and nothing ever has to check for the edge.
"""

from array import array
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property, reduce
from itertools import compress, pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from pathviz.core.graph import Cost, Node, PerNode
from pathviz.core.problem import FLOOR, Cell, Terrain

# Costs are whole numbers, so that equal costs compare equal. The ratio is √2 to eleven places.
STRAIGHT = 470_832
DIAGONAL = 665_857

Number = TypeVar("Number", bound=np.generic)


class Board:
    unit = STRAIGHT
    _backwards = False

    def __init__(self, terrain: Terrain, moves: int = 4, cut_corners: bool = False) -> None:
        self.cut_corners = cut_corners
        self.height: int = terrain.shape[0]
        self.width: int = terrain.shape[1]
        self.stride: int = self.width + 2
        self.size = self.stride * (self.height + 2)
        self.costs = bytearray(self.size)
        self.rows(np.frombuffer(self.costs, np.uint8))[:] = terrain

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

    def rows(self, values: NDArray[Number]) -> NDArray[Number]:
        """View one value per index as ``[y, x]``, without the border."""
        return values[: self.size].reshape(-1, self.stride)[1:-1, 1:-1]

    def neighbours(self, index: int) -> list[int]:
        """The cells one move away. Unless it may cut, a diagonal needs both sides free."""
        free = self.costs
        found = [index + move for move in self.straight if free[index + move]]
        for vertical, horizontal in self.corners:
            diagonal = index + vertical + horizontal
            is_clear = self.cut_corners or (free[index + vertical] and free[index + horizontal])
            if free[diagonal] and is_clear:
                found.append(diagonal)
        return found

    def edges(self, node: Node) -> list[tuple[Node, Cost]]:
        """A move costs the terrain of the cell that it enters, travelling from A to B."""
        (keys, menus), costs = self._exits, self.costs
        if self._backwards:
            return [(node + move, costs[node] * price) for move, price in menus[keys[node]]]
        return [(node + move, costs[node + move] * price) for move, price in menus[keys[node]]]

    def moved(self, cell: Node, dx: int, dy: int) -> Node:
        """The cell so far to the right and down."""
        return cell + dx + dy * self.stride

    def is_wall(self, cell: Node, dx: int, dy: int) -> bool:
        """Whether there is a wall so far to the right and down. The map's edge is one."""
        return not self.costs[cell + dx + dy * self.stride]

    def direction(self, here: Node, there: Node) -> tuple[int, int]:
        """Which way to go, across and down: each is -1, 0 or 1."""
        (x, y), (far_x, far_y) = self.cell(here), self.cell(there)
        return max(-1, min(1, far_x - x)), max(-1, min(1, far_y - y))

    def moves_between(self, here: Node, there: Node) -> int:
        """Along a straight or diagonal line."""
        (x, y), (far_x, far_y) = self.cell(here), self.cell(there)
        return max(abs(far_x - x), abs(far_y - y))

    def tails(self) -> Iterable[Node]:
        return compress(range(self.size), self.costs)

    def reversed(self) -> "Board":
        board = copy(self)
        board._backwards = not self._backwards
        return board

    def table(self, value: int) -> PerNode:
        kind = "b" if isinstance(value, bool) else "q" if value >= 2**31 else "i"
        table: PerNode = array(kind, [value]) * self.size
        return table

    def tie(self, h: Cost) -> Cost:
        """On a grid ties are everywhere, and breaking them towards the goal saves most work."""
        return h

    def cost_of(self, path: Sequence[Node]) -> Cost:
        costs, straight = self.costs, self.straight
        return sum(
            costs[there] * (STRAIGHT if there - here in straight else DIAGONAL)
            for here, there in pairwise(path[::-1] if self._backwards else path)
        )

    @property
    def every_move_costs_one(self) -> bool:
        return not self.corners and not self.has_terrain

    @cached_property
    def has_terrain(self) -> bool:
        return bool(np.frombuffer(self.costs, np.uint8).max() > FLOOR)

    @cached_property
    def _exits(self) -> tuple[bytes, list[list[tuple[int, int]]]]:
        """`neighbours` for all cells at once: a key for each cell, and each key's moves and prices.

        A key has one bit for each move that is allowed.
        """
        free = np.frombuffer(self.costs, np.uint8) > 0
        keys = np.zeros(self.size, np.uint8)
        first, end = self.stride + 1, self.size - self.stride - 1
        diagonals = [(v + h,) if self.cut_corners else (v + h, v, h) for v, h in self.corners]
        needs = [(move,) for move in self.straight] + diagonals
        menus: list[list[tuple[int, int]]] = [[]]
        for bit, cells in enumerate(needs):
            allowed = reduce(np.logical_and, (free[first + cell : end + cell] for cell in cells))
            keys[first:end] |= allowed.view(np.uint8) * np.uint8(1 << bit)
            move = cells[0], STRAIGHT if cells[0] in self.straight else DIAGONAL
            menus += [[*menu, move] for menu in menus]
        return keys.tobytes(), menus
