"""Lists of ``x,y`` or ``name,x,y``, as a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from pathviz.core.tour.cities import Cities, Point
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, filled_lines, real_number
from pathviz.formats.tsplib import check_stop_count
from pathviz.i18n import tr

Row = tuple[int, list[str]]

_NUMBER = re.compile(r"[-+−]?(\d[\d\s.,']*|[.,]\d+|nan|inf(inity)?)(e[-+]?\d+)?", re.IGNORECASE)
_LONGEST_LINE = 2000


def is_city_list(text: str) -> bool:
    """Whether most of the first rows end in two numbers, and could not be a narrow text map."""
    sample = list(islice(filled_lines(text), 30))
    try:
        rows = [fields for _, fields in _rows(sample, _separator(sample))]
    except InputError:
        return False
    pairs = [fields for fields in rows if len(fields) <= 3 and _ends_in_point(fields)]
    headed = any({"x", "y"} <= {field.lower() for field in fields} for fields in rows[:4])
    if headed or not pairs or 2 * len(pairs) < len(rows) - 2:
        return headed
    two_numbers = all(len(fields) == 2 for fields in pairs) and len(pairs) == len(rows)
    return two_numbers or not all(
        re.fullmatch(r"[0-9ABSGEX#|.?*]|-1", f, re.I) for row in pairs for f in row
    )


def parse_city_list(lines: Iterable[Line]) -> Cities:
    lines = ((number, line) for number, line in lines if not line.isspace())
    sample = list(islice(lines, 30))
    separator = _separator(sample)
    rows = _rows(chain(sample, lines), separator)

    heading: list[Row] = []  # a title and the columns' names, where there are any
    columns: list[int] | None = None
    names: list[str] = []
    points: list[Point] = []
    for number, fields in rows:
        if not points and columns is None and len(heading) < 4 and _is_heading(fields):
            heading.append((number, fields))
            columns = _named_columns(fields)
            width = len(fields)
            continue
        if not points and columns is None:
            width = min(max(len(fields), 2), 3)
            columns = [width - 2, width - 1]
        assert columns is not None
        if not max(columns) < len(fields) <= width or (not heading and len(fields) != width):
            message = tr("expected “x{s}y” or “name{s}x{s}y”, the same on every line", s=separator)
            raise InputError(message, number)
        check_stop_count(len(points) + 1, number)
        x, y = (_coordinate(fields[column], number) for column in columns)
        points.append((x, y))
        names.append(next((f for column, f in enumerate(fields) if column not in columns), ""))
    check_stop_count(len(points), None)
    titled = heading and len(heading[0][1]) == 1
    title = heading[0][1][0] if titled else ""
    return Cities(tuple(points), tuple(names) if any(names) else (), title=title)


def _separator(sample: list[Line]) -> str:
    """The sign that cuts the most lines into points. A comma comes late: it may be a decimal one."""

    def points(separator: str) -> int:
        try:
            return sum(_ends_in_point(fields) for _, fields in _rows(sample, separator))
        except InputError:
            return 0

    best = max(";\t|, ", key=points)
    spaced = all(re.fullmatch(r"(.*\s)?\S+,\d+\s+\S+,\d+", line.strip()) for _, line in sample[1:])
    return " " if best == "," and spaced and points(" ") >= points(",") else best


def _rows(lines: Iterable[Line], separator: str) -> Iterator[Row]:
    for number, line in lines:
        if len(line) > _LONGEST_LINE:
            raise InputError(tr("this line is too long for a list of cities"), number)
        cells = next(csv.reader([line.strip()], delimiter=separator, skipinitialspace=True))
        fields = [" ".join(cell.split()) for cell in cells]
        if separator == " " and len(fields) > 3:  # a name of several words
            fields = [" ".join(fields[:-2]), *fields[-2:]] if fields[0][:1].isalpha() else fields
        while fields and not fields[-1]:
            fields.pop()
        if fields and fields != ["sep="]:
            yield number, fields


def _ends_in_point(fields: list[str]) -> bool:
    return len(fields) >= 2 and all(_NUMBER.fullmatch(field) for field in fields[-2:])


def _is_heading(fields: list[str]) -> bool:
    return not any(map(_NUMBER.fullmatch, fields))


def _named_columns(fields: list[str]) -> list[int] | None:
    """Where a header puts x and y. Longitude is x, and latitude y."""
    names = [field.lower() for field in fields]
    columns = [
        next((column for column, name in enumerate(names) if re.match(pattern, name)), None)
        for pattern in (r"x\b|lon|lng|dł", r"y\b|lat|szer")
    ]
    return None if None in columns else [column or 0 for column in columns]


def _coordinate(text: str, line: int) -> float:
    plain = text.replace(" ", "").replace("'", "").replace("−", "-")
    if plain.count(",") + plain.count(".") > 1:
        message = tr("“{text}” has a thousands separator; write it without one", text=excerpt(text))
        raise InputError(message, line)
    return real_number(plain.replace(",", "."), line)
