"""Choose how a picture is read: as pixels, as flat blocks, as print, or as a free drawing."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from pathviz.core.problem import MAX_SIDE, Problem
from pathviz.formats.picture import remarks
from pathviz.formats.picture.by_pixels import has_pixel_corridors, pixel_map
from pathviz.formats.picture.cells import (
    map_of_blocks,
    map_of_drawing,
    map_of_pixels,
    shows_block_size,
)
from pathviz.formats.picture.decoding import (
    has_few_colours,
    has_more_frames,
    light_pixels,
    on_paper,
    opened,
    upright,
)
from pathviz.formats.picture.ends import find_ends
from pathviz.formats.picture.grid import Grid
from pathviz.formats.picture.paints import read_paints
from pathviz.formats.picture.printed import find_printed, map_of_print
from pathviz.formats.picture.scan import shrunk
from pathviz.formats.picture.tiles import find_tiles
from pathviz.i18n import tr

if TYPE_CHECKING:
    from PIL.Image import Image

Reader = Callable[[list[str]], Problem]  # gives the map, and adds to the notes
TINY = 16  # pixels: too few to hold anything but cells


def parse_picture(data: bytes, notes: list[str], pixels: bool = False) -> Problem:
    with opened(data, pixels) as image:
        if has_more_frames(data):
            notes.append(tr("Only the first frame or page of the file was read."))
        if pixels:
            return _light_as_floor(image, notes)
        upright(image).load()
    if _is_pixel_maze(image):
        return map_of_pixels(read_paints(image), notes)
    if read := _on_a_lattice(image):
        return read(notes)
    painted = read_paints(_within_limit(image, notes))
    if max(image.size) <= TINY or painted.has_pixel_marks:
        return map_of_pixels(painted, notes)
    return map_of_drawing(painted, notes)


def shows_printed_maze(data: bytes) -> bool:
    """Whether the picture's cells are larger than its pixels."""
    with opened(data) as image:
        upright(image).load()
    return not _is_pixel_maze(image) and _on_a_lattice(image) is not None


def _light_as_floor(image: "Image", notes: list[str]) -> Problem:
    """Programs rely on this terrain, so the only exception is a pair of marks of one pixel each."""
    floor = light_pixels(image)
    if has_few_colours(image, 2):
        return pixel_map(floor)
    painted = read_paints(image)
    if not painted.has_pixel_marks or _is_grey(image):
        remarks.on_other_colours(painted.other, ~floor, notes)
        return pixel_map(floor)
    floor = floor | painted.marked
    start, goal = find_ends(~floor, painted.marks, painted.marked, notes)
    remarks.on_other_colours(painted.other & ~painted.marked, ~floor, notes)
    return Problem(floor.astype(np.uint8), start, (goal,))


def _is_grey(image: "Image") -> bool:
    return not np.ptp(np.asarray(on_paper(image)), axis=2).any()


def _is_pixel_maze(image: "Image") -> bool:
    if max(image.size) <= TINY and has_few_colours(image, 2):
        return True
    if max(image.size) > MAX_SIDE or not has_few_colours(image):
        return False
    return has_pixel_corridors(light_pixels(image))


def _on_a_lattice(image: "Image") -> Reader | None:
    if read := _as_blocks(image):
        return read
    printed = find_printed(image) if max(image.size) > TINY else None
    if printed is None or _may_be_chance(printed.grid, image):
        return None
    return partial(map_of_print, printed)


def _may_be_chance(grid: Grid, image: "Image") -> bool:
    """Among scattered pixels, some fine lattice will fit, though it has no room for them."""
    if grid.xs[2] - grid.xs[0] >= 12 or not has_few_colours(image):
        return False
    return has_pixel_corridors(light_pixels(image), share=0.02)


def _as_blocks(image: "Image") -> Reader | None:
    from PIL import Image

    shrinking: list[str] = []
    tiles = find_tiles(np.asarray(on_paper(_within_limit(image, shrinking))))
    if tiles is None:
        return None
    painted = read_paints(Image.fromarray(tiles.colours), are_blocks=True)
    if not shows_block_size(tiles, painted):
        return None

    def read(notes: list[str]) -> Problem:
        notes.extend(shrinking)
        return map_of_blocks(tiles, painted, notes)

    return read


def _within_limit(image: "Image", notes: list[str]) -> "Image":
    factor = math.ceil(max(image.size) / MAX_SIDE)
    return shrunk(on_paper(image), factor, notes) if factor > 1 else image
