"""The picture of one search on a graph, in one pane."""

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.algorithms import Family
from pathviz.core.graph import Node
from pathviz.core.networks.adjacency import Adjacency
from pathviz.core.networks.network import Network
from pathviz.core.work import Indices
from pathviz.narration.amounts import cost_text
from pathviz.narration.families import narrator_of
from pathviz.narration.sheets import INFINITE
from pathviz.playback import steps
from pathviz.playback.marks import FAR_WAVE, NUMBERED, SEEN, WAITING
from pathviz.playback.search_run import SearchRun
from pathviz.render.canvas import Canvas
from pathviz.render.graph import Ink, Look, State, Value, draw_graph
from pathviz.render.graph_frame import Drawing, GraphFrame
from pathviz.render.view import Frame, View


class GraphLayer:
    def __init__(self, network: Network, run: SearchRun, stretch: float = 1) -> None:
        self.run, self.narrator, self.drawing = run, narrator_of(run), Drawing(network, stretch)
        self.shape = self.drawing.extent.width / self.drawing.extent.height
        self.steps_expected = len(network.nodes)

    def frame(self, pane: Rect, scale: float, view: View) -> GraphFrame:
        return self.drawing.frame(pane, scale, view)

    def corner(self, frame: Frame) -> tuple[int, int]:
        return frame.pane.topleft

    def draw(self, canvas: Canvas, frame: Frame, view: View) -> None:
        assert isinstance(frame, GraphFrame)
        run, graph = self.run, self.run.task.named
        look = Look(self._states(), self._inks())
        look.shows_weights = run.search.labels_are_costs or not graph.every_move_costs_one
        if frame.is_detailed:
            look.values = self._values(list(frame.layout.boxes))
            look.flawed = frozenset(flaw.node for flaw in self.narrator.flaws)
            for node in (
                frame.layout.boxes
                if run.search.uses_h or (run.search.file and any(frame.network.h.values()))
                else ()
            ):
                look.notes[node] = f"h = {cost_text(run.task.h_as_given(node), run.task)}"
        draw_graph(canvas, frame, look, view, canvas.ground)

    def _states(self) -> NDArray[np.uint8]:
        marks = self.run.marks
        states = (marks & (SEEN if self.run.search.file else NUMBERED) > 0).astype(np.uint8)
        states[marks & FAR_WAVE > 0] = State.FAR
        states[marks & WAITING > 0] = State.WAITING
        if self.run.position and not isinstance(self.run.now, steps.Traced):
            states[self.run.focus()] = State.NOW
        return states

    def _values(self, nodes: list[Node]) -> dict[Node, Value]:
        run, amount = self.run, self.narrator.amount
        values = {node: Value(text) for node in nodes if (text := self.narrator.beside(node))}
        for change in run.relaxed():
            old = INFINITE if change.old is None else amount(change.old)
            values[change.node] = Value(amount(change.new), old)
        return values

    def _inks(self) -> NDArray[np.uint8]:
        run, graph = self.run, self.run.task.named
        inks, parents = np.zeros(len(graph.drawn), np.uint8), run.parents()
        if run.search.family is Family.TWO_WAVES:  # the far wave's links lead to the goal
            is_far = run.marks & FAR_WAVE > 0
            inks[_links(graph, np.where(is_far, parents, -1), backwards=True)] = Ink.TREE
            parents = np.where(is_far, -1, parents)
        inks[_links(graph, parents)] = Ink.TREE
        fresh = [change.node for change in run.relaxed()]
        if isinstance(run.now, steps.Called | steps.Returned | steps.Entered):
            fresh = run.focus().tolist()
        cycle = run.cycle()
        for ink, nodes, their_parents in (
            (Ink.NOW, fresh, parents[fresh]),
            (Ink.BETTER, run.better_path()[:-1], run.better_path()[1:]),
            (Ink.PATH, run.way_back()[:-1], run.way_back()[1:]),
            (Ink.WRONG, cycle[1:], cycle[:-1]),
        ):
            if len(nodes):
                inks[_links(graph, _table(graph, nodes, their_parents))] = ink
        return inks


def _table(graph: Adjacency, nodes: Indices, parents: Indices) -> NDArray[np.intp]:
    table = np.full(graph.size, -1, np.intp)
    table[np.asarray(nodes)] = parents
    return table


def _links(
    graph: Adjacency, parents: NDArray[np.intp], backwards: bool = False
) -> NDArray[np.bool_]:
    """Which edges lead from a node's parent to it."""
    tails, heads = graph.drawn.T[::-1] if backwards else graph.drawn.T
    linked = parents[heads] == tails
    if not graph.directed:
        linked |= parents[tails] == heads
    return np.asarray(linked & graph.counts)
