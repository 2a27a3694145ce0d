"""A table in a card, and the entries of any table, on screen or on paper."""

from typing import NamedTuple

from pygame import Rect

from pathviz.narration.sheets import Entry, Style, Table
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.graph import State, node_colours
from pathviz.render.theme import mix

LARGEST, SMALLEST = 18, 10
LEADING = 1.25


class Piece(NamedTuple):
    """A part of an entry that lies on one line."""

    words: str
    is_struck: bool
    width: int


def draw_table(canvas: Canvas, area: Rect, table: Table, whole: Table, pointed: int | None) -> None:
    """Its type is as large as fits, and it scrolls to keep the lit row in sight.

    It is laid out for the `whole` table, so that nothing shifts as it grows.
    """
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
            canvas.fill(columns[table.column_of[pointed or 0]], tint)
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
                draw_entry(canvas, column.clip(row_area(n)), entry, size, n == table.lit)
        canvas.fill(Rect(inner.left, inner.top + pitch - 1, inner.width, 1), theme.rule)
    if len(table.rows) > shown:
        track = Rect(area.right - px(7), inner.top + pitch, px(3), inner.height - pitch)
        top, height = (track.height * n / len(table.rows) for n in (first, shown))
        canvas.fill(Rect(track.left, track.top + top, track.width, height), theme.muted)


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


def face_of(entry: Entry, is_lit: bool = False) -> str:
    is_news = entry.style is Style.FRESH and (is_lit or bool(entry.struck))
    return text.BOLD if is_news or entry.style is Style.NAME else text.REGULAR


def entry_lines(entry: Entry, size: int, room: int, face: str) -> list[list[Piece]]:
    """The struck values and then the entry's own, wrapped to this width."""
    pieces = [
        Piece(words, True, text.width(words, size))
        for old in entry.struck
        for words in text.wrapped(old, size, room)
    ]
    if entry.text:
        own = text.wrapped(entry.text, size, room, face)
        pieces += [Piece(words, False, text.width(words, size, face)) for words in own]
    lines: list[list[Piece]] = []
    for piece in pieces:
        if lines and _span([*lines[-1], piece], size) <= room:
            lines[-1].append(piece)
        else:
            lines.append([piece])
    return lines


def draw_entry(canvas: Canvas, area: Rect, entry: Entry, size: int, is_lit: bool = False) -> None:
    """It wraps where the area is high enough, and is cut where not."""
    theme, face = canvas.theme, face_of(entry, is_lit)
    lines = entry_lines(entry, size, area.width, face)
    if len(lines) > 1 and len(lines) * LEADING * size > area.height:
        struck = [Piece(old, True, text.width(old, size)) for old in entry.struck]
        room = area.width - sum(piece.width + size // 2 for piece in struck)
        words = text.shortened(entry.text, size, max(room, size), face)
        lines = [[*struck, Piece(words, False, text.width(words, size, face))]]
    if entry.style is Style.FINAL:
        width = max((_span(line, size) for line in lines), default=0) + 2 * size
        pill = area.inflate(min(0, width - area.width), -canvas.px(3))
        canvas.box(pill, node_colours(theme, State.DONE)[0], radius=6)
    colour = theme.muted if entry.style is Style.MUTED else theme.text
    for row, line in enumerate(lines):
        left = area.centerx - _span(line, size) // 2
        y = area.centery + (row - (len(lines) - 1) / 2) * LEADING * size
        for piece in line:
            if piece.is_struck:
                canvas.struck(piece.words, (left, y), size, "midleft")
            else:
                canvas.glyphs(piece.words, (left, y), size, colour, face, "midleft")
            left += piece.width + size // 2


def _span(line: list[Piece], size: int) -> int:
    return sum(piece.width for piece in line) + (len(line) - 1) * (size // 2)
