"""What the colour of each cell means: wall, floor, a mark, or paint over the floor."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from pathviz.core.problem import Cell, in_reading_order
from pathviz.formats.picture.colours import (
    PALETTE,
    Colours,
    Ink,
    brightness,
    hues,
    is_light,
    is_vivid,
)
from pathviz.formats.picture.decoding import FEW_COLOURS, has_few_colours, light_pixels, on_paper
from pathviz.formats.picture.ends import Marks
from pathviz.formats.picture.shapes import Mask, Real, Shapes, grown
from pathviz.formats.picture.soundness import is_in_one_piece, is_walled

if TYPE_CHECKING:
    from PIL.Image import Image

SAME_TONE = 45  # colours closer than this are one
MANY = 1000  # cells: too many to be marks
MOST_MARKS = 8  # of one colour; more are a pattern


class Tone(NamedTuple):
    colour: Real
    cells: int
    members: Mask  # which colours of the palette count as this one


@dataclass(frozen=True)
class Painted:
    wall: Mask
    other: Mask  # cells in neither of the two main colours
    marked: Mask  # the cells of the marks
    marks: Marks

    @property
    def has_pixel_marks(self) -> bool:
        """Whether there are two marks of one cell each."""
        return len(self.marks.cells) == np.count_nonzero(self.marked) == 2

    def swapped(self) -> "Painted":
        """With light as wall."""
        return replace(self, wall=~self.wall & ~self.other)


def read_paints(image: "Image", are_blocks: bool = False) -> Painted:
    """The darker of the two main colours is wall."""
    wall = ~light_pixels(image)
    nothing = np.zeros_like(wall)
    if has_few_colours(image, 2) and MANY < np.count_nonzero(wall) < wall.size - MANY:
        return Painted(wall, nothing, nothing, Marks())  # quick, for a large maze of two colours
    colours = Colours(np.asarray(on_paper(image)))
    tones = _tones(colours)
    if len(tones) == 1:
        return Painted(wall, nothing, nothing, Marks())
    floor_tone, wall_tone = _main_tones(tones)
    ink = Ink(floor_tone.colour, wall_tone.colour, 0.5, np.inf)
    is_usual = is_light(ink.paper) and not is_light(ink.wall) and not is_vivid(ink.wall)
    other = colours.where(~floor_tone.members & ~wall_tone.members)
    paint = other & colours.where(ink.blend()[1] > SAME_TONE)
    if not is_usual:
        wall = np.where(paint, wall, colours.walls(ink))
    if not other.any():
        return Painted(wall, nothing, nothing, Marks())

    if are_blocks or has_few_colours(image):
        extra = [tone for tone in tones if tone is not floor_tone and tone is not wall_tone]
        marked, marks = _flat_marks(colours, extra, paint, are_blocks)
    else:
        marked, marks = _blurred_marks(colours.marks(ink))
    wall &= ~marked
    if _is_painted_floor(wall & paint, wall, marked, are_blocks):
        wall &= ~paint
    return Painted(wall, other, marked, marks)


def _tones(colours: Colours) -> list[Tone]:
    """The commonest colours, each with those that can hardly be told from it."""
    tones: list[Tone] = []
    free = np.ones(len(PALETTE), bool)
    while len(tones) < FEW_COLOURS and colours.counts[free].any():
        colour = PALETTE[np.where(free, colours.counts, 0).argmax()]
        members = free & (np.linalg.norm(PALETTE - colour, axis=1) < SAME_TONE)
        tones.append(Tone(colour, colours.counts[members].sum(), members))
        free &= ~members
    return tones


def _main_tones(tones: list[Tone]) -> tuple[Tone, Tone]:
    """The floor and the wall. A colour that is only in a cell or two is a mark, and neither."""

    def weight(tone: Tone) -> int:
        return tone.cells if is_vivid(tone.colour) else 5 * tone.cells  # paths are seldom grey

    usable = [tone for tone in tones if tone.cells > 2 or not is_vivid(tone.colour)] or tones
    usable = sorted(usable, key=weight, reverse=True)
    usable = usable[:2] + [tone for tone in usable[2:] if tone.cells > usable[1].cells / 20]
    light = [tone for tone in usable if is_light(tone.colour)]
    dark = [tone for tone in usable if not is_light(tone.colour)]
    if light and dark:
        return light[0], dark[0]
    if len(usable) > 1:
        darker, lighter = sorted(usable[:2], key=lambda tone: float(brightness(tone.colour)))
        return lighter, darker
    unused = np.zeros(len(PALETTE), bool)
    if light:
        return light[0], Tone(PALETTE[0], 0, unused)
    return Tone(PALETTE[-1], 0, unused), dark[0]


def _flat_marks(
    colours: Colours, tones: list[Tone], paint: Mask, are_blocks: bool
) -> tuple[Mask, Marks]:
    """The colours that make only a few small spots. Grey ones count if they complete a pair."""
    widest = 2 if are_blocks else max(2, max(paint.shape) // 10)
    coloured: list[tuple[Tone, tuple[Cell, ...]]] = []
    grey: list[tuple[Tone, tuple[Cell, ...]]] = []
    for tone in tones:
        shapes = Shapes(colours.where(tone.members))
        if len(shapes.area) > MOST_MARKS or shapes.span.max() > widest:
            continue
        spots = tone, shapes.middles()
        (coloured if paint[shapes.mask].any() else grey).append(spots)
    single = [spots for spots in coloured if len(spots[1]) == 1]
    if len(single) >= 2:  # beside these, a colour in several places shows a search
        coloured = single
    if sum(len(cells) for _, cells in coloured + grey) == 2:
        coloured += grey
    marked = np.zeros_like(paint)
    by_hue: list[tuple[Cell, ...]] = [(), (), ()]
    for tone, cells in coloured:
        marked |= colours.where(tone.members)
        by_hue[int(np.argmax(hues(tone.colour)))] += cells
    return marked, Marks(*map(in_reading_order, by_hue))


def _blurred_marks(by_hue: list[Mask]) -> tuple[Mask, Marks]:
    """Where colours run into each other, only a few round dots are trusted."""
    marked, found = np.zeros_like(by_hue[0]), []
    for mask in by_hue:
        shapes = Shapes(mask)
        is_dot = (shapes.area > 0.5 * shapes.span**2) & (shapes.span <= max(mask.shape) / 10)
        is_dot &= shapes.area > shapes.area.max(initial=0) / 4
        if is_dot.sum() > MOST_MARKS or shapes.area[is_dot].sum() < 0.8 * shapes.area.sum():
            is_dot[:] = False
        dots = shapes.only(is_dot)
        marked |= dots
        found.append(Shapes(dots).middles())
    return marked, Marks(*found)


def _is_painted_floor(dark_paint: Mask, wall: Mask, marked: Mask, are_blocks: bool) -> bool:
    """Whether dark colours show a path or a search, and not more walls."""
    if not dark_paint.any():
        return False
    without = wall & ~dark_paint
    if is_in_one_piece(~without) and not is_in_one_piece(~wall):
        return True
    if are_blocks:
        return is_walled(without) or not is_walled(wall)
    return bool((grown(marked) & dark_paint).any()) and len(Shapes(dark_paint, True).area) == 1
