"""Mazes listed room by room, in numbers or bytes. W×H rooms become (2W+1)×(2H+1) cells."""

import math
import re
from dataclasses import replace
from itertools import islice

import numpy as np

from pathviz.core.problem import FLOOR, MAX_SIDE, WALL, Cell, Problem
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError
from pathviz.formats.files import check_size, filled_lines, whole_number
from pathviz.formats.table import TextTable
from pathviz.i18n import tr

Rooms = dict[Cell, tuple[int | None, list[int]]]  # each with its line, and 1 for each wall

_NUMBERS = re.compile(r"[0-9]+[\s,;]+[0-9]+(?:[\s,;]+[01]){4}")
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # north, east, south, west


def is_binary_maze(data: bytes) -> bool:
    """A .maz: a byte for each room, column by column, with a bit for each wall."""
    side = math.isqrt(len(data))
    is_walled = all(room & 8 for room in data[:side]) and all(
        room & 4 for room in data[:: side or 1]
    )
    return (
        len(data) in (256, 1024)
        and is_walled
        and all(room & 2 for room in data[-side:])
        and min(data) < 9
    )


def parse_binary_maze(data: bytes) -> Problem:
    side = math.isqrt(len(data))
    walls = ([room >> bit & 1 for bit in range(4)] for room in data)
    return _maze({divmod(place, side): (None, each) for place, each in enumerate(walls)}, "", None)


def is_numbered_maze(text: str) -> bool:
    """Six numbers a line could be a text map too, but there the first two would not count up."""
    rows = [line for _, line in islice(filled_lines(text), 12) if _NUMBERS.fullmatch(line)]
    rooms = [tuple(re.findall("[0-9]+", row)[:2]) for row in rows]
    has_letters = re.search(r"[\s,;][ABSGEabsge]([\s,;]|$)", text[:4000])
    return len(rooms) >= 6 and len(set(rooms)) == len(rooms) and not has_letters


def parse_numbered_maze(text: str) -> Problem:
    rooms: Rooms = {}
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
    return _maze(rooms, title, number)


def is_table_of_rooms(table: TextTable) -> bool:
    return any(_side_columns(cells) for cells in table.sample[:1])


def _side_columns(heading: list[str]) -> list[int]:
    """Those of north, east, south and west, if they are the last four."""
    words = [cell.upper() for cell in heading]
    if len(words) > 4 and sorted(words[-4:]) == sorted("NESW"):
        return [words.index(side, -4) for side in "NESW"]
    return []


def parse_table_of_rooms(table: TextTable, account: Account) -> Problem:
    """A row for each room: “(row, column)” or “x, y”, and 0 or 1 under each of N, E, S and W."""
    (top, heading), *rows = islice(table.rows(), (MAX_SIDE // 2) ** 2)
    sides, listed = _side_columns(heading), dict[Cell, tuple[int, list[int]]]()
    for line, cells in rows:
        at = [whole_number(word, line) for word in re.findall(r"\d+", " ".join(cells[:-4]))]
        if len(cells) == len(heading) and len(at) == 2 and set(cells[-4:]) <= {"0", "1"}:
            room = (at[0], at[1]) if heading[0].lower() == "x" else (at[1], at[0])
            check_size(2 * max(at) + 1, 1, line)
            if listed.setdefault(room, (line, [int(cells[n]) for n in sides]))[0] != line:
                raise InputError(tr("cell {cell} is listed twice", cell=tuple(at)), line)
    if not listed:
        raise InputError(tr("there is no map in this file"))
    account.use([top, *(line for line, _ in listed.values())])
    left, bottom = min(x for x, _ in listed), max(y for _, y in listed)
    outer = [walls[3] for (x, _), (_, walls) in listed.items() if x == left]
    is_open = int(2 * sum(outer) < len(outer))  # the outer wall tells what 1 means
    rooms: Rooms = {
        (x - left, bottom - y): (line, [side ^ is_open for side in walls])
        for (x, y), (line, walls) in listed.items()
    }
    return replace(_maze(rooms, "", None), start=None, goals=())


def _maze(rooms: Rooms, title: str, last_line: int | None) -> Problem:
    width, height = (max(room[axis] for room in rooms) + 1 for axis in (0, 1))
    if len(rooms) < width * height:
        missing = next((x, y) for x in range(width) for y in range(height) if (x, y) not in rooms)
        raise InputError(tr("cell {cell} is missing", cell=missing), last_line)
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
    return with_contest_ends(Problem(terrain, title=title, thin_walls=True))


def with_contest_ends(maze: Problem) -> Problem:
    """Without marks, the start is bottom left and the goal is the centre."""

    def middle(side: int) -> tuple[int, ...]:
        return (side // 2,) if side // 2 % 2 else (side // 2 - 1, side // 2 + 1)

    centre = tuple((x, y) for x in middle(maze.width) for y in middle(maze.height))
    return replace(maze, start=maze.start or (1, maze.height - 2), goals=maze.goals or centre)
