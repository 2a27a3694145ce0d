"""Mazes drawn with lines, of any cell width. W×H rooms become (2W+1)×(2H+1) cells."""

import math
import re
from collections.abc import Iterator
from itertools import islice

import numpy as np

from pathviz.core.problem import FLOOR, MAX_SIDE, MAX_STOPS, WALL, Cell, Problem, Terrain
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, check_size, numbered_lines
from pathviz.formats.maps.margins import TITLE_LINES
from pathviz.formats.maps.signs import told
from pathviz.formats.reading import Meaning, Option
from pathviz.i18n import tr

_PLAIN = str.maketrans(
    dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╴╵╶╷", "+")
    | dict.fromkeys("─━═=", "-")
    | dict.fromkeys("│┃║", "|")
)
_USUAL = {Meaning.START: "SA", Meaning.GOAL: "GBEFTX", Meaning.FLOOR: ".*·V^<>↓↑←→:"}


def is_line_drawing(text: str) -> bool:
    """Rather than a frame round a map of other signs."""
    rows = _split(text[:60_000])[1]
    inside = "".join(line for _, line in rows[1:40])
    if "|" not in inside or re.search("[#█0]", inside):
        return False
    top = rows[0][1]
    has_posts = top.count("+") > 2 or top.lower().count("o") > 1
    has_inner_walls = any("-" in line or _count_posts(line) > 2 for _, line in rows[2:-1])
    return "_" in top or has_posts or has_inner_walls


def parse_line_drawing(text: str, account: Account) -> Problem:
    titles, rows = _split(text)
    title = " ".join(line for _, line in titles)
    account.use(number for number, _ in (*titles, *rows))
    indent = min(len(line) - len(line.lstrip()) for _, line in rows)
    rows = [(number, line[indent:].rstrip()) for number, line in rows]
    if "_" in rows[0][1]:
        return Problem(_underlined(rows), title=title, thin_walls=True)
    pitch = _pitch(rows)
    terrain = _posts(rows, pitch)
    marks: dict[Meaning, list[Cell]] = {Meaning.START: [], Meaning.GOAL: [], Meaning.STOP: []}
    drawn = []  # the signs that are no walls
    for number, column, sign, (x, y) in _signs(rows, pitch):
        if sign in "-|" or (x % 2 == y % 2 == 0 and sign in ":oO."):
            terrain[y, x] = WALL
        else:
            drawn.append((number, column, sign, (x, y)))
    meanings = _meanings({sign for _, _, sign, _ in drawn}, account)
    for number, column, sign, (x, y) in drawn:
        meaning = meanings[sign]
        if meaning is Meaning.WALL:
            terrain[y, x] = WALL
        elif meaning in marks and (x % 2 or y % 2):
            marks[meaning].append((x, y))
            _check_marks(marks, sign.upper(), number)
        elif meaning not in (Meaning.FLOOR, Meaning.SKIP):
            message = tr(
                "“{text}” in column {column} is not part of a maze",
                text=excerpt(sign),
                column=indent + column + 1,
            )
            raise InputError(message, number)
    starts, goals, stops = (tuple(dict.fromkeys(cells)) for cells in marks.values())
    for x, y in starts + goals + stops:
        terrain[y, x] = FLOOR
    start = starts[0] if starts else None
    return Problem(terrain, start, goals, stops=stops, title=title, thin_walls=True)


def _meanings(signs: set[str], account: Account) -> dict[str, Meaning | None]:
    said = {sign: told(sign, account.hints.signs, signs) for sign in sorted(signs)}
    usual = {
        sign: meaning
        for meaning, signs in _USUAL.items()
        if meaning is Meaning.FLOOR or meaning not in said.values()
        for sign in signs
    }
    meanings = {sign: meaning or usual.get(sign.upper()) for sign, meaning in said.items()}
    account.choices.signs = dict(meanings)
    guessed = [
        f"{sign} = {meaning.words}"
        for sign, meaning in meanings.items()
        if meaning and not said[sign] and sign.upper() not in "SAGBE."
    ]
    if guessed:
        message = tr("The signs were read like this: {signs}.", signs=", ".join(guessed))
        account.guess(message, Option.SIGN)
    return meanings


def _pitch(rows: list[Line]) -> int:
    """How many characters wide a room is, with one of its walls."""
    top = rows[0][1]
    sides = {column for _, line in rows for column in _columns("[|+]", line)}
    pitch = math.gcd(*sides, *_columns("[oO.:]", top))
    if pitch >= 2 and (len(top) - 1) % pitch == 0:
        return pitch
    usual = math.gcd(*_columns("[+oO.:]", top)) or 1
    crooked = (n for n, line in rows if any(column % usual for column in _columns("[|+]", line)))
    raise _out_of_line(next(crooked, rows[0][0]))


def _posts(rows: list[Line], pitch: int) -> Terrain:
    """The maze before any wall is put in."""
    wall_rows = sum(_is_wall_row(line) for _, line in rows)
    if wall_rows < 2 or not _is_wall_row(rows[-1][1]):
        raise InputError(tr("the maze ends without its bottom wall"), rows[-1][0])
    return _rooms((len(rows[0][1]) - 1) // pitch, wall_rows - 1, rows[0][0])


def _rooms(across: int, down: int, line: int) -> Terrain:
    check_size(2 * across + 1, 2 * down + 1, line)
    terrain = np.full((2 * down + 1, 2 * across + 1), FLOOR, np.uint8)
    terrain[::2, ::2] = WALL
    return terrain


def _signs(rows: list[Line], pitch: int) -> Iterator[tuple[int, int, str, Cell]]:
    """Each with its line, its column and its cell. A room may be several lines high."""
    length, walls_seen = len(rows[0][1]), 0
    for number, line in rows:
        is_wall = _is_wall_row(line)
        y = 2 * walls_seen if is_wall else 2 * walls_seen - 1
        if is_wall:
            walls_seen += 1
        if len(line) > length or (is_wall and len(line) < length - pitch):
            message = tr("this row’s length is {n}, not {usual}", n=len(line), usual=length)
            raise InputError(message, number)
        for column in _columns(r"[^\s+]", line):
            room, offset = divmod(column, pitch)
            x = 2 * room + 1 if offset else 2 * room
            yield number, column, line[column], (x, y)


def _columns(pattern: str, line: str) -> list[int]:
    return [found.start() for found in re.finditer(pattern, line)]


def _count_posts(line: str) -> int:
    return sum(map(line.count, "+oO"))


def _out_of_line(line: int) -> InputError:
    return InputError(tr("the walls of this row do not line up with those above"), line)


def _split(text: str) -> tuple[list[Line], list[Line]]:
    """The title, and the rows from the top wall to the last that has a line in it."""
    filled = ((n, line.translate(_PLAIN)) for n, line in numbered_lines(text) if line.strip())
    lines = list(islice(filled, 3 * MAX_SIDE))
    tops = (n for n, (_, line) in enumerate(lines[:TITLE_LINES]) if _is_top_wall(line))
    top = next(tops, len(lines))
    titles = [(n, line) for n, line in lines[:top] if re.search(r"[^\W\d]{2}", line)]
    while len(lines) > top and not re.search(r"[|+_]|--", lines[-1][1]):
        lines.pop()
    return titles, lines[top:]


def _is_top_wall(line: str) -> bool:
    signs = set(line.strip().upper())
    if "_" in signs:
        return signs <= set("_ .") and line.count("_") > 1
    return "-" in signs and line.strip()[0] in "+oO.:" and signs <= set("-+O.: SAEV↓")


def _is_wall_row(line: str) -> bool:
    return re.search(r"[-+]", line) is not None or line[:1] in ("o", "O")


def _check_marks(marks: dict[Meaning, list[Cell]], sign: str, line: int) -> None:
    if len(marks[Meaning.START]) > 1:
        raise InputError(tr("a second {sign}; a map has one start", sign=sign), line)
    if max(map(len, marks.values())) > MAX_STOPS:
        message = tr("more than {limit} cells are marked {sign}", limit=MAX_STOPS, sign=sign)
        raise InputError(message, line)


def _underlined(rows: list[Line]) -> Terrain:
    """As in ``|_  |_|``, where a line of text holds a row of rooms and the walls under them."""
    sides = {column for _, line in rows for column in _columns(r"\|", line)}
    pitch, width = math.gcd(*sides), max(sides, default=0)
    for number, line in rows:
        if pitch < 2 or line.strip("_|. "):
            raise _out_of_line(number)
    terrain = _rooms(width // pitch, len(rows) - 1, rows[0][0])
    signs = np.array([list(line[: width + 1].ljust(width + 1)) for _, line in rows])
    terrain[::2, 1::2] = signs[:, 1::pitch] != "_"
    terrain[1::2, ::2] = signs[1:, ::pitch] != "|"
    return terrain
