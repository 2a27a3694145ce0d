"""Collects the shapes of one picture, for a painter to paint.

Places are in pixels. A `size`, and a box's `radius`, are given as for a 1280×720 window.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from pygame import Rect, Vector2

from pathviz.core.tour.cities import Point
from pathviz.render import text
from pathviz.render.shapes import Area, Box, Clip, Line, Polygon, Segments, Shape, Text
from pathviz.render.text import REGULAR
from pathviz.render.theme import Colour, Theme

Pixel = Sequence[float] | Vector2
MAX_DASHED = 400  # points; a longer line is drawn whole


def frozen(area: Rect) -> Area:
    return area.left, area.top, area.width, area.height


def _points(pixels: Sequence[Pixel]) -> tuple[Point, ...]:
    return tuple([(pixel[0], pixel[1]) for pixel in pixels])


class Scrolled(NamedTuple):
    """A listing or a table that is longer than its area."""

    area: Rect
    first: int
    shown: int
    rows: int


class Canvas:
    def __init__(self, size: tuple[int, int], theme: Theme, scale: float | None = None) -> None:
        self.size, self.theme = size, theme
        self.scale = scale or min(size[0] / 1280, size[1] / 720)
        self.ground = theme.page  # what the stage is drawn on
        self.shapes: list[Shape] = []
        self.cut_short: list[str] = []  # texts that found no room; tests hold this empty
        self.links: list[tuple[str, Rect]] = []  # the helpers' names in a listing, and where
        self.scrolled: dict[str, Scrolled] = {}  # the "code", and the "table"
        self._clip = self.area

    @property
    def area(self) -> Rect:
        return Rect((0, 0), self.size)

    def px(self, size: float) -> int:
        return round(size * self.scale) or 1

    def add(self, shape: Shape) -> None:
        self.shapes.append(shape)

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        outer, first = self._clip, len(self.shapes)
        self._clip = area.clip(outer)
        yield
        self.shapes[first:] = [Clip(frozen(self._clip), tuple(self.shapes[first:]))]
        self._clip = outer

    def fill(self, area: Rect, colour: Colour) -> None:
        self.tile(area, colour)

    def box(self, area: Rect, fill: Colour, edge: Colour | None = None, radius: float = 8) -> None:
        self.tile(area, fill, edge, self.px(1), self.px(radius))

    def tile(
        self,
        area: Rect,
        fill: Colour | None,
        edge: Colour | None = None,
        border: int = 1,
        corner: int = 0,
    ) -> None:
        """A box whose border and corners are given in pixels."""
        if area.width > 0 and area.height > 0:
            self.add(Box(frozen(area), fill, edge, border, corner))

    def disc(
        self, centre: Pixel, radius: int, fill: Colour | None, edge: Colour | None = None
    ) -> None:
        area = Rect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self.tile(area, fill, edge, max(1, radius // 6), radius)

    def scroll_bar(self, name: str, scrolled: Scrolled) -> None:
        area, first, shown, rows = self.scrolled[name] = scrolled
        track = Rect(area.right + self.px(9), area.top, self.px(5), area.height)
        self.box(track, self.theme.rule, radius=2)
        height = max(track.height * shown // rows, self.px(8))
        top = track.top + (track.height - height) * first // max(rows - shown, first, 1)
        self.box(Rect(track.left, top, track.width, height), self.theme.muted, radius=2)

    def cursor(self, centre: Pixel) -> None:
        """The keyboard's pointer, where there are no cells."""
        radius = self.px(13)
        area = Rect(centre, (0, 0)).inflate(2 * radius, 2 * radius)
        self.tile(area, None, self.theme.path, self.px(3), radius)

    def label(
        self,
        words: str,
        at: Pixel,
        size: float,
        colour: Colour | None = None,
        face: str = REGULAR,
        anchor: str = "midleft",
        room: float | None = None,
        halo: Colour | None = None,
    ) -> Rect:
        """One line of text. Given a width to stay within, it shrinks a little and is then cut."""
        pixels = self.px(size)
        if room is not None:
            pixels = text.size_to_fit(words[:400], pixels, room, face, least=self.px(size * 0.66))
            words = self.shortened(words, pixels, room, face)
        return self.glyphs(words, at, pixels, colour or self.theme.text, face, anchor, halo)

    def shortened(self, words: str, pixels: int, room: float, face: str = REGULAR) -> str:
        short = text.shortened(words, pixels, room, face)
        if short != words:
            self.cut_short.append(words)
        return short

    def glyphs(
        self,
        words: str,
        at: Pixel,
        pixels: int,
        colour: Colour,
        face: str = REGULAR,
        anchor: str = "center",
        halo: Colour | None = None,
    ) -> Rect:
        """One line of text, in type of so many pixels."""
        words, extent = text.measured(words, pixels, face)
        area = Rect((0, 0), extent)
        setattr(area, anchor, (round(at[0]), round(at[1])))
        if words.strip():
            self.shapes.append(Text(words, frozen(area), pixels, colour, face, anchor, halo))
        return area

    def stacked(
        self,
        lines: Sequence[str],
        middle: Pixel,
        pixels: int,
        pitch: float,
        colour: Colour,
        face: str = REGULAR,
    ) -> None:
        """Lines of text, centred on a point."""
        for row, words in enumerate(lines):
            y = middle[1] + (row - (len(lines) - 1) / 2) * pitch
            self.glyphs(words, (middle[0], y), pixels, colour, face)

    def struck(self, words: str, at: Pixel, pixels: int, anchor: str) -> None:
        """The stroke is slanted, or a struck 0 would read as an 8."""
        area = self.glyphs(words, at, pixels, self.theme.muted, anchor=anchor)
        rise = pixels // 5
        ends = (area.left - 2, area.centery + rise), (area.right + 2, area.centery - rise)
        self.stroke(*ends, self.theme.muted, max(1, pixels // 12))

    def paragraph(self, words: str, area: Rect, size: float, colour: Colour | None = None) -> int:
        return self.paragraphs([(words, colour or self.theme.text)], area, size)

    def paragraphs(self, parts: list[tuple[str, Colour]], area: Rect, size: float) -> int:
        """Wrapped texts, one under another, in the largest type up to `size` that fits.

        Returns where they end.
        """
        for pixels in range(self.px(size), min(self.px(12), self.px(size)) - 1, -1):
            pitch = round(pixels * text.LEADING)
            lines = [
                (line, colour)
                for words, colour in parts
                for line in text.wrapped(words, pixels, area.width)
            ]
            if len(lines) * pitch <= area.height:
                break
        else:
            self.cut_short.append(parts[0][0])
            lines = lines[: max(1, area.height // pitch)]
        for row, (line, colour) in enumerate(lines):
            self.glyphs(line, (area.left, area.top + row * pitch), pixels, colour, anchor="topleft")
        return area.top + len(lines) * pitch

    def polygon(self, points: Sequence[Pixel], colour: Colour) -> None:
        self.add(Polygon(_points(points), colour))

    def lines(
        self, points: Sequence[Pixel], colour: Colour, width: int, dashed: bool = False
    ) -> None:
        if len(points) < 2:
            return
        if dashed and len(points) < MAX_DASHED:
            dashes = [dash for ends in pairwise(points) for dash in self._dashes(*ends, width)]
            self.add(Segments(np.array(dashes).reshape(-1, 4), colour, width))
        else:
            self.add(Line(_points(points), colour, width))

    def stroke(self, start: Pixel, end: Pixel, colour: Colour, width: int) -> None:
        self.add(Segments(np.array([[start[0], start[1], end[0], end[1]]]), colour, width))

    def _dashes(self, start: Pixel, end: Pixel, width: int) -> Iterator[tuple[float, ...]]:
        """Only those in sight: a zoomed line may be a million pixels long."""
        if ends := self._clip.inflate(4 * width, 4 * width).clipline(start, end):
            first, last = Vector2(ends[0]), Vector2(ends[1])
            parts = 2 * math.ceil(first.distance_to(last) / (4 * width + 4)) + 1
            for part in range(0, parts, 2):
                yield (
                    *first.lerp(last, part / parts),
                    *first.lerp(last, min(1, (part + 1.2) / parts)),
                )
