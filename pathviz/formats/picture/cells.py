"""The map and its notes, once each cell has a meaning: which colour is wall, and what is margin."""

from dataclasses import replace

import numpy as np

from pathviz.core.problem import Cell, Problem
from pathviz.formats.picture import remarks
from pathviz.formats.picture.by_pixels import pixel_map, without_margin
from pathviz.formats.picture.ends import Marks, find_ends, gaps
from pathviz.formats.picture.grid import POSTS, ROOMS, Box
from pathviz.formats.picture.paints import Painted
from pathviz.formats.picture.shapes import Mask, Whole, bounds, grown, ring
from pathviz.formats.picture.soundness import are_joined, is_sound, is_walled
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


def is_light_on_dark(painted: Painted) -> bool:
    """Dark is wall, unless only light walls make a maze."""
    swapped = painted.swapped()
    if not (painted.wall.any() and swapped.wall.any()):
        return False
    light, dark = _without_surround(swapped.wall), _without_surround(painted.wall)
    if not is_sound(light) or swapped.wall[bounds(swapped.wall)].mean() > 0.75:
        return False
    if is_sound(dark) and (len(gaps(dark)) == 2 or len(gaps(light)) != 2):
        return False
    return are_joined(~swapped.wall, painted.marks.cells)


def _without_surround(wall: Mask) -> Mask:
    """With no blank round it, and only the innermost line of a thick outer wall."""
    wall = wall[bounds(wall)]
    return wall if wall.all() else wall[bounds(grown(~wall))]


def has_rooms(wall: Mask) -> bool:
    """Whether posts and rooms take turns, as in any maze that a program carved."""
    if not wall.any():
        return False
    wall = wall[bounds(wall)]
    return min(wall.shape) >= 7 and bool(wall[POSTS].all() and not wall[ROOMS].any())


def cut_out(painted: Painted) -> Painted | None:
    """The maze alone, if it has an outer wall and the blank outside that is not part of the map."""
    box = _outer_wall(painted.wall)
    if box is None:
        return None
    wall = painted.wall[box]
    doors = gaps(wall)
    if ring(painted.wall).mean() > 0.1:  # blank on some sides: open rows, unless they hide the ends
        outside = ~painted.wall
        outside[box][1:-1, 1:-1] = False
        placed = tuple((x + box[1].start, y + box[0].start) for x, y in doors)
        if painted.marks.cells or len(doors) != 2 or are_joined(outside, placed):
            return None
    moved = [tuple(_moved_in(cell, box) for cell in hue) for hue in painted.marks]
    marks = Marks(*(tuple(cell for cell in hue if cell) for hue in moved))
    if len(marks.cells) < len(painted.marks.cells) or any(wall[y, x] for x, y in marks.cells):
        return None
    if not are_joined(~wall, marks.cells) and are_joined(~painted.wall, painted.marks.cells):
        return None
    return Painted(wall, painted.other[box], painted.marked[box], marks)


def _outer_wall(wall: Mask) -> Box | None:
    """A walled rectangle, smaller than the picture, with at most an arrow or two outside it."""
    if not wall.any():
        return None
    in_rows, in_columns = wall.sum(axis=1), wall.sum(axis=0)
    box = bounds(np.outer(in_rows > in_rows.max() / 2, in_columns > in_columns.max() / 2))
    inner = wall[box]
    if inner.shape == wall.shape or min(inner.shape) < 5 or inner.sum() < 0.99 * wall.sum():
        return None
    return box if is_walled(inner) else None


def _moved_in(cell: Cell, box: Box) -> Cell | None:
    """The cell's place in the box. One just outside is moved on to the edge, as at a gap."""
    rows, columns = box
    x = min(max(cell[0], columns.start), columns.stop - 1)
    y = min(max(cell[1], rows.start), rows.stop - 1)
    if abs(x - cell[0]) + abs(y - cell[1]) > 1:
        return None
    return int(x - columns.start), int(y - rows.start)
