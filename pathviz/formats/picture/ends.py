"""The start and the goal: coloured marks, gaps in the outer wall, or a drawn path's ends."""

import numpy as np

from pathviz.core.problem import Cell, cells_where, in_reading_order
from pathviz.formats.picture.grid import Grid, is_walled
from pathviz.formats.picture.lattice import shares
from pathviz.formats.picture.shapes import Mask, Real, Shapes
from pathviz.i18n import tr


def find_ends(grid: Grid, marks: list[Mask]) -> tuple[tuple[Cell, ...], str]:
    """The two ends or none, and a note on where they came from."""
    doors = gaps(grid.wall)
    green, other, red = (_spots(grid, mask, doors) for mask in marks)
    spots = green + red if len(green) == len(red) == 1 else green + other + red
    spots = tuple(dict.fromkeys(spots))
    if len(spots) == 2:
        return spots, tr("A and B are at the coloured marks.")
    ends, note = doors, tr("The two gaps in the outer wall were taken as A and B.")
    if len(doors) != 2:
        ends = _path_ends(grid, np.logical_or.reduce(marks))
        note = tr("A and B are at the ends of the drawn path.")
    if len(ends) != 2 and len(spots) == len(doors) == 1 and spots != doors:
        ends, note = (
            doors + spots,
            tr("The ends are the gap in the outer wall and the coloured mark."),
        )
    if len(ends) != 2:
        return (), tr("No ends were found in the picture.")
    return (ends[::-1] if green == ends[1:] or (red == ends[:1] and not green) else ends), note


def gaps(wall: Mask) -> tuple[Cell, ...]:
    """The middle of each opening in the outer wall, if there is such a wall."""
    if not is_walled(wall):
        return ()
    outer = ~wall
    outer[1:-1, 1:-1] = False
    openings = Shapes(outer)
    cells = (cells_where(openings.only(one)) for one in np.eye(len(openings.area), dtype=bool))
    return in_reading_order(tuple(gap[(len(gap) - 1) // 4 * 2] for gap in cells))


def _spots(grid: Grid, marked: Mask, doors: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """The cells that small marks are in, and the gaps that marks outside are beside."""
    xs, ys, shapes = grid.xs, grid.ys, Shapes(marked)
    room = max(xs[2] - xs[0], ys[2] - ys[0]) / (1 if grid.thin else 2)
    step, slack = (2, room / 8) if grid.thin else (1, -room / 2)
    found = []
    for left, top, right, bottom in shapes.boxes[shapes.area >= max(3, room**2 / 40)].tolist():
        x, y = (left + right + 1) / 2, (top + bottom + 1) / 2
        if xs[0] + slack < x < xs[-1] - slack and ys[0] + slack < y < ys[-1] - slack:
            cell = _nearest(xs, x, step), _nearest(ys, y, step)
            short, long = sorted((right - left + 1, bottom - top + 1))
            if short > room / 7 and long < 1.4 * room and not grid.wall[cell[::-1]]:
                found.append(cell)
        elif doors:
            column, row = min(doors, key=lambda door: np.hypot(xs[door[0]] - x, ys[door[1]] - y))
            away = max(left - xs[column], xs[column] - right, top - ys[row], ys[row] - bottom)
            if away < 1.5 * room:
                found.append((column, row))
    return in_reading_order(tuple(found))


def _nearest(middles: Real, position: float, step: int) -> int:
    return int(abs(middles[step - 1 :: step] - position).argmin()) * step + step - 1


def _path_ends(grid: Grid, marked: Mask) -> tuple[Cell, ...]:
    """The marked cells that have just one marked neighbour."""
    rows, columns = (np.add.outer(at, (-2, 3)).astype(int).ravel() for at in (grid.ys, grid.xs))
    middles = shares(shares(marked, rows), columns)[::2, ::2] > 0
    path = np.pad(middles & ~grid.wall, 1).astype(int)
    neighbours = path[:-2, 1:-1] + path[2:, 1:-1] + path[1:-1, :-2] + path[1:-1, 2:]
    return cells_where(path[1:-1, 1:-1] * neighbours == 1)
