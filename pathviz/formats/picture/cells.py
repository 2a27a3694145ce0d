"""The map and its notes, once each cell has been given a meaning."""

from dataclasses import replace

import numpy as np

from pathviz.core.problem import Problem
from pathviz.formats.picture import remarks
from pathviz.formats.picture.by_pixels import pixel_map, without_margin
from pathviz.formats.picture.ends import Marks, find_ends, gaps
from pathviz.formats.picture.margin import cut_out
from pathviz.formats.picture.paints import Painted
from pathviz.formats.picture.polarity import has_rooms, is_light_on_dark
from pathviz.formats.picture.shapes import Whole, ring
from pathviz.formats.picture.tiles import Tiles
from pathviz.i18n import tr


def shows_block_size(tiles: Tiles, painted: Painted) -> bool:
    """Any drawing fits a fine enough lattice: lines, marks or walls must show that this is it."""
    if tiles.is_ruled:
        return bool(painted.wall.any()) or painted.has_pixel_marks
    used = [np.flatnonzero(np.diff(wall).any(axis=0)) for wall in (painted.wall, painted.wall.T)]
    if all(map(_are_walls_and_rooms, used)):
        return False
    if painted.has_pixel_marks:
        return True
    return all(len(seams) >= 2 and len(seams) >= 0.7 * (np.ptp(seams) + 1) for seams in used)


def _are_walls_and_rooms(seams: Whole) -> bool:
    """Whether the bands between these seams have two widths, by turns."""
    widths = np.diff(seams)
    return len(widths) >= 4 and widths[0] != widths[1] and np.array_equal(widths[2:], widths[:-2])


def map_of_blocks(tiles: Tiles, painted: Painted, notes: list[str]) -> Problem:
    is_swapped = is_light_on_dark(painted)
    if is_swapped:
        painted = painted.swapped()
    painted = replace(painted, other=painted.other | tiles.drawn_on)
    maze = cut_out(painted) or painted
    remarks.on_size(maze.wall, False, notes)
    remarks.on_guesses(tiles.has_margin or maze is not painted, is_swapped, notes)
    if not ring(maze.wall).any():
        notes.append(tr("The blank rim of the picture was taken as floor, not as a margin."))
    return _with_ends(maze, notes)


def map_of_pixels(painted: Painted, notes: list[str]) -> Problem:
    """In black and white, with no margin and the usual ends, nothing is guessed or noted."""
    is_swapped = has_rooms(painted.swapped().wall) and is_light_on_dark(painted)
    if is_swapped:
        painted = painted.swapped()
    maze = painted
    if not ring(painted.wall).any():
        inner = cut_out(painted)
        if inner and (gaps(inner.wall) or inner.marks.cells):
            maze = inner
            remarks.on_size(maze.wall, False, notes)
    remarks.on_guesses(maze is not painted, is_swapped, notes)
    return _with_ends(maze, notes) if maze is not painted else _with_pixel_ends(maze, notes)


def map_of_drawing(painted: Painted, notes: list[str]) -> Problem:
    """A maze of any shape, or a field of obstacles, on no lattice."""
    notes.append(tr("No regular maze was found, so each pixel was read as a cell."))
    floor = ~painted.wall
    inside = without_margin(floor)
    if inside is floor:
        return _with_pixel_ends(painted, notes)
    notes.append(tr("The margin round the maze was read as wall."))
    marks = Marks(*(tuple((x, y) for x, y in hue if inside[y, x]) for hue in painted.marks))
    return _with_pixel_ends(Painted(~inside, painted.other, painted.marked & inside, marks), notes)


def _with_ends(painted: Painted, notes: list[str]) -> Problem:
    floor = ~painted.wall
    ends = find_ends(painted.wall, painted.marks, painted.other & floor, notes)
    remarks.on_other_colours(painted.other & ~painted.marked, painted.wall, notes)
    return Problem(floor.astype(np.uint8), ends[0] if ends else None, ends[1:])


def _with_pixel_ends(painted: Painted, notes: list[str]) -> Problem:
    """Two marks come first, then the convention: one gap in the top row and one in the bottom."""
    usual, doors = pixel_map(~painted.wall), gaps(painted.wall)
    if painted.marks.cells and (painted.marks.pair or not usual.start):
        return _with_ends(painted, notes)
    if len(doors) == 2 and not usual.start:
        return _with_ends(painted, notes)
    if usual.start and len(doors) != 2 and min(painted.wall.shape) > 4:
        notes.append(tr("The gaps in the top and bottom rows were taken as A and B."))
    remarks.on_other_colours(painted.other, painted.wall, notes)
    return usual
