"""Labelling with a stack where the wavefront has a queue."""

from collections.abc import Iterator

from pathviz.core.board import Task
from pathviz.core.flood import UNLABELLED, Flood
from pathviz.core.searches.endings import BUDGET, start, stop, way_back
from pathviz.core.steps import REWRITTEN, Kind, Step, Steps, mark


def stack(task: Task, stop_early: bool = False) -> Steps:
    """Go depth first, and overwrite a label whenever a shorter route reaches its cell.

    The labels are right only once the stack is empty.
    """
    labels = Flood(task.board).labels
    for origin in task.origins:
        labels[origin] = 0
    yield start(task)

    pending = list(task.origins) if task.targets.isdisjoint(task.origins) else []
    came_from: dict[int, int] = {}
    writes = 0
    while pending:
        cell = pending.pop()  # the newest; taking the oldest would make this the wavefront
        label = labels[cell] + 1
        for neighbour in task.board.neighbours(cell):
            old = labels[neighbour]
            if old != UNLABELLED and old <= label:
                continue
            if writes == BUDGET:
                yield stop(Kind.OVER_BUDGET, writes)
                return
            labels[neighbour], came_from[neighbour] = label, cell
            pending.append(neighbour)
            writes += 1
            touched = stop_early and neighbour in task.targets
            yield Step(
                Kind.TOUCH if touched else Kind.WRITE,
                (neighbour,),
                mark(label, 0 if old == UNLABELLED else REWRITTEN),
                (writes, label, old, len(came_from) + len(task.origins)),
            )
            if touched:
                pending.clear()
                break

    if reached := [target for target in sorted(task.targets) if labels[target] != UNLABELLED]:
        yield from way_back(task, _retrace(min(reached, key=labels.__getitem__), came_from), writes)
    else:
        yield stop(Kind.NO_PATH, writes)


def stack_early(task: Task) -> Steps:
    """A counter-example: with a stack, the first label that a cell gets need not be its least."""
    return stack(task, stop_early=True)


def _retrace(cell: int, came_from: dict[int, int]) -> Iterator[int]:
    yield cell
    while cell in came_from:
        cell = came_from[cell]
        yield cell
