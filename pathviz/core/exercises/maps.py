"""Random maps for worksheets: all different, all solvable, and about equally hard."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from pathviz.core.algorithms import WAVEFRONT, F, G, Priority, Search
from pathviz.core.board import Board
from pathviz.core.exercises.level import Level
from pathviz.core.flood import Flood
from pathviz.core.generators import depth_first
from pathviz.core.outcome import solved
from pathviz.core.problem import FLOOR, WALL, Problem, cells_where
from pathviz.core.task import Task
from pathviz.core.work import finish


class Rings(NamedTuple):
    width: int
    height: int
    walls: int
    wall_lengths: tuple[int, int]  # the least and the most
    lengths: range  # of the shortest path
    labels: range  # how many cells the student fills in
    detour: int  # at least so many moves more than with no walls


class Terrain(NamedTuple):
    width: int
    height: int
    patches: int  # each of another cost
    walls: int
    taken: dict[Priority, range]  # how many cells the student takes


class Maze(NamedTuple):
    rooms: int  # along each side
    lengths: range  # a move from room to room counts 2


# A released seed must give the same sheets for ever, so leave the normal recipes as they are.
RINGS = {
    Level.EASY: Rings(7, 6, 4, (2, 4), range(8, 13), range(24, 33), 4),
    Level.NORMAL: Rings(10, 9, 7, (3, 6), range(15, 19), range(52, 65), 6),
    Level.HARD: Rings(13, 12, 12, (3, 7), range(23, 30), range(92, 113), 10),
}
TERRAINS = {
    Level.EASY: Terrain(5, 4, 2, 1, {G: range(12, 17), F: range(8, 12)}),
    Level.NORMAL: Terrain(7, 6, 4, 2, {G: range(26, 32), F: range(16, 21)}),
    Level.HARD: Terrain(8, 8, 7, 3, {G: range(44, 53), F: range(27, 35)}),
}
MAZES = {
    Level.EASY: Maze(8, range(48, 69)),
    Level.NORMAL: Maze(15, range(140, 171)),
    Level.HARD: Maze(22, range(280, 361)),
}


def exercises(seed: int, level: Level = Level.NORMAL) -> Iterator[Problem]:
    """For the wavefront."""
    return _different(partial(_ring_attempt, RINGS[level]), seed)


def terrain_exercises(search: Search, seed: int, level: Level = Level.NORMAL) -> Iterator[Problem]:
    """For Dijkstra or A*. No cheapest path has the fewest moves."""
    return _different(partial(_terrain_attempt, search, TERRAINS[level]), seed)


def mazes(seed: int, level: Level = Level.NORMAL) -> Iterator[Problem]:
    """With thin walls, and one way from corner to corner."""
    return _different(partial(_maze_attempt, MAZES[level]), seed)


def _different(attempt: Callable[[Random], Problem | None], seed: int) -> Iterator[Problem]:
    random = Random(seed)
    seen = set()
    while True:
        problem = attempt(random)
        if problem and problem.terrain.tobytes() not in seen:
            seen.add(problem.terrain.tobytes())
            yield problem


def _terrain_attempt(search: Search, recipe: Terrain, random: Random) -> Problem | None:
    assert search.priority
    terrain = np.full((recipe.height, recipe.width), FLOOR, np.uint8)
    costs = random.sample(range(2, max(7, 2 + recipe.patches)), recipe.patches)
    for cost in costs + [WALL] * recipe.walls:
        width, height = random.choice(
            ((1, 2), (2, 1)) if cost == WALL else ((2, 2), (1, 3), (2, 3))
        )
        x, y = (
            random.randrange(1, recipe.width - width),
            random.randint(0, recipe.height - height),
        )
        terrain[y : y + height, x : x + width] = cost
    start, goal = ((x, random.randrange(recipe.height)) for x in (0, recipe.width - 1))
    problem = Problem(terrain, start, (goal,))
    task = search.task(problem)
    outcome = finish(solved(search, task))
    if outcome.work + 1 not in recipe.taken[search.priority]:  # the goal is taken too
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


def _maze_attempt(recipe: Maze, random: Random) -> Problem | None:
    side = 2 * recipe.rooms - 1
    terrain = np.pad(finish(depth_first(side, side, random)), 1)
    problem = Problem(terrain, (1, 1), ((side, side),), thin_walls=True)
    length = finish(solved(WAVEFRONT, WAVEFRONT.task(problem))).length
    return problem if length in recipe.lengths else None


def _ring_attempt(recipe: Rings, random: Random) -> Problem | None:
    terrain = np.full((recipe.height, recipe.width), FLOOR, np.uint8)
    for _ in range(recipe.walls):
        x, y = random.randrange(recipe.width), random.randrange(recipe.height)
        length = random.randint(*recipe.wall_lengths)
        width, height = random.choice(((length, 1), (1, length)))
        terrain[y : y + height, x : x + width] = WALL
    start = random.choice(cells_where(terrain == FLOOR))
    board = Board(terrain)
    flood = Flood(board)
    labelled = 0
    goals = []
    for length, ring in enumerate(flood.rings([board.index(start)])):
        labelled += len(ring)
        if length in recipe.lengths and labelled in recipe.labels:
            goals += [
                (x, y)
                for x, y in board.cells(ring)
                if length - abs(x - start[0]) - abs(y - start[1]) >= recipe.detour
            ]
    return Problem(terrain, start, (random.choice(goals),)) if goals else None
