"""The file itself, in a preview: a picture, or numbered lines whose signs and cells take clicks."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.tour.cities import Point
from pathviz.formats.picture import thumbnail
from pathviz.render import text
from pathviz.render.canvas import Canvas, frozen
from pathviz.render.shapes import Raster
from pathviz.render.text import MONO
from pathviz.render.theme import Colour, mix
from pathviz.ui.dialogs.requests import Item, PreviewState, ShownLine
from pathviz.ui.dialogs.rows import Rows
from pathviz.ui.widgets.widgets import Hotspot, Widgets

LONGEST = 160  # characters of a line that are shown
Columns = Mapping[int, tuple[int, int]]  # the left and right of each column on show


class Original:
    def __init__(self, open_menu: Callable[[Sequence[Item], Point], None]) -> None:
        self._open_menu, self._rows = open_menu, Rows(1, chosen=-1)
        self._picture: NDArray[np.uint8] | None = None
        self._seen: PreviewState | None = None

    def takes(self, chord: str) -> bool:
        page = self._rows.shown
        move = {"↓": 1, "↑": -1, "PgDn": page, "PgUp": -page}.get(chord, 0)
        self._rows.scroll_by(move)
        return bool(move)

    def event(self, event: pygame.Event) -> None:
        self._rows.event(event)

    def draw(self, widgets: Widgets, area: Rect, state: PreviewState, columns: Columns) -> None:
        if isinstance(state.original, bytes):
            self._draw_picture(widgets.canvas, area, state.original)
            return
        px, lines = widgets.canvas.px, state.original
        longest = max((len(_spread(line.text)) for line in lines[:60]), default=1)
        size = min((area.width - px(76)) / 0.61 / longest, area.height / 1.3 / max(len(lines), 1))
        size = px(17) if columns else int(min(max(size, px(13)), px(28)))
        self._rows.count, self._rows.shown = len(lines), max(1, int(area.height / (1.3 * size)))
        if state is not self._seen:
            self._seen, numbers = state, [line.number for line in lines]
            if state.bad_line in numbers:
                self._rows.bring_into_view(numbers.index(state.bad_line))
        spots: list[Hotspot] = []

        def write(place: int, row: Rect, ink: Colour) -> str:
            line = lines[place]
            gutter = self._write(widgets.canvas, row, line, size, columns, state.bad_line)
            click = partial(self._click, state, line, gutter, size, columns)
            spots.append(Hotspot(row, f"line {line.number}", click))
            return ""

        self._rows.draw(widgets, area, write, lambda _: None)
        widgets.hotspots += spots

    def _write(
        self,
        canvas: Canvas,
        row: Rect,
        line: ShownLine,
        size: int,
        columns: Columns,
        bad: int | None,
    ) -> int:
        """Gives where the line's text begins."""
        theme, left = canvas.theme, row.left + canvas.px(50)
        ink = theme.text if line.is_used else mix(theme.muted, theme.page, 0.4)
        if line.number == bad:
            canvas.box(row.inflate(canvas.px(12), 0), theme.lit, theme.warning, 4)
        at = left - canvas.px(14), row.centery
        canvas.label(str(line.number), at, 13, theme.muted, anchor="midright", room=canvas.px(42))
        with canvas.clipped(row):
            if columns and line.cells:
                for place, (start, end) in columns.items():
                    cell = "".join(line.cells[place : place + 1])
                    short = text.shortened(cell, size, end - start)
                    canvas.glyphs(short, (start, row.centery), size, ink, anchor="midleft")
            else:
                canvas.glyphs(_spread(line.text), (left, row.centery), size, ink, MONO, "midleft")
            if not line.is_used:
                canvas.stroke((left, row.centery), row.midright, ink, 1)
        return left

    def _click(
        self,
        state: PreviewState,
        line: ShownLine,
        left: int,
        size: int,
        columns: Columns,
        at: Point,
    ) -> None:
        column = next((n for n, (start, end) in columns.items() if start <= at[0] <= end), None)
        sign = _sign_at(_spread(line.text), at[0] - left, size, state)
        if at[0] >= left and line.cells and column is not None:
            self._open_menu(state.columns[column].items, at)
        elif at[0] >= left and line.is_used and sign:
            self._open_menu(state.signs[sign].items, at)
        else:
            self._open_menu(state.at_line(line.number), at)

    def _draw_picture(self, canvas: Canvas, area: Rect, data: bytes) -> None:
        if self._picture is None:
            self._picture = np.asarray(thumbnail(data, 1200))
        canvas.box(area, canvas.theme.page, canvas.theme.rule)
        height, width, _ = self._picture.shape
        place = Rect(0, 0, width, height).fit(area.inflate(-canvas.px(16), -canvas.px(16)))
        canvas.add(Raster(frozen(place), self._picture, is_smooth=place.width <= 2 * width))


def _spread(line: str) -> str:
    """Cells between tabs are lined up. A sheet of signs needs no wide columns."""
    cells = line.rstrip("\t").split("\t")[:LONGEST]
    if sum(map(bool, cells)) > 1:
        is_signs = max(map(len, cells)) <= 1
        line = "\t".join(cell if len(cell) < 10 else cell[:8] + "…" for cell in cells)
        return line.expandtabs(2 if is_signs else 10)[:LONGEST]
    return line[:LONGEST].expandtabs(2)[:LONGEST]


def _sign_at(line: str, offset: float, size: int, state: PreviewState) -> str | None:
    """The whole cell under the pointer, such as -1, or else the one character."""
    ends = range(1, len(line) + 1)
    place = next((n - 1 for n in ends if text.width(line[:n], size, MONO) > offset), None)
    if place is None:
        return None
    cells = (cell[0] for cell in re.finditer(r'[^\s,;"]+', line) if place in range(*cell.span()))
    return next((sign for sign in (*cells, line[place]) if sign in state.signs), None)
