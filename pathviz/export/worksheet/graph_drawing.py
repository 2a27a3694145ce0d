"""A graph on paper, in the window's own geometry, with every name and weight in the clear."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from pygame import Rect, Vector2
from reportlab.pdfgen.canvas import Canvas

from pathviz.core.graph import Node
from pathviz.core.networks.network import Network
from pathviz.export.pdf import centred, stroke, width_of, wrapped
from pathviz.export.worksheet.page import MARGIN
from pathviz.render.graph_frame import Drawing, GraphFrame
from pathviz.render.graph_layout import Wire
from pathviz.render.text import BOLD, REGULAR
from pathviz.render.view import View

FINE = 3  # the layout works in whole pixels: so many to a point
SCALES = (0.68, 0.56, 0.46)  # of the window's nodes, best first
SMALLEST_TYPE = 7


class GraphDrawing:
    def __init__(
        self,
        network: Network,
        size: tuple[float, float],
        scale: float,
        h: Sequence[str],
        shows_weights: bool,
    ) -> None:
        self.network, self.height, self.h, self.shows_weights = network, size[1], h, shows_weights
        pane = Rect(0, 0, FINE * size[0], FINE * size[1])
        frame = GraphFrame(Drawing(network), pane, FINE * scale, View())
        self.graph, self.layout, self.radius = frame.graph, frame.layout, frame.radius / FINE
        self.h_size = max(SMALLEST_TYPE, 0.6 * self.radius)
        self.weight_size = max(SMALLEST_TYPE, self.layout.weight_size / FINE)
        self._top = 0.0

    @property
    def is_legible(self) -> bool:
        boxes, wires = self.layout.boxes, self.layout.wires
        areas = [*boxes.values(), *map(self._h_area, range(len(self.h)))]
        areas += [wire.label.inflate(-4, -8) for wire in wires.values() if self.shows_weights]
        names = map(self._name_lines, boxes)
        return (
            len(boxes) == len(self.network.nodes)
            and not any(one.colliderect(other) for one, other in combinations(areas, 2))
            and all(len(lines) * size <= 1.7 * self.radius for lines, size in names)
            and not any(self._passes_under_a_node(place) for place in wires)
        )

    def draw(self, pdf: Canvas, top: float, path: Sequence[Node]) -> None:
        self._top, wires = top, self.layout.wires
        pdf.saveState()
        for tail, head in pairwise(path):
            stroke(pdf, self._points(wires[self._edge_between(tail, head)]), 7, 0.75)
        for wire in wires.values():
            stroke(pdf, self._points(wire), 0.9, 0)
        labels = [(wire.words, wire.label) for wire in wires.values() if self.shows_weights]
        for words, area in labels:
            self._write_on_white(pdf, words, area, self.weight_size, BOLD)
        for node, words in enumerate(self.h):
            self._write_on_white(pdf, words, self._h_area(node), self.h_size, REGULAR)
        for wire in wires.values() if self.network.directed else ():
            self._draw_arrowhead(pdf, wire)
        for node in self.layout.boxes:
            self._draw_node(pdf, node, node in path)
        pdf.restoreState()

    def _passes_under_a_node(self, place: int) -> bool:
        """Such an edge would seem to end there."""
        ends, points = self.graph.drawn[place].tolist(), self.layout.wires[place].points
        inset = -0.5 * FINE * self.radius
        others = (
            box.inflate(inset, inset) for n, box in self.layout.boxes.items() if n not in ends
        )
        return any(box.clipline(a, b) for box in others for a, b in pairwise(points))

    def _edge_between(self, tail: Node, head: Node) -> int:
        """Of parallel edges, the cheapest."""
        pairs = [[tail, head]] + [[head, tail]] * (not self.network.directed)
        places = (place for place, pair in enumerate(self.graph.drawn.tolist()) if pair in pairs)
        return min(places, key=lambda place: self.network.edges[place].weight)

    def _h_area(self, node: Node) -> Rect:
        area = Rect(0, 0, FINE * (width_of(self.h[node], self.h_size) + 2), FINE * self.h_size)
        area.center = self.layout.values[node].center
        return area

    def _name_lines(self, node: Node) -> tuple[list[str], float]:
        name, room = self.network.nodes[node], self.layout.boxes[node].width / FINE - 5
        size = max(SMALLEST_TYPE, self.layout.name_sizes[node] / FINE)
        size = min(size, size * room / max(width_of(name, size, BOLD), 1))
        if size >= SMALLEST_TYPE:
            return [name], size
        return wrapped(name, SMALLEST_TYPE, room - self.radius / 2, BOLD), SMALLEST_TYPE

    def _on_page(self, pixel: Vector2 | tuple[float, float]) -> tuple[float, float]:
        return MARGIN + pixel[0] / FINE, self._top - pixel[1] / FINE

    def _points(self, wire: Wire) -> list[tuple[float, float]]:
        return list(map(self._on_page, wire.points))

    def _write_on_white(self, pdf: Canvas, words: str, area: Rect, size: float, face: str) -> None:
        pdf.setFillGray(1)
        width, height = area.width / FINE, area.height / FINE
        pdf.roundRect(*self._on_page(area.bottomleft), width, height, 2, stroke=0, fill=1)
        centred(pdf, words, self._on_page(area.center), size, face)

    def _draw_arrowhead(self, pdf: Canvas, wire: Wire) -> None:
        tip, length = wire.points[-1], FINE * max(6, self.radius / 2)
        behind = (point for point in reversed(wire.points) if point.distance_to(tip) > length / 2)
        back = next(behind, tip + Vector2(1, 0)) - tip
        back.scale_to_length(length)
        head = pdf.beginPath()
        head.moveTo(*self._on_page(tip))
        for angle in (-22, 22):
            head.lineTo(*self._on_page(tip + back.rotate(angle)))
        head.close()
        pdf.setFillGray(0)
        pdf.drawPath(head, stroke=0, fill=1)

    def _draw_node(self, pdf: Canvas, node: Node, is_on_path: bool) -> None:
        box, network = self.layout.boxes[node], self.network
        pdf.setStrokeGray(0)
        pdf.setFillGray(0.85 if is_on_path else 1)
        pdf.setLineWidth(2.4 if network.nodes[node] in (network.start, network.goal) else 0.9)
        corner, width = self._on_page(box.bottomleft), box.width / FINE
        pdf.roundRect(*corner, width, 2 * self.radius, self.radius, fill=1)
        (x, y), (lines, size) = self._on_page(box.center), self._name_lines(node)
        for n, words in enumerate(lines):
            centred(pdf, words, (x, y + ((len(lines) - 1) / 2 - n) * size), size, BOLD)
