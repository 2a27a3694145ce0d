"""Costs and work in words. A rounded number never follows an equals sign."""

from pathviz.core.algorithms import Family, Search
from pathviz.core.graph import Cost
from pathviz.core.task import Task
from pathviz.i18n import number, tr, trn


def cost_text(cost: Cost, task: Task) -> str:
    return number(cost / task.graph.unit)


def is_exact(cost: Cost, task: Task) -> bool:
    return cost * 100 % task.graph.unit == 0


def equals(task: Task, *costs: Cost) -> str:
    return "=" if all(is_exact(cost, task) for cost in costs) else "≈"


def stated(name: str, cost: Cost, task: Task) -> str:
    return f"{name} {equals(task, cost)} {cost_text(cost, task)}"


def summed(task: Task, first: Cost, second: Cost) -> str:
    """As in 3 + 4 = 7, or 1.41 + 1.41 ≈ 2.83."""
    terms = f"{cost_text(first, task)} + {cost_text(second, task)}"
    return f"{terms} {equals(task, first, second)} {cost_text(first + second, task)}"


def work_name(search: Search) -> str:
    """The caption of a search's count of work."""
    names = {Family.TRIES: tr("tries"), Family.WRITES: tr("writes")}
    return names.get(search.family, tr("expanded"))


def work_done(search: Search, work: int) -> str:
    if search.family is Family.TRIES:
        return trn("{n} path tried", "{n} paths tried", work)
    if search.family is Family.WRITES:
        return trn("{n} label written", "{n} labels written", work)
    return trn("{n} cell expanded", "{n} cells expanded", work)
