"""The Moving AI benchmark maps."""

import re

import numpy as np

from pathviz.core.problem import Problem
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import check_size, filled_lines, whole_number
from pathviz.i18n import tr


def parse_movingai(text: str) -> Problem:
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
    passable = np.isin(np.arange(128), list(b".GSgs"))
    rows = 0
    for number, line in lines:
        if unknown := re.search(r"[^.GS@OTWgsotw]", line):
            raise InputError(tr("unknown sign “{sign}”", sign=excerpt(unknown[0])), number)
        if len(line) != width:
            message = tr("this row’s length is {n}, not {usual}", n=len(line), usual=width)
            raise InputError(message, number)
        if rows < height:
            terrain[rows] = passable[np.frombuffer(line.encode(), np.uint8)]
        rows += 1
        if rows > height:
            break
    if rows != height:
        raise InputError(tr("the number of rows is not the height, {n}", n=height), number)
    return Problem(terrain)
