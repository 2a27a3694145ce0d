"""The connected shapes of a mask, found from its runs: unbroken stretches of a row."""

import numpy as np
from numpy.typing import NDArray

from pathviz.core.problem import Cell

Mask = NDArray[np.bool_]
Whole = NDArray[np.intp]
Real = NDArray[np.float64]


class Shapes:
    """Shapes are numbered in reading order. A box is left, top, right and bottom, inclusive."""

    def __init__(self, mask: Mask, diagonal: bool = False) -> None:
        self.mask = mask
        stride = mask.shape[1] + 1
        changes = np.flatnonzero(np.diff(mask, prepend=False, append=False))
        starts, stops = changes[::2], changes[1::2]
        self.y, self.x = np.divmod(starts, stride)
        self.length = stops - starts
        roots = _first_runs(starts, stops + 1 if diagonal else stops, stride)
        firsts, self.owner = np.unique(roots, return_inverse=True)
        self.area = np.bincount(self.owner, self.length)
        left, top = self.x[firsts], self.y[firsts]
        right, bottom = left.copy(), top.copy()
        np.minimum.at(left, self.owner, self.x)
        np.maximum.at(right, self.owner, self.x + self.length - 1)
        np.maximum.at(bottom, self.owner, self.y)
        self.boxes = np.column_stack([left, top, right, bottom])
        self.span = np.maximum(right - left, bottom - top) + 1

    def only(self, chosen: Mask) -> Mask:
        result = self.mask.copy()
        if not chosen.all():
            result[self.mask] = np.repeat(chosen[self.owner], self.length)
        return result

    def number_at(self, cell: Cell) -> int:
        """Which shape a cell of the mask is in."""
        runs = np.flatnonzero((self.y == cell[1]) & (self.x <= cell[0]))
        return int(self.owner[runs[-1]])

    def middles(self) -> tuple[Cell, ...]:
        """For each shape, the middle of its middle run, which is always a cell of the shape."""
        runs = (np.flatnonzero(self.owner == shape) for shape in range(len(self.area)))
        middle = [own[(len(own) - 1) // 2] for own in runs]
        xs = self.x[middle] + (self.length[middle] - 1) // 2
        return tuple(zip(xs.tolist(), self.y[middle].tolist(), strict=True))

    def frames(self) -> Mask:
        """Which shapes are hollow and lie all round the largest one that is not."""
        left, top, right, bottom = self.boxes[self.owner].T
        rim = 0.08 * self.span[self.owner]
        deep = (self.y > top + rim) & (self.y < bottom - rim)
        deep &= (self.x + self.length > left + rim) & (self.x < right - rim)
        hollow = np.bincount(self.owner, deep) == 0
        around = (self.boxes - self.boxes[np.argmax(self.span * ~hollow)]) * (-1, -1, 1, 1) > 0
        return np.asarray(hollow & around.all(axis=1))

    def large(self) -> Mask:
        """The mask without frames, lettering and specks."""
        span = self.span * ~self.frames()
        return self.only(span > span.max() / 4)


def _first_runs(starts: Whole, stops: Whole, stride: int) -> Whole:
    """For each run, the first run of its shape: union-find, on all touching pairs at once."""
    first = np.searchsorted(stops, starts + stride, "right")
    count = np.searchsorted(starts, stops + stride) - first
    above = np.repeat(np.arange(len(starts)), count)
    below = np.arange(len(above)) + np.repeat(first - count.cumsum() + count, count)
    parent = np.arange(len(starts))
    while len(above):
        np.minimum.at(parent, np.maximum(above, below), np.minimum(above, below))
        while not np.array_equal(parent, grandparent := parent[parent]):
            parent = grandparent
        apart = parent[above] != parent[below]
        above, below = parent[above[apart]], parent[below[apart]]
    return parent


def bounds(mask: Mask) -> tuple[slice, slice]:
    """The rows and columns that hold all of a mask, which must not be empty."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def grown(mask: Mask) -> Mask:
    """With the four neighbours of each cell."""
    wide = np.pad(mask, 1)
    return np.asarray(mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:])


def ring(grid: Mask) -> Mask:
    """The outermost cells, clockwise."""
    return np.concatenate([grid[0, :-1], grid[:-1, -1], grid[-1, :0:-1], grid[:0:-1, 0]])
