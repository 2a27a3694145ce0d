"""Long work as a generator, so that whoever runs it can draw a frame in between."""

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
