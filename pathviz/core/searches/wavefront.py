"""The wavefront, a ring at a time or a cell at a time. Both fill in the same table."""

from collections import deque

from pathviz.core.board import Task
from pathviz.core.flood import UNLABELLED, Flood, first_among
from pathviz.core.searches.endings import start, stop, way_back
from pathviz.core.steps import WAITING, Kind, Step, Steps, mark


def wavefront(task: Task) -> Steps:
    flood = Flood(task.board)
    expanded = 0
    for label, ring in enumerate(flood.rings(task.origins)):
        target = first_among(ring, task.targets)
        kind = Kind.START if label == 0 else Kind.RING if target is None else Kind.LAST_RING
        yield Step(kind, ring, mark(label), (expanded, label, len(ring), expanded + len(ring)))
        if target is not None:
            yield from way_back(task, flood.downhill(target), expanded)
            return
        expanded += len(ring)
    yield stop(Kind.NO_PATH, expanded)


def wavefront_by_cell(task: Task) -> Steps:
    """Breadth-first search: the queue holds the rest of one ring, then the start of the next."""
    flood = Flood(task.board)
    labels = flood.labels
    queue = deque(task.origins)
    for origin in queue:
        labels[origin] = 0
    yield start(task, WAITING)

    expanded = 0
    while queue:
        if reached := task.targets.intersection(queue):
            yield from way_back(task, flood.downhill(min(reached)), expanded)
            return
        for _ in range(len(queue)):  # one ring
            cell = queue.popleft()
            label = labels[cell]
            fresh = [near for near in task.board.neighbours(cell) if labels[near] == UNLABELLED]
            for neighbour in fresh:
                labels[neighbour] = label + 1
                queue.append(neighbour)
            expanded += 1
            marks = [mark(label)] + [mark(label + 1, WAITING)] * len(fresh)
            yield Step(Kind.TAKE, (cell, *fresh), marks, (expanded, label, len(fresh), len(queue)))
    yield stop(Kind.NO_PATH, expanded)
