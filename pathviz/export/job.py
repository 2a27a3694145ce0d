"""An export is a generator of the share done. Closing it cancels it, and leaves no file."""

from collections.abc import Generator
from itertools import pairwise
from time import perf_counter

import numpy as np

from pathviz.shows.show import Show

Job = Generator[float, None, None]


def recorded(show: Show, up_to: int | None = None) -> Job:
    while not show.recording.finished and (up_to is None or show.recording.last <= up_to):
        show.recording.record(perf_counter() + 0.02)
        yield (
            show.recording.last / (up_to + 1)
            if up_to and show.recording.last <= up_to
            else show.share_recorded()
        )


def sample(show: Show, limit: int) -> list[int]:
    """All the steps or, from a long run, so many with a fair share for each chapter."""
    edges = sorted({0, show.recording.last, *(chapter.step for chapter in show.chapters())})
    spans = sorted(pairwise(edges), key=lambda span: span[1] - span[0])
    steps = {0}
    for done, (first, last) in enumerate(spans):
        share = min(last - first, (limit - len(steps)) // (len(spans) - done))
        steps.update(np.linspace(first, last, share + 1).round().astype(int).tolist()[1:])
    return sorted(steps)
