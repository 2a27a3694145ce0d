"""Contest mazes, drawn in text or listed in numbers. W×H rooms become (2W+1)×(2H+1) cells."""

import re
from itertools import islice

import numpy as np

from pathviz.core.problem import FLOOR, MAX_SIDE, WALL, Cell, Problem, Terrain
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, check_size, filled_lines, whole_number
from pathviz.i18n import tr

MAX_GOALS = 9
_TOP_WALL = re.compile(r"[oO+]---")
_NUMBERS = re.compile(r"[0-9]+[\s,;]+[0-9]+(?:[\s,;]+[01]){4}")
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # north, east, south, west


def is_drawn_maze(text: str) -> bool:
    return any(_TOP_WALL.match(line) for _, line in islice(filled_lines(text), 4))


def is_numbered_maze(text: str) -> bool:
    """Six numbers a line could be a text map too, but there the first two would not count up."""
    rows = [line for _, line in islice(filled_lines(text), 12) if _NUMBERS.fullmatch(line)]
    rooms = [tuple(re.findall("[0-9]+", row)[:2]) for row in rows]
    has_letters = re.search(r"[\s,;][ABSGEabsge]([\s,;]|$)", text[:4000])
    return len(rooms) >= 6 and len(set(rooms)) == len(rooms) and not has_letters


def parse_drawn_maze(text: str) -> Problem:
    lines = list(islice(filled_lines(text), MAX_SIDE + 5))
    top = next(index for index, (_, line) in enumerate(lines) if _TOP_WALL.match(line))
    title, rows = " ".join(line for _, line in lines[:top]), lines[top:]
    width = len(rows[0][1]) // 4
    check_size(2 * width + 1, len(rows), rows[0][0])

    terrain = np.full((len(rows), 2 * width + 1), FLOOR, np.uint8)
    marks: dict[str, list[Cell]] = {"S": [], "G": []}
    for y, (number, line) in enumerate(rows):
        _check_row((number, line), y, width)
        line = line.upper()
        terrain[y, ::2] = [sign == " " for sign in line[::4]]
        terrain[y, 1::2] = [sign != "-" for sign in line[2::4]]
        for found in re.finditer("[SG]", line):
            marks[found[0]].append((found.start() // 4 * 2 + 1, y))
            if len(marks["S"]) > 1:
                raise InputError(tr("a second {sign}; a map has one start", sign="S"), number)
            if len(marks["G"]) > MAX_GOALS:
                message = tr("more than {limit} cells are marked {sign}", limit=MAX_GOALS, sign="G")
                raise InputError(message, number)
    if len(rows) % 2 == 0 or len(rows) < 3 or terrain[-1].sum() > 1:
        raise InputError(tr("the maze ends without its bottom wall"), rows[-1][0])
    return _problem(terrain, marks["S"], marks["G"], title)


def _check_row(row: Line, y: int, width: int) -> None:
    number, line = row
    if len(line) != 4 * width + 1:
        message = tr("this row’s length is {n}, not {usual}", n=len(line), usual=4 * width + 1)
        raise InputError(message, number)
    pattern = r"[| ](?: *[SGsg]? *)" if y % 2 else r"[oO+](?:---|   )?"
    for column in range(0, len(line), 4):
        if not re.fullmatch(pattern, piece := line[column : column + 4]):
            message = tr(
                "“{text}” in column {column} is not part of a maze",
                text=excerpt(piece),
                column=column + 1,
            )
            raise InputError(message, number)


def parse_numbered_maze(text: str) -> Problem:
    rooms: dict[Cell, tuple[int, list[int]]] = {}
    title = ""
    for number, line in filled_lines(text):
        if not rooms and not title and line[0].isalpha():
            title = line
            continue
        if not _NUMBERS.fullmatch(line):
            raise InputError(tr("expected “X Y N E S W”, with 0 or 1 for each wall"), number)
        x, y, *walls = (whole_number(field, number) for field in re.findall("[0-9]+", line))
        check_size(2 * x + 3, 2 * y + 3, number)
        if rooms.setdefault((x, y), (number, walls))[0] != number:
            raise InputError(tr("cell {cell} is listed twice", cell=(x, y)), number)

    width, height = (max(room[axis] for room in rooms) + 1 for axis in (0, 1))
    if len(rooms) < width * height:
        missing = next((x, y) for x in range(width) for y in range(height) if (x, y) not in rooms)
        raise InputError(tr("cell {cell} is missing", cell=missing), number)
    unset = 2
    terrain = np.full((2 * height + 1, 2 * width + 1), unset, np.uint8)
    terrain[::2, ::2], terrain[1::2, 1::2] = WALL, FLOOR
    for (x, y), (number, walls) in rooms.items():
        for (dx, dy), wall in zip(_SIDES, walls, strict=True):
            side = 2 * (height - y) - 1 + dy, 2 * x + 1 + dx  # the file's y goes up
            if terrain[side] not in (unset, 1 - wall):
                message = tr("cell {cell} and its neighbour disagree about a wall", cell=(x, y))
                raise InputError(message, number)
            terrain[side] = 1 - wall
    return _problem(terrain, [], [], title)


def _problem(terrain: Terrain, starts: list[Cell], goals: list[Cell], title: str) -> Problem:
    """Without marks, the start is bottom left and the goal is the centre."""
    height, width = terrain.shape

    def middle(side: int) -> tuple[int, ...]:
        return (side // 2,) if side // 2 % 2 else (side // 2 - 1, side // 2 + 1)

    centre = [(x, y) for x in middle(width) for y in middle(height)]
    start = starts[0] if starts else (1, height - 2)
    return Problem(terrain, start, tuple(goals or centre), title=title, thin_walls=True)
