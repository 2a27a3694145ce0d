"""A name or a number, typed where it stands in the picture."""

import pygame
from pygame import Rect

from pathviz.formats.errors import InputError
from pathviz.i18n import tr
from pathviz.render import text
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.requests import Retype
from pathviz.ui.widgets.text_fields import TextFields
from pathviz.ui.widgets.widgets import Hotspot, Widgets


class RetypeDialog(Dialog):
    dims_the_rest = False

    def __init__(self, request: Retype) -> None:
        super().__init__(request.field.label, [])
        self._request, self.error = request, ""
        self.typed = TextFields([request.field.text], size=21)

    def key(self, chord: str) -> None:
        if chord in ("Enter", "Shift+Enter", "Tab"):
            self._submit()
        elif chord == "Esc":
            self.cancel()

    def event(self, event: pygame.Event) -> None:
        self.typed.event(event)

    def click_elsewhere(self) -> None:
        self._submit()

    def draw(self, widgets: Widgets) -> None:
        canvas, px, theme = widgets.canvas, widgets.canvas.px, widgets.canvas.theme
        window = canvas.area.inflate(-px(24), -px(24))
        box = Rect(0, 0, px(220), px(46))
        box.center = round(self._request.at[0]), round(self._request.at[1])
        box.clamp_ip(window)
        words = self.error or tr("{field}, then Enter", field=self.title)
        note = Rect(0, 0, min(text.width(words, px(15)) + px(20), window.width), px(28))
        note.midtop = box.centerx, box.bottom + px(4)
        note.clamp_ip(window)
        canvas.box(note, theme.warning if self.error else theme.text, radius=6)
        canvas.label(words, note.center, 15, theme.card, anchor="center", room=note.width - px(8))
        self.typed.draw(canvas, [box])
        widgets.hotspots.append(Hotspot(box, self.title, lambda _: None))  # it is not elsewhere

    def _submit(self) -> None:
        try:
            value = self._request.field.read(self.typed.values[0])
        except InputError as error:
            self.error = tr("{place}: {cause}", place=self.title, cause=error.cause)
            self.typed.select(0)
        else:
            self.answer(lambda: self._request.done(value))
