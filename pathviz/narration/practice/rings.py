"""Practising the wavefront: the student marks each ring."""

from collections.abc import Iterable, Sequence
from itertools import product

from pathviz.core.events import Event, Ring
from pathviz.core.graph import Node
from pathviz.i18n import later, number
from pathviz.narration.practice.desk import Desk
from pathviz.narration.practice.turns import Mark, Remark, Sequel, State


def grow_rings(desk: Desk, events: Iterable[Event]) -> None:
    for start in desk.task.starts:
        desk.reach(start, 0)
    for event in events:
        assert isinstance(event, Ring)
        inner, ring = list(desk.waiting), sorted(map(int, event.nodes))
        _ask(desk, event.k + desk.narrator.zero, inner, ring)
        for node in inner:
            desk.finish(node)
        for node in ring:
            desk.reach(node, event.k)


def _ask(desk: Desk, k: int, inner: Sequence[Node], ring: Sequence[Node]) -> None:
    say, either = desk.say, desk.either
    prompt = either(
        later("Mark every node of ring {k}. If it is empty, mark none."),
        later("Mark every cell of ring {k}. If it is empty, mark none."),
    )
    too_far = either(
        later("No edge leads to {it} from ring {previous}."),
        later("{it} does not touch ring {previous}."),
    )
    labelled = say(later("{it} already has the label {its}, and keeps it."))
    grown = later("Ring {k} is every neighbour of ring {previous} that had no label.")
    empty = later("Ring {previous} has no neighbour without a label, so ring {k} is empty.")
    sequel = Sequel(say(grown if ring else empty))
    turn = Mark(
        prompt=say(prompt),
        fields={"k": number(k), "previous": number(k - 1)},
        right=ring,
        sequel=sequel,
        by_state={State.NEW: say(too_far), State.WAITING: labelled, State.DONE: labelled},
        by_node=_nearly_neighbours(desk, inner, ring),
        missed=say(
            later("{it} is missing: it is one move from ring {previous}, and has no label.")
        ),
    )
    desk.ask(turn, sequel)


def _nearly_neighbours(
    desk: Desk, inner: Sequence[Node], ring: Sequence[Node]
) -> dict[Node, Remark]:
    """Those that touch the last ring in the picture, and yet are no move from it."""
    if desk.on_graph:
        near = {tail for node in inner for tail in desk.task.graph.reversed().neighbours(node)}
        why = later("The arrow leads from {it} into ring {previous}, and not the other way.")
    else:
        board, corners = desk.task.board, list(product((-1, 1), repeat=2))
        diagonal = (board.moved(cell, *corner) for cell in inner for corner in corners)
        near = {cell for cell in diagonal if board.costs[cell]}
        if board.corners:
            why = later("The diagonal from ring {previous} to {it} would cut a wall’s corner.")
        else:
            why = later("{it} touches ring {previous} only at a corner, and that is no move.")
    return dict.fromkeys(sorted(near.difference(desk.labels, ring)), desk.say(why))
