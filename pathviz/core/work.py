"""Long work as a generator, so that whoever runs it can draw a frame in between."""

import itertools
from collections.abc import Generator, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Indices = Sequence[int] | NDArray[np.signedinteger]
Answer = TypeVar("Answer")
Slow = Generator[None, None, Answer]  # None means "still working"


def finish(work: Generator[object, None, Answer]) -> Answer:
    """Run a generator to its end and return its answer."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            answer: Answer = end.value
            return answer


def sharing(work: Slow[Answer], expected: int = 500) -> Generator[float, None, Answer]:
    """Work that cannot say how far it is, as a share that nears 1 once past the expected count."""
    for count in itertools.count():
        try:
            next(work)
        except StopIteration as end:
            answer: Answer = end.value
            break
        yield count / (count + expected)
    return answer
