"""What the edges of the node in hand have done for its neighbours, on a graph with weights."""

from pathviz.i18n import tr, trn
from pathviz.narration.amounts import summed
from pathviz.narration.graph_words import listed
from pathviz.narration.narrator import Narrator
from pathviz.playback.search_run import Change

SPELT_OUT = 2  # of the values that one step overwrites; the rest are only counted


def offers(narrator: Narrator, label: int, passed_over: str = "") -> str:
    changes = narrator.run.relaxed()
    better = [change for change in changes if change.old is not None]
    sentences = [_beats(narrator, change) for change in better[:SPELT_OUT]]
    if more := len(better[SPELT_OUT:]):
        sentences.append(trn("{n} more value falls.", "{n} more values fall.", more))
    first = [(narrator.name(c.node), narrator.amount(c.new)) for c in changes if c.old is None]
    if len(first) == 1:
        ((node, value),) = first
        sentences.append(
            tr("{node} is reached for the first time, at {value}.", node=node, value=value)
        )
    elif first:
        each = [tr("{node} at {value}", node=node, value=value) for node, value in first]
        sentences.append(tr("Reached for the first time: {nodes}.", nodes=listed(each)))
    return " ".join(filter(None, [*sentences, passed_over])) or _in_vain(narrator, label)


def _beats(narrator: Narrator, change: Change) -> str:
    node = narrator.name(change.node)
    text = tr(
        "Through {via}, {node} costs {sum}, which beats {old}.",
        via=narrator.name(narrator.node),
        node=node,
        sum=summed(narrator.task, change.via, change.weight),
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
        sum=summed(run.task, label, weight),
        old=narrator.amount(old),
    )
