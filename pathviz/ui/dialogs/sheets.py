"""Dialogs that are only read: the table of searches, and the list of keys."""

from pygame import Rect

from pathviz.i18n import tr
from pathviz.render.text import BOLD, REGULAR
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.requests import ShowKeys, ShowTable
from pathviz.ui.widgets.widgets import Widgets


class Sheet(Dialog):
    def __init__(self, title: str) -> None:
        super().__init__(title, [(tr("Close"), self.close)])

    def key(self, chord: str) -> None:
        if chord in ("Esc", "Enter", "Space", "PgDn", "PgUp", "?", "F1"):
            self.close()

    def click_elsewhere(self) -> None:
        self.close()


class TableSheet(Sheet):
    def __init__(self, request: ShowTable) -> None:
        super().__init__(request.title)
        self.table, self.size = request.table, (1060, 130 + 38 * len(request.table))

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        canvas, px = widgets.canvas, widgets.canvas.px
        for place, (name, *figures, verdict) in enumerate(self.table):
            row = Rect(area.left, area.top + place * px(38), area.width, px(38))
            if place % 2:
                canvas.box(row, canvas.theme.page, radius=6)
            size, face = (19, REGULAR) if place else (15, BOLD)
            canvas.label(name, (row.left + px(10), row.centery), size, face=face, room=px(255))
            for column, figure in enumerate(figures):
                at = row.left + px(520 + 135 * column), row.centery
                canvas.label(
                    figure, at, size, face=face, anchor="midright", room=px(125 if column else 250)
                )
            canvas.label(verdict, (row.left + px(815), row.centery), 17, room=px(192))


class KeySheet(Sheet):
    size = (1250, 704)

    def __init__(self, request: ShowKeys) -> None:
        super().__init__(tr("Keys and mouse"))
        self.columns = request.columns

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        canvas, px, theme = widgets.canvas, widgets.canvas.px, widgets.canvas.theme
        width = area.width // len(self.columns)
        tallest = max(sum(len(rows) + 1.5 for _, rows in column) for column in self.columns)
        pitch = min(px(24), (area.height + px(10)) / tallest)
        for place, column in enumerate(self.columns):
            x, y = area.left + place * width, area.top + pitch / 2
            for heading, rows in column:
                canvas.label(heading, (x, y), 15, theme.line, BOLD)
                for chords, action in rows:
                    y += pitch
                    canvas.label(chords, (x, y), 14, face=BOLD, room=px(136))
                    canvas.label(action, (x + px(142), y), 14, room=width - px(164))
                y += 1.5 * pitch
