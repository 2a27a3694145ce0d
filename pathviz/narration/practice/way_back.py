"""Practising the way back. Where several ways are as good, the student may take any."""

from itertools import pairwise

from pathviz.core.algorithms import Family
from pathviz.core.graph import NOBODY, Cost, Node
from pathviz.core.outcome import Outcome
from pathviz.i18n import later, number
from pathviz.narration.amounts import summed
from pathviz.narration.practice.desk import Desk
from pathviz.narration.practice.turns import Link, Pick, Remark, Sequel, State, Value


def trace_back(desk: Desk, outcome: Outcome) -> None:
    """There is a turn for each node that a right way can come to, and then one for the total."""
    goal, by_cost = outcome.way_back[0], desk.search.labels_are_costs
    desk.show(goal, State.PATH)
    own = dict(pairwise(outcome.way_back))
    ways: dict[Node, list[Node]] = {}
    pending = [goal]
    while pending:
        node = pending.pop()
        # Depth-first search may pass through one start on its way from another.
        is_origin = node in desk.task.starts and desk.parents[node] == NOBODY
        if node not in ways and not is_origin:
            ways[node] = sorted(_ways_into(desk, node), key=lambda near: near != own.get(node))
            pending += ways[node]
    first = len(desk.turns)
    turn_of = {node: first + place for place, node in enumerate(ways)}
    for node, befores in ways.items():
        next_turns = {before: turn_of.get(before, first + len(ways)) for before in befores}
        desk.turns.append(_step_back(desk, node, next_turns))
    forks = any(len(befores) > 1 for befores in ways.values())
    desk.turns.append(_cost(desk, outcome, forks) if by_cost else _length(desk, outcome.length))


def _ways_into(desk: Desk, node: Node) -> list[Node]:
    labels, edges = desk.labels, desk.task.graph.reversed().edges(node)
    if desk.search.family is Family.CALLS:
        return [desk.parents[node]]
    if not desk.search.labels_are_costs:
        return [near for near, _ in edges if labels.get(near) == labels[node] - 1]
    # An edge of weight 0 adds up both ways, and could lead the student round in a circle.
    return [
        near
        for near, weight in edges
        if near == desk.parents[node]
        or (weight > 0 and labels.get(near) == labels[node] - weight and _adds_up(desk, near))
    ]


def _adds_up(desk: Desk, node: Node) -> bool:
    """Whether its value is the cost of its way. When A* stops, one may be out of date."""
    way = [node]
    while desk.parents[way[-1]] != NOBODY:
        way.append(desk.parents[way[-1]])
    return desk.task.graph.cost_of(way[::-1]) == desk.labels[node]


def _step_back(desk: Desk, node: Node, next_turns: dict[Node, int]) -> Pick:
    say, right, by_node = desk.say, {}, {}
    for near, weight in desk.task.graph.reversed().edges(node):
        if near in next_turns:
            written, link = desk.written(near, State.PATH), Link(near, node, State.PATH)
            right[near] = Sequel(_why(desk, near, weight), [written], [link], next_turns[near])
        elif near in desk.labels:
            by_node[near] = _why_not(desk, near, weight, node)
    by_node[node] = say(later("The way back is at {node} already."))
    apart = say(
        desk.either(
            later("No edge leads from {it} to {node}."), later("{it} is not one move from {node}.")
        )
    )
    label = desk.labels[node] + desk.narrator.zero
    unreached = say(later("The search never reached {it}."))
    return Pick(
        prompt=say(later("Trace the way back. What comes just before {node}?")),
        fields={"node": desk.name(node), "label": desk.amount(label)},
        in_hand=node,
        right={near: right[near] for near in next_turns},
        by_state=dict.fromkeys(State, apart) | {State.NEW: unreached},
        by_node=by_node,
    )


def _why(desk: Desk, before: Node, weight: Cost) -> Remark:
    name = desk.name(before)
    if desk.search.family is Family.CALLS:
        return desk.say(later("{node} was visited from {before}."), before=name)
    if not desk.search.labels_are_costs:
        return desk.say(later("{before} is labelled one less than {node}."), before=name)
    total = summed(desk.task, desk.labels[before], weight)
    return desk.say(later("Through {before}, it adds up: {sum}."), before=name, sum=total)


def _why_not(desk: Desk, near: Node, weight: Cost, node: Node) -> Remark:
    if desk.search.family is Family.CALLS:
        return desk.say(later("{it} is a neighbour, but {node} was not visited from there."))
    if not desk.search.labels_are_costs:
        return desk.say(later("{it} has the label {its}. Look for one less than {label}."))
    if desk.amount(desk.labels[near] + weight) == desk.amount(desk.labels[node]):
        return desk.say(later("That adds up too, but {node} did not get its value from {it}."))
    total = summed(desk.task, desk.labels[near], weight)
    return desk.say(later("Through {it}, {node} would cost {sum}, and not {label}."), sum=total)


def _cost(desk: Desk, outcome: Outcome, forks: bool) -> Value:
    """Where the way back forks, the student's path may have another number of edges."""
    say = desk.say
    read_off = later("The cost is the value with which the goal was taken.")
    counted = desk.either(later("That counts the edges."), later("That counts the moves."))
    return Value(
        prompt=say(later("What does the path cost?")),
        fields={"cost": desk.amount(outcome.cost)},
        right=desk.typed(outcome.cost),
        within=desk.leeway(outcome.cost),
        sequel=Sequel(say(later("The path costs {cost}."))),
        slips=[] if forks else [(outcome.length, say(counted, read_off))],
        otherwise=say(read_off),
    )


def _length(desk: Desk, length: int) -> Value:
    say, either = desk.say, desk.either
    prompt = either(
        later("How many edges does the path have?"), later("How many moves does the path have?")
    )
    count = either(later("Count the edges along it."), later("Count the moves along it."))
    one_more = either(later("That counts its nodes."), later("That counts its cells."))
    return Value(
        prompt=say(prompt),
        fields={"length": number(length)},
        right=length,
        sequel=Sequel(say(later("The path has length {length}."))),
        slips=[(length + 1, say(one_more, count))],
        otherwise=say(count),
    )
