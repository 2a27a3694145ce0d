"""Simulated annealing: propose a change, accept it or not, and cool."""

from collections.abc import Iterable
from math import exp

from pathviz.core.tour.draws import Choice, Draw
from pathviz.core.tour.schedule import Schedule
from pathviz.core.tour.tour import Cut, Tour


def anneal(tour: Tour, plan: Schedule, stage: int, draws: Iterable[Draw]) -> None:
    """Make some of the proposals of one stage, which all have the same temperature."""
    t = cool(plan, stage)
    for choice, drawn in draws:
        delta, change = propose(tour, choice)
        if accept(delta, t, drawn):
            tour.apply(change, delta)


def propose(tour: Tour, choice: Choice) -> tuple[float, Cut]:
    """A change that brings a city next to a partner, and the length that it would add."""
    move, city, partner, spare, shape = choice
    ahead = tour.places_ahead(city, partner, spare)
    return tour.price(move, city, ahead, shape)


def accept(delta: float, t: float, drawn: float) -> bool:
    return delta <= 0 or drawn <= chance(delta, t)


def chance(delta: float, t: float) -> float:
    """Of keeping a tour that is longer by delta."""
    return exp(-delta / t) if t > 0 else 0


def cool(plan: Schedule, stage: int) -> float:
    return max(plan.start * plan.cooling**stage, plan.floor)
