"""A table on screen. A long one scrolls to its lit row."""

from itertools import accumulate
from typing import NamedTuple

from pygame import Rect

from pathviz.narration.sheets import Entry, Style, Table
from pathviz.render.canvas import Canvas, Scrolled
from pathviz.render.entries import draw_entry
from pathviz.render.table_sizes import Ruling, TableSizes
from pathviz.render.theme import mix

CARD_MARGINS = (34, 10)  # with room for a bar
ROWS_AHEAD = 4  # that are kept in sight below the lit one, such as the front of a queue


class ShownTable(NamedTuple):
    table: Table
    sizes: TableSizes
    largest: int = 18  # its type
    pointed: int | None = None  # a node
    first_row: int | None = None  # where the user has scrolled to


def inside_card(area: Rect, scale: float) -> Rect:
    return area.inflate(*(-round(margin * scale) for margin in CARD_MARGINS))


def draw_table_card(canvas: Canvas, area: Rect, shown: ShownTable) -> None:
    canvas.box(area, canvas.theme.card, canvas.theme.rule, 10)
    draw_table(canvas, inside_card(area, canvas.scale), shown)


def draw_table(canvas: Canvas, area: Rect, shown: ShownTable) -> None:
    table, theme = shown.table, canvas.theme
    ruling = shown.sizes.ruling(area.width, area.height, canvas.scale, shown.largest)
    heading = [
        Entry(words, Style.NAME if n and not table.is_list else Style.MUTED)
        for n, words in enumerate(table.heading)
    ]
    top = Rect(area.topleft, (area.width, ruling.height(heading)))
    body = Rect(top.bottomleft, (area.width, area.height - top.height))
    heights = _rows_in_sight(table, ruling, body.height, shown.first_row)
    lefts = list(accumulate(ruling.widths, initial=area.left))
    tint, pointed = mix(theme.card, theme.line, 0.1), -1 if shown.pointed is None else shown.pointed

    def draw_row(row: list[Entry], strip: Rect, is_lit: bool = False) -> None:
        for n, entry in enumerate(row):
            width = area.width if len(row) == 1 else ruling.widths[n]
            cell = Rect(lefts[n], strip.top, width, strip.height).inflate(-ruling.gap, 0)
            draw_entry(
                canvas, cell, entry, ruling.size, is_lit, min(n, 1) if table.is_list else 0.5
            )

    with canvas.clipped(area):
        if (column := table.column_of.get(pointed)) is not None:
            canvas.fill(Rect(lefts[column], area.top, ruling.widths[column], area.height), tint)
        draw_row(heading, top)
        canvas.fill(Rect(area.left, top.bottom - 1, area.width, 1), theme.rule)
        y = body.top
        for n, height in heights.items():
            strip, y = Rect(area.left, y, area.width, height), y + height
            if n in (table.lit, table.row_of.get(pointed)):
                canvas.box(strip, theme.lit if n == table.lit else tint, radius=6)
            if table.rows[n][0].style is Style.SECTION:
                canvas.fill(Rect(strip.topleft, (strip.width, 1)), theme.rule)
            draw_row(table.rows[n], strip, n == table.lit)
    if len(heights) < len(table.rows):
        canvas.scroll_bar("table", Scrolled(body, min(heights), len(heights), len(table.rows)))


def _rows_in_sight(table: Table, ruling: Ruling, room: int, first: int | None) -> dict[int, int]:
    """With their heights. Only these are measured, however long the table."""
    count = len(table.rows)

    def as_many_as_fit(rows: range) -> dict[int, int]:
        heights: dict[int, int] = {}
        for n in rows:
            height = ruling.height(table.rows[n])
            if heights and sum(heights.values()) + height > room:
                break
            heights[n] = height
        return heights

    def first_to_reach(last: int) -> int:
        return min(as_many_as_fit(range(min(last, count - 1), -1, -1)), default=0)

    if first is None:
        lit = (table.rests_at if table.row_of else count) if table.lit is None else table.lit
        first = min(first_to_reach(lit + ROWS_AHEAD), lit)
    return as_many_as_fit(range(max(0, min(first, first_to_reach(count))), count))
