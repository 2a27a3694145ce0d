"""Text as rows of cells, however it was separated. Every format that is a table reads it here."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, takewhile
from operator import not_
from typing import NamedTuple

from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, numbered_lines, plain_name
from pathviz.i18n import tr

SAMPLE = 40  # rows, from which a file's format is told
LONGEST_LINE = 100_000
MAX_WRAPS = 5  # line breaks in a row's cells
ALIGNED = "  "  # columns lined up with spaces, whose cells may hold single ones
SEPARATORS = (";", "\t", "|", ",", ALIGNED, " ")  # a comma comes late: it may be decimal

NUMBER = r"[-+−]?(?:\d(?:[\d.,]|[\s']\d{3}(?!\d))*+|[.,]\d++)(?:[eE][-+]?\d++)?"
_NUMBER = re.compile(rf"{NUMBER}|[-+−]?(nan|inf(inity)?)", re.IGNORECASE)
_ASIDE = re.compile(r"\s*+(#(?![,;\t])|//|%|sep=|[-=+|:\s]{5,}+$)")  # a comment, or a ruled line
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t])"[^"]*+$')
_LAST_WORDS = re.compile(r"(end of input|eof|end|koniec|fin)[\s,;]*+", re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]


class TextTable:
    def __init__(self, text: str) -> None:
        self.text = text
        self.wrapped: set[int] = set()  # the lines on which a cell of the row above goes on
        self.head = list(islice(self._data_lines(), SAMPLE))
        first = [line[:LONGEST_LINE] for _, line in self.head]
        self.separator = _separator(first)
        self._margin = _margin([_tidy(split(line, self.separator)) for line in first])
        self.sample = [cells for line in first if (cells := self.cells(line))]

    def lines(self) -> Iterator[Line]:
        """Every format looks at the head, so it is found only once."""
        yield from self.head
        if len(self.head) == SAMPLE:
            yield from islice(self._data_lines(), SAMPLE, None)

    def comments(self, width: int) -> Iterator[Row]:
        """Those on top that have a word for each column, as in “# name, x, y”. The last first."""
        top = self.text[:2000].split("\n")[: self.head[0][0] - 1] if self.head else []
        for number, line in reversed(list(enumerate(top, 1))):
            words = line.lstrip("#%/ ")
            yield from (
                Row(number, c) for c in (self.cells(words), words.split()) if len(c) == width
            )

    def rows(self) -> Iterator[Row]:
        """One at a time, so that a reader can stop at its limit."""
        for number, line in self.lines():
            if len(line) > LONGEST_LINE:
                raise InputError(tr("this line is too long for a table"), number)
            if cells := self.cells(line):
                yield Row(number, cells)

    def cells(self, line: str) -> list[str]:
        cells = _tidy(split(line, self.separator))
        if self._margin and not any(cells[: self._margin]):
            return cells[self._margin :]
        return cells

    def _data_lines(self) -> Iterator[Line]:
        lines, ahead, last = numbered_lines(self.text), deque[Line](), ""

        @cache
        def is_only_here(word: str) -> bool:
            return " " in word or len(re.findall(rf"\b{word}\b", self.text)) == 1

        def peek() -> list[Line]:
            ahead.extend(islice(lines, MAX_WRAPS - len(ahead)))
            return list(ahead)

        while found := ahead.popleft() if ahead else next(lines, None):
            number, line = found
            word = _LAST_WORDS.fullmatch(line)
            if word and is_only_here(word[1]) and _is_the_end(line, last, peek()):
                return
            if line.isspace() or _ASIDE.match(line):
                continue
            if '"' in line and _has_open_quote(line):
                for _ in range(_wraps(line, peek())):
                    below, rest = ahead.popleft()
                    self.wrapped.add(below)
                    line += " " + rest
            yield number, (last := line)


def _is_the_end(line: str, above: str, below: list[Line]) -> bool:
    """Among lone names, or with more rows under it, “End” is only a name."""

    def is_row(text: str) -> bool:
        return re.search(r"[^\s,;][\s,;]+[^\s,;]", text) is not None and not _ASIDE.match(text)

    return "input" in line.lower() or (is_row(above) and not any(is_row(row) for _, row in below))


def _has_open_quote(line: str) -> bool:
    return line.count('"') % 2 == 1 and _OPEN_QUOTE.search(line) is not None


def _wraps(line: str, below: list[Line]) -> int:
    """A spreadsheet puts quotes round a cell that has line breaks in it."""
    for count, (_, rest) in enumerate(below, 1):
        line += " " + rest
        if not _has_open_quote(line):
            return count
    return 0


def _margin(rows: list[list[str]]) -> int:
    """The empty columns to the left of a table that does not begin in the sheet's corner."""
    full = [cells for cells in rows if sum(map(bool, cells)) > 1]
    margin = min((len(list(takewhile(not_, cells))) for cells in full), default=0)
    is_square = margin and len(rows) == max(map(len, rows))
    if is_square and all(is_number(cell) for cells in rows for cell in cells if cell):
        return 0  # a matrix, in which no edge leads to the first node
    return margin


def decimal_sign(numbers: Iterable[str], separator: str = "") -> str:
    """What the numbers that cannot be mistaken use; else what goes with the separator."""
    marked = [text for text in numbers if "," in text or "." in text]
    used = {s for text in marked if not could_be_thousands(text) for s in ".," if s in text}
    if len(used) == 1:
        return used.pop()
    return "," if separator == ";" and not any("." in text for text in marked) else "."


def split(line: str, separator: str) -> list[str]:
    if separator == ALIGNED:
        return re.split(r"\s{2,}", line.strip())
    if separator in " |":
        line = line.strip().strip(separator)
    if '"' not in line:
        return line.split(separator.strip(" ") or None)
    try:
        return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [line]


def written(rows: Iterable[Iterable[object]]) -> str:
    """The text of rows that came some other way."""
    text = io.StringIO()
    cells = (["" if cell is None else plain_name(cell) for cell in row] for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
    return text.getvalue()


def is_number(cell: str) -> bool:
    return cell.isdigit() or _NUMBER.fullmatch(cell) is not None


def is_count(cells: Sequence[str]) -> bool:
    return all(cell.isascii() and cell.isdigit() and len(cell) < 10 for cell in cells)


def with_point(text: str, decimal: str, line: int | None) -> str:
    """A cell's number as Python writes it."""
    if text.isdigit():
        return text
    plain = text.replace(" ", "").replace("'", "").replace("−", "-")
    is_grouped = plain.count(",") + plain.count(".") > 1
    if is_number(text) and (is_grouped or (decimal not in plain and could_be_thousands(plain))):
        message = tr("“{text}” has a thousands separator; write it without one", text=excerpt(text))
        raise InputError(message, line)
    return plain.replace(",", ".") if is_number(text) else text


def could_be_thousands(text: str) -> bool:
    return re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", text) is not None


def _tidy(cells: list[str]) -> list[str]:
    cells = [" ".join(cell.split()) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _separator(lines: list[str]) -> str:
    """The first that cuts the most lines, or nearly: a title need not have it."""
    counts = {separator: _lines_cut(lines, separator) for separator in SEPARATORS}
    most = max(counts.values())
    enough = max(most - 3, 0.6 * most)
    return next(separator for separator, count in counts.items() if count >= enough)


def _lines_cut(lines: list[str], separator: str) -> int:
    """None, if the sign has another meaning here."""
    rows = [cells for line in lines if len(cells := split(line, separator)) > 1]
    if separator == ALIGNED and not _are_aligned(rows, len(lines)):
        return 0
    if separator == "|" and _bars_are_walls(rows, lines):
        return 0
    if separator == "," and any(map(_has_decimal_comma, lines)):
        return 0
    return len(rows)


def _are_aligned(rows: list[list[str]], line_count: int) -> bool:
    """Whether wide gaps make even columns, and names of several words call for them."""
    is_even = len(set(map(len, rows))) == 1 and len(rows) >= line_count - 1
    if not is_even or not any(map(is_number, rows[-1])):
        return False
    joins_numbers = any(re.search(r"\d -?\d", cell) for row in rows for cell in row)
    joins_ends = all(len(row) == 2 and " " in row[0] for row in rows)  # “Pau Dax   30”
    has_names = any(re.search(r"[^\W\d]{2} [^\W\d]{2}", cell) for row in rows[1:] for cell in row)
    return has_names and not joins_numbers and not joins_ends


def _bars_are_walls(rows: list[list[str]], lines: list[str]) -> bool:
    usual_widths = 2 if len(rows) > 5 else 1  # a longer table may have an odd row
    is_ragged = len(set(map(len, rows))) > usual_widths
    has_spaced_cells = any(re.search(r"\b\d \w\b", line) for line in lines)
    return is_ragged or has_spaced_cells


def _has_decimal_comma(line: str) -> bool:
    """As in “A B 2,5” or “1,5 20”, where every comma lies inside a number."""
    words = line.split()
    with_comma = [word for word in words if "," in word]
    is_spaced = len(words) > 2 or (len(words) == 2 and is_number(words[0]))
    are_decimals = all(re.fullmatch(r"[-−]?\d+,\d+°?[NSEW]?", word) for word in with_comma)
    return is_spaced and bool(with_comma) and are_decimals
