"""Drawing the cells of a map: as rounded tiles when they are large, and as pixels when not."""

from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.problem import FLOOR, WALL, Cell
from pathviz.render import shades as shade
from pathviz.render import text
from pathviz.render.canvas import Canvas, tile
from pathviz.render.grid_frame import GridFrame
from pathviz.render.shades import COUNT, MUDDY, SOLID, Shades, palette
from pathviz.render.theme import INK, Colour, mix

TILES_FROM = 14  # pixels a cell, at 1280×720
DIGITS_FROM = 13
MUD_BAND = 0.3  # of a cell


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
        costs, tints = self._costs, self._tints
        if not costs.size:
            return
        if hidden is not None:
            tints, costs = tints * ~hidden, costs * ~hidden
        if shades is None:
            shades = costs
        else:
            tints = tints * (shades != shade.CURRENT)
            shades = shades + costs * (shades == 0)
        if _has_tiles(canvas, frame):
            _draw_tiles(canvas, frame, tints * (tints != MUDDY) * COUNT + shades)
            _draw_mud(canvas, frame, costs)
        else:
            _draw_pixels(canvas, frame, tints * COUNT + shades)
        self._shown_costs = costs
        if writes_costs:
            self.write_costs(canvas, frame)

    def write_costs(self, canvas: Canvas, frame: GridFrame) -> None:
        """After any paths, which would hide them."""
        size, costs = round(frame.scale), self._shown_costs
        if size < 24 or not _has_tiles(canvas, frame):
            return
        for y, x in np.argwhere(costs > FLOOR).tolist():
            area = frame.rect((frame.columns[x], frame.rows[y]))
            words, pixels = f"×{costs[y, x]}", max(9, round(size * 0.27))
            label = Rect(0, 0, text.width(words, pixels, text.BOLD) + 4, size * MUD_BAND - 2)
            label.bottomright = area.right - size // 12, area.bottom - 2
            canvas.surface.fill(_mud_colour(canvas, costs[y, x]), label)
            canvas.glyphs(words, label.center, pixels, canvas.theme.text, text.BOLD)


def _has_tiles(canvas: Canvas, frame: GridFrame) -> bool:
    return frame.scale >= canvas.px(TILES_FROM) and not frame.thin


def _costs_and_tints(frame: GridFrame) -> tuple[Shades, Shades]:
    """For each block in view, its highest cost and how much of it is wall."""
    terrain, area = frame.problem.terrain, frame.block**2
    costs = frame.visible(terrain)
    is_wall = (terrain == WALL).view(np.uint8)
    if area > 255:  # more cells than a byte can count
        is_wall = is_wall.astype(np.uint16)
    walls = frame.visible(is_wall, np.add).astype(np.uint16)
    tints = ((walls * SOLID + area // 2) // area).astype(np.uint8)
    np.putmask(tints, (costs > FLOOR) & (tints == 0), MUDDY)
    return costs, tints


def _draw_tiles(canvas: Canvas, frame: GridFrame, colours: Shades) -> None:
    size, theme = round(frame.scale), canvas.theme
    gap = 1 + size // 60
    inner, radius = (size - 2 * gap + (size < 30), size - 2 * gap + (size < 30)), size // 9

    def make(colour: int) -> tuple[pygame.Surface, int]:
        fill, kind = palette(theme)[colour], colour % COUNT
        if colour // COUNT == SOLID:  # square and full size, so that walls join up
            return tile((size, size), fill, None, 0, 0), 0
        if kind == shade.CURRENT:
            return tile(inner, fill, theme.current_edge, max(2, size // 16), radius), gap
        if kind in (shade.QUEUED, shade.FRONTIER):
            return tile(inner, fill, mix(fill, theme.text, 0.5), max(1, size // 28), radius), gap
        return tile(inner, fill, theme.rule if kind <= FLOOR else None, 1, radius), gap

    tiles = {colour: make(colour) for colour in np.unique(colours).tolist()}
    lefts = [frame.left + round(frame.edge(x)) for x in frame.columns]
    for y, row in zip(frame.rows, colours.tolist(), strict=True):
        top = frame.top + round(frame.edge(y))
        looks = map(tiles.__getitem__, row)
        canvas.surface.fblits(
            [
                (image, (left + inset, top + inset))
                for left, (image, inset) in zip(lefts, looks, strict=True)
            ]
        )


def _draw_mud(canvas: Canvas, frame: GridFrame, costs: Shades) -> None:
    """A band at the foot of a cell keeps its terrain's colour, whatever a search makes of it."""
    size = round(frame.scale)
    for y, x in np.argwhere(costs > FLOOR).tolist():
        band = frame.rect((frame.columns[x], frame.rows[y])).inflate(-2 - size // 30, -2)
        band.top, band.height = band.bottom - round(size * MUD_BAND), round(size * MUD_BAND)
        canvas.surface.fill(_mud_colour(canvas, costs[y, x]), band)


def _mud_colour(canvas: Canvas, cost: int) -> Colour:
    return palette(canvas.theme)[cost]


def _draw_pixels(canvas: Canvas, frame: GridFrame, colours: Shades) -> None:
    first = frame.rect((frame.columns.start, frame.rows.start))
    area = first.union(frame.rect((frame.columns.stop - 1, frame.rows.stop - 1)))
    area.size = max(area.width, 1), max(area.height, 1)
    if frame.scale >= 2:
        for axis, lines in enumerate((frame.rows, frame.columns)):
            edges = [round(frame.edge(line)) for line in range(lines.start, lines.stop + 1)]
            colours = np.repeat(colours, np.diff(edges), axis)
    image = pygame.image.frombuffer(np.ascontiguousarray(colours).data, colours.shape[::-1], "P")
    image.set_palette(palette(canvas.theme))
    if frame.scale < 2:  # smoothing keeps walls that are thinner than a pixel
        full_colour = pygame.Surface(image.size, depth=32)
        full_colour.blit(image)
        image = pygame.transform.smoothscale(full_colour, area.size)
    canvas.surface.blit(image, area)
    pygame.draw.rect(canvas.surface, canvas.theme.rule, area.inflate(2, 2), 1)


def has_room_for_digits(canvas: Canvas, frame: GridFrame) -> bool:
    return frame.room >= max(DIGITS_FROM, canvas.px(DIGITS_FROM * 0.8))


def draw_numbers(
    canvas: Canvas,
    frame: GridFrame,
    shades: Shades,
    numbered: NDArray[np.bool_],
    write: Callable[[Cell], str],
    ink: Colour | None = None,
) -> None:
    """Write in each numbered cell, in one size of type for all."""
    cells = [
        (frame.columns[x], frame.rows[y], shades[y, x]) for y, x in np.argwhere(numbered).tolist()
    ]
    labels = [(write((x, y)), (x, y), kind) for x, y, kind in cells if frame.is_room((x, y))]
    size = digit_size(frame, max((len(words) for words, _, _ in labels), default=1))
    for words, cell, kind in labels if size >= text.SMALLEST else ():
        if kind == shade.CURRENT:
            canvas.glyphs(words, frame.middle(cell), size, INK, text.BOLD)
        else:
            canvas.glyphs(words, frame.middle(cell), size, ink or canvas.theme.text)


def digit_size(frame: GridFrame, digits: float) -> int:
    share = 0.42 if frame.room > 36 else 0.52 if frame.room > 22 else 0.62
    return int(frame.room * min(share, 1.32 / digits))


def outline(canvas: Canvas, frame: GridFrame, cell: Cell, colour: Colour) -> None:
    area = frame.rect(cell)
    area = area.inflate(max(0, canvas.px(10) - area.width), max(0, canvas.px(10) - area.height))
    border = max(canvas.px(2), min(area.size) // 12)
    canvas.surface.blit(tile(area.size, None, colour, border, min(area.size) // 9), area)
