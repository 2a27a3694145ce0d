"""Random maps for worksheets: all different, all solvable, and about equally hard."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import numpy as np

from pathviz.core.algorithms import WAVEFRONT, F, G, Search
from pathviz.core.board import Board
from pathviz.core.flood import Flood
from pathviz.core.generators import depth_first
from pathviz.core.outcome import solved
from pathviz.core.problem import FLOOR, WALL, Problem, cells_where
from pathviz.core.task import Task
from pathviz.core.work import finish

WIDTH, HEIGHT = 10, 9
LENGTHS = range(15, 19)  # of the shortest path
LABELS = range(52, 65)  # how many cells the student fills in
DETOUR = 6  # at least so many moves more than with no walls

TERRAIN_WIDTH, TERRAIN_HEIGHT = 7, 6
TAKEN = {G: range(26, 32), F: range(16, 21)}  # how many cells the student takes
MAZE_ROOMS = 15  # along each side
MAZE_LENGTHS = range(140, 171)  # a move from room to room counts 2


def exercises(seed: int) -> Iterator[Problem]:
    """For the wavefront."""
    return _different(_ring_attempt, seed)


def terrain_exercises(search: Search, seed: int) -> Iterator[Problem]:
    """For Dijkstra or A*. No cheapest path has the fewest moves."""
    return _different(partial(_terrain_attempt, search), seed)


def mazes(seed: int) -> Iterator[Problem]:
    """With thin walls, and one way from corner to corner."""
    return _different(_maze_attempt, seed)


def _different(attempt: Callable[[Random], Problem | None], seed: int) -> Iterator[Problem]:
    random = Random(seed)
    seen = set()
    while True:
        problem = attempt(random)
        if problem and problem.terrain.tobytes() not in seen:
            seen.add(problem.terrain.tobytes())
            yield problem


def _terrain_attempt(search: Search, random: Random) -> Problem | None:
    assert search.priority
    terrain = np.full((TERRAIN_HEIGHT, TERRAIN_WIDTH), FLOOR, np.uint8)
    for cost in (*random.sample(range(2, 7), 4), WALL, WALL):
        width, height = random.choice(
            ((1, 2), (2, 1)) if cost == WALL else ((2, 2), (1, 3), (2, 3))
        )
        x, y = (
            random.randrange(1, TERRAIN_WIDTH - width),
            random.randint(0, TERRAIN_HEIGHT - height),
        )
        terrain[y : y + height, x : x + width] = cost
    start, goal = ((x, random.randrange(TERRAIN_HEIGHT)) for x in (0, TERRAIN_WIDTH - 1))
    problem = Problem(terrain, start, (goal,))
    task = search.task(problem)
    outcome = finish(solved(search, task))
    if outcome.work + 1 not in TAKEN[search.priority]:  # the goal is taken too
        return None
    return (
        problem if outcome.way_back and _least_cost_in_fewest_moves(task) > outcome.cost else None
    )


def _least_cost_in_fewest_moves(task: Task) -> int:
    """The goal must be within reach."""
    costs = dict.fromkeys(task.starts, 0)
    while not (arrived := [costs[goal] for goal in task.goals if goal in costs]):
        for node, cost in list(costs.items()):
            for neighbour, weight in task.graph.edges(node):
                costs[neighbour] = min(cost + weight, costs.get(neighbour, cost + weight))
    return min(arrived)


def _maze_attempt(random: Random) -> Problem | None:
    side = 2 * MAZE_ROOMS - 1
    terrain = np.pad(finish(depth_first(side, side, random)), 1)
    problem = Problem(terrain, (1, 1), ((side, side),), thin_walls=True)
    length = finish(solved(WAVEFRONT, WAVEFRONT.task(problem))).length
    return problem if length in MAZE_LENGTHS else None


def _ring_attempt(random: Random) -> Problem | None:
    terrain = np.full((HEIGHT, WIDTH), FLOOR, np.uint8)
    for _ in range(7):
        x, y, length = random.randrange(WIDTH), random.randrange(HEIGHT), random.randint(3, 6)
        width, height = random.choice(((length, 1), (1, length)))
        terrain[y : y + height, x : x + width] = WALL
    start = random.choice(cells_where(terrain == FLOOR))
    board = Board(terrain)
    flood = Flood(board)
    labelled = 0
    goals = []
    for length, ring in enumerate(flood.rings([board.index(start)])):
        labelled += len(ring)
        if length in LENGTHS and labelled in LABELS:
            goals += [
                (x, y)
                for x, y in board.cells(ring)
                if length - abs(x - start[0]) - abs(y - start[1]) >= DETOUR
            ]
    return Problem(terrain, start, (random.choice(goals),)) if goals else None
