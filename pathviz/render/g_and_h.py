"""g and h in the cells of a map, arranged to suit the room that there is."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.problem import Cell
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.grid import LEGIBLE, Margins, line_height, small_type
from pathviz.render.grid_frame import GridFrame
from pathviz.render.shades import CURRENT, Shades, palette
from pathviz.render.theme import LIGHT, Colour, Theme, mix

DETAIL_FROM = 38  # pixels a cell
KEY_SIZE = (46, 38)


class Arrangement(NamedTuple):
    size: int
    g_corner: str
    h_corner: str
    margins: Margins | None  # round the cell's main number; None if it must give way
    is_lettered: bool = True  # as "g12"; or else a key must say which is which


def has_room(frame: GridFrame) -> bool:
    return frame.room >= DETAIL_FROM and not frame.thin


def arrange(canvas: Canvas, frame: GridFrame, g: str, h: str, has_key: bool) -> Arrangement | None:
    """The first that has room for values as wide as these. The type never shrinks to fit."""
    size = small_type(canvas, frame, 0.22)
    line = line_height(size) + _inset(frame, size)
    rows = frame.room // line

    def fit_in_a_row(*values: str) -> bool:
        gaps = 2 + (len(values) - 1) * (size // 4)
        return sum(text.width(value, size) for value in values) + gaps <= frame.room

    if rows < 2:
        return None
    if fit_in_a_row("g" + g, "h" + h):
        return Arrangement(size, "topleft", "topright", Margins(line, line if rows > 2 else 0))
    can_stack = fit_in_a_row("g" + g) and fit_in_a_row("h" + h)
    if can_stack and rows > 2:
        return Arrangement(size, "topleft", "bottomleft", Margins(line, line))
    if has_key and fit_in_a_row(g, h):
        return Arrangement(size, "topleft", "topright", Margins(line, 0), is_lettered=False)
    return Arrangement(size, "topleft", "bottomleft", None) if can_stack else None


def draw(
    canvas: Canvas,
    frame: GridFrame,
    arrangement: Arrangement,
    values: Mapping[Cell, tuple[str, str]],
    shaded: Shades,
    crossed: NDArray[np.bool_],
) -> None:
    """In the cells that a path has `crossed`, a halo keeps its line off the words."""
    size, *corners, margins, is_lettered = arrangement
    inks, current_inks = _inks(canvas.theme), _inks(LIGHT)  # that cell is light in any theme
    inset = _inset(frame, size) if margins else (frame.room - 2 * line_height(size)) // 3
    for cell, pair in values.items():
        g, h = ("g" + pair[0], "h" + pair[1]) if is_lettered else pair
        widths = text.width(g, size), text.width(h, size)
        needed = sum(widths) + size // 4 if arrangement.h_corner == "topright" else max(widths)
        area = frame.rect(cell).inflate(-min(frame.room // 6, frame.room - needed), -2 * inset)
        place = cell[1] - frame.rows.start, cell[0] - frame.columns.start
        colours = current_inks if shaded[place] == CURRENT else inks
        halo = palette(canvas.theme)[shaded[place]] if crossed[place] else None
        for words, corner, colour in zip((g, h), corners, colours, strict=True):
            canvas.glyphs(words, getattr(area, corner), size, colour, anchor=corner, halo=halo)


def draw_key(canvas: Canvas, area: Rect, main: str) -> None:
    """A cell with each number's letter in its place."""
    theme, size = canvas.theme, canvas.px(LEGIBLE)
    canvas.box(area, theme.floor, theme.muted, 5)
    top, (g_ink, h_ink) = area.inflate(-canvas.px(10), 0), _inks(theme)
    canvas.glyphs("g", top.topleft, size, g_ink, anchor="topleft")
    canvas.glyphs("h", top.topright, size, h_ink, anchor="topright")
    canvas.glyphs(main, area.midbottom, size, theme.text, anchor="midbottom")


def _inset(frame: GridFrame, size: int) -> int:
    """From the cell's top and foot, if there is room to spare."""
    return max(0, min(frame.room // 24, (frame.room - 3 * line_height(size)) // 6))


def _inks(theme: Theme) -> tuple[Colour, Colour]:
    """g is green like A, from which it counts, and h red like B."""
    return mix(theme.better, theme.text, 0.45), mix(theme.path, theme.text, 0.45)
