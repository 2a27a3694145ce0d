"""Maps as people type them, or save them from a spreadsheet."""

import csv
import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from pathviz.core.problem import FLOOR, MAX_SIDE, MAX_STOPS, WALL, Cell, Problem, cells_where
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, check_size
from pathviz.i18n import tr

Signs = NDArray[np.uint8]

SEPARATORS = ";,\t "
_TITLE_LINES = 8
_UNKNOWN_SIGN = re.compile(r"[^.0-9 #|█XABSGE?*]", re.IGNORECASE | re.ASCII)
_SAME_MEANING = str.maketrans("|█Xxabsge", "####ABSGE")


def parse_text_map(lines: Iterable[Line], notes: list[str]) -> Problem:
    title, body = _split_title(list(_within_limit(lines)))
    if not body:
        raise InputError(tr("there is no map in this file"))
    rows = _rows(body)
    signs = np.frombuffer("".join(row for _, row in rows).encode(), np.uint8).reshape(len(rows), -1)
    line_numbers = [number for number, _ in rows]

    if ord("0") in signs and ord(" ") in signs:
        notes.append(
            tr("This map writes floor as 0, but has empty cells too. They were read as floor.")
        )
    starts = _landmarks(signs, "A", "S", line_numbers)
    if len(starts) > 1:
        x, y = starts[1]
        message = tr("a second {sign}; a map has one start", sign=chr(signs[y, x]))
        raise InputError(message, line_numbers[y])
    unseen = signs == ord("?")
    return Problem(
        _terrain(signs, notes),
        start=starts[0] if starts else None,
        goals=_landmarks(signs, "B", "GE", line_numbers),
        stops=_landmarks(signs, "*", "", line_numbers),
        title=title,
        unseen=unseen,
    )


def _within_limit(lines: Iterable[Line]) -> Iterator[Line]:
    count = 0
    for number, line in lines:
        if line.strip() or "\t" in line:  # tabs alone may be a spreadsheet's row of floor
            count += 1
            # A rough guard, with room for a title and for quoted cells; `_rows` is exact.
            check_size(max(1, len(line) // 8), max(1, count - _TITLE_LINES), number)
            yield number, line


def _split_title(lines: list[Line]) -> tuple[str, list[Line]]:
    """Lines of words on top are the title, along with any empty rows among them."""
    titles, body_from = [], 0
    for index, (_, line) in enumerate(lines[:_TITLE_LINES]):
        title = line.strip().strip(SEPARATORS)
        if _is_words(line, lines[index + 1][1] if lines[index + 1 :] else ""):
            if title[:1] == title[-1:] == '"':
                title = title[1:-1].replace('""', '"')
            if title != "sep=":  # a spreadsheet's note to itself
                titles.append(title)
            body_from = index + 1
        elif title:
            break
    return " ".join(titles), lines[body_from:]


def _is_words(line: str, next_line: str) -> bool:
    """Tell a title from a row of the map, even one with a mistyped sign."""
    foreign = [sign for sign in _UNKNOWN_SIGN.findall(line) if sign.isalpha()]
    if not foreign or not re.search(r"[^\W\d_]{2}", line):
        return False
    if sum(len(field.strip()) == 1 for field in re.split("[;,\t]", line)) >= 2:
        return False
    floor_and_wall = len(re.findall(r"[.0#|█xX]", line))
    letters = len(re.findall(r"[^\W\d_xX]", line))
    if len(line.strip()) == len(next_line.strip()):
        return len(set(foreign)) > 1 and letters > floor_and_wall
    return letters >= floor_and_wall


def _rows(body: list[Line]) -> list[Line]:
    """One sign for each cell, in rows of equal length."""
    filled = [(number, line) for number, line in body if line.strip()]
    dotted = any("." in line or "0" in line for _, line in filled)
    numeric = any(re.search("[1-9]", line) for _, line in filled)
    separator = _separator(filled, allow_space=dotted or numeric)
    if separator:
        kept = body if separator == "\t" else filled
        rows = [(number, _join_cells(line, separator, number)) for number, line in kept]
    elif dotted:
        rows = [(number, line.strip().replace("-1", "#")) for number, line in filled]
    else:
        text = textwrap.dedent("\n".join(line.rstrip() for _, line in filled)).replace("-1", "#")
        rows = list(zip((number for number, _ in filled), text.split("\n"), strict=False))
    if not rows:
        raise InputError(tr("there is no map in this file"))

    for index, (number, row) in enumerate(rows):
        check_size(len(row), index + 1, number)
        if unknown := _UNKNOWN_SIGN.search(row):
            raise _unknown_sign(unknown.group(), unknown.start(), number)
        if dotted and not separator and " " in row:
            raise InputError(tr("a space among the cells; write floor as a dot"), number)
    if separator or dotted:
        _check_lengths(rows)
    width = max(len(row) for _, row in rows)
    return [(number, row.translate(_SAME_MEANING).ljust(width)) for number, row in rows]


def _separator(lines: list[Line], allow_space: bool) -> str | None:
    """The sign that cuts the first rows into cells that are mostly one sign long."""
    sample = [line for _, line in islice(lines, 50)]
    for separator in SEPARATORS if allow_space else SEPARATORS[:-1]:
        inner = [line.strip() for line in sample] if separator == " " else sample
        if any(separator in line for line in inner):
            fields = chain.from_iterable(line.split(separator) for line in inner)
            cells = [cell for field in fields if (cell := field.strip().strip('"'))]
            if 2 * sum(len(cell) == 1 or cell == "-1" for cell in cells) >= len(cells):
                return separator
    return None


def _join_cells(line: str, separator: str, number: int) -> str:
    try:
        fields = line.split() if separator == " " else next(csv.reader([line], delimiter=separator))
    except csv.Error as error:
        raise _unknown_sign(line, 0, number) from error
    check_size(len(fields), min(number, MAX_SIDE), number)
    signs = {field: field.strip().strip('"').replace("-1", "#") or " " for field in set(fields)}
    if misfits := [field for field, sign in signs.items() if len(sign) > 1]:
        column = min(map(fields.index, misfits))
        raise _unknown_sign(fields[column].strip(), column, number)
    return "".join(map(signs.__getitem__, fields))


def _unknown_sign(sign: str, column: int, line: int) -> InputError:
    message = tr(
        "unknown sign “{sign}” in column {column}; use . for floor, # for a wall, A and B",
        sign=excerpt(sign),
        column=column + 1,
    )
    return InputError(message, line)


def _check_lengths(rows: list[Line]) -> None:
    lengths = np.bincount([len(row) for _, row in rows])
    usual = int(np.flatnonzero(lengths == lengths.max())[-1])
    for number, row in rows:
        if len(row) < usual:
            message = tr("short row: its length is {n}, not {usual}", n=len(row), usual=usual)
            raise InputError(message, number)
        if len(row) > usual:
            message = tr("long row: its length is {n}, not {usual}", n=len(row), usual=usual)
            raise InputError(message, number)


def _terrain(signs: Signs, notes: list[str]) -> Signs:
    costs = np.full(128, FLOOR, np.uint8)
    costs[ord("#")] = WALL
    costs[ord("2") : ord("9") + 1] = range(2, 10)
    if ord("1") in signs and ord("0") in signs and ord("#") not in signs:
        costs[ord("1")] = WALL
        notes.append(tr("This map is written with 0 and 1, so 1 was read as a wall."))
    return costs[signs]


def _landmarks(signs: Signs, sign: str, stand_ins: str, lines: list[int]) -> tuple[Cell, ...]:
    """Where the sign stands or, in a map without it, where its stand-ins do."""
    places = signs == ord(sign)
    others = np.zeros_like(places)
    for stand_in in stand_ins:
        others |= signs == ord(stand_in)
    if places.any() and others.any():
        y, x = divmod(int(others.argmax()), signs.shape[1])
        message = tr("both {sign} and {other}; use only one", sign=sign, other=chr(signs[y, x]))
        raise InputError(message, lines[y])
    places |= others
    if np.count_nonzero(places) > MAX_STOPS:
        raise InputError(
            tr("more than {limit} cells are marked {sign}", limit=MAX_STOPS, sign=sign)
        )
    return cells_where(places)
