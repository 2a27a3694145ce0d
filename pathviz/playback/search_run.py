"""One search on one map, and the questions that pictures and narration ask about it."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathviz.core.algorithms import Search
from pathviz.core.outcome import judged
from pathviz.core.problem import Problem
from pathviz.core.searches.estimate import Estimate
from pathviz.core.steps import Kind
from pathviz.playback.marks import FAR_WAVE, FLAG_BITS, NUMBERED, WAITING, Marks
from pathviz.playback.timeline import Timeline

ENDINGS = (Kind.PATH, Kind.FOUND, Kind.NO_PATH, Kind.OVER_BUDGET, Kind.FAILED)
WAY_BACK = (Kind.PATH, Kind.FOUND, Kind.NOT_CHEAPEST)
NO_CELLS: NDArray[np.int32] = np.empty(0, np.int32)


class Queued(NamedTuple):
    cell: int
    g: int
    h: int


class SearchRun:
    def __init__(self, problem: Problem, search: Search, from_goal: bool = False) -> None:
        self.problem, self.search = problem, search
        self.task = search.task(problem, from_goal)
        self.board = self.task.board
        slots = self.board.size * (2 if search.name == "all-paths" else 1)
        recorder = RingTimeline if search.name == "wavefront" else Timeline
        mark_bytes = 4 if search.label_unit == 1 else 8  # costs are far larger than counts of moves
        self.timeline = recorder(judged(search, self.task), slots, mark_bytes)
        self.estimate = Estimate(self.task)

    @property
    def kind(self) -> Kind:
        return Kind(self.timeline.kind(self.timeline.position))

    @property
    def search_end(self) -> int:
        """The last step before the way back, or before the reason that there is none."""
        ending = self.timeline.first(*ENDINGS)
        return self.timeline.last if ending is None else ending - 1

    @property
    def search_step(self) -> int:
        return min(self.timeline.position, self.search_end)

    @property
    def result(self) -> tuple[int, int] | None:
        """The path's length and cost, once the way back has begun."""
        if self.kind not in WAY_BACK:
            return None
        return self.timeline.facts(self.search_end + 1)[2:]

    def label(self, cell: int) -> int | None:
        mark = int(self.timeline.marks[cell])
        return mark >> FLAG_BITS if mark & NUMBERED else None

    def focus(self) -> NDArray[np.int32]:
        """The cells that this step is about: a whole ring, or one cell."""
        kind, position = self.kind, self.timeline.position
        if kind in (Kind.START, Kind.RING, Kind.LAST_RING, Kind.FAR_RING):
            return self.timeline.cells(position)
        if kind in (Kind.TAKE, Kind.TAKE_TARGET):
            return self.timeline.cells(position)[:1]
        if kind in (Kind.TRY, Kind.ARRIVE, Kind.NEW_BEST, Kind.WRITE, Kind.TOUCH, Kind.PATH):
            return self.timeline.cells(position)[-1:]
        return NO_CELLS

    def way_back(self) -> NDArray[np.int32]:
        """As much of the path as has been traced, from the target."""
        if self.result is None:
            return NO_CELLS
        last = self.timeline.position - (self.kind == Kind.NOT_CHEAPEST)
        return self.timeline.cells(self.search_end + 1, last)

    def better_path(self) -> NDArray[np.int32]:
        is_verdict = self.kind in (Kind.NOT_CHEAPEST, Kind.FAILED)
        return self.timeline.cells(self.timeline.position) if is_verdict else NO_CELLS

    def best_so_far(self) -> Marks:
        """The shortest path that `all-paths` has met."""
        step = self.timeline.latest(Kind.NEW_BEST)
        searching = step is not None and self.result is None
        cells = self.timeline.facts(step or 0)[3] + 1 if searching else 0
        return self.timeline.marks[self.board.size :][:cells]

    def path_being_tried(self) -> list[int]:
        trying = self.kind in (Kind.TRY, Kind.ARRIVE, Kind.NEW_BEST, Kind.WRITE, Kind.TOUCH)
        return self.route_from(int(self.focus()[0]), 1500, exact=True) if trying else []

    def route_from(self, cell: int, limit: int, exact: bool = False) -> list[int]:
        """Follow the labels down from a cell, for at most `limit` moves.

        A move goes where the labels differ by just its cost or, unless `exact`, by more.
        """
        marks, board = self.timeline.marks.data, self.board
        route = [cell]
        while len(route) <= limit and marks[cell] & NUMBERED:
            label, wave = marks[cell] >> FLAG_BITS, marks[cell] & (FAR_WAVE | NUMBERED)
            slack = {
                near: label - (marks[near] >> FLAG_BITS) - self._label_gap(near, cell)
                for near in board.neighbours(cell)
                if marks[near] & (FAR_WAVE | NUMBERED) == wave
            }
            lower = [near for near, gap in slack.items() if gap == 0 or (gap > 0 and not exact)]
            if not lower:
                break
            cell = min(lower, key=slack.__getitem__)
            route.append(cell)
        return route

    def queue(self, count: int) -> list[Queued]:
        """The first cells waiting, in the order in which they would be taken."""
        timeline, priority = self.timeline, self.search.priority
        if priority is None:  # first in, first out: all were queued during the last two rings
            step = self.search_step
            ring = timeline.facts(step)[1]
            since = bisect_left(range(step), ring - 1, key=lambda i: timeline.facts(i)[1])
            recent = timeline.cells(since, step)
            return self._queued(recent[timeline.marks[recent] & WAITING > 0][:count].tolist())
        waiting = np.flatnonzero((timeline.marks.astype(np.uint8) & WAITING).astype(bool))
        g, h = timeline.marks[waiting] >> FLAG_BITS, self.estimate.of_many(waiting)
        return self._queued(waiting[np.lexsort((h, priority(g, h)))[:count]].tolist())

    def _queued(self, cells: list[int]) -> list[Queued]:
        marks = self.timeline.marks.data
        return [Queued(cell, marks[cell] >> FLAG_BITS, self.estimate.of(cell)) for cell in cells]

    def _label_gap(self, nearer: int, farther: int) -> int:
        if self.search.priority is None:
            return self.search.label_unit
        move = (farther, nearer) if self.task.from_goal else (nearer, farther)
        return self.board.move_cost(*move)
