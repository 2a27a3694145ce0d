"""Choose how a picture is read, and say what was guessed."""

import math
from typing import TYPE_CHECKING

import numpy as np

from pathviz.core.problem import MAX_SIDE, Problem
from pathviz.formats.files import check_size
from pathviz.formats.picture.by_pixels import has_pixel_corridors, pixel_map, without_margin
from pathviz.formats.picture.colours import Colours, Ink
from pathviz.formats.picture.decoding import light_pixels, on_paper, opened, upright
from pathviz.formats.picture.ends import find_ends, gaps
from pathviz.formats.picture.grid import Grid, find_grid, is_walled
from pathviz.formats.picture.scan import tidied
from pathviz.formats.picture.shapes import Mask, Shapes, bounds, ring
from pathviz.i18n import tr

if TYPE_CHECKING:
    from PIL.Image import Image

TINY = 16  # pixels: too few to hold anything but cells


def parse_picture(data: bytes, notes: list[str], pixels: bool = False) -> Problem:
    with opened(data, pixels) as image:
        if pixels:
            return pixel_map(light_pixels(image))
        floor = light_pixels(_within_limit(upright(image)))
    fine = max(image.size) <= MAX_SIDE and has_pixel_corridors(floor)
    if max(image.size) <= TINY or (fine and image.getcolors(16)):
        return _pixel_maze(floor, notes)
    colours = Colours(np.asarray(tidied(image)))
    if best := _best_grid(colours):
        return _described(best[0], colours.marks(best[1]), notes)
    inside = without_margin(floor)
    notes.append(tr("No regular maze was found, so each pixel was read as a cell."))
    if inside is not floor:
        notes.append(tr("The margin round the maze was read as wall."))
    return pixel_map(inside)


def _within_limit(image: "Image") -> "Image":
    factor = math.ceil(max(image.size) / MAX_SIDE)
    return on_paper(image).reduce(factor) if factor > 1 else image


def _pixel_maze(floor: Mask, notes: list[str]) -> Problem:
    """Nothing is guessed, unless there is a margin to cut off."""
    if not floor.all() and ring(floor).all():
        wall = ~floor[bounds(~floor)]
        if min(wall.shape) >= 5 and gaps(wall):
            grid = Grid(wall, np.arange(float(wall.shape[1])), np.arange(float(len(wall))))
            return _described(grid, [np.zeros_like(wall)] * 3, notes)
    return pixel_map(floor)


def _best_grid(colours: Colours) -> tuple[Grid, Ink] | None:
    """Try each guess at the colours, and keep the grid that is most like a maze."""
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
        sound, through = _is_sound(grid.wall), len(gaps(grid.wall)) == 2
        settled |= sound and through and ink.is_dark and not grid.doubts
        if sound or (likely and (ink.is_dark or grid.thickness < 0.4)):
            usual = ink.is_dark if sound else grid.thickness < 0.4
            rank = sound, sound and through, usual, -grid.doubts, likely, grid.wall.sum()
            found.append((rank, grid, ink))
        if sound and not grid.doubts and _is_tree(~grid.wall):
            break  # no wall can have been missed
    return max(found, key=lambda entry: entry[0])[1:] if found else None


def _is_sound(wall: Mask) -> bool:
    """Walled and in one piece. With wall and floor swapped, a corridor runs all the way round."""
    pieces = Shapes(~wall).area
    in_one_piece = pieces.max(initial=0) > 0.9 * pieces.sum()
    return bool(is_walled(wall) and in_one_piece and ring(wall[1:-1, 1:-1]).any())


def _is_tree(floor: Mask) -> bool:
    moves = (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum()
    return bool(moves == floor.sum() - 1)


def _described(grid: Grid, marks: list[Mask], notes: list[str]) -> Problem:
    height, width = grid.wall.shape
    check_size(width, height)
    if grid.thin:
        size = {"width": width // 2, "height": height // 2}
        notes.append(tr("The picture holds a maze of {width}×{height} rooms.", **size))
    else:
        notes.append(tr("The picture holds {width}×{height} blocks.", width=width, height=height))
    if grid.doubts:
        notes.append(tr("Some walls are unclear, so compare the map with the picture."))
    ends, note = find_ends(grid, marks)
    notes.append(note)
    terrain = (~grid.wall).astype(np.uint8)
    return Problem(terrain, ends[0] if ends else None, ends[1:], thin_walls=grid.thin)
