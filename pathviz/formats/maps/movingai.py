"""The Moving AI benchmark maps. Their water can be entered from water, but not from land."""

import re

import numpy as np
from numpy.typing import NDArray

from pathviz.core.problem import Cell, Problem
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import check_size, filled_lines, whole_number
from pathviz.i18n import tr

WALL, LAND, WATER = range(3)


class Shores:
    """A map of land and water. Which of the two is floor depends on where a path begins."""

    def __init__(self, ground: NDArray[np.uint8]) -> None:
        self._ground = ground
        self._maps: dict[tuple[bool, bool], Problem] = {}

    def is_water(self, cell: Cell | None) -> bool:
        height, width = self._ground.shape
        is_inside = cell and 0 <= cell[0] < width and 0 <= cell[1] < height
        return bool(cell and is_inside and self._ground[cell[1], cell[0]] == WATER)

    def between(self, start: Cell | None = None, goal: Cell | None = None) -> Problem:
        swims = self.is_water(start)
        walks = not (swims and self.is_water(goal))
        if (swims, walks) not in self._maps:
            self._maps[swims, walks] = Problem(np.array([0, walks, swims], np.uint8)[self._ground])
        return self._maps[swims, walks]


def parse_movingai(text: str) -> Shores:
    lines = filled_lines(text)
    sizes: dict[str, int] = {}
    number = 1
    for number, line in lines:
        key, value = (*line.lower().split(None, 1), "")[:2]
        if key == "map":
            break
        if key in ("height", "width"):
            sizes[key] = whole_number(value, number)
            check_size(sizes[key], 1, number)
        elif key != "type":
            raise InputError(tr("unknown or repeated key “{key}”", key=excerpt(key)), number)
        elif value != "octile":
            message = tr("maps of type “{type}” are not supported", type=excerpt(value))
            raise InputError(message, number)
    if len(sizes) < 2:
        raise InputError(tr("the header must give height and width"), number)

    width, height = sizes["width"], sizes["height"]
    terrain = np.empty((height, width), np.uint8)
    ground = np.full(128, WALL, np.uint8)
    ground[list(b".GSgs")], ground[list(b"Ww")] = LAND, WATER
    rows = 0
    for number, line in lines:
        if unknown := re.search(r"[^.GS@OTWgsotw]", line):
            raise InputError(tr("unknown sign “{sign}”", sign=excerpt(unknown[0])), number)
        if len(line) != width:
            message = tr("this row’s length is {n}, not {usual}", n=len(line), usual=width)
            raise InputError(message, number)
        if rows < height:
            terrain[rows] = ground[np.frombuffer(line.encode(), np.uint8)]
        rows += 1
        if rows > height:
            break
    if rows != height:
        raise InputError(tr("the number of rows is not the height, {n}", n=height), number)
    return Shores(terrain)
