"""Text as rows of cells, however it was separated. Every format that is a table reads it here."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, numbered_lines
from pathviz.i18n import tr

SAMPLE = 40  # rows, from which a file's format is told
LONGEST_LINE = 100_000
ALIGNED = "  "  # columns lined up with spaces, whose cells may hold single ones
SEPARATORS = (";", "\t", "|", ",", ALIGNED, " ")  # a comma comes late: it may be decimal

_NUMBER = re.compile(r"[-+−]?(\d[\d\s.,']*|[.,]\d+|nan|inf(inity)?)(e[-+]?\d+)?", re.IGNORECASE)
_ASIDE = re.compile(r"\s*(#(?![,;\t])|//|%|sep=|[-=+|:\s]{5,}$)")  # a comment, or a ruled line
_LAST_WORDS = ("end of input", "eof", "end", "koniec", "fin")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table:
    def __init__(self, text: str) -> None:
        self.text = text
        first = [line[:LONGEST_LINE] for _, line in islice(self.lines(), SAMPLE)]
        self.separator = _separator(first)
        self.sample = [cells for line in first if (cells := self.cells(line))]

    def lines(self) -> Iterator[Line]:
        for number, line in numbered_lines(self.text):
            if line.lower() in _LAST_WORDS:
                return
            if not line.isspace() and not _ASIDE.match(line):
                yield number, line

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
    """The one that cuts the most lines, or nearly."""

    def cuts(separator: str) -> int:
        rows = [cells for line in lines if len(cells := split(line, separator)) > 1]
        if separator == ALIGNED:  # no two numbers may be left in one cell, and all rows must agree
            widths = Counter(len(row) for row in rows if not re.search(r"\d -?\d", "\n".join(row)))
            is_even = len(widths) == 1 and widths.total() == len(rows) >= len(lines) - 1
            return len(rows) * (is_even and any(map(is_number, rows[-1])) and _is_spaced(rows))
        if separator == "|" and len(set(map(len, rows))) > 1 + (len(rows) > 5):
            return 0
        if separator == "|" and any(re.search(r"\b\d \w\b", line) for line in lines):
            return 0  # walls, between cells that spaces separate
        if separator == "," and any(map(_has_decimal_comma, lines)):
            return 0
        return len(rows)

    counts = {separator: cuts(separator) for separator in SEPARATORS}
    most = max(counts.values())
    return next(sign for sign, count in counts.items() if count >= max(most - 3, 0.6 * most))


def _is_spaced(rows: list[list[str]]) -> bool:
    """Whether names of several words call for it."""
    cells = [cell for row in rows[1:] for cell in row]
    has_names = any(re.search(r"[^\W\d]{2} [^\W\d]{2}", cell) for cell in cells)
    return has_names and not all(" " in row[0] and len(row) == 2 for row in rows)


def _has_decimal_comma(line: str) -> bool:
    """As in “A B 2,5” or “1,5 20”, where every comma lies inside a number."""
    words = line.split()
    numbers = [word for word in words if "," in word]
    is_decimal = all(re.fullmatch(r"[-−]?\d+,\d+°?[NSEW]?", word) for word in numbers)
    return (
        bool(numbers) and is_decimal and len(words) > 1 and (len(words) > 2 or is_number(words[0]))
    )
