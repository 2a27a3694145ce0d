"""Sheets of costs and plain mazes, cell by cell."""

import re

import numpy as np
import pytest
from pygame import Rect

from pathviz.core.algorithms import SEARCHES
from pathviz.core.heuristics import Guidance
from pathviz.core.setup import PathOptions, Setup
from pathviz.export.worksheet.choose import exercise_for
from pathviz.export.worksheet.page import Page, Paper
from pathviz.render.shapes import Box, Line, Text
from pathviz.render.text import BOLD
from pathviz.render.theme import BLACK, PAPER
from tests.oracle import ORACLES, World
from tests.render.seeing import every, random_map, spelt, within
from tests.support import best, checked_cost, graph, grid, has_equal_paths


class Printed:
    def __init__(self, problem, name, is_key, plain=False, **options):
        page = Page(Paper("a4"), None, is_key)
        exercise_for(
            problem, Setup(path=PathOptions(SEARCHES[name], **options)), page.paper, plain
        ).draw(page)
        (side,) = page.sides
        self.boxes, self.texts = every(Box, side.shapes), every(Text, side.shapes)
        whole = Rect(self.boxes[0].area).unionall([box.area for box in self.boxes])
        size = whole.width / problem.width
        self.cells = {
            (x, y): Rect(whole.left + x * size, whole.top + y * size, size, size)
            for y, x in np.ndindex(problem.terrain.shape)
        }
        self.above = spelt([text for text in self.texts if text.area[1] < whole.top - 20], [])
        self.below = spelt([text for text in self.texts if text.area[1] > whole.bottom], [])
        points = [point for line in every(Line, side.shapes) for point in line.points]
        self.path = [c for at in points for c, area in self.cells.items() if area.collidepoint(at)]

    def written(self, is_wanted):
        texts = list(filter(is_wanted, self.texts))
        found = {cell: spelt(within(area, texts), []) for cell, area in self.cells.items()}
        return {cell: words for cell, words in found.items() if words}

    def check_map(self, problem):
        walls = [Rect(box.area) for box in self.boxes if box.fill == PAPER.wall]
        free = {
            c for c, area in self.cells.items() if Rect(area.center, (1, 1)).collidelist(walls) < 0
        }
        assert free == set(graph(problem))
        ends = self.written(lambda text: text.words in ("A", "B"))
        assert ends == {problem.start: "A", problem.goals[0]: "B"}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_each_cell_of_a_cost_sheet_has_its_terrain_and_on_the_key_its_values(name, seed):
    problem = random_map(seed, (6, 5), costs=(1, 1, 2, 5))
    sheet, key = (Printed(problem, name, is_key) for is_key in (False, True))
    world = World(problem)
    last = list(ORACLES[name](world))[-1]

    def values(cell):
        g, h = last.facts["g"][cell], world.h(cell)
        return f"g {g:g} h {h} f {g + h:g}" if name == "astar" else f"{g:g}"

    terrain = {(x, y): str(cost) for (y, x), cost in np.ndenumerate(problem.terrain) if cost > 1}
    for page, cells in ((sheet, [problem.start]), (key, last.labels)):
        page.check_map(problem)
        assert page.written(lambda text: text.face == BOLD and text.words.isdigit()) == terrain
        assert page.written(lambda text: text.face != BOLD) == {c: values(c) for c in cells}
        assert ("Use A*" in page.above, "Use Dijkstra" in page.above) == (
            name == "astar",
            name != "astar",
        )
    assert set(key.written(lambda text: text.colour != BLACK)) == set(last.facts["queue"])
    assert (sheet.path, sheet.below) == ([], "Cost of the path:")
    cost = best(problem, "cost")
    assert checked_cost(problem, key.path) == cost
    assert list(map(int, re.findall(r"\d+", key.below))) == [len(key.path) - 1, cost]
    assert ("Any other path" in key.below) == has_equal_paths(problem, "cost")


@pytest.mark.parametrize("seed", range(3))
def test_a_plain_maze_has_its_walls_and_on_the_key_a_shortest_path(seed):
    problem = random_map(seed, (9, 6))
    sheet, key = (Printed(problem, "wavefront", is_key, plain=True) for is_key in (False, True))
    sheet.check_map(problem)
    key.check_map(problem)
    assert (sheet.path, checked_cost(problem, key.path)) == ([], best(problem))


def test_a_weight_on_h_is_in_the_instructions_and_in_each_f():
    key = Printed(grid("A2.B"), "astar", is_key=True, guidance=Guidance(weight=2))
    assert "f = g + 2 · h" in key.above
    assert "cheapest" not in key.above
    cells = key.written(lambda text: text.face != BOLD)
    assert list(cells.values()) == ["g 0 h 3 f 6", "g 2 h 2 f 6", "g 3 h 1 f 5", "g 4 h 0 f 4"]
