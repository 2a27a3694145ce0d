"""A tour while it is annealed: quick to look things up in, and mindful of its best so far."""

from array import array

import numpy as np

from pathviz.core.tour.aiming import Aim, Shape
from pathviz.core.tour.moves import Distances, Pieces, rearranged
from pathviz.core.work import Indices

Cut = tuple[int, Pieces]  # a position, and the pieces that are to follow it


class Tour:
    def __init__(self, distances: Distances, order: Indices, length: float, to_beat: float) -> None:
        # Arrays of the standard library are quicker than NumPy's to slice and to read one by one.
        self.cities = array("q", np.asarray(order, np.int64).tobytes())
        self.length, self.best_length = length, to_beat
        self.best: array[int] | None = None  # until a tour beats that length
        self.worse_kept = 0
        self._distances, self._count = distances, len(order)
        self._noise = 1e-12 * length  # sums of fractions that should cancel may not quite
        self._place = self.cities[:]  # of each city
        self._places, self._positions = np.asarray(self._place), np.arange(self._count)
        self._places[order] = self._positions

    def places_ahead(self, city: int, partner: int, spare: int) -> int:
        """How far on the partner is or, if it is next to the city already, the spare."""
        place, count = self._place, self._count
        ahead = (place[partner] - place[city]) % count
        if 1 < ahead < count - 1:
            return ahead
        ahead = (place[spare] - place[city]) % count
        if ahead < 2:
            return 2
        return min(ahead, count - 2)

    def price(self, move: Aim, city: int, ahead: int, shape: Shape) -> tuple[float, Cut]:
        """The length that a move would add, and how to make it."""
        at = self._place[city] - self._count
        at, (delta, pieces) = move(self._distances, self.cities, at, ahead, shape)
        return delta if delta > self._noise or delta < -self._noise else 0.0, (at, pieces)

    def apply(self, change: Cut, delta: float) -> None:
        cities = self.cities = rearranged(self.cities, *change)
        self._places[np.frombuffer(cities, np.int64)] = self._positions
        self.length += delta
        if delta > 0:
            self.worse_kept += 1
        if self.length < self.best_length - self._noise:
            self.best, self.best_length = cities, self.length
