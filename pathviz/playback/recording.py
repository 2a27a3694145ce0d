"""What the player needs from anything that it plays."""

import math
from typing import Protocol


class Recording(Protocol):
    position: int  # the step on show

    @property
    def finished(self) -> bool:
        """Whether the last step has been recorded."""

    @property
    def checkpoint_every(self) -> int:
        """Step 1, and every so many after it, are the quickest to show."""

    @property
    def last(self) -> int:
        """The number of the last step recorded so far."""

    def record(self, deadline: float = math.inf) -> None:
        """Record more steps, until the end or until ``time.perf_counter()`` passes the deadline."""

    def towards(self, position: int) -> int:
        """That step, or the nearest to it that can be sought within a frame."""

    def seek(self, position: int) -> None:
        """Show a step from 0 to `last`."""
