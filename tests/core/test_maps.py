from itertools import islice, pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathviz.core import editing
from pathviz.core.exercises.maps import exercises
from pathviz.core.generators import GENERATORS, generate
from tests.support import best, graph, grid, problems

cells = st.tuples(st.integers(-30, 30), st.integers(-30, 30))


@given(cells, cells)
def test_a_line_has_no_gap_even_at_corners(start, end):
    line = editing.line(start, end)
    assert (line[0], line[-1]) == (start, end)
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(line))


@given(problems(), st.integers(1, 12), st.integers(1, 12))
def test_resizing_keeps_the_ends_and_the_overlap(problem, width, height):
    resized = editing.resize(problem, width, height)
    assert (resized.width, resized.height) == (width, height)
    assert resized.start and resized.goals
    for x in range(min(width, problem.width)):
        for y in range(min(height, problem.height)):
            assert (x, y) in resized.landmarks or resized.terrain[y, x] == problem.terrain[y, x]


def test_far_ends_are_in_the_largest_area():
    problem = editing.with_far_ends(grid("..#..../###..../......#"))
    assert best(problem) > 0
    assert problem.start == (0, 2)


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize("size", [(1, 1), (1, 7), (2, 2), (8, 5), (21, 14), (31, 31)])
def test_generated_maps_are_connected_and_repeat(name, size):
    for seed in range(4):
        problem = generate(name, *size, seed)
        assert best(problem) is not None
        assert problem == generate(name, *size, seed)
        assert (problem.width, problem.height) == size


@pytest.mark.parametrize("name", ["depth-first", "prim", "division", "loops"])
def test_mazes_are_trees_unless_they_have_loops(name):
    maze = graph(generate(name, 21, 15, 1)).to_undirected()
    assert nx.is_connected(maze)
    assert nx.is_tree(maze) == (name != "loops")
    assert generate(name, 21, 15, 1) != generate(name, 21, 15, 2)


def test_exercises_are_different_alike_in_length_and_need_a_detour():
    sheets = list(islice(exercises(7), 30))
    assert sheets == list(islice(exercises(7), 30))
    assert len({sheet.terrain.tobytes() for sheet in sheets}) == 30
    for sheet in sheets:
        (ax, ay), (bx, by) = sheet.landmarks
        assert abs(ax - bx) + abs(ay - by) + 6 <= best(sheet)
        assert 15 <= best(sheet) <= 18
