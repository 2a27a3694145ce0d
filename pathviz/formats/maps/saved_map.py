"""The app's own map file: a text map under a header, which keeps all that signs cannot."""

import re
from dataclasses import replace

import numpy as np

from pathviz.core.problem import MAX_STOPS, Cell, Problem, cells_where
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.header import Header, choice, read_header, write_header
from pathviz.formats.maps.text_map import parse_saved_rows
from pathviz.i18n import tr

FAMILY = "pathviz"
_KEYS = ("title", "moves", "walls", "start", "goals", "stops", "unseen")
_SIGN_OF_COST = np.frombuffer(b"#.23456789", np.uint8)


def write_map(problem: Problem) -> str:
    rows, covered = _draw(problem)
    entries = {
        "title": problem.title,
        "moves": str(problem.moves),
        "walls": "thin" if problem.thin_walls else "",
        **covered,
    }
    return write_header(FAMILY, entries) + "\n" + rows


def map_text(problem: Problem) -> str:
    """The bare rows where they say everything; otherwise the saved form."""
    rows, covered = _draw(problem)
    return write_map(problem) if problem.moves != 4 or any(covered.values()) else rows


def _draw(problem: Problem) -> tuple[str, dict[str, str]]:
    """The rows of signs, and the marks that found their cell taken by another sign."""
    signs = np.pad(_SIGN_OF_COST[problem.terrain], ((0, 0), (0, 1)), constant_values=ord("\n"))
    covered: dict[str, list[Cell]] = {"start": [], "goals": [], "stops": [], "unseen": []}
    starts = (problem.start,) if problem.start else ()
    for key, sign, cells in zip(
        covered, "AB*", (starts, problem.goals, problem.stops), strict=False
    ):
        for x, y in cells:
            if signs[y, x] == ord("."):
                signs[y, x] = ord(sign)
            else:
                covered[key].append((x, y))
    if problem.unseen is not None:
        plain = signs[:, :-1] == ord(".")
        signs[:, :-1][problem.unseen & plain] = ord("?")
        covered["unseen"] += cells_where(problem.unseen & ~plain)
    listed = {key: " ".join(f"{x},{y}" for x, y in cells) for key, cells in covered.items()}
    return signs.tobytes().decode(), listed


def parse_saved_map(text: str) -> Problem:
    header, rows = read_header(text, FAMILY, _KEYS)
    problem = parse_saved_rows(rows)
    starts = _listed(header, "start", problem, (problem.start,) if problem.start else ())
    if len(starts) > 1:
        raise InputError(tr("a second {sign}; a map has one start", sign="A"), header["start"][0])
    unseen = np.zeros(problem.terrain.shape, bool) if problem.unseen is None else problem.unseen
    for x, y in _listed(header, "unseen", problem, ()):
        unseen[y, x] = True
    return replace(
        problem,
        start=starts[0] if starts else None,
        goals=_listed(header, "goals", problem, problem.goals),
        stops=_listed(header, "stops", problem, problem.stops),
        unseen=unseen,
        title=header["title"][1] if "title" in header else problem.title,
        moves=int(choice(header, "moves", ("4", "8"))),
        thin_walls=choice(header, "walls", ("thick", "thin")) == "thin",
    )


def states_moves(text: str) -> bool:
    return "moves" in read_header(text, FAMILY, _KEYS)[0]


def _listed(
    header: Header, key: str, problem: Problem, drawn: tuple[Cell, ...]
) -> tuple[Cell, ...]:
    """The cells drawn in the rows, and those listed under the key."""
    number, value = header.get(key, (None, ""))
    cells = list(drawn)
    for word in re.finditer(r"\S+", value.replace(", ", ",")):
        cell = parse_cell(word[0], number)
        check_cell(problem, cell, number, may_be_wall=key == "unseen")
        cells.append(cell)
        if key != "unseen" and len(cells) > MAX_STOPS:
            message = tr("more than {limit} cells are marked {sign}", limit=MAX_STOPS, sign=key)
            raise InputError(message, number)
    return tuple(cells)


def parse_cell(text: str, line: int | None = None) -> Cell:
    match = re.fullmatch(r"\s*\(?(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\)?\s*", text)
    if not match:
        raise InputError(tr("“{text}” is not a cell; write X,Y", text=excerpt(text)), line)
    return int(match[1]), int(match[2])


def check_cell(
    problem: Problem, cell: Cell, line: int | None = None, may_be_wall: bool = False
) -> None:
    if not problem.contains(cell):
        size = f"{problem.width}×{problem.height}"
        raise InputError(tr("{cell} lies outside the {size} map", cell=cell, size=size), line)
    if not may_be_wall and not problem.is_free(cell):
        raise InputError(tr("{cell} is a wall", cell=cell), line)
