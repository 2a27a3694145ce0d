"""Costs and work in words. A rounded number never follows an equals sign."""

from pathviz.core.algorithms import Family, Search
from pathviz.core.graph import Cost
from pathviz.core.task import Task
from pathviz.i18n import number, tr, trn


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


def work_name(search: Search) -> str:
    """The caption of a search's count of work."""
    names = {
        Family.TRIES: tr("tries"),
        Family.WRITES: tr("writes"),
        Family.ROUNDS: tr("edges tried"),
    }
    return names.get(search.family, tr("expanded"))


def work_done(search: Search, work: int, on_network: bool = False) -> str:
    if search.family is Family.ROUNDS:
        return trn("{n} edge tried", "{n} edges tried", work)
    if on_network:
        return trn("{n} node expanded", "{n} nodes expanded", work)
    if search.family is Family.TRIES:
        return trn("{n} path tried", "{n} paths tried", work)
    if search.family is Family.WRITES:
        return trn("{n} label written", "{n} labels written", work)
    return trn("{n} cell expanded", "{n} cells expanded", work)
