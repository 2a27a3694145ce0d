"""The entries of any table, on screen or on paper."""

from typing import NamedTuple

from pygame import Rect

from pathviz.narration.sheets import Entry, Style
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.graph_look import State, node_colours

LEADING = 1.2


class Piece(NamedTuple):
    """A part of an entry that lies on one line."""

    words: str
    is_struck: bool
    width: int


def face_of(entry: Entry, is_lit: bool = False) -> str:
    is_news = entry.style is Style.FRESH and (is_lit or bool(entry.struck))
    return text.BOLD if is_news or entry.style in (Style.NAME, Style.KEY) else text.REGULAR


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


def draw_entry(
    canvas: Canvas, area: Rect, entry: Entry, size: int, is_lit: bool = False, side: float = 0.5
) -> None:
    """`side` is 0 to set it at the left, and 1 at the right."""
    theme, face = canvas.theme, face_of(entry, is_lit)
    lines = entry_lines(entry, size, area.width, face)
    if entry.style is Style.FINAL:
        width = max((_span(line, size) for line in lines), default=0) + 2 * size
        pill = area.inflate(min(size // 2, width - area.width), -canvas.px(3))
        canvas.box(pill, node_colours(theme, State.DONE)[0], radius=6)
    colours = {Style.MUTED: theme.muted, Style.SECTION: theme.muted, Style.KEY: theme.line}
    colour = colours.get(entry.style, theme.text)
    for row, line in enumerate(lines):
        left = area.left + side * (area.width - _span(line, size))
        y = area.centery + (row - (len(lines) - 1) / 2) * LEADING * size
        for piece in line:
            if piece.is_struck:
                canvas.struck(piece.words, (left, y), size, "midleft")
            else:
                canvas.glyphs(piece.words, (left, y), size, colour, face, "midleft")
            left += piece.width + size // 2


def _span(line: list[Piece], size: int) -> int:
    return sum(piece.width for piece in line) + (len(line) - 1) * (size // 2)
