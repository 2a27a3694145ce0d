"""Dijkstra, A* and greedy search: one loop, with three ideas of which cell is best.

g is the cost of the best known way to a cell, and h the estimate of the rest.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import Any

from pathviz.core.board import Task
from pathviz.core.searches.endings import start, stop, way_back
from pathviz.core.searches.estimate import Estimate
from pathviz.core.steps import WAITING, Kind, Step, Steps, mark

Priority = Callable[[Any, Any], Any]  # of g and h: two whole numbers, or two arrays of them

NEVER = 1 << 62  # more than any way can cost
PRIORITIES: dict[str, Priority] = {
    "dijkstra": lambda g, h: g,
    "astar": lambda g, h: g + h,
    "greedy": lambda g, h: h,
}


def best_first(task: Task, priority: Priority) -> Steps:
    board, costs, estimate = task.board, task.board.costs, Estimate(task).of
    closed = bytearray(board.size)
    came_by = memoryview(bytearray(2 * board.size)).cast("h")  # the move into each cell
    g_of_open = dict.fromkeys(task.origins, 0)
    # Among equals, the lower h comes first: ties are broken toward the goal.
    frontier = sorted((priority(0, estimate(cell)), estimate(cell), cell) for cell in g_of_open)
    yield start(task, WAITING)

    exits, moves_for = board.exits()
    expanded = 0
    while frontier:
        cell = heappop(frontier)[2]
        if closed[cell]:  # an entry left over from before a cheaper way was found
            continue
        closed[cell] = True
        g = g_of_open.pop(cell)
        if cell in task.targets:
            yield Step(Kind.TAKE_TARGET, (cell,), mark(g), (expanded, g, 0, len(g_of_open)))
            yield from way_back(task, _retrace(cell, came_by), expanded)
            return

        expanded += 1
        cells, marks = [cell], [mark(g)]
        for move, price in moves_for[exits[cell]]:
            if closed[neighbour := cell + move]:
                continue
            entered = cell if task.from_goal else neighbour  # travel is always from A to B
            new_g = g + costs[entered] * price
            if new_g < g_of_open.get(neighbour, NEVER):
                g_of_open[neighbour] = new_g
                came_by[neighbour] = move
                h = estimate(neighbour)
                heappush(frontier, (priority(new_g, h), h, neighbour))
                cells.append(neighbour)
                marks.append(mark(new_g, WAITING))
        yield Step(Kind.TAKE, cells, marks, (expanded, g, len(cells) - 1, len(g_of_open)))
    yield stop(Kind.NO_PATH, expanded)


def _retrace(cell: int, came_by: memoryview) -> Iterator[int]:
    yield cell
    while came_by[cell]:
        cell -= came_by[cell]
        yield cell
