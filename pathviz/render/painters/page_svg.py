"""SVG for a web page that steps: in small pieces that come again, and in both themes at once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from pathviz.render.painters.pixels import raster_image
from pathviz.render.painters.svg import SvgPainter
from pathviz.render.shapes import Box, Clip, Line, Polygon, Raster, Shape, Stamps, Text
from pathviz.render.theme import Colour

MAX_APART = 2500  # tiles or strips; a map's are an element each, as few of them change at a step
REMEMBERED = 30_000  # shapes, whose markup need not be written again


class PagePainter(SvgPainter):
    """For shapes drawn in `LIGHT_AND_DARK`. A colour is a variable, which `style` defines."""

    def __init__(self) -> None:
        super().__init__(1)
        self._variables: dict[Colour, int] = {}
        self._shape = lru_cache(REMEMBERED)(self._written)
        self._tile = lru_cache(REMEMBERED)(self._moved)
        self._strip = lru_cache(REMEMBERED)(self._filled)

    def numbers(self, *pixels: float) -> str:
        return " ".join(map(_tenths, pixels))

    def colour(self, colour: Colour) -> str:
        if colour[:3] == colour[-3:]:
            return super().colour(colour[:3])
        return f"var(--c{self._variables.setdefault(colour, len(self._variables))})"

    def style(self) -> str:
        light, dark = (
            ";".join(f"--c{n}:#{bytes(both[half]).hex()}" for both, n in self._variables.items())
            for half in (slice(3), slice(3, 6))
        )
        in_the_dark = f"@media screen and (prefers-color-scheme: dark){{:root{{{dark}}}}}"
        return f":root{{{light}}}\n{in_the_dark}"

    def png(self, raster: Raster) -> bytes:
        """A browser keeps pixels sharp, so they need no enlarging."""
        file = BytesIO()
        raster_image(replace(raster, is_smooth=True)).save(file, "PNG")
        return file.getvalue()

    def pieces(self, shapes: Iterable[Shape]) -> list[str]:
        pieces: list[str] = []
        for shape in shapes:
            if isinstance(shape, Clip):
                opening, closing = self.elements([Clip(shape.area, ())])
                pieces += [opening, *self.pieces(shape.shapes), closing]
            elif isinstance(shape, Raster):
                pieces += self._cells(shape)
            elif isinstance(shape, Stamps):
                pieces += self._stamped(shape)
            elif isinstance(shape, Box | Text | Polygon) or _is_one_stroke(shape):
                pieces.append(self._shape(shape))
            else:
                pieces.append(self._written(shape))
        return pieces

    def _written(self, shape: Shape) -> str:
        (element,) = self.elements([shape])
        return element

    def _moved(self, box: Box, x: int, y: int) -> str:
        left, top, width, height = box.area
        return self._written(box._replace(area=(left + x, top + y, width, height)))

    def _filled(self, colour: Colour, left: int, top: int, width: int, height: int) -> str:
        return f'<path d="M{left} {top}h{width}v{height}H{left}" fill="{self.colour(colour)}"/>'

    def _stamped(self, stamps: Stamps) -> list[str]:
        box, (*_, width, height) = stamps.box, stamps.box.area
        if box.fill and not box.edge and width == height == 2 * box.radius:
            return [self._dots(stamps, box.fill)]
        tiles = [self._tile(box, x, y) for x, y in stamps.offsets.tolist()]
        return tiles if box.radius else _seamless(tiles)

    def _dots(self, stamps: Stamps, fill: Colour) -> str:
        """A stroke of no length, with round ends, is the shortest way to write a disc."""
        left, top, width, height = stamps.box.area
        centres = np.add(stamps.offsets, (left + width / 2, top + height / 2)).tolist()
        path = "".join(f"M{self.numbers(*centre)}h0" for centre in centres)
        return f'<path d="{path}" {self._pen(fill, width)} stroke-linecap="round"/>'

    def _cells(self, raster: Raster) -> list[str]:
        """A map of few strips is drawn with them. Any other is an image, once for each theme."""
        palette, (left, top, width, height) = raster.palette, raster.area
        assert palette
        if (
            raster.pixels.shape != (height, width)
            or len(strips := _strips(raster.pixels)) > MAX_APART
        ):
            return list(self._in_each_theme(raster, palette))
        return _seamless(
            [self._strip(palette[n], left + x, top + y, w, h) for n, x, y, w, h in strips.tolist()]
        )

    def _in_each_theme(self, raster: Raster, palette: Sequence[Colour]) -> Iterator[str]:
        light, dark = [both[:3] for both in palette], [both[-3:] for both in palette]
        for name, own in (("in-light", light), ("in-dark", dark)):
            yield f'<g class="{name}">{self._written(replace(raster, palette=own))}</g>'


@lru_cache(REMEMBERED)
def _tenths(length: float) -> str:
    return f"{round(length, 1):g}"


def _is_one_stroke(shape: Shape) -> bool:
    return isinstance(shape, Line) and len(shape.points) <= 3


def _seamless(pieces: list[str]) -> list[str]:
    return ['<g shape-rendering="crispEdges">', *pieces, "</g>"]


def _strips(pixels: NDArray[np.uint8]) -> NDArray[np.intp]:
    """Each stretch of one value, through rows that are alike: value, left, top, width, height."""
    height, width = pixels.shape
    tops = np.flatnonzero(np.append(True, (pixels[1:] != pixels[:-1]).any(axis=1)))
    rows = pixels[tops]
    begins = np.ones(rows.shape, np.bool_)
    begins[:, 1:] = rows[:, 1:] != rows[:, :-1]
    places = np.flatnonzero(begins)
    row, left = np.divmod(places, width)
    widths, heights = np.diff(places, append=rows.size), np.diff(tops, append=height)
    return np.column_stack((rows[row, left], left, tops[row], widths, heights[row]))
