"""Lists of ``x,y`` or ``name,x,y``, as a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from pathviz.core.tour.cities import Cities
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, filled_lines, real_number
from pathviz.formats.tsplib import check_stop_count
from pathviz.i18n import tr

Row = tuple[int, list[str]]

_NUMBER = re.compile(r"[-+−]?(\d[\d\s.,']*|[.,]\d+|nan|inf(inity)?)(e[-+]?\d+)?", re.IGNORECASE)
_MAP_CELL = re.compile(r"[0-9ABSGEX#|█.?*]?|-1", re.IGNORECASE)
_TOTALS = ("total", "sum", "suma", "razem", "somme")
_LONGEST_LINE = 2000
_HEADING_ROWS = 5


def is_city_list(text: str) -> bool:
    """Whether most of the first rows hold a point, and could not be a narrow text map."""
    sample = [(n, line) for n, line in islice(filled_lines(text), 30) if len(line) <= _LONGEST_LINE]
    rows = [fields for _, fields in _rows(sample, _separator(sample))]
    if any(_named_columns(fields) for fields in rows[:_HEADING_ROWS]):
        return True
    rows = [fields for fields in rows if not _is_heading(fields)]
    points = [fields for fields in rows if len(fields) <= 3 and _ends_in_point(fields)]
    if not points or 2 * len(points) < len(rows):
        return False
    has_sign = any(
        len(f) == 1 and not f.isdigit() and _MAP_CELL.fullmatch(f) for row in rows for f in row[-2:]
    )
    only_signs = all(_MAP_CELL.fullmatch(field) for fields in points for field in fields)
    return not has_sign and (not only_signs or max(map(len, rows)) == 2)


def parse_city_list(lines: Iterable[Line]) -> Cities:
    lines = ((number, line) for number, line in lines if not line.isspace())
    sample = list(islice(lines, 30))
    separator = _separator(sample)
    heading: list[list[str]] = []  # a title and the columns' names, where there are any
    rows: list[Row] = []
    for number, fields in _rows(chain(sample, lines), separator):
        if not rows and len(heading) < _HEADING_ROWS and _is_heading(fields):
            heading.append(fields)
        else:
            rows.append((number, fields))
            check_stop_count(len(rows), number)
    check_stop_count(len(rows), None)

    if len(rows) > 2 and rows[-1][1][0].lower().rstrip(":") in _TOTALS:
        rows.pop()  # the spreadsheet's sums, not a city

    header = next(filter(_named_columns, heading), None)
    width = len(header) if header else min(max(len(rows[0][1]), 2), 3)
    columns = _named_columns(header or []) or [width - 2, width - 1]
    for number, fields in rows:
        if not max(columns) < len(fields) <= width or any(field.count('"') % 2 for field in fields):
            shown = separator.replace("\t", " ")
            message = tr("expected “x{s}y” or “name{s}x{s}y”, the same on every line", s=shown)
            raise InputError(message, number)

    decimal = _decimal_sign([fields[column] for _, fields in rows for column in columns], separator)
    xs, ys = ([_coordinate(fields[column], decimal, n) for n, fields in rows] for column in columns)
    names = tuple(_name(fields, columns) for _, fields in rows)
    title = heading[0][0] if heading and len(heading[0]) == 1 else ""
    return Cities(tuple(zip(xs, ys, strict=True)), names if any(names) else (), title=title)


def _separator(sample: list[Line]) -> str:
    """The sign that cuts the most lines into points. A comma comes late: it may be decimal."""

    def points(separator: str) -> int:
        rows = (fields for _, fields in _rows(sample, separator))
        return sum(
            sum(map(bool, map(_NUMBER.fullmatch, f))) >= 2 or bool(_named_columns(f)) for f in rows
        )

    best = max(";\t|, ", key=points)
    spaced = any(re.search(r"\d,\d+ +-?\d|\d +-?\d+,\d+$", line.strip()) for _, line in sample)
    return " " if best == "," and spaced and points(" ") >= points(",") else best


def _rows(lines: Iterable[Line], separator: str) -> Iterator[Row]:
    for number, line in lines:
        if len(line) > _LONGEST_LINE:
            raise InputError(tr("this line is too long for a list of cities"), number)
        cells = next(csv.reader([line.strip()], delimiter=separator, skipinitialspace=True))
        fields = [" ".join(cell.split()) for cell in cells]
        if separator == " " and len(fields) > 3 and fields[0][1:2].isalpha():
            fields = [" ".join(fields[:-2]), *fields[-2:]]  # a name of several words
        while fields and not fields[-1]:
            fields.pop()
        if fields and not fields[0].startswith("sep="):
            yield number, fields


def _ends_in_point(fields: list[str]) -> bool:
    return len(fields) >= 2 and all(_NUMBER.fullmatch(field) for field in fields[-2:])


def _is_heading(fields: list[str]) -> bool:
    return not any(map(_NUMBER.fullmatch, fields)) and any(
        len(field) > 1 or field in "xyXY" for field in fields
    )


def _named_columns(fields: list[str]) -> list[int]:
    """Where a header puts x and y; empty if it is none. Longitude is x, and latitude y."""
    patterns = (
        r"x(?![a-z])[\w ()\[\]]*|lon(g|gitude)?|lng|długość",
        r"y(?![a-z])[\w ()\[\]]*|lat(itude)?|szerokość",
    )
    found = [
        [n for n, name in enumerate(fields) if re.fullmatch(p, name.lower())] for p in patterns
    ]
    return [places[0] for places in found] if all(len(places) == 1 for places in found) else []


def _name(fields: list[str], columns: list[int]) -> str:
    """Of the other columns, the first that is not just a serial number."""
    others = [field for column, field in enumerate(fields) if column not in columns and field]
    return min(others, key=lambda field: bool(_NUMBER.fullmatch(field)), default="")


def _decimal_sign(numbers: list[str], separator: str) -> str:
    """What the numbers that cannot be mistaken use; else what goes with the separator."""
    clear = [text for text in numbers if not _could_be_thousands(text)]
    used = [sign for sign in ".," if any(sign in text for text in clear)]
    if len(used) == 1:
        return used[0]
    return "," if separator == ";" and not any("." in text for text in numbers) else "."


def _could_be_thousands(text: str) -> bool:
    return re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", text) is not None


def _coordinate(text: str, decimal: str, line: int) -> float:
    plain = text.replace(" ", "").replace("'", "").replace("−", "-")
    if plain.count(",") + plain.count(".") > 1 or (
        _could_be_thousands(plain) and decimal not in plain
    ):
        message = tr("“{text}” has a thousands separator; write it without one", text=excerpt(text))
        raise InputError(message, line)
    return real_number(plain.replace(",", "."), line)
