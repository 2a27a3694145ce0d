"""A drop-down list of choices."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from pathviz.render import text
from pathviz.render.theme import WHITE, mix
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.requests import Menu
from pathviz.ui.widgets import keys
from pathviz.ui.widgets.widgets import Hotspot, Widgets


class MenuDialog(Dialog):
    dims_the_rest = False

    def __init__(self, request: Menu) -> None:
        super().__init__("", [])
        self.opener, self.items = request.opener, request.items
        self.focus = next((n for n, item in enumerate(self.items) if item.active), 0)

    def key(self, chord: str) -> None:
        moves = {"↓": 1, "Tab": 1, "PgDn": 1, "↑": -1, "Shift+Tab": -1, "PgUp": -1}
        if chord in moves:
            self.focus = (self.focus + moves[chord]) % len(self.items)
        elif chord in ("Enter", "Space"):
            self._choose(self.focus)
        elif chord == "Esc":
            self.close()
        elif shortcut := [n for n, item in enumerate(self.items) if chord in item.keys]:
            self._choose(shortcut[0])

    def event(self, event: pygame.Event) -> None:
        if (
            event.type == pygame.MOUSEMOTION
            and self.widgets
            and (spot := self.widgets.at(event.pos))
        ):
            self.focus = self.widgets.hotspots.index(spot)

    def click_elsewhere(self) -> None:
        self.close()

    def draw(self, widgets: Widgets) -> None:
        canvas, behind = widgets.canvas, widgets.behind
        px, theme = canvas.px, canvas.theme
        labels = [item.label for item in self.items]
        width = min(max(text.width(label, px(16)) for label in labels), px(520)) + px(56)
        if any(item.keys for item in self.items):
            width += px(120)
        card = Rect(0, 0, width, px(34) * len(labels) + px(12))
        anchor = (behind and behind.area_of(self.opener)) or Rect(px(18), px(10), 0, px(34))
        card.topleft = anchor.left, anchor.bottom + px(4)
        card.clamp_ip(canvas.area.inflate(-px(12), -px(12)))
        canvas.box(
            card.move(0, px(3)).inflate(px(2), 0), mix(theme.page, (0, 0, 0), 0.25), radius=10
        )
        canvas.box(card, theme.card, theme.rule, 10)

        for place, (item, label) in enumerate(zip(self.items, labels, strict=True)):
            row = Rect(
                card.left + px(6), card.top + px(6) + place * px(34), card.width - px(12), px(34)
            )
            ink = theme.text if item.enabled else mix(theme.text, theme.card, 0.6)
            if place == self.focus:
                canvas.box(row, theme.accent if item.enabled else theme.page, radius=6)
                ink = WHITE if item.enabled else ink
            if item.active:
                canvas.label("✓", (row.left + px(8), row.centery), 15, ink)
            canvas.label(label, (row.left + px(30), row.centery), 16, ink, room=row.width - px(36))
            if item.keys:
                at, shade = (row.right - px(8), row.centery), mix(ink, theme.muted, 0.3)
                canvas.label(keys.written(item.keys[0]), at, 13, shade, anchor="midright")
            widgets.hotspots.append(Hotspot(row, label, partial(self._choose, place)))

    def _choose(self, place: int, *_: object) -> None:
        if (item := self.items[place]).enabled:
            self.answer(item.run)
            if isinstance(self.next_request, Menu):  # a submenu opens where this one was
                self.next_request = replace(self.next_request, opener=self.opener)
