"""What a student is told to do on a map: enough for the answer to match the key."""

from pathviz.core.algorithms import Search
from pathviz.core.heuristics import Measure
from pathviz.core.task import Task
from pathviz.i18n import tr
from pathviz.narration.amounts import f_formula

FORMULAS = {
    Measure.MANHATTAN: "dx + dy",
    Measure.OCTILE: "max(dx, dy) + (√2 − 1) · min(dx, dy)",
    Measure.EUCLIDEAN: "√(dx² + dy²)",
    Measure.CHEBYSHEV: "max(dx, dy)",
}


def for_rings(task: Task, zero: int) -> str:
    a, b = "BA" if task.from_goal else "AB"
    steps = tr(
        "1. {a} has the label {zero}. Write {one} in each of its free neighbours, then "
        "{two} in their empty neighbours, and so on. Stop after the ring that holds {b}.\n"
        "2. From {b}, step each time to a neighbour whose label is one less. Draw that "
        "path.",
        a=a,
        b=b,
        zero=zero,
        one=zero + 1,
        two=zero + 2,
    )
    return f"{steps}\n{moves_rule(task)}"


def for_maze(task: Task) -> str:
    return tr("Draw a path from A to B that crosses no wall.") + "\n" + moves_rule(task)


def for_costs(search: Search, task: Task) -> str:
    a, b = "BA" if task.from_goal else "AB"
    if search.uses_h:
        steps = tr(
            "Use A*. In each cell that you reach, write g, the least cost so far from {a}, then h "
            "and f = {f}. Always take the waiting cell with the least f, and update its "
            "neighbours. In a tie take the least h, then the highest cell, then the leftmost.",
            a=a,
            f=f_formula(task),
        )
    else:
        steps = tr(
            "Use Dijkstra’s algorithm. In each cell that you reach, write g, the least cost so far "
            "from {a}. Always take the waiting cell with the least g, and update its neighbours. "
            "In a tie take the highest cell, then the leftmost.",
            a=a,
        )
    stop = tr("Stop when you take {b}, and draw the path.", b=b)
    text = f"{steps} {stop}\n{_prices(task)}"
    return f"{text}\n{_h(task, b)}" if search.uses_h else text


def moves_rule(task: Task) -> str:
    if not task.board.corners:
        return tr("Neighbours share a side: there are no diagonal moves.")
    if task.board.cut_corners:
        return tr("A diagonal is one move too, even past a wall.")
    return tr("A diagonal is one move too, if both cells beside it are free.")


def _prices(task: Task) -> str:
    if not task.board.has_terrain:
        price = tr("A straight move costs 1.")
    elif task.from_goal:
        price = tr("Going backwards, leaving a cell costs the number in its corner, or else 1.")
    else:
        price = tr("Entering a cell costs the number in its corner, or else 1.")
    text = f"{price} {moves_rule(task)}"
    return text + " " + tr("It costs √2 ≈ 1.41 times as much.") if task.board.corners else text


def _h(task: Task, b: str) -> str:
    if task.h.measure not in FORMULAS:
        return tr("Here h is 0 everywhere.")
    formula = FORMULAS[task.h.measure]
    if len(task.goals) > 1:
        return tr(
            "h = {formula}, where dx counts the columns to the nearest column with {b}, "
            "and dy the rows to the nearest row with {b}.",
            formula=formula,
            b=b,
        )
    return tr(
        "h = {formula}, where dx and dy count the columns and rows to {b}.", formula=formula, b=b
    )
