"""Distances and routes between the stops on a grid map, found by the wavefront."""

from itertools import pairwise

import numpy as np

from pathviz.core.board import Board
from pathviz.core.flood import Flood
from pathviz.core.problem import Cell, Problem
from pathviz.core.tour.cities import Floats
from pathviz.core.work import Slow

KEPT_LABELS = 8_000_000  # up to this many, every stop's flood is kept and any route is instant


class MazeStops:
    """City 0 is A. The others are the stops that can be reached, in reading order."""

    def __init__(self, problem: Problem) -> None:
        if problem.start is None:
            raise ValueError("the map needs a start")
        self.board = Board(problem.terrain, problem.moves)
        self.cells: list[Cell] = [problem.start, *problem.stops]
        self.unreachable: list[Cell] = []
        self._floods: dict[int, Flood] = {}
        self._legs: dict[tuple[int, int], list[int]] = {}

    def distances(self) -> Slow[Floats]:
        from_start = yield from self._flood(0)
        labels = self.board.rows(from_start.array)
        self.unreachable = [(x, y) for x, y in self.cells if labels[y, x] < 0]
        self.cells = [(x, y) for x, y in self.cells if labels[y, x] >= 0]
        indices = [self.board.index(cell) for cell in self.cells]
        table = np.empty((len(indices), len(indices)))
        for city in range(len(indices)):
            table[city] = (yield from self._flood(city)).array[indices]
        return table

    def leg(self, city: int, other: int) -> list[int] | None:
        """The cells from one stop to another, if that needs no new flood."""
        if (city, other) not in self._legs and other in self._floods:
            if len(self._legs) > 4 * len(self.cells):
                self._legs.clear()
            self._trace(city, other, self._floods[other])
        return self._legs.get((city, other))

    def route(self, tour: list[int]) -> Slow[list[int]]:
        """Every cell of the round trip. Afterwards `leg` knows each of its legs."""
        cells = [self.board.index(self.cells[tour[0]])]
        for city, other in pairwise([*tour, tour[0]]):
            cells += self._trace(city, other, (yield from self._flood(other)))[1:]
        return cells

    def _trace(self, city: int, other: int, flood: Flood) -> list[int]:
        leg = self._legs[city, other] = list(flood.downhill(self.board.index(self.cells[city])))
        return leg

    def _flood(self, city: int) -> Slow[Flood]:
        if city in self._floods:
            return self._floods[city]
        flood = Flood(self.board)
        for _ring in flood.rings([self.board.index(self.cells[city])]):
            yield None
        if len(self.cells) * self.board.size <= KEPT_LABELS:
            self._floods[city] = flood
        return flood
