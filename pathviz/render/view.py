"""Which part of the world is in view, and the arithmetic between world and pixels."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

from pathviz.core.tour.cities import Point
from pathviz.narration.question import Spot


class Extent(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass
class View:
    zoom: float = 1  # 1 fits the whole world
    centre: Point | None = None
    held: object = None  # the picture's place while cities or nodes are edited, or it would swim
    is_dragging: bool = False
    scrolled: tuple[int, int] | None = None  # a step, and the table's first row while it is on show
    hover: Spot | None = None
    cursor: Point | None = None  # the keyboard's pointer, in the world
    flags: dict[Spot, str] = field(default_factory=dict)  # marked in a prediction
    hide_answer: bool = False
    asked: tuple[str, str] | None = None  # the edge that a prediction is about, from its tail
    selected: str | int | None = None  # a node by its name, or an edge by its place
    typed: str = ""  # so far, into what is selected
    rubber_band: tuple[Point, Point] | None = None  # an edge being dragged out, in pixels

    def fit(self) -> None:
        self.zoom, self.centre, self.held = 1, None, None

    @property
    def is_automatic(self) -> bool:
        """Until the user zooms or pans, a large graph's view follows the search."""
        return self.centre is None and self.zoom == 1


class Frame:
    """One pane's view of the world. A grid's cells are one unit wide."""

    def __init__(self, pane: Rect, extent: Extent, view: View, whole_pixels: bool = False) -> None:
        self.pane, self.extent, self._zoom = pane, extent, view.zoom
        fitting = min(max(pane.width, 1) / extent.width, max(pane.height, 1) / extent.height)
        self.scale = fitting * view.zoom
        self._closest = max(1, pane.height / 3 / fitting) if whole_pixels else 200
        if whole_pixels and self.scale >= 12:  # so that all cells are the same size
            self.scale = math.floor(min(self.scale, max(pane.height / 3, 12)))
        self.centre = view.centre or (
            extent.left + extent.width / 2,
            extent.top + extent.height / 2,
        )
        self.left = round(pane.left + pane.width / 2 - self.centre[0] * self.scale)
        self.top = round(pane.top + pane.height / 2 - self.centre[1] * self.scale)

    def pixel(self, point: Point) -> Point:
        return self.left + point[0] * self.scale, self.top + point[1] * self.scale

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale

    def point_of(self, spot: Spot) -> Point:
        assert not isinstance(spot, str)
        return spot[0] + 0.5, spot[1] + 0.5

    def zoom(self, view: View, factor: float, about: Point) -> None:
        """Zoom, keeping the same place under the given pixel."""
        zoom = min(max(self._zoom * factor, 0.5), self._closest)
        (x, y), kept = self.point(about), self._zoom / zoom
        self.look_at(view, (x + (self.centre[0] - x) * kept, y + (self.centre[1] - y) * kept))
        view.zoom = zoom

    def pan(self, view: View, pixels: Point) -> None:
        x, y = view.centre or self.centre
        self.look_at(view, (x - pixels[0] / self.scale, y - pixels[1] / self.scale))

    def look_at(self, view: View, point: Point) -> None:
        """The middle of the pane stays over the world, so it cannot be lost."""
        extent, view.zoom = self.extent, self._zoom
        view.centre = (
            min(max(point[0], extent.left), extent.left + extent.width),
            min(max(point[1], extent.top), extent.top + extent.height),
        )

    def keep_in_sight(self, view: View, point: Point) -> None:
        if not self.pane.collidepoint(self.pixel(point)):
            self.look_at(view, point)
