"""Phrases about a graph that the window, the command line and the worksheets share."""

from collections.abc import Sequence

from pathviz.core.flaws import Inconsistent, TooHigh
from pathviz.core.graph import Node
from pathviz.core.networks.adjacency import Adjacency
from pathviz.core.outcome import Outcome
from pathviz.core.task import Task
from pathviz.formats.errors import excerpt
from pathviz.i18n import tr, trn
from pathviz.narration.amounts import cost_text

MAX_LISTED = 8


def wording(task: Task) -> dict[str, bool]:
    """What a translation may choose its words by: see `i18n.tr`."""
    on_graph = isinstance(task.graph, Adjacency)
    return {"on_graph": on_graph, "directed": on_graph and task.named.directed}


def name_of(node: Node, task: Task) -> str:
    return excerpt(task.named.names[node])


def listed(names: Sequence[str]) -> str:
    shown = ", ".join(names[:MAX_LISTED])
    return f"{shown}, …" if len(names) > MAX_LISTED else shown


def sentence(cause: str) -> str:
    return cause[:1].upper() + cause[1:] + "."


def route(way_back: Sequence[Node], task: Task, longest: int = 12) -> str:
    nodes = way_back[::-1]
    if len(nodes) <= longest:
        return " → ".join(name_of(node, task) for node in nodes)
    return f"{route(way_back[-4:], task)} → … → {route(way_back[:4], task)}"


def route_found(outcome: Outcome, task: Task, longest: int = 12) -> str:
    return trn(
        "The path {route} has {n} edge, and costs {cost}.",
        "The path {route} has {n} edges, and costs {cost}.",
        outcome.length,
        route=route(outcome.way_back, task, longest),
        cost=cost_text(outcome.cost, task),
        **wording(task),
    )


def flaw_text(flaw: TooHigh | Inconsistent, task: Task) -> str:
    node, h = name_of(flaw.node, task), cost_text(task.h.of(flaw.node), task)
    if isinstance(flaw, TooHigh):
        return tr(
            "h({node}) = {h} is too high: the rest of the way costs only {true}.",
            node=node,
            h=h,
            true=cost_text(flaw.true, task),
        )
    return tr(
        "h is not consistent: from {node} to {near} it falls from {h} to {rest}, "
        "but that edge weighs only {weight}.",
        node=node,
        h=h,
        weight=cost_text(flaw.weight, task),
        near=name_of(flaw.near, task),
        rest=cost_text(task.h.of(flaw.near), task),
        **wording(task),
    )
