"""What the edges of the node in hand have done for its neighbours, on a graph with weights."""

from pathviz.core.graph import Cost
from pathviz.i18n import tr, trn
from pathviz.narration.amounts import equals, stated, summed
from pathviz.narration.graph_words import listed
from pathviz.narration.narrator import Narrator
from pathviz.narration.sheets import INFINITE
from pathviz.playback import steps
from pathviz.playback.search_run import Change

SPELT_OUT = 2  # of the values that one step overwrites; the rest are only counted


def offers(narrator: Narrator, label: int, passed_over: str = "") -> str:
    changes = narrator.run.relaxed()
    better = [change for change in changes if change.old is not None]
    sentences = [_beats(narrator, change) for change in better[:SPELT_OUT]]
    if more := len(better[SPELT_OUT:]):
        sentences.append(trn("{n} more value falls.", "{n} more values fall.", more))
    first = [(narrator.name(c.node), _value(narrator, c.new)) for c in changes if c.old is None]
    if len(first) == 1:
        ((node, value),) = first
        sentences.append(
            tr("{node} is reached for the first time, at {value}.", node=node, value=value)
        )
    elif first:
        each = [tr("{node} at {value}", node=node, value=value) for node, value in first]
        sentences.append(tr("Reached for the first time: {nodes}.", nodes=listed(each)))
    return " ".join(filter(None, [*sentences, passed_over])) or _in_vain(narrator, label)


def cost_through(narrator: Narrator, label: Cost, weight: Cost) -> str:
    """As in 3 + 4 = 7. It is named where there is an h or an f to mistake it for."""
    text = summed(narrator.task, label, weight)
    return f"g {equals(narrator.task, label, weight)} {text}" if narrator.search.uses_h else text


def compared(narrator: Narrator, label: Cost, weight: Cost, old: Cost | None) -> str:
    """One edge's sum, against the value that its head had."""
    terms = {
        "sum": cost_through(narrator, label, weight),
        "old": INFINITE if old is None else narrator.amount(old),
    }
    if old is None or label + weight < old:
        return tr("{sum}, which beats {old}.", **terms)
    if label + weight == old:
        return tr("{sum}, which only equals {old}.", **terms)
    return tr("{sum}, which does not beat {old}.", **terms)


def one_offer(narrator: Narrator, step: steps.EdgeTried) -> str:
    """The comparison that this step's edge makes."""
    changes = narrator.run.relaxed()
    old = changes[0].old if changes else narrator.run.label(narrator.head)
    return compared(narrator, step.label, step.weight, old)


def edges_to_come(narrator: Narrator) -> str:
    if narrator.task.graph.edges(narrator.node):
        return tr("Next we try its edges.", **narrator.wording)
    return tr("No edge leaves it.", **narrator.wording)


def _value(narrator: Narrator, g: Cost) -> str:
    return stated("g", g, narrator.task) if narrator.search.uses_h else narrator.amount(g)


def _beats(narrator: Narrator, change: Change) -> str:
    node = narrator.name(change.node)
    text = tr(
        "Through {via}, {node} costs {sum}, which beats {old}.",
        via=narrator.name(narrator.node),
        node=node,
        sum=cost_through(narrator, change.via, change.weight),
        old=narrator.amount(change.old or 0),
    )
    if change.was_done and narrator.search.priority:
        text += " " + tr("So {node} must be taken again.", node=node)
    return text


def _in_vain(narrator: Narrator, label: int) -> str:
    """Name an edge that fails, and for choice one to a node that still waits."""
    run, node = narrator.run, narrator.node
    edges = [
        (not run.is_waiting(near), near, weight, old)
        for near, weight in run.task.graph.edges(node)
        if (old := run.label(near)) is not None and old <= label + weight
        if near not in (node, run.parent(node))
    ]
    if not edges:
        return tr("No neighbour gets a better value.")
    _, near, weight, old = min(edges)
    return tr(
        "Nothing changes: through {via}, {node} would cost {sum}, which does not beat {old}.",
        via=narrator.name(node),
        node=narrator.name(near),
        sum=cost_through(narrator, label, weight),
        old=narrator.amount(old),
    )
