"""The maps and graphs that a search is tried on, and the smaller ones that a failure shrinks to."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from pathviz.core.editing import paint
from pathviz.core.exercises.graphs import consistent_h
from pathviz.core.networks.editing import erase_edge, erase_node
from pathviz.core.networks.generators import random_network
from pathviz.core.networks.network import Edge, Network
from pathviz.core.problem import FLOOR, WALL, Cell, Problem, cells_where
from pathviz.formats.graphs.checks import checked
from pathviz.formats.load import as_map, parse
from pathviz.student.judge import Assignment

RANDOM_CASES, LONG_MAPS = 200, 40
EDGE_CASES = (
    "AB",
    "B/A",
    "A.B",
    "A#B",
    "A./.B",
    "A#/#B",
    "A../.#./..B",
    "A#B/.#./...",
    "..#B/A.##",
)


class Case(NamedTuple):
    world: Problem | Network
    h_must_help: bool = False  # so much lies behind the start that even a weak h would skip some


@lru_cache(maxsize=2)
def cases(
    assignment: Assignment | None, on_graphs: bool, moves: int, terrain: bool, seed: int
) -> list[Case]:
    random, is_weighted = Random(seed), terrain or bool(assignment and assignment.is_weighted)
    if on_graphs:
        return _graphs(random, is_weighted, assignment is Assignment.ASTAR)
    drawn = [as_map(parse(rows.replace("/", "\n")).content) for rows in EDGE_CASES]
    a_on_b = [Problem(np.ones((side, side), np.uint8), (0, 0), ((0, 0),)) for side in (1, 3)]
    made = [
        _random_map(random, 4 + 10 * n // RANDOM_CASES, is_weighted) for n in range(RANDOM_CASES)
    ]
    maps = [Case(replace(problem, moves=moves)) for problem in drawn + a_on_b + made]
    if assignment is Assignment.ASTAR:
        maps += [Case(_long_map(random)) for _ in range(LONG_MAPS)]
        maps.append(
            Case(Problem(np.ones((37, 37), np.uint8), (22, 22), ((34, 34),)), h_must_help=True)
        )
    return maps


def _random_map(random: Random, side: int, has_terrain: bool) -> Problem:
    width, height = random.randint(2, side + 1), random.randint(2, side + 1)
    walls = random.random() * 0.4
    costs = (1, 1, 2, 5, 9) if has_terrain else (FLOOR,)
    cells = [
        WALL if random.random() < walls else random.choice(costs) for _ in range(width * height)
    ]
    start, goal = ends = random.sample(range(len(cells)), 2)
    terrain = np.array(cells, np.uint8)
    terrain[ends] = FLOOR
    return Problem(
        terrain.reshape(height, width), divmod(start, width)[::-1], (divmod(goal, width)[::-1],)
    )


def _long_map(random: Random) -> Problem:
    """An h that is a little too high goes wrong only far from the goal, among close costs."""
    width, height = random.randint(20, 60), random.randint(3, 6)
    costs = random.choices((1, 1, 1, 1, 2, 3), k=width * height)
    costs[0] = costs[-1] = FLOOR
    return Problem(
        np.array(costs, np.uint8).reshape(height, width), (0, 0), ((width - 1, height - 1),)
    )


def _graphs(random: Random, is_weighted: bool, has_h: bool) -> list[Case]:
    """The first few each leave room for one fault only, so that it gets its right name."""
    fixed = [
        Case(_drawn("S G 1")),
        Case(_drawn("S A 1, G B 1")),
        Case(replace(_drawn("S G 1"), goal="S")),
    ]
    if not is_weighted:
        fixed.append(Case(_drawn("S A 1, S B 1, A C 1, B D 1, C E 1, D G 1")))
    else:
        fixed.append(Case(_drawn("S G 9, S A 1, A G 1")))
        fixed.append(Case(_drawn("S B 5, S A 1, A B 1, B G 9")))
    if has_h:
        fixed.append(Case(_drawn("S G 104, S A 1, A G 100", S=100, A=100)))
        behind = _drawn("S A 30, A G 1, S B 29", S=31, A=1, B=60)
        fixed.append(Case(behind, h_must_help=True))
    sizes = (3 + 22 * n // RANDOM_CASES for n in range(RANDOM_CASES))
    return fixed + [Case(_random_graph(random, size, is_weighted, has_h)) for size in sizes]


def _drawn(edges: str, **h: float) -> Network:
    rows = (row.split() for row in edges.split(", "))
    network = checked([Edge(tail, head, int(weight)) for tail, head, weight in rows])
    return replace(network, start="S", goal="G", h=dict.fromkeys(network.nodes, 0) | h)


def _random_graph(random: Random, size: int, is_weighted: bool, has_h: bool) -> Network:
    whole, (share, heaviest) = (
        random_network(size, random.randrange(10**9)),
        (random.uniform(0.6, 1), 12 if is_weighted else 1),
    )
    edges = (
        Edge(*edge[:2], random.randint(1, heaviest))
        for edge in whole.edges
        if random.random() < share
    )
    start, goal = random.sample(whole.nodes, 2)
    network = replace(whole, edges=tuple(edges), start=start, goal=goal)
    return replace(
        network, h=consistent_h(network, goal, random) if has_h else dict.fromkeys(whole.nodes, 0)
    )


def simpler(world: Problem | Network) -> Iterator[Problem | Network]:
    if isinstance(world, Network):
        yield from (
            erase_node(world, name) for name in world.nodes if name not in (world.start, world.goal)
        )
        yield from (erase_edge(world, place) for place in range(len(world.edges)))
        return
    for axis, size in enumerate((world.width, world.height)):
        for line in range(size):
            if all(end[axis] != line for end in world.landmarks):
                start, goal = (_closed_up(end, axis, line) for end in world.landmarks)
                yield replace(
                    world,
                    terrain=np.delete(world.terrain, line, 1 - axis),
                    start=start,
                    goals=(goal,),
                )
    for cell in cells_where(world.terrain != FLOOR):
        yield paint(world, [cell], FLOOR)


def _closed_up(cell: Cell, axis: int, line: int) -> Cell:
    """Where a cell lies once a column (axis 0) or a row is taken out."""
    x, y = cell
    if cell[axis] < line:
        return cell
    return (x - 1, y) if axis == 0 else (x, y - 1)
