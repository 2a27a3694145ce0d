"""A graph on paper: the window's own drawing, if it leaves every name and weight in the clear."""

from collections.abc import Sequence
from itertools import combinations, pairwise

import numpy as np
from pygame import Rect

from pathviz.core.graph import Node
from pathviz.core.networks.network import Network
from pathviz.export.worksheet.page import PT, SMALLEST_TYPE
from pathviz.render.canvas import Canvas
from pathviz.render.graph import Ink, Look, State, draw_graph
from pathviz.render.graph_frame import Drawing, GraphFrame
from pathviz.render.graph_layout import Labelling
from pathviz.render.shapes import texts_of
from pathviz.render.text import BOLD
from pathviz.render.theme import PAPER
from pathviz.render.view import View

SCALES = (0.68, 0.56, 0.46, 0.38)  # of the window's nodes, best first


class GraphDrawing:
    def __init__(
        self, network: Network, pane: Rect, scale: float, h: Sequence[str], shows_weights: bool
    ) -> None:
        self.pane, self._h, self._shows_weights = pane, h, shows_weights
        on_paper = Labelling(
            has_values=False, smallest_type=SMALLEST_TYPE, weight_face=BOLD, notes=h
        )
        self._frame = GraphFrame(Drawing(network, labelling=on_paper), pane, PT * scale, View())
        self._frame.is_detailed = True  # dots would be of no use, however small the nodes

    @property
    def is_legible(self) -> bool:
        canvas, layout = Canvas(self.pane.bottomright, PAPER, PT), self._frame.layout
        self.draw(canvas, ())
        # Only an h is not bold.
        areas = [Rect(shape.inked) for shape in texts_of(canvas.shapes) if shape.face != BOLD]
        areas += layout.boxes.values()
        if self._shows_weights:
            areas += [wire.label.inflate(-4, -8) for wire in layout.wires.values()]
        return (
            len(layout.boxes) == len(self._frame.network.nodes)
            and not canvas.cut_short
            and all(self.pane.contains(area) for area in areas)
            and not any(one.colliderect(other) for one, other in combinations(areas, 2))
            and not any(self._passes_under_a_node(place) for place in layout.wires)
        )

    def draw(self, canvas: Canvas, path: Sequence[Node]) -> None:
        graph = self._frame.graph
        look = Look(np.zeros(graph.size, np.uint8), np.zeros(len(graph.drawn), np.uint8))
        look.states[list(path)] = State.DONE
        look.inks[[self._edge_between(*ends) for ends in pairwise(path)]] = Ink.PATH
        look.notes, look.shows_weights = dict(enumerate(self._h)), self._shows_weights
        look.names_ends = False  # the instructions do
        draw_graph(canvas, self._frame, look, View(), PAPER.page)

    def _passes_under_a_node(self, place: int) -> bool:
        """Such an edge would seem to end there."""
        layout, ends = self._frame.layout, self._frame.graph.drawn[place].tolist()
        inset = -0.5 * layout.radius
        others = (box.inflate(inset, inset) for n, box in layout.boxes.items() if n not in ends)
        strokes = list(pairwise(layout.wires[place].points))
        return any(box.clipline(*stroke) for box in others for stroke in strokes)

    def _edge_between(self, tail: Node, head: Node) -> int:
        """Of parallel edges, the cheapest."""
        network, drawn = self._frame.network, self._frame.graph.drawn.tolist()
        pairs = [[tail, head]] if network.directed else [[tail, head], [head, tail]]
        places = (place for place, pair in enumerate(drawn) if pair in pairs)
        return min(places, key=lambda place: network.edges[place].weight)
