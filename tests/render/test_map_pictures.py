"""What a map looks like at each step: its cells, ends and paths, the robot, and tours."""

import re
from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

import networkx as nx
import numpy as np
import pytest

import pathviz
from pathviz.core.algorithms import SEARCHES
from pathviz.core.explore.strategies import MICROMOUSE
from pathviz.core.setup import ExploreOptions, Mode, PathOptions, Setup, TourOptions
from pathviz.core.tour.cities import Cities
from pathviz.narration.families import search_name
from pathviz.render.painters.pixels import to_image
from pathviz.render.shapes import Box, Clip, Line, Raster, Segments, Stamps, Text
from pathviz.render.theme import LIGHT
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.oracle import ORACLES, World
from tests.render.seeing import check_places, drawn, every, gap_to_area, middle, random_map, strokes
from tests.support import graph, grid


def panes(canvas):
    clips = [shape.shapes for shape in canvas.shapes if isinstance(shape, Clip)]
    return [SeenMap(shapes) for shapes in clips if every(Stamps, shapes)]


class SeenMap:
    def __init__(self, shapes):
        self.shapes = shapes
        tiles = [(at, each.box) for each in every(Stamps, shapes) for at in each.offsets.tolist()]
        self.corner = np.min([at for at, _ in tiles], axis=0)
        self.side = np.diff(sorted({x for (x, _), _ in tiles})).min()
        self.fills = {self.cell(np.add(at, 1)): box.fill for at, box in tiles}

    def cell(self, pixel):
        return tuple(int(part) for part in (pixel - self.corner) // self.side)

    def is_central(self, pixel):
        return np.abs((pixel - self.corner) / self.side % 1 - 0.5).max() < 0.2

    def filled(self, colour):
        return {cell for cell, fill in self.fills.items() if fill == colour}

    def written(self, pattern):
        texts = [text for text in every(Text, self.shapes) if re.fullmatch(pattern, text.words)]
        return {self.cell(middle(text)): text.words for text in texts}

    def marked(self, colour):
        return {self.cell(middle(box)) for box in every(Box, self.shapes) if box.fill == colour}

    def walk(self, colour):
        """Every cell along the lines of this colour."""
        cells = []
        for line in every(Line, self.shapes):
            for a, b in pairwise(map(self.cell, line.points)) if line.colour == colour else ():
                count = np.abs(np.subtract(a, b)).max() + 1
                passed = list(map(tuple, np.linspace(a, b, count).round().astype(int).tolist()))
                cells += passed[1:] if cells else passed
        return cells

    def dashes(self, colour):
        found = [strokes(each) for each in every(Segments, self.shapes) if each.colour == colour]
        return {frozenset(map(self.cell, ends)) for each in found for ends in each}


def cells_of(problem, cost):
    return {(x, y) for y, x in np.argwhere(problem.terrain == cost).tolist()}


def check_map(seen, problem):
    assert len(seen.fills) == problem.terrain.size
    assert seen.filled(LIGHT.wall) == cells_of(problem, 0)
    assert seen.written("[AB]") == {problem.start: "A", problem.goals[0]: "B"}
    assert seen.marked(LIGHT.start) == {problem.start}
    muddy = {cell: f"×{cost}" for cost in range(2, 10) for cell in cells_of(problem, cost)}
    assert seen.written("×.") == muddy


def show_of(problem, name, **options):
    return make_show(problem, Setup(path=PathOptions(SEARCHES[name], **options)))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", SEARCHES)
def test_the_map_is_drawn_as_it_is_with_the_path_that_was_found(name, seed):
    is_plain = seed == 0 or name == "jump-point"
    problem = random_map(seed, (5, 3), (1,), 8) if is_plain else random_map(seed, (4, 3), (1, 1, 4))
    show = show_of(problem, name)
    (first,), (last,) = panes(drawn(show, 0)), panes(drawn(show))
    for seen in (first, last):
        check_map(seen, problem)
    assert (first.walk(LIGHT.path), first.marked(LIGHT.goal)) == ([], set(problem.goals))
    path = list(pathviz.solve(problem, name).path)
    assert last.walk(LIGHT.path) in (path, path[::-1])
    for text in every(Text, last.shapes):
        under = [box for box in every(Box, last.shapes) if gap_to_area(middle(text), box.area) == 0]
        assert not under or under[-1].fill != text.colour


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", ["wavefront", "bfs", "dijkstra", "astar", "greedy"])
def test_each_step_colours_and_numbers_the_right_cells(name, seed):
    problem = random_map(seed, (7, 5))
    show = show_of(problem, name)
    for step, moment in enumerate(ORACLES[name](World(problem)), 1):
        (seen,) = panes(drawn(show, step))
        now, waiting = moment.facts.get("ring", {moment.cell}), set(moment.facts.get("queue", ()))
        assert (seen.filled(LIGHT.current), seen.filled(LIGHT.waiting)) == (now, waiting)
        assert seen.filled(LIGHT.floor) == cells_of(problem, 1) - set(moment.labels)
        for cell in set(moment.labels) - now - waiting:
            red, green, blue = seen.fills[cell]
            assert red < green < blue
        assert seen.written(r"\d+") == {cell: f"{k:g}" for cell, k in moment.labels.items()}


@pytest.mark.parametrize("seed", range(3))
def test_jump_point_search_draws_this_steps_scans_and_the_earlier_ones_faintly(seed):
    problem = random_map(seed, (7, 5), (1,), 8)
    show = show_of(problem, "jump-point")

    def crossed(lines):
        stretches = (np.linspace(*line, np.ptp(line, axis=0).max() + 1) for line in lines)
        return {tuple(cell) for each in stretches for cell in each.round().astype(int).tolist()}

    for step, moment in enumerate(ORACLES["jump-point"](World(problem)), 1):
        (seen,), new = panes(drawn(show, step)), moment.facts["lines"]
        old = moment.facts["all lines"][: -len(new) or None]
        for colour, lines in ((LIGHT.accent, new), (LIGHT.swept, old)):
            lit = [line.points for line in every(Line, seen.shapes) if line.colour == colour]
            # A line stops at the edge of a cell with a number.
            points = (point for a, b in lit for point in np.linspace(a, b, 200))
            passed = {seen.cell(point) for point in points if seen.is_central(point)}
            assert passed == crossed(lines) - set(moment.labels)


def test_dearer_ground_is_darker_and_the_far_wave_is_purple():
    (seen,) = panes(drawn(show_of(grid("A23456789B"), "dijkstra"), 0))
    lightness = [sum(seen.fills[x, 0]) for x in range(1, 9)]
    assert lightness == sorted(set(lightness), reverse=True)
    (seen,) = panes(drawn(show_of(grid("A.......B"), "bidirectional"), 3))
    assert [seen.fills[x, 0][0] > seen.fills[x, 0][1] for x in (1, 7)] == [False, True]


def test_a_cell_whose_label_was_lowered_is_coloured_apart():
    problem = grid("A.../..../...B")
    moments = list(ORACLES["stack"](World(problem, from_goal=True)))
    (seen,) = panes(drawn(show_of(problem, "stack"), len(moments)))
    lowered = {moment.cell for moment in moments if moment.what == "overwrite"}
    assert seen.filled(LIGHT.rewritten) == lowered - {moments[-1].cell} != set()


def test_a_cheaper_way_and_the_way_to_the_pointer_are_dashed():
    (seen,) = panes(drawn(show_of(grid("A9B/..."), "bfs")))
    cheapest = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]
    assert seen.dashes(LIGHT.better) == set(map(frozenset, pairwise(cheapest)))
    (seen,) = panes(drawn(show_of(grid("A#.B/...."), "bfs"), 4, View(hover=(2, 1))))
    assert seen.dashes(LIGHT.line) == set(map(frozenset, pairwise(cheapest[:-1])))


def test_axes_infinities_and_predictions_lie_at_their_own_cells():
    flags = {(1, 0): "picked", (2, 0): "right", (0, 1): "wrong", (2, 1): "missed"}
    show = show_of(grid("A../.#./..B"), "wavefront", axes=True, infinity=True)
    canvas = drawn(show, 1, View(flags=flags))
    (seen,) = panes(canvas)
    assert seen.written("[?✓✕!]") == dict(zip(flags, "?✓✕!", strict=True))
    assert set(seen.written("∞")) == {(2, 0), (2, 1), (0, 2), (1, 2)}
    axes = {seen.cell(middle(s)): s.words for s in canvas.shapes if isinstance(s, Text)}
    assert axes == {cell: str(n) for n in range(3) for cell in ((n, -1), (-1, n))}


def test_compare_heads_each_pane_with_its_own_search():
    problem = grid("A99B/....")
    canvas = drawn(show_of(problem, "bfs", rival=SEARCHES["dijkstra"]))
    headings = {text.words: text.area[:2] for text in every(Text, canvas.shapes)}
    for name in ("bfs", "dijkstra"):
        at = headings[search_name(SEARCHES[name])]
        seen = min(panes(canvas), key=lambda pane: np.abs(pane.corner - at).sum())
        check_map(seen, problem)
        assert seen.walk(LIGHT.path)[::-1] == list(pathviz.solve(problem, name).path)


@pytest.mark.parametrize("block", [3, 18])
def test_a_large_map_is_one_raster_with_each_part_in_its_colour(block):
    rooms = np.array([[1, 1, 0, 1, 9], [0, 1, 0, 0, 1], [1, 1, 0, 1, 1]], np.uint8)
    terrain = np.kron(rooms, np.ones((10 * block, 10 * block), np.uint8))
    problem = pathviz.Problem(terrain, (0, 0), ((0, len(terrain) - 1),))
    canvas = drawn(show_of(problem, "wavefront"), 20 * block)
    (raster,), image = every(Raster, canvas.shapes), to_image(canvas)
    left, top, width, height = raster.area
    assert width / height == pytest.approx(5 / 3, abs=0.01)

    def look(x, y):
        colour = image.getpixel((left + width * (x + 0.5) / 5, top + height * (y + 0.3) / 3))
        for sign, plain in (("#", LIGHT.wall), (".", LIGHT.floor), ("9", LIGHT.mud)):
            if colour == pytest.approx(plain, abs=6):
                return sign
        return "~" if colour[0] < colour[1] < colour[2] else "?"

    assert ["".join(look(x, y) for x in range(5)) for y in range(3)] == ["~~#.9", "#.##.", "..#.."]


def test_a_contest_maze_has_thin_walls_and_numbers_only_in_its_rooms():
    problem = replace(grid("#######/#A#..B#/#.#.###/#.....#/#######"), thin_walls=True)
    canvas = drawn(show_of(problem, "wavefront"), 4)
    (raster,), image = every(Raster, canvas.shapes), to_image(canvas)
    left, top, width, height = raster.area
    across = [
        image.getpixel((x, top + height // 2)) == LIGHT.wall for x in range(left, left + width)
    ]
    runs = [len(list(run)) for _, run in groupby(across)]
    assert len(runs) == 5
    assert runs[1] > 4 * runs[0]
    assert {text.words for text in every(Text, canvas.shapes)} == set("024AB")


def test_the_robots_flood_has_one_colour_on_known_floor_and_another_on_a_hope():
    problem = grid("A.....B")
    show = make_show(problem, Setup(Mode.EXPLORE, explore=ExploreOptions(MICROMOUSE)))
    belief, _ = panes(drawn(show, 7))
    is_purple = {x: fill[0] > fill[1] for (x, _), fill in belief.fills.items()}
    assert [is_purple[x] for x in range(1, 6)] == [False, True, True, True, True]
    assert belief.written("B") == {(6, 0): "B"}
    assert panes(drawn(make_show(problem, Setup(Mode.EXPLORE)), 0))[0].written("B") == {}


@pytest.mark.parametrize("seed", range(3))
def test_the_robot_is_shown_only_what_it_has_seen(seed):
    problem = random_map(seed, (6, 4))
    show = make_show(problem, Setup(Mode.EXPLORE, explore=ExploreOptions(floods=False)))
    show.recording.record()
    trail, moves, walls = [problem.start], graph(problem), cells_of(problem, 0)
    for step in range(1, show.recording.last + 1):
        canvas = drawn(show, step)
        belief, truth = panes(canvas)
        (robot,) = belief.marked(LIGHT.accent)
        assert truth.marked(LIGHT.accent) == {robot}
        assert robot == trail[-1] or moves.has_edge(trail[-1], robot)
        trail.append(robot)
        check_map(truth, problem)
        assert belief.filled(LIGHT.trail) == truth.filled(LIGHT.trail) == set(trail)
        near = {(x + dx, y + dy) for x, y in trail for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        known = (near | set(trail)) & set(truth.fills)
        assert belief.filled(LIGHT.wall) == known & walls
        floor = known - walls
        unknown = set(truth.fills) - known
        edge = {(x, y) for x, y in unknown if any(abs(x - a) + abs(y - b) == 1 for a, b in floor)}
        assert (belief.filled(LIGHT.frontier), belief.filled(LIGHT.fog)) == (edge, unknown - edge)
    assert floor == {problem.start, *nx.descendants(moves, problem.start)}
    assert truth.filled(LIGHT.rewritten) == set(moves) - floor
    headings = {text.words: text.area[:2] for text in every(Text, canvas.shapes)}
    for words, pane in (("What the robot knows", belief), ("The true maze", truth)):
        assert np.abs(pane.corner - headings[words]).max() < 40


def test_a_tour_joins_the_named_cities_and_shows_what_a_proposal_would_change():
    random, names = Random(1), tuple("PQRSTUV")
    points = tuple((100 * n + random.random(), random.uniform(0, 300)) for n in range(len(names)))
    show = make_show(Cities(points, names), Setup(Mode.TOUR))
    for step in (*range(1, 9), 10**9):
        shapes = next(s.shapes for s in drawn(show, step).shapes if isinstance(s, Clip))
        (dots,) = (stamps.offsets for stamps in every(Stamps, shapes))
        check_places(dots, points)
        labels = every(Text, shapes)
        assert tuple(min(labels, key=lambda t: gap_to_area(d, t.area)).words for d in dots) == names
        seen = {LIGHT.line: set(), LIGHT.warning: set(), LIGHT.better: set()}
        for line in every(Line | Segments, shapes):
            assert isinstance(line, Segments) == (line.colour == LIGHT.warning)  # only it is dashed
            dashes = strokes(line)
            for ends in dashes if isinstance(line, Line) else [(dashes[0][0], dashes[-1][1])]:
                seen[line.colour].add(frozenset(np.hypot(*(dots - end).T).argmin() for end in ends))
        stage, proposal = show.run.lanes[0].at(show.recording.position)
        tours = (proposal.before, proposal.after) if proposal else (stage.best_tour,) * 2
        old, new = ({frozenset(pair) for pair in pairwise([*tour, tour[0]])} for tour in tours)
        assert seen[LIGHT.line] | seen[LIGHT.warning] == old
        assert seen[LIGHT.line] | seen[LIGHT.better] == new


def test_the_plot_of_the_best_tour_never_rises_and_the_temperature_falls():
    random = Random(2)
    cities = Cities(tuple((random.random(), random.random()) for _ in range(14)))
    shapes = drawn(
        make_show(cities, Setup(Mode.TOUR, tour=TourOptions(temperature=5, cooling=30)))
    ).shapes
    plots = [shape for shape in shapes if isinstance(shape, Clip)][1:]
    heights = {line.colour: [-y for _, y in line.points] for line in every(Line, plots)}
    never_rises = {colour: ys == sorted(ys, reverse=True) for colour, ys in heights.items()}
    assert never_rises == {LIGHT.line: False, LIGHT.better: True, LIGHT.warning: True}
    assert heights[LIGHT.warning][0] > heights[LIGHT.warning][-1]


def test_beside_t_0_each_pane_and_curve_shows_its_own_tour():
    random = Random(3)
    cities = Cities(tuple((random.random(), random.random()) for _ in range(30)))
    options = TourOptions(temperature=0.05, cooling=90, versus_cold=True)
    show = make_show(cities, Setup(Mode.TOUR, tour=options))
    hot, cold, *plots = (shape for shape in drawn(show).shapes if isinstance(shape, Clip))
    for pane, lane in zip((hot, cold), show.run.lanes, strict=True):
        dots, (line,) = every(Stamps, [pane])[0].offsets, every(Line, [pane])
        seen = [np.hypot(*(dots - point).T).argmin() for point in line.points]
        tour = lane.stages[-1].best_tour.tolist()
        assert set(pairwise(seen)) == set(pairwise([*tour, tour[0]]))
    curves = {line.colour: line.points for line in every(Line, plots)}
    assert curves[LIGHT.path] != curves[LIGHT.line]
    assert all(a[1] <= b[1] for a, b in pairwise(curves[LIGHT.path]))


def test_a_tour_in_a_maze_walks_round_the_walls_to_each_stop_that_it_can_reach():
    problem = grid("A.#*#*/..#.##/*....*")
    (seen,) = panes(drawn(make_show(problem, Setup(Mode.MAZE_TOUR))))
    walk = seen.walk(LIGHT.line)
    assert seen.written("[★✕A]") == {(0, 0): "A", (5, 0): "✕"} | dict.fromkeys(
        [(3, 0), (0, 2), (5, 2)], "★"
    )
    assert (walk[0], walk[-1], len(walk) - 1) == ((0, 0), (0, 0), 18)
    assert set(pairwise(walk)) <= set(graph(problem).edges)
    assert set(seen.written("★")) <= set(walk)
