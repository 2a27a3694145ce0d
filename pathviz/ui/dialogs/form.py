"""A dialog that asks for a few numbers, words or choices."""

from functools import partial

import pygame
from pygame import Rect

from pathviz.formats.errors import InputError
from pathviz.i18n import tr
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.requests import Form
from pathviz.ui.widgets.text_fields import TextFields
from pathviz.ui.widgets.widgets import Button, Widgets

LINE_BREAK = "↵"  # as it shows in a field, which has one line
NARROW = 170


class FormDialog(Dialog):
    def __init__(self, request: Form) -> None:
        super().__init__(request.title, [(tr("OK"), self._submit), (tr("Cancel"), self.cancel)])
        self.fields, self._done, self.note = request.fields, request.done, request.note
        is_roomy = any(field.is_wide or field.choices for field in self.fields)
        width, self._column = (
            (1120, 940) if request.is_wide else (920, 640) if is_roomy else (560, NARROW)
        )
        self.size = width, 186 + 46 * len(self.fields)
        self._is_wide = [request.is_wide or field.is_wide for field in self.fields]
        self.error = ""
        self._chosen = {n: field.text for n, field in enumerate(self.fields) if field.choices}
        self._typed_rows = [n for n in range(len(self.fields)) if n not in self._chosen]
        self.typed = TextFields([self.fields[row].text for row in self._typed_rows])
        self._choice_row = 0
        self._go_to(0)

    @property
    def row(self) -> int:
        """The one that has the focus."""
        return self._typed_rows[self.typed.focus] if self.typed.has_focus else self._choice_row

    @property
    def texts(self) -> list[str]:
        held = dict(zip(self._typed_rows, self.typed.values, strict=True)) | self._chosen
        return [held[row] for row in range(len(self.fields))]

    @property
    def holds_work(self) -> bool:
        rows = zip(self._is_wide, self.fields, self.texts, strict=True)
        return any(is_wide and text != field.text for is_wide, field, text in rows)

    def key(self, chord: str) -> None:
        field = self.fields[self.row]
        if move := {"Tab": 1, "↓": 1, "Shift+Tab": -1, "↑": -1}.get(chord):
            self._go_to((self.row + move) % len(self.fields))
        elif field.choices and (move := {"→": 1, "Space": 1, "←": -1}.get(chord)):
            place = field.choices.index(self._chosen[self.row]) + move
            self._choose(self.row, field.choices[place % len(field.choices)])
        elif field.takes_lines and chord == "Shift+Enter":
            self.typed.event(pygame.Event(pygame.TEXTINPUT, text=LINE_BREAK))
        elif chord in ("Enter", "Esc"):
            super().key(chord)

    def event(self, event: pygame.Event) -> None:
        self.typed.event(event)

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        canvas, px = widgets.canvas, widgets.canvas.px
        boxes = [
            Rect(
                area.right - px(self._column),
                area.top + px(46) * row,
                px(self._column if is_wide else NARROW),
                px(38),
            )
            for row, is_wide in enumerate(self._is_wide)
        ]
        for field, box in zip(self.fields, boxes, strict=True):
            canvas.label(
                field.label, (area.left, box.centery), 16, room=box.left - area.left - px(10)
            )
        self.typed.draw(canvas, [boxes[row] for row in self._typed_rows])
        for row in self._chosen:
            self._draw_choices(widgets, row, boxes[row])
        below = Rect(area.left, boxes[-1].bottom + px(10), area.width, px(60))
        canvas.paragraph(
            self.error or self.note,
            below,
            15,
            canvas.theme.warning if self.error else canvas.theme.muted,
        )

    def _draw_choices(self, widgets: Widgets, row: int, box: Rect) -> None:
        canvas, px, choices = widgets.canvas, widgets.canvas.px, self.fields[row].choices
        pitch = min(px(NARROW + 40), px(self._column) // len(choices))
        for place, words in enumerate(choices):
            area = Rect(box.left + place * pitch, box.top, pitch - px(8), box.height)
            is_chosen = words == self._chosen[row]
            widgets.button(area, Button(words, partial(self._choose, row, words), active=is_chosen))
            if is_chosen and row == self.row:
                canvas.tile(area.inflate(px(8), px(8)), None, canvas.theme.text, px(2), px(11))

    def _go_to(self, row: int) -> None:
        if row in self._chosen:
            self._choice_row = row
            self.typed.leave()
        else:
            self.typed.select(self._typed_rows.index(row))

    def _choose(self, row: int, words: str) -> None:
        self._chosen[row] = words
        self._go_to(row)

    def _submit(self) -> None:
        values = []
        for row, (field, text) in enumerate(zip(self.fields, self.texts, strict=True)):
            try:
                values.append(
                    field.read(text.replace(LINE_BREAK, "\n") if field.takes_lines else text)
                )
            except InputError as error:
                self.error = tr("{place}: {cause}", place=field.label, cause=error.cause)
                self._go_to(row)
                return
        try:
            self.answer(lambda: self._done(*values))
        except InputError as error:
            if not (self.holds_work or self._chosen):  # another choice may do
                raise
            self.is_open, self.error = True, str(error)
