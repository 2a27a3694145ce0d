"""Dialogs that are only read: the table of searches, and the list of keys."""

from typing import TYPE_CHECKING

from pygame import Rect

from pathviz.i18n import tr
from pathviz.narration.comparison import Table
from pathviz.render.text import BOLD, REGULAR
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.widgets import Widgets

if TYPE_CHECKING:
    from pathviz.ui.app import App

Section = tuple[str, list[tuple[str, str]]]  # a heading, then keys and what they do


class Sheet(Dialog):
    def __init__(self, app: "App", title: str) -> None:
        super().__init__(app, title, [(tr("Close"), self.close)])

    def key(self, chord: str) -> None:
        if chord in ("Esc", "Enter", "Space", "PgDn", "PgUp", "?", "F1"):
            self.close()

    def click_elsewhere(self) -> None:
        self.close()


class SearchTable(Sheet):
    def __init__(self, app: "App", table: Table) -> None:
        super().__init__(app, tr("All the searches on this map"))
        self.table, self.size = table, (1060, 130 + 40 * len(table))

    def draw_body(self, widgets: Widgets, area: Rect) -> None:
        canvas, px = widgets.canvas, widgets.canvas.px
        for place, (name, *figures, verdict) in enumerate(self.table):
            row = Rect(area.left, area.top + place * px(40), area.width, px(40))
            if place % 2:
                canvas.box(row, canvas.theme.page, radius=6)
            size, face = (19, REGULAR) if place else (15, BOLD)
            canvas.label(name, (row.left + px(10), row.centery), size, face=face, room=px(280))
            for column, figure in enumerate(figures):
                at = row.left + px(430 + 160 * column), row.centery
                canvas.label(figure, at, size, face=face, anchor="midright", room=px(150))
            canvas.label(verdict, (row.left + px(780), row.centery), 17, room=px(226))


class Help(Sheet):
    size = (1250, 704)

    def __init__(self, app: "App", columns: list[list[Section]]) -> None:
        super().__init__(app, tr("Keys and mouse"))
        self.columns = columns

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
