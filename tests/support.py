"""Maps to test on, and an oracle that shares no code with the product."""

import csv
import math
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from hypothesis import strategies as st

import pathviz

ROOT = Path(__file__).parent.parent
DATA = ROOT.parent / "shared" / "data"
needs_data = pytest.mark.skipif(
    not DATA.is_dir(), reason="the public files in ../shared/data are absent"
)
WORKED = "...../.A#../..#../..#../..#B."


def grid(rows):
    return pathviz.parse_map(rows.replace("/", "\n"))


def open_map(side):
    return pathviz.Problem(np.ones((side, side), np.uint8), (0, 0), ((side - 1, side - 1),))


def table(name):
    """The rows of a .tsv among the public files; none where those are absent."""
    if not DATA.is_dir():
        return []
    return list(csv.DictReader((DATA / name).read_text("utf-8").splitlines(), delimiter="\t"))


@st.composite
def problems(draw, side=9, moves=(4, 8), mud=True, goals=3):
    width, height = draw(st.integers(1, side)), draw(st.integers(1, side))
    random = np.random.default_rng(draw(st.integers(0, 10**6)))
    costs = (1, 1, 2, 5, 9) if mud and draw(st.booleans()) else (1,)
    terrain = random.choice(costs, (height, width)).astype(np.uint8)
    terrain[random.random((height, width)) < draw(st.sampled_from((0, 0.15, 0.3, 0.4)))] = 0
    ends = [
        (int(random.integers(width)), int(random.integers(height)))
        for _ in range(1 + draw(st.integers(1, goals)))
    ]
    for x, y in ends:
        terrain[y, x] = max(terrain[y, x], 1)
    return pathviz.Problem(terrain, ends[0], tuple(ends[1:]), draw(st.sampled_from(moves)))


def random_map(seed, width, height):
    """With ends in far corners. The seed also decides on terrain, diagonals and a second goal."""
    random = np.random.default_rng(seed)
    terrain = random.choice((1, 1, 2, 5) if seed % 2 else (1,), (height, width)).astype(np.uint8)
    terrain[random.random((height, width)) < 0.2] = 0
    ends = [(0, height - 1), (width - 1, 0), (width - 1, height - 1)][: 3 if seed % 5 == 4 else 2]
    for x, y in ends:
        terrain[y, x] = 1
    return pathviz.Problem(terrain, ends[0], tuple(ends[1:]), 8 if seed % 3 == 2 else 4)


def suited(problem, name):
    """Jump point search needs diagonals and even floor, so its deepest mud becomes wall."""
    if name != "jump-point":
        return problem
    terrain = ((problem.terrain > 0) & (problem.terrain < 9)).astype(np.uint8)
    for x, y in problem.landmarks:
        terrain[y, x] = 1
    return replace(problem, terrain=terrain, moves=8)


def graph(problem, cut_corners=False):
    cost = {(x, y): int(c) for (y, x), c in np.ndenumerate(problem.terrain) if c}
    result = nx.DiGraph()
    result.add_nodes_from(cost)
    for x, y in cost:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                there = x + dx, y + dy
                is_clear = cut_corners or ((x + dx, y) in cost and (x, y + dy) in cost)
                allowed = problem.moves == 8 and is_clear
                if there in cost and (dx or dy) and (allowed or not (dx and dy)):
                    result.add_edge((x, y), there, cost=cost[there] * math.hypot(dx, dy))
    return result


def best(problem, weight=None):
    """The fewest moves or, with weight="cost", the least cost; None without a path."""
    reach = nx.shortest_path_length(graph(problem), problem.start, weight=weight)
    return min((reach[goal] for goal in problem.goals if goal in reach), default=None)


def has_equal_paths(problem, weight=None):
    """Whether more than one path is the best."""
    moves = graph(problem)
    moves.add_edges_from((goal, "end", {"cost": 1}) for goal in problem.goals)
    paths = nx.all_shortest_paths(moves, problem.start, "end", weight)
    return next(paths) and next(paths, None) is not None


def checked_cost(problem, path):
    """The cost of a path, which must be legal."""
    moves = graph(problem)
    assert path[0] == problem.start
    assert path[-1] in problem.goals
    return sum(moves.edges[move]["cost"] for move in pairwise(path))
