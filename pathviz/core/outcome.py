"""What a search came to, and whether a cheaper path exists."""

from collections.abc import Generator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pathviz.core.algorithms import SEARCHES, Promise, Search
from pathviz.core.board import Task
from pathviz.core.steps import Kind, Step, Steps
from pathviz.core.work import Slow


@dataclass
class Outcome:
    last_kind: int = Kind.START
    expanded: int = 0
    way_back: list[int] = field(default_factory=list)  # from target to origin; empty without a path
    cost: int = 0
    cheapest_cost: int = 0
    arrivals: int = 0  # whole paths that brute force followed to the end

    @property
    def length(self) -> int:
        return len(self.way_back) - 1

    def note(self, step: Step) -> None:
        kind = self.last_kind = step.kind
        self.expanded = step.facts[0]
        if kind < Kind.ARRIVE:  # by far the most steps
            return
        if kind in (Kind.PATH, Kind.FOUND):
            self.way_back.extend(step.cells)
            self.cost = self.cheapest_cost = step.facts[3]
        elif kind in (Kind.ARRIVE, Kind.NEW_BEST):
            self.arrivals += 1
        elif kind == Kind.NOT_CHEAPEST:
            self.cheapest_cost = step.facts[3]


def outcome_of(steps: Steps, marks: NDArray[np.int64] | None = None) -> Slow[Outcome]:
    """Follow a search to its end, keeping only the result and, if asked, the last marks."""
    outcome = Outcome()
    for step in steps:
        if step:
            outcome.note(step)
            if marks is not None and step.marks is not None:
                marks[np.asarray(step.cells, np.intp)] = step.marks
        yield None
    return outcome


def judged(search: Search, task: Task) -> Generator[Step | None, None, None]:
    """The steps of a search, and one more, with the cheapest path, if its own costs more."""
    uniform = task.board.every_move_costs_one
    if search.promise is Promise.CHEAPEST or (uniform and search.promise is Promise.FEWEST_MOVES):
        yield from search.steps(task)
        return
    outcome = Outcome()
    for step in search.steps(task):
        if step:
            outcome.note(step)
        yield step
    if not outcome.way_back:
        return
    shortest = yield from outcome_of(SEARCHES["wavefront"].steps(task))
    cheapest = shortest if uniform else (yield from outcome_of(SEARCHES["astar"].steps(task)))
    if cheapest.cost < outcome.cost:
        facts = (outcome.expanded, shortest.length, cheapest.length, cheapest.cost)
        yield Step(Kind.NOT_CHEAPEST, cheapest.way_back, None, facts)


def blank_marks(task: Task) -> NDArray[np.int64]:
    """A mark for each cell, then room for the best path that `all_paths` keeps."""
    return np.zeros(2 * task.board.size, np.int64)
