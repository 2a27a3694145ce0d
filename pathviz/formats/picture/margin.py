"""Whether the blank cells round a maze are a margin, or open floor."""

import numpy as np

from pathviz.core.problem import Cell
from pathviz.formats.picture.ends import Marks, gaps
from pathviz.formats.picture.grid import Box
from pathviz.formats.picture.paints import Painted
from pathviz.formats.picture.shapes import Mask, bounds, ring
from pathviz.formats.picture.soundness import are_joined, is_walled


def cut_out(painted: Painted) -> Painted | None:
    """The maze alone, if it has an outer wall and the blank outside that is not part of the map."""
    box = _outer_wall(painted.wall)
    if box is None:
        return None
    wall = painted.wall[box]
    doors = gaps(wall)
    if ring(painted.wall).mean() > 0.1:  # blank on some sides: open rows, unless they hide the ends
        outside = ~painted.wall
        outside[box][1:-1, 1:-1] = False
        placed = tuple((x + box[1].start, y + box[0].start) for x, y in doors)
        if painted.marks.cells or len(doors) != 2 or are_joined(outside, placed):
            return None
    moved = [tuple(_moved_in(cell, box) for cell in hue) for hue in painted.marks]
    marks = Marks(*(tuple(cell for cell in hue if cell) for hue in moved))
    if len(marks.cells) < len(painted.marks.cells) or any(wall[y, x] for x, y in marks.cells):
        return None
    if not are_joined(~wall, marks.cells) and are_joined(~painted.wall, painted.marks.cells):
        return None
    return Painted(wall, painted.other[box], painted.marked[box], marks)


def _outer_wall(wall: Mask) -> Box | None:
    """A walled rectangle, smaller than the picture, with at most an arrow or two outside it."""
    if not wall.any():
        return None
    in_rows, in_columns = wall.sum(axis=1), wall.sum(axis=0)
    box = bounds(np.outer(in_rows > in_rows.max() / 2, in_columns > in_columns.max() / 2))
    inner = wall[box]
    if inner.shape == wall.shape or min(inner.shape) < 5 or inner.sum() < 0.99 * wall.sum():
        return None
    return box if is_walled(inner) else None


def _moved_in(cell: Cell, box: Box) -> Cell | None:
    """The cell's place in the box. One just outside is moved on to the edge, as at a gap."""
    rows, columns = box
    x = min(max(cell[0], columns.start), columns.stop - 1)
    y = min(max(cell[1], rows.start), rows.stop - 1)
    if abs(x - cell[0]) + abs(y - cell[1]) > 1:
        return None
    return int(x - columns.start), int(y - rows.start)
