"""A pixel is a cell."""

import numpy as np

from pathviz.core.problem import Cell, Problem
from pathviz.formats.picture.shapes import Mask, Shapes, bounds, ring


def pixel_map(floor: Mask) -> Problem:
    terrain = floor.astype(np.uint8)
    start, goal = _gap(floor, 0), _gap(floor, len(floor) - 1)
    return Problem(terrain, start, (goal,)) if start and goal else Problem(terrain)


def _gap(floor: Mask, y: int) -> Cell | None:
    """The middle of the row's one opening, if it has just one."""
    xs = np.flatnonzero(floor[y])
    single = 0 < len(xs) < floor.shape[1] and xs[-1] - xs[0] == len(xs) - 1
    return (int(xs[len(xs) // 2]), y) if single else None


def has_pixel_corridors(floor: Mask, share: float = 0.12) -> bool:
    """Whether this share of the floor is one pixel wide, both across and down."""
    if floor.all():
        return False
    floor = floor[bounds(~floor)]
    narrow = (rows[1:-1] > (rows[:-2] | rows[2:]) for rows in (floor, floor.T))
    return bool(min(cells.sum() for cells in narrow) > share * floor.sum())


def without_margin(floor: Mask) -> Mask:
    """Wall up the paper round a maze of any shape. A field of obstacles is left as it is."""
    if floor.all() or min(floor.shape) < 3:
        return floor
    shapes = Shapes(~floor, diagonal=True)
    walls = shapes.large()
    across, down = _between(walls), _between(walls.T).T
    inside = across | down
    if not inside.any() or ring(walls).mean() > 0.2:
        return floor
    joined = shapes.span[~shapes.frames()].max() > 0.6 * inside.sum(axis=1).max()
    enclosed = joined and (floor & across & down).sum() > 0.4 * inside.sum()
    return floor & inside if enclosed else floor


def _between(walls: Mask) -> Mask:
    """The pixels with a wall somewhere to their left and somewhere to their right."""
    seen = np.logical_or.accumulate
    return np.asarray(seen(walls, axis=1) & seen(walls[:, ::-1], axis=1)[:, ::-1])
