"""A saved program is run, and what it prints is compared with pathviz's own answer."""

import ast
import contextlib
import io
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

import pathviz
from pathviz import i18n
from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES, Family, Worlds
from pathviz.core.heuristics import GRID_MEASURES, Guidance, Measure
from pathviz.core.networks.network import Edge, Network, in_order
from pathviz.core.setup import GraphOptions, Mode, PathOptions, Setup
from pathviz.export.program import MAX_EDGES, MAX_NODES, program_for
from pathviz.formats.errors import InputError
from pathviz.narration.notes import NOTES
from tests.networks import SEVEN_TOWNS
from tests.support import ROOT, WORKED, grid, open_map

WEIGHTS_OF_H = (1, 1, 1, 0, 0.37, 1.1, 1.5, 3)
NAMES = ("ABCDEFGH", ("8", "9", "10", "11", "100", "2"), ("a", "B", "é", "F", "x2", "x10", "Łódź"))
AMOUNTS = ((1,), (0, 1, 1, 2, 3), (0.1, 0.2, 0.3, 0.4), (2**0.5, 3**0.5, 1, 2 * 2**0.5))


def on_map(problem, name, **options):
    return program_for(problem, Setup(path=PathOptions(SEARCHES[name], **options)))


def on_graph(network, name, **options):
    return program_for(network, Setup(Mode.GRAPH, graph=GraphOptions(SEARCHES[name], **options)))


def printed(program):
    limit = sys.getrecursionlimit()
    try:
        with contextlib.redirect_stdout(io.StringIO()) as out:
            exec(program, {})
    finally:
        sys.setrecursionlimit(limit)
    return out.getvalue().splitlines()


def printed_alone(program, folder, encoding="utf-8"):
    """By a Python that cannot import pathviz, on a console with this encoding."""
    file = folder / "saved.py"
    file.write_text(program, "utf-8")
    console = f"import runpy, sys; sys.stdout.reconfigure(encoding={encoding!r}, errors='strict')"
    words = [sys.executable, "-I", "-S", "-c", f"{console}; runpy.run_path({os.fspath(file)!r})"]
    done = subprocess.run(words, capture_output=True, encoding=encoding)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def check_answer(lines, solution, between, within):
    assert not solution.over_budget
    if not solution.found:
        assert lines == ["There is no path."]
        return
    assert lines[0] == "Path: " + between.join(map(str, solution.path))
    assert lines[1] == f"Length: {solution.length}"
    assert float(lines[2].removeprefix("Cost: ")) == pytest.approx(solution.cost, abs=within)


def random_map(random, search):
    is_even, is_slow = search.worlds is Worlds.EVEN_MAPS, search.family is Family.TRIES
    sides = (3, 3) if is_slow else (4, 4) if search.family is Family.DEEPENING else (9, 8)
    width, height = (random.randint(side // 2 + 1, side) for side in sides)
    floor = random.choice([(1,), (3,)] if is_even else [(1,), (1,), (1, 1, 2, 9)])
    walls = random.choice((0, 0.2, 0.4))
    costs = [0 if random.random() < walls else random.choice(floor) for _ in range(width * height)]
    terrain = np.array(costs, np.uint8).reshape(height, width)
    count = random.choice((2, 2, 4))
    ends = [(random.randrange(width), random.randrange(height)) for _ in range(count)]
    for x, y in ends:
        terrain[y, x] = random.choice(floor)
    moves = 8 if is_even else random.choice((4, 8))
    return pathviz.Problem(terrain, ends[0], tuple(ends[1:]), moves)


def random_graph(random, search):
    names, amounts = in_order(random.choice(NAMES)), random.choice(AMOUNTS)
    weights = amounts if search.refuses_negative else (*amounts * 4, -amounts[-1])
    edges = tuple(
        Edge(random.choice(names), random.choice(names), random.choice(weights))
        for _ in range(random.randint(3, 20))
    )
    return Network(
        names,
        edges,
        directed=random.random() < 0.6,
        start=random.choice(names),
        goal=random.choice(names) if random.random() < 0.8 else None,
        positions={name: (random.randint(0, 9), random.randint(0, 5)) for name in names},
        h={name: random.choice(amounts) for name in names[1:]} if random.random() < 0.5 else {},
    )


@pytest.mark.parametrize("name", SEARCHES)
def test_on_a_map_it_prints_the_same_path(name):
    random = Random(name)
    for _ in range(80 if SEARCHES[name].uses_h else 40):
        problem = random_map(random, SEARCHES[name])
        options = {"from_goal": random.random() < 0.4, "cut_corners": random.random() < 0.5}
        measure, weight = random.choice((None, *GRID_MEASURES)), random.choice(WEIGHTS_OF_H)
        heuristic = measure and measure.value
        solution = pathviz.solve(problem, name, heuristic=heuristic, weight=weight, **options)
        lines = printed(on_map(problem, name, guidance=Guidance(measure, weight), **options))
        check_answer(lines, solution, " ", within=0.0051)
        drawn = {(x, y): sign for y, row in enumerate(lines[3:]) for x, sign in enumerate(row)}
        assert {cell for cell in drawn if drawn[cell] in "A*B"} == set(solution.path)


@pytest.mark.parametrize("name", NETWORK_SEARCHES)
def test_on_a_graph_it_prints_the_same_path_tree_or_cycle(name):
    random = Random(name)
    for _ in range(90):
        network = random_graph(random, SEARCHES[name])
        measure, weight = random.choice((None, None, *Measure)), random.choice(WEIGHTS_OF_H)
        lines = printed(on_graph(network, name, guidance=Guidance(measure, weight)))
        try:
            heuristic = measure and measure.value
            solution = pathviz.solve_graph(network, name, heuristic=heuristic, weight=weight)
        except InputError as error:
            cycle, cost = re.match(r"the cycle (.*) has .*, −(.*):", error.cause).groups()
            assert lines[0] == "Negative cycle: " + cycle.replace("→", "->")
            assert float(lines[1].removeprefix("Cost: ")) == -float(cost)
            continue
        if network.goal:
            check_answer(lines, solution, " -> ", within=1e-6)
        elif lines[0] == "Nodes reached:":
            assert lines[1:] == list(solution.distances)
        else:
            distances = {node: float(value) for node, value in map(str.split, lines[1:])}
            assert distances == pytest.approx(solution.distances, abs=1e-6)


@pytest.mark.parametrize("name", SEARCHES)
def test_of_two_goals_that_tie_it_takes_the_same(name):
    problem = replace(grid(".B./BA./..."), moves=8)
    check_answer(printed(on_map(problem, name)), pathviz.solve(problem, name), " ", within=0)


@pytest.mark.parametrize("name", NETWORK_SEARCHES)
@pytest.mark.parametrize(
    ("first", "second", "weight"),
    [
        ((1, 1, 1), (1, 1, 1), 1),  # by their names, 9 comes before 10
        ((1, 2, 2), (2, 1, 1), 1),  # f is equal, and h is not
        ((1, 2, 1), (1, 2, 0), 0.5),  # half of h is not a whole number
    ],
)
def test_of_two_ways_that_tie_it_takes_the_same(name, first, second, weight):
    """Each way is the weights of its two edges, and h at the node between them."""
    ways = {"9": first, "10": second}
    edges = [Edge("A", node, way[0]) for node, way in ways.items()]
    edges += [Edge(node, "B", way[1]) for node, way in ways.items()]
    h = {node: way[2] for node, way in ways.items()}
    network = Network(("9", "10", "A", "B"), tuple(edges), True, "A", "B", h=h)
    lines = printed(on_graph(network, name, guidance=Guidance(weight=weight)))
    check_answer(lines, pathviz.solve_graph(network, name, weight=weight), " -> ", within=0)


def test_on_a_map_a_weighted_h_keeps_its_fraction():
    problem = grid("A2../..../..../...B")
    program = on_map(problem, "astar", guidance=Guidance(weight=1.5))
    assert "floor[near] * STRAIGHT" in program
    check_answer(printed(program), pathviz.solve(problem, "astar", weight=1.5), " ", within=0)


def test_decimal_weights_tie_exactly_and_are_written_as_typed():
    edges = Edge("A", "B", 0.1), Edge("B", "D", 0.2), Edge("A", "C", 0.15), Edge("C", "D", 0.15)
    program = on_graph(Network(tuple("ABCD"), edges, True, "A", "D"), "dijkstra")
    assert '"A": {"B": 0.1, "C": 0.15},' in program
    assert printed(program) == ["Path: A -> B -> D", "Length: 2", "Cost: 0.3"]


def every_kind_of_program():
    problem = replace(grid(WORKED), moves=8)
    yield from (on_map(problem, name) for name in SEARCHES)
    for network in (SEVEN_TOWNS, replace(SEVEN_TOWNS, goal=None)):
        yield from (on_graph(network, name) for name in NETWORK_SEARCHES)


def test_it_is_short_and_plain_and_holds_nothing_unused():
    unwanted = ast.Yield, ast.YieldFrom, ast.NamedExpr, ast.AnnAssign, ast.Lambda
    for program in every_kind_of_program():
        tree = ast.parse(program, feature_version=(3, 7))
        nodes = list(ast.walk(tree))
        assert not any(isinstance(node, unwanted) for node in nodes)
        for field in ("annotation", "returns", "decorator_list"):
            assert not any(getattr(node, field, None) for node in nodes)
        assert set(re.findall(r"^(?:from|import) (\w+)", program, re.M)) <= sys.stdlib_module_names
        names = [node for node in nodes if isinstance(node, ast.Name)]
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        given = {node.name for node in tree.body if hasattr(node, "name")}
        given |= {name.id for name in names if not name.id.startswith("_")}
        assert given - read <= {"number"}  # Bellman–Ford's loop counts its rounds
        assert len(program.splitlines()) < (230 if "jump_point" in program else 160)
        assert max(map(len, program.splitlines())) <= 100


def test_the_search_is_the_listing_less_its_events():
    program = on_graph(SEVEN_TOWNS, "dijkstra")
    assert "\n        if final[node]:\n            continue  # it was taken" in program
    assert "kept, paths = paths, []\n" in on_map(grid(WORKED), "extending-paths")


def test_a_student_can_change_the_map():
    program = on_map(grid("A../.../..B"), "dijkstra").replace('"...",', '".9#",', 1)
    assert printed(program)[2:] == ["Cost: 4", "A9#", "***", "..B"]


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("astar", '"...",', '"#..",', "on the map’s floor"),
        ("astar", "GOAL = (2, 2)", "GOAL = (3, 2)", "on the map’s floor"),
        ("bfs", '"...",', '".X.",', "takes only"),
        ("jump-point", '"...",', '".9.",', "cost the same"),
    ],
)
def test_a_change_to_the_map_that_would_mislead_is_named(name, old, new, cause):
    program = on_map(replace(grid("A../.../..B"), moves=8), name)
    with pytest.raises(AssertionError, match=cause):
        printed(program.replace(old, new, 1))


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("bfs", '"B": 2', '"Z": 2', "row of its own in GRAPH: Z"),
        ("dfs", 'GOAL = "G"', 'GOAL = "g"', "row of its own in GRAPH: g"),
        ("astar", "GRAPH = {", 'GRAPH = {"Z": {},', "guess in H: Z"),
        ("dijkstra", '"B": 2', '"B": -2', "negative"),
    ],
)
def test_a_change_to_the_graph_that_would_mislead_is_named(name, old, new, cause):
    with pytest.raises(AssertionError, match=cause):
        printed(on_graph(SEVEN_TOWNS, name).replace(old, new, 1))


def test_a_changed_weight_keeps_its_decimals():
    program = on_graph(Network(("A", "B"), (Edge("A", "B", 3.55),), True, "A", "B"), "dijkstra")
    assert printed(program.replace("3.55", "0.304"))[2] == "Cost: 0.304"


def test_depth_first_goes_as_deep_as_a_large_map(tmp_path):
    problem = replace(open_map(200), goals=((0, 199),))
    solution = pathviz.solve(problem, "dfs")
    assert solution.length > 30_000
    lines = printed_alone(on_map(problem, "dfs"), tmp_path)
    check_answer(lines, solution, " ", within=0)
    assert len(lines) == 3  # it is too wide to draw


def test_a_map_that_pathviz_floods_with_the_twin_has_the_same_path():
    terrain = (np.random.default_rng(1).random((105, 105)) > 0.2).astype(np.uint8)
    terrain[3, 2] = terrain[90, 99] = 1
    problem = pathviz.Problem(terrain, (2, 3), ((99, 90),))
    check_answer(printed(on_map(problem, "wavefront")), pathviz.solve(problem), " ", within=0)


def test_names_and_titles_stay_text_on_any_console(tmp_path):
    names = ['"""', "it's", "a\\", "two\nlines", "{0} # x", "Łódź", "東京", "'\"", "\u2028\0"]
    edges = tuple(map(Edge, names, names[1:]))
    title = 'coding: rot13\nraise SystemExit(3)\r"""\0\\'
    network = Network(in_order(names), edges, False, names[0], names[-1], title)
    program, answer = on_graph(network, "astar"), "Path: " + " -> ".join(names)
    assert printed(program)[:-2] == answer.splitlines()
    narrow = answer.encode("cp1252", "backslashreplace").decode("cp1252")
    assert printed_alone(program, tmp_path, "cp1252")[:-2] == narrow.splitlines()


@pytest.mark.parametrize(("code", "word"), [("pl", "Droga:"), ("fr", "Chemin :")])
def test_it_speaks_the_language_of_the_window(code, word, tmp_path):
    def comments():
        return set(re.findall(r"(?:^| )# (.*)", "".join(every_kind_of_program()), re.M))

    english = comments()
    i18n.set_language(code)
    assert not comments() & english
    assert printed_alone(on_map(grid(WORKED), "astar"), tmp_path, "cp1252")[0].startswith(word)


def test_each_translated_note_is_still_in_a_search():
    files = (ROOT / "pathviz/core").rglob("*.py")
    sources = "".join(file.read_text("utf-8") for file in files)
    assert [note for note in NOTES if note not in " ".join(sources.split())] == []


def test_a_search_that_pathviz_may_give_up_on_warns():
    for name in ("all-paths", "extending-paths", "ida-star", "bfs"):
        assert ("may run very long" in on_map(grid(WORKED), name)) == (name != "bfs")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (replace(grid(WORKED), start=None), "a map with A and B"),
        (replace(grid(WORKED), goals=()), "a map with A and B"),
        (open_map(317), "up to 100,000 cells"),
        (replace(SEVEN_TOWNS, start=None), "a graph with a start"),
        (replace(SEVEN_TOWNS, edges=(Edge("A", "B"),) * (MAX_EDGES + 1)), "10,000 edges"),
        (Network(tuple(map(str, range(MAX_NODES + 1))), start="0"), "2000 nodes"),
        (replace(SEVEN_TOWNS, edges=(Edge("A", "B", -1),)), "negative weight"),
    ],
)
def test_it_says_why_there_is_no_program(content, cause):
    with pytest.raises(InputError, match=cause):
        (on_graph if isinstance(content, Network) else on_map)(content, "dijkstra")


def test_a_students_own_search_is_refused():
    own = replace(SEARCHES["bfs"], file=Path("mine.py"))
    with pytest.raises(InputError, match="own search"):
        program_for(grid(WORKED), Setup(path=PathOptions(own)))


def test_the_command_saves_the_search_that_its_options_choose(cli, tmp_path):
    (tmp_path / "map.txt").write_text("A.#/..#/#.B".replace("/", "\n"))
    words = tmp_path / "map.txt", "--algorithm", "astar", "--moves", 8, "--corners", "cut"
    assert cli("export", *words, "-o", tmp_path / "a.py") == (0, "", "")
    lines = printed_alone((tmp_path / "a.py").read_text("utf-8"), tmp_path)
    assert lines[:2] == ["Path: (0, 0) (1, 1) (2, 2)", "Length: 2"]


def test_the_menu_saves_the_graph_and_search_on_show(user, tmp_path):
    user.use(SEVEN_TOWNS, GraphOptions(SEARCHES["dfs"]), mode=Mode.GRAPH)
    user.press("X")
    user.choose("Save as Python…")
    user.press("Enter")
    (saved,) = tmp_path.glob("*.py")
    solution = pathviz.solve_graph(SEVEN_TOWNS, algorithm="dfs")
    assert solution.path != pathviz.solve_graph(SEVEN_TOWNS).path
    check_answer(printed(saved.read_text("utf-8")), solution, " -> ", 0)
