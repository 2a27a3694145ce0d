"""A trace table on paper, ruled to be written in. A long one runs on to further sides."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Rect

from pathviz.export.worksheet.page import PT, Page, Paper
from pathviz.narration.sheets import Entry, Style, Table
from pathviz.render import text
from pathviz.render.entries import LEADING, draw_entry, entry_lines, face_of
from pathviz.render.theme import PAPER, Colour

SIZES = (10 * PT, 9 * PT, 8 * PT, 7 * PT)
PADDING, HEADING_HEIGHT = PT, 20 * PT

Row = Sequence[Entry]


class TableDrawing:
    """The columns depend on the heading alone, so an empty table tells nothing of its key."""

    def __init__(
        self, table: Table, paper: Paper, shares: Sequence[float] = (), sizes: Sequence[int] = SIZES
    ) -> None:
        self.table, self._sizes = table, [paper.type(size) for size in sizes]
        self._heading = [Entry(words, Style.NAME) for words in table.heading]
        self.heading_height, body = paper.grown(HEADING_HEIGHT), paper.body
        least = [
            3 * PADDING
            + max(text.width(word, self._sizes[-1], text.BOLD) for word in words.split(" "))
            for words in table.heading
        ]
        widths = _widths(body.width, shares or _usual_shares(table), least)
        self._edges = [body.left + round(x) for x in accumulate(widths, initial=0)]
        self._rooms = [right - left - 2 * PADDING for left, right in pairwise(self._edges)]

    @property
    def fits(self) -> bool:
        return self._size_for(self.table.rows) is not None

    def draw(self, page: Page, top: int, rows: Sequence[Row], least: int) -> int:
        """Rows are at least so high. Gives the height at which the table ends."""
        size = self._size_for(rows) or self._sizes[-1]
        y, needs_heading = top, True
        for row in rows:
            height = self._height(row, size, least)
            if y + height + (self.heading_height if needs_heading else 0) > page.body.bottom:
                y, needs_heading = page.turn(), True
            if needs_heading:
                y = self._draw_row(page, y, self._heading, size, self.heading_height, PAPER.lit)
            y, needs_heading = self._draw_row(page, y, row, size, least, None), False
        return y

    def _size_for(self, rows: Sequence[Row]) -> int | None:
        """The largest type in which no word has to be broken."""
        words = {
            (word, face_of(entry), room)
            for row in (self._heading, *rows)
            for entry, room in zip(row, self._rooms, strict=True)
            for word in " ".join([*entry.struck, entry.text]).split(" ")
        }
        for size in self._sizes:
            if all(text.width(word, size, face) <= room for word, face, room in words):
                return size
        return None

    def _height(self, row: Row, size: int, least: int) -> int:
        cells = zip(row, self._rooms, strict=True)
        count = max(len(entry_lines(entry, size, room, face_of(entry))) for entry, room in cells)
        return max(least, round(count * LEADING * size) + 3 * PADDING)

    def _draw_row(
        self, page: Page, top: int, row: Row, size: int, least: int, fill: Colour | None
    ) -> int:
        height = self._height(row, size, least)
        for entry, (left, right) in zip(row, pairwise(self._edges), strict=True):
            cell = Rect(left, top, right - left, height)
            page.rule(cell, fill)
            draw_entry(page.canvas, cell.inflate(-2 * PADDING, 0), entry, size)
        return top + height


def _usual_shares(table: Table) -> list[float]:
    of_nodes = set(table.column_of.values())
    if of_nodes:  # the first column holds one name, and any other a list of them
        shares = [1.0 if n in of_nodes else 2.0 for n in range(len(table.heading))]
        shares[0] = max(1.0, len(shares) / 7)
    else:
        shares = [1.0 if table.row_of else 2.0 for _ in table.heading]
        shares[0] = 1 if table.row_of else 1.3
    return shares


def _widths(whole: int, shares: Sequence[float], least: Sequence[int]) -> list[float]:
    """By their shares, but a column that would be too narrow takes what the others can spare."""
    widths = [whole * share / sum(shares) for share in shares]
    spare = [max(0, width - need) for width, need in zip(widths, least, strict=True)]
    if sum(least) >= whole:
        return widths
    kept = (whole - sum(least)) / sum(spare)
    return [need + kept * more for need, more in zip(least, spare, strict=True)]
