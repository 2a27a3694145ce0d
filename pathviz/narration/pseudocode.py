"""Each search's pseudocode. ``{a}`` is where it starts and ``{b}`` where it ends.

A line names the marks that light it: the events of `core.events`, and those of `source`.
A test carries out every listing literally, in every language.
"""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pathviz.i18n import later, tr
from pathviz.narration.source import ANSWER, NO_ANSWER, OPENING
from pathviz.narration.story import Listing

LOOK = "look"  # the neighbours of the node taken are looked at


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


_UNTIL_LABELLED = line(0, later("while {b} has no label:"), when=When.GOAL)
_WALK_DOWN = line(0, later("walk from {b} down to {zero}"), ANSWER, when=When.GOAL)
_NO_PATH = line(0, later("no path"), NO_ANSWER, when=When.GOAL)
_TREE = line(0, later("answer with the tree, p"), NO_ANSWER, when=When.NO_GOAL)
_EACH_NEIGHBOUR = later("for each neighbour v of u:")
_AT_GOAL = line(1, later("if u is {b}: follow p back; stop"), ANSWER, when=When.GOAL)
_ONE_MORE = later("label(v) ← label(u) + 1")

RINGS = (
    line(0, later("label {a} with {zero}; ring ← {{{a}}}; k ← {zero}"), OPENING),
    _UNTIL_LABELLED,
    line(0, later("while ring is not empty:"), NO_ANSWER, when=When.NO_GOAL),
    line(1, later("ring ← the free, unlabelled neighbours of ring"), "Ring", when=When.GRID),
    line(1, later("ring ← its unlabelled neighbours"), "Ring", when=When.NETWORK),
    line(1, later("if ring is empty: no path"), NO_ANSWER, when=When.GOAL),
    line(1, later("k ← k + 1; label ring with k"), "label"),
    _WALK_DOWN,
)
RINGS_BY_CELL = (
    line(0, later("label {a} with {zero}; queue ← [{a}]"), OPENING),
    _UNTIL_LABELLED,
    line(1, later("if the queue is empty: no path"), NO_ANSWER),
    line(1, later("repeat (length of queue) times:")),
    line(2, later("u ← take the oldest"), "Take"),
    line(2, later("for each unlabelled neighbour v:"), LOOK),
    line(3, _ONE_MORE, "Relax"),
    line(3, later("v joins the queue"), "Relax"),
    _WALK_DOWN,
)
ALL_PATHS = (
    line(0, later("best ← none"), OPENING),
    line(0, later("for each path from {a} with no repeat:"), "Try", "Exhaust"),
    line(1, later("if it ends at {b}:"), "Arrive"),
    line(2, later("if it beats best: best ← path"), "Keep"),
    line(0, later("if best is none: no path"), NO_ANSWER),
    line(0, later("answer with best"), ANSWER),
)
GROWING_LENGTH = (
    line(0, later("for limit ← 1, 2, 3, …:"), OPENING, "Deepen"),
    line(1, later("for each path from {a} with no repeat, of length ≤ limit:"), "Try"),
    line(2, later("if it ends at {b}: answer with it"), "Arrive", ANSWER),
    line(1, later("if none had length limit: no path"), NO_ANSWER),
)
EXTENDING = (
    line(0, later("kept ← the path of {a} alone"), OPENING),
    line(0, later("while kept is not empty:"), "Deepen"),
    line(1, later("if one ends at {b}: answer with it"), "Arrive", ANSWER),
    line(1, later("kept ← each of them plus one move, with no repeat"), "Try"),
    _NO_PATH,
)
_NO_LABEL = line(0, later("if {b} has no label: no path"), NO_ANSWER)
_IF_LOWER = later("if v has no label, or label(v) > label(u) + 1:")
RECURSION = (
    line(0, later("to spread from u:")),
    line(1, _EACH_NEIGHBOUR),
    line(2, _IF_LOWER, "Write"),
    line(3, _ONE_MORE, "Write"),
    line(1, later("spread from each such v, last first")),
    line(0, later("label {a} with {zero}; spread from {a}"), OPENING),
    _NO_LABEL,
    _WALK_DOWN,
)
_STACKING = (
    line(0, later("label {a} with {zero}; stack ← [{a}]"), OPENING),
    line(0, later("while the stack is not empty:")),
    line(1, later("u ← take the newest")),
    line(1, _EACH_NEIGHBOUR),
    line(2, _IF_LOWER, "Write"),
    line(3, _ONE_MORE, "Write"),
    line(3, later("p[v] ← u; v goes on the stack"), "Write"),
)
STACK = (*_STACKING, _NO_LABEL, _WALK_DOWN)
STACK_EARLY = (*_STACKING, line(3, later("if v is {b}: follow p back; stop"), ANSWER), _NO_PATH)
TWO_WAVES = (
    line(0, later("start wavefronts at {a} and at {b}"), OPENING),
    line(0, later("while the wavefronts have not met:")),
    line(1, later("the one whose turn it is grows by a ring"), "Ring"),
    line(1, later("if ring is empty: no path"), NO_ANSWER),
    line(0, later("join the two ways down"), ANSWER),
)


def _best_first(looking: str) -> tuple[Line, ...]:
    return (
        line(0, later("{g}[{a}] ← 0, all others ∞; {a} waits"), OPENING),
        line(0, later("while anything is waiting:")),
        line(1, later("u ← take the one with least {key}"), "Take"),
        _AT_GOAL,
        line(1, looking, LOOK),
        line(2, later("if {g}[u] + w(u,v) < {g}[v]:"), LOOK),
        line(3, later("{g}[v] ← {g}[u] + w(u,v)"), "Relax"),
        line(3, later("p[v] ← u; v waits"), "Relax"),
        _NO_PATH,
        _TREE,
    )


BEST_FIRST = _best_first(_EACH_NEIGHBOUR)
GREEDY = _best_first(later("for each neighbour v not yet taken:"))
BFS = (
    line(0, later("label {a} with {zero}; queue ← [{a}]"), OPENING),
    line(0, later("while the queue is not empty:")),
    line(1, later("u ← take the oldest"), "Take"),
    _AT_GOAL,
    line(1, later("for each unlabelled neighbour v:"), LOOK),
    line(2, _ONE_MORE, "Relax"),
    line(2, later("p[v] ← u; v joins the queue"), "Relax"),
    _NO_PATH,
    _TREE,
)
DFS = (
    line(0, later("to visit u:"), "Call"),
    line(1, later("mark u as visited"), "Call"),
    _AT_GOAL,
    line(1, _EACH_NEIGHBOUR),
    line(2, later("if v is not visited:")),
    line(3, later("p[v] ← u; visit v")),
    line(1, later("return"), "Return"),
    line(0, later("visit {a}"), OPENING),
    _NO_PATH,
    _TREE,
)
BELLMAN_FORD = (
    line(0, later("{g}[{a}] ← 0, all others ∞"), OPENING),
    line(0, later("repeat for n rounds (n nodes):"), "Round"),
    line(1, later("for each edge from u to v:"), "Scan"),
    line(2, later("if {g}[u] + w(u,v) < {g}[v]:"), "Scan"),
    line(3, later("{g}[v] ← {g}[u] + w(u,v); p[v] ← u"), "Relax"),
    line(1, later("if no {g} has changed:")),
    line(2, later("if {g}[{b}] is ∞: no path"), NO_ANSWER, when=When.GOAL),
    line(2, later("follow p back from {b}; stop"), ANSWER, when=When.GOAL),
    _TREE._replace(depth=2),
    line(0, later("there is a negative cycle"), "NegativeCycle"),
)
