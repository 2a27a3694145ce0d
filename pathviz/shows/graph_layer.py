"""The picture of one search on a graph, in one pane."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.algorithms import Family, H
from pathviz.core.graph import Node
from pathviz.core.networks.adjacency import Adjacency
from pathviz.core.networks.network import Network
from pathviz.core.work import Indices
from pathviz.narration.amounts import cost_text
from pathviz.narration.boxes import boxes_of
from pathviz.narration.in_words import graph_in_words
from pathviz.narration.narrator import Narrator
from pathviz.narration.sheets import INFINITE
from pathviz.playback import steps
from pathviz.playback.marks import FAR_WAVE, NUMBERED, SEEN, WAITING
from pathviz.render.canvas import Canvas
from pathviz.render.graph import draw_graph
from pathviz.render.graph_fitting import MAX_FOLLOWED
from pathviz.render.graph_frame import Drawing, GraphFrame
from pathviz.render.graph_look import Ink, Look, State, Value
from pathviz.render.graph_style import Wording, widest
from pathviz.render.view import Frame, View
from pathviz.shows.graph_tables import GraphTables


def wording_of(network: Network, narrator: Narrator, tables: GraphTables) -> Wording:
    """From the whole trace or, where there is none, from a guess at the largest value."""
    graph, search = narrator.task.named, narrator.search
    labels = {label[:2] for row in tables.trace for label in row.written}
    if not labels:
        dearest = int(np.abs(graph.costs).max(initial=0)) if search.labels_are_costs else 1
        labels = {(narrator.task.starts[0], 2 * math.isqrt(graph.size) * dearest)}
    value = widest(
        [*(narrator.as_value(*each) for each in sorted(labels)), *_last_values(narrator, tables)]
    )
    has_weights = search.labels_are_costs or not graph.every_move_costs_one
    if tables.has_boxes:
        working = widest("  ".join(box.working) for box in boxes_of(narrator, tables.whole))
        return Wording(value, working=working, has_weights=has_weights)
    notes = _notes(network, narrator, range(min(graph.size, 500)))
    flawed = [notes[flaw.node] + " !" for flaw in narrator.flaws if flaw.node in notes]
    return Wording(value, widest([*notes.values(), *flawed]), True, None, has_weights)


def drawing_in_words(drawing: Drawing) -> list[str]:
    """With the weights and the h that its picture shows."""
    wording = drawing.subject.wording
    return graph_in_words(drawing.subject.network, wording.has_weights, bool(wording.note))


def _last_values(narrator: Narrator, tables: GraphTables) -> list[str]:
    """Two waves show both their labels where they meet."""
    if not tables.trace:
        return []
    run, place = narrator.run, narrator.run.position
    run.seek(len(tables.trace) - 1)
    values = [narrator.beside(node) for node in narrator.labelled()]
    run.seek(place)
    return values


def _notes(network: Network, narrator: Narrator, nodes: Iterable[Node]) -> dict[Node, str]:
    search, task = narrator.search, narrator.task
    if search.uses_h or (search.file and any(network.h.values())):
        return {node: f"h = {cost_text(task.h_as_given(node), task)}" for node in nodes}
    return {}


class GraphLayer:
    def __init__(self, drawing: Drawing, narrator: Narrator, tables: GraphTables) -> None:
        self.run, self.narrator, self.drawing, self._tables = (
            narrator.run,
            narrator,
            drawing,
            tables,
        )
        self.steps_expected = drawing.subject.graph.size

    def frame(self, pane: Rect, scale: float, view: View) -> GraphFrame:
        return self.drawing.frame(pane, scale, view, self.action(view))

    def draw(self, canvas: Canvas, frame: Frame, view: View) -> None:
        assert isinstance(frame, GraphFrame)
        draw_graph(canvas, frame, self.look(frame, view), view)

    def action(self, view: View) -> list[Node]:
        """The nodes that this step is about. The first and the last picture show the whole."""
        run, graph = self.run, self.run.task.named
        if edge := self._edge(view):
            return [*edge[::-1], *graph.neighbours(edge[0])]
        if view.hide_answer or not run.position:
            return []
        nodes: list[Node] = run.focus()[:MAX_FOLLOWED].tolist()
        changed = [change.node for change in run.relaxed()]
        return [*nodes, *changed, *graph.neighbours(nodes[0])] if nodes else []

    def look(self, frame: GraphFrame, view: View) -> Look:
        run, narrator = self.run, self.narrator
        look = Look(self._states(view), self._inks(view), has_search=True)
        if not frame.is_detailed:
            return look
        changes, nodes = [] if view.asked else run.relaxed(), frame.layout.boxes
        look.fresh = [change.node for change in changes]
        if self._tables.has_boxes:
            look.boxed = dict(enumerate(boxes_of(narrator, self._tables.rows)))
        values = ((node, narrator.beside(node)) for node in nodes)
        look.values = {node: Value(words) for node, words in values if words}
        for node, old, *_ in changes:
            if node in look.values:
                struck = (
                    INFINITE if old is None else narrator.as_value(node, old).rpartition(" ")[2]
                )
                look.values[node] = Value(look.values[node].text, struck)
        look.notes = _notes(frame.network, narrator, nodes)
        look.prefers_notes = run.search.priority is H
        look.flawed = frozenset(flaw.node for flaw in narrator.flaws)
        return look

    def _edge(self, view: View) -> tuple[Node, Node] | None:
        """The one that is asked about, or else the one that this step tries."""
        if view.asked:
            number = self.run.task.named.number
            return number[view.asked[0]], number[view.asked[1]]
        return self.run.edge_tried()

    def _states(self, view: View) -> NDArray[np.uint8]:
        marks = self.run.marks
        states = (marks & (SEEN if self.run.search.file else NUMBERED) > 0).astype(np.uint8)
        states[marks & FAR_WAVE > 0] = State.FAR
        states[marks & WAITING > 0] = State.WAITING
        if edge := self._edge(view):
            states[edge[0]] = State.NOW
        elif self.run.position and not isinstance(self.run.now, steps.Traced):
            states[self.run.focus()] = State.NOW
        return states

    def _inks(self, view: View) -> NDArray[np.uint8]:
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
        edge = self._edge(view)
        cycle = run.cycle()
        for ink, nodes, their_parents in (
            (Ink.NOW, edge[1:], edge[:1]) if edge else (Ink.NOW, fresh, parents[fresh]),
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
