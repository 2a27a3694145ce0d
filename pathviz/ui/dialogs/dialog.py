"""A card over the window, with a title and a row of buttons."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from pathviz.i18n import tr
from pathviz.render import text
from pathviz.ui.dialogs.requests import Confirm, Reply, Then
from pathviz.ui.widgets.widgets import Button, Widgets

Choice = tuple[str, Callable[[], None]]


class Dialog:
    size = (560, 220)
    dims_the_rest = True
    shows_through = False  # it is still drawn while a menu or a job lies over it

    def __init__(self, title: str, choices: list[Choice]) -> None:
        self.title, self.choices = title, choices
        self.focus = 0  # the choice that Enter takes
        self.widgets: Widgets | None = None  # as last drawn
        self.is_open = True
        self.next_request: Reply = None  # to be shown after it or, if it stays open, over it

    @property
    def holds_work(self) -> bool:
        """True if cancelling it would lose words that were typed."""
        return False

    def close(self) -> None:
        self.is_open = False

    def answer(self, callback: Then) -> None:
        self.close()
        self.next_request = callback()

    def cancel(self) -> None:
        self.close()

    def can_choose(self, place: int) -> bool:
        return True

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
        card = Rect(0, 0, px(self.size[0]), px(self.size[1]))
        card.center = canvas.area.center
        canvas.box(card, canvas.theme.card, canvas.theme.rule, 12)
        inner = card.inflate(-px(48), -px(36))
        canvas.label(
            self.title, (inner.left, inner.top + px(14)), 22, face=text.BOLD, room=inner.width
        )
        buttons = [
            Button(
                words,
                run,
                active=n == self.focus and self.can_choose(n),
                enabled=self.can_choose(n),
            )
            for n, (words, run) in enumerate(self.choices)
        ]
        widgets.row(Rect(inner.left, inner.bottom - px(36), inner.width, px(36)), [], buttons)
        self.draw_body(
            widgets, Rect(inner.left, inner.top + px(42), inner.width, inner.height - px(88))
        )

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        """What lies between the title and the buttons."""


class ConfirmDialog(Dialog):
    def __init__(self, request: Confirm) -> None:
        choices: list[Choice] = [
            (words, partial(self.answer, run)) for words, run in request.choices
        ]
        super().__init__(request.title, [*choices, (tr("Cancel"), self.cancel)])
        self.message, self.size = request.message, (max(560, 170 * len(self.choices)), 220)
        self.focus = len(choices) if request.cautious else 0

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        widgets.canvas.paragraph(self.message, area, 17)
