"""What a picture is made of. Lengths are in the canvas's pixels, and later shapes lie on top."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathviz.core.scaling import Floats
from pathviz.core.tour.cities import Point
from pathviz.render import text
from pathviz.render.theme import Colour

Area = tuple[int, int, int, int]  # left, top, width and height


class Box(NamedTuple):
    """A rectangle, or with a large enough radius a disc. Its border lies inside its area."""

    area: Area
    fill: Colour | None
    edge: Colour | None = None
    border: int = 1
    radius: int = 0

    @property
    def outline(self) -> tuple[float, float, float, float, float]:
        """The area and radius of the line that runs down the middle of its border."""
        left, top, width, height = self.area
        inset = min(self.border, width, height) / 2 if self.edge else 0
        radius = max(0, min(self.radius, width / 2, height / 2) - inset)
        return left + inset, top + inset, width - 2 * inset, height - 2 * inset, radius


class Line(NamedTuple):
    """Its ends and turns are round."""

    points: tuple[Point, ...]
    colour: Colour
    width: int


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    colour: Colour


class Text(NamedTuple):
    """One line of printable signs. Every painter makes it as wide as it was measured."""

    words: str
    area: Area
    size: int
    colour: Colour
    face: str
    anchor: str  # the point of its area that it was placed by, as pygame names it
    halo: Colour | None = None  # keeps it legible where a line runs behind it

    @property
    def baseline(self) -> int:
        return self.area[1] + text.font(self.size, self.face).get_ascent()

    @property
    def inked(self) -> Area:
        """The part that capitals and digits fill, without the room between lines."""
        _, left, width = self.stripped
        height = round(self.size * text.CAPITALS)
        return left, self.baseline - height, width, height

    @property
    def stripped(self) -> tuple[str, int, int]:
        """Its words without the spaces round them, with their left and their width."""
        words, indent = self.words.strip(), self.words.removesuffix(self.words.lstrip())
        left = self.area[0] + text.width(indent, self.size, self.face)
        return words, left, text.width(words, self.size, self.face)

    @property
    def halo_width(self) -> int:
        return max(1, round(self.size / 10))


# The next three hold thousands of things in arrays, so they are told apart by identity.


@dataclass(frozen=True, eq=False)
class Stamps:
    """One box, moved by each of many offsets: a map's tiles, or the dots of cities."""

    box: Box
    offsets: Floats  # rows of x and y


@dataclass(frozen=True, eq=False)
class Segments:
    """Separate straight strokes with flat ends: dashes, or the edges of a large graph."""

    ends: Floats  # rows of x0, y0, x1 and y1
    colour: Colour
    width: int
    is_kept: bool = False  # this very object comes again in the next frames


@dataclass(frozen=True, eq=False)
class Raster:
    """Pixels stretched over an area: a large map, or a photograph."""

    area: Area
    pixels: NDArray[np.uint8]  # by y and x: a place in the palette, or else red, green and blue
    palette: Sequence[Colour] | None = None
    is_smooth: bool = False


class Clip(NamedTuple):
    """Shapes that are seen only inside an area."""

    area: Area
    shapes: tuple["Shape", ...]


Shape = Box | Line | Polygon | Text | Stamps | Segments | Raster | Clip


def flattened(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """In the order of painting, with each clip's shapes in its place."""
    for shape in shapes:
        if isinstance(shape, Clip):
            yield from flattened(shape.shapes)
        else:
            yield shape


def texts_of(shapes: Iterable[Shape]) -> list[Text]:
    return [shape for shape in flattened(shapes) if isinstance(shape, Text)]
