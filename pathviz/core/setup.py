"""Every choice that, together with a map or cities, decides what is shown."""

from dataclasses import dataclass, replace
from enum import Enum

from pathviz.core.algorithms import SEARCHES, Search
from pathviz.core.explore.strategies import FRONTIER, Strategy
from pathviz.core.problem import Problem
from pathviz.core.tour.moves import Move

MAX_SEED = 999_999_999
MAX_TEMPERATURE = 1e12
COOLING_RANGE = (0.01, 99)


class Mode(Enum):
    PATH = "path"
    EXPLORE = "explore"
    TOUR = "tour"
    MAZE_TOUR = "maze-tour"


@dataclass(frozen=True)
class PathOptions:
    search: Search = SEARCHES["wavefront"]
    rival: Search | None = None  # shown beside it
    from_goal: bool = False


@dataclass(frozen=True)
class ExploreOptions:
    strategy: Strategy = FRONTIER
    sight: int = 1
    floods: bool = True
    robot_only: bool = False


@dataclass(frozen=True)
class TourOptions:
    seed: int = 1
    temperature: float | None = None  # None: taken from the instance
    cooling: float | None = None  # the percentage by which T falls after each stage
    moves: frozenset[Move] = frozenset(Move)
    versus_cold: bool = False  # also run with T = 0


ModeOptions = PathOptions | ExploreOptions | TourOptions


@dataclass(frozen=True)
class Setup:
    """Each mode keeps its options while another is on show."""

    mode: Mode = Mode.PATH
    path: PathOptions = PathOptions()
    explore: ExploreOptions = ExploreOptions()
    tour: TourOptions = TourOptions()
    first_label: int = 0

    def using(self, options: ModeOptions) -> "Setup":
        match options:
            case PathOptions():
                return replace(self, path=options)
            case ExploreOptions():
                return replace(self, explore=options)
            case TourOptions():
                return replace(self, tour=options)


def natural_mode(problem: Problem) -> Mode:
    """The mode that a map's signs were drawn for."""
    if problem.stops and not problem.goals:
        return Mode.MAZE_TOUR
    return Mode.PATH if problem.unseen is None else Mode.EXPLORE
