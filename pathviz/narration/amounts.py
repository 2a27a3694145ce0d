"""Costs in words. A rounded number never follows an equals sign."""

from pathviz.core.graph import Cost, Node
from pathviz.core.heuristics import Measure
from pathviz.core.task import Task
from pathviz.i18n import later, number

MEASURE_NAMES = {
    Measure.MANHATTAN: later("Manhattan"),
    Measure.OCTILE: later("octile"),
    Measure.EUCLIDEAN: later("straight line"),
    Measure.CHEBYSHEV: later("Chebyshev"),
    Measure.ZERO: later("zero"),
    Measure.TYPED: later("as typed"),
}


def cost_text(cost: Cost, task: Task) -> str:
    return number(cost / task.graph.unit, task.digits)


def is_exact(cost: Cost, task: Task) -> bool:
    """Within the one unit that weighting h may lose."""
    scale, unit = int(10**task.digits), task.graph.unit
    return -cost * scale % unit < scale


def equals(task: Task, *costs: Cost) -> str:
    return "=" if all(is_exact(cost, task) for cost in costs) else "≈"


def stated(name: str, cost: Cost, task: Task) -> str:
    return f"{name} {equals(task, cost)} {cost_text(cost, task)}"


def summed(task: Task, first: Cost, second: Cost) -> str:
    """As in 3 + 4 = 7, or 1.41 + 1.41 ≈ 2.83."""
    terms = f"{cost_text(first, task)} {'−' if second < 0 else '+'} {cost_text(abs(second), task)}"
    return f"{terms} {equals(task, first, second)} {cost_text(first + second, task)}"


def f_formula(task: Task, times: str = " · ") -> str:
    return "g + h" if task.percent == 100 else f"g + {number(task.percent / 100)}{times}h"


def f_worked_out(task: Task, node: Node, g: Cost) -> str:
    """As in f = 3 + 4 = 7, or f = 3 + 2·4 = 11."""
    h = task.guess(node)
    if task.percent == 100:
        return f"f {equals(task, g, h)} {summed(task, g, h)}"
    weighted = f"{number(task.percent / 100)}·{cost_text(task.h.of(node), task)}"
    sign = equals(task, g, task.h.of(node), g + h)
    return f"f {sign} {cost_text(g, task)} + {weighted} {sign} {cost_text(g + h, task)}"


def g_h_and_f(task: Task, node: Node, g: Cost) -> str:
    values = {"g": g, "h": task.h.of(node), "f": g + task.guess(node)}
    return "   ".join(stated(name, value, task) for name, value in values.items())


def g_h_f_values(task: Task, node: Node, g: Cost) -> list[str]:
    return [cost_text(value, task) for value in (g, task.h.of(node), g + task.guess(node))]
