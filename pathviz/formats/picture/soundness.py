"""How much a grid of cells is like a maze."""

import numpy as np

from pathviz.core.problem import Cell
from pathviz.formats.picture.shapes import Mask, Shapes, ring

MOST_GAPS = 4


def is_sound(wall: Mask) -> bool:
    """Walled and in one piece. With wall and floor swapped, a corridor runs all the way round."""
    return is_walled(wall) and bool(ring(wall[1:-1, 1:-1]).any()) and is_in_one_piece(~wall)


def is_walled(wall: Mask, most_gaps: int = MOST_GAPS) -> bool:
    if min(wall.shape) < 3:
        return False
    outer = ring(wall)
    return bool(outer.mean() > 0.8 and (outer > np.roll(outer, 1)).sum() <= most_gaps)


def is_in_one_piece(floor: Mask) -> bool:
    pieces = Shapes(floor).area
    return bool(pieces.max(initial=0) > 0.9 * pieces.sum())


def is_tree(floor: Mask) -> bool:
    moves = (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum()
    return bool(moves == floor.sum() - 1)


def are_joined(floor: Mask, cells: tuple[Cell, ...]) -> bool:
    """Whether these cells of the floor can all be reached from each other."""
    if len(cells) < 2:
        return True
    pieces = Shapes(floor)
    return len({pieces.number_at(cell) for cell in cells}) == 1
