"""Choosing one of a few places for each of many labels, so that none lies over another."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pygame import Rect

OVERLAP = 100.0  # the cost of lying over something. Any lesser cost is only a blemish
CROWDED = 0.6
SWEEPS = 90  # in which each label tries one other place
HOT, COLD = 0.8, 0.15
LENIENT, STRICT = 2.0, 14.0  # what an overlap costs in the first sweep, and in the last


class Place(NamedTuple):
    area: Rect
    cost: float  # whatever the other labels do


class Placing:
    """Each label has its places in order of preference, and starts at one of them."""

    def __init__(
        self, labels: Sequence[Sequence[Place]], chosen: Sequence[int | None], gap: int
    ) -> None:
        """Two that are not so far apart might be read as one."""
        self._gap = gap
        self._labels, self.chosen = labels, [choice or 0 for choice in chosen]
        self._areas = [
            Rect() if choice is None else places[choice].area
            for places, choice in zip(labels, chosen, strict=True)
        ]

    def cost(self, label: int, choice: int | None = None, overlap: float = OVERLAP) -> float:
        area, cost = self._labels[label][self.chosen[label] if choice is None else choice]
        for other in area.inflate(2 * self._gap, 2 * self._gap).collidelistall(self._areas):
            if other != label:
                cost += overlap if area.colliderect(self._areas[other]) else CROWDED
        return cost

    def settle(self, good_enough: float = 0) -> None:
        """Each in turn goes to its best place."""
        for label, places in enumerate(self._labels):
            best, least = self.chosen[label], self.cost(label)
            for choice, place in enumerate(places):
                if least <= good_enough:
                    break
                if place.cost < least and (cost := self.cost(label, choice)) < least:
                    best, least = choice, cost
            self._put(label, best)

    def anneal(self) -> None:
        """Two labels may have to move together, so a worse place is sometimes taken."""
        if all(self.cost(label) < 1 for label in range(len(self._labels))):
            return
        random = Random(0)
        free = [[n for n, at in enumerate(each) if at.cost < OVERLAP] for each in self._labels]
        for sweep in range(SWEEPS):
            temperature = HOT * (COLD / HOT) ** (sweep / SWEEPS)
            overlap = LENIENT * (STRICT / LENIENT) ** (sweep / SWEEPS)
            for label, choices in enumerate(free):
                if choices:
                    choice = choices[int(random.random() * len(choices))]
                    rise = self.cost(label, choice, overlap) - self.cost(label, None, overlap)
                    if rise <= 0 or random.random() < math.exp(-rise / temperature):
                        self._put(label, choice)
        self.settle()
        self.settle()

    def thin_out(self) -> set[int]:
        """Leave out labels, the last first, until none lies over anything. Gives them."""
        left_out = set()
        for label in reversed(range(len(self._labels))):
            if self.cost(label) >= OVERLAP:
                left_out.add(label)
                self._areas[label] = Rect()
        return left_out

    def _put(self, label: int, choice: int) -> None:
        self.chosen[label], self._areas[label] = choice, self._labels[label][choice].area
