"""Two searches under one scrubber, whose position is the work that each has done."""

import math
from bisect import bisect_right
from functools import partial
from time import perf_counter

from pathviz.playback.search_run import SearchRun


class Race:
    checkpoint_every = 1

    def __init__(self, runs: list[SearchRun]) -> None:
        self.runs = runs
        self.position = 0

    @property
    def finished(self) -> bool:
        return all(run.timeline.finished for run in self.runs)

    @property
    def last(self) -> int:
        running = [run for run in self.runs if not run.timeline.finished]
        return min(map(_reach, running)) if running else max(map(_reach, self.runs))

    def record(self, deadline: float = math.inf) -> None:
        while running := [run for run in self.runs if not run.timeline.finished]:
            min(running, key=_reach).timeline.record(min(deadline, perf_counter() + 0.001))
            if perf_counter() > deadline:
                return

    def seek(self, position: int) -> None:
        self.position = position
        for run in self.runs:
            clock = partial(_clock, run, run.search_end)
            steps = range(run.timeline.last + 1)
            run.timeline.seek(bisect_right(steps, position, key=clock) - 1 if position else 0)


def _clock(run: SearchRun, search_end: int, step: int) -> int:
    """Cells expanded by this step, and then one tick for each step of the way back."""
    return run.timeline.facts(step)[0] + max(0, step - search_end)


def _reach(run: SearchRun) -> int:
    return _clock(run, run.search_end, run.timeline.last)
