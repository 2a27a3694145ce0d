"""The table of searches that feeds the menu, the command line and the tests."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pathviz.core.board import STRAIGHT, Task
from pathviz.core.problem import Problem
from pathviz.core.searches.best_first import PRIORITIES, Priority, best_first
from pathviz.core.searches.bidirectional import bidirectional
from pathviz.core.searches.brute_force import all_paths, growing_length
from pathviz.core.searches.stack import stack, stack_early
from pathviz.core.searches.wavefront import wavefront, wavefront_by_cell
from pathviz.core.steps import Steps


class Promise(Enum):
    FEWEST_MOVES = auto()
    CHEAPEST = auto()
    SOME_PATH = auto()


class Fault(NamedTuple):
    """Why a student's search failed."""

    kind: str  # unusable, error, limit, illegal, missed or too-long
    error: Exception


@dataclass(frozen=True)
class Search:
    name: str
    steps: Callable[[Task], Steps]
    promise: Promise = Promise.FEWEST_MOVES
    from_goal: bool | None = None  # where the method itself fixes the direction
    label_unit: int = 1  # the label that is shown as 1
    priority: Priority | None = None  # the order of its queue
    file: Path | None = None  # where a student's search is written
    trouble: Callable[[Task], Fault | None] | None = None  # only a student's search has this

    @property
    def has_queue(self) -> bool:
        """Whether each step takes one cell from a queue that can be shown."""
        return self.priority is not None or self.steps is wavefront_by_cell

    def task(self, problem: Problem, from_goal: bool = False) -> Task:
        return Task.of(problem, from_goal if self.from_goal is None else self.from_goal)


def _best_first(name: str, promise: Promise) -> Search:
    priority = PRIORITIES[name]
    steps = partial(best_first, priority=priority)
    return Search(name, steps, promise, label_unit=STRAIGHT, priority=priority)


SEARCHES = {
    search.name: search
    for search in (
        Search("wavefront", wavefront),
        Search("wavefront-cells", wavefront_by_cell),
        Search("all-paths", all_paths),
        Search("growing-length", growing_length),
        Search("stack", stack, from_goal=True),
        Search("stack-early", stack_early, Promise.SOME_PATH, from_goal=True),
        Search("bidirectional", bidirectional, from_goal=False),
        _best_first("dijkstra", Promise.CHEAPEST),
        _best_first("astar", Promise.CHEAPEST),
        _best_first("greedy", Promise.SOME_PATH),
    )
}
