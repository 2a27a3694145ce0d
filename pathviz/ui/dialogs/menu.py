"""A drop-down list of commands."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from pathviz.render import text
from pathviz.render.theme import WHITE, mix
from pathviz.ui import keys
from pathviz.ui.commands.command import Command
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.widgets import Hotspot, Widgets

if TYPE_CHECKING:
    from pathviz.ui.app import App


class Menu(Dialog):
    def __init__(self, app: "App", opener: str, commands: list[Command]) -> None:
        super().__init__(app, "", [])
        self.opener, self.commands = opener, commands
        self.focus = next((n for n, command in enumerate(commands) if command.active(app)), 0)

    def key(self, chord: str) -> None:
        moves = {"↓": 1, "Tab": 1, "PgDn": 1, "↑": -1, "Shift+Tab": -1, "PgUp": -1}
        if chord in moves:
            self.focus = (self.focus + moves[chord]) % len(self.commands)
        elif chord in ("Enter", "Space"):
            self._choose(self.focus)
        elif chord == "Esc":
            self.close()
        elif shortcut := [n for n, command in enumerate(self.commands) if chord in command.keys]:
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
        canvas, app = widgets.canvas, self.app
        px, theme = canvas.px, canvas.theme
        labels = [command.words(app) for command in self.commands]
        width = min(max(text.width(label, px(16)) for label in labels), px(520)) + px(56)
        width += px(120) * any(command.keys for command in self.commands)
        card = Rect(0, 0, width, px(34) * len(labels) + px(12))
        anchor = app.widgets.area_of(self.opener) or Rect(px(18), px(10), 0, px(34))
        card.topleft = anchor.left, anchor.bottom + px(4)
        card.clamp_ip(canvas.surface.get_rect().inflate(-px(12), -px(12)))
        canvas.box(
            card.move(0, px(3)).inflate(px(2), 0), mix(theme.page, (0, 0, 0), 0.25), radius=10
        )
        canvas.box(card, theme.card, theme.rule, 10)

        for place, (command, label) in enumerate(zip(self.commands, labels, strict=True)):
            row = Rect(
                card.left + px(6), card.top + px(6) + place * px(34), card.width - px(12), px(34)
            )
            ink = theme.text if command.enabled(app) else mix(theme.text, theme.card, 0.6)
            if place == self.focus:
                canvas.box(row, theme.accent if command.enabled(app) else theme.page, radius=6)
                ink = WHITE if command.enabled(app) else ink
            canvas.label("✓" * command.active(app), (row.left + px(8), row.centery), 15, ink)
            canvas.label(label, (row.left + px(30), row.centery), 16, ink, room=row.width - px(36))
            if command.keys:
                at, shade = (row.right - px(8), row.centery), mix(ink, theme.muted, 0.3)
                canvas.label(keys.written(command.keys[0]), at, 13, shade, anchor="midright")
            widgets.hotspots.append(Hotspot(row, label, partial(self._choose, place)))

    def _choose(self, place: int, *_: object) -> None:
        command = self.commands[place]
        if command.enabled(self.app):
            self.close()
            self.app.run(command)
            if isinstance(self.app.dialog, Menu):  # a submenu opens where this one was
                self.app.dialog.opener = self.opener
