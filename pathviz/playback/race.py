"""Two searches under one scrubber, whose position is the work that each has done."""

import math
from bisect import bisect_right
from functools import partial
from time import perf_counter

from pathviz.playback.search_run import SearchRun
from pathviz.playback.timeline import STRIDE


class Race:
    checkpoint_every = 1

    def __init__(self, runs: list[SearchRun]) -> None:
        self.runs = runs
        self.position = 0

    @property
    def finished(self) -> bool:
        return all(run.finished for run in self.runs)

    @property
    def last(self) -> int:
        running = [run for run in self.runs if not run.finished]
        return min(map(_reach, running)) if running else max(map(_reach, self.runs))

    def record(self, deadline: float = math.inf) -> None:
        while running := [run for run in self.runs if not run.finished]:
            min(running, key=_reach).record(min(deadline, perf_counter() + 0.001))
            if perf_counter() > deadline:
                return

    def towards(self, position: int) -> int:
        """A tick of work changes a node or a few."""
        return min(max(position, self.position - STRIDE), self.position + STRIDE)

    def seek(self, position: int) -> None:
        self.position = position
        for run in self.runs:
            steps = range(run.last + 1)
            run.seek(bisect_right(steps, position, key=partial(_clock, run)) - 1 if position else 0)


def _clock(run: SearchRun, step: int) -> int:
    """The work done by this step, and then one tick for each step of the way back."""
    return run.step(step).work + max(0, step - run.search_end)


def _reach(run: SearchRun) -> int:
    return _clock(run, run.last)
