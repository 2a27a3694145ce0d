"""Simulated annealing: keep every shorter tour, and a longer one with chance exp(−Δ/T).

The run is cut into stages of one temperature. A stage's random numbers depend only on the seed
and its number, so any proposal can be played again from the start of its stage.
"""

import math
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathviz.core.tour.aiming import AIMS, Aim, Shape
from pathviz.core.tour.cities import Floats, tour_length
from pathviz.core.tour.moves import Move, Tour, rearranged
from pathviz.core.tour.schedule import STAGE, Schedule
from pathviz.core.work import Slow

NEAREST = 16
PAUSES = [proposal % 100 == 0 for proposal in range(STAGE)]  # a whole stage would hold up a frame
SHARES = {Move.SWAP: 4, Move.REVERSE: 44, Move.EXCHANGE: 6, Move.SHIFT: 46}  # of the proposals
RANK_FALLOFF = 0.75  # each city is this much less likely as a partner than the next nearer


class Stage(NamedTuple):
    """All that is needed to go on from here."""

    number: int
    tour: NDArray[np.int16]
    length: float
    best_tour: NDArray[np.int16]
    best_length: float
    worse_kept: int


class Proposal(NamedTuple):
    move: Move
    before: Tour
    after: Tour
    delta: float
    temperature: float
    drawn: float
    kept: bool


def chance(delta: float, temperature: float) -> float:
    if delta <= 0:
        return 1.0
    return math.exp(-delta / temperature) if temperature > 0 else 0.0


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


class Annealer:
    def __init__(
        self,
        distances: Floats,
        nearest: NDArray[np.intp],
        schedule: Schedule,
        seed: int,
        moves: Collection[Move] = tuple(Move),
    ) -> None:
        self.distances, self.nearest, self.schedule, self.seed = distances, nearest, schedule, seed
        self._rows = [row.data for row in distances]
        self._aims = np.array([AIMS[move] for move in sorted(moves) for _ in range(SHARES[move])])

    def stages(self) -> Iterator[Stage | None]:
        """Yield the random tour, then the state after each stage. None means "still working"."""
        order = np.argsort(self._random(0).random(len(self.distances))).astype(np.int16)
        length = tour_length(self.distances, order)
        stage = Stage(0, order, length, order, length, 0)
        yield stage
        for _ in range(self.schedule.stages):
            stage, _last = yield from self.advance(stage, STAGE)
            yield stage

    def advance(self, stage: Stage, proposals: int) -> Slow[tuple[Stage, Proposal]]:
        """Make the stage's first so many proposals. Return the state then, and the last of them."""
        d, count = self._rows, len(stage.tour)
        temperature = self.schedule.temperature(stage.number)
        _, _, length, best_tour, best_length, worse_kept = stage
        order, best = stage.tour.astype(np.intp), None
        places = np.argsort(order)
        tour, place, positions = order.data, places.data, np.arange(count)
        noise = 1e-12 * length  # sums of fractions that should cancel may not quite

        for pause, aim, city, near, spare, shape, drawn in islice(self._draws(stage), proposals):
            if pause:
                yield None
            ahead = (place[near] - place[city]) % count
            if not 1 < ahead < count - 1:  # those two are neighbours already
                ahead = min(max((place[spare] - place[city]) % count, 2), count - 2)
            i, (delta, pieces) = aim(d, tour, place[city] - count, ahead, shape)

            before = order
            kept = delta <= noise or (temperature > 0 and drawn <= math.exp(-delta / temperature))
            if kept:
                order = rearranged(order, i, pieces)
                places[order] = positions
                tour = order.data
                length += delta
                worse_kept += delta > noise
                if length < best_length - noise:
                    best, best_length = order, length

        if best is not None:
            best_tour = best.astype(np.int16)
            best_length = tour_length(self.distances, best)
        length = tour_length(self.distances, order)  # afresh, so that rounding never builds up
        number = stage.number + (proposals == STAGE)
        move, after = Move(AIMS.index(aim)), rearranged(before, i, pieces)
        delta *= abs(delta) > noise
        return (
            Stage(number, order.astype(np.int16), length, best_tour, best_length, worse_kept),
            Proposal(move, before, after, delta, temperature, drawn, kept),
        )

    def _draws(self, stage: Stage) -> Iterator[tuple[bool, Aim, int, int, int, Shape, float]]:
        """A stage's random choices, made in bulk because that is many times quicker."""
        count, known = self.nearest.shape
        luck = self._random(stage.number + 1).random((10, STAGE))
        aims = self._aims[(luck[0] * len(self._aims)).astype(np.intp)]
        cities, *anywhere = (luck[1:4] * count).astype(np.intp)
        # A partner is mostly one of the very nearest cities, and now and then any city at all.
        ranks = (np.log1p(-luck[4:6]) / math.log(RANK_FALLOFF)).astype(np.intp)
        near, spare = np.where(
            ranks < known, self.nearest[cities, ranks % known], anywhere
        ).tolist()
        # A stretch is mostly one to three cities, and now and then long.
        sizes, other_sizes = (1 / (1 - luck[6:8])).astype(np.intp).tolist()
        shapes = zip(sizes, other_sizes, (luck[8] < 0.5).tolist(), strict=True)
        columns = aims.tolist(), cities.tolist(), near, spare, shapes, luck[9].tolist()
        return zip(PAUSES, *columns, strict=True)

    def _random(self, stream: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, stream])
