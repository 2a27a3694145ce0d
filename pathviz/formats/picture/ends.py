"""The start and the goal: coloured marks, gaps in the outer wall, or a drawn path's ends."""

from typing import NamedTuple

import numpy as np

from pathviz.core.problem import Cell, cells_where, in_reading_order
from pathviz.formats.picture.grid import Grid
from pathviz.formats.picture.shapes import Mask, Real, Shapes
from pathviz.formats.picture.soundness import are_joined, is_walled
from pathviz.i18n import pair, tr


class Marks(NamedTuple):
    green: tuple[Cell, ...] = ()
    other: tuple[Cell, ...] = ()
    red: tuple[Cell, ...] = ()

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(self.green + self.other + self.red))

    @property
    def pair(self) -> tuple[Cell, ...]:
        """The start and the goal, if the marks alone show them."""
        if len(self.green) == len(self.red) == 1 and self.green != self.red:
            return self.green + self.red
        return self.cells if len(self.cells) == 2 else ()


def find_ends(wall: Mask, marks: Marks, path: Mask, notes: list[str]) -> tuple[Cell, ...]:
    """The two ends or none. ``path`` is the floor that has been coloured in."""
    ends, source = _likeliest_ends(wall, marks, path)
    notes.append(source)
    if unused := in_reading_order(tuple(set(marks.cells) - set(ends))):
        tally = {"count": len(unused), "cell": pair(unused[0])}
        notes.append(tr("Coloured marks not taken as A or B: {count}, from {cell}.", **tally))
    if not are_joined(~wall, ends):
        notes.append(tr("Nothing joins A to B, so compare the map with the picture."))
    if marks.green == ends[1:] or (marks.red == ends[:1] and not marks.green):
        return ends if marks.pair else ends[::-1]
    return ends


def _likeliest_ends(wall: Mask, marks: Marks, path: Mask) -> tuple[tuple[Cell, ...], str]:
    if marks.pair:
        return marks.pair, tr("A and B are at the coloured marks.")
    if len(doors := gaps(wall)) == 2:
        return doors, tr("The two gaps in the outer wall were taken as A and B.")
    if len(tips := _tips(path)) == 2:
        return tips, tr("A and B are at the ends of the drawn path.")
    if len(marks.cells) == len(doors) == 1 and marks.cells != doors:
        source = tr("The ends are the gap in the outer wall and the coloured mark.")
        return doors + marks.cells, source
    return (), tr("No ends were found in the picture.")


def gaps(wall: Mask) -> tuple[Cell, ...]:
    """The middle of each opening in the outer wall, if there is such a wall."""
    if not is_walled(wall):
        return ()
    outer = ~wall
    outer[1:-1, 1:-1] = False
    openings = Shapes(outer)
    cells = (cells_where(openings.only(one)) for one in np.eye(len(openings.area), dtype=bool))
    return in_reading_order(tuple(gap[(len(gap) - 1) // 4 * 2] for gap in cells))


def spots(
    grid: Grid, marked: Mask, doors: tuple[Cell, ...], specks: bool = False
) -> tuple[Cell, ...]:
    """The cells that small marks are in, and the gaps that marks outside are beside."""
    xs, ys, shapes = grid.xs, grid.ys, Shapes(marked)
    room = max(xs[2] - xs[0], ys[2] - ys[0]) / (1 if grid.thin else 2)
    step, slack = (2, room / 8) if grid.thin else (1, -room / 2)
    widest = room * (1.4 if grid.thin else 2.2)  # a dot put on by hand spills over a block
    least_area, least_width = (1, 0) if specks else (max(3, room**2 / 40), room / 7)
    found = []
    for left, top, right, bottom in shapes.boxes[shapes.area >= least_area].tolist():
        x, y = (left + right + 1) / 2, (top + bottom + 1) / 2
        if xs[0] + slack < x < xs[-1] - slack and ys[0] + slack < y < ys[-1] - slack:
            cell = _nearest(xs, x, step), _nearest(ys, y, step)
            short, long = sorted((right - left + 1, bottom - top + 1))
            if short > least_width and long < widest and not grid.wall[cell[::-1]]:
                found.append(cell)
        elif doors:
            column, row = min(doors, key=lambda door: np.hypot(xs[door[0]] - x, ys[door[1]] - y))
            away = max(left - xs[column], xs[column] - right, top - ys[row], ys[row] - bottom)
            if away < 1.5 * room:
                found.append((column, row))
    return in_reading_order(tuple(found))


def _nearest(middles: Real, position: float, step: int) -> int:
    return int(abs(middles[step - 1 :: step] - position).argmin()) * step + step - 1


def _tips(marked: Mask) -> tuple[Cell, ...]:
    """The marked cells that have just one marked neighbour."""
    path = np.pad(marked, 1).astype(np.uint8)
    neighbours = path[:-2, 1:-1] + path[2:, 1:-1] + path[1:-1, :-2] + path[1:-1, 2:]
    return cells_where(marked & (neighbours == 1))
