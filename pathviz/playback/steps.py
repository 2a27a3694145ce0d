"""The steps of a search, as the player shows them. `work` is the work done up to then."""

from typing import NamedTuple


class Started(NamedTuple):
    work: int
    waiting: int


class Grown(NamedTuple):
    """A ring. Its nodes are the step's."""

    work: int
    k: int
    labelled: int


class FarGrown(Grown):
    """A ring of the second of two waves."""


class Taken(NamedTuple):
    """The step's first node left the queue, and the others got a better label from it."""

    work: int
    label: int
    relaxed: int
    waiting: int


class GoalTaken(Taken):
    """The search stops here."""


class Called(NamedTuple):
    """Depth-first search goes on to the step's node."""

    work: int
    depth: int


class Returned(NamedTuple):
    """It leaves the step's node, which lay at this depth."""

    work: int
    depth: int


class Begun(NamedTuple):
    """A round of Bellman–Ford."""

    work: int
    round: int


class Scanned(NamedTuple):
    """The edges from the step's first node were tried, and the others got a better label."""

    work: int
    label: int
    relaxed: int
    round: int


class EdgeTried(NamedTuple):
    """The edge from the step's first node, which has this label, to its second."""

    work: int
    label: int
    weight: int
    waiting: int  # in the queue, or on the stack


class EdgeUsed(EdgeTried):
    """Its head gets a better label."""


class EdgeFollowed(EdgeTried):
    """Depth-first search will visit its head next."""


class Tried(NamedTuple):
    """A path that ends at the step's last node."""

    work: int
    length: int
    arrivals: int
    bound: int  # the limit or the best length; 0 while there is neither


class Arrived(Tried):
    """It ends at a goal."""


class Kept(Arrived):
    """It is the best so far."""


class Deepened(Tried):
    """The limit grows, and the paths start again."""


class Exhausted(Tried):
    """No path is left to try."""


class Limited(NamedTuple):
    """A round of IDA* begins."""

    work: int
    limit: int
    round: int


class Entered(NamedTuple):
    """A path that ends at the step's last node has an f within the limit."""

    work: int
    f: int
    limit: int
    least_cut: int  # the least f that this round has cut off, or INFINITY


class CutOff(Entered):
    """Its f is past the limit."""


class Written(NamedTuple):
    work: int
    label: int
    old: int  # the label that it replaces, or 0 for none
    labelled: int


class Asked(NamedTuple):
    """A student's search asked for the neighbours of the step's first node."""

    work: int


class Ran(NamedTuple):
    """A line of a student's file has run."""

    work: int
    line: int
    focus: int  # a node, or NOBODY


class Traced(NamedTuple):
    """One move of the way back. The path is whole when none is left."""

    work: int
    left: int


class Outdone(NamedTuple):
    """A cheaper path is shown beside the one found, or whatever else an audit finds wrong."""

    work: int


class Stopped(NamedTuple):
    """The search ended without a path. Its outcome says why."""

    work: int


Step = (
    Started
    | Grown
    | Taken
    | Called
    | Returned
    | Begun
    | Scanned
    | EdgeTried
    | Tried
    | Limited
    | Entered
    | Written
    | Asked
    | Ran
    | Traced
    | Outdone
    | Stopped
)
OF_EDGES = EdgeTried, EdgeUsed, EdgeFollowed
