"""Random problems at each level: their size, work, point and answers, by the oracles."""

import hashlib
import json
from collections import Counter
from functools import cache
from itertools import combinations, islice
from statistics import mean

import networkx as nx
import pytest

from pathviz.core.algorithms import SEARCHES
from pathviz.core.exercises.level import Level
from pathviz.core.problem import Problem
from pathviz.core.setup import GraphOptions, Mode, PathOptions, Setup
from pathviz.export.worksheet.booklet import MAX_SHEETS
from pathviz.export.worksheet.choose import random_problems
from tests.effort import effort
from tests.graph_oracle import Notebook
from tests.networks import as_networkx
from tests.support import best, graph

WEIGHTED = ("dijkstra", "astar", "greedy", "bellman-ford")
ON_MAPS = [f"map {name}" for name in ("wavefront", "dijkstra", "astar", "maze")]
ON_GRAPHS = [
    f"{world} {name}"
    for name in ("wavefront", "bidirectional", "bfs", "dfs", *WEIGHTED)
    for world in ("graph", "directed")
]
KINDS = ON_MAPS + ON_GRAPHS
FEW = effort(4, 30)
# Of the first two problems of seeds 0, 1 and 2024, as they were before there were levels.
RELEASED = {
    "map wavefront": "7e15a954444e",
    "map maze": "aa2f1bca05e4",
    "map dijkstra": "4fb250a67fe1",
    "map astar": "4deed05e1dff",
    "graph wavefront": "f1c186a2fb4d",
    "directed wavefront": "d410febd0fb4",
    "graph bidirectional": "f1c186a2fb4d",
    "directed bidirectional": "d410febd0fb4",
    "graph dfs": "95d2a49ddfcf",
    "graph dijkstra": "911b1d08e77d",
    "directed dijkstra": "e05d1d20ea85",
    "graph astar": "e77961ad305d",
    "directed astar": "3c81bdc69d5f",
    "graph greedy": "0401bbd3907b",
    "directed greedy": "bea9dd43b8d5",
    "graph bellman-ford": "504c5e9b0ab6",
    "directed bellman-ford": "dd2692cb188c",
}


@cache
def problems(kind, level=Level.NORMAL, count=FEW, seed=1):
    world, name = kind.split()
    search = SEARCHES.get(name, SEARCHES["wavefront"])
    setup = Setup(mode=Mode.GRAPH, graph=GraphOptions(search))
    if world == "map":
        setup = Setup(path=PathOptions(search))
    _, found = random_problems(seed, setup, name == "maze", world == "directed", level)
    return list(islice(found, count))


def described(problem):
    if isinstance(problem, Problem):
        return [problem.terrain.tolist(), problem.start, problem.goals]
    placed, h = sorted(problem.positions.items()), sorted(problem.h.items())
    return [problem.edges, problem.start, problem.goal, placed, h]


def answer(kind, problem):
    """The number that the sheet asks for."""
    world, name = kind.split()
    if world == "map":
        return best(problem, "cost" if name in WEIGHTED else None)
    book = Notebook(problem, name)
    return book.cost if name in WEIGHTED else len(book.path) - 1


def work(kind, problem):
    """Rings grown, edges tried or values written. On a map, the cells that must be looked at."""
    world, name = kind.split()
    if world != "map":
        book = Notebook(problem, name)
        if name in ("wavefront", "bidirectional"):
            return len(book.pages) - 1
        return book.work if name == "bellman-ford" else sum(len(p.written) for p in book.pages)
    costs = nx.shortest_path_length(graph(problem), problem.start, weight="cost")
    (goal,) = problem.goals
    return sum(
        cost + (name == "astar") * (abs(goal[0] - x) + abs(goal[1] - y)) <= costs[goal]
        for (x, y), cost in costs.items()
    )


def is_kept_alike(kind, level):
    """Most of their paths have 4 edges, but a seed must give them as they were released."""
    counts_edges = kind in ON_GRAPHS and kind.split()[1] not in WEIGHTED
    return level is Level.NORMAL and kind in RELEASED and counts_edges


def commonest_share(kind, sheets):
    return max(Counter(answer(kind, problem) for problem in sheets).values()) / len(sheets)


@pytest.mark.parametrize("kind", RELEASED)
def test_a_seed_gives_the_problems_that_it_always_gave(kind):
    found = [described(p) for seed in (0, 1, 2024) for p in problems(kind, count=2, seed=seed)]
    assert hashlib.sha256(json.dumps(found).encode()).hexdigest()[:12] == RELEASED[kind]


@pytest.mark.parametrize("kind", KINDS)
def test_each_level_is_more_work_than_the_last(kind):
    easy, normal, hard = (mean(work(kind, p) for p in problems(kind, level)) for level in Level)
    assert 1.25 * easy < normal < hard / 1.25


def test_the_sizes_are_those_of_the_manual():
    def sizes(kind):
        firsts = (problems(kind, level)[0] for level in Level)
        return [(p.width, p.height) if kind in ON_MAPS else len(p.nodes) for p in firsts]

    assert sizes("map wavefront") == [(7, 6), (10, 9), (13, 12)]
    assert sizes("map dijkstra") == sizes("map astar") == [(5, 4), (7, 6), (8, 8)]
    assert sizes("map maze") == [(2 * rooms + 1,) * 2 for rooms in (8, 15, 22)]
    nodes = {"wavefront": [6, 11, 12], "bidirectional": [6, 11, 12], "bfs": [6, 9, 12]}
    for kind in ON_GRAPHS:
        dfs = [6, 8 + kind.startswith("directed"), 12]
        assert sizes(kind) == (nodes | {"dfs": dfs}).get(kind.split()[1], [6, 8, 11])


def overwrites(book):
    return sum(len(values) - 1 for values in book.now.history.values())


@pytest.mark.parametrize(
    ("name", "figure", "ranges"),
    [
        ("wavefront", lambda book: len(book.path) - 1, [(2, 4), (4, 5), (5, 7)]),
        ("bfs", lambda book: len(book.path) - 1, [(2, 4), (2, 5), (3, 6)]),
        ("dfs", lambda book: len(book.now.order) - len(book.path), [(1, 1), (2, 3), (4, 6)]),
        ("dijkstra", overwrites, [(1, 2), (3, 4), (5, 8)]),
        ("astar", lambda book: len(book.now.order), [(4, 5), (6, 7), (8, 10)]),
        ("greedy", lambda book: len(book.now.order), [(3, 3), (4, 5), (6, 8)]),
        ("bellman-ford", lambda book: book.now.k, [(3, 3), (4, 4), (5, 5)]),
    ],
)
def test_the_figures_of_a_graph_are_those_of_the_manual(name, figure, ranges):
    for level, (least, most) in zip(Level, ranges, strict=True):
        for network in problems(f"graph {name}", level) + problems(f"directed {name}", level):
            assert least <= figure(Notebook(network, name)) <= most


def test_so_are_the_moves_through_rings():
    for level, (least, most) in zip(Level, [(8, 12), (15, 18), (23, 29)], strict=True):
        assert all(least <= best(problem) <= most for problem in problems("map wavefront", level))


@pytest.mark.parametrize("kind", ON_MAPS[:3])
@pytest.mark.parametrize("level", Level)
def test_on_a_map_the_obvious_way_is_not_the_best(kind, level):
    for problem in problems(kind, level):
        (x, y), (u, v) = ends = problem.start, problem.goals[0]
        cheapest = nx.all_shortest_paths(graph(problem), *ends, "cost")
        obvious = abs(x - u) + abs(y - v) if kind == "map wavefront" else best(problem)
        assert min(map(len, cheapest)) - 1 > obvious


@pytest.mark.parametrize("kind", ON_GRAPHS)
@pytest.mark.parametrize("level", Level)
def test_on_a_graph_each_sheet_makes_its_algorithms_point(kind, level):
    name = kind.split()[1]
    for network in problems(kind, level):
        book, oracle = Notebook(network, name), as_networkx(network)
        assert len(nx.descendants(oracle, network.start)) == len(network.nodes) - 1
        assert len(network.edges) >= len(network.nodes)  # so there is a way to turn down
        if name in ("dijkstra", "astar"):
            assert overwrites(book)
            assert book.cost == book.least
            assert len(book.path) > len(nx.shortest_path(oracle, network.start, network.goal))
        elif name == "greedy":
            assert book.cost > book.least
        elif name == "bellman-ford":
            assert overwrites(book)
            assert any(edge.weight < 0 for edge in network.edges) == network.directed
        elif name == "dfs":
            assert len(book.now.order) > len(book.path)  # it backed out of a dead end
        for page in book.pages if name in WEIGHTED[:3] else ():
            assert all(
                book.key(page, a) != book.key(page, b) for a, b in combinations(page.waiting, 2)
            )


@pytest.mark.parametrize("kind", ["graph bfs", "directed bfs"])
@pytest.mark.parametrize("level", Level)
def test_breadth_first_sheets_share_out_their_answers(kind, level):
    answers = Counter(answer(kind, network) for network in problems(kind, level, count=12))
    assert set(answers.values()) == {4 if level is Level.EASY else 3}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", Level)
def test_a_few_sheets_already_differ_in_their_answers(kind, level):
    if not is_kept_alike(kind, level):
        assert len({answer(kind, problem) for problem in problems(kind, level)}) > 1


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", Level)
def test_the_most_sheets_are_all_different_and_so_are_many_answers(kind, level):
    sheets = problems(kind, level, MAX_SHEETS, seed=7)
    assert len({json.dumps(described(problem)[:3]) for problem in sheets}) == MAX_SHEETS
    assert commonest_share(kind, sheets) <= (0.95 if is_kept_alike(kind, level) else 0.4)
