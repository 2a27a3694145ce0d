"""The protocol between an algorithm and whatever records or draws it."""

from collections.abc import Generator, Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Indices = Sequence[int] | NDArray[np.signedinteger]
Marks = NDArray[np.signedinteger]
Facts = tuple[int, int, int, int]
Answer = TypeVar("Answer")

# A cell's mark is one number: these flags, with its label above them. 0 is an untouched cell.
SEEN, NUMBERED, WAITING, FAR_WAVE, REWRITTEN = 1, 2, 4, 8, 16
FLAG_BITS = 5
LABELLED = SEEN | NUMBERED


def mark(label: int, flags: int = 0) -> int:
    return label << FLAG_BITS | LABELLED | flags


class Kind(IntEnum):
    """What a step of a search did. The comments name its facts after the first, the work so far."""

    START = auto()  # 0, origins, origins
    RING = auto()  # ring number, cells in it, cells labelled
    LAST_RING = auto()  # the same; this ring holds a target, or meets the other wave
    FAR_RING = auto()  # the same, in the second of two waves
    TAKE = auto()  # label of the cell taken, cells queued by it, cells waiting
    TAKE_TARGET = auto()  # the same
    TRY = auto()  # moves in the path being tried, paths that arrived, bound on the length
    ARRIVE = auto()  # the same; this path arrives, but is no better
    NEW_BEST = auto()  # the same; this path is the best so far
    DEEPEN = auto()  # the same; the allowed length grows
    EXHAUSTED = auto()  # the same; nothing is left to try
    WRITE = auto()  # label, label replaced or -1, cells labelled
    TOUCH = auto()  # the same; the search stops at this label
    PATH = auto()  # moves left, length, cost
    FOUND = auto()  # the same, for the last cell of the path
    NOT_CHEAPEST = auto()  # fewest moves, then length and cost of the cheapest path
    NO_PATH = auto()
    OVER_BUDGET = auto()
    FAILED = auto()  # a student's search broke, or gave an illegal answer


class Step(NamedTuple):
    """One thing that happened. It holds no text and no colour."""

    kind: int
    cells: Indices  # highlighted during this step
    marks: int | Sequence[int] | None  # their new marks: one for all, one each, or no change
    facts: Facts


# None means "still working": it lets the caller draw a frame during a long silent stretch.
Steps = Iterator[Step | None]
Slow = Generator[None, None, Answer]


def finish(work: Generator[object, None, Answer]) -> Answer:
    """Run a generator to its end and return its answer."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            answer: Answer = end.value
            return answer
