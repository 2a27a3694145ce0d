"""Shapes on a pygame surface: the window, a PNG or a GIF."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, product, repeat

import numpy as np
import pygame
from PIL import Image
from pygame import Rect, Surface, Vector2

from pathviz.core.scaling import Floats
from pathviz.render import text
from pathviz.render.canvas import Canvas, Pixel, frozen
from pathviz.render.shapes import (
    Area,
    Box,
    Clip,
    Line,
    Polygon,
    Raster,
    Segments,
    Shape,
    Stamps,
    Text,
)
from pathviz.render.theme import Colour

MAX_SMOOTH_BOX = 100  # pixels; a larger one is not worth smoothing and keeping
MAX_SMOOTH_STROKES = 300
THICK = 8  # pixels; pygame cuts a slanted line's ends askew, which shows from this width


def to_image(canvas: Canvas) -> Image.Image:
    surface = Surface(canvas.size, depth=32)
    paint(surface, canvas.shapes)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def paint(surface: Surface, shapes: Iterable[Shape]) -> None:
    for shape in shapes:
        match shape:
            case Text():
                _text(surface, shape)
            case Box():
                _box(surface, shape)
            case Line():
                _line(surface, shape)
            case Polygon(points, colour):
                _polygon(surface, points, colour)
            case Stamps(box, offsets):
                lefts, tops = (offsets + box.area[:2]).T.tolist()
                corners = zip(lefts, tops, strict=True)
                surface.fblits(zip(repeat(_tile(box.area[2:], *box[1:])), corners))
            case Segments(is_kept=True):
                surface.blit(_kept(shape, frozen(surface.get_clip())), surface.get_clip())
            case Segments(ends, colour, width):
                _segments(surface, ends, colour, width)
            case Raster():
                _raster(surface, shape)
            case Clip(area, inside):
                outer = surface.get_clip()
                surface.set_clip(outer.clip(area))
                paint(surface, inside)
                surface.set_clip(outer)


def _text(surface: Surface, shape: Text) -> None:
    words, area, size, colour, face, _, halo = shape
    if halo:
        for dx, dy in product((-shape.halo_width, shape.halo_width), repeat=2):
            surface.blit(lettering(words, size, halo, face), Rect(area).move(dx, dy))
    surface.blit(lettering(words, size, colour, face), area)


@lru_cache(maxsize=4096)
def lettering(words: str, size: int, colour: Colour, face: str = text.REGULAR) -> Surface:
    font, runs = text.font(size, face), text.runs(words, face)
    if runs == [(words, face)]:
        return font.render(words, True, colour)
    whole, left = Surface(text.measured(words, size, face)[1], pygame.SRCALPHA), 0
    for run, own_face in runs:
        part = text.font(size, own_face).render(run, True, colour)
        whole.blit(part, (left, font.get_ascent() - text.font(size, own_face).get_ascent()))
        left += part.width
    return whole


def _box(surface: Surface, box: Box) -> None:
    if min(box.area[2:]) < MAX_SMOOTH_BOX and box.radius:
        surface.blit(_tile(box.area[2:], *box[1:]), box.area)
    else:
        _rough_box(surface, box)


def _rough_box(surface: Surface, box: Box) -> None:
    if box.fill:
        pygame.draw.rect(surface, box.fill, box.area, border_radius=box.radius)
    if box.edge:
        pygame.draw.rect(surface, box.edge, box.area, box.border, box.radius)


@lru_cache(maxsize=256)
def _tile(
    size: tuple[int, int], fill: Colour | None, edge: Colour | None, border: int, radius: int
) -> Surface:
    """A box with smooth corners: drawn large, then scaled down."""
    times = 3 if min(size) < MAX_SMOOTH_BOX else 1
    large = Surface((size[0] * times, size[1] * times), pygame.SRCALPHA)
    large.fill((*(edge or fill or (0, 0, 0)), 0))
    _rough_box(large, Box((0, 0, *large.size), fill, edge, border * times, radius * times))
    return pygame.transform.smoothscale(large, size)


def _line(surface: Surface, line: Line) -> None:
    points, colour, width = line
    if len(points) > MAX_SMOOTH_STROKES:
        pygame.draw.lines(surface, colour, False, points, width)
        return
    _strokes(surface, [start + end for start, end in pairwise(points)], colour, width)
    if width >= 3:
        for point in points:
            pygame.draw.circle(surface, colour, point, width / 2)


def _segments(surface: Surface, ends: Floats, colour: Colour, width: int) -> None:
    if len(ends) <= MAX_SMOOTH_STROKES:
        _strokes(surface, ends.tolist(), colour, width)
        return
    # A list for each column: one for each row would keep the garbage collector busy.
    for x0, y0, x1, y1 in zip(*ends.astype(np.intp).T.tolist(), strict=True):
        pygame.draw.line(surface, colour, (x0, y0), (x1, y1), width)


def _strokes(surface: Surface, ends: Sequence[Sequence[float]], colour: Colour, width: int) -> None:
    in_sight = surface.get_clip().inflate(4 * width, 4 * width)
    for stroke in ends:
        seen = in_sight.clipline(stroke)
        if seen and width < THICK:
            pygame.draw.aaline(surface, colour, *seen, width)
        elif seen and seen[0] != seen[1]:
            start, end = map(Vector2, seen)
            aside = (end - start).normalize().rotate(90) * (width - 1) / 2
            _polygon(surface, [start + aside, end + aside, end - aside, start - aside], colour)


def _polygon(surface: Surface, points: Sequence[Pixel], colour: Colour) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


@lru_cache(maxsize=2)  # one for each pane
def _kept(segments: Segments, area: Area) -> Surface:
    layer, ends = Surface(area[2:], pygame.SRCALPHA), segments.ends - area[:2] * 2
    _segments(layer, ends, segments.colour, segments.width)
    return layer


def _raster(surface: Surface, raster: Raster) -> None:
    pixels, size = np.ascontiguousarray(raster.pixels), raster.area[2:]
    shape = pixels.shape[1], pixels.shape[0]
    if raster.palette:
        image = pygame.image.frombuffer(pixels.data, shape, "P")
        image.set_palette(raster.palette)
    else:
        image = pygame.image.frombuffer(pixels.data, shape, "RGB")
    if image.size != size and raster.is_smooth:
        full_colour = Surface(image.size, depth=32)
        full_colour.blit(image)
        image = pygame.transform.smoothscale(full_colour, size)
    elif image.size != size:
        image = pygame.transform.scale(image, size)
    surface.blit(image, raster.area)


def raster_image(raster: Raster) -> Image.Image:
    """For the painters that embed it."""
    image = Image.fromarray(np.ascontiguousarray(raster.pixels))
    if raster.palette:
        image.putpalette([part for colour in raster.palette for part in colour])
    if raster.is_smooth:
        return image
    return image.resize(raster.area[2:], Image.Resampling.NEAREST)  # some viewers always blur
