"""Mazes drawn with lines, of any cell width. W×H rooms become (2W+1)×(2H+1) cells."""

import math
import re
from itertools import islice

import numpy as np

from pathviz.core.problem import FLOOR, MAX_SIDE, MAX_STOPS, WALL, Cell, Problem, Terrain
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, check_size, numbered_lines
from pathviz.formats.maps.margins import TITLE_LINES
from pathviz.i18n import tr

_PLAIN = str.maketrans(
    dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╴╵╶╷", "+")
    | dict.fromkeys("─━═=", "-")
    | dict.fromkeys("│┃║", "|")
)
_STARTS, _GOALS, _FLOOR = "SA", "GBEFTX", " .*·V^<>↓↑←→"


def is_line_drawing(text: str) -> bool:
    """Rather than a frame round a map of other signs."""
    rows = _split(text[:60_000])[1]
    inside = "".join(line for _, line in rows[1:40])
    is_walled = "|" in inside and not re.search("[#█0]", inside)
    return is_walled and (
        "_" in rows[0][1]
        or any(
            line.count("+") + line.lower().count("o") > 2 or "-" in line for _, line in rows[2:-1]
        )
        or rows[0][1].count("+") > 2
        or rows[0][1].lower().count("o") > 1
    )


def parse_line_drawing(text: str) -> Problem:
    title, rows = _split(text)
    indent = min(len(line) - len(line.lstrip()) for _, line in rows)
    rows = [(number, line[indent:].rstrip()) for number, line in rows]
    if "_" in rows[0][1]:
        return Problem(_underlined(rows), title=title, thin_walls=True)
    walls = [place for place, (_, line) in enumerate(rows) if _is_wall_row(line)]
    columns = {found.start() for _, line in rows for found in re.finditer(r"[|+]", line)}
    columns |= {found.start() for found in re.finditer("[oO.:]", rows[0][1])}
    pitch, width = math.gcd(*columns), len(rows[0][1]) - 1
    if pitch < 2 or width % pitch:
        number = next(
            (
                n
                for n, line in rows
                if any(f.start() % max(_first_pitch(rows), 1) for f in re.finditer(r"[|+]", line))
            ),
            rows[0][0],
        )
        raise InputError(tr("the walls of this row do not line up with those above"), number)
    if len(walls) < 2 or walls[-1] != len(rows) - 1:
        raise InputError(tr("the maze ends without its bottom wall"), rows[-1][0])
    check_size(2 * width // pitch + 1, 2 * len(walls) - 1, rows[0][0])

    terrain = np.full((2 * len(walls) - 1, 2 * width // pitch + 1), FLOOR, np.uint8)
    terrain[::2, ::2] = WALL
    marks: dict[bool, list[Cell]] = {True: [], False: []}
    y = -1
    for number, line in rows:
        y = y + 1 + (y % 2 == 0) if _is_wall_row(line) else y | 1
        if len(line) > width + 1 or (y % 2 == 0 and len(line) <= width - pitch):
            raise InputError(
                tr("this row’s length is {n}, not {usual}", n=len(line), usual=width + 1), number
            )
        for found in re.finditer(r"[^\s+]", line):
            x, sign = 2 * (found.start() // pitch) + bool(found.start() % pitch), found[0].upper()
            if sign in "-|" or (x % 2 == 0 and sign in ":O." and (y % 2 == 0 or sign == ":")):
                terrain[y, x] = WALL if sign != ":" or y % 2 == 0 else FLOOR
            elif sign in _STARTS + _GOALS and (x % 2 or y % 2):
                _mark(marks, sign, (x, y), number)
            elif sign not in _FLOOR:
                message = tr(
                    "“{text}” in column {column} is not part of a maze",
                    text=excerpt(found[0]),
                    column=found.start() + 1 + indent,
                )
                raise InputError(message, number)
    for x, y in marks[True] + marks[False]:
        terrain[y, x] = FLOOR
    return Problem(
        terrain, next(iter(marks[True]), None), tuple(marks[False]), title=title, thin_walls=True
    )


def _split(text: str) -> tuple[str, list[Line]]:
    """The title, and the rows from the top wall to the last that has a line in it."""
    filled = ((n, line.translate(_PLAIN)) for n, line in numbered_lines(text) if line.strip())
    lines = list(islice(filled, 3 * MAX_SIDE))
    tops = (n for n, (_, line) in enumerate(lines[:TITLE_LINES]) if _is_top_wall(line))
    top = next(tops, len(lines))
    title = " ".join(
        line for _, line in lines[:top][:TITLE_LINES] if re.search(r"[^\W\d]{2}", line)
    )
    while lines[top:] and not re.search(r"[|+_]|--", lines[-1][1]):
        lines.pop()
    return title, lines[top:]


def _is_top_wall(line: str) -> bool:
    signs = set(line.strip().upper())
    if "_" in signs:
        return signs <= set("_ .") and line.count("_") > 1
    return "-" in signs and line.strip()[0] in "+oO.:" and signs <= set("-+O.: SAEV↓")


def _is_wall_row(line: str) -> bool:
    return re.search(r"[-+]", line) is not None or line[:1] in ("o", "O")


def _first_pitch(rows: list[Line]) -> int:
    return math.gcd(*(found.start() for found in re.finditer(r"[+oO.:]", rows[0][1])))


def _mark(marks: dict[bool, list[Cell]], sign: str, cell: Cell, line: int) -> None:
    marks[sign in _STARTS].append(cell)
    if len(marks[True]) > 1:
        raise InputError(tr("a second {sign}; a map has one start", sign=sign), line)
    if len(marks[False]) > MAX_STOPS:
        raise InputError(
            tr("more than {limit} cells are marked {sign}", limit=MAX_STOPS, sign=sign), line
        )


def _underlined(rows: list[Line]) -> Terrain:
    """As in ``|_  |_|``, where a line of text holds a row of rooms and the walls under them."""
    sides = {found.start() for _, line in rows for found in re.finditer(r"\|", line)}
    pitch, width = math.gcd(*sides), max(sides, default=0)
    for number, line in rows:
        if pitch < 2 or line.strip("_|. "):
            raise InputError(tr("the walls of this row do not line up with those above"), number)
    check_size(2 * width // pitch + 1, 2 * len(rows) - 1, rows[0][0])
    signs = np.array([list(line[: width + 1].ljust(width + 1)) for _, line in rows])
    terrain = np.full((2 * len(rows) - 1, 2 * width // pitch + 1), FLOOR, np.uint8)
    terrain[::2, ::2] = WALL
    terrain[::2, 1::2] = signs[:, 1::pitch] != "_"
    terrain[1::2, ::2] = signs[1:, ::pitch] != "|"
    return terrain
