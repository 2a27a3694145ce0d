"""How much a text looks like a map."""

import re
from itertools import dropwhile, islice

from pathviz.formats.files import filled_lines
from pathviz.formats.reading import Fit, Kind
from pathviz.formats.table import SAMPLE, TextTable

_SIGN = r"(?:-1|[0-9.#|█?*XABSGE])"
_SEPARATED = re.compile(rf'[\s,;"]*(?:{_SIGN}(?:[\s,;"]+|$))*+', re.IGNORECASE)
_SOLID = re.compile(rf"{_SIGN}++|(?:[ 1-9#|█?*XABSGE]|-1)++", re.IGNORECASE)
_BARRED = re.compile(r"([^|]+\|)?-?[0-9.]*[0-9]\|-?[0-9.]*[0-9]")  # a point, as in “Pau|3|4”
_WORDED = re.compile(r"[^\W_]{2}[\w .]*|[\w.]+\(.+")  # a name, a number, or a program's call
_WALL_OR_FLOOR = re.compile(r"[#%█*?xX_|]|(?<!\d)\.|\.(?!\d)")


def is_surely_a_map(text: str, wanted: tuple[Kind, ...]) -> bool:
    lines = [line[:500] for _, line in islice(filled_lines(text), SAMPLE)]
    below_heading = lines[1:] if len(lines) > 1 else lines
    if all(_BARRED.fullmatch(line) for line in below_heading):
        return False
    if rows := _rows_of_signs(lines):
        signs = "\n".join(rows).upper()
        has_one_start = signs.count("A") + signs.count("S") == 1
        is_list = all(re.fullmatch(r"\W*[A-Z]\W+\w(\W+\d)?\W*", row.upper()) for row in rows)
        is_whole = has_one_start and (Kind.MAP in wanted or not is_list)
        if is_whole or wanted == (Kind.MAP,) or _WALL_OR_FLOOR.search(signs):
            return True
    return 2 * sum(map(_is_drawn, lines)) > len(lines)


def fit(table: TextTable) -> Fit:
    """Digits alone may as well be a matrix, edges or points."""
    rows = [cells for cells in table.sample if len(cells) > 1]
    rows = list(dropwhile(lambda cells: max(map(len, cells)) > 2, rows))
    skip = 1 if rows and len(rows[-1]) > 4 else 0  # the first row and column may be axes
    cells = [cell for row in rows[skip:] for cell in row[skip:]]
    if not cells or not all(re.fullmatch(rf"\W?|{_SIGN}", cell, re.IGNORECASE) for cell in cells):
        return Fit.NO
    starts = sum(cell in "AaSs" for cell in filter(None, cells))
    return Fit.LIKELY if starts < 2 and (len(rows[-1]) > 2 or starts) else Fit.POSSIBLE


def is_no_map(table: TextTable) -> bool:
    """Most rows have names or long numbers in their cells, which no slip in a map would give."""
    worded = [
        cells
        for cells in table.sample
        if len(cells) > 1 and any(_WORDED.fullmatch(cell) for cell in cells)
    ]
    is_drawn = any(_is_drawn(line[:500]) for _, line in table.head)
    return 2 * len(worded) > len(table.sample) > 1 and not is_drawn


def _rows_of_signs(lines: list[str]) -> list[str]:
    """The lines under any title, if they hold nothing but our own signs."""

    def is_row(line: str) -> bool:
        is_numbers = re.fullmatch(r"\s*\w? *\d\d+ +\d+\s*|.*\d-\d+ .*", line)
        return bool(_SEPARATED.fullmatch(line) or (_SOLID.fullmatch(line) and not is_numbers))

    rows = list(dropwhile(lambda line: not is_row(line), lines))
    top = lines[: len(lines) - len(rows)]
    names_columns = any(re.search(r"\bA\W+B\b|\bx\W+y\b", line, re.IGNORECASE) for line in top)
    return rows if len(top) < 4 and not names_columns and all(map(is_row, rows)) else []


def _is_drawn(line: str) -> bool:
    """Mostly walls and floor, as no row of names and numbers is."""
    is_words = re.search(r"[^\W\d_xX]{3}|[yY]|\d\.\d|->|\|.*\w.*\|", line)
    signs = re.sub(r'[\s,;"]', "", line)
    return not is_words and len(_WALL_OR_FLOOR.findall(signs)) > 0.3 * len(signs)
