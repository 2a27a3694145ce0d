"""Each search's own texts. ``{a}`` is where it starts and ``{b}`` where it ends."""

from collections.abc import Sequence
from typing import NamedTuple

from pathviz.core.algorithms import Search
from pathviz.core.heuristics import Measure
from pathviz.i18n import later, tr
from pathviz.narration import pseudocode


class Method(NamedTuple):
    name: str
    opening: str
    code: Sequence[pseudocode.Line]
    blind_spot: str = ""  # why its path may be too long, if counting moves is not the reason
    on_network: str = ""  # its opening there, where that differs


METHODS = {
    "wavefront": Method(
        later("Wavefront"),
        later("{a} gets the label {zero}. Each new ring will lie one move further from it."),
        pseudocode.RINGS,
        on_network=later("{a} gets the label 0. Each new ring will lie one edge further from it."),
    ),
    "wavefront-cells": Method(
        later("Wavefront, cell by cell"),
        later(
            "{a} gets the label {zero} and joins a queue. "
            "First in, first out: that makes the rings."
        ),
        pseudocode.RINGS_BY_CELL,
    ),
    "all-paths": Method(
        later("All paths"),
        later(
            "Backtracking: we try every path from {a} that visits no cell twice. The budget is "
            "{budget} tries."
        ),
        pseudocode.ALL_PATHS,
    ),
    "growing-length": Method(
        later("Growing length"),
        later(
            "Iterative deepening: we try all paths of one move, then of two, and so on. The "
            "budget is {budget} tries."
        ),
        pseudocode.GROWING_LENGTH,
    ),
    "extending-paths": Method(
        later("Extending paths"),
        later(
            "We keep all paths of one length from {a}, and extend each by a move. "
            "The budget is {budget} tries."
        ),
        pseudocode.EXTENDING,
    ),
    "recursion": Method(
        later("Recursion"),
        later(
            "We label from {a} with a function that calls itself. The budget is {budget} writes."
        ),
        pseudocode.RECURSION,
    ),
    "stack": Method(
        later("Stack"),
        later(
            "We label from {a}, always going on from the newest cell. "
            "The budget is {budget} writes."
        ),
        pseudocode.STACK,
    ),
    "stack-early": Method(
        later("Stack, stopping early"),
        later("A counter-example: we use a stack, and trust the first label that {b} gets."),
        pseudocode.STACK_EARLY,
        later("A stack dives deep, so the first label that reaches a cell need not be its least."),
    ),
    "bidirectional": Method(
        later("Two wavefronts"),
        later("One wavefront starts from {a} and one from {b}. They take turns to grow by a ring."),
        pseudocode.TWO_WAVES,
    ),
    "bfs": Method(
        later("Breadth-first"),
        later(
            "Breadth-first search: {a} gets the label {zero} and joins a queue. We always take "
            "the oldest."
        ),
        pseudocode.BFS,
    ),
    "dfs": Method(
        later("Depth-first"),
        later(
            "Depth-first search: from {a} we go as deep as we can, and turn back only where "
            "nothing is new."
        ),
        pseudocode.DFS,
        later("Depth-first search keeps the first path that it finds."),
    ),
    "bellman-ford": Method(
        later("Bellman–Ford"),
        later("{a} gets 0. We try every edge, round after round, until a round changes nothing."),
        pseudocode.BELLMAN_FORD,
    ),
    "dijkstra": Method(
        later("Dijkstra"),
        later("{g} is the cost of the best path found from {a}. We always take the least {g}."),
        pseudocode.BEST_FIRST,
    ),
    "astar": Method(
        later("A*"),
        later(
            "g is the cost from {a}, and h an estimate of the rest. We always take the least f "
            "= {key}."
        ),
        pseudocode.BEST_FIRST,
    ),
    "greedy": Method(
        later("Greedy"),
        later(
            "h is an estimate of the distance to {b}. We always take the least h, whatever the "
            "cost so far."
        ),
        pseudocode.GREEDY,
        later("Greedy search looks only ahead, and forgets what the way has cost."),
    ),
}
MEASURE_NAMES = {
    Measure.MANHATTAN: later("Manhattan"),
    Measure.OCTILE: later("octile"),
    Measure.EUCLIDEAN: later("straight line"),
    Measure.CHEBYSHEV: later("Chebyshev"),
    Measure.ZERO: later("zero"),
    Measure.TYPED: later("as typed"),
}
STUDENT = Method(
    "",
    later(
        "Your search starts from {a}. Each call to grid.neighbours is one step. "
        "Saving the file runs it again."
    ),
    (),
    later(
        "Are cells taken in the right order? This can happen if a stack is used instead of a queue."
    ),
)


def method_of(search: Search) -> Method:
    return STUDENT if search.file else METHODS[search.name]


def search_name(search: Search) -> str:
    return search.file.name if search.file else tr(METHODS[search.name].name)
