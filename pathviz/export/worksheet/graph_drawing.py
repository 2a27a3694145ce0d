"""A graph on paper: the window's own drawing, if it leaves every name and weight in the clear."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pygame import Rect

from pathviz.core.graph import Node
from pathviz.core.networks.network import Network
from pathviz.export.worksheet.page import PT
from pathviz.narration.boxes import Boxed
from pathviz.render.canvas import Canvas
from pathviz.render.graph import draw_graph
from pathviz.render.graph_frame import Drawing
from pathviz.render.graph_look import Ink, Look, State
from pathviz.render.graph_style import Wording
from pathviz.render.view import View

SCALES = (0.62, 0.46)  # of the window's type, best first
BOX_SCALES = (0.72, 0.6)  # a hand must write in them
LARGE_SCALES = (1.0,)  # the window's smallest type is then 16 points


class GraphDrawing:
    def __init__(
        self, network: Network, pane: Rect, scale: float, wording: Wording, h: Sequence[str]
    ) -> None:
        self.pane, self._h = pane, h
        self._frame = Drawing(network, wording).frame(pane, PT * scale, View())

    @property
    def is_legible(self) -> bool:
        return self._frame.fit.is_whole

    def draw(self, canvas: Canvas, path: Sequence[Node], boxed: Mapping[Node, Boxed]) -> None:
        look = Look.plain(self._frame.graph)
        look.states[list(path)] = State.DONE
        look.inks[[self._edge_between(*ends) for ends in pairwise(path)]] = Ink.PATH
        look.notes, look.boxed = dict(enumerate(self._h)), dict(boxed)
        draw_graph(canvas, self._frame, look, View())

    def _edge_between(self, tail: Node, head: Node) -> int:
        """Of parallel edges, the cheapest."""
        network, drawn = self._frame.network, self._frame.graph.drawn.tolist()
        pairs = [[tail, head]] if network.directed else [[tail, head], [head, tail]]
        places = (place for place, pair in enumerate(drawn) if pair in pairs)
        return min(places, key=lambda place: network.edges[place].weight)
