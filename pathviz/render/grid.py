"""Drawing the cells of a map: as rounded tiles when they are large, and as pixels when not."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.problem import FLOOR, WALL, Cell
from pathviz.render import shades as shade
from pathviz.render import text
from pathviz.render.canvas import Canvas, frozen
from pathviz.render.grid_frame import GridFrame
from pathviz.render.shades import COUNT, MUDDY, SOLID, Shades, palette
from pathviz.render.shapes import Box, Raster, Stamps, Text
from pathviz.render.theme import INK, Colour, Theme, mix

TILES_FROM = 14  # pixels a cell, at 1280×720
DIGITS_FROM = 13
MUD_BAND = 0.3  # of a cell
LEGIBLE = 16  # the least type that the back row can read, at 1280×720
CLASSROOM_WIDTH = 16  # cells; on a map no wider, what cannot be legible is left out


class Margins(NamedTuple):
    """Pixels of a cell that its main number leaves to other words."""

    above: int = 0
    below: int = 0


NO_MARGINS = Margins()


class Ground:
    """Draws one map. Its walls are shrunk to the view once, and again only when the view moves."""

    def __init__(self) -> None:
        self._view: object = None
        self._costs = self._tints = self._shown_costs = np.empty((0, 0), np.uint8)

    def draw(
        self,
        canvas: Canvas,
        frame: GridFrame,
        shades: Shades | None = None,
        hidden: NDArray[np.bool_] | None = None,
        writes_costs: bool = True,
    ) -> None:
        """A shade of 0 leaves a cell bare. `hidden` cells show no wall."""
        if self._view != (view := (frame.rows, frame.columns, frame.block)):
            self._view, (self._costs, self._tints) = view, _costs_and_tints(frame)
        costs, tints = self._costs.copy(), self._tints.copy()
        if not costs.size:
            return
        if hidden is not None:
            tints[hidden] = costs[hidden] = 0
        if shades is None:
            shades = costs
        else:
            tints[shades == shade.CURRENT] = 0
            shades = shades.copy()
            np.copyto(shades, costs, where=shades == 0)  # five times as quick as np.where
        if _has_tiles(canvas, frame):
            _draw_tiles(canvas, frame, np.where(tints == MUDDY, 0, tints) * COUNT + shades)
            _draw_mud(canvas, frame, costs)
        else:
            _draw_pixels(canvas, frame, tints * COUNT + shades)
        self._shown_costs = costs
        if writes_costs:
            self.write_costs(canvas, frame)

    def write_costs(self, canvas: Canvas, frame: GridFrame) -> None:
        """After any paths, which would hide them. A cost gives way to what its cell says."""
        size, costs = cost_type(canvas, frame), self._shown_costs
        if frame.scale < 24 or not _has_tiles(canvas, frame) or not (costs > FLOOR).any():
            return
        taken = [Rect(shape.area) for shape in canvas.shapes if isinstance(shape, Text)]
        for y, x in np.argwhere(costs > FLOOR).tolist():
            area, words = frame.rect((frame.columns[x], frame.rows[y])), f"×{costs[y, x]}"
            label = Rect((0, 0), text.measured(words, size, text.BOLD)[1])
            inset = max(0, min(frame.room // 12, (area.width - label.width) // 2))
            label.bottomright = area.right - inset, area.bottom
            if area.contains(label) and label.collidelist(taken) < 0:
                canvas.fill(label.inflate(min(inset, 4), -2), _mud_colour(canvas, costs[y, x]))
                canvas.glyphs(words, label.topleft, size, canvas.theme.text, text.BOLD, "topleft")


def _has_tiles(canvas: Canvas, frame: GridFrame) -> bool:
    return frame.scale >= canvas.px(TILES_FROM) and not frame.thin


def _costs_and_tints(frame: GridFrame) -> tuple[Shades, Shades]:
    """For each block in view, its highest cost and how much of it is wall."""
    terrain, area = frame.problem.terrain, frame.block**2
    costs = frame.visible(terrain)
    is_wall = (terrain == WALL).view(np.uint8)
    if area > 255:  # more than a byte can count
        is_wall = is_wall.astype(np.uint16)
    walls = frame.visible(is_wall, np.add).astype(np.int32)
    tints = ((walls * SOLID + area // 2) // area).astype(np.uint8)
    tints[(costs > FLOOR) & (tints == 0)] = MUDDY
    return costs, tints


def _draw_tiles(canvas: Canvas, frame: GridFrame, colours: Shades) -> None:
    size = round(frame.scale)
    first = frame.rect((frame.columns.start, frame.rows.start)).topleft
    for colour in np.unique(colours).tolist():
        corners = np.argwhere(colour == colours.T) * frame.scale + first
        canvas.add(Stamps(_tile(canvas.theme, colour, size), corners.round()))


def _tile(theme: Theme, colour: int, size: int) -> Box:
    fill, (tint, kind) = palette(theme)[colour], divmod(colour, COUNT)
    if tint == SOLID:  # square and full size, so that walls join up
        return Box((0, 0, size, size), fill)
    gap = 1 + size // 60
    side = size - 1 if size < 30 else size - 2 * gap
    area, radius = (gap, gap, side, side), size // 9
    if kind == shade.CURRENT:
        return Box(area, fill, theme.current_edge, max(2, size // 16), radius)
    if kind in (shade.QUEUED, shade.FRONTIER):
        return Box(area, fill, mix(fill, theme.text, 0.5), max(1, size // 28), radius)
    return Box(area, fill, theme.rule if kind <= FLOOR else None, 1, radius)


def _draw_mud(canvas: Canvas, frame: GridFrame, costs: Shades) -> None:
    """A band at the foot of a cell keeps its terrain's colour, whatever a search makes of it."""
    size = round(frame.scale)
    height = min(round(size * MUD_BAND), max(canvas.px(7), size // 8))
    for y, x in np.argwhere(costs > FLOOR).tolist():
        band = frame.rect((frame.columns[x], frame.rows[y])).inflate(-2 - size // 30, -2)
        band.top, band.height = band.bottom - height, height
        canvas.fill(band, _mud_colour(canvas, costs[y, x]))


def _mud_colour(canvas: Canvas, cost: int) -> Colour:
    return palette(canvas.theme)[cost]


def _draw_pixels(canvas: Canvas, frame: GridFrame, colours: Shades) -> None:
    first = frame.rect((frame.columns.start, frame.rows.start))
    area = first.union(frame.rect((frame.columns.stop - 1, frame.rows.stop - 1)))
    area.size = max(area.width, 1), max(area.height, 1)
    if frame.scale >= 2:
        for axis, lines in ((1, frame.columns), (0, frame.rows)):  # whole rows copy fastest
            edges = [round(frame.edge(line)) for line in range(lines.start, lines.stop + 1)]
            colours = np.repeat(colours, np.diff(edges), axis)
    # Smoothing keeps walls that are thinner than a pixel.
    canvas.add(Raster(frozen(area), colours, palette(canvas.theme), is_smooth=frame.scale < 2))
    canvas.tile(area.inflate(2, 2), None, canvas.theme.rule)


def least_type(canvas: Canvas, frame: GridFrame) -> int:
    """In pixels. A wider map is studied from close by, so its numbers may be small."""
    return canvas.px(LEGIBLE) if frame.problem.width <= CLASSROOM_WIDTH else text.SMALLEST


def small_type(canvas: Canvas, frame: GridFrame, share: float) -> int:
    """For the words in a cell's corners, given the share of the cell that suits them."""
    return max(9, least_type(canvas, frame), round(frame.room * share))


def cost_type(canvas: Canvas, frame: GridFrame) -> int:
    return small_type(canvas, frame, 0.24)


def line_height(size: int) -> int:
    return text.measured("0", size)[1][1]


def margins_for_costs(canvas: Canvas, frame: GridFrame) -> Margins:
    """None, unless there is room for a cost and a number both."""
    line = line_height(cost_type(canvas, frame))
    return Margins(below=line) if frame.room >= max(24, 2 * line) else NO_MARGINS


def has_room_for_digits(canvas: Canvas, frame: GridFrame) -> bool:
    least = line_height(least_type(canvas, frame))
    return frame.room >= max(DIGITS_FROM, canvas.px(DIGITS_FROM * 0.8), least)


def draw_numbers(
    canvas: Canvas,
    frame: GridFrame,
    shades: Shades,
    numbered: NDArray[np.bool_],
    write: Callable[[Cell], str],
    ink: Colour | None = None,
    margins: Margins = NO_MARGINS,
) -> None:
    """Write in each numbered cell, in one size of type for all. One too long is left out."""
    rows, columns = np.nonzero(numbered & frame.rooms)
    xs, ys = (columns + frame.columns.start).tolist(), (rows + frame.rows.start).tolist()
    labels = list(map(write, zip(xs, ys, strict=True)))
    size, drop = number_type(canvas, frame, max([1, *map(len, labels)]), margins)
    if size < text.SMALLEST:
        return
    too_long = {words for words in set(labels) if not fits_a_cell(frame, words, size)}
    middles = (np.column_stack((xs, ys)) + 0.5) * frame.scale + (frame.left, frame.top + drop)
    kinds, ink = shades[rows, columns].tolist(), ink or canvas.theme.text
    for words, middle, kind in zip(labels, middles.tolist(), kinds, strict=True):
        if words in too_long:
            continue
        if kind == shade.CURRENT:
            canvas.glyphs(words, middle, size, INK, boldest(frame, words, size))
        else:
            canvas.glyphs(words, middle, size, ink)


def number_type(
    canvas: Canvas, frame: GridFrame, digits: float, margins: Margins
) -> tuple[int, float]:
    """Its size, and how far below the cell's middle it stands to keep within the margins."""
    size, least = _digit_size(frame, digits), least_type(canvas, frame)
    while size > least and line_height(size) > frame.room - sum(margins):
        size -= 1
    if frame.problem.width <= CLASSROOM_WIDTH:
        size = max(size, least)
    height = line_height(size)
    centred = (frame.room - height) // 2
    top = min(max(centred, margins.above), frame.room - margins.below - height)
    return size, top + height // 2 - frame.room / 2  # so that its middle is on a whole pixel


def fits_a_cell(frame: GridFrame, words: str, size: int, face: str = text.REGULAR) -> bool:
    return text.width(words, size, face) < frame.room


def boldest(frame: GridFrame, words: str, size: int) -> str:
    return text.BOLD if fits_a_cell(frame, words, size, text.BOLD) else text.REGULAR


def _digit_size(frame: GridFrame, digits: float) -> int:
    share = 0.62
    if frame.room > 36:
        share = 0.42
    elif frame.room > 22:
        share = 0.52
    return int(frame.room * min(share, 1.32 / digits))


def outline(canvas: Canvas, frame: GridFrame, cell: Cell, colour: Colour) -> None:
    area = frame.rect(cell)
    area = area.inflate(max(0, canvas.px(10) - area.width), max(0, canvas.px(10) - area.height))
    border = max(canvas.px(2), min(area.size) // 12)
    canvas.tile(area, None, colour, border, min(area.size) // 9)
