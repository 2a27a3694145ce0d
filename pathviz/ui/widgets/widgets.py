"""Buttons and sliders. They are drawn afresh each frame, and leave behind only where to click.

So nothing has to be rebuilt when the size, the theme or the language changes.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from pathviz.core.tour.cities import Point
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.theme import WHITE, mix


class Hotspot(NamedTuple):
    area: Rect
    name: str
    act: Callable[[Point], None]
    tip: str = ""
    drags: bool = False


class Button(NamedTuple):
    words: str
    run: Callable[[], None]
    name: str = ""
    tip: str = ""
    active: bool = False
    enabled: bool = True


class Widgets:
    def __init__(
        self, canvas: Canvas, mouse: Point | None, behind: "Widgets | None" = None
    ) -> None:
        self.canvas, self.mouse = canvas, mouse
        self.behind = behind  # the window's own, where these are a dialog's
        self.hotspots: list[Hotspot] = []
        self.wheels: list[tuple[Rect, Callable[[int], None]]] = []  # what it scrolls, and how

    def at(self, pixel: Point | None) -> Hotspot | None:
        return next(
            (s for s in reversed(self.hotspots) if pixel and s.area.collidepoint(pixel)), None
        )

    def area_of(self, name: str) -> Rect | None:
        return next((spot.area for spot in self.hotspots if spot.name == name), None)

    def hovers(self, area: Rect) -> bool:
        return self.mouse is not None and area.collidepoint(self.mouse)

    def button(self, area: Rect, button: Button, size: float = 15) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        fill, ink = (theme.accent, WHITE) if button.active else (theme.card, theme.text)
        if not button.enabled:
            ink = mix(ink, fill, 0.6)
        elif self.hovers(area):
            fill = mix(fill, ink, 0.1)
        canvas.box(area, fill, None if button.active else theme.rule)
        canvas.label(button.words, area.center, size, ink, anchor="center", room=area.width - 4)
        act = (lambda _: button.run()) if button.enabled else (lambda _: None)
        self.hotspots.append(Hotspot(area, button.name or button.words, act, button.tip))

    def row(
        self,
        area: Rect,
        left: Sequence[Sequence[Button]],
        right: Sequence[Button] = (),
        largest: int = 15,
    ) -> int:
        """Groups of buttons from the left, and one at the right, in type that lets all fit.

        Returns where the left ones end.
        """
        px = self.canvas.px
        everything = [button for group in (*left, right) for button in group]
        for size in range(largest, 9, -1):
            pad, gap = px(min(size, 15) * 2.4 - 12), px(min(size, 15) - 9)
            widths = [max(text.width(b.words, px(size)) + pad, px(34)) for b in everything]
            spare = area.width - sum(widths) - gap * (len(widths) - 1 + 2 * len(left))
            if spare >= 0:
                break
        x, remaining = area.left, iter(widths)
        for group in left:
            x = (
                self._run_of_buttons(Rect(x, area.top, 0, area.height), group, remaining, gap, size)
                + 2 * gap
            )
        self._run_of_buttons(
            Rect(x + max(spare, 0), area.top, 0, area.height), right, remaining, gap, size
        )
        return x

    def _run_of_buttons(
        self, start: Rect, buttons: Sequence[Button], widths: Iterator[int], gap: int, size: int
    ) -> int:
        x = start.left
        for button, width in zip(buttons, widths, strict=False):
            self.button(Rect(x, start.top, width, start.height), button, size)
            x += width + gap
        return x

    def slider(self, track: Rect, name: str, share: float, choose: Callable[[float], None]) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        filled = Rect(track.topleft, (round(track.width * share), track.height))
        canvas.box(track, theme.rule, radius=4)
        canvas.box(filled, theme.accent, radius=4)
        canvas.disc(filled.midright, track.height // 2 + canvas.px(6), theme.accent)
        canvas.disc(filled.midright, track.height // 2 + canvas.px(3), theme.card)

        def drag(pixel: Point) -> None:
            choose(min(max((pixel[0] - track.left) / track.width, 0), 1))

        self.hotspots.append(
            Hotspot(track.inflate(canvas.px(20), canvas.px(34)), name, drag, drags=True)
        )

    def tooltip(self, canvas: Canvas) -> None:
        spot = self.at(self.mouse)
        if spot and spot.tip:
            px, window = canvas.px, canvas.area
            area = Rect(0, 0, text.width(spot.tip, px(14)) + px(18), px(28))
            area.midtop = spot.area.centerx, spot.area.bottom + px(6)
            if area.bottom > window.bottom:
                area.bottom = spot.area.top - px(6)
            area.clamp_ip(window.inflate(-px(8), 0))
            canvas.box(area, canvas.theme.text, radius=6)
            canvas.label(spot.tip, area.center, 14, canvas.theme.card, anchor="center")
