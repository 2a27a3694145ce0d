"""A place for each node, edge, weight and label of a graph, where it hides nothing."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Vector2

from pathviz.core.networks.network import Point
from pathviz.core.scaling import Floats
from pathviz.render import graph_wires as wires
from pathviz.render.graph_style import Form, Size, Style
from pathviz.render.graph_subject import Kind, Subject
from pathviz.render.placing import OVERLAP, Place, Placing

SHARES = (0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78)  # along an edge, best first
CAREFUL_UP_TO = 150  # edges: labels then keep off the lines too
TOUCHING, NEAR = 0.2, 0.55  # ems from a node to an edge that is not its own
CROSSED, MISLEADING = 2.0, 3.0  # the costs of a line behind a label, and of another node by it


Choices = Mapping[tuple[Kind, str | int], int]  # by a node's name, or an edge's place


class Wire(NamedTuple):
    points: wires.Curve
    words: str
    label: Rect


class GraphLayout:
    def __init__(
        self,
        subject: Subject,
        style: Style,
        pixels: Floats,
        bounds: Rect,
        part: tuple[Sequence[int], Sequence[int]] | None = None,
        earlier: Choices | None = None,
    ) -> None:
        """`part` is the nodes and edges to lay out. Given earlier choices, it changes few."""
        self.style, self._bounds, graph = style, bounds, subject.graph
        names = subject.network.nodes
        nodes, edges = part or (range(graph.size), range(len(graph.drawn)))
        self._ends = {place: tuple(graph.drawn[place].tolist()) for place in edges}
        bodies = {
            node: _centred(pixels[node].tolist(), style.body(names[node], subject.wording))
            for node in {*nodes, *(end for pair in self._ends.values() for end in pair)}
        }
        self.boxes = {node: bodies[node] for node in nodes}
        corner = 0 if style.form is Form.BOX else style.radius
        is_careful = len(edges) <= CAREFUL_UP_TO
        kept_clear = {n: self._surround(box, NEAR) for n, box in self.boxes.items() if is_careful}
        curves = wires.curves(self._ends, bodies, corner, 1.9 * style.size, kept_clear)
        careful = curves if is_careful else {}
        self._strokes = [(place, *ends) for place in careful for ends in pairwise(curves[place])]
        self._spans = [Rect(a, (1, 1)).union(Rect(b, (1, 1))) for _, a, b in self._strokes]
        self._solids = list(self.boxes.values())

        options: dict[tuple[Kind, int], list[Place]] = {}
        for n, node in enumerate(nodes):
            for kind, size in subject.sizes(node, style).items():
                options[kind, node] = list(self._beside(n, size))
        self.wires = {}
        for place, curve in curves.items():
            words = subject.weight(place)
            self.wires[place] = Wire(curve, words, _centred(wires.along(curve, 0.5), (1, 1)))
            if subject.wording.has_weights:
                size = style.weight(words)
                options[Kind.WEIGHT, place] = list(self._on(place, size, subject.network.directed))
        self._choose(options, names, earlier)

    @property
    def is_clear(self) -> bool:
        return not self.troubled

    def shown(self, kind: Kind, owner: int) -> Rect | None:
        """None for a label that has found no room."""
        return None if (kind, owner) in self._hidden else self.labels.get((kind, owner))

    def is_crossed(self, area: Rect) -> bool:
        return bool(self._crossings(area.inflate(6, 6)))

    def free_place(self, areas: Iterable[Rect], keeps_off_lines: bool = True) -> Rect | None:
        """For something that may as well be left out."""
        taken = [*self._solids, *self.labels.values()]
        free = (a for a in areas if self._bounds.contains(a) and a.collidelist(taken) < 0)
        return next(
            (area for area in free if not (keeps_off_lines and self._crossings(area))), None
        )

    def edge_at(self, pixel: Point) -> int | None:
        def gap(wire: Wire) -> float:
            if wire.label.inflate(6, 6).collidepoint(pixel):
                return 0
            return 1 + wires.gap_to(Vector2(pixel), wire.points)

        least, place = min(((gap(w), place) for place, w in self.wires.items()), default=(99, 0))
        return place if least <= 10 else None

    def moved(self, by: tuple[int, int]) -> "GraphLayout":
        other = copy(self)
        other.boxes = {node: box.move(by) for node, box in self.boxes.items()}
        other.labels = {key: area.move(by) for key, area in self.labels.items()}
        other.wires = {
            place: Wire([point + by for point in points], words, label.move(by))
            for place, (points, words, label) in self.wires.items()
        }
        other._strokes = [(place, a + by, b + by) for place, a, b in self._strokes]
        other._spans = [span.move(by) for span in self._spans]
        other._solids, other._bounds = list(other.boxes.values()), self._bounds.move(by)
        return other

    def _choose(
        self,
        options: dict[tuple[Kind, int], list[Place]],
        names: Sequence[str],
        earlier: Choices | None,
    ) -> None:
        keys = sorted(options, key=lambda key: key[0].value)
        lasting = [(kind, n if kind is Kind.WEIGHT else names[n]) for kind, n in keys]
        placing = Placing(
            [options[key] for key in keys],
            list(map((earlier or {}).get, lasting)),
            self.style.size // 2,
        )
        placing.settle(good_enough=0 if earlier is None else 1)
        if earlier is None:
            placing.anneal()
        self.choices: Choices = dict(zip(lasting, placing.chosen, strict=True))
        costs = {key: placing.cost(n) for n, key in enumerate(keys)}
        self._hidden = {keys[n] for n in placing.thin_out()}
        self.labels = {
            key: options[key][n].area for key, n in zip(keys, placing.chosen, strict=True)
        }
        for (kind, place), area in self.labels.items():
            if kind is Kind.WEIGHT:
                self.wires[place] = self.wires[place]._replace(label=area)

        def nodes_paying(least: float) -> set[int]:
            dear = [key for key in keys if costs[key] >= least]
            return {
                n for kind, at in dear for n in (self._ends[at] if kind is Kind.WEIGHT else [at])
            }

        grazed = set(self._passed_by_edges(NEAR))
        self.blemished = nodes_paying(CROSSED) | grazed
        self.blemishes = 2 * len(grazed) + sum(
            cost / CROSSED for cost in costs.values() if cost >= 1
        )
        self.troubled = nodes_paying(OVERLAP) | {*self._passed_by_edges(TOUCHING), *self._covered()}

    def _covered(self) -> Iterator[int]:
        """The nodes that lie on another, or out of bounds."""
        for node, box in self.boxes.items():
            if len(box.collidelistall(self._solids)) > 1 or not self._bounds.contains(box):
                yield node

    def _passed_by_edges(self, ems: float) -> Iterator[int]:
        """An edge that comes so near another node seems to end there."""
        for node, box in self.boxes.items():
            if any(node not in self._ends[n] for n in self._crossings(self._surround(box, ems))):
                yield node

    def _surround(self, box: Rect, ems: float) -> Rect:
        """A round node does not fill its corners."""
        corners = 0 if self.style.form is Form.BOX else 0.3 * self.style.radius
        return box.inflate((2 * ems * self.style.size - corners,) * 2)

    def _crossings(self, area: Rect) -> set[int]:
        near = (self._strokes[n] for n in area.collidelistall(self._spans))
        return {place for place, a, b in near if area.clipline(a, b)}

    def _cost(self, area: Rect, own_edge: int = -1) -> float:
        if area.collidelist(self._solids) >= 0 or not self._bounds.contains(area):
            return OVERLAP
        if own_edge >= 0:  # a weight by a crossing could belong to either edge
            return CROSSED * len(self._crossings(area.inflate(6, 6)) - {own_edge})
        core = area.inflate(-4, -4)
        behind = (core.clipline(*self._strokes[n][1:]) for n in core.collidelistall(self._spans))
        hidden = sum(math.dist(*ends) for ends in behind if ends) / self.style.size
        return CROSSED * (len(self._crossings(core)) + hidden / 3)

    def _beside(self, n: int, size: Size) -> Iterator[Place]:
        """Twelve places round the nth node. Outwards is best, as the edges lie inwards."""
        box, (width, height), gap = self._solids[n], size, self.style.size // 5
        up = -1 if box.centery <= self._bounds.centery + 2 else 1
        left = -1 if box.centerx <= self._bounds.centerx else 1
        across, down = (box.width + width) / 2 + gap, (box.height + height) / 2 + 1
        slide = max(width / 2 - box.width / 4, box.width / 2)
        ways = [(0.0, up * down), (0.0, -up * down), (left * across, 0.0), (-left * across, 0.0)]
        corners = [(x, y) for y in (up, -up) for x in (left, -left)]
        ways += [(x * across, y * 0.55 * down) for x, y in corners]
        ways += [(x * slide, y * down) for x, y in corners]
        for rank, way in enumerate(ways):
            area = _centred(box.center + Vector2(way), (width + gap, height))
            near = area.inflate(self.style.size, self.style.size).collidelistall(self._solids)
            yield Place(area, self._cost(area) + 0.05 * rank + MISLEADING * len({*near} - {n}))

    def _on(self, place: int, size: Size, has_arrow: bool) -> Iterator[Place]:
        curve = self.wires[place].points
        head = _centred(curve[-1], (self.style.size + 4,) * 2 if has_arrow else (0, 0))
        for rank, share in enumerate(SHARES[: 2 if len(self._ends) > 3 * CAREFUL_UP_TO else None]):
            area = _centred(wires.along(curve, share), (size[0] + 2, size[1]))
            cost = self._cost(area, place) + 0.1 * rank
            yield Place(area, cost + 2 * CROSSED if area.colliderect(head) else cost)


def _centred(middle: Sequence[float] | Vector2, size: Size) -> Rect:
    return Rect(round(middle[0] - size[0] / 2), round(middle[1] - size[1] / 2), *size)
