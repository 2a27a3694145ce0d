"""A map to practise on. Its rows and columns are numbered, as the explanations name its cells."""

from collections.abc import Iterable
from functools import cache

from pathviz.core.board import Board
from pathviz.core.problem import FLOOR, WALL, Cell, Problem
from pathviz.export.page.markup import Html, tag
from pathviz.export.page.practice.picture import Picture
from pathviz.i18n import pair
from pathviz.narration.in_words import map_in_words
from pathviz.render import text

SIDE, AXIS = 48, 18  # of a cell, and of the margin that holds the numbers
VALUE_TYPE, WORKING_TYPE = 22, 12


def map_picture(
    problem: Problem, board: Board, values: set[tuple[str, str]], has_terrain: bool
) -> Picture:
    ends = {problem.start: "A"} | dict.fromkeys(problem.goals, "B")
    terrain = problem.terrain if has_terrain else problem.terrain.clip(WALL, FLOOR)
    costs = {(x, y): cost for y, row in enumerate(terrain.tolist()) for x, cost in enumerate(row)}
    pieces = [_cell(cell, cost, ends.get(cell, "")) for cell, cost in costs.items()]
    pieces += [_axis(x, AXIS + (x + 0.5) * SIDE, AXIS / 2) for x in range(problem.width)]
    pieces += [_axis(y, AXIS / 2, AXIS + (y + 0.5) * SIDE) for y in range(problem.height)]
    value = _type_for((value for value, _ in values), VALUE_TYPE)
    working = _type_for((working for _, working in values), WORKING_TYPE)
    return Picture(
        area=(0, 0, AXIS + SIDE * problem.width, AXIS + SIDE * problem.height),
        pieces=pieces,
        names=[pair(cell) for cell in costs],
        spot_of={board.index(cell): spot for spot, cell in enumerate(costs)},
        edge_of={},
        columns=problem.width,
        in_words=map_in_words(problem, has_terrain),
        style=f"--value:{value}px;--working:{working}px",
    )


def _type_for(texts: Iterable[str], largest: int) -> int:
    longest = max(texts, key=lambda words: (len(words), words), default="")
    return text.size_to_fit(longest, largest, SIDE - 6, text.BOLD)


@cache
def _cell(cell: Cell, cost: int, end: str) -> Html:
    is_muddy = cost > FLOOR
    kinds = {"spot": True, "wall": cost == WALL, "mud": is_muddy, "start": end == "A"}
    kinds["goal"] = end == "B"
    return tag(
        "g",
        tag("rect", class_="body", x=1.5, y=1.5, width=SIDE - 3, height=SIDE - 3, rx=3),
        tag("text", str(cost), class_="terrain", x=5, y=10) if is_muddy else "",
        tag("text", end, class_="end", x=SIDE - 5, y=11) if end else "",
        tag("text", class_="value", x=SIDE // 2, y=SIDE // 2 + 1),
        tag("text", class_="working", x=SIDE // 2, y=SIDE - 8),
        class_=" ".join(kind for kind, is_so in kinds.items() if is_so),
        transform=f"translate({AXIS + cell[0] * SIDE} {AXIS + cell[1] * SIDE})",
    )


@cache
def _axis(count: int, x: float, y: float) -> Html:
    return tag("text", str(count), class_="axis", x=x, y=y)
