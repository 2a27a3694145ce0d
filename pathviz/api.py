"""The functions behind ``import pathviz``, in plain (x, y) cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from pathviz.core.algorithms import SEARCHES, WAVEFRONT
from pathviz.core.events import Ring
from pathviz.core.outcome import Ending, Outcome, solved
from pathviz.core.problem import Cell, Problem
from pathviz.core.task import Task
from pathviz.core.work import finish
from pathviz.formats.errors import blaming
from pathviz.formats.load import as_map, load, parse


@dataclass(frozen=True)
class Solution:
    """The result of a search. Without a path, `path` is empty and `length` and `cost` are None."""

    path: tuple[Cell, ...]  # from A to B, with both ends
    length: int | None  # in moves
    cost: float | None  # counting terrain, and √2 for a diagonal
    expanded: int
    over_budget: bool

    @property
    def found(self) -> bool:
        return bool(self.path)


def load_map(path: str | PathLike[str]) -> Problem:
    """Read a map in any supported format, or raise `InputError`."""
    with blaming(Path(path)):
        return as_map(load(Path(path)).content)


def parse_map(text: str) -> Problem:
    """Read a map from a string, or raise `InputError`."""
    return as_map(parse(text).content)


def rings(problem: Problem, *, from_goal: bool = False) -> Iterator[tuple[Cell, ...]]:
    """Yield ring 0, ring 1 and so on, each in reading order, up to the one with the other end."""
    task = WAVEFRONT.task(problem, from_goal)
    yield tuple(task.board.cells(task.starts))
    for ring in WAVEFRONT.events(task):
        if isinstance(ring, Ring) and len(ring.nodes):
            yield tuple(task.board.cells(sorted(ring.nodes)))


def solve(problem: Problem, algorithm: str = "wavefront", *, from_goal: bool = False) -> Solution:
    """Run a search to its end. The names are those of ``pathviz solve --algorithm``."""
    if algorithm not in SEARCHES:
        raise ValueError(f"unknown algorithm {algorithm!r}; choose from {', '.join(SEARCHES)}")
    search = SEARCHES[algorithm]
    task = search.task(problem, from_goal)
    return solution_of(task, finish(solved(search, task)))


def solution_of(task: Task, outcome: Outcome) -> Solution:
    path = tuple(task.board.cells(task.in_travel_order(outcome.way_back)))
    return Solution(
        path=path,
        length=outcome.length if path else None,
        cost=round(outcome.cost / task.graph.unit, 7) if path else None,
        expanded=outcome.work,
        over_budget=outcome.ending is Ending.OVER_BUDGET,
    )
