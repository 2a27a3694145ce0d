"""Practising breadth-first search on a graph: take a node, queue its neighbours, label them."""

from collections.abc import Iterable, Sequence

from pathviz.core.events import Event, Relax
from pathviz.core.graph import Node
from pathviz.i18n import later, number
from pathviz.narration.practice.desk import Desk
from pathviz.narration.practice.taking import ask_which, takes_in
from pathviz.narration.practice.turns import Mark, Sequel, State, Value


def take_oldest(desk: Desk, events: Iterable[Event]) -> None:
    for start in desk.task.starts:
        desk.reach(start, 0)
    for node, relaxed in takes_in(events):
        ask_which(
            desk,
            node,
            fields={"queue": desk.listed(list(desk.waiting))},
            preamble=later("The queue holds {queue}."),
            why=desk.say(later("{node} has waited longest, so it is taken.")),
            too_soon=desk.say(later("{it} joined the queue after {node}, so it must wait.")),
        )
        if node not in desk.task.goals:
            _ask_who_joins(desk, node, [each.node for each in relaxed])
        if relaxed:
            _ask_label(desk, node, relaxed)
        for each in relaxed:
            desk.reach(each.node, each.cost, node)


def _ask_who_joins(desk: Desk, via: Node, joining: Sequence[Node]) -> None:
    say = desk.say
    labelled = say(later("{it} already has the label {its}, and joins the queue only once."))
    against = say(later("The arrow leads from {it} to {via}, and not the other way."))
    tails = desk.task.graph.reversed().neighbours(via)
    new = later("The new neighbours of {via} join the queue: {nodes}.")
    sequel = Sequel(say(new if joining else later("{via} has no new neighbour.")))
    turn = Mark(
        prompt=say(
            later("Mark the neighbours of {via} that join the queue, in order. There may be none.")
        ),
        fields={"via": desk.name(via), "nodes": desk.listed(joining)},
        in_hand=via,
        right=joining,
        sequel=sequel,
        by_state={State.NEW: say(desk.not_beside()), State.WAITING: labelled, State.DONE: labelled},
        by_node={n: against for n in tails if n not in desk.labels and n not in joining},
        missed=say(later("{it} is missing: it is a neighbour of {via}, and has no label.")),
        out_of_order=say(later("Those are the ones, but they join in the order of their names.")),
    )
    desk.ask(turn, sequel)


def _ask_label(desk: Desk, via: Node, relaxed: Sequence[Relax]) -> None:
    say, label, nodes = desk.say, desk.labels[via], [each.node for each in relaxed]
    one_more = later("A new neighbour of {via} gets one more than its {label}.")
    weights = [desk.typed(cost) for near, cost in desk.task.graph.edges(via) if near in nodes]
    weighed = say(later("The weights play no part in this algorithm."), one_more)
    sequel = Sequel(say(later("The new label is {label} + 1 = {k}.")))
    turn = Value(
        prompt=say(later("Which label is given to {nodes}?")),
        fields={
            "via": desk.name(via),
            "nodes": desk.listed(nodes),
            "label": number(label),
            "k": number(label + 1),
        },
        in_hand=via,
        asked_about=nodes,
        right=label + 1,
        sequel=sequel,
        slips=[
            (label, say(later("That is the label of {via} itself."), one_more)),
            *((round(label + weight, desk.task.digits), weighed) for weight in weights),
        ],
        otherwise=say(one_more),
    )
    desk.ask(turn, sequel)
