"""One exploration of one maze, and the questions that pictures and narration ask about it."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from pathviz.core.board import Board
from pathviz.core.explore.events import (
    Arrival,
    Bump,
    Complete,
    Doubt,
    Event,
    Move,
    NoPath,
    Phase,
    Plan,
    Proven,
    Spread,
    Surprise,
)
from pathviz.core.explore.strategies import explore
from pathviz.core.explore.survey import Survey, survey
from pathviz.core.problem import Cell, Problem
from pathviz.core.setup import ExploreOptions
from pathviz.playback.timeline import Entry, Timeline, Track

_NO_CELLS = np.empty(0, np.int32)


@dataclass
class _Log:
    """Kept apart from the run, so that a dropped run and its work form no cycle of references."""

    arrivals: "array[int]" = field(default_factory=lambda: array("i"))  # the step after n moves
    truth: Survey | None = None


class ExploreRun:
    def __init__(
        self, world: Problem, start: Cell, options: ExploreOptions, first_label: int = 0
    ) -> None:
        self.world, self.options, self.first_label = world, options, first_label
        self.board = Board(world.terrain)
        ends = (start, *world.goals)
        # In a maze with thin walls a class counts rooms, and a room is two cells from the next.
        self.stride = 2 if world.thin_walls and all(x % 2 == y % 2 == 1 for x, y in ends) else 1
        self._log = _Log()
        entries = _entries(world, start, options, self._log)
        self.timeline = Timeline(entries, Track(self.board.size, 1), fields=3, field_bytes=4)

    @property
    def truth(self) -> Survey | None:
        """Ready by the time that any step after the first is."""
        return self._log.truth

    @property
    def event(self) -> Event:
        return self.timeline.now

    @property
    def robot(self) -> int:
        return self._arrival(self.timeline.position).position

    @property
    def phase(self) -> Event:
        """The latest event of those that begin a new part of the robot's task."""
        return self.timeline.step(self.timeline.latest(*get_args(Phase)) or 0)

    @property
    def proven_length(self) -> int | None:
        proof = self.timeline.step(self.timeline.latest(Proven) or 0)
        return proof.length if isinstance(proof, Proven) else None

    @property
    def shows_unreachable(self) -> bool:
        """Whether the robot has given up on whatever it has not reached."""
        return isinstance(self.event, Complete | NoPath)

    def counted(self, moves: int) -> int:
        """As the class counts them. A move through a doorway counts from its first half."""
        return (moves + self.stride - 1) // self.stride

    def flood(self) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
        """The cells and labels of the flood on show. It stays up for the plan that it gives."""
        timeline = self.timeline
        last = timeline.position
        if isinstance(self.event, Plan | NoPath):
            last -= 1
        spread = timeline.step(last)
        if not isinstance(spread, Spread):
            return _NO_CELLS, np.empty(0, np.intp)
        first = last - spread.ring
        labels = np.repeat(np.arange(spread.ring + 1), timeline.sizes(first, last))
        return timeline.nodes(first, last), labels

    def plan(self) -> NDArray[np.int32]:
        """What is left of the plan being walked."""
        step = self.timeline.latest(Plan)
        if step is None or not isinstance(self.event, Plan | Move | Bump | Surprise):
            return _NO_CELLS
        walked = self.moves_made(self.timeline.position) - self.moves_made(step)
        return self.timeline.nodes(step)[walked:]

    def route(self) -> NDArray[np.int32]:
        """The hoped-for or proven route."""
        step = self.timeline.latest(Doubt, Proven)
        return _NO_CELLS if step is None else self.timeline.nodes(step)

    def progress(self, samples: int) -> list[tuple[int, float]]:
        """Moves made and the percentage of the floor known, up to the step on show."""
        steps = np.linspace(0, self.timeline.position, samples).astype(int).tolist()
        return [(self.counted(self.moves_made(step)), self.share_known(step)) for step in steps]

    def share_known(self, step: int) -> float:
        if self.truth is None:
            return 0
        useful = self._arrival(step).floor_known - self.truth.told_in_vain
        return 100 * useful / self.truth.reachable

    def moves_made(self, step: int) -> int:
        return bisect_right(self._log.arrivals, step) - 1

    def step_after_moves(self, moves: int) -> int:
        """The first step by which so many moves are made, or else the last one recorded."""
        arrivals = self._log.arrivals
        return arrivals[moves] if moves < len(arrivals) else self.timeline.last

    def _arrival(self, step: int) -> Arrival:
        arrival = self.timeline.step(self._log.arrivals[self.moves_made(step)])
        assert isinstance(arrival, Arrival)
        return arrival


def _entries(
    world: Problem, start: Cell, options: ExploreOptions, log: _Log
) -> Iterator[Entry[Event] | None]:
    def surveying() -> Iterator[None]:
        log.truth = yield from survey(world, start)

    reports = explore(world, options.strategy, options.sight, options.floods)
    step = 0
    for report in chain([next(reports)], surveying(), reports):
        if report is None:
            yield None
            continue
        if isinstance(report.event, Arrival):
            log.arrivals.append(step)
        yield report.event, report.cells, report.beliefs, None
        step += 1
