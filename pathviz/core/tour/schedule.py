"""How hot annealing starts and how fast it cools. The defaults come from the instance."""

import math
from dataclasses import dataclass

import numpy as np

from pathviz.core.tour.cities import Floats

STAGE = 1000  # proposals at each temperature
MAX_STAGES = 20_000
HOT, COLD = 1.25, 0.08  # the first and last T, as shares of the instance's own scale


@dataclass(frozen=True)
class Schedule:
    start: float
    floor: float
    cooling: float  # the factor by which T falls after each stage
    stages: int


def plan(near: Floats, start: float | None = None, cooling: float | None = None) -> Schedule:
    """``near[city]`` holds the distances to its nearest cities, in order."""
    count = len(near)
    if count < 4:  # every order is the same round trip
        return Schedule(0, 0, 1, 0)
    # What it typically costs to pass over the nearest city for another near one.
    scale = float(np.mean(near[:, 1:6] - near[:, :1])) or float(near.mean()) or 1
    start = HOT * scale if start is None else start
    floor = min(COLD * scale, start)
    stages = default_stages(count)
    if start == floor:
        return Schedule(start, floor, 1, stages)
    if cooling is None:
        return Schedule(start, floor, (floor / start) ** (1 / (0.98 * stages)), stages)
    to_floor = math.log(floor / start) / math.log(cooling)
    return Schedule(start, floor, cooling, min(math.ceil(to_floor / 0.98) + 1, MAX_STAGES))


def default_stages(count: int) -> int:
    return min(count * count // 3, max(1000, 3 * count // 2))
