"""A file beside what it was read as, with a button for each other way to read it."""

from functools import partial

import pygame
from pygame import Rect, Surface

from pathviz.formats.errors import InputError
from pathviz.formats.picture import thumbnail
from pathviz.i18n import tr
from pathviz.render.canvas import Canvas
from pathviz.render.shows.choose import still_of
from pathviz.render.text import BOLD, MONO
from pathviz.render.view import View
from pathviz.ui.dialogs.dialog import Choice, Dialog
from pathviz.ui.dialogs.requests import Preview, Then
from pathviz.ui.widgets.widgets import Widgets

LINES, COLUMNS = 40, 110  # of the original text, at most


class PreviewDialog(Dialog):
    size = (1200, 670)

    def __init__(self, request: Preview) -> None:
        others: list[Choice] = [(words, partial(self._try, run)) for words, run in request.others]
        accept = tr("Open"), partial(self.answer, request.accept)
        super().__init__(request.title, [accept, *others, (tr("Cancel"), self.cancel)])
        self.message, self.error, self._show = request.message, "", still_of(request.content)
        if isinstance(request.original, bytes):
            small = thumbnail(request.original, 1200)
            self._original: Surface | str = pygame.image.frombytes(
                small.tobytes(), small.size, "RGB"
            )
        else:
            self._original = request.original

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        canvas, px, theme = widgets.canvas, widgets.canvas.px, widgets.canvas.theme
        words = Rect(area.left, area.bottom - px(76), area.width, px(72))
        canvas.paragraph(
            self.error or self.message, words, 18, theme.warning if self.error else None
        )
        left = Rect(area.left, area.top + px(22), area.width / 2 - px(8), area.height - px(108))
        right = left.move(area.width - left.width, 0)
        for pane, heading in ((left, tr("The original")), (right, tr("As it was read"))):
            canvas.label(heading, (pane.left, pane.top - px(13)), 15, theme.muted, BOLD)
            canvas.box(pane, theme.page, theme.rule)
        with canvas.clipped(left):
            _draw_original(canvas, left.inflate(-px(16), -px(16)), self._original)
        self._show.draw(canvas, right.inflate(-px(16), -px(16)), View())

    def _try(self, read_again: Then) -> None:
        try:
            self.next_request = read_again()
            self.close()
        except InputError as error:
            self.error = str(error)


def _draw_original(canvas: Canvas, area: Rect, original: Surface | str) -> None:
    if isinstance(original, Surface):
        place = original.get_rect().fit(area)
        scale = (
            pygame.transform.scale
            if place.width > 2 * original.width
            else pygame.transform.smoothscale
        )
        canvas.surface.blit(scale(original, place.size), place)
        return
    lines = [line[:COLUMNS].expandtabs(10)[:COLUMNS] for line in original.splitlines()[:LINES]]
    size = min(area.height / 1.2 / len(lines), area.width / 0.61 / max(1, *map(len, lines)))
    size = int(min(max(size, canvas.px(10)), canvas.px(24)))
    for row, line in enumerate(lines):
        at = area.left, area.top + row * 1.2 * size
        canvas.glyphs(line, at, size, canvas.theme.text, MONO, "topleft")
