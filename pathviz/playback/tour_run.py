"""Annealing as a recording. Millions of proposals are too many to keep, so only each stage's
state is stored, and seeking plays the stage again up to the proposal asked for.

Step 0 is the random tour, step k the k-th proposal, and one last step shows the best tour.
"""

import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from time import perf_counter

import numpy as np

from pathviz.core.problem import Problem
from pathviz.core.setup import TourOptions
from pathviz.core.tour.cities import Cities, tour_length
from pathviz.core.tour.draws import nearest_cities
from pathviz.core.tour.exact import MAX_EXACT, shortest_length
from pathviz.core.tour.maze_stops import MazeStops
from pathviz.core.tour.schedule import STAGE, Schedule, plan
from pathviz.core.tour.stages import Annealer, Proposal, Stage


@dataclass
class Lane:
    """One annealer's progress."""

    annealer: Annealer
    stages: list[Stage] = field(default_factory=list)
    _replayed: tuple[int, tuple[Stage, Proposal]] | None = None

    def at(self, step: int) -> tuple[Stage, Proposal | None]:
        """The state after a step, and the proposal that the step made."""
        if step == 0 or step > self.annealer.schedule.stages * STAGE:
            return self.stages[-1 if step else 0], None
        if self._replayed is None or self._replayed[0] != step:
            stage, before = divmod(step - 1, STAGE)
            self._replayed = step, self.annealer.replay(self.stages[stage], before + 1)
        return self._replayed[1]


@dataclass
class Progress:
    """Kept apart from the run, so that a dropped run and its work form no cycle of references."""

    lanes: list[Lane] = field(default_factory=list)  # the run, then its T = 0 twin if wanted
    optimum: float | None = None
    route: list[int] = field(default_factory=list)  # in a maze, the cells of the best tour


class TourRun:
    checkpoint_every = STAGE

    def __init__(self, content: Cities | Problem, options: TourOptions) -> None:
        self.stops = content if isinstance(content, Cities) else MazeStops(content)
        self.options = options
        self.position = 0
        self.finished = False
        self.progress = Progress()
        self._work = _anneal(self.stops, options, self.progress)

    @property
    def lanes(self) -> list[Lane]:
        """Empty while the distances are still being measured."""
        return self.progress.lanes

    @property
    def last(self) -> int:
        stages = len(self.lanes[-1].stages) - 1 if self.lanes else 0
        return stages * STAGE + 1 if self.finished else stages * STAGE

    @property
    def at_end(self) -> bool:
        return self.finished and self.position == self.last

    def best_tour(self) -> list[int]:
        """The best tour up to the step on show, starting from city 0."""
        tour: list[int] = self.lanes[0].at(self.position)[0].best_tour.tolist()
        return _from_first(tour)

    def next_worse_kept(self, after: int) -> int | None:
        """The first recorded step, after this one, that keeps a longer tour."""
        if after >= self.last:
            return None
        lane = self.lanes[0]
        so_far = lane.at(after)[0].worse_kept
        stage = bisect_right(lane.stages, so_far, key=lambda stage: stage.worse_kept)
        if stage == len(lane.stages):
            return None
        steps = range((stage - 1) * STAGE + 1, stage * STAGE + 1)
        return steps[bisect_right(steps, so_far, key=lambda step: lane.at(step)[0].worse_kept)]

    def share_recorded(self) -> float:
        lanes = self.lanes
        return len(lanes[0].stages) / (lanes[0].annealer.schedule.stages + 1) if lanes else 0

    def record(self, deadline: float = math.inf) -> None:
        for _ in self._work:
            if perf_counter() > deadline:
                return
        self.finished = True

    def towards(self, position: int) -> int:
        return position

    def seek(self, position: int) -> None:
        self.position = position


def _anneal(stops: Cities | MazeStops, options: TourOptions, progress: Progress) -> Iterator[None]:
    distances = yield from stops.distances()
    nearest = yield from nearest_cities(distances)
    if len(distances) <= MAX_EXACT:
        progress.optimum = yield from shortest_length(distances)
    elif isinstance(stops, Cities) and stops.optimal_tour:
        progress.optimum = tour_length(distances, stops.optimal_tour)

    cooling = None if options.cooling is None else 1 - options.cooling / 100
    schedule = plan(np.take_along_axis(distances, nearest, 1), options.temperature, cooling)
    schedules = [schedule]
    if options.versus_cold:
        schedules.append(Schedule(0, 0, 1, schedule.stages))
    lanes = [Lane(Annealer(distances, nearest, s, options.seed, options.moves)) for s in schedules]
    for stages in zip(*(lane.annealer.stages() for lane in lanes), strict=True):
        for lane, stage in zip(lanes, stages, strict=True):
            if stage:
                lane.stages.append(stage)
        progress.lanes = lanes
        yield None
    if isinstance(stops, MazeStops):
        progress.route = yield from stops.route(_from_first(lanes[0].stages[-1].best_tour.tolist()))


def _from_first(tour: list[int]) -> list[int]:
    first = tour.index(0)
    return tour[first:] + tour[:first]
