"""A list of rows that scrolls, of which one may be chosen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from pathviz.core.tour.cities import Point
from pathviz.render.theme import WHITE, Colour
from pathviz.ui.widgets.widgets import Hotspot, Widgets


class Rows:
    def __init__(self, shown: int, chosen: int = 0) -> None:
        self.shown, self.chosen, self.count, self._top = shown, chosen, 0, 0

    def choose(self, place: int) -> None:
        self.chosen = min(max(place, 0), self.count - 1)
        self.bring_into_view(self.chosen)

    def bring_into_view(self, place: int) -> None:
        self._scroll(min(max(self._top, place - self.shown + 1), place))

    def scroll_by(self, rows: int) -> None:
        self._scroll(self._top + rows)

    def takes(self, chord: str) -> bool:
        move = {"↓": 1, "↑": -1, "PgDn": self.shown, "PgUp": -self.shown}.get(chord)
        if move and self.count:
            self.choose(self.chosen + move)
        return bool(move and self.count)

    def event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.scroll_by(-3 * event.y)

    def draw(
        self,
        widgets: Widgets,
        area: Rect,
        write: Callable[[int, Rect, Colour], str],
        click: Callable[[int], None],
    ) -> None:
        """`write` fills in a row, and gives its name."""
        canvas, px, theme = widgets.canvas, widgets.canvas.px, widgets.canvas.theme
        canvas.box(area, theme.page, theme.rule)
        pitch = (area.height - px(8)) // self.shown
        self._scroll(self._top)
        for place in range(self._top, min(self._top + self.shown, self.count)):
            top = area.top + px(4) + (place - self._top) * pitch
            row, is_chosen = (
                Rect(area.left + px(4), top, area.width - px(18), pitch),
                place == self.chosen,
            )
            if is_chosen or widgets.hovers(row):
                canvas.box(row, theme.accent if is_chosen else theme.card, radius=6)
            name = write(place, row.inflate(-px(16), 0), WHITE if is_chosen else theme.text)
            widgets.hotspots.append(Hotspot(row, name, partial(_clicked, click, place)))
        if self.count > self.shown:
            track = Rect(area.right - px(11), area.top + px(4), px(7), area.height - px(8))
            self._draw_scrollbar(widgets, track)

    def _scroll(self, top: int) -> None:
        self._top = max(0, min(top, self.count - self.shown))

    def _draw_scrollbar(self, widgets: Widgets, track: Rect) -> None:
        top = track.top + track.height * self._top // self.count
        thumb = Rect(track.left, top, track.width, max(track.height * self.shown // self.count, 6))
        widgets.canvas.box(thumb, widgets.canvas.theme.muted, radius=3)

        def drag(pixel: Point) -> None:
            self._scroll(
                round((pixel[1] - track.top) / track.height * self.count) - self.shown // 2
            )

        widgets.hotspots.append(Hotspot(track.inflate(8, 0), "scrollbar", drag, drags=True))


def _clicked(click: Callable[[int], None], place: int, _: Point) -> None:
    click(place)
