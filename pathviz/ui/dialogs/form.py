"""A dialog that asks for a few numbers or words."""

import pygame
from pygame import Rect

from pathviz.formats.errors import InputError
from pathviz.i18n import tr
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.requests import Form
from pathviz.ui.widgets.text_fields import TextFields
from pathviz.ui.widgets.widgets import Widgets


class FormDialog(Dialog):
    def __init__(self, request: Form) -> None:
        super().__init__(request.title, [(tr("OK"), self._submit), (tr("Cancel"), self.cancel)])
        self.fields, self._done, self.note = request.fields, request.done, request.note
        self._box_width = 940 if request.is_wide else 170
        self.size = (1120 if request.is_wide else 560), 186 + 46 * len(self.fields)
        self._takes_sentences = request.is_wide
        self.error = ""
        self.typed = TextFields([field.text for field in self.fields])

    @property
    def holds_work(self) -> bool:
        return self._takes_sentences and self.typed.values != [field.text for field in self.fields]

    def key(self, chord: str) -> None:
        if move := {"Tab": 1, "↓": 1, "Shift+Tab": -1, "↑": -1}.get(chord):
            self.typed.select(self.typed.focus + move)
        elif chord in ("Enter", "Esc"):
            super().key(chord)

    def event(self, event: pygame.Event) -> None:
        self.typed.event(event)

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        canvas, px = widgets.canvas, widgets.canvas.px
        boxes = [
            Rect(
                area.right - px(self._box_width), area.top + px(46) * n, px(self._box_width), px(38)
            )
            for n in range(len(self.fields))
        ]
        for field, box in zip(self.fields, boxes, strict=True):
            canvas.label(
                field.label, (area.left, box.centery), 16, room=box.left - area.left - px(10)
            )
        self.typed.draw(canvas, boxes)
        below = Rect(area.left, boxes[-1].bottom + px(10), area.width, px(60))
        canvas.paragraph(
            self.error or self.note,
            below,
            15,
            canvas.theme.warning if self.error else canvas.theme.muted,
        )

    def _submit(self) -> None:
        values = []
        for place, (field, typed) in enumerate(zip(self.fields, self.typed.values, strict=True)):
            try:
                values.append(field.read(typed))
            except InputError as error:
                self.error = tr("{place}: {cause}", place=field.label, cause=error.cause)
                self.typed.select(place)
                return
        try:
            self.answer(lambda: self._done(*values))
        except InputError as error:
            if not self.holds_work:
                raise
            self.is_open, self.error = True, str(error)
