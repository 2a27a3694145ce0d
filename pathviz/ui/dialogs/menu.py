"""A drop-down list of choices, in groups. A long one has several columns."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect

from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.theme import WHITE, mix
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.requests import Item, Menu
from pathviz.ui.widgets import keys
from pathviz.ui.widgets.widgets import Hotspot, Widgets

ROW, HEADING, RULE = 34, 26, 11  # heights
TALLEST = 560  # of a column: it then clears the bars above and below


def _gap_above(item: Item, is_first: bool) -> int:
    if item.heading is None:
        return 0
    return (0 if is_first else RULE) + (HEADING if item.heading else 0)


def _height(items: Sequence[Item]) -> int:
    return sum(ROW + _gap_above(item, place == 0) for place, item in enumerate(items))


def _columns(items: Sequence[Item]) -> list[range]:
    """A group is split only if no column could hold it."""
    tops = [0]
    for place in range(len(items)):
        while _height(items[tops[-1] : place + 1]) > TALLEST:
            groups = (n for n in range(place, tops[-1], -1) if items[n].heading is not None)
            tops.append(next(groups, place))
    return [range(top, end) for top, end in pairwise([*tops, len(items)])]


class MenuDialog(Dialog):
    dims_the_rest = False

    def __init__(self, request: Menu) -> None:
        super().__init__("", [])
        self.opener, self.items = request.opener, request.items
        self.columns = _columns(self.items)
        self.focus = next((n for n, item in enumerate(self.items) if item.active), 0)

    def key(self, chord: str) -> None:
        moves = {"↓": 1, "Tab": 1, "PgDn": 1, "↑": -1, "Shift+Tab": -1, "PgUp": -1}
        if chord in moves:
            self.focus = (self.focus + moves[chord]) % len(self.items)
        elif chord in ("←", "→"):
            self._move_across(1 if chord == "→" else -1)
        elif chord == "Esc":
            self.close()
        elif shortcut := [n for n, item in enumerate(self.items) if chord in item.keys]:
            self._choose(shortcut[0])
        elif chord in ("Enter", "Space", "F5", "Shift+F5"):  # a clicker has only the last two
            self._choose(self.focus)

    def _move_across(self, count: int) -> None:
        here = next(n for n, column in enumerate(self.columns) if self.focus in column)
        there = self.columns[(here + count) % len(self.columns)]
        self.focus = there[min(self.columns[here].index(self.focus), len(there) - 1)]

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
        canvas, behind = widgets.canvas, widgets.behind
        px, theme = canvas.px, canvas.theme
        columns = [self.items[column.start : column.stop] for column in self.columns]
        widest = (canvas.area.width - px(18)) // len(columns) - px(6)
        widths = [min(_width(canvas, items), widest) for items in columns]
        height = px(max(map(_height, columns)) + 12)
        card = Rect(0, 0, sum(widths) + px(6) * (len(columns) + 1), height)
        anchor = (behind and behind.area_of(self.opener)) or Rect(px(18), px(10), 0, px(34))
        card.topleft = anchor.left, anchor.bottom + px(4)
        card.clamp_ip(canvas.area.inflate(-px(12), -px(12)))
        canvas.box(
            card.move(0, px(3)).inflate(px(2), 0), mix(theme.page, (0, 0, 0), 0.25), radius=10
        )
        canvas.box(card, theme.card, theme.rule, 10)

        left = card.left + px(6)
        for column, width in zip(self.columns, widths, strict=True):
            down = 6
            for place in column:
                item, is_first = self.items[place], place == column.start
                if item.heading is not None and not is_first:
                    rule = Rect(left, card.top + px(down + RULE // 2), width, 1)
                    canvas.fill(rule.inflate(-px(16), 0), theme.rule)
                down += _gap_above(item, is_first)
                row = Rect(left, card.top + px(down), width, px(down + ROW) - px(down))
                self._draw_row(widgets, row, place)
                down += ROW
            left += width + px(6)

    def _draw_row(self, widgets: Widgets, row: Rect, place: int) -> None:
        canvas, item = widgets.canvas, self.items[place]
        px, theme = canvas.px, canvas.theme
        if item.heading:
            at = row.left + px(8), row.top - px(HEADING / 2)
            canvas.label(item.heading, at, 14, theme.line, text.BOLD, room=row.width - px(16))
        ink = theme.text if item.enabled else mix(theme.text, theme.card, 0.6)
        if place == self.focus:
            canvas.box(row, theme.accent if item.enabled else theme.page, radius=6)
            ink = WHITE if item.enabled else ink
        if item.active:
            canvas.label("✓", (row.left + px(8), row.centery), 15, ink)
        room = row.width - px(36) - _key_width(canvas, item)
        canvas.label(item.label, (row.left + px(30), row.centery), 16, ink, room=room)
        if item.keys:
            at, shade = (row.right - px(8), row.centery), mix(ink, theme.muted, 0.3)
            canvas.label(keys.written(item.keys[0]), at, 13, shade, anchor="midright")
        widgets.hotspots.append(Hotspot(row, item.label, partial(self._choose, place)))

    def _choose(self, place: int, *_: object) -> None:
        if (item := self.items[place]).enabled:
            self.answer(item.run)
            if isinstance(self.next_request, Menu):  # a submenu opens where this one was
                self.next_request = replace(self.next_request, opener=self.opener)


def _key_width(canvas: Canvas, item: Item) -> int:
    if not item.keys:
        return 0
    return text.width(keys.written(item.keys[0]), canvas.px(13)) + canvas.px(24)


def _width(canvas: Canvas, items: Sequence[Item]) -> int:
    px = canvas.px
    rows = (
        min(text.width(item.label, px(16)), px(520)) + px(44) + _key_width(canvas, item)
        for item in items
    )
    headings = (text.width(item.heading or "", px(14), text.BOLD) + px(24) for item in items)
    return max(*rows, *headings)
