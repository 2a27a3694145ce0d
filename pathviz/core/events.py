"""What a search says as it goes. An event holds no text and no colour.

A search yields these, and returns the path from its goal back to its start, or None.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pathviz.core.graph import Cost, Node
from pathviz.core.work import Indices

# An entry of a priority queue: what the queue is sorted by, perhaps a tie-break, and the node.
Rank = tuple[int, ...]


class Path(NamedTuple):
    """A path as its last node and the path before that, so longer ones share it."""

    end: Node
    before: "Path | None" = None
    length: int = 0
    cost: Cost = 0

    def plus(self, node: Node, weight: Cost = 1) -> "Path":
        """This path with one more move."""
        return Path(node, self, self.length + 1, self.cost + weight)

    def backwards(self) -> Iterator[Node]:
        """Its nodes, from the last to the first."""
        path: Path | None = self
        while path:
            yield path.end
            path = path.before


@dataclass(slots=True)
class Event:
    work: ClassVar[int] = 0  # what it adds to the count by which searches are compared


@dataclass(slots=True)
class Ring(Event):
    """These nodes get the label k. The work is that of expanding the ring before."""

    k: int
    nodes: Indices
    wave: int = 0  # 1 for the second of two


@dataclass(slots=True)
class Begin(Event):
    """The starts wait in a priority queue."""

    queue: Sequence[Rank]


@dataclass(slots=True)
class Take(Event):
    """A node leaves the queue."""

    work = 1
    node: Node


@dataclass(slots=True)
class Relax(Event):
    """A better way to a node is found, and it waits its turn."""

    node: Node
    parent: Node
    cost: Cost
    weight: Cost = 1  # of the edge from the parent
    rank: Rank = (0, 0)  # where there is a priority queue


@dataclass(slots=True)
class Write(Relax):
    """The same, in a search whose work is counted in labels written."""

    work = 1


@dataclass(slots=True)
class Call(Take):
    """Depth-first search goes on to a node."""

    parent: Node


@dataclass(slots=True)
class Return(Event):
    """It has nowhere left to go from this node."""

    node: Node


@dataclass(slots=True)
class Round(Event):
    number: int


@dataclass(slots=True)
class Scan(Event):
    """The edges from a node are tried. They are the work."""

    node: Node
    edges: int


@dataclass(slots=True)
class Try(Event):
    work = 1
    path: Path


@dataclass(slots=True)
class Arrive(Event):
    """The path being tried ends at a goal."""


@dataclass(slots=True)
class Keep(Event):
    """The path being tried is the best so far."""


@dataclass(slots=True)
class Exhaust(Event):
    """No path is left to try."""


@dataclass(slots=True)
class Deepen(Event):
    limit: int


@dataclass(slots=True)
class Enter(Event):
    """The end of this path has an f within the limit."""

    work = 1
    path: Path
    f: Cost


@dataclass(slots=True)
class Cut(Event):
    """The end of this path has an f past the limit."""

    work = 1
    path: Path
    f: Cost


@dataclass(slots=True)
class Sweep(Event):
    """The cells along a straight or diagonal line are looked at, as far as the last."""

    first: Node
    last: Node
    found: bool  # the last is a jump point


@dataclass(slots=True)
class Note(Event):
    """A student's search writes in a node: a number, or None for one that cannot be shown."""

    node: Node
    value: Cost | None


class Drawn(NamedTuple):
    """How a node stands in a student's own containers."""

    node: Node
    is_waiting: bool
    is_seen: bool
    value: Cost | None
    parent: Node


@dataclass(slots=True)
class Line(Event):
    """A line of a student's file has run. The work is its calls to `neighbours`."""

    number: int
    variables: dict[str, str]
    focus: Node | None
    changes: list[Drawn]
    asked: int


@dataclass(slots=True)
class Program(Event):
    """A student's file, before its first step."""

    lines: list[str]
    by_line: bool  # or else a step is a call to `neighbours`
    roles: Sequence[str]  # the variables drawn: the queue, the set, the numbers and the parents
    parting: int | None  # the step at which it goes wrong, if that is before its end


Events = Generator[Event | None, None, Iterable[Node] | None]  # a yielded None: "still working"


class NegativeCycle(Exception):
    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes  # the first comes again at the end


class Fault(Exception):
    """Why a student's search failed."""

    def __init__(self, kind: str, error: Exception, overlooked: Iterable[Node] = ()) -> None:
        super().__init__(str(error))
        self.kind = kind  # as `check` names it
        self.error, self.overlooked = error, list(overlooked)
