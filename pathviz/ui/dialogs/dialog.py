"""A card over the window, with a title and a row of buttons."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from pathviz.i18n import tr
from pathviz.render import text
from pathviz.ui.widgets import Button, Widgets

if TYPE_CHECKING:
    from pathviz.ui.app import App

Choice = tuple[str, Callable[[], None]]


class Dialog:
    size = (560, 220)

    def __init__(self, app: "App", title: str, choices: list[Choice]) -> None:
        self.app, self.title, self.choices = app, title, choices
        self.focus = 0  # the choice that Enter takes
        self.widgets: Widgets | None = None  # as last drawn

    def close(self) -> None:
        self.app.dialog = None

    def cancel(self) -> None:
        self.close()

    def update(self) -> bool:
        """Do a frame's share of any work. True if the picture has changed."""
        return False

    def key(self, chord: str) -> None:
        if chord == "Esc":
            self.cancel()
        elif chord == "Enter":
            self.choices[self.focus][1]()
        elif chord in ("Tab", "→", "Shift+Tab", "←"):
            self.focus = (self.focus + (1 if chord in ("Tab", "→") else -1)) % len(self.choices)

    def event(self, event: pygame.Event) -> None:
        """Every event comes here too, for typing and scrolling."""

    def click_elsewhere(self) -> None:
        """A stray click must not answer a question."""

    def draw(self, widgets: Widgets) -> None:
        canvas, px = widgets.canvas, widgets.canvas.px
        canvas.surface.fill((150, 154, 164), special_flags=pygame.BLEND_RGB_MULT)
        card = Rect(0, 0, px(self.size[0]), px(self.size[1]))
        card.center = canvas.surface.get_rect().center
        canvas.box(card, canvas.theme.card, canvas.theme.rule, 12)
        inner = card.inflate(-px(48), -px(36))
        canvas.label(
            self.title, (inner.left, inner.top + px(14)), 22, face=text.BOLD, room=inner.width
        )
        buttons = [
            Button(words, run, active=n == self.focus)
            for n, (words, run) in enumerate(self.choices)
        ]
        widgets.row(Rect(inner.left, inner.bottom - px(36), inner.width, px(36)), [], buttons)
        self.draw_body(
            widgets, Rect(inner.left, inner.top + px(42), inner.width, inner.height - px(88))
        )

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        """What lies between the title and the buttons."""


class Confirm(Dialog):
    def __init__(self, app: "App", title: str, message: str, choices: list[Choice]) -> None:
        self.message = message
        self._behind = app.dialog
        closing = [(words, self._closing(run)) for words, run in choices]
        super().__init__(app, title, [*closing, (tr("Cancel"), self.cancel)])

    def cancel(self) -> None:
        self.app.dialog = self._behind

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        widgets.canvas.paragraph(self.message, area, 17)

    def _closing(self, run: Callable[[], None]) -> Callable[[], None]:
        def close_and_run() -> None:
            self.close()
            run()

        return close_and_run
