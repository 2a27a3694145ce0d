"""Where a graph's nodes lie on the screen, and how large they can be."""

import math
from functools import cached_property
from itertools import chain

import numpy as np
from pygame import Rect

from pathviz.core.networks.adjacency import adjacency_of
from pathviz.core.networks.network import Network, Point
from pathviz.core.scaling import Floats
from pathviz.render.graph_layout import ON_SCREEN, GraphLayout, Labelling, box_width
from pathviz.render.shapes import Segments
from pathviz.render.view import Extent, Frame, View

LARGEST_RADIUS, SMALLEST_DETAILED = 25, 8
MARGINS = (62, 56)  # for the nodes themselves, and their values
MAX_DETAILED = 400  # nodes in view


class Drawing:
    """One network's picture. Its layout is made again only when the view moves."""

    def __init__(
        self, network: Network, stretch: float = 1, labelling: Labelling = ON_SCREEN
    ) -> None:
        self.labelling = labelling
        self.network, self.graph, self.stretch = network, adjacency_of(network), stretch
        places = map(network.positions.__getitem__, network.nodes)
        flat = np.fromiter(chain.from_iterable(places), float, 2 * len(network.nodes))
        self.points: Floats = flat.reshape(-1, 2) * (stretch, -1)  # y goes down the screen
        self.spacing, self.margins = _spacing(self.points), _margins(network.nodes, self.points)
        self._frame: tuple[object, GraphFrame] | None = None

    @cached_property
    def extent(self) -> Extent:
        """A few nodes get room to grow."""
        if not len(self.points):
            return Extent(0, 0, 8, 2)
        low, span = self.points.min(0), np.ptp(self.points, axis=0)
        size = np.maximum(span, (2.5 * self.spacing, 0.6 * self.spacing))
        return Extent(*(low - (size - span) / 2).tolist(), *size.tolist())

    def frame(self, pane: Rect, ui_scale: float, view: View) -> "GraphFrame":
        key = tuple(pane), ui_scale, view.zoom, view.centre, view.extent
        if not self._frame or self._frame[0] != key:
            self._frame = key, GraphFrame(self, pane, ui_scale, view)
        return self._frame[1]


def _margins(names: tuple[str, ...], points: Floats) -> tuple[float, float]:
    """An outer node with a long name reaches further sideways than a value does."""
    across, down = MARGINS
    if len(names) > 30:
        return across / 2, down / 2
    xs = points[:, 0].tolist()
    outer = [
        name
        for name, x in zip(names, xs, strict=True)
        if min(x - min(xs), max(xs) - x) <= (max(xs) - min(xs)) / 20
    ]
    widest = max((box_width(name, LARGEST_RADIUS) for name in outer), default=0)
    return max(across, widest / 2 + 2), down


def _spacing(points: Floats) -> float:
    """The usual distance from a node to the nearest other."""
    if len(points) < 2:
        return 2
    sample = points[:: 1 + len(points) // 40]
    gaps = np.hypot(sample[:, :1] - points[:, 0], sample[:, 1:] - points[:, 1])
    nearest = np.where(gaps > 0, gaps, np.inf).min(1)
    return max(float(np.median(nearest)), 1e-9) if np.isfinite(nearest).all() else 2


class GraphFrame(Frame):
    def __init__(self, drawing: Drawing, pane: Rect, ui_scale: float, view: View) -> None:
        across = min(2 * drawing.margins[0] * ui_scale, pane.width / 2)
        down = min(2 * drawing.margins[1] * ui_scale, pane.height / 2)
        super().__init__(pane.inflate(-across, -down), view.extent or drawing.extent, view)
        self._stretch, self._labelling = drawing.stretch, drawing.labelling
        self.pane, self.network, self.graph = pane, drawing.network, drawing.graph
        self.pixels = (drawing.points * self.scale + (self.left, self.top)).clip(-1e6, 1e6)
        least = 13 * ui_scale if len(self.pixels) <= 20 else 0
        room = max(0.24 * drawing.spacing * self.scale, least)
        self.radius = max(1, round(min(LARGEST_RADIUS * ui_scale, room)))
        near = pane.inflate(4 * self.radius, 4 * self.radius)
        self.in_view = ((self.pixels >= near.topleft) & (self.pixels < near.bottomright)).all(1)
        self.plain_edges: Segments | None = None  # kept, as they are slow to paint
        self.is_detailed = (
            self.radius >= SMALLEST_DETAILED * ui_scale and self.in_view.sum() <= MAX_DETAILED
        )

    @cached_property
    def edges_in_view(self) -> list[int]:
        """Their places in the network, for each that may cross the pane."""
        ends = self.pixels[self.graph.drawn]
        inside = (ends.max(1) >= self.pane.topleft) & (ends.min(1) < self.pane.bottomright)
        places: list[int] = np.flatnonzero(inside.all(1)).tolist()
        return places

    @cached_property
    def layout(self) -> GraphLayout:
        nodes = np.flatnonzero(self.in_view).tolist()
        return GraphLayout(
            self.network,
            self.graph,
            self.pixels,
            self.radius,
            nodes,
            self.edges_in_view[: 4 * MAX_DETAILED],
            self.pane,
            self._labelling,
        )

    def node_at(self, pixel: Point) -> str | None:
        if self.is_detailed:
            boxes = self.layout.boxes.items()
            hits = [node for node, box in boxes if box.inflate(8, 8).collidepoint(pixel)]
        else:
            hits = np.flatnonzero(np.hypot(*(self.pixels - pixel).T) <= self.radius + 6).tolist()
        nearest = min(hits, key=lambda node: math.dist(self.pixels[node], pixel), default=None)
        return None if nearest is None else self.network.nodes[nearest]

    def edge_at(self, pixel: Point) -> int | None:
        return self.layout.edge_at(pixel) if self.is_detailed else None

    def pixel_of(self, thing: str | int) -> Point:
        """Of a node, or of an edge's weight."""
        if isinstance(thing, int):
            return (
                self.layout.wires[thing].label.center if thing in self.layout.wires else (-99, -99)
            )
        x, y = self.pixels[self.graph.number[thing]].tolist()
        return x, y

    def position_at(self, pixel: Point) -> Point:
        """In the network's own axes, inside the pane, with no more decimals than can be meant."""
        inside = self.pane.inflate(-2 * self.radius, -2 * self.radius)
        x, y = self.point(Rect(pixel, (0, 0)).clamp(inside).topleft)
        digits = max(0, math.ceil(math.log10(self.scale)))
        return round(x / self._stretch, digits) + 0.0, round(-y, digits) + 0.0
