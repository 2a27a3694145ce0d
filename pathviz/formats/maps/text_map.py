"""Maps as people type them, or save them from a spreadsheet."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from string import ascii_lowercase, ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from pathviz.core.problem import FLOOR, MAX_SIDE, MAX_STOPS, WALL, Cell, Problem, cells_where
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, check_size
from pathviz.formats.maps.margins import TITLE_LINES, split_title, without_margins
from pathviz.formats.maps.signs import KNOWN, meanings
from pathviz.formats.table import split
from pathviz.i18n import tr

Signs = NDArray[np.uint8]

SEPARATORS = ";,\t "
_CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)
_SAME_MEANING = str.maketrans("|█X", "###")


def parse_text_map(lines: Iterable[Line], notes: list[str], is_typed: bool = True) -> Problem:
    """Only in a map that someone typed is anything guessed."""
    body = list(_within_limit(lines))
    title, body = without_margins(body, notes) if is_typed else split_title(body, is_typed)
    rows = _in_our_signs(*_rows(body), notes if is_typed else None)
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
    return Problem(
        _terrain(signs, notes),
        start=starts[0] if starts else None,
        goals=_landmarks(signs, "B", "GE", line_numbers),
        stops=_landmarks(signs, "*", "", line_numbers),
        title=title,
        unseen=signs == ord("?"),
    )


def _within_limit(lines: Iterable[Line]) -> Iterator[Line]:
    """Spaces or tabs alone may be a row of floor, but not above the map."""
    count = blanks = 0
    for number, line in lines:
        if line.strip(" "):
            count, blanks = count + 1, 0
            # A rough guard, with room for margins and quoted cells; `_in_our_signs` is exact.
            check_size(max(1, len(line) // 8), max(1, count - TITLE_LINES), number)
        else:
            blanks += 1
        if count and blanks < MAX_SIDE:
            yield number, line


def _rows(body: list[Line]) -> tuple[list[Line], bool]:
    """One sign for each cell, and whether the cells were separated."""
    filled = [(number, line) for number, line in body if line.strip()]
    if not filled:
        raise InputError(tr("there is no map in this file"))
    lines = [line for _, line in filled]
    if separator := _separator(lines[:50], allow_space=_has_sign_for_floor(lines)):
        kept = [row for row in body if row[1].strip(" ")] if separator == "\t" else filled
        return [(number, _join_cells(line, separator, number)) for number, line in kept], True
    if _is_dotted(lines) and not any(" " in line.strip() for line in lines):
        rows = [(number, line.strip()) for number, line in filled]
    else:
        rows = _rows_with_spaces(body, filled)
    return _unspread([(number, row.replace("-1", "#")) for number, row in rows]), False


def _has_sign_for_floor(lines: list[str]) -> bool:
    """If so, spaces are free to separate the cells."""
    sample = lines[:50]
    is_spaced = all(re.fullmatch(r"(\S +)+\S", line.strip()) for line in sample)
    has_dashes = is_spaced and any(re.search("[-_·]", line) for line in sample)
    return has_dashes or any(re.search("[.0-9]", line) for line in lines)


def _is_dotted(lines: Iterable[str]) -> bool:
    return any("." in line or "0" in line for line in lines)


def _rows_with_spaces(body: list[Line], filled: list[Line]) -> list[Line]:
    """Where a space is floor, so is a line of them inside the map."""
    indent = min(len(line) - len(line.lstrip()) for _, line in filled)
    is_double_spaced = len(body) >= 2 * len(filled) - 1 > 3

    def is_floor(number: int, line: str) -> bool:
        is_inside = filled[0][0] < number < filled[-1][0] and len(line) > indent
        return is_inside and "\t" not in line and not is_double_spaced

    return [(n, line[indent:].rstrip()) for n, line in body if line.strip() or is_floor(n, line)]


def _unspread(rows: list[Line]) -> list[Line]:
    """“# # #” is one wall, if every second column is blank."""
    has_spread_wall = len(rows) > 2 and re.fullmatch(r"(\S )\1{2}(. )*.", rows[0][1])
    if has_spread_wall and not any(row[1::2].strip() for _, row in rows):
        return [(number, row[::2]) for number, row in rows]
    return rows


def _in_our_signs(rows: list[Line], is_separated: bool, notes: list[str] | None) -> list[Line]:
    """In rows of equal length."""
    for index, (number, row) in enumerate(rows):
        check_size(max(len(row), 1), index + 1, number)
    capitals = [row.translate(_CAPITALS) for _, row in rows]
    table = {} if notes is None else meanings(capitals, notes)
    strange = re.compile(f"[^{re.escape(''.join(KNOWN.union(table)))}]")
    for (number, row), upper in zip(rows, capitals, strict=True):
        if unknown := strange.search(upper):
            raise _unknown_sign(row[unknown.start()], unknown.start(), number)
    ours = _SAME_MEANING | str.maketrans(table)
    rows = [(number, row.translate(ours)) for (number, _), row in zip(rows, capitals, strict=True)]
    is_dotted = _is_dotted(row for _, row in rows)
    if is_dotted and not is_separated:
        _check_no_spaces(rows)
    if is_separated or is_dotted:
        _check_lengths(rows)
    width = max(len(row) for _, row in rows)
    return [(number, row.ljust(width)) for number, row in rows]


def _separator(sample: list[str], allow_space: bool) -> str | None:
    """The sign that cuts the first rows into cells that are mostly one sign long."""
    for separator in SEPARATORS if allow_space else SEPARATORS[:-1]:
        inner = [line.strip() for line in sample] if separator == " " else sample
        if any(separator in line for line in inner):
            fields = chain.from_iterable(line.split(separator) for line in inner)
            cells = [cell for field in fields if (cell := field.strip().strip('"'))]
            signs = sum(len(cell) == 1 or cell == "-1" for cell in cells)
            has_solid_wall = separator == " " and re.search(r"([^\s\w])\1\1", sample[0])
            if 2 * signs >= len(cells) and not has_solid_wall:
                return separator
    return None


def _join_cells(line: str, separator: str, number: int) -> str:
    fields = split(line, separator)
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


def _check_no_spaces(rows: list[Line]) -> None:
    for number, row in rows:
        if " " in row or not row:
            raise InputError(tr("a space among the cells; write floor as a dot"), number)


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
