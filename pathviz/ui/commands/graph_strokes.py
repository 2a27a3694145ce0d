"""What a press and drag on a graph does. Each stroke is one step of undo."""

import math
from collections.abc import Callable
from dataclasses import replace

from pathviz.core.networks import editing
from pathviz.core.networks.network import Edge, Network, Point
from pathviz.render.graph_frame import GraphFrame
from pathviz.ui.workspace.quiz import Quiz
from pathviz.ui.workspace.toolbox import NUDGE, Drag, Press, Stroke, editor
from pathviz.ui.workspace.workspace import Typing


def _begin(press: Press) -> tuple[GraphFrame, Callable[[Network], None]]:
    """The view is held still from the first edit on, or the picture would swim."""
    assert isinstance(press.frame, GraphFrame)
    press.work.view.extent = press.frame.extent
    return press.frame, editor(press.work.graph)


def _stay(pixel: Point) -> None:
    """The stroke has done all that it does."""


def _select(press: Press, what: str | int | None, edit: Callable[[Network], None]) -> None:
    """Digits then go to a node's h, or an edge's weight."""
    document = press.work.graph

    def apply(value: float) -> None:
        if isinstance(what, str):
            edit(editing.set_h(document.content, what, value))
        elif what is not None:
            edit(editing.set_weight(document.content, what, value))

    if what is not None:
        press.work.type_into(Typing(press.work.view, what, apply))


def place_node(press: Press) -> Stroke:
    (frame, edit), document = _begin(press), press.work.graph
    name = frame.node_at(press.at)
    if name is None and (edge := frame.edge_at(press.at)) is not None:
        _select(press, edge, edit)
        return _stay
    if name is None:
        name, grip = editing.free_name(document.content), press.at
        edit(editing.add_node(document.content, name, frame.position_at(press.at)))
    else:
        grip = frame.pixel_of(name)
    if name not in document.content.nodes:  # the graph is at its limit
        return _stay
    _select(press, name, editor(document))
    is_dragged, at, unmoved = False, press.at, document.content

    def drag(pixel: Point) -> None:
        nonlocal is_dragged, at
        is_dragged |= math.dist(pixel, press.at) > NUDGE
        if is_dragged:
            at, to = pixel, (grip[0] + pixel[0] - press.at[0], grip[1] + pixel[1] - press.at[1])
            edit(editing.move_node(document.content, name, frame.position_at(to)))

    def let_go() -> None:
        """Nobody wants one node on top of another: this drag was meant as an edge."""
        if is_dragged and (head := frame.node_at(at)) and head != name:
            edit(unmoved)
            _join(press, name, head, edit)

    return Drag(drag, let_go)


def _join(press: Press, tail: str, head: str, edit: Callable[[Network], None]) -> None:
    document = press.work.graph
    if editing.edge_between(document.content, tail, head) is None:
        edit(editing.add_edge(document.content, Edge(tail, head)))
    _select(press, editing.edge_between(document.content, tail, head), edit)


def draw_edge(press: Press) -> Stroke:
    """Drag from one node to another, or click the one and then the other."""
    (frame, edit), work, at = _begin(press), press.work, press.at
    pressed = frame.node_at(press.at)
    if pressed is None:
        _select(press, frame.edge_at(press.at), edit)
        return _stay

    def stretch(pixel: Point) -> None:
        nonlocal at
        at, work.view.rubber_band = pixel, (frame.pixel_of(pressed), pixel)

    def let_go() -> None:
        work.view.rubber_band, network = None, work.graph.content
        tail, head = pressed, frame.node_at(at)
        if head == pressed and isinstance(press.selected, str):
            tail = press.selected
        if head is None or not {tail, head} <= set(network.nodes):
            return
        if head == tail:
            _select(press, head, edit)
        else:
            _join(press, tail, head, edit)

    return Drag(stretch, let_go)


def erase(press: Press) -> Stroke:
    (frame, edit), network = _begin(press), press.work.graph.content
    if (name := frame.node_at(press.at)) is not None:
        edit(editing.erase_node(network, name))
    elif (edge := frame.edge_at(press.at)) is not None:
        edit(editing.erase_edge(network, edge))
    return _stay


def place_start(press: Press) -> Stroke:
    (frame, edit), network = _begin(press), press.work.graph.content
    if (name := frame.node_at(press.at)) not in (None, network.start):
        edit(replace(network, start=name))
    return _stay


def place_goal(press: Press) -> Stroke:
    """A click on the goal takes it away, and the search then gives its whole tree."""
    (frame, edit), network = _begin(press), press.work.graph.content
    if (name := frame.node_at(press.at)) is not None:
        edit(replace(network, goal=None if name == network.goal else name))
    return _stay


def mark_answer(press: Press, quiz: Quiz, unmark: bool) -> Stroke:
    assert isinstance(press.frame, GraphFrame)
    if (name := press.frame.node_at(press.at)) is not None:
        quiz.pick(press.work, name, not unmark and not quiz.is_picked(name))
    return _stay
