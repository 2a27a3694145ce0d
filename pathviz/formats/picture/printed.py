"""A maze in ink on a page, perhaps scanned, blurred or among other things."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from pathviz.core.problem import Problem
from pathviz.formats.files import check_size
from pathviz.formats.picture import remarks
from pathviz.formats.picture.colours import Colours, Ink
from pathviz.formats.picture.decoding import FEW_COLOURS
from pathviz.formats.picture.ends import Marks, find_ends, gaps, spots
from pathviz.formats.picture.grid import Grid, find_grid
from pathviz.formats.picture.lattice import shares
from pathviz.formats.picture.scan import tidied
from pathviz.formats.picture.shapes import Mask, Real
from pathviz.formats.picture.soundness import is_in_one_piece, is_sound, is_tree
from pathviz.i18n import tr

if TYPE_CHECKING:
    from PIL.Image import Image


class Printed(NamedTuple):
    grid: Grid
    ink: Ink
    colours: Colours
    tidying: list[str]  # notes on what was done to the page


def find_printed(image: "Image") -> Printed | None:
    """Try each guess at the colours, and keep the grid that is most like a maze."""
    tidying: list[str] = []
    colours = Colours(np.asarray(tidied(image, tidying)))
    found, tried, settled = [], set(), False
    for ink, likely in colours.guesses():
        if settled and not (likely and ink.is_dark):
            break
        walls = colours.walls(ink)
        if (key := np.packbits(walls).tobytes()) in tried:
            continue
        tried.add(key)
        grid = find_grid(walls, colours.not_paper(ink))
        if grid is None:
            continue
        sound, through = is_sound(grid.wall), len(gaps(grid.wall)) == 2
        settled |= sound and through and ink.is_dark and not grid.doubts
        if sound or (likely and (ink.is_dark or grid.thickness < 0.4)):
            usual = ink.is_dark if sound else grid.thickness < 0.4
            rank = sound, sound and through, usual, -grid.doubts, likely, grid.wall.sum()
            found.append((rank, Printed(grid, ink, colours, tidying)))
        if sound and not grid.doubts and is_tree(~grid.wall):
            break  # no wall can have been missed
    return max(found, key=lambda entry: entry[0])[1] if found else None


def map_of_print(printed: Printed, notes: list[str]) -> Problem:
    grid, ink, colours, tidying = printed
    check_size(*grid.wall.shape[::-1])
    remarks.on_size(grid.wall, grid.thin, notes)
    notes.extend(tidying)
    height, width = colours.codes.shape
    margins = np.array([_margins(grid.xs, width, grid), _margins(grid.ys, height, grid)]) > 1.5
    remarks.on_guesses(bool(margins.any()), not ink.is_dark, notes)
    # Blocks that reach one edge of the picture but not the other may have lost some rows.
    is_odd = not is_in_one_piece(~grid.wall) if grid.thin else (margins.sum(axis=1) == 1).any()
    if grid.doubts or is_odd:
        notes.append(tr("Some walls are unclear, so compare the map with the picture."))

    by_hue, doors = colours.marks(ink), gaps(grid.wall)
    marks = Marks(*(spots(grid, mask, doors) for mask in by_hue))
    if not marks.cells and np.count_nonzero(colours.counts) <= FEW_COLOURS:
        # In a sharp picture, even one coloured pixel was put there on purpose.
        marks = Marks(*(spots(grid, mask, doors, specks=True) for mask in by_hue))
    coloured = _at_middles(grid, np.logical_or.reduce(by_hue), 2.5)
    ends = find_ends(grid.wall, marks, (coloured > 0) & ~grid.wall, notes)

    reach = min(grid.xs[2] - grid.xs[0], grid.ys[2] - grid.ys[0]) / 10
    other = ~grid.wall & (_at_middles(grid, colours.not_paper(ink), reach) > 0.25)
    other |= grid.wall & (coloured > 0.5)
    if not grid.thin:
        other |= grid.wall & (_at_middles(grid, colours.not_wall(ink), reach) > 0.75)
    for x, y in marks.cells:
        other[y, x] = False
    remarks.on_other_colours(other, grid.wall, notes)
    terrain = (~grid.wall).astype(np.uint8)
    return Problem(terrain, ends[0] if ends else None, ends[1:], thin_walls=grid.thin)


def _margins(middles: Real, length: int, grid: Grid) -> tuple[float, float]:
    """The pixels before the first cell and after the last."""
    half_a_wall = (middles[2] - middles[0]) * grid.thickness / 2
    return middles[0] - half_a_wall, length - middles[-1] - half_a_wall


def _at_middles(grid: Grid, mask: Mask, reach: float) -> Real:
    """The mask's share of a small square in the middle of each cell."""
    square = 0.5 - reach, 0.5 + reach
    rows, columns = (np.add.outer(at, square).astype(int).ravel() for at in (grid.ys, grid.xs))
    return shares(shares(mask, rows), columns)[::2, ::2]
