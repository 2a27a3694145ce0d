"""A run of annealing, cut into stages so that any proposal can be played again from its stage."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathviz.core.tour.aiming import AIMS
from pathviz.core.tour.annealing import anneal, cool, propose
from pathviz.core.tour.cities import Floats, tour_length
from pathviz.core.tour.draws import Dice
from pathviz.core.tour.moves import Move, Order, rearranged
from pathviz.core.tour.schedule import STAGE, Schedule
from pathviz.core.tour.tour import Tour

BATCH = 50  # proposals between pauses; a whole stage would hold up a frame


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
    before: Order
    after: Order
    delta: float
    temperature: float
    drawn: float
    kept: bool


class Annealer:
    def __init__(
        self,
        distances: Floats,
        nearest: NDArray[np.intp],
        schedule: Schedule,
        seed: int,
        moves: Collection[Move],
    ) -> None:
        self.distances, self.schedule = distances, schedule
        self._rows = [row.data for row in distances]
        self._dice = Dice(nearest, seed, moves)

    def stages(self) -> Iterator[Stage | None]:
        """Yield the random tour, then the state after each stage. None means "still working"."""
        order = self._dice.first_order().astype(np.int16)
        length = tour_length(self.distances, order)
        stage = Stage(0, order, length, order, length, 0)
        yield stage
        for number in range(self.schedule.stages):
            tour, draws = self._resume(stage), self._dice.draws(number)
            for _ in range(0, STAGE, BATCH):
                yield None
                anneal(tour, self.schedule, number, islice(draws, BATCH))
            stage = self._save(tour, stage, number + 1)
            yield stage

    def replay(self, stage: Stage, proposals: int) -> tuple[Stage, Proposal]:
        """Make the stage's first so many proposals. Return the state then, and the last of them."""
        tour, draws = self._resume(stage), self._dice.draws(stage.number)
        anneal(tour, self.schedule, stage.number, islice(draws, proposals - 1))
        before, (choice, drawn) = tour.cities, next(draws)
        delta, change = propose(tour, choice)
        anneal(tour, self.schedule, stage.number, [(choice, drawn)])
        aim, *_ = choice
        return self._save(tour, stage, stage.number + proposals // STAGE), Proposal(
            Move(AIMS.index(aim)),
            np.array(before),
            np.array(rearranged(before, *change)),
            delta,
            cool(self.schedule, stage.number),
            drawn,
            kept=tour.cities is not before,
        )

    def _resume(self, stage: Stage) -> Tour:
        return Tour(self._rows, stage.tour, stage.length, stage.best_length)

    def _save(self, tour: Tour, since: Stage, number: int) -> Stage:
        """Lengths are measured afresh, so that rounding never builds up."""
        order = np.array(tour.cities, np.int16)
        best, best_length = since.best_tour, since.best_length
        if tour.best:
            best = np.array(tour.best, np.int16)
            best_length = tour_length(self.distances, best)
        length = tour_length(self.distances, order)
        return Stage(number, order, length, best, best_length, since.worse_kept + tour.worse_kept)
