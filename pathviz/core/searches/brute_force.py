"""Searches that try whole paths, one after another, and learn nothing from them."""

from collections.abc import Iterator
from itertools import count

from pathviz.core.board import Task
from pathviz.core.searches.endings import BUDGET, start, stop, way_back
from pathviz.core.steps import Kind, Step, Steps, mark


def all_paths(task: Task) -> Steps:
    """Try every path that visits no cell twice, and keep the shortest.

    The best path is written out after the cells' marks, from slot ``board.size`` on.
    """
    yield start(task)
    best = [origin for origin in task.origins if origin in task.targets]
    tried = arrived = 0
    shared = 0  # how much of the best path the present one still follows
    path: list[int] = []
    for path, abandoned in () if best else simple_paths(task, longest=task.board.size):
        if tried == BUDGET:
            yield stop(Kind.OVER_BUDGET, tried)
            return
        tried += 1
        shared = min(shared, len(path) - 2)
        kind, slots, tail = Kind.TRY, range(0), []
        if path[-1] in task.targets:
            arrived += 1
            kind = Kind.ARRIVE
            if not best or len(path) < len(best):
                kind, tail = Kind.NEW_BEST, path[shared:]
                slots = range(task.board.size + shared, task.board.size + len(path))
                best[shared:] = tail
                shared = len(path)
        cells, marks = _redraw(path, abandoned)
        facts = (tried, len(path) - 1, arrived, len(best) - 1)
        yield Step(kind, [*slots, *cells], tail + marks, facts)

    if not best:
        yield stop(Kind.NO_PATH, tried)
        return
    marks = [0] * len(path[1:]) + [mark(label) for label in range(len(best))]
    yield Step(Kind.EXHAUSTED, path[1:] + best, marks, (tried, 0, arrived, len(best) - 1))
    yield from way_back(task, reversed(best), tried)


def growing_length(task: Task) -> Steps:
    """Try all paths of one move, then of two, and so on. The first to arrive is a shortest."""
    yield start(task)
    path = [origin for origin in task.origins if origin in task.targets]
    if path:
        yield from way_back(task, path, 0)
        return
    tried = 0
    for allowed in count(1):
        yield Step(Kind.DEEPEN, path[1:], 0, (tried, 0, 0, allowed))
        longest = 0
        for path, abandoned in simple_paths(task, allowed):
            if tried == BUDGET:
                yield stop(Kind.OVER_BUDGET, tried)
                return
            tried += 1
            longest = max(longest, len(path) - 1)
            arrived = path[-1] in task.targets
            facts = (tried, len(path) - 1, int(arrived), allowed)
            yield Step(Kind.ARRIVE if arrived else Kind.TRY, *_redraw(path, abandoned), facts)
            if arrived:
                yield from way_back(task, reversed(path), tried)
                return
        if longest < allowed:  # no path is this long, so none is longer
            yield stop(Kind.NO_PATH, tried)
            return


def simple_paths(task: Task, longest: int) -> Iterator[tuple[list[int], list[int]]]:
    """Yield each path that repeats no cell, depth first, with the cells given up to reach it.

    The path is one list, changed in place: copying it would cost its length at every step.
    """
    path: list[int] = []
    used = set(task.origins)
    for origin in task.origins:
        first_moves = reversed(task.board.neighbours(origin))
        untried = [(1, cell) for cell in first_moves if cell not in task.origins]
        while untried:
            moves, cell = untried.pop()
            abandoned = path[moves:]
            used.difference_update(abandoned)
            used.add(cell)
            path[0:1] = [origin]
            path[moves:] = [cell]
            yield path, abandoned
            if moves < longest and cell not in task.targets:
                onward = reversed(task.board.neighbours(cell))
                untried += [(moves + 1, near) for near in onward if near not in used]


def _redraw(path: list[int], abandoned: list[int]) -> tuple[list[int], list[int]]:
    """The cells and marks that rub out the abandoned end and number the new last cell."""
    return [*abandoned, path[-1]], [0] * len(abandoned) + [mark(len(path) - 1)]
