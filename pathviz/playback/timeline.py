"""Steps recorded as packed arrays of changes, so that seeking either way applies one slice."""

import math
from array import array
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from pathviz.core.steps import Facts, Step, Steps


class Timeline:
    """``marks`` is the state after step ``position``. The first step must come at once."""

    def __init__(self, steps: Steps, slots: int) -> None:
        self.marks = np.zeros(slots, np.int64)
        self.position = -1
        self.finished = False
        self._steps = steps
        self._newest = np.zeros(slots, np.int64)  # the state after the last recorded step
        self._newest_view = self._newest.data
        self._kinds = bytearray()
        self._facts = array("q")
        self._offsets = array("I", [0])  # step i owns changes offsets[i] up to offsets[i + 1]
        self._cells = array("i")
        self._deltas = array("q")  # whole numbers, so going to and fro never drifts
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
            deltas = np.frombuffer(self._deltas, np.int64)[span]
            # Unlike marks[cells] += deltas, these count a cell as often as it is listed.
            (np.add if position > self.position else np.subtract).at(self.marks, cells, deltas)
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
        return np.diff(self._offsets[first : last + 2].tolist())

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
            old = self._newest[cells]
            new = self._newest[cells] = old if marks is None else marks
            self._deltas.frombytes((new - old).tobytes())
        else:
            self._cells.extend(cells)
            newest, deltas = self._newest_view, self._deltas
            if marks is None:
                deltas.frombytes(bytes(8 * len(cells)))
            elif isinstance(marks, int):
                for cell in cells:
                    deltas.append(marks - newest[cell])
                    newest[cell] = marks
            else:
                for cell, mark in zip(cells, marks, strict=True):
                    deltas.append(mark - newest[cell])
                    newest[cell] = mark
        self._kinds.append(kind)
        self._facts.extend(facts)
        self._offsets.append(len(self._cells))
