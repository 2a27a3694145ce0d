"""A surface with a theme and a scale. Sizes are given as for a 1280×720 window."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from pathviz.render import text
from pathviz.render.text import REGULAR
from pathviz.render.theme import Colour, Theme

Pixel = Sequence[float] | pygame.Vector2


class Canvas:
    def __init__(self, surface: Surface, theme: Theme) -> None:
        self.surface, self.theme = surface, theme
        self.scale = min(surface.width / 1280, surface.height / 720)
        self.ground = theme.page  # what the stage is drawn on
        self.cut_short: list[str] = []  # texts that found no room; tests hold this empty

    def px(self, size: float) -> int:
        return max(1, round(size * self.scale))

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(area.clip(outer))
        yield
        self.surface.set_clip(outer)

    def box(self, area: Rect, fill: Colour, edge: Colour | None = None, radius: float = 8) -> None:
        if area.height > self.px(64):  # too large to be worth smoothing and keeping
            pygame.draw.rect(self.surface, fill, area, border_radius=self.px(radius))
            pygame.draw.rect(self.surface, edge or fill, area, self.px(1), self.px(radius))
        elif area.width > 0 and area.height > 0:
            self.surface.blit(tile(area.size, fill, edge, self.px(1), self.px(radius)), area)

    def disc(self, centre: Pixel, radius: int, fill: Colour, edge: Colour | None = None) -> None:
        disc = tile((2 * radius, 2 * radius), fill, edge, max(1, radius // 6), radius)
        self.surface.blit(disc, (centre[0] - radius, centre[1] - radius))

    def label(
        self,
        words: str,
        at: Pixel,
        size: float,
        colour: Colour | None = None,
        face: str = REGULAR,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> Rect:
        """One line of text. Given a width to stay within, it shrinks a little and is then cut."""
        pixels = self.px(size)
        if room is not None:
            pixels = text.size_to_fit(words[:400], pixels, room, face, least=self.px(size * 0.66))
            if (short := text.shortened(words, pixels, room, face)) != words:
                self.cut_short.append(words)
                words = short
        return self.glyphs(words, at, pixels, colour or self.theme.text, face, anchor)

    def glyphs(
        self,
        words: str,
        at: Pixel,
        pixels: int,
        colour: Colour,
        face: str = REGULAR,
        anchor: str = "center",
    ) -> Rect:
        image = text.image(words, pixels, colour, face)
        area = image.get_rect(**{anchor: (round(at[0]), round(at[1]))})
        self.surface.blit(image, area)
        return area

    def struck(self, words: str, at: Pixel, pixels: int, anchor: str) -> None:
        area = self.glyphs(words, at, pixels, self.theme.muted, anchor=anchor)
        rise = pixels // 5
        ends = (area.left - 2, area.centery + rise), (area.right + 2, area.centery - rise)
        self.stroke(*ends, self.theme.muted, max(1, pixels // 12))

    def paragraph(self, words: str, area: Rect, size: float, colour: Colour | None = None) -> None:
        self.paragraphs([(words, colour or self.theme.text)], area, size)

    def paragraphs(self, parts: list[tuple[str, Colour]], area: Rect, size: float) -> None:
        """Wrapped texts, one under another, in the largest type up to `size` that fits."""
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

    def lines(
        self, points: Sequence[Pixel], colour: Colour, width: int, dashed: bool = False
    ) -> None:
        if len(points) < 2:
            return
        if dashed and len(points) < 400:
            for start, end in pairwise(points):
                self._dashes(start, end, colour, width)
        elif width < 3 or len(points) > 300:
            pygame.draw.lines(self.surface, colour, False, points, width)
        else:
            for start, end in pairwise(points):
                self.stroke(start, end, colour, width)
            for point in points:
                pygame.draw.circle(self.surface, colour, point, width / 2)

    def stroke(self, start: Pixel, end: Pixel, colour: Colour, width: int) -> None:
        if ends := self.surface.get_clip().inflate(4 * width, 4 * width).clipline(start, end):
            pygame.draw.aaline(self.surface, colour, *ends, width)

    def _dashes(self, start: Pixel, end: Pixel, colour: Colour, width: int) -> None:
        if ends := self.surface.get_clip().inflate(4 * width, 4 * width).clipline(start, end):
            first, last = pygame.Vector2(ends[0]), pygame.Vector2(ends[1])
            parts = 2 * math.ceil(first.distance_to(last) / (4 * width + 4)) + 1
            for part in range(0, parts, 2):
                dash = (
                    first.lerp(last, part / parts),
                    first.lerp(last, min(1, (part + 1.2) / parts)),
                )
                pygame.draw.line(self.surface, colour, *dash, width)


@lru_cache(maxsize=256)
def tile(
    size: tuple[int, int], fill: Colour | None, edge: Colour | None, border: int, radius: int
) -> Surface:
    """A rounded rectangle with smooth corners: drawn large, then scaled down."""
    times = 3 if min(size) < 100 else 1
    large = Surface((size[0] * times, size[1] * times), pygame.SRCALPHA)
    large.fill((*(edge or fill or (0, 0, 0)), 0))
    if fill:
        pygame.draw.rect(large, fill, large.get_rect(), border_radius=radius * times)
    if edge:
        pygame.draw.rect(large, edge, large.get_rect(), border * times, radius * times)
    return pygame.transform.smoothscale(large, size)
