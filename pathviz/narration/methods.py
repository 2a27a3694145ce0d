"""Each search's name and pseudocode. ``{a}`` is where it starts and ``{b}`` where it ends."""

from pathlib import PurePath
from typing import NamedTuple

from pathviz.core.algorithms import Search
from pathviz.core.steps import Kind
from pathviz.i18n import later, tr


class Method(NamedTuple):
    name: str
    opening: str
    code: str  # a translation must keep the number of lines
    lit: dict[Kind, tuple[int, ...]]  # the way back always lights the last line


_RINGS = later(
    "label {a} with {zero}; ring ← {{{a}}}\n"
    "while {b} has no label:\n"
    "  next ← free, unlabelled\n"
    "         neighbours of ring\n"
    "  label next with k + 1\n"
    "  if next is empty: no path\n"
    "walk from {b} down to {zero}"
)
_QUEUE = later(
    "label {a} with {zero}; queue ← [{a}]\n"
    "until the ring with {b} is whole:\n"
    "  take the oldest cell, k\n"
    "  label its new neighbours k + 1\n"
    "  put them at the back\n"
    "  if the queue is empty: no path\n"
    "walk from {b} down to {zero}"
)
_ALL_PATHS = later(
    "path ← [{a}]; best ← none\n"
    "repeat until nothing is left:\n"
    "  add a cell not yet on path,\n"
    "    backing up if there is none\n"
    "  if path reaches {b}:\n"
    "    keep it if it beats best\n"
    "answer with best"
)
_GROWING = later(
    "for limit ← 1, 2, 3, …:\n"
    "  try each path from {a}\n"
    "    of at most limit moves\n"
    "  if it reaches {b}: stop\n"
    "  if none is that long: no path\n"
    "answer with that path"
)
_STACK = later(
    "label {a} with {zero}; stack ← [{a}]\n"
    "until the stack is empty:\n"
    "  take the newest cell, k\n"
    "  where k + 1 beats a neighbour:\n"
    "    write it; push that cell\n"
    "walk from {b} down to {zero}"
)
_STACK_EARLY = later(
    "label {a} with {zero}; stack ← [{a}]\n"
    "until {b} is touched (too soon!):\n"
    "  take the newest cell, k\n"
    "  where k + 1 beats a neighbour:\n"
    "    write it; push that cell\n"
    "walk from {b} down to {zero}"
)
_TWO_WAVES = later(
    "label {a} and {b} with {zero}\n"
    "until the two waves overlap:\n"
    "  grow a ring round {a}\n"
    "  grow a ring round {b}\n"
    "  if a ring is empty: no path\n"
    "join the two ways down"
)
_BEST_FIRST = later(
    "open ← {{{a}}}, with g = 0\n"
    "while open has cells:\n"
    "  take the one with least {key}\n"
    "  if it is {b}: stop\n"
    "  close it; open each neighbour\n"
    "    that it gives a lower g\n"
    "trace the way back from {b}"
)

_STACK_LIT = {Kind.START: (0,), Kind.WRITE: (2, 3, 4), Kind.TOUCH: (1,), Kind.NO_PATH: (1,)}
_BEST_FIRST_LIT = {
    Kind.START: (0,),
    Kind.TAKE: (2, 4, 5),
    Kind.TAKE_TARGET: (2, 3),
    Kind.NO_PATH: (1,),
}

METHODS = {
    "wavefront": Method(
        later("Wavefront"),
        later("{a} gets the label {zero}. Each new ring will lie one move further from it."),
        _RINGS,
        {Kind.START: (0,), Kind.RING: (2, 3, 4), Kind.LAST_RING: (1, 2, 3, 4), Kind.NO_PATH: (5,)},
    ),
    "wavefront-cells": Method(
        later("Wavefront, cell by cell"),
        later(
            "{a} gets the label {zero} and joins a queue. "
            "First in, first out: that makes the rings."
        ),
        _QUEUE,
        {Kind.START: (0,), Kind.TAKE: (2, 3, 4), Kind.NO_PATH: (5,)},
    ),
    "all-paths": Method(
        later("All paths"),
        later(
            "We try every path from {a} that visits no cell twice. The budget is {budget} tries."
        ),
        _ALL_PATHS,
        {
            Kind.START: (0,),
            Kind.TRY: (2, 3),
            Kind.ARRIVE: (4,),
            Kind.NEW_BEST: (4, 5),
            Kind.EXHAUSTED: (1,),
            Kind.NO_PATH: (1,),
        },
    ),
    "growing-length": Method(
        later("Growing length"),
        later(
            "We try all paths of one move, then of two, and so on. The budget is {budget} tries."
        ),
        _GROWING,
        {
            Kind.START: (0,),
            Kind.DEEPEN: (0,),
            Kind.TRY: (1, 2),
            Kind.ARRIVE: (3,),
            Kind.NO_PATH: (4,),
        },
    ),
    "stack": Method(
        later("Stack"),
        later(
            "We label from {a}, always going on from the newest cell. "
            "The budget is {budget} writes."
        ),
        _STACK,
        _STACK_LIT,
    ),
    "stack-early": Method(
        later("Stack, stopping early"),
        later("A counter-example: we use a stack, and trust the first label that {b} gets."),
        _STACK_EARLY,
        _STACK_LIT,
    ),
    "bidirectional": Method(
        later("Two wavefronts"),
        later("One wave starts from {a} and one from {b}. They take turns to grow by a ring."),
        _TWO_WAVES,
        {
            Kind.START: (0,),
            Kind.RING: (2,),
            Kind.FAR_RING: (3,),
            Kind.LAST_RING: (1,),
            Kind.NO_PATH: (4,),
        },
    ),
    "dijkstra": Method(
        later("Dijkstra"),
        later("g is the cost of the best way found from {a}. We always go on from the least g."),
        _BEST_FIRST,
        _BEST_FIRST_LIT,
    ),
    "astar": Method(
        later("A*"),
        later(
            "g is the cost from {a}, and h a hopeful guess at the rest. "
            "We go on from the least f = g + h."
        ),
        _BEST_FIRST,
        _BEST_FIRST_LIT,
    ),
    "greedy": Method(
        later("Greedy"),
        later(
            "h is a guess at the distance to {b}. "
            "We go on from the least h, whatever the way there cost."
        ),
        _BEST_FIRST,
        _BEST_FIRST_LIT,
    ),
}
STUDENT = Method(
    "",
    later(
        "Your search starts from {a}. Each call to grid.neighbours is one step. "
        "Saving the file runs it again."
    ),
    "",
    {},
)
PRIORITY_NAMES = {"dijkstra": "g", "astar": "g + h", "greedy": "h"}


def method_of(search: Search) -> Method:
    return STUDENT if search.trouble else METHODS[search.name]


def search_name(search: Search) -> str:
    return PurePath(search.name).name if search.trouble else tr(METHODS[search.name].name)
