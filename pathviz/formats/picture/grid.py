"""Sample the ink on a lattice, and keep the grid only if it explains that ink."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from pathviz.formats.picture.lattice import Spacing, shares, spacings
from pathviz.formats.picture.shapes import Mask, Real, Shapes, bounds, ring
from pathviz.formats.picture.soundness import MOST_GAPS, is_walled

Box = tuple[slice, slice]
POSTS, ROOMS = np.s_[::2, ::2], np.s_[1::2, 1::2]
LEVEL, UPRIGHT = np.s_[::2, 1::2], np.s_[1::2, ::2]  # the places for walls


@dataclass
class Grid:
    wall: Mask
    xs: Real  # the middle of each column, in pixels
    ys: Real
    thickness: float = 0.5  # a wall's share of a wall and a room
    doubts: int = 0  # cells that were neither clearly wall nor clearly floor

    @property
    def thin(self) -> bool:
        """Whether walls are lines between rooms, and not blocks."""
        return bool(abs(self.thickness - 0.5) > 0.075)


def find_grid(ink: Mask, drawn: Mask) -> Grid | None:
    """``drawn`` is all that is not paper, pale grid lines included."""
    if not ink.any():
        return None
    shapes = Shapes(ink, diagonal=True)
    for guide, walls in ((shapes.large(), shapes.only(~shapes.frames())), (ink, ink)):
        for across, down in product(spacings(guide), spacings(guide.T)):
            grid = _rooms(walls, across, down) or _blocks(walls, drawn, across, down)
            if grid:
                return grid
    return None


def _rooms(ink: Mask, across: Spacing, down: Spacing) -> Grid | None:
    """Wall lines with rooms between them."""
    if any(not 0.5 < axis.wall < axis.pitch - 0.9 for axis in (across, down)):
        return None
    if max(across.wall, down.wall) > 2 * min(across.wall, down.wall) + 1:
        return None
    height, width = ink.shape
    x_cuts, y_cuts = across.cuts(width), down.cuts(height)
    rows = shares(ink, y_cuts)
    share = shares(rows, x_cuts)
    # A wall is measured by how much of its length has ink, however thick that is.
    share[LEVEL] = shares(rows > 0, x_cuts)[LEVEL]
    share[UPRIGHT] = shares(shares(ink.T, x_cuts) > 0, y_cuts).T[UPRIGHT]
    wall = share > 0.85
    wall[POSTS] = True
    sides = wall.copy()
    sides[POSTS] = sides[ROOMS] = False
    box = _outer_wall(wall, sides, step=2)
    if box is None or not _is_maze(wall[box]):
        return None
    wall, share = wall[box], share[box]
    thickness = (across.wall / across.pitch + down.wall / down.pitch) / 2
    inked_rooms = (share[ROOMS] > min(0.2, thickness / 2)).sum()
    unclear = ~wall & (share > 0.35)
    doubts = unclear[LEVEL][1:-1].sum() + unclear[UPRIGHT][:, 1:-1].sum()
    count = wall[ROOMS].size
    if inked_rooms > 2 + count / 25 or doubts + wall[ROOMS].sum() / 2 > count / 50:
        return None
    xs, ys = _middles(across.bands(width))[box[1]], _middles(down.bands(height))[box[0]]
    grid = Grid(wall, xs, ys, thickness, doubts)
    if not grid.thin:  # among blocks, a post may be missing
        wall[POSTS] = share[POSTS] > 0.25
    return grid


def _is_maze(wall: Mask) -> bool:
    """Not a table, nor a frame round something else, nor a maze on too fine a lattice."""
    for cells in (wall, wall.T):
        used = cells[UPRIGHT][:, 1:-1].any(axis=0) | np.diff(cells[LEVEL]).any(axis=0)
        if used.mean() < 0.5:
            return False
    walled = wall[UPRIGHT][:, 1:-1].mean() + wall[LEVEL][1:-1].mean()
    return bool(0.3 < walled < 1.5 and ring(wall[1:-1, 1:-1]).any())


def _blocks(ink: Mask, drawn: Mask, across: Spacing, down: Spacing) -> Grid | None:
    """Equal blocks, each all ink or all paper."""
    across, down = across.as_blocks(), down.as_blocks()
    if any(axis.fit < 0.6 or axis.wall > 0.35 * axis.pitch for axis in (across, down)):
        return None
    height, width = ink.shape
    share = shares(shares(ink, down.cuts(height)), across.cuts(width))[1::2, 1::2]
    xs, ys = _middles(across.bands(width))[1::2], _middles(down.bands(height))[1::2]
    wall = share > 0.6
    if wall.sum() < 0.7 * share.sum() or wall.sum() < 4:
        return None
    box = _outer_wall(wall, wall, step=1)
    if box is None:
        rows, columns = bounds(wall)
        drawn_rows, drawn_columns = bounds(drawn | ink)
        box = (
            _widened(rows, ys, down.pitch, drawn_rows, height),
            _widened(columns, xs, across.pitch, drawn_columns, width),
        )
    wall, doubts = wall[box], (abs(share[box] - 0.5) < 0.3).sum()
    if min(wall.shape) < 3 or doubts > min(2 + wall.size / 100, wall.size / 20):
        return None
    # Where most lines of the lattice part nothing, it is finer than the drawing.
    if min(np.diff(cells).any(axis=0).mean() for cells in (wall, wall.T)) < 0.7:
        return None
    return Grid(wall, xs[box[1]], ys[box[0]], doubts=doubts)


def _middles(bands: Real) -> Real:
    return (bands[:-1] + bands[1:]) / 2


def _widened(cells: slice, middles: Real, pitch: float, drawn: slice, length: int) -> slice:
    """Take in empty rows, if the picture or its grid lines end just where blocks would."""
    for start, stop in ((0, length), (drawn.start, drawn.stop)):
        inside = np.flatnonzero((middles > start) & (middles < stop))
        if len(inside) >= cells.stop - cells.start:
            spare = np.array([middles[inside[0]] - start, stop - middles[inside[-1]]]) - pitch / 2
            blank = drawn.start - start > pitch / 2 and stop - drawn.stop > pitch / 2  # a margin
            if abs(spare).max() <= min(2.5, pitch / 5) and not blank:
                return slice(inside[0], inside[-1] + 1)
    return cells


def _outer_wall(wall: Mask, seen: Mask, step: int) -> Box | None:
    """The rectangle, walled but for a few gaps, that holds nearly all the walls that were seen."""
    own = slice(step - 1, None, step)  # the rows of rooms, or of blocks
    # No wall crosses a corridor that runs straight from gap to gap, so first look one row further.
    for further, most_gaps in ((True, 2), (False, MOST_GAPS)):
        rows = _longest_stretch(seen[own], step, further)
        columns = _longest_stretch(seen[rows, own].T, step, further)
        box = _trimmed(wall, rows, columns, step)
        least = (0.7 if step == 2 else 0.9) * seen[rows, columns].sum()
        if box and is_walled(wall[box], most_gaps) and seen[box].sum() > least:
            return box
    return None


def _longest_stretch(rows: Mask, step: int, further: bool) -> slice:
    used = np.asarray(rows.any(axis=1))
    if further:
        used = np.convolve(used, (1, 1, 1), "same") > 0
    changes = np.flatnonzero(np.diff(used, prepend=False, append=False)).reshape(-1, 2)
    start, stop = max(changes.tolist(), key=lambda pair: pair[1] - pair[0], default=(0, 0))
    return slice(step * start, step * stop + step - 1)


def _trimmed(wall: Mask, rows: slice, columns: slice, step: int) -> Box | None:
    """Cut off sides that are mostly open: clip art or lettering that stands against the maze."""
    top, bottom, left, right = rows.start, rows.stop, columns.start, columns.stop
    while min((part := wall[top:bottom, left:right]).shape) > 3 * step:
        sides = part[0], part[-1], part[:, 0], part[:, -1]
        full = [side[step - 1 :: step].mean() for side in sides]
        if min(full) >= 0.5:
            return slice(top, bottom), slice(left, right)
        cut = step * (np.arange(4) == np.argmin(full))
        top, bottom, left, right = top + cut[0], bottom - cut[1], left + cut[2], right - cut[3]
    return None
