"""What a reader is told about a file, and what it gives back."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from typing import NamedTuple

from pathviz.core.networks.network import Network
from pathviz.core.problem import Cell, Problem
from pathviz.core.tour.cities import Cities
from pathviz.i18n import tr

Content = Problem | Network | Cities
Span = tuple[int, int]  # the first line and the last, counted from 1
TOLERANCE = 0.0051  # some scenarios round their lengths to two places
NO_WEIGHTS = "none"
STRAIGHT_WEIGHTS = "straight"  # the distances between the nodes' positions
OTHER_SIGNS = "other"  # all that have no meaning


class Kind(Enum):
    MAP = "map"
    GRAPH = "graph"
    CITIES = "cities"  # on a plane
    PLACES = "places"  # on the Earth


class GraphForm(Enum):
    """The ways to write a graph as a table."""

    EDGES = "edges"
    MATRIX = "matrix"
    NEIGHBOURS = "neighbours"


class Meaning(Enum):
    """Of a sign in a map."""

    WALL = "wall"
    FLOOR = "floor"
    START = "start"
    GOAL = "goal"
    STOP = "stop"
    SKIP = "skip"  # it is no cell at all

    @property
    def words(self) -> str:
        names = tr("wall"), tr("floor"), tr("start"), tr("goal"), tr("stop"), tr("skip")
        return dict(zip(Meaning, names, strict=True))[self]


class Role(Enum):
    """Of a column in a table."""

    FROM = "from"
    TO = "to"
    WEIGHT = "weight"
    NAME = "name"
    X = "x"
    Y = "y"
    LAT = "lat"
    LON = "lon"
    SKIP = "skip"


class Fit(IntEnum):
    """How well a format suits a file."""

    NO = 0
    POSSIBLE = 1  # only if the caller wants that kind
    LIKELY = 2
    SURE = 3  # the file says so itself, as with a heading


@dataclass(frozen=True)
class Hints:
    """The user's own word on how to read a file. It comes before the file's, and any guess."""

    kind: Kind | None = None
    wanted: tuple[Kind, ...] = ()  # what the caller can use; the first settles a doubt
    pixels: bool = False  # a picture has a cell for each pixel
    directed: bool | None = None
    start: Cell | None = None
    goal: Cell | None = None
    finds_ends: bool = True  # in the gaps of a maze that marks none
    form: GraphForm | None = None
    lines: tuple[Span, ...] = ()  # those to read, in order; or else all
    signs: Mapping[str, Meaning] = field(default_factory=dict)
    columns: tuple[Role, ...] = ()
    weights: str | None = None  # a column or an attribute, or one of the two words above
    sheet: str | None = None


class Option(Enum):
    """A way to give that word, by its name on the command line."""

    AS = "--as"
    LINES = "--lines"
    SIGN = "--sign"
    COLUMNS = "--columns"
    WEIGHTS = "--weights"
    SHEET = "--sheet"
    DIRECTED = "--directed"
    UNDIRECTED = "--undirected"
    PIXELS = "--pixels"


class Note(NamedTuple):
    """Something that was guessed or left out."""

    text: str
    option: Option | None = None  # that would change it
    is_doubt: bool = True  # it may have changed the answer, so the window shows a preview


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
    notes: list[Note] = field(default_factory=list)
    others: list[Kind] = field(default_factory=list)  # what else the file might be
    own_format: bool = False  # so Save may write over the file
    has_no_ends: bool = False  # the format marks no A and B, so the window picks them
    is_contest: bool = False  # a maze for a micromouse
    scenarios: list[Scenario] = field(default_factory=list)
    states_moves: bool = False  # or else the window keeps the moves that are in use

    @property
    def is_in_doubt(self) -> bool:
        return bool(self.others) or any(note.is_doubt for note in self.notes)


def kind_of(content: Content) -> Kind:
    if isinstance(content, Cities):
        return Kind.PLACES if content.metric == "EARTH" else Kind.CITIES
    return Kind.GRAPH if isinstance(content, Network) else Kind.MAP
