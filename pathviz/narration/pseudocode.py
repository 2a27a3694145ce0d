"""Each search's pseudocode. ``{a}`` is where it starts and ``{b}`` where it ends.

A line names the marks that light it: the events of `core.events`, and those of `source`.
A test carries out every listing literally, in every language.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pathviz.i18n import later, tr
from pathviz.narration.source import ANSWER, NO_ANSWER, OPENING
from pathviz.narration.story import Listing

LOOK = "look"  # the neighbours of the node taken are looked at


class Line(NamedTuple):
    depth: int
    text: str
    marks: tuple[str, ...]


def line(depth: int, text: str, *marks: str) -> Line:
    return Line(depth, text, marks)


def written(lines: Sequence[Line], marks: Collection[str], **values: object) -> Listing:
    return Listing(
        ["  " * line.depth + tr(line.text, **values) for line in lines],
        {n for n, line in enumerate(lines) if not set(line.marks).isdisjoint(marks)},
    )


_UNTIL_LABELLED = line(0, later("while {b} has no label:"))
_WALK_DOWN = line(0, later("walk from {b} down to {zero}"), ANSWER)
_NO_PATH = line(0, later("no path"), NO_ANSWER)
_EACH_NEIGHBOUR = later("for each neighbour v of u:")
_IS_GOAL = later("if u is {b}: follow p back; stop")
_ONE_MORE = later("label v with label(u) + 1")

RINGS = (
    line(0, later("label {a} with {zero}; ring ← {{{a}}}; k ← {zero}"), OPENING),
    _UNTIL_LABELLED,
    line(1, later("ring ← the free, unlabelled neighbours of ring"), "Ring"),
    line(1, later("if ring is empty: no path"), NO_ANSWER),
    line(1, later("k ← k + 1; label ring with k"), "label"),
    _WALK_DOWN,
)
RINGS_BY_CELL = (
    line(0, later("label {a} with {zero}; queue ← [{a}]"), OPENING),
    _UNTIL_LABELLED,
    line(1, later("if the queue is empty: no path"), NO_ANSWER),
    line(1, later("once for each now in the queue:")),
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
_STACKING = (
    line(0, later("label {a} with {zero}; stack ← [{a}]"), OPENING),
    line(0, later("while the stack is not empty:")),
    line(1, later("u ← take the newest")),
    line(1, _EACH_NEIGHBOUR),
    line(2, later("if v has no label, or one above label(u) + 1:"), "Write"),
    line(3, _ONE_MORE, "Write"),
    line(3, later("p[v] ← u; v goes on the stack"), "Write"),
)
STACK = (*_STACKING, line(0, later("if {b} has no label: no path"), NO_ANSWER), _WALK_DOWN)
STACK_EARLY = (*_STACKING, line(3, later("if v is {b}: follow p back; stop"), ANSWER), _NO_PATH)
TWO_WAVES = (
    line(0, later("start a wave at {a}, and one at {b}"), OPENING),
    line(0, later("while the waves do not overlap:")),
    line(1, later("the one whose turn it is grows by a ring"), "Ring"),
    line(1, later("if ring is empty: no path"), NO_ANSWER),
    line(0, later("join the two ways down"), ANSWER),
)


def _best_first(looking: str) -> tuple[Line, ...]:
    return (
        line(0, later("{g}[{a}] ← 0, all others ∞; {a} waits"), OPENING),
        line(0, later("while anything is waiting:")),
        line(1, later("u ← take the one with least {key}"), "Take"),
        line(1, _IS_GOAL, ANSWER),
        line(1, looking, LOOK),
        line(2, later("if {g}[u] + w(u,v) < {g}[v]:"), LOOK),
        line(3, later("{g}[v] ← {g}[u] + w(u,v)"), "Relax"),
        line(3, later("p[v] ← u; v waits"), "Relax"),
        _NO_PATH,
    )


BEST_FIRST = _best_first(_EACH_NEIGHBOUR)
GREEDY = _best_first(later("for each neighbour v not yet taken:"))
