"""Seeded makers of maps. Mazes have their rooms at even coordinates, with walls between.

Each yields the share done, as the largest take seconds.
"""

from collections.abc import Callable
from random import Random

import numpy as np
from numpy.typing import NDArray

from pathviz.core.editing import placing_far_ends
from pathviz.core.problem import FLOOR, MAX_COST, WALL, Cell, Problem, Terrain
from pathviz.core.work import Shared, finish, part_of

MAX_GENERATED_SIDE = 1024


def generate(name: str, width: int, height: int, seed: int) -> Problem:
    """Make a map whose A and B are connected. The same seed always gives the same map."""
    return finish(generating(name, width, height, seed))


def generating(name: str, width: int, height: int, seed: int) -> Shared[Problem]:
    terrain = yield from part_of(GENERATORS[name](width, height, Random(seed)), 0, 0.7)
    if not terrain.any():
        terrain[0, 0] = FLOOR
    return (yield from part_of(placing_far_ends(Problem(terrain)), 0.7, 1))


def depth_first(width: int, height: int, random: Random) -> Shared[Terrain]:
    """Tunnel on while an unvisited room is near, and back up when none is."""
    terrain = np.full((height, width), WALL, np.uint8)
    terrain[0, 0] = FLOOR
    trail, left = [(0, 0)], 0
    while trail:
        here = trail[-1]
        unvisited = [(x, y) for x, y in _rooms_near(here, terrain) if terrain[y, x] == WALL]
        if unvisited:
            trail.append(random.choice(unvisited))
            _join(terrain, here, trail[-1])
        else:
            trail.pop()
            left += 1
        yield (2 * left + len(trail)) / (2 * _room_count(terrain))
    return terrain


def prim(width: int, height: int, random: Random) -> Shared[Terrain]:
    """Grow one tree, each time through a wall picked from anywhere on its edge."""
    terrain = np.full((height, width), WALL, np.uint8)
    doors, joined = [((0, 0), (0, 0))], 0
    while doors:
        pick = random.randrange(len(doors))
        doors[pick], doors[-1] = doors[-1], doors[pick]
        inside, room = doors.pop()
        if terrain[room[1], room[0]] == WALL:
            _join(terrain, inside, room)
            doors += [(room, near) for near in _rooms_near(room, terrain)]
            joined += 1
        yield joined / _room_count(terrain)
    return terrain


def division(width: int, height: int, random: Random) -> Shared[Terrain]:
    """Split each chamber with a wall that has one door."""
    terrain = np.full((height, width), FLOOR, np.uint8)
    chambers: list[Terrain] = [terrain]
    settled = 0
    while chambers:
        chamber = chambers.pop()
        if min(chamber.shape) < 3:
            settled += chamber.size
            yield settled / terrain.size
            continue
        if chamber.shape[0] + random.random() - 0.5 < chamber.shape[1]:
            chamber = chamber.T  # always cut across the longer side
        row = random.randrange(1, chamber.shape[0] - 1, 2)
        chamber[row] = WALL
        settled += chamber.shape[1]
        chamber[row, random.randrange(0, chamber.shape[1], 2)] = FLOOR
        chambers += [chamber[:row], chamber[row + 1 :]]
    return terrain


def loops(width: int, height: int, random: Random) -> Shared[Terrain]:
    """A depth-first maze with some of its walls knocked through."""
    terrain = yield from depth_first(width, height, random)
    knocked = _noise(width, height, random) < 0.18
    knocked[1::2, 1::2] = knocked[height - 1 + height % 2 :] = False
    knocked[:, width - 1 + width % 2 :] = False
    terrain[knocked] = FLOOR
    return terrain


def scatter(width: int, height: int, random: Random) -> Shared[Terrain]:
    floor = _noise(width, height, random) > 0.27
    yield 1
    return floor.astype(np.uint8)


def caves(width: int, height: int, random: Random) -> Shared[Terrain]:
    """Scatter rock, then let each cell side with the majority around it."""
    floor = _noise(width, height, random) > 0.43
    for done in range(4):
        yield done / 4
        floor = _blur(floor.astype(float)) > 0.5
    return floor.astype(np.uint8)


def hills(width: int, height: int, random: Random) -> Shared[Terrain]:
    """Smooth noise, whose upper half becomes terrain of rising cost."""
    level = _noise(width, height, random)
    rounds = 3 + min(width, height) // 16
    for done in range(rounds):
        yield done / rounds
        level = _blur(level)
    above = level - np.median(level)
    costs = np.ceil(FLOOR + (MAX_COST - FLOOR) * above / (above.max() or 1))
    return np.asarray(costs.clip(FLOOR, MAX_COST), np.uint8)


GENERATORS: dict[str, Callable[[int, int, Random], Shared[Terrain]]] = {
    "depth-first": depth_first,
    "prim": prim,
    "division": division,
    "loops": loops,
    "scatter": scatter,
    "caves": caves,
    "terrain": hills,
}


def _room_count(terrain: Terrain) -> int:
    height, width = terrain.shape
    return int((width + 1) // 2 * ((height + 1) // 2))


def _rooms_near(room: Cell, terrain: Terrain) -> list[Cell]:
    (x, y), (height, width) = room, terrain.shape
    around = ((x, y - 2), (x + 2, y), (x, y + 2), (x - 2, y))
    return [(x, y) for x, y in around if 0 <= x < width and 0 <= y < height]


def _join(terrain: Terrain, room: Cell, other: Cell) -> None:
    terrain[other[1], other[0]] = FLOOR
    terrain[(room[1] + other[1]) // 2, (room[0] + other[0]) // 2] = FLOOR


def _noise(width: int, height: int, random: Random) -> NDArray[np.float64]:
    draws = np.frombuffer(random.randbytes(2 * width * height), "<u2")
    return np.asarray(draws.reshape(height, width) / 2**16)


def _blur(values: NDArray[np.float64]) -> NDArray[np.float64]:
    padded = np.pad(values, 1, mode="edge")
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return (rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9
