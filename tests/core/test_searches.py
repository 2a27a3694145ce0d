import json
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pathviz
from pathviz.core.algorithms import SEARCHES, Promise
from pathviz.core.board import STRAIGHT
from pathviz.core.flood import wide_rings
from pathviz.core.outcome import Ending, better_than, solved
from pathviz.core.searches.rings import rings
from pathviz.core.work import finish
from pathviz.playback.search_run import SearchRun
from tests.effort import effort
from tests.support import ROOT, WORKED, best, checked_cost, graph, grid, open_map, problems, suited

SLOW = ("all-paths", "growing-length", "extending-paths", "ida-star")


def recorded(problem, search):
    run = SearchRun(search, search.task(problem))
    run.record()
    run.seek(run.last)
    return run


@pytest.mark.parametrize("name", SEARCHES)
@given(data=st.data(), from_goal=st.booleans())
@settings(max_examples=effort(25, 150))
def test_every_search_keeps_its_promise(name, data, from_goal):
    problem = suited(data.draw(problems(side=3 if name in SLOW else 10)), name)
    solution = pathviz.solve(problem, name, from_goal=from_goal)
    assert solution.found == (best(problem) is not None)
    if not solution.found:
        return
    assert solution.cost == pytest.approx(checked_cost(problem, solution.path))
    assert solution.length == len(solution.path) - 1
    if SEARCHES[name].promise is Promise.FEWEST_MOVES:
        assert solution.length == best(problem)
    if SEARCHES[name].promise is Promise.CHEAPEST:
        assert solution.cost == pytest.approx(best(problem, "cost"))
    search = SEARCHES[name]
    task = search.task(problem, from_goal)
    outcome = finish(solved(search, task))
    better = finish(better_than(outcome, search, task))
    admitted = better.cheapest.cost if better else outcome.cost
    assert admitted / STRAIGHT == pytest.approx(best(problem, "cost"))


@pytest.mark.parametrize("name", SEARCHES)
def test_a_on_b_and_a_single_cell_are_ordinary(name):
    for problem in (open_map(1), replace(open_map(3), start=(2, 2))):
        solution = pathviz.solve(suited(problem, name), name)
        assert (solution.path, solution.length, solution.cost) == ((problem.start,), 0, 0)


def test_the_worked_example():
    rings = list(pathviz.rings(grid(WORKED)))
    labels = {cell: str(k) for k, ring in enumerate(rings) for cell in ring}
    rows = ["".join(labels.get((x, y), "-") for x in range(5)) for y in range(5)]
    assert rows == ["21234", "10-45", "21-56", "32-67", "43-7-"]
    path = ((1, 1), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (3, 3), (3, 4))
    assert pathviz.solve(grid(WORKED)).path == path


@given(problems(side=12))
def test_rings_are_the_oracles_layers(problem):
    layers = [set(layer) for layer in nx.bfs_layers(graph(problem), problem.start)]
    length = best(problem)
    assert (
        list(map(set, pathviz.rings(problem))) == layers[: None if length is None else length + 1]
    )


@given(problems(side=60), st.booleans())
def test_the_plain_and_numpy_rings_are_equal(problem, from_goal):
    def told(algorithm):
        task = SEARCHES["wavefront"].task(problem, from_goal)
        events, grown = algorithm(task.graph, task.starts, task.goals), []
        try:
            while ring := next(events):
                grown.append((ring.k, sorted(ring.nodes)))
        except StopIteration as end:
            return grown, end.value and list(end.value)

    assert told(rings) == told(wide_rings)


@given(problems(side=12), st.booleans())
def test_the_plain_depth_first_search_and_its_twin_are_equal(problem, from_goal):
    def told(search):
        heard = []
        return finish(solved(search, search.task(problem, from_goal), heard.append)), heard

    plain = SEARCHES["dfs"]
    assert told(plain) == told(replace(plain, algorithm=plain.twin))


@pytest.mark.parametrize("name", ["dfs", "recursion", "all-paths", "ida-star"])
def test_recursion_goes_deeper_than_python_would(name):
    assert pathviz.solve(grid("A" + "." * 3000 + "B"), name).length == 3001


@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("name", ["wavefront", "bidirectional"])
def test_maps_wide_enough_for_numpy(name, moves):
    terrain = (np.random.default_rng(3).random((110, 110)) > 0.15).astype(np.uint8)
    terrain[:3, :3] = terrain[-3:, -3:] = 1
    problem = pathviz.Problem(terrain, (0, 0), ((109, 109),), moves)
    assert pathviz.solve(problem, name).length == best(problem)


@given(problems())
def test_cell_by_cell_gives_the_same_table_path_and_count(problem):
    runs = [recorded(problem, SEARCHES[name]) for name in ("wavefront", "wavefront-cells")]
    first, second = ((run.outcome, (run.marks >> 5).tolist()) for run in runs)
    assert first == second


def test_dijkstra_does_not_lean_towards_the_goal():
    def taken(goal):
        run = recorded(replace(open_map(7), start=(3, 3), goals=(goal,)), SEARCHES["dijkstra"])
        return [run.timeline.nodes(step)[0] for step in range(1, 26)]

    assert taken((6, 6)) == taken((0, 0)) == taken((6, 0))


@given(problems())
def test_the_estimate_is_never_too_high(problem):
    task = SEARCHES["astar"].task(problem)
    to_goal = nx.multi_source_dijkstra_path_length(
        graph(problem).reverse(), set(problem.goals), weight="cost"
    )
    for cell, cost in to_goal.items():
        assert task.h.of(task.board.index(cell)) / STRAIGHT <= cost + 1e-9


@pytest.mark.parametrize(("moves", "expanded"), [(4, 38), (8, 19)])
def test_ties_go_toward_the_goal(moves, expanded):
    assert pathviz.solve(replace(open_map(20), moves=moves), "astar").expanded == expanded


@pytest.mark.parametrize(
    ("problem", "paths"),
    [(grid(WORKED), 80), (open_map(3), 12), (open_map(4), 184), (open_map(5), 8512)],
)
def test_all_paths_counts(problem, paths):
    assert recorded(problem, SEARCHES["all-paths"]).outcome.arrivals == paths


def test_the_stack_writes_each_cell_some_forty_times():
    assert pathviz.solve(open_map(20), "stack").expanded == 17_499


def test_stopping_early_is_wrong_on_most_random_maps():
    random, too_long = np.random.default_rng(0), []
    for _ in range(300):
        terrain = (random.random((15, 15)) > 0.2).astype(np.uint8)
        start, goal = map(tuple, random.permutation(np.argwhere(terrain.T))[:2].tolist())
        problem = pathviz.Problem(terrain, start, (goal,))
        if (length := pathviz.solve(problem, "stack-early").length) is not None:
            too_long.append(length > pathviz.solve(problem).length)
    assert 0.8 < np.mean(too_long) < 0.95


@pytest.mark.parametrize("name", [*SLOW, "stack"])
def test_slow_searches_end_at_their_budget_in_bounded_memory(name):
    walled = open_map(100).terrain.copy()
    walled[50] = 0
    run = recorded(replace(open_map(100), terrain=walled), replace(SEARCHES[name], budget=20_000))
    assert (run.outcome.ending, run.outcome.work) == (Ending.OVER_BUDGET, 20_000)
    assert len(run.timeline.nodes(0, run.search_end)) < 5 * 20_000


def test_every_result_is_the_released_one():
    """tests/released/results.json was written by version 1.0.0."""
    for case in json.loads((ROOT / "tests/released/results.json").read_text()):
        problem = pathviz.parse_map(case["map"])
        for name, (path, expanded) in case["results"].items():
            solution = pathviz.solve(problem, name, from_goal=case["from_goal"])
            if name == "dijkstra":  # that version broke its ties by the distance to B
                assert solution.cost == (
                    pytest.approx(checked_cost(problem, [*map(tuple, path)])) if path else None
                )
            else:
                assert ([*map(list, solution.path)], solution.expanded) == (path, expanded)


@pytest.mark.parametrize("from_goal", [False, True])
def test_the_cost_of_a_long_path(from_goal):
    problem = grid("A" + "23.9" * 400 + "B")
    assert pathviz.solve(problem, from_goal=from_goal).cost == 15 * 400 + 1
