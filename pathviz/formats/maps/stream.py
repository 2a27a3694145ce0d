"""A map whose cells come in one stream, along a line or down the file, with no rows to see."""

import math
import re
from collections import Counter

from pathviz.formats.files import Line, filled_lines

MAX_CHARACTERS = 2_000_000
_COMMENT = re.compile(r"(#|//).*[^\W\d]{3}")
LEAST_SIDE = 6  # of a square that states no size


def rows_of_stream(text: str) -> tuple[list[Line], list[int]] | None:
    """The rows with tabs between their cells, and the lines that were used."""
    cells, long_lines = list[Line](), 0
    for number, line in filled_lines(text if len(text) <= MAX_CHARACTERS else ""):
        words = re.split(r"[\s,;]+", line.strip(",;"))
        if not _COMMENT.match(line):
            cells += ((number, word) for word in words)
            if len(words) > 1:
                long_lines += 1
        if long_lines > 2:  # the sizes, and the cells
            return None
    for each in (cells, [cell for cell in cells if cell[1] != "#"]):  # it may be an empty comment
        if width_and_skip := _shape([word for _, word in each]):
            width, skip = width_and_skip
            rows = (each[n : n + width] for n in range(skip, len(each), width))
            used = [number for number, _ in each[: min(skip, 2)] + each[skip:]]
            return [(row[0][0], "\t".join(word for _, word in row)) for row in rows], used
    return None


def _shape(words: list[str]) -> tuple[int, int] | None:
    """The width, and how many numbers stand before the cells."""
    if len(words) > 8 and all(word.isdecimal() and len(word) < 5 for word in words[:2]):
        sides = [int(word) for word in words[:2]]
        skip = len(words) - math.prod(sides)
        if min(sides) > 2 and 2 <= skip <= 6 and all(map(str.isdecimal, words[:skip])):
            return max(sides, key=lambda width: _share_of_border(words[skip:], width)), skip
    side = math.isqrt(len(words))
    is_square = side >= LEAST_SIDE and side * side == len(words) and 1 < len(set(words)) < 8
    is_walled = is_square and max(map(len, words)) == 1 and _share_of_border(words, side) > 0.85
    return (side, 0) if is_walled and 5 * words.count(words[0]) < 4 * len(words) else None


def _share_of_border(cells: list[str], width: int) -> float:
    """How much of it is one sign, as an outer wall would be."""
    border = cells[:width] + cells[-width:] + cells[::width] + cells[width - 1 :: width]
    return Counter(border).most_common(1)[0][1] / len(border)
