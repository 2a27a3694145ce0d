"""Edits of a map. Each gives a new problem, or the same object where nothing changes."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from pathviz.core.board import Board
from pathviz.core.flood import UNLABELLED, Flood
from pathviz.core.problem import FLOOR, MAX_STOPS, WALL, Cell, Problem
from pathviz.core.work import Shared, finish


def blank(width: int, height: int) -> Problem:
    inset = width // 6
    terrain = np.full((height, width), FLOOR, np.uint8)
    if width < 2:
        return Problem(terrain, (0, 0), ((0, height - 1),))
    return Problem(terrain, (inset, height // 2), ((width - 1 - inset, height // 2),))


def line(start: Cell, end: Cell) -> list[Cell]:
    """The cells from one to the other, each sharing a side with the last, so a wall is tight."""
    (x, y), (width, height) = start, (abs(end[0] - start[0]), abs(end[1] - start[1]))
    step_x, step_y = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
    cells, across, down = [start], 0, 0
    while (x, y) != end:
        if (2 * across + 1) * height < (2 * down + 1) * width:
            x, across = x + step_x, across + 1
        else:
            y, down = y + step_y, down + 1
        cells.append((x, y))
    return cells


def paint(problem: Problem, cells: Iterable[Cell], cost: int) -> Problem:
    """Give the cells a cost. A wall never goes under A, B or a stop."""
    protected = set(problem.landmarks) if cost == WALL else set()
    changed = [
        (x, y)
        for x, y in cells
        if problem.contains((x, y))
        and problem.terrain[y, x] != cost
        and (x, y) not in protected
        and (not problem.thin_walls or _suits_thin_maze((x, y), cost))
    ]
    if not changed:
        return problem
    terrain = problem.terrain.copy()
    columns, rows = zip(*changed, strict=True)
    terrain[rows, columns] = cost
    return replace(problem, terrain=terrain)


def _suits_thin_maze(cell: Cell, cost: int) -> bool:
    """In a contest maze, posts stay, and rooms cannot be walled up."""
    odd = cell[0] % 2 + cell[1] % 2
    return odd == 1 or (odd == 2 and cost != WALL)


def erase(problem: Problem, cells: list[Cell]) -> Problem:
    """Rub out walls, terrain and stops."""
    if not set(cells).isdisjoint(problem.stops):
        problem = replace(problem, stops=tuple(set(problem.stops).difference(cells)))
    return paint(problem, cells, FLOOR)


def move_start(problem: Problem, cell: Cell) -> Problem:
    return replace(problem, start=cell) if cell != problem.start else problem


def move_goal(problem: Problem, cell: Cell, held: Cell | None = None) -> Problem:
    """Move the held goal and its fellows together. With none held, the cell is the only goal."""
    if held is None:
        goals: tuple[Cell, ...] = (cell,)
    else:
        goals = tuple((x + cell[0] - held[0], y + cell[1] - held[1]) for x, y in problem.goals)
    if goals == problem.goals or not all(map(problem.is_free, goals)):
        return problem
    return replace(problem, goals=goals)


def move_stop(problem: Problem, cell: Cell, held: Cell | None = None) -> Problem:
    """Move the held stop, or add one."""
    others = tuple(stop for stop in problem.stops if stop != held)
    if cell in problem.stops or len(others) == MAX_STOPS:
        return problem
    return replace(problem, stops=(*others, cell))


def clear(problem: Problem) -> Problem:
    """Keep only the size, A and B."""
    terrain = np.full_like(problem.terrain, FLOOR)
    if problem.thin_walls:
        terrain[::2, ::2] = terrain[[0, -1]] = terrain[:, [0, -1]] = WALL
        for x, y in problem.landmarks:
            terrain[y, x] = FLOOR
    cleared = replace(problem, terrain=terrain, stops=(), unseen=None)
    return problem if cleared == problem else cleared


def resize(problem: Problem, width: int, height: int) -> Problem:
    """Crop, or add floor, at the right and the bottom. A and B move in if they would fall off."""
    if (width, height) == (problem.width, problem.height):
        return problem
    growth = ((0, max(0, height - problem.height)), (0, max(0, width - problem.width)))
    terrain = np.pad(problem.terrain[:height, :width], growth, constant_values=FLOOR)
    unseen = None if problem.unseen is None else np.pad(problem.unseen[:height, :width], growth)

    def pulled_in(cell: Cell) -> Cell:
        x, y = min(cell[0], width - 1), min(cell[1], height - 1)
        terrain[y, x] = max(terrain[y, x], FLOOR)
        return x, y

    return replace(
        problem,
        start=problem.start and pulled_in(problem.start),
        goals=tuple(map(pulled_in, problem.goals)),
        stops=tuple((x, y) for x, y in problem.stops if x < width and y < height),
        terrain=terrain,
        unseen=unseen,
    )


def with_far_ends(problem: Problem) -> Problem:
    return finish(placing_far_ends(problem))


def placing_far_ends(problem: Problem) -> Shared[Problem]:
    """Put A and B at the top left and bottom right of the map's main connected area."""
    board = Board(problem.terrain)
    flood = Flood(board)
    largest = np.empty(0, np.intp)
    flooded, floor = 0, int(np.count_nonzero(problem.terrain))
    for _ in range(24):  # each try is likelier to land in a large area than in a small one
        unflooded = np.flatnonzero(flood.array == UNLABELLED)
        if len(unflooded) <= len(largest):
            break
        for ring in flood.rings([int(unflooded[len(unflooded) // 2])]):
            flooded += len(ring)
            yield flooded / floor
        area = unflooded[flood.array[unflooded] != UNLABELLED]
        largest = max(largest, area, key=len)
    if not len(largest):
        return problem
    diagonal = largest // board.stride + largest % board.stride
    start, goal = board.cells(largest[[diagonal.argmin(), diagonal.argmax()]])
    return replace(problem, start=start, goals=(goal,))
