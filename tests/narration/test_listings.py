"""Each listing is carried out literally, in each language, and must be the search on show.

glossary.txt gives what each line means: Python first, then English, Polish and French.
"""

import builtins
import inspect
import math
import re
from collections import deque
from dataclasses import replace
from itertools import count, cycle, pairwise
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings

import pathviz
from pathviz import i18n
from pathviz.core.algorithms import SEARCHES
from pathviz.core.setup import PathOptions, Setup
from pathviz.narration.notes import COMMENTS, NOTES
from pathviz.narration.source import ANSWER, NO_ANSWER, OPENING, source_of
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.oracle import World, cells_along, direction, jump_points, reading_order
from tests.reading import lit
from tests.support import grid, open_map, problems, suited

BLOCKS = (Path(__file__).parent / "glossary.txt").read_text("utf-8").strip().split("\n\n")


def as_python(lines, **names):
    column = 1 + list(i18n.LANGUAGES).index(i18n.language())
    rows = [
        i18n.CHOICE.sub(r"\2" if names.get("directed") else r"\3", block)
        .format(**names)
        .split("\n")
        for block in BLOCKS
    ]
    meanings = {row[column]: row[0] for row in rows}
    lines = [line.replace("\u00a0", " ") for line in lines]
    body = [" " * (1 + len(line) - len(line.lstrip())) + meanings[line.strip()] for line in lines]
    return "\n".join(["def listing():", *body])


def vocabulary(graph, start, goal, weight, rank, h=lambda node: 0):
    """`graph` maps each node to its neighbours, in order."""
    behind = {node: [n for n in graph[node] if node in graph[n]] for node in graph}
    for node in graph:
        for near in graph[node]:
            behind[near] += [node] * (node not in behind[near])

    def walk_down(node, label, zero, back=behind):
        if label[node] == zero:
            return [node]
        lower = next(near for near in back[node] if label.get(near) == label[node] - 1)
        return [*walk_down(lower, label, zero, back), node]

    def follow(p, node):
        return [*follow(p, p[node]), node] if node in p else [node]

    def grow(wave, waves):
        k, onward = max(wave.values()), graph if wave is waves[0] else behind
        ring = {near for node in wave if wave[node] == k for near in onward[node]} - set(wave)
        wave |= dict.fromkeys(ring, k + 1)
        return ring

    def join(waves):
        middle = min(waves[0].keys() & waves[1].keys(), key=lambda node: rank(node, "", {}))
        return walk_down(middle, waves[0], 0) + walk_down(middle, waves[1], 0, graph)[-2::-1]

    def least(waiting, key, g):
        return min(waiting, key=lambda node: rank(node, key, g))

    def f(path):
        return round(sum(weight(*move) for move in pairwise(path)) + h(path[-1]), 6)

    helpers = (walk_down, follow, f, grow, join, least, count, cycle)
    names = {"graph": graph, "A": start, "B": goal, "w": weight, "p": {}, "taken": [], "tries": []}
    return names | {"inf": math.inf} | {helper.__name__: helper for helper in helpers}


KEYS = {"astar": "g + h", "greedy": "h", "ida-star": "g + h", "jump-point": "g + h"}


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("name", SEARCHES)
@given(problem=problems(side=3, goals=1))
@settings(max_examples=25)
def test_the_pseudocode_is_the_search(name, language, problem):
    i18n.set_language(language)
    search, problem = SEARCHES[name], suited(problem, name)
    if name == "stack-early" and problem.start in problem.goals:
        return  # the counter-example looks for its goal only after a move
    world, (a, b) = World(problem, search.from_goal), "BA" if search.from_goal else "AB"
    zero = int(not search.labels_are_costs)
    show = make_show(problem, Setup(path=PathOptions(search), first_label=1))
    code = as_python(
        show.story(View()).pseudocode.lines, a=a, b=b, zero=zero, g="g", key=KEYS.get(name, "g")
    )

    def rank(cell, key, g):
        value = eval(key or "0", {"g": g.get(cell), "h": world.h(cell)})
        return round(value, 6), round(world.h(cell), 6) * (key == "g + h"), cell[::-1]

    def weight(here, there):  # few enough bits that sums are exact, and equal ways tie
        if name == "jump-point":
            move = tuple(map(sum, zip(here, direction(here, there), strict=True)))
            return round(world.weight(here, move) * 2**30) / 2**30 * cells_along([(here, there)])
        return round(world.weight(here, there) * 2**30) / 2**30

    graph = {cell: world.near(cell) for cell in sorted(world.graph, key=reading_order)}
    names = vocabulary(graph, world.starts[0], world.goals[0], weight, rank, world.h)
    names |= {"zero": zero, "jump_points": lambda u, parent: jump_points(world, u, parent, [])}
    exec(code, names)
    path, solution = names["listing"](), pathviz.solve(problem, name)
    assert (path is not None) == solution.found
    if path and name in ("stack", "recursion"):  # any way down is as short
        assert len(path) == len(solution.path)
    elif path and name == "jump-point":
        assert [cell for cell in solution.path if cell in path] == path
    elif path:
        assert tuple(path[::-1] if search.from_goal else path) == solution.path
    assert len(names["tries"]) in (0, solution.expanded)
    if names["taken"]:
        assert (
            len([cell for cell in names["taken"] if cell not in world.goals]) == solution.expanded
        )


@pytest.mark.parametrize("name", SEARCHES)
def test_the_python_on_show_is_the_source_and_fits_a_projector(name):
    search = SEARCHES[name]
    lines = (
        make_show(suited(open_map(3), name), Setup(path=PathOptions(search)))
        .story(View())
        .python.lines
    )
    assert lines == source_of(search.algorithm).lines
    written = inspect.getsource(search.algorithm).replace("    @any_depth\n", "").splitlines()
    for shown, line in zip(lines, written, strict=True):
        assert (
            shown == re.sub(r"(?<=\w): [A-Z\w|\[\] ]+?(?=[,)]| =)| -> .*(?=:$)", "", line)
            or shown == line
        )
    assert not re.search(r":=|->|@|lambda|iter\(", "\n".join(lines))
    assert lines[0].startswith(f"def {search.algorithm.__name__}(graph, starts, goals")
    assert {line.partition("# ")[2] for line in lines} <= {"", *COMMENTS}
    assert len(lines) <= 34
    assert max(map(len, lines)) <= 62


PYTHONS_OWN = {*dir(builtins), *dir(list), *dir(set), *dir(deque), "heappop", "heappush", "deque"}


@pytest.mark.parametrize("name", SEARCHES)
def test_every_helper_is_a_click_away_and_explained(name):
    show = make_show(suited(open_map(3), name), Setup(path=PathOptions(SEARCHES[name])))
    pages = [show.story(View()).python]
    for page in pages:
        code = "\n".join(page.lines)
        called = set(re.findall(r"\b([a-z_]+)\(", code)) - set(re.findall(r"def (\w+)", code))
        helpers = {name + "()" for name in called - PYTHONS_OWN - {"behind"}}  # set on the page
        assert helpers <= set(page.links)
        bare = re.sub(r"#.*|(yield|raise) [A-Z]\w+", r"\1", code)  # an event is part of its yield
        assert set(re.findall(r"\b(?:yield|nonlocal|[A-Z]\w+)\b", bare)) - set(
            dir(builtins)
        ) <= set(page.links)
        assert {line.partition("# ")[2] for line in page.lines} <= {"", *COMMENTS}
        for name, follow in page.links.items():
            pages.append(linked := follow())
            assert linked.note in NOTES if name.endswith("()") else linked.note
            assert not linked.lines or linked.lines[0].startswith(f"def {name[:-1]}")


def test_a_click_opens_a_helper_and_its_own_helpers(user):
    user.use(suited(open_map(5), "jump-point"))
    user.work.restart(PathOptions(SEARCHES["jump-point"]))
    user.press("Tab")
    for name in ("scan()", "forced()", "is_wall()"):
        user.choose(name)
        assert user.dialog.title == name
    user.press("Esc")
    assert "turns = []" in user.dialog.listing.lines[1]


def test_a_long_listing_scrolls_by_wheel_and_bar_until_the_next_step(user):
    def first_row():
        user.screen.draw()
        return user.screen.widgets.canvas.scrolled["code"].first

    user.use(open_map(5), PathOptions(SEARCHES["ida-star"]))
    user.press("Tab")
    area, _, shown, rows = user.screen.widgets.canvas.scrolled["code"]
    user.move(area.center)
    user.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1))
    assert (first_row(), user.work.view.zoom) == (3, 1)
    user.drag((area.right + 10, area.bottom - 1))
    assert first_row() == rows - shown
    user.press("→", "←")
    assert first_row() == 0
    user.choose("yield")
    assert "tells the window" in user.dialog.listing.note


@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy", "jump-point"])
@pytest.mark.parametrize(("rows", "compares"), [("A#/##/.B", False), ("A./../.B", True)])
def test_the_comparison_is_lit_only_where_there_is_one(name, rows, compares):
    show = make_show(replace(grid(rows), moves=8), Setup(path=PathOptions(SEARCHES[name])))
    show.recording.record()
    show.recording.seek(1)
    assert any(" < " in line for line in lit(show.story(View()).pseudocode)) == compares


@pytest.mark.parametrize("name", SEARCHES)
def test_numbers_that_are_no_distances_are_explained_when_there_is_no_path(name, cli, tmp_path):
    (file := tmp_path / "shut.txt").write_text("format: pathviz 1\nmoves: 8\nA.#.\n..#B")
    show = make_show(pathviz.load_map(file), Setup(path=PathOptions(SEARCHES[name])))
    show.recording.record()
    show.recording.seek(show.recording.last)
    keeps_one_path = name in ("all-paths", "growing-length", "extending-paths", "ida-star")
    for told in (show.story(View()).text, cli("solve", file, "--algorithm", name)[1]):
        assert ("the last path tried" in told) == keeps_one_path


@pytest.mark.parametrize(("side", "says_so"), [(90, False), (110, True)])
def test_the_python_tab_says_when_the_twin_runs_instead(side, says_so):
    assert ("twin" in make_show(open_map(side), Setup()).story(View()).python.note) == says_so


def test_exactly_these_lines_are_lit():
    source = source_of(SEARCHES["wavefront"].algorithm)
    marks = (OPENING, "Ring", NO_ANSWER, ANSWER)
    assert [sorted(source.listing([mark]).lit) for mark in marks] == [
        [1, 2],
        [4, 5, 6, 7, 8, 9, 10],
        [11, 12],
        [14],
    ]
    relaxing = source_of(SEARCHES["dijkstra"].algorithm).listing(["Relax"])
    assert lit(relaxing)[0].startswith("for near, weight in")
    assert len(relaxing.lit) == 7
