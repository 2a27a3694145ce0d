"""What a reader is told about a file, and what it gives back."""

import math
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum

from pathviz.core.networks.network import Network
from pathviz.core.problem import Cell, Problem
from pathviz.core.tour.cities import Cities

Content = Problem | Network | Cities
TOLERANCE = 0.0051  # some scenarios round their lengths to two places


class Kind(Enum):
    MAP = "map"
    GRAPH = "graph"
    CITIES = "cities"  # on a plane
    PLACES = "places"  # on the Earth


class Fit(IntEnum):
    """How well a format suits a file."""

    NO = 0
    POSSIBLE = 1  # only if the caller wants that kind
    LIKELY = 2
    SURE = 3


@dataclass(frozen=True)
class Hints:
    kind: Kind | None = None  # the user's own word, which settles it
    wanted: tuple[Kind, ...] = ()  # what the caller can use; the first settles a doubt
    pixels: bool = False  # a picture has a cell for each pixel
    directed: bool = False
    start: Cell | None = None
    goal: Cell | None = None
    finds_ends: bool = True  # in the gaps of a maze that marks none


@dataclass(frozen=True, slots=True)
class Scenario:
    """A row of a Moving AI .scen file."""

    line: int
    grid: Problem
    start: Cell
    goal: Cell
    length: float

    @property
    def problem(self) -> Problem:
        return replace(self.grid, start=self.start, goals=(self.goal,), moves=8)

    def matches(self, cost: float | None) -> bool:
        if cost is None:  # the files write 0 for ends with no path between them
            return self.length == 0
        return math.isclose(cost, self.length, abs_tol=TOLERANCE)


@dataclass
class Opened:
    content: Content
    notes: list[str] = field(default_factory=list)  # guesses that the user should hear of
    others: list[Kind] = field(default_factory=list)  # what else the file might be
    own_format: bool = False  # so Save may write over the file
    has_no_ends: bool = False  # the format marks no A and B, so the window picks them
    is_contest: bool = False  # a maze for a micromouse
    scenarios: list[Scenario] = field(default_factory=list)
    states_moves: bool = False  # or else the window keeps the moves that are in use


def kind_of(content: Content) -> Kind:
    if isinstance(content, Cities):
        return Kind.PLACES if content.metric == "EARTH" else Kind.CITIES
    return Kind.GRAPH if isinstance(content, Network) else Kind.MAP
