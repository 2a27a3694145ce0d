"""The ways in which every search begins and ends."""

from collections.abc import Iterable

from pathviz.core.board import Task
from pathviz.core.steps import Kind, Step, Steps, mark

BUDGET = 500_000  # of work, for the searches that are meant to be slow


def start(task: Task, flags: int = 0) -> Step:
    count = len(task.origins)
    return Step(Kind.START, tuple(task.origins), mark(0, flags), (0, 0, count, count))


def stop(kind: Kind, work: int) -> Step:
    return Step(kind, (), None, (work, 0, 0, 0))


def way_back(task: Task, cells: Iterable[int], work: int) -> Steps:
    """Yield a path from its target to its origin, one move a step."""
    path: list[int] = []
    cost = 0
    for cell in cells:
        if path:
            move = (path[-1], cell) if task.from_goal else (cell, path[-1])
            cost += task.board.move_cost(*move)
        path.append(cell)
        if len(path) % 256 == 0:
            yield None

    length = len(path) - 1
    if length == 0:
        yield Step(Kind.FOUND, tuple(path), None, (work, 0, 0, 0))
    for walked in range(1, length + 1):
        kind = Kind.PATH if walked < length else Kind.FOUND
        new_cells = (path[walked],) if walked > 1 else (path[0], path[1])
        yield Step(kind, new_cells, None, (work, length - walked, length, cost))
