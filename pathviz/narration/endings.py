"""How any search ends: with its way back, or with the reason that there is none."""

from collections.abc import Callable

from pathviz.core.graph import Node
from pathviz.core.outcome import Ending
from pathviz.formats.graphs.checks import cycle_error
from pathviz.i18n import tr
from pathviz.narration.graph_words import name_of, route_found, sentence, wording
from pathviz.narration.story import Words
from pathviz.narration.verdict import path_found
from pathviz.playback.search_run import SearchRun


def way_back_on_map(run: SearchRun, left: int, a: str, first_label: int | None) -> Words:
    """A first label is given if any neighbour labelled one less will do."""
    if run.outcome.length == 0:
        return tr("Already there"), tr("A and B are the same cell, so the path has no moves.")
    if left == 0:
        return tr("Path found"), path_found(run.outcome, run.task, run.search)
    if first_label is None:
        text = tr("We follow the path back. Moves left to {a}: {k}.", a=a, k=left)
        return tr("Way back: {k}", k=left), text
    k = left + first_label
    return tr("Way back: {k}", k=k), tr(
        "From {above} we step to a neighbour labelled {k}. It is one move nearer to {a}.",
        above=k + 1,
        k=k,
        a=a,
    )


def way_back_on_network(run: SearchRun, left: int, why: Callable[[Node, Node], str]) -> Words:
    """`why` gives the reason that one node comes just before another."""
    if run.outcome.length == 0:
        return tr("Already there"), tr(
            "The start is the goal, so the path has no edges.", **wording(run.task)
        )
    after, node = run.way_back()[-2:].tolist()
    if left == 0:
        return tr("Path found"), f"{why(node, after)} {route_found(run.outcome, run.task)}"
    return tr("Way back: {k}", k=name_of(node, run.task)), why(node, after)


def stop_on_map(run: SearchRun) -> Words:
    if run.outcome.ending is Ending.OVER_BUDGET:
        return tr("Out of budget"), tr(
            "The budget of {budget} is spent, and there is still no sure answer. "
            "The wavefront would look at each cell just once.",
            budget=run.search.budget,
        )
    why = tr("The next ring is empty.") if run.search.in_rings else tr("Nothing is left to try.")
    return tr("No path"), why + " " + tr("Walls separate A from B, so there is no path.")


def stop_on_network(run: SearchRun, a: str, b: str) -> Words:
    outcome = run.outcome
    if outcome.ending is Ending.NEGATIVE_CYCLE:
        return tr("A negative cycle"), sentence(cycle_error(run.task, outcome.cycle).cause)
    if outcome.ending is Ending.OVER_BUDGET:
        text = tr("The budget is spent, and there is still no sure answer.")
        return tr("Out of budget"), text
    if outcome.ending is Ending.NO_PATH:
        return tr("No path"), tr(
            "Everything that can be reached from {a} is done, and {b} was not found.",
            a=a,
            b=b,
        )
    return tr("The whole tree"), tr(
        "With no goal, the search goes as far as it can. Nodes reached: {count} of {total}.",
        count=run.reached(),
        total=run.task.graph.size,
    )
