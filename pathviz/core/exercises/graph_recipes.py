"""What makes a good graph to trace, for each search and level.

A released seed must give the same sheets for ever, so leave the normal recipes as they are.
"""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from pathviz.core.algorithms import F, Family, G, H, Priority, Search
from pathviz.core.exercises.level import Level
from pathviz.core.exercises.shapes import Diamond, Lattice
from pathviz.core.exercises.trial import Trial

HEAVIEST = 12
Test = Callable[[Trial], bool]


class Recipe(NamedTuple):
    shape: Diamond | Lattice
    is_good: Test
    heaviest: int = HEAVIEST
    lengths: Sequence[int] = ()  # of the path found; left to chance, one of them would prevail


def _cheapest_first(taken: Container[int], overwritten: Container[int], nodes: int = 1) -> Test:
    """Values are overwritten at so many nodes at least, and the fewest edges are not the best."""
    return lambda trial: (
        len(trial.taken) in taken
        and len(trial.overwritten) in overwritten
        and len(set(trial.overwritten)) >= nodes
        and trial.is_roundabout
    )


def _misled(taken: Container[int]) -> Test:
    return lambda trial: len(trial.taken) in taken and not trial.is_cheapest


def _takes(least: int) -> Test:
    return lambda trial: len(trial.taken) >= least


def _backs_out(visits: Container[int], returns: Container[int]) -> Test:
    return lambda trial: len(trial.taken) in visits and trial.returns in returns


def _settles(rounds: int, overwritten: int) -> Test:
    return lambda trial: trial.rounds == rounds and len(trial.overwritten) >= overwritten


def _any(trial: Trial) -> bool:
    return True


_RINGS = (
    Recipe(Lattice(3, 2, 6), _any, lengths=(2, 3, 4)),
    Recipe(Diamond(3, 15), lambda trial: trial.outcome.length in (4, 5)),
    Recipe(Lattice(4, 3, 15), _any, lengths=(5, 6, 7)),
)
# Easy, normal and hard.
RECIPES: dict[Priority | Family, tuple[Recipe, Recipe, Recipe]] = {
    G: (
        Recipe(Lattice(3, 2, 8), _cheapest_first([6], (1, 2)), heaviest=9),
        Recipe(Diamond(2, 13), _cheapest_first([8], (3, 4), nodes=2)),
        Recipe(Diamond(3, 20), _cheapest_first((10, 11), range(5, 9), nodes=3), heaviest=25),
    ),
    F: (
        Recipe(Lattice(3, 2, 8), _cheapest_first((4, 5), [1]), heaviest=9),
        Recipe(Diamond(2, 13), _cheapest_first((6, 7), (1, 2))),
        Recipe(Diamond(3, 20), _cheapest_first((8, 9, 10), (3, 4, 5), nodes=2), heaviest=25),
    ),
    H: (
        Recipe(Lattice(3, 2, 8), _misled([3]), heaviest=9),
        Recipe(Diamond(2, 13), _misled((4, 5))),
        Recipe(Diamond(3, 20), _misled((6, 7, 8)), heaviest=25),
    ),
    Family.QUEUE: (
        Recipe(Lattice(3, 2, 6), _takes(6), lengths=(2, 3, 4)),
        Recipe(Lattice(3, 3, 11), _takes(8), lengths=(2, 3, 4, 5)),
        Recipe(Lattice(4, 3, 16), _takes(11), lengths=(3, 4, 5, 6)),
    ),
    Family.CALLS: (
        # Only some fifty of these have a path of 2 edges: too few for a third of 200 sheets.
        Recipe(Lattice(3, 2, 7), _backs_out((4, 5, 6), [1]), lengths=(2, 3, 3, 4, 4)),
        Recipe(Diamond(2, 11), _backs_out((7, 8), (2, 3))),
        Recipe(Lattice(4, 3, 16), _backs_out((10, 11, 12), (4, 5, 6)), lengths=(4, 5, 6, 7)),
    ),
    Family.ROUNDS: (
        Recipe(Lattice(3, 2, 8), _settles(3, overwritten=1), heaviest=9),
        Recipe(Diamond(2, 12), _settles(4, overwritten=2)),
        Recipe(Diamond(3, 17), _settles(5, overwritten=5), heaviest=25),
    ),
    Family.RINGS: _RINGS,
    Family.TWO_WAVES: _RINGS,
}
# Every arrow of a diamond leads on to the goal, so depth-first search would never return.
_DEAD_ENDS = Recipe(Lattice(3, 3, 12), _backs_out((7, 8), (2, 3)), lengths=(3, 4, 5))


def recipe_for(search: Search, level: Level, directed: bool) -> Recipe:
    if directed and search.family is Family.CALLS and level is Level.NORMAL:
        return _DEAD_ENDS
    return RECIPES[search.priority or search.family][list(Level).index(level)]
