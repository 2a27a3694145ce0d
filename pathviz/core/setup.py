"""Every choice that, together with a map, a graph or cities, decides what is shown."""

from dataclasses import dataclass, field, replace
from enum import Enum

from pathviz.core.algorithms import DIJKSTRA, WAVEFRONT, Search
from pathviz.core.explore.strategies import FRONTIER, Strategy
from pathviz.core.heuristics import Guidance
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.task import Task
from pathviz.core.tour.moves import Move

MAX_SEED = 999_999_999
MAX_TEMPERATURE = 1e12
COOLING_RANGE = (0.01, 99)


class Mode(Enum):
    PATH = "path"
    GRAPH = "graph"
    EXPLORE = "explore"
    TOUR = "tour"
    MAZE_TOUR = "maze-tour"


class Focus(Enum):
    """What has the screen."""

    GRAPH = "graph"  # or the map
    TABLE = "table"
    CODE = "code"
    ALL = "all"


@dataclass(frozen=True)
class SearchOptions:
    search: Search = WAVEFRONT
    rival: Search | None = None  # shown beside it
    guidance: Guidance = field(default=Guidance(), kw_only=True)
    focus: Focus | None = field(default=None, kw_only=True)  # None: all, if all can be read

    @property
    def searches(self) -> list[Search]:
        return [search for search in (self.search, self.rival) if search]


@dataclass(frozen=True)
class PathOptions(SearchOptions):
    from_goal: bool = False
    cut_corners: bool = False
    axes: bool = False  # rows and columns are numbered
    infinity: bool = False  # a cell with no label yet shows ∞
    ring_paths: bool = False  # each cell of the ring shows the one path that is kept for it

    def task(self, search: Search, problem: Problem) -> Task:
        return search.task(problem, self.from_goal, self.guidance, self.cut_corners)


class Sheet(Enum):
    """What is written out beside a graph."""

    BY_STEP = "by-step"
    BY_NODE = "by-node"
    BOXES = "boxes"  # at the nodes themselves
    MATRIX = "matrix"
    LIST = "list"
    NONE = "none"


@dataclass(frozen=True)
class GraphOptions(SearchOptions):
    search: Search = DIJKSTRA
    sheet: Sheet = Sheet.BY_STEP
    by_edge: bool = False  # each edge that is tried is a step

    def task(self, search: Search, network: Network) -> Task:
        return search.task(network, guidance=self.guidance)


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


ModeOptions = PathOptions | GraphOptions | ExploreOptions | TourOptions


@dataclass(frozen=True)
class Setup:
    """Each mode keeps its options while another is on show."""

    mode: Mode = Mode.PATH
    path: PathOptions = PathOptions()
    explore: ExploreOptions = ExploreOptions()
    tour: TourOptions = TourOptions()
    first_label: int = 0
    graph: GraphOptions = GraphOptions()
    by_line: bool = False  # a student's search, when it is shown alone

    @property
    def searching(self) -> PathOptions | GraphOptions:
        return self.graph if self.mode is Mode.GRAPH else self.path

    @property
    def shown_search(self) -> Search:
        search = self.searching.search
        return (self.by_line and search.line_by_line) or search

    def using(self, options: ModeOptions) -> "Setup":
        match options:
            case PathOptions():
                return replace(self, path=options)
            case GraphOptions():
                return replace(self, graph=options)
            case ExploreOptions():
                return replace(self, explore=options)
            case TourOptions():
                return replace(self, tour=options)


def natural_mode(problem: Problem) -> Mode:
    """The mode that a map's signs were drawn for."""
    if problem.stops and not problem.goals:
        return Mode.MAZE_TOUR
    return Mode.PATH if problem.unseen is None else Mode.EXPLORE
