"""The part of a graph that a pane shows: the whole of it, or else where the search is at work."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from pygame import Rect

from pathviz.core.networks.network import Network, Point
from pathviz.narration.question import Spot
from pathviz.render.graph_fitting import Fit, fitted, refitted
from pathviz.render.graph_layout import GraphLayout
from pathviz.render.graph_style import Form, Style, Wording
from pathviz.render.graph_subject import Kind, Subject
from pathviz.render.shapes import Segments
from pathviz.render.view import Extent, Frame, View

MAX_DETAILED = 400  # nodes in view
SMALLEST_NAMED = 7  # pixels of radius; smaller nodes are bare dots


class Held(NamedTuple):
    """A picture that is being edited keeps its place and size, or it would swim."""

    pane: Rect
    fit: Fit

    def suits(self, pane: Rect) -> bool:
        has_grown = pane.topleft == self.pane.topleft and pane.contains(self.pane)
        return pane.size == self.pane.size or (has_grown and self.fit.zoom == 1)


class Drawing:
    """One network's picture. Its labels are placed once for each size of pane."""

    def __init__(self, network: Network, wording: Wording) -> None:
        self.subject = Subject(network, wording)
        self._fit: tuple[object, Held | None, Fit] | None = None
        self._frames: dict[Point, tuple[object, GraphFrame]] = {}

    def frame(
        self, pane: Rect, scale: float, view: View, action: Sequence[int] = ()
    ) -> "GraphFrame":
        """`action` is the nodes to keep in sight, the most needed first."""
        fit = self._fitted(pane, scale, view)
        is_following = fit.zoom > 1 and len(action) > 0 and view.is_automatic
        if is_following:
            view = View(fit.zoom, _middle(fit, action, pane))
        key, kept = (pane.size, view.zoom, view.centre), self._frames.get(pane.topleft)
        if not kept or kept[0] != key or kept[1].fit is not fit:
            kept = self._frames[pane.topleft] = key, GraphFrame(fit, pane, scale, view)
        kept[1].is_following = is_following
        return kept[1]

    def _fitted(self, pane: Rect, scale: float, view: View) -> Fit:
        held = view.held if isinstance(view.held, Held) and view.held.suits(pane) else None
        key = pane.size, scale, bool(held) and view.is_dragging
        if held and held.fit.subject is self.subject and held.pane.size == pane.size:
            return held.fit
        if not self._fit or self._fit[0] != key or self._fit[1] is not held:
            if held:
                fit = refitted(held.fit, self.subject, pane.size, scale, view.is_dragging)
            else:
                fit = fitted(self.subject, pane.size, scale)
            self._fit = key, held, fit
        return self._fit[2]


def _middle(fit: Fit, action: Sequence[int], pane: Rect) -> Point:
    """Of as many of these nodes as can be seen together, with their labels."""
    room = np.subtract(pane.size, (11 * fit.style.size, 7 * fit.style.size))
    low = high = fit.points[action[0]]
    for point in fit.points[list(action[1:])]:
        wider = np.minimum(low, point), np.maximum(high, point)
        if (wider[1] - wider[0] <= room).all():
            low, high = wider
    seen = Rect((0, 0), pane.size)
    seen.center = ((low + high) / 2).round().tolist()
    x, y = seen.clamp(fit.plane).center
    return x / fit.plane.width, y / fit.plane.width


class GraphFrame(Frame):
    """Its world is the plane that the graph is fitted to, and is one unit wide."""

    def __init__(self, fit: Fit, pane: Rect, ui_scale: float, view: View) -> None:
        width = max(fit.plane.width, 1)
        super().__init__(pane, Extent(0, 0, 1, max(fit.plane.height, 1) / width), view)
        self.fit, self.network, self.graph = fit, fit.subject.network, fit.subject.graph
        self.is_following = False
        self._is_as_fitted = abs(view.zoom / fit.zoom - 1) < 1e-6
        self._enlargement = 1 if self._is_as_fitted else self.scale / width
        self.pixels = (fit.points * self._enlargement + (self.left, self.top)).clip(-1e6, 1e6)
        self.style = self._style()
        self.radius = self.style.radius
        near = pane.inflate(4 * self.radius, 4 * self.radius)
        self.in_view = ((self.pixels >= near.topleft) & (self.pixels < near.bottomright)).all(1)
        self.plain_edges: Segments | None = None  # kept, as they are slow to paint
        self.is_detailed = (
            self.radius >= SMALLEST_NAMED * ui_scale and self.in_view.sum() <= MAX_DETAILED
        )

    def _style(self) -> Style:
        """Seen from afar, nodes become dots, with the names that there is room for."""
        style = self.fit.style
        if self.fit.layout and self._enlargement >= 1:
            return style
        apart = (
            self.fit.subject.spacing * float(self.fit.projection.scale.min()) * self._enlargement
        )
        width = style.body("AA", self.fit.subject.wording)[0]
        if style.form is not Form.DOT and apart >= 1.2 * width:
            return style
        radius = max(1, round(min(0.24 * apart, 0.62 * style.least)))
        return Style(Form.DOT, style.least, radius, style.least)

    @property
    def held(self) -> Held:
        return Held(self.pane, self.fit)

    @cached_property
    def edges_in_view(self) -> list[int]:
        """Their places in the network, for each that may cross the pane."""
        ends = self.pixels[self.graph.drawn]
        inside = (ends.max(1) >= self.pane.topleft) & (ends.min(1) < self.pane.bottomright)
        places: list[int] = np.flatnonzero(inside.all(1)).tolist()
        return places

    @cached_property
    def layout(self) -> GraphLayout:
        fit = self.fit
        if fit.layout and self._is_as_fitted:
            return fit.layout.moved((self.left, self.top))
        subject = fit.subject
        if self.style.radius < fit.style.radius:
            subject = Subject(self.network, Wording(has_weights=False))
        part = np.flatnonzero(self.in_view).tolist(), self.edges_in_view[: 4 * MAX_DETAILED]
        earlier = fit.layout.choices if fit.layout else {}
        return GraphLayout(subject, self.style, self.pixels, self.pane, part, earlier)

    def node_at(self, pixel: Point) -> str | None:
        """A name that stands beside its node counts as the node."""
        if self.is_detailed:
            layout = self.layout
            hits = [n for n, box in layout.boxes.items() if box.inflate(8, 8).collidepoint(pixel)]
            if not hits and layout.style.form is Form.DOT:
                names = ((n, layout.shown(Kind.LABEL, n)) for n in layout.boxes)
                hits = [n for n, area in names if area and area.collidepoint(pixel)]
        else:
            hits = np.flatnonzero(np.hypot(*(self.pixels - pixel).T) <= self.radius + 6).tolist()
        nearest = min(hits, key=lambda node: math.dist(self.pixels[node], pixel), default=None)
        return None if nearest is None else self.network.nodes[nearest]

    def edge_at(self, pixel: Point) -> int | None:
        return self.layout.edge_at(pixel) if self.is_detailed else None

    def pixel_of(self, thing: str | int) -> Point:
        """Of a node, or of an edge's weight."""
        if isinstance(thing, int):
            wire = self.layout.wires.get(thing)
            return wire.label.center if wire else (-99, -99)
        x, y = self.pixels[self.graph.number[thing]].tolist()
        return x, y

    def point_of(self, spot: Spot) -> Point:
        assert isinstance(spot, str)
        return self.point(self.pixel_of(spot))

    def position_at(self, pixel: Point) -> Point:
        """In the network's own axes, inside the pane, with no more decimals than can be meant."""
        inside = self.pane.inflate(-2 * self.radius, -2 * self.radius)
        at = np.subtract(Rect(pixel, (0, 0)).clamp(inside).topleft, (self.left, self.top))
        scale, offset = self.fit.projection
        x, y = ((at / self._enlargement - offset) / scale).tolist()
        digits = max(0, math.ceil(math.log10(scale.max() * self._enlargement)))
        return round(x, digits) + 0.0, round(-y, digits) + 0.0
