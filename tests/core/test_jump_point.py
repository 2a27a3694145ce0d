"""Jump point search against its paper's definitions, networkx, and the published lengths."""

import json
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pathviz
from pathviz.core.algorithms import SEARCHES
from pathviz.core.setup import PathOptions, Setup
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.effort import effort
from tests.oracle import World, jump_point
from tests.reading import recorded
from tests.support import DATA, graph, grid, needs_data, problems

JUMPS = SEARCHES["jump-point"]


@given(problems(side=14, moves=(8,), mud=False), st.booleans(), st.booleans())
@settings(max_examples=effort(100, 600))
def test_its_path_is_legal_and_the_cheapest_under_both_corner_rules(problem, cuts, from_goal):
    moves = graph(problem, cuts)
    reach = nx.shortest_path_length(moves, problem.start, weight="cost")
    least = min((reach[goal] for goal in problem.goals if goal in reach), default=None)
    for weight in (1, 3):
        found = pathviz.solve(problem, "jps", from_goal=from_goal, cut_corners=cuts, weight=weight)
        assert found.found == (least is not None)
        if found.found:
            cost = sum(moves.edges[move]["cost"] for move in pairwise(found.path))
            assert (found.path[0], found.path[-1] in problem.goals) == (problem.start, True)
            assert found.cost == pytest.approx(cost)
            assert least - 1e-6 <= cost <= weight * least + 1e-6


@given(problems(side=7, moves=(8,), mud=False), st.booleans())
def test_it_scans_the_lines_that_the_pruning_rule_leaves(problem, cuts):
    run = recorded(make_show(problem, Setup(path=PathOptions(JUMPS, cut_corners=cuts)))).run
    expected, cell = list(jump_point(World(problem, cut_corners=cuts))), run.task.board.cell
    assert run.search_end == len(expected)
    for step, moment in enumerate(expected, 1):
        lines = [(cell(s.first), cell(s.last)) for s in run.log.sweeps.of_steps(step, step, 999)]
        assert (cell(run.timeline.nodes(step)[0]), lines) == (moment.cell, moment.facts["lines"])


@needs_data
@pytest.mark.parametrize("name", ["arena", "random-32-32-10"])
def test_it_matches_the_published_lengths(cli, name):
    scenarios = next(DATA.rglob(f"{name}*.scen"))
    status, out, _ = cli(
        "scenarios", scenarios, "--algorithm", "jump-point", "--every", 5, "--json"
    )
    answer = json.loads(out)
    assert (status, answer["matched"], answer["total"] > 20) == (0, answer["total"], True)


@pytest.mark.parametrize(
    ("rows", "moves", "cause"), [("A../..B", 4, "needs 8 moves"), ("A3./..B", 8, "terrain")]
)
def test_elsewhere_it_says_why_it_does_not_apply(cli, tmp_path, rows, moves, cause):
    problem = replace(grid(rows), moves=moves)
    with pytest.raises(pathviz.InputError, match=cause):
        pathviz.solve(problem, "jump-point")
    for options in (PathOptions(JUMPS), PathOptions(rival=JUMPS)):
        assert cause in make_show(problem, Setup(path=options)).story(View()).text
    (tmp_path / "m.txt").write_text(rows.replace("/", "\n"))
    status, _, err = cli("solve", tmp_path / "m.txt", "--algorithm", "jump-point", "--moves", moves)
    assert (status, cause in err) == (2, True)


def test_on_a_graph_it_says_that_it_is_for_maps():
    with pytest.raises(pathviz.InputError, match="maps only"):
        pathviz.solve_graph(pathviz.parse_graph("A B 1"), "jump-point", start="A")
