"""Steps recorded as packed arrays of changes, so that seeking either way applies one slice."""

import math
from array import array
from collections.abc import Sequence
from itertools import repeat
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from pathviz.core.steps import Facts, Indices, Marks, Step, Steps


class Timeline:
    """``marks`` is the state after step ``position``. The first step must come at once."""

    checkpoint_every = 1

    def __init__(self, steps: Steps, slots: int, mark_bytes: int = 8) -> None:
        """The narrower the marks, the less memory they take and the sooner they are drawn."""
        self.marks: Marks = np.zeros(slots, f"i{mark_bytes}")
        self.position = -1
        self.finished = False
        self._steps = steps
        self._newest = np.zeros(slots, self.marks.dtype).data  # the state after the last step
        self._kinds = bytearray()
        self._facts = array("q")
        self._offsets = array("I", [0])  # step i owns changes offsets[i] up to offsets[i + 1]
        self._cells = array("i")
        self._deltas = array(self.marks.dtype.char)  # whole numbers, so seeking never drifts
        self._append(next(step for step in steps if step))
        self.seek(0)

    @property
    def last(self) -> int:
        return len(self._kinds) - 1

    def record(self, deadline: float = math.inf) -> None:
        for step in self._steps:
            if step:
                self._append(step)
            if perf_counter() > deadline:
                return
        self.finished = True

    def seek(self, position: int) -> None:
        earlier, later = sorted((self.position, position))
        if earlier != later:
            span = slice(self._offsets[earlier + 1], self._offsets[later + 1])
            cells = np.frombuffer(self._cells, np.int32)[span]
            # Unlike marks[cells] += deltas, these count a cell as often as it is listed.
            apply = np.add.at if position > self.position else np.subtract.at
            apply(self.marks, cells, self._deltas_of(earlier + 1, later))
        self.position = position

    def kind(self, step: int) -> int:
        return self._kinds[step]

    def facts(self, step: int) -> Facts:
        first, second, third, fourth = self._facts[4 * step : 4 * step + 4]
        return first, second, third, fourth

    def cells(self, first: int, last: int | None = None) -> NDArray[np.int32]:
        """The cells of one step, or of a run of steps, in order."""
        end = self._offsets[(first if last is None else last) + 1]
        return np.frombuffer(self._cells[self._offsets[first] : end], np.int32)

    def sizes(self, first: int, last: int) -> NDArray[np.intp]:
        """How many cells each of a run of steps has."""
        offsets = np.asarray(self._offsets[first : last + 2], np.intp)
        return offsets[1:] - offsets[:-1]

    def first(self, *kinds: int, start: int = 0) -> int | None:
        """The earliest recorded step of these kinds."""
        found = (self._kinds.find(kind, start) for kind in kinds)
        return min((step for step in found if step >= 0), default=None)

    def latest(self, *kinds: int) -> int | None:
        """The last step of these kinds, up to the one on show."""
        step = max(self._kinds.rfind(kind, 0, self.position + 1) for kind in kinds)
        return step if step >= 0 else None

    def _append(self, step: Step) -> None:
        kind, cells, marks, facts = step
        if isinstance(cells, np.ndarray):
            self._cells.frombytes(cells.astype(np.int32).tobytes())
        else:
            self._cells.fromlist(list(cells))
        self._append_deltas(cells, marks)
        self._kinds.append(kind)
        self._facts.extend(facts)
        self._offsets.append(len(self._cells))

    def _append_deltas(self, cells: Indices, marks: int | Sequence[int] | None) -> None:
        newest, deltas = self._newest, self._deltas
        if marks is None:
            deltas.frombytes(bytes(deltas.itemsize * len(cells)))
        elif isinstance(cells, np.ndarray):
            table = np.asarray(newest)
            deltas.frombytes((np.asarray(marks, table.dtype) - table[cells]).tobytes())
            table[cells] = marks
        else:
            each = repeat(marks) if isinstance(marks, int) else marks
            for cell, mark in zip(cells, each, strict=False):
                deltas.append(mark - newest[cell])
                newest[cell] = mark

    def _deltas_of(self, first: int, last: int) -> Marks:
        """One for each cell of a run of steps."""
        return np.asarray(self._deltas)[self._offsets[first] : self._offsets[last + 1]]


class RingTimeline(Timeline):
    """For a run that marks no cell twice, and all the cells of a step alike.

    One delta then serves a whole ring, which halves the time to record a large flood.
    """

    def _append_deltas(self, cells: Indices, marks: int | Sequence[int] | None) -> None:
        self._deltas.append(marks if isinstance(marks, int) else 0)

    def _deltas_of(self, first: int, last: int) -> Marks:
        return np.asarray(self._deltas)[first : last + 1].repeat(self.sizes(first, last))
