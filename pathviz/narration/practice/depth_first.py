"""Practising depth-first search: at each node, go deeper or go back."""

from collections.abc import Iterable, Mapping

from pathviz.core.board import Board
from pathviz.core.events import Call, Event, Return
from pathviz.core.graph import NOBODY, Node
from pathviz.i18n import later
from pathviz.narration.practice.desk import Desk
from pathviz.narration.practice.turns import Pick, Remark, Sequel, State


def go_deep(desk: Desk, events: Iterable[Event]) -> None:
    """A start's call, and its return, leave nothing to choose."""
    for event in events:
        match event:
            case Call(node, parent):
                if parent != NOBODY:
                    _ask_deeper(desk, parent, node)
                desk.number_next(node)
                desk.reach(node, len(desk.waiting), parent)
            case Return(node):
                if desk.parents[node] != NOBODY:
                    _ask_back(desk, node)
                desk.finish(node)


def order_on_map(board: Board) -> str:
    if board.corners:
        return later("Neighbours are tried up, right, down and left, and then diagonally.")
    return later("Neighbours are tried up, right, down and left.")


def _ask_deeper(desk: Desk, via: Node, node: Node) -> None:
    say = desk.say
    by_name = later("{it} is unvisited too, but neighbours are tried in the order of their names.")
    later_on = by_name if desk.on_graph else order_on_map(desk.task.board)
    unvisited = set(desk.task.graph.neighbours(via)).difference(desk.labels, [node])
    by_node = dict.fromkeys(sorted(unvisited), say(later_on))
    if (parent := desk.parents[via]) != NOBODY:
        by_node[parent] = say(later("It is too soon to go back: {via} has an unvisited neighbour."))
    visited = say(later("{it} is already visited."))
    by_state = {State.NEW: say(desk.not_beside()), State.WAITING: visited, State.DONE: visited}
    why = later("{node} is the first unvisited neighbour of {via}, so we go deeper.")
    _ask(desk, via, node, why, by_state, by_node)


def _ask_back(desk: Desk, via: Node) -> None:
    say = desk.say
    stuck = later("{via} has no unvisited neighbour left. Where was it visited from?")
    by_state = {
        State.NEW: say(desk.not_beside(), later("Where nothing is new, the search goes back.")),
        State.WAITING: say(later("The search goes back one step at a time, the way that it came.")),
        State.DONE: say(later("{it} is finished with, and the search never returns to it.")),
    }
    why = later("{via} has no unvisited neighbour left, so we go back to {node}.")
    _ask(desk, via, desk.parents[via], why, by_state, {via: say(stuck)})


def _ask(
    desk: Desk,
    via: Node,
    node: Node,
    why: str,
    by_state: Mapping[State, Remark],
    by_node: Mapping[Node, Remark],
) -> None:
    sequel = Sequel(desk.say(why))
    turn = Pick(
        prompt=desk.say(later("The search is at {via}. Where does it go next, deeper or back?")),
        fields={"via": desk.name(via), "node": desk.name(node)},
        in_hand=via,
        right={node: sequel},
        by_state=by_state,
        by_node=by_node,
    )
    desk.ask(turn, sequel)
