"""A trace table on paper, empty or filled in. A long one runs on to further pages."""

from collections.abc import Sequence
from typing import NamedTuple

from pathviz.export.pdf import centred, width_of, wrapped
from pathviz.export.worksheet.page import MARGIN, Page
from pathviz.narration.sheets import Entry, Style, Table
from pathviz.render.text import BOLD, REGULAR

SIZES = (10, 9, 8, 7)
PADDING, GAP, LEADING = 3, 4, 1.25
HEADING_HEIGHT = 20


class Piece(NamedTuple):
    words: str
    face: str
    is_struck: bool = False


class TableDrawing:
    """The columns depend on the heading alone, so an empty table tells nothing of its key."""

    def __init__(self, table: Table, room: float) -> None:
        self.table = table
        of_nodes = set(table.column_of.values())
        if of_nodes:  # the first column holds one name, and any other a list of them
            shares = [1.0 if n in of_nodes else 2.0 for n in range(len(table.heading))]
            shares[0] = max(1.0, len(shares) / 7)
        else:
            shares = [1.0 if table.row_of else 2.0 for _ in table.heading]
            shares[0] = 1 if table.row_of else 1.3
        self.widths = [room * share / sum(shares) for share in shares]
        self.heading = [Entry(words, Style.NAME) for words in table.heading]

    def size_for(self, rows: Sequence[Sequence[Entry]]) -> float | None:
        """The largest type in which no word has to be broken."""
        tightest = max(
            width_of(word, 1, _face(entry)) / (width - 2 * PADDING)
            for row in rows
            for entry, width in zip(row, self.widths, strict=True)
            for text in (*entry.struck, entry.text)
            for word in text.split(" ")
        )
        return next((size for size in SIZES if size * tightest <= 1), None)

    @property
    def fits(self) -> bool:
        return self.size_for([self.heading, *self.table.rows]) is not None

    def draw(self, page: Page, top: float, rows: Sequence[Sequence[Entry]], least: float) -> float:
        """Rows are at least so high. Gives the height at which the table ends."""
        size = self.size_for([self.heading, *rows]) or SIZES[-1]
        y, needs_heading = top, True
        for row in rows:
            height = self._height(row, size, least)
            if y - height - needs_heading * HEADING_HEIGHT < MARGIN:
                y, needs_heading = page.turn(), True
            if needs_heading:
                y = self._draw_row(page, y, self.heading, size, HEADING_HEIGHT, 0.88)
            y, needs_heading = self._draw_row(page, y, row, size, least, 1), False
        return y

    def _height(self, row: Sequence[Entry], size: float, least: float) -> float:
        cells = zip(row, self.widths, strict=True)
        count = max(len(_lines(entry, size, width)) for entry, width in cells)
        return max(least, count * LEADING * size + PADDING)

    def _draw_row(
        self, page: Page, top: float, row: Sequence[Entry], size: float, least: float, grey: float
    ) -> float:
        pdf, left, height = page.pdf, float(MARGIN), self._height(row, size, least)
        pdf.setLineWidth(0.6)
        for entry, width in zip(row, self.widths, strict=True):
            pdf.setFillGray(0.82 if entry.style is Style.FINAL else grey)
            pdf.rect(left, top - height, width, height, fill=1)
            lines = _lines(entry, size, width)
            for n, pieces in enumerate(lines):
                y = top - height / 2 + ((len(lines) - 1) / 2 - n) * LEADING * size
                _write(page, pieces, left + width / 2, y, size)
            left += width
        pdf.setFillGray(0)
        return top - height


def _face(entry: Entry) -> str:
    return BOLD if entry.style is Style.NAME else REGULAR


def _span(pieces: Sequence[Piece], size: float) -> float:
    return sum(width_of(piece.words, size, piece.face) + GAP for piece in pieces) - GAP


def _lines(entry: Entry, size: float, width: float) -> list[list[Piece]]:
    room, face = width - 2 * PADDING, _face(entry)
    lines: list[list[Piece]] = []
    for n, text in enumerate((*entry.struck, entry.text)):
        for words in wrapped(text, size, room, face) if text else ():
            piece = Piece(words, face, n < len(entry.struck))
            if lines and _span([*lines[-1], piece], size) <= room:
                lines[-1].append(piece)
            else:
                lines.append([piece])
    return lines


def _write(page: Page, pieces: Sequence[Piece], middle: float, y: float, size: float) -> None:
    x = middle - _span(pieces, size) / 2
    for words, face, is_struck in pieces:
        width = width_of(words, size, face)
        centred(page.pdf, words, (x + width / 2, y), size, face, grey=0.35 * is_struck)
        if is_struck:  # slanted, or a struck 0 would read as an 8
            page.pdf.line(x - 1, y - 0.25 * size, x + width + 1, y + 0.25 * size)
        x += width + GAP
