"""A place for each name, edge, weight and value of a graph, where it hides least."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Vector2

from pathviz.core.networks.adjacency import Adjacency
from pathviz.core.networks.network import Network, Point
from pathviz.core.scaling import Floats
from pathviz.i18n import number
from pathviz.render import text

SHARES = (0.5, 0.4, 0.6, 0.32, 0.68, 0.25, 0.75)  # of the way along an edge, best first
CAREFUL_UP_TO = 120  # edges: weights and values then keep off the lines too
WIDEST_NAME = 6  # radii


class Labelling(NamedTuple):
    has_values: bool  # without them, a node's note gets the best place beside it
    smallest_type: int  # pixels
    weight_face: str
    notes: Sequence[str] = ()  # for each node, where they are known before the layout


ON_SCREEN = Labelling(has_values=True, smallest_type=text.SMALLEST, weight_face=text.REGULAR)


class Wire(NamedTuple):
    points: list[Vector2]  # from the rim of one node to the rim of the other
    words: str
    label: Rect


class GraphLayout:
    def __init__(
        self,
        network: Network,
        graph: Adjacency,
        pixels: Floats,
        radius: int,
        nodes: list[int],
        edges: list[int],
        pane: Rect,
        labelling: Labelling,
    ) -> None:
        self.radius, self._pixels, self._names, self._pane = radius, pixels, network.nodes, pane
        self.smallest_type, self.weight_face = labelling.smallest_type, labelling.weight_face
        self.weight_size = self.type_size(radius**0.7 * 2.1)
        self.name_sizes = {
            node: _name_size(self._names[node], radius, self.smallest_type) for node in nodes
        }
        self.boxes = {node: self._box(node) for node in nodes}
        ends = dict(zip(edges, map(tuple, graph.drawn[edges].tolist()), strict=True))
        curves = self._curves(ends)
        careful = curves if len(edges) <= CAREFUL_UP_TO else {}
        self._lines = [(place, *ends) for place in careful for ends in pairwise(curves[place])]
        self._taken = list(self.boxes.values())
        self.wires: dict[int, Wire] = {}
        for place in sorted(
            curves, key=lambda place: (curves[place][0] - curves[place][-1]).length()
        ):
            words = number(network.edges[place].weight, graph.places(4))
            self.wires[place] = Wire(curves[place], words, self._label(place, curves[place], words))
        # Each node has two places beside it: for its value, and for a word or its h.
        valued = nodes if labelling.has_values else []
        room = 2.6 * radius, 1.15 * radius  # for the widest value; most take half of it
        self.values = {node: self._clearest(self._beside(node, *room), 0.5) for node in valued}
        self.note_size, self.notes = self.type_size(0.65 * radius), {}
        for node in nodes:
            width, height = 2 * radius, max(0.85 * radius, self.note_size)
            if labelling.notes:
                width = text.width(labelling.notes[node], self.note_size) + radius // 8
            self.notes[node] = self._clearest(self._beside(node, width, height), 1)

    def type_size(self, wanted: float) -> int:
        return max(round(wanted), text.SMALLEST + 2, self.smallest_type)

    def edge_at(self, pixel: Point) -> int | None:
        at = Vector2(pixel)

        def gap(wire: Wire) -> float:
            if wire.label.inflate(6, 6).collidepoint(pixel):
                return 0
            return 1 + min(_distance(at, a, b) for a, b in pairwise(wire.points))

        least, place = min(((gap(w), place) for place, w in self.wires.items()), default=(99, 0))
        return place if least <= 10 else None

    def _box(self, node: int) -> Rect:
        width = box_width(self._names[node], self.radius, self.smallest_type)
        box = Rect(0, 0, width, 2 * self.radius)
        box.center = self._pixels[node].round().tolist()
        return box

    def _curves(self, ends: dict[int, tuple[int, ...]]) -> dict[int, list[Vector2]]:
        """Edges between the same two nodes bow apart, and one bows round a node in its way."""
        bundles: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for place, pair in ends.items():
            bundles[tuple(sorted(pair))].append(place)
        curves = {}
        for (low, high), places in bundles.items():
            a, b = Vector2(*self._pixels[low]), Vector2(*self._pixels[high])
            others = (
                [box for node, box in self.boxes.items() if node not in (low, high)]
                if len(ends) <= CAREFUL_UP_TO
                else []
            )
            for n, place in enumerate(places):
                if a.distance_to(b) < 1:
                    points = self._loop(a, n)
                else:
                    bow = (n - (len(places) - 1) / 2) * 1.5 * self.radius
                    tries = (
                        _bowed(a, b, bow + self.radius * more) for more in (0, 1.7, -1.7, 2.8, -2.8)
                    )
                    clear = (points for points in tries if not _runs_through(points, others))
                    points = next(clear, _bowed(a, b, bow))
                points = self._trimmed(self._trimmed(points, low)[::-1], high)
                curves[place] = points if ends[place][0] == high else points[::-1]
        return curves

    def _loop(self, at: Vector2, n: int) -> list[Vector2]:
        reach = self.radius * (1 + 0.5 * n)
        middle = at + Vector2(reach, 0).rotate(-45)
        return [middle + Vector2(reach, 0).rotate(135 + 15 * k) for k in range(25)]

    def _trimmed(self, points: list[Vector2], node: int) -> list[Vector2]:
        """Without the part that lies under its first node."""
        box = self.boxes.get(node) or self._box(node)
        half = Vector2((box.width - box.height) / 2, 0)

        def is_under(point: Vector2) -> bool:
            return _distance(point, box.center - half, box.center + half) < self.radius

        first = next((n for n, point in enumerate(points) if not is_under(point)), 0)
        if not first:
            return points
        inside, outside = points[first - 1], points[first]
        while inside.distance_to(outside) > 0.5:
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if is_under(middle) else (inside, middle)
        return [outside, *points[first:]]

    def _label(self, place: int, points: list[Vector2], words: str) -> Rect:
        size = text.width(words, self.weight_size, text.BOLD) + 4, self.weight_size + 2
        return self._clearest((_centred(_along(points, share), size) for share in SHARES), 1, place)

    def _beside(self, node: int, width: float, height: float) -> list[Rect]:
        box = self.boxes[node]
        outward = -1 if box.centery <= self._pane.centery + 2 else 1
        across, down = (box.width + width) / 2 + 2, (box.height + height) / 2 + 2
        ways: list[Point] = [(0, outward), (0, -outward), (-1, 0), (1, 0)]
        ways += [(x, y) for y in (outward, -outward) for x in (-0.8, 0.8)]
        middles = (box.center + Vector2(x * across, y * down) for x, y in ways)
        return [_centred(middle, (width, height)) for middle in middles]

    def _clearest(self, places: Iterable[Rect], filled: float, own: int = -1) -> Rect:
        """Only the share of its width that is `filled` must keep off lines and the pane's edge."""
        best, least = Rect(), math.inf
        for area in places:
            core = area.inflate((filled - 1) * area.width, -4)
            covered = sum(
                (shared := area.clip(self._taken[n])).width * shared.height
                for n in area.collidelistall(self._taken)
            )
            crossed = sum(bool(core.clipline(a, b)) for place, a, b in self._lines if place != own)
            cost = 8 * covered / max(1, area.width * area.height) + crossed
            if not self._pane.contains(core):
                cost += 3
            if cost < least:
                best, least = area, cost
            if not cost:
                break
        self._taken.append(best)
        return best


def box_width(name: str, radius: int, smallest_type: int = text.SMALLEST) -> int:
    """A node is a disc, or a longer shape where its name needs it."""
    needs = text.width(name, _name_size(name, radius, smallest_type), text.BOLD) + radius // 2
    return min(max(2 * radius, needs), WIDEST_NAME * radius)


def _name_size(name: str, radius: int, smallest_type: int) -> int:
    size = round(radius * (0.96 if len(name) <= 2 else 0.72))
    return max(size + 2 if radius < 14 else size, smallest_type)


def _bowed(a: Vector2, b: Vector2, bow: float) -> list[Vector2]:
    if not bow:
        return [a, b]
    aside = (b - a).normalize().rotate(90) * bow
    return [a.lerp(b, t) + aside * 4 * t * (1 - t) for t in (k / 16 for k in range(17))]


def _runs_through(points: list[Vector2], boxes: Sequence[Rect]) -> bool:
    return any(box.clipline(a, b) for a, b in pairwise(points) for box in boxes)


def _along(points: list[Vector2], share: float) -> Vector2:
    whole, part = divmod(share * (len(points) - 1), 1)
    return points[int(whole)].lerp(points[int(whole) + 1], part)


def _centred(middle: Vector2, size: tuple[float, float]) -> Rect:
    return Rect(middle.x - size[0] / 2, middle.y - size[1] / 2, *size)


def _distance(point: Vector2, a: Vector2, b: Vector2) -> float:
    share = (point - a).dot(b - a) / ((b - a).length_squared() or 1)
    return point.distance_to(a.lerp(b, min(max(share, 0), 1)))
