"""Maps as people type them, or save them from a spreadsheet."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from pathviz.core.problem import FLOOR, MAX_SIDE, MAX_STOPS, WALL, Cell, Problem, cells_where
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, check_size, numbered_lines
from pathviz.formats.maps.margins import TITLE_LINES, split_title, without_margins
from pathviz.formats.maps.signs import legend, plain_legend
from pathviz.formats.maps.stream import rows_of_stream
from pathviz.formats.reading import Option
from pathviz.formats.table import split
from pathviz.i18n import tr

Signs = NDArray[np.uint8]

SEPARATORS = ";,\t "
MAX_LONG_CELLS = 1000  # different ones
_STAND_INS = 0xF0000  # characters for private use


class Rows:
    """A map's rows, with one character for each cell. A longer cell, such as -1, has a stand-in."""

    def __init__(self, body: list[Line], known: Collection[str] = (), separator: str = "") -> None:
        self._stand_ins: dict[str, str] = {}
        filled = [(number, line) for number, line in body if line.strip()]
        if not filled:
            raise InputError(tr("there is no map in this file"))
        lines = [line for _, line in filled]
        self.separator = separator or _separator(
            lines[:50], _has_sign_for_floor(lines), {"-1", *known}
        )
        if self.separator:
            kept = [row for row in body if row[1].strip(" ")] if self.separator == "\t" else filled
            self.lines = [(number, self._joined(line, number)) for number, line in kept]
            if _has_spare_separator([row for _, row in self.lines]):
                self.lines = [(number, row[:-1]) for number, row in self.lines]
        else:
            is_solid = _is_dotted(lines) and not any(" " in line.strip() for line in lines)
            rows = (
                [(n, row.strip()) for n, row in filled] if is_solid else _with_spaces(body, filled)
            )
            minus_one = self._stand_in("-1", 0, 0)
            self.lines = _unspread([(n, row.replace("-1", minus_one)) for n, row in rows])
        for index, (number, row) in enumerate(self.lines):
            check_size(max(len(row), 1), index + 1, number)
        self.texts = [row for _, row in self.lines]
        self.written = {sign: cell for cell, sign in self._stand_ins.items()}

    def _joined(self, line: str, number: int) -> str:
        fields = split(line, self.separator or "")
        check_size(len(fields), min(number, MAX_SIDE), number)
        signs = {field: field.strip().strip('"') or " " for field in dict.fromkeys(fields)}
        for field, cell in signs.items():
            if len(cell) > 1:
                signs[field] = self._stand_in(cell, fields.index(field), number)
        return "".join(map(signs.__getitem__, fields))

    def _stand_in(self, cell: str, column: int, line: int) -> str:
        if len(self._stand_ins) > MAX_LONG_CELLS:
            raise _unknown_sign(cell, column, line)
        return self._stand_ins.setdefault(cell, chr(_STAND_INS + len(self._stand_ins)))


def _has_spare_separator(rows: list[str]) -> bool:
    """At the end of each line. Where floor is written, it makes no empty cell."""
    return _is_dotted(rows) and all(len(row) > 1 and row.find(" ") == len(row) - 1 for row in rows)


def parse_text_map(text: str, account: Account) -> Problem:
    if stream := rows_of_stream(text):
        title, rows = "", Rows(stream[0], separator="\t")
        account.use(stream[1])
        account.guess(tr("The cells were laid out in rows of {count}.", count=len(rows.texts[0])))
    else:
        title, body = without_margins(list(_within_limit(numbered_lines(text))), account)
        rows = Rows(body, account.hints.signs)
        account.use(number for number, _ in rows.lines)
    table = legend(rows.texts, rows.written, account)
    if table.get("0") == "0" and table.get(" ") == " ":
        message = tr(
            "This map writes floor as 0, but has empty cells too. They were read as floor."
        )
        account.guess(message, Option.SIGN)
    return _problem(rows, table, title)


def parse_saved_rows(lines: Iterable[Line]) -> Problem:
    titles, body = split_title(list(_within_limit(lines)), is_typed=False)
    rows = Rows(body)
    table = plain_legend(rows.texts) | {s: "#" for s, cell in rows.written.items() if cell == "-1"}
    return _problem(rows, table, " ".join(text for _, text in titles))


def _problem(rows: Rows, table: dict[str, str], title: str) -> Problem:
    lines = _in_our_signs(rows, table)
    signs = np.frombuffer("".join(row for _, row in lines).encode(), np.uint8).reshape(
        len(lines), -1
    )
    line_numbers = [number for number, _ in lines]
    starts = _landmarks(signs, "A", "S", line_numbers)
    if len(starts) > 1:
        x, y = starts[1]
        message = tr("a second {sign}; a map has one start", sign=chr(signs[y, x]))
        raise InputError(message, line_numbers[y])
    costs = np.full(128, FLOOR, np.uint8)
    costs[ord("#")] = WALL
    costs[ord("2") : ord("9") + 1] = range(2, 10)
    return Problem(
        costs[signs],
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


def _has_sign_for_floor(lines: list[str]) -> bool:
    """If so, spaces are free to separate the cells."""
    sample = lines[:50]
    is_spaced = all(re.fullmatch(r"(\S +)+\S", line.strip()) for line in sample)
    has_dashes = is_spaced and any(re.search("[-_·]", line) for line in sample)
    return has_dashes or any(re.search("[.0-9]", line) for line in lines)


def _is_dotted(lines: Iterable[str]) -> bool:
    return any("." in line or "0" in line for line in lines)


def _with_spaces(body: list[Line], filled: list[Line]) -> list[Line]:
    """Where a space is floor, so is a line of them inside the map."""
    indent = min(len(line) - len(line.lstrip()) for _, line in filled)
    is_double_spaced = len(body) >= 2 * len(filled) - 1 > 3

    def is_floor(number: int, line: str) -> bool:
        is_inside = filled[0][0] < number < filled[-1][0] and len(line) > indent
        return is_inside and "\t" not in line and not is_double_spaced

    return [(n, line[indent:].rstrip()) for n, line in body if line.strip() or is_floor(n, line)]


def _unspread(rows: list[Line]) -> list[Line]:
    """“# # #” is one wall, if every second column is blank; and so is “██”."""
    has_spread_wall = len(rows) > 2 and re.fullmatch(r"(\S )\1{2}(. )*.", rows[0][1])
    if _is_doubled([row for _, row in rows]):
        return [
            (n, "".join(row[x : x + 2].strip()[:1] or " " for x in range(0, len(row), 2)))
            for n, row in rows
        ]
    if has_spread_wall and not any(row[1::2].strip() for _, row in rows):
        return [(number, row[::2]) for number, row in rows]
    return rows


def _is_doubled(rows: list[str]) -> bool:
    """Blocks are drawn two to a cell, so that the cells come out square."""
    is_top_wall = re.fullmatch("(██|▓▓|▒▒|  ){4,}", rows[0]) and len(rows) > 2
    return bool(is_top_wall) and all(re.fullmatch(r"(?:(.)\1|\w | \w)*+", row) for row in rows)


def _in_our_signs(rows: Rows, table: dict[str, str]) -> list[Line]:
    """In rows of equal length."""
    strange = re.compile(f"[^\n{re.escape(''.join(table))}]")
    for number, row in rows.lines:
        if unknown := strange.search(row):
            raise _unknown_sign(rows.written.get(unknown[0], unknown[0]), unknown.start(), number)
    lines, width = rows.lines, max(map(len, rows.texts))
    if " " in table and table[" "] != " " and not rows.separator:  # trailing spaces are cells too
        lines = [(number, row.ljust(width)) for number, row in lines]
    ours = str.maketrans(table)
    lines = [(n, cells) for n, row in lines if (cells := row.translate(ours)) or not row]
    if not (width := max((len(row) for _, row in lines), default=0)):
        raise InputError(tr("there is no map in this file"))
    is_dotted = _is_dotted(row for _, row in lines)
    if is_dotted and not rows.separator:
        _check_no_spaces(lines)
    if rows.separator or is_dotted:
        _check_lengths(lines)
    return [(number, row.ljust(width)) for number, row in lines]


def _separator(sample: list[str], allow_space: bool, known: set[str]) -> str | None:
    """The sign that cuts the first rows into cells that are mostly one sign long, or few kinds."""
    for separator in SEPARATORS if allow_space else SEPARATORS[:-1]:
        inner = [line.strip() for line in sample] if separator == " " else sample
        if any(separator in line for line in inner):
            fields = chain.from_iterable(line.split(separator) for line in inner)
            cells = [cell for field in fields if (cell := field.strip().strip('"'))]
            signs = sum(len(cell) == 1 or cell in known for cell in cells)
            has_solid_wall = separator == " " and re.search(r"([^\s\w])\1\1", sample[0])
            are_few = 3 * len(set(cells)) <= len(cells) and all(map(_is_one_value, set(cells)))
            are_numbers = all(re.fullmatch(r"-?[1-9]\d{0,2}|0", cell) for cell in cells)
            if (
                2 * signs >= len(cells) or are_few or (are_numbers and separator != " ")
            ) and not has_solid_wall:
                return separator
    return None


def _is_one_value(cell: str) -> bool:
    """A number or a word, and not a run of walls."""
    return re.fullmatch(r"-?\d{1,3}|-?\d\.\d[\de+-]*|[^\W\d_xX]\w*|\S", cell) is not None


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
