"""Dijkstra on a negative weight: what it passes over, and what comes of that."""

from pathviz.core.audit import Audit
from pathviz.i18n import tr
from pathviz.narration.amounts import cost_text, summed
from pathviz.narration.graph_words import route
from pathviz.narration.narrator import Narrator
from pathviz.narration.story import Words
from pathviz.narration.verdict import excess


def opening(narrator: Narrator) -> str:
    graph = narrator.task.graph
    edges = ((node, *edge) for node in graph.tails() for edge in graph.edges(node))
    tail, head, weight = next(edge for edge in edges if edge[2] < 0)
    return tr(
        "A counter-example: the edge from {tail} to {head} weighs {weight}, and Dijkstra needs "
        "weights that are not negative. We run it all the same, from {a}.",
        tail=narrator.name(tail),
        head=narrator.name(head),
        weight=narrator.amount(weight),
        a=narrator.a,
        **narrator.wording,
    )


def passed_over(narrator: Narrator, label: int) -> str:
    """The first edge from the node in hand that would beat a final value, if there is one."""
    run = narrator.run
    for near, weight in run.task.graph.edges(narrator.node):
        if (old := run.label(near)) is not None and label + weight < old:
            return tr(
                "Through {via}, {node} would cost {sum}, which beats {old}. "
                "But {node} is already final, so Dijkstra ignores that.",
                via=narrator.name(narrator.node),
                node=narrator.name(near),
                sum=summed(run.task, label, weight),
                old=narrator.amount(old),
            )
    return ""


def gone_wrong(narrator: Narrator, audit: Audit) -> Words:
    task, run = narrator.task, narrator.run
    if not audit.mistake:
        return tr("A negative cycle"), tr(
            "The search has not noticed the cycle {cycle}, which weighs {weight}. "
            "Each time round it costs less, so its nodes have no least distance.",
            cycle=route(audit.cycle[::-1], task),
            weight=cost_text(task.graph.cost_of(audit.cycle), task),
        )
    node, final, true, (tail, head) = audit.mistake
    why = tr(
        "{node} was made final at {final}, but by the negative edge from {tail} to {head} "
        "it costs only {true}.",
        node=narrator.name(node),
        final=narrator.amount(final),
        tail=narrator.name(tail),
        head=narrator.name(head),
        true=narrator.amount(true),
        **narrator.wording,
    )
    if better := run.log.better:
        return tr(
            "Not the cheapest"
        ), f"{excess(run.outcome.cost, better.cheapest.cost, task)} {why}"
    if run.has_path:
        why = tr("The path happens to be the cheapest.") + " " + why
    return tr("A wrong distance"), why
