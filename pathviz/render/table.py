"""A table in a card. Its type is as large as fits, and it scrolls to keep the lit row in sight."""

from pygame import Rect

from pathviz.narration.sheets import Entry, Style, Table
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.graph import State, node_colours
from pathviz.render.theme import mix

LARGEST, SMALLEST = 18, 10


def draw_table(canvas: Canvas, area: Rect, table: Table, whole: Table, pointed: int | None) -> None:
    """It is laid out for the `whole` table, so that nothing shifts as it grows."""
    px, theme = canvas.px, canvas.theme
    canvas.box(area, theme.card, theme.rule, 10)
    inner = area.inflate(-px(12), -px(8))
    pitch = max(px(22), min(px(34), inner.height // (len(whole.rows) + 1)))
    shown = inner.height // pitch - 1
    first = max(0, min((table.lit or 0) + 1, len(table.rows)) - shown)
    size, columns = _columns(canvas, inner, whole, min(px(LARGEST), round(pitch * 0.72)))

    def row_area(n: int) -> Rect:
        return Rect(inner.left, inner.top + (n + 1 - first) * pitch, inner.width, pitch)

    with canvas.clipped(inner):
        tint = mix(theme.card, theme.line, 0.1)
        if pointed in table.column_of:
            canvas.surface.fill(tint, columns[table.column_of[pointed or 0]])
        for n, colour in (
            (table.row_of.get(-1 if pointed is None else pointed), tint),
            (table.lit, theme.lit),
        ):
            if n is not None and first <= n < min(first + shown, len(table.rows)):
                canvas.box(row_area(n), colour, radius=6)
        heading = [
            Entry(words, Style.NAME if n else Style.MUTED) for n, words in enumerate(table.heading)
        ]
        for n, row in enumerate([heading, *table.rows[first : first + shown]], first - 1):
            for entry, column in zip(row, columns, strict=True):
                _draw_entry(canvas, column.clip(row_area(n)), entry, size, n == table.lit)
        canvas.surface.fill(theme.rule, (inner.left, inner.top + pitch - 1, inner.width, 1))
    if len(table.rows) > shown:
        track = Rect(area.right - px(7), inner.top + pitch, px(3), inner.height - pitch)
        top, height = (track.height * n / len(table.rows) for n in (first, shown))
        canvas.surface.fill(theme.muted, (track.left, track.top + top, track.width, height))


def _columns(canvas: Canvas, inner: Rect, table: Table, largest: int) -> tuple[int, list[Rect]]:
    rows = [table.heading, *([" ".join([*e.struck, e.text]) for e in row] for row in table.rows)]
    longest = [max(column, key=len)[:200] for column in zip(*rows, strict=True)]
    for size in range(largest, min(largest, canvas.px(SMALLEST)) - 1, -1):
        needs = [text.width(words, size, text.BOLD) + size * 0.6 for words in longest]
        if sum(needs) <= inner.width:
            break
    spare, squeeze = max(0, inner.width - sum(needs)) / len(needs), min(1, inner.width / sum(needs))
    left, columns = float(inner.left), []
    for need in needs:
        columns.append(Rect(left, inner.top, need * squeeze + spare, inner.height))
        left += need * squeeze + spare
    return size, columns


def _draw_entry(canvas: Canvas, area: Rect, entry: Entry, size: int, is_lit: bool) -> None:
    theme = canvas.theme
    is_bold = entry.style is Style.NAME or (
        entry.style is Style.FRESH and (is_lit or bool(entry.struck))
    )
    face = text.BOLD if is_bold else text.REGULAR
    widths = [text.width(old, size) + size // 2 for old in entry.struck]
    words = text.shortened(entry.text, size, max(area.width - sum(widths), size), face)
    left = area.centerx - (sum(widths) + text.width(words, size, face)) // 2
    if entry.style is Style.FINAL:
        pill = area.inflate(min(0, text.width(words, size) + 2 * size - area.width), -canvas.px(3))
        canvas.box(pill, node_colours(theme, State.DONE)[0], radius=6)
    for old, width in zip(entry.struck, widths, strict=True):
        canvas.struck(old, (left, area.centery), size, "midleft")
        left += width
    colour = theme.muted if entry.style is Style.MUTED else theme.text
    if words:
        canvas.glyphs(words, (left, area.centery), size, colour, face, "midleft")
