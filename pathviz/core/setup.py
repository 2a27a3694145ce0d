"""Every choice that, together with a map or cities, decides what is shown."""

from dataclasses import dataclass

from pathviz.core.algorithms import SEARCHES, Search
from pathviz.core.problem import Problem
from pathviz.core.tour.moves import Move

MAX_SEED = 999_999_999
MAX_TEMPERATURE = 1e12
COOLING_RANGE = (0.01, 99)


@dataclass(frozen=True)
class Setup:
    mode: str = "path"  # or "explore", "tour", "maze-tour"

    search: Search = SEARCHES["wavefront"]
    rival: Search | None = None  # shown beside it
    from_goal: bool = False
    first_label: int = 0

    strategy: str = "frontier"
    sight: int = 1
    floods: bool = True
    robot_only: bool = False

    seed: int = 1
    temperature: float | None = None  # None: taken from the instance
    cooling: float | None = None  # the percentage by which T falls after each stage
    tour_moves: frozenset[Move] = frozenset(Move)
    versus_cold: bool = False  # also run with T = 0


def natural_mode(problem: Problem) -> str:
    """The mode that a map's signs were drawn for."""
    if problem.stops and not problem.goals:
        return "maze-tour"
    return "path" if problem.unseen is None else "explore"
