"""Why a path is not the cheapest, and by how much."""

from pathviz.core.algorithms import Promise
from pathviz.core.board import STRAIGHT
from pathviz.i18n import number, tr
from pathviz.playback.search_run import SearchRun


def cost_text(cost: int) -> str:
    return number(cost / STRAIGHT)


def excess(cost: int, cheapest: int) -> str:
    return tr(
        "It costs {cost}, which is {extra} more than the cheapest path, {cheapest}.",
        cost=cost_text(cost),
        extra=cost_text(cost - cheapest),
        cheapest=cost_text(cheapest),
    )


def not_cheapest(run: SearchRun) -> tuple[str, str]:
    position = run.timeline.position
    _, _, length, cost = run.timeline.facts(position - 1)
    _, fewest, cheapest_length, cheapest = run.timeline.facts(position)
    if run.search.promise is Promise.FEWEST_MOVES or (length == fewest and not run.search.priority):
        why = tr("This search counts moves, and is blind to terrain and to a diagonal’s √2.")
    elif run.search.name == "stack-early":
        why = tr(
            "A stack dives deep, so the first label that reaches a cell need not be its least."
        )
    elif run.search.priority:
        why = tr("Greedy search heeds only what lies ahead, and forgets what the way has cost.")
    else:
        why = tr("Are cells taken in the right order? A stack where a queue belongs does this.")
    if (cost, cheapest) != (length * STRAIGHT, cheapest_length * STRAIGHT):
        return tr("Not the cheapest"), f"{excess(cost, cheapest)} {why}"
    how_much = tr(
        "Its length is {length}, which is {extra} more than the shortest path, {fewest}.",
        length=length,
        extra=length - fewest,
        fewest=fewest,
    )
    return tr("Too long!"), f"{how_much} {why}"
