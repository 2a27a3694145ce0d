"""A tour of cities on a plane."""

from collections.abc import Sequence

import numpy as np
from pygame import Rect

from pathviz.core.setup import TourOptions
from pathviz.core.tour.cities import Cities, Floats, Point
from pathviz.i18n import tr
from pathviz.narration.in_words import MAX_NODES
from pathviz.render import text
from pathviz.render.canvas import Canvas, Pixel
from pathviz.render.graph_style import Size
from pathviz.render.shapes import Box, Stamps
from pathviz.render.view import Extent, Frame, View
from pathviz.shows.parts import plane_size
from pathviz.shows.tour_show import TourShow

NAMES_UP_TO = 60  # cities in view


def on_screen(cities: Cities) -> Floats:
    """The cities in the picture's own axes, where y goes down. North is up."""
    return np.asarray(cities.flat() * (1, -1))


def from_screen(cities: Cities, point: Point) -> Point:
    return cities.point_at((point[0], -point[1]))


def cities_in_words(cities: Cities) -> list[str]:
    lines = [tr("Cities: {count}.", count=len(cities))]
    for city, (x, y) in enumerate(cities.points if len(cities) <= MAX_NODES else ()):
        lines.append(tr("{city} is at ({x}, {y}).", city=cities.name(city), x=x, y=y))
    return lines


def city_frame(points: Floats, pane: Rect, view: View) -> Frame:
    return Frame(pane, view.held if isinstance(view.held, Extent) else _extent(points), view)


def _extent(points: Floats) -> Extent:
    if not len(points):
        return Extent(0, -600, 1000, 600)
    axes = points.T.copy()  # far quicker to scan than columns
    low, span = axes.min(axis=1), np.ptp(axes, axis=1)
    margin = span.max() * 0.045 if span.max() > 1e-9 else 300
    return Extent(*(low - margin).tolist(), *(span + 2 * margin).tolist())


def draw_plane(canvas: Canvas, frame: Frame) -> None:
    canvas.box(frame.pane, canvas.theme.card, canvas.theme.rule, 10)


def draw_cursor(canvas: Canvas, frame: Frame, view: View) -> None:
    if view.cursor:
        canvas.cursor(frame.pixel(view.cursor))


class CitiesShow(TourShow):
    def __init__(self, cities: Cities, options: TourOptions) -> None:
        super().__init__(cities, len(cities), options)
        self.cities, self._points = cities, on_screen(cities)

    def frame(self, pane: Rect, view: View) -> Frame:
        return city_frame(self._points, pane, view)

    def part_size(self) -> Size:
        return plane_size(self._points)

    def in_words(self) -> list[str]:
        return cities_in_words(self.cities)

    def draw_ground(self, canvas: Canvas, frame: Frame) -> None:
        draw_plane(canvas, frame)

    def trace(self, frame: Frame, stops: Sequence[int]) -> Sequence[Pixel]:
        return _pairs(_pixels(self._points, frame).take(stops, axis=0))

    def draw_stops(self, canvas: Canvas, frame: Frame, view: View) -> None:
        draw_cities(canvas, frame, self.cities, self._points)
        draw_cursor(canvas, frame, view)


def _pixels(points: Floats, frame: Frame) -> Floats:
    return (points * frame.scale + (frame.left, frame.top)).clip(-1e6, 1e6)


def draw_cities(canvas: Canvas, frame: Frame, cities: Cities, points: Floats) -> None:
    pixels = _pixels(points, frame)
    inside = (pixels >= frame.pane.topleft) & (pixels < frame.pane.bottomright)
    shown = np.flatnonzero(inside[:, 0] & inside[:, 1])
    radius = canvas.px(_dot_radius(len(shown)))
    dot = Box((-radius, -radius, 2 * radius, 2 * radius), canvas.theme.text, radius=radius)
    canvas.add(Stamps(dot, pixels[shown]))
    if len(shown) <= (NAMES_UP_TO if cities.names else 20):
        dots = [Rect(dot.area).move(pixel) for pixel in _pairs(pixels[shown])]
        _draw_names(canvas, frame.pane, [cities.name(city) for city in shown.tolist()], dots)


def _dot_radius(cities: int) -> float:
    if cities <= 30:
        return 7
    return 5 if cities <= 150 else 2.5


def _draw_names(canvas: Canvas, pane: Rect, names: list[str], dots: list[Rect]) -> None:
    """Each name goes at the first corner of its dot where it covers least."""
    taken = list(dots)
    for name, dot in zip(names, dots, strict=True):
        width, height = min(text.width(name, canvas.px(15)), canvas.px(170)), canvas.px(18)
        places = [
            Rect(left, top, width, height).clamp(pane)
            for top in (dot.centery - height - dot.height // 4, dot.centery + dot.height // 4)
            for left in (dot.right, dot.left - width)
        ]
        taken.append(min(places, key=lambda place: len(place.collidelistall(taken))))
        canvas.label(name, taken[-1].midleft, 15, room=canvas.px(170), halo=canvas.theme.card)


def _pairs(pixels: Floats) -> list[Pixel]:
    return list(zip(*pixels.T.tolist(), strict=True))
