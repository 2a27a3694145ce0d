"""Text as rows of cells, however it was separated. Every format that is a table reads it here."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, numbered_lines
from pathviz.i18n import tr

SAMPLE = 40  # rows, from which a file's format is told
LONGEST_LINE = 100_000
MAX_WRAPS = 5  # line breaks in a row's cells
ALIGNED = "  "  # columns lined up with spaces, whose cells may hold single ones
SEPARATORS = (";", "\t", "|", ",", ALIGNED, " ")  # a comma comes late: it may be decimal

_NUMBER = re.compile(r"[-+−]?(\d[\d\s.,']*|[.,]\d+|nan|inf(inity)?)(e[-+]?\d+)?", re.IGNORECASE)
_ASIDE = re.compile(r"\s*+(#(?![,;\t])|//|%|sep=|[-=+|:\s]{5,}+$)")  # a comment, or a ruled line
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t])"[^"]*+$')
_LAST_WORDS = ("end of input", "eof", "end", "koniec", "fin")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table:
    def __init__(self, text: str) -> None:
        self.text = text
        self.head = list(islice(_data_lines(text), SAMPLE))
        first = [line[:LONGEST_LINE] for _, line in self.head]
        self.separator = _separator(first)
        self.sample = [cells for line in first if (cells := self.cells(line))]

    def lines(self) -> Iterator[Line]:
        """Every format looks at the head, so it is found only once."""
        yield from self.head
        if len(self.head) == SAMPLE:
            yield from islice(_data_lines(self.text), SAMPLE, None)

    def commented_heading(self, width: int) -> list[str]:
        """As in “# name, x, y”: the last comment on top that has a word for each column."""
        top = self.text[:2000].split("\n")[: self.head[0][0] - 1] if self.head else []
        comments = (self.cells(line.lstrip("#%/ ")) for line in reversed(top))
        return next((cells for cells in comments if len(cells) == width), [])

    def rows(self) -> Iterator[Row]:
        """One at a time, so that a reader can stop at its limit."""
        for number, line in self.lines():
            if len(line) > LONGEST_LINE:
                raise InputError(tr("this line is too long for a table"), number)
            if cells := self.cells(line):
                yield Row(number, cells)

    def cells(self, line: str) -> list[str]:
        return _tidy(split(line, self.separator))

    def decimal_sign(self, numbers: Sequence[str]) -> str:
        """What the numbers that cannot be mistaken use; else what goes with the separator."""
        marked = [text for text in numbers if "," in text or "." in text]
        used = {s for text in marked if not _could_be_thousands(text) for s in ".," if s in text}
        if len(used) == 1:
            return used.pop()
        return "," if self.separator == ";" and not any("." in text for text in marked) else "."


def _data_lines(text: str) -> Iterator[Line]:
    lines = numbered_lines(text)
    for number, line in lines:
        if line.lower() in _LAST_WORDS:
            return
        if not line.isspace() and not _ASIDE.match(line):
            yield number, _with_wrapped_cell(line, lines) if '"' in line else line


def _with_wrapped_cell(line: str, below: Iterator[Line]) -> str:
    """A spreadsheet puts quotes round a cell that has line breaks in it."""
    for _ in range(MAX_WRAPS):
        if line.count('"') % 2 == 0 or not _OPEN_QUOTE.search(line):
            break
        line += " " + next(below, (0, ""))[1]
    return line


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
    cells = ([" ".join(str(cell).split()) * (cell is not None) for cell in row] for row in rows)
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
    if is_number(text) and (is_grouped or (decimal not in plain and _could_be_thousands(plain))):
        message = tr("“{text}” has a thousands separator; write it without one", text=excerpt(text))
        raise InputError(message, line)
    return plain.replace(",", ".") if is_number(text) else text


def _could_be_thousands(text: str) -> bool:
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
