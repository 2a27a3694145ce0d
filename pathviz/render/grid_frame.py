"""Where cells lie on the screen, with thick walls or thin, and which of them are in view."""

import math

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.board import Board, Number
from pathviz.core.problem import Cell, Problem
from pathviz.core.tour.cities import Point
from pathviz.core.work import Indices
from pathviz.render.view import Extent, Frame, View

THIN = 0.3  # of a cell: the width of a contest maze's walls; rooms take up the rest


class GridFrame(Frame):
    def __init__(self, pane: Rect, problem: Problem, view: View) -> None:
        super().__init__(pane, Extent(0, 0, problem.width, problem.height), view, whole_pixels=True)
        self.problem = problem
        self.thin = problem.thin_walls and self.scale >= 2
        # Where cells are smaller than pixels, square blocks of them are drawn as one.
        self.block = max(1, math.ceil(1 / self.scale - 0.25))
        (left, top), (right, bottom) = self.point(pane.topleft), self.point(pane.bottomright)
        self.columns = self._span(left, right, problem.width)
        self.rows = self._span(top, bottom, problem.height)

    def _span(self, low: float, high: float, count: int) -> range:
        first = max(0, math.floor(low) - 1) // self.block * self.block
        return range(first, max(first, min(count, math.ceil(high) + 1)))

    @property
    def room(self) -> int:
        """The width in pixels of a cell that can hold a number."""
        return round(self.scale * (2 - THIN if self.thin else 1))

    def edge(self, line: int) -> float:
        """Where a row or column begins, in pixels from the map's corner."""
        inset = (1 - THIN) / 2 * (-1 if line % 2 else 1) if self.thin else 0
        return (line + inset) * self.scale

    def rect(self, cell: Cell) -> Rect:
        left, right, top, bottom = (round(self.edge(n + after)) for n in cell for after in (0, 1))
        return Rect(self.left + left, self.top + top, right - left, bottom - top)

    def middle(self, cell: Cell) -> Point:
        return self.pixel((cell[0] + 0.5, cell[1] + 0.5))

    def cell_at(self, pixel: Point) -> Cell:
        """Thin walls are as easy to hit as thick ones."""
        x, y = self.point(pixel)
        return math.floor(x), math.floor(y)

    def room_at(self, pixel: Point) -> Cell:
        """Like `cell_at`, but in a contest maze always the nearest room."""
        x, y = self.cell_at(pixel)
        if not self.problem.thin_walls:
            return x, y
        x, y = (2 * math.floor((along - 0.5) / 2) + 1 for along in self.point(pixel))
        return x, y

    def shows(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows

    def is_room(self, cell: Cell) -> bool:
        return not self.thin or cell[0] % 2 == cell[1] % 2 == 1

    @property
    def rooms(self) -> NDArray[np.bool_]:
        """`is_room` for each cell in view, by y and x."""
        if not self.thin:
            return np.ones((len(self.rows), len(self.columns)), np.bool_)
        odd_rows, odd_columns = (np.array(lines) % 2 == 1 for lines in (self.rows, self.columns))
        return np.outer(odd_rows, odd_columns)

    def visible(self, table: NDArray[Number], merge: np.ufunc = np.maximum) -> NDArray[Number]:
        """The part of a ``[y, x]`` table that is in view, with each block merged into one."""
        part = table[self.rows.start : self.rows.stop, self.columns.start : self.columns.stop]
        if self.block == 1:
            return part
        return _merge_rows(_merge_rows(part, self.block, merge).T, self.block, merge).T

    def put(
        self, visible: NDArray[Number], board: Board, cells: Indices, values: int | NDArray[Number]
    ) -> None:
        """Write values for some cells into a table that `visible` gave."""
        rows, columns = np.divmod(np.asarray(cells, np.intp), board.stride)
        y = (rows - 1 - self.rows.start) // self.block
        x = (columns - 1 - self.columns.start) // self.block
        inside = (y >= 0) & (y < visible.shape[0]) & (x >= 0) & (x < visible.shape[1])
        visible[y[inside], x[inside]] = values if isinstance(values, int) else values[inside]

    def polyline(self, board: Board, cells: Indices) -> list[list[float]]:
        """The pixels at a path's ends and turns."""
        path = np.asarray(cells, np.int32)
        if not len(path):
            return []
        if self.block > 1:  # turns within a pixel cannot be seen
            path = np.append(path[: -1 : self.block], path[-1])
        if len(path) > 2:
            path = path[np.concatenate(([True], np.diff(path, 2) != 0, [True]))]
        rows, columns = np.divmod(path, board.stride)
        points = (np.stack((columns, rows), axis=1) - 0.5) * self.scale
        pixels: list[list[float]] = (points + np.array([self.left, self.top])).round().tolist()
        return pixels


def _merge_rows(table: NDArray[Number], block: int, merge: np.ufunc) -> NDArray[Number]:
    """Merge each run of so many rows into one. This is many times quicker than `reduceat`."""
    first, second, *others = (table[offset::block] for offset in range(block))
    merged = np.empty_like(first)
    merge(first[: len(second)], second, out=merged[: len(second)])
    merged[len(second) :] = first[len(second) :]
    for layer in others:
        merge(merged[: len(layer)], layer, out=merged[: len(layer)])
    return merged
