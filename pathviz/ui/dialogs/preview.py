"""A file beside what it was read as, or why it was not. Each choice made here shows at once."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from pathviz.core.tour.cities import Point
from pathviz.i18n import tr
from pathviz.render.grid_frame import GridFrame
from pathviz.render.text import BOLD
from pathviz.render.view import View
from pathviz.shows.choose import still_of
from pathviz.shows.show import Show
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.original import Original
from pathviz.ui.dialogs.requests import Control, Item, Menu, Preview, PreviewState
from pathviz.ui.widgets.widgets import Button, Hotspot, Widgets

CHIPS_IN_A_ROW = 5
POINTER = "pointer"


class PreviewDialog(Dialog):
    size = (1230, 690)
    shows_through = True

    def __init__(self, request: Preview) -> None:
        super().__init__(request.title, [(tr("Open"), self._accept), (tr("Cancel"), self.cancel)])
        self._request, self._original = request, Original(self._open_at_pointer)
        self._still: tuple[PreviewState, Show | None] | None = None
        self._first_chip = 0
        self._focused = ""  # the control that Tab has reached, if not a button
        self._pointer = Rect()

    @property
    def state(self) -> PreviewState:
        return self._request.now()

    @property
    def message(self) -> str:
        return " ".join(self.state.messages)

    @property
    def _chips(self) -> Sequence[Control]:
        return self.state.columns or list(self.state.signs.values())

    def can_choose(self, place: int) -> bool:
        return place > 0 or self.state.content is not None

    def key(self, chord: str) -> None:
        controls = {control.name: control for control in (*self.state.controls, *self._chips)}
        if self._original.takes(chord):
            return
        if chord in ("Enter", "Space") and self._focused in controls:
            self._open(controls[self._focused])
        elif move := {"Tab": 1, "→": 1, "Shift+Tab": -1, "←": -1}.get(chord):
            stops: list[int | str] = [*range(len(self.choices)), *controls]
            now = self._focused if self._focused in controls else max(self.focus, 0)
            stop = stops[(stops.index(now) + move) % len(stops)]
            self.focus, self._focused = (-1, stop) if isinstance(stop, str) else (stop, "")
        elif chord in ("Enter", "Esc"):
            self.focus = max(self.focus, 0)
            super().key(chord)

    def event(self, event: pygame.Event) -> None:
        self._original.event(event)

    def _accept(self) -> None:
        if self.can_choose(0):
            self.answer(self._request.accept)

    def _open(self, control: Control) -> None:
        if len(control.items) == 1:
            self.next_request = control.items[0].run()
        else:
            self.next_request = Menu(control.name, control.items)

    def _open_at_pointer(self, items: Sequence[Item], pixel: Point) -> None:
        self._pointer = Rect(pixel, (1, 1))
        self.next_request = Menu(POINTER, items) if items else None

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        canvas, px, state = widgets.canvas, widgets.canvas.px, self.state
        widgets.hotspots.append(Hotspot(self._pointer, POINTER, lambda _: None))
        bar = Rect(area.left, area.bottom + px(10), area.width - px(240), px(36))
        widgets.row(bar, [[self._button(control) for control in state.controls]])
        left = Rect(area.left, area.top + px(22), area.width * 0.52, area.height - px(24))
        right = Rect(left.right + px(16), left.top, area.right - left.right - px(16), left.height)
        headings = self._heading(), tr("As it was read") if state.content else tr("Not read")
        for pane, heading in zip((left, right), headings, strict=True):
            at = pane.left, pane.top - px(13)
            canvas.label(heading, at, 16, canvas.theme.muted, BOLD, room=pane.width)
        self._draw_original(widgets, left)
        self._draw_result(widgets, right)

    def _heading(self) -> str:
        if self.state.columns:
            return tr("Click a column to say what it holds")
        return tr("Click a sign to say what it means") if self.state.signs else tr("The original")

    def _button(self, control: Control) -> Button:
        words = f"{control.words} ▾" if len(control.items) > 1 else control.words
        run = partial(self._open, control)
        return Button(words, run, control.name, active=control.name == self._focused)

    def _draw_original(self, widgets: Widgets, pane: Rect) -> None:
        px, chips = widgets.canvas.px, self._chips
        rows = 2 if not self.state.columns and len(chips) > CHIPS_IN_A_ROW else min(len(chips), 1)
        shown = self._page(rows * CHIPS_IN_A_ROW)
        gutter = px(52) if self.state.columns or len(shown) < len(chips) else 0
        across = min(len(chips), CHIPS_IN_A_ROW) if self.state.columns else CHIPS_IN_A_ROW
        width = (pane.width - gutter - px(12)) // max(across, 1)
        columns = {}
        for n, place in enumerate(shown):
            row, column = divmod(n, CHIPS_IN_A_ROW)
            box = Rect(pane.left + gutter + column * width, pane.top + row * px(40), width, px(36))
            widgets.button(box.inflate(-px(4), 0), self._button(chips[place]), 16)
            if chips[place].is_unanswered:
                colour = widgets.canvas.theme.warning
                widgets.canvas.tile(box.inflate(-px(4), 0), None, colour, px(3), px(8))
            columns[place] = box.left + px(10), box.right - px(4)
        if len(shown) < len(chips):
            turn = Button("▶", partial(self._turn_page, shown.stop), "more")
            widgets.button(Rect(pane.left, pane.top, gutter - px(6), px(36)), turn)
        top = rows * px(40)
        below = Rect(pane.left, pane.top + top, pane.width, pane.height - top)
        self._original.draw(widgets, below, self.state, columns if self.state.columns else {})

    def _page(self, size: int) -> range:
        names = [chip.name for chip in self._chips]
        if self._focused in names:
            self._first_chip = names.index(self._focused) // size * size
        first = self._first_chip if self._first_chip < len(names) else 0
        return range(first, min(first + size, len(names)))

    def _turn_page(self, first: int) -> None:
        self._first_chip, self._focused, self.focus = first, "", 0

    def _draw_result(self, widgets: Widgets, pane: Rect) -> None:
        canvas, px, theme, state = (
            widgets.canvas,
            widgets.canvas.px,
            widgets.canvas.theme,
            self.state,
        )
        if not self._still or self._still[0] is not state:
            self._still = state, None if state.content is None else still_of(state.content)
        if not (show := self._still[1]):
            canvas.box(pane, theme.page, theme.warning)
            canvas.paragraph(self.message, pane.inflate(-px(40), -px(40)), 24, theme.warning)
            return
        words_height = px(min(60 + len(self.message) // 3, 250))
        picture = Rect(pane.topleft, (pane.width, pane.height - words_height))
        canvas.box(picture, theme.page, theme.rule)
        stage = picture.inflate(-px(16), -px(16))
        show.draw(canvas, stage, View())
        if isinstance(frame := show.frames(stage, canvas.scale, View())[0], GridFrame):
            widgets.hotspots.append(Hotspot(stage, "map", partial(self._click_map, frame)))
        words = Rect(pane.left, picture.bottom + px(8), pane.width, words_height - px(8))
        canvas.paragraphs([(message, theme.text) for message in state.messages], words, 17)

    def _click_map(self, frame: GridFrame, pixel: Point) -> None:
        self._open_at_pointer(self.state.at_cell(frame.cell_at(pixel)), pixel)
