"""Every random choice of a run. They are made a stage at a time, which is many times quicker.

A stage's choices depend only on the seed and its number, so it can be played again.
"""

import math
from collections.abc import Collection, Iterator

import numpy as np
from numpy.typing import NDArray

from pathviz.core.tour.aiming import AIMS, Aim, Shape
from pathviz.core.tour.cities import Floats
from pathviz.core.tour.moves import Move, Order
from pathviz.core.tour.schedule import STAGE
from pathviz.core.work import Slow

NEAREST = 16
SHARES = {Move.SWAP: 4, Move.REVERSE: 44, Move.EXCHANGE: 6, Move.SHIFT: 46}  # of the proposals
RANK_FALLOFF = 0.75  # each city is this much less likely as a partner than the next nearer

Choice = tuple[Aim, int, int, int, Shape]  # a move, a city, its partner, a spare partner, a shape
Draw = tuple[Choice, float]  # with the number from [0, 1) that decides on a longer tour


def nearest_cities(distances: Floats) -> Slow[NDArray[np.intp]]:
    """For each city, the others that are closest to it, in order."""
    count = len(distances)
    nearest = np.empty((count, min(NEAREST, max(count - 1, 0))), np.intp)
    for city in range(count):
        row = distances[city].copy()
        row[city] = np.inf
        nearest[city] = np.argsort(row, kind="stable")[: nearest.shape[1]]
        yield None
    return nearest


class Dice:
    def __init__(self, nearest: NDArray[np.intp], seed: int, moves: Collection[Move]) -> None:
        self._nearest, self._seed = nearest, seed
        self._aims = np.array([AIMS[move] for move in sorted(moves) for _ in range(SHARES[move])])

    def first_order(self) -> Order:
        return np.argsort(self._random(0).random(len(self._nearest)))

    def draws(self, stage: int) -> Iterator[Draw]:
        count, known = self._nearest.shape
        luck = self._random(stage + 1).random((10, STAGE))
        aims = self._aims[(luck[0] * len(self._aims)).astype(np.intp)]
        cities, *anywhere = (luck[1:4] * count).astype(np.intp)
        # A partner is mostly one of the very nearest cities, and now and then any city at all.
        ranks = (np.log1p(-luck[4:6]) / math.log(RANK_FALLOFF)).astype(np.intp)
        partners = np.where(ranks < known, self._nearest[cities, ranks % known], anywhere)
        # A stretch is mostly one to three cities, and now and then long.
        sizes, other_sizes = (1 / (1 - luck[6:8])).astype(np.intp).tolist()
        shapes = zip(sizes, other_sizes, (luck[8] < 0.5).tolist(), strict=True)
        choices = zip(aims.tolist(), cities.tolist(), *partners.tolist(), shapes, strict=True)
        return zip(choices, luck[9].tolist(), strict=True)

    def _random(self, stream: int) -> np.random.Generator:
        return np.random.default_rng([self._seed, stream])
