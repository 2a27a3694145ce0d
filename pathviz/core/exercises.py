"""Random maps for worksheets: all different, all solvable, and about equally hard."""

from collections.abc import Iterator
from random import Random

import numpy as np

from pathviz.core.board import Board
from pathviz.core.flood import Flood
from pathviz.core.problem import FLOOR, WALL, Problem, cells_where

WIDTH, HEIGHT = 10, 9
LENGTHS = range(15, 19)  # of the shortest path
LABELS = range(52, 65)  # how many cells the student fills in
DETOUR = 6  # at least so many moves more than with no walls


def exercises(seed: int) -> Iterator[Problem]:
    random = Random(seed)
    seen = set()
    while True:
        problem = _attempt(random)
        if problem and problem.terrain.tobytes() not in seen:
            seen.add(problem.terrain.tobytes())
            yield problem


def _attempt(random: Random) -> Problem | None:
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
