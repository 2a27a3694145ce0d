"""The lines of pseudocode. ``{a}`` is where it starts and ``{b}`` where it ends.

A line names the marks that light it: the events of `core.events`, and those of `source`.
A test carries out every listing literally, in every language.
"""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pathviz.i18n import later, tr
from pathviz.narration.source import ANSWER, NO_ANSWER
from pathviz.narration.story import Listing

LOOK = "look"  # the neighbours of the node taken are looked at
COMPARE = "compare"  # a neighbour is tested


class When(Enum):
    """The cases in which a line may be left out."""

    GRID = auto()
    NETWORK = auto()
    GOAL = auto()
    NO_GOAL = auto()


class Line(NamedTuple):
    depth: int
    text: str
    marks: tuple[str, ...]
    when: When | None


def line(depth: int, text: str, *marks: str, when: When | None = None) -> Line:
    return Line(depth, text, marks, when)


def written(
    lines: Sequence[Line], marks: Collection[str], case: Collection[When], **values: object
) -> Listing:
    lines = [line for line in lines if line.when is None or line.when in case]
    return Listing(
        ["  " * line.depth + tr(line.text, **values) for line in lines],
        {n for n, line in enumerate(lines) if not set(line.marks).isdisjoint(marks)},
    )


# Lines that several families share.
UNTIL_LABELLED = line(0, later("while {b} has no label:"), when=When.GOAL)
WALK_DOWN = line(0, later("walk from {b} down to {zero}"), ANSWER, when=When.GOAL)
NO_PATH = line(0, later("no path"), NO_ANSWER, when=When.GOAL)
TREE = line(0, later("answer with the tree, p"), NO_ANSWER, when=When.NO_GOAL)
AT_GOAL = line(1, later("if u is {b}: follow p back; stop"), ANSWER, when=When.GOAL)
EACH_NEIGHBOUR = later("for each neighbour v of u:")
ONE_MORE = later("label(v) ← label(u) + 1")
