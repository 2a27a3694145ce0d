"""One exploration of one maze, and the questions that pictures and narration ask about it."""

from bisect import bisect_left

import numpy as np
from numpy.typing import NDArray

from pathviz.core.board import Board
from pathviz.core.explore.robot import Act
from pathviz.core.explore.strategies import explore
from pathviz.core.explore.survey import Survey, survey
from pathviz.core.problem import Cell, Problem
from pathviz.core.setup import ExploreOptions
from pathviz.core.steps import Steps
from pathviz.playback.search_run import NO_CELLS
from pathviz.playback.timeline import Timeline


class ExploreRun:
    def __init__(
        self, world: Problem, start: Cell, options: ExploreOptions, first_label: int = 0
    ) -> None:
        self.world, self.options, self.first_label = world, options, first_label
        self.board = Board(world.terrain)
        self._surveys: list[Survey] = []
        steps = _surveyed(world, start, options, self._surveys)
        self.timeline = Timeline(steps, self.board.size, mark_bytes=1)

    @property
    def truth(self) -> Survey | None:
        """Ready by the time that any step after the first is."""
        return self._surveys[0] if self._surveys else None

    @property
    def act(self) -> Act:
        return Act(self.timeline.kind(self.timeline.position))

    @property
    def robot(self) -> int:
        return self.timeline.facts(self.timeline.position)[1]

    @property
    def phase(self) -> Act:
        """WAKE on the way to the goal; then DOUBT, PROVEN and RACE, as the micromouse goes on."""
        step = self.timeline.latest(Act.WAKE, Act.DOUBT, Act.PROVEN, Act.RACE)
        return Act(self.timeline.kind(step or 0))

    def flood(self) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
        """The cells and labels of the flood on show. It stays up for the plan that it gives."""
        timeline, last = self.timeline, self.timeline.position
        if self.act in (Act.PLAN, Act.NO_PATH):
            last -= 1
        if timeline.kind(last) not in (Act.FLOOD, Act.RING):
            return NO_CELLS, np.empty(0, np.intp)
        first = last - timeline.facts(last)[3]
        labels = np.repeat(np.arange(last - first + 1), timeline.sizes(first, last))
        return timeline.cells(first, last), labels

    def plan(self) -> NDArray[np.int32]:
        """What is left of the plan being walked."""
        timeline = self.timeline
        step = timeline.latest(Act.PLAN)
        if step is None or self.act not in (Act.PLAN, Act.MOVE, Act.BUMP, Act.SURPRISE):
            return NO_CELLS
        return timeline.cells(step)[
            timeline.facts(timeline.position)[0] - timeline.facts(step)[0] :
        ]

    def route(self) -> NDArray[np.int32]:
        """The micromouse's hoped-for or proven route."""
        step = self.timeline.latest(Act.DOUBT, Act.PROVEN)
        return NO_CELLS if step is None else self.timeline.cells(step)

    def progress(self, samples: int) -> list[tuple[int, float]]:
        """Moves made and the percentage of the floor known, up to the step on show."""
        steps = np.linspace(0, self.timeline.position, samples).astype(int).tolist()
        return [(self.timeline.facts(step)[0], self.share_known(step)) for step in steps]

    def share_known(self, step: int) -> float:
        if self.truth is None:
            return 0
        return 100 * (self.timeline.facts(step)[2] - self.truth.told_in_vain) / self.truth.reachable

    def step_after_moves(self, moves: int) -> int:
        steps = range(self.timeline.last)
        return bisect_left(steps, moves, key=lambda step: self.timeline.facts(step)[0])


def _surveyed(world: Problem, start: Cell, options: ExploreOptions, surveys: list[Survey]) -> Steps:
    steps = explore(world, options.strategy, options.sight, options.floods)
    yield next(steps)
    surveys.append((yield from survey(world, start)))
    yield from steps
