"""Practising Dijkstra and A*: take the least, and then work out each neighbour's value."""

from collections.abc import Iterable

from pathviz.core.events import Event
from pathviz.core.graph import Cost, Node
from pathviz.i18n import later
from pathviz.narration.practice.desk import Desk
from pathviz.narration.practice.sums import ask_f, ask_g
from pathviz.narration.practice.taking import ask_which, takes_in
from pathviz.narration.practice.turns import Remark


def take_least(desk: Desk, events: Iterable[Event]) -> None:
    """On a graph, an edge to a waiting node is asked about even if it changes nothing.

    A map has too many of those to be worth a student's time.
    """
    for start in desk.task.starts:
        desk.reach(start, 0)
    for via, relaxed in takes_in(events):
        _ask_least(desk, via)
        lowered = {each.node: each.cost for each in relaxed}
        for near, weight in () if via in desk.task.goals else desk.task.graph.edges(via):
            if near in lowered or (desk.on_graph and near in desk.waiting):
                ask_g(desk, via, near, weight, is_lowered=near in lowered)
            if near in lowered and desk.search.uses_h:
                ask_f(desk, via, near, lowered[near])
            if near in lowered:
                desk.reach(near, lowered[near], via)


def _key(desk: Desk, node: Node) -> Cost:
    return desk.labels[node] + (desk.task.guess(node) if desk.search.uses_h else 0)


def _ask_least(desk: Desk, node: Node) -> None:
    say, least = desk.say, _key(desk, node)
    keys = {other: _key(desk, other) for other in desk.waiting if other != node}
    tied = {other: _why_not_tied(desk, node, other) for other in keys if keys[other] == least}
    seem_tied = [o for o in keys if o not in tied and desk.amount(keys[o]) == desk.amount(least)]
    rounded = later("Rounded, both have {least}. In fact {node} has a little less, so it is taken.")
    too_soon = later("{it} waits with {its}, but {node} has only {least}.")
    tempting = {other: say(excuse, too_soon) for other, excuse in _temptations(desk, node).items()}
    ask_which(
        desk,
        node,
        fields={"least": desk.key_text(least)},
        why=say(later("Nothing waits with less than {least}, so {node} is taken.")),
        too_soon=say(too_soon),
        by_node=tempting | tied,
        as_good=dict.fromkeys(seem_tied, say(rounded)),
    )


def _temptations(desk: Desk, node: Node) -> dict[Node, str]:
    """The waiting nodes that some other rule would take, each with what is wrong with that rule."""
    excuses: dict[Node, str] = {}
    if desk.search.uses_h:
        for value, excuse in (
            (desk.task.h.of, later("A* goes by f, and not by h alone.")),
            (desk.labels.__getitem__, later("A* goes by f, and not by g alone.")),
        ):
            least = min(map(value, desk.waiting))
            if least < value(node):
                excuses |= {other: excuse for other in desk.waiting if value(other) == least}
    for goal in desk.task.goals.intersection(desk.waiting) - {node}:
        excuses[goal] = later("The goal waits its turn like any other.")
    return excuses


def _why_not_tied(desk: Desk, node: Node, other: Node) -> Remark:
    if desk.on_graph:
        return desk.say(later("{it} has {least} too, but a tie goes to the name that comes first."))
    if desk.search.uses_h and desk.task.guess(other) > desk.task.guess(node):
        return desk.say(later("{it} has {least} too, but a tie goes to the least h."))
    return desk.say(
        later("{it} has {least} too, but a tie goes to the highest cell, then the leftmost.")
    )
