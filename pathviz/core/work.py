"""Long work as a generator, so that whoever runs it can draw a frame in between."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Indices = Sequence[int] | NDArray[np.signedinteger]
Answer = TypeVar("Answer")
Slow = Generator[None, None, Answer]  # None means "still working"
Shared = Generator[float, None, Answer]  # it yields the share done


def finish(work: Generator[object, None, Answer]) -> Answer:
    """Run a generator to its end and return its answer."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            answer: Answer = end.value
            return answer


def part_of(work: Shared[Answer], first: float, last: float) -> Shared[Answer]:
    """One stretch of a longer job."""
    with closing(work):
        while True:
            try:
                share = next(work)
            except StopIteration as end:
                answer: Answer = end.value
                return answer
            yield first + (last - first) * share
