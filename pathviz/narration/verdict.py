"""What a search came to: its path, and why and by how much it is not the cheapest."""

from pathviz.core.algorithms import Search
from pathviz.core.board import Board
from pathviz.core.graph import Cost
from pathviz.core.outcome import Ending, Outcome
from pathviz.core.task import Task
from pathviz.i18n import number, tr, trn
from pathviz.narration.amounts import cost_text
from pathviz.narration.graph_words import wording


def path_length(length: int) -> str:
    return trn(
        "The path from A to B takes {n} move.", "The path from A to B takes {n} moves.", length
    )


def path_found(outcome: Outcome, task: Task, search: Search) -> str:
    if outcome.cost == outcome.length * task.graph.unit:
        return path_length(outcome.length)
    cost = cost_text(outcome.cost, task)
    if search.labels_are_costs or task.board.has_terrain:
        return path_length(outcome.length) + " " + tr("It costs {cost}.", cost=cost)
    measured = tr("Measured with a ruler, where a diagonal is √2, it is {cost} long.", cost=cost)
    return f"{path_length(outcome.length)} {measured}"


def excess(cost: Cost, cheapest: Cost, task: Task) -> str:
    """The difference is that of the two numbers as they are shown, so the three agree."""
    shown, best = (round(amount / task.graph.unit, task.digits) for amount in (cost, cheapest))
    return tr(
        "It costs {cost}, which is {extra} more than the cheapest path, {cheapest}.",
        cost=number(shown, task.digits),
        extra=number(shown - best, task.digits),
        cheapest=number(best, task.digits),
    )


def not_cheapest(task: Task, outcome: Outcome, cheapest: Outcome, why: str) -> tuple[str, str]:
    if any(path.cost != path.length * task.graph.unit for path in (outcome, cheapest)):
        return tr("Not the cheapest"), f"{excess(outcome.cost, cheapest.cost, task)} {why}"
    how_much = tr(
        "Its length is {length}, which is {extra} more than the shortest path, {fewest}.",
        length=outcome.length,
        extra=outcome.length - cheapest.length,
        fewest=cheapest.length,
    )
    return tr("Too long!"), f"{how_much} {why}"


def overestimates(task: Task, name: str) -> str:
    if task.percent > 100:
        return tr(
            "With a weight of {w} on h, {name} is in a hurry, and may miss the cheapest path.",
            name=name,
            w=task.percent / 100,
        )
    if isinstance(task.graph, Board):
        return tr("With diagonal moves, the Manhattan distance can be too high.")
    return tr("{name} is sure to find the cheapest path only if h is never too high.", name=name)


def counts_moves(task: Task) -> str:
    if not isinstance(task.graph, Board):
        return tr("This algorithm counts edges, and ignores their weights.", **wording(task))
    if not task.board.corners:
        return tr("This algorithm counts moves, and ignores terrain.")
    if not task.board.has_terrain:
        return tr("This algorithm counts moves, so a diagonal is 1, not √2.")
    return tr("This algorithm counts moves, and ignores terrain and a diagonal’s √2.")


def summary(search: Search, task: Task, outcome: Outcome, cheapest: Cost) -> str:
    """The result on a map, as the command line prints it."""
    if outcome.ending is not Ending.FOUND:
        reasons = {
            Ending.OVER_BUDGET: tr("The budget is spent, and there is still no sure answer."),
            Ending.FAILED: tr("The search gave no usable answer."),
        }
        lines = [
            reasons.get(outcome.ending or Ending.NO_PATH, tr("There is no path to {b}.", b="B"))
        ]
    elif outcome.cost > cheapest:
        lines = [path_length(outcome.length), excess(outcome.cost, cheapest, task)]
    else:
        lines = [path_found(outcome, task, search)]
    if outcome.arrivals > 1:
        lines.append(tr("Paths that reached B: {count}.", count=outcome.arrivals))
    return "\n".join(lines)
