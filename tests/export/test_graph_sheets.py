"""Graph, cost and maze worksheets: the exercises against networkx, and the pages as printed."""

import re
from dataclasses import replace
from itertools import combinations, islice, product

import networkx as nx
import pytest
from pypdf import PdfReader

from pathviz import i18n
from pathviz.core.algorithms import ASTAR, DIJKSTRA, NETWORK_SEARCHES
from pathviz.core.exercises.graphs import network_exercises
from pathviz.core.exercises.maps import mazes, terrain_exercises
from pathviz.core.setup import GraphOptions, Setup
from pathviz.export.worksheet.choose import exercise_for
from pathviz.export.worksheet.page import Page, Paper
from pathviz.formats.load import serialise
from pathviz.render.shapes import texts_of
from tests.networks import SEVEN_TOWNS, as_networkx, best_first
from tests.support import best, graph, grid


@pytest.fixture
def printed(cli, tmp_path):
    """The words of each page of the sheets, and of the key."""

    def run(content, *words):
        source = tmp_path / "in.txt"
        if content:
            source.write_text(serialise(content), "utf-8")
        paths = tmp_path / "sheet.pdf", tmp_path / "key.pdf"
        status, _, err = cli(
            "worksheet", *[source] * bool(content), *words, "-o", paths[0], "--key", paths[1]
        )
        assert status == 0, err
        pages = (PdfReader(path).pages for path in paths)
        return [[" ".join(page.extract_text().split()) for page in each] for each in pages]

    return run


@pytest.mark.parametrize("directed", [False, True])
def test_each_dijkstra_sheet_overwrites_has_no_tie_and_goes_the_long_way(directed):
    sheets = list(islice(network_exercises(DIJKSTRA, 5, directed), 5))
    assert len({network.edges for network in sheets}) == 5
    for network in sheets:
        steps, oracle = list(best_first(network)), as_networkx(network)
        ends = network.start, network.goal
        assert sum(old is not None for *_, relaxed, _ in steps for _, old, _ in relaxed) in (3, 4)
        assert all(a[1] != b[1] for *_, queue in steps for a, b in combinations(queue, 2))
        (cheapest,) = nx.all_shortest_paths(oracle, *ends, weight="weight")
        assert len(cheapest) > len(nx.shortest_path(oracle, *ends))
        assert (len(steps), len(network.edges)) == (8, 13)


def test_the_h_of_a_random_sheet_is_consistent():
    for network in islice(network_exercises(ASTAR, 2), 10):
        edges = as_networkx(network).edges.data("weight")
        assert all(network.h[a] <= weight + network.h[b] for a, b, weight in edges)
        assert network.h[network.goal] == 0


def test_each_random_sheet_has_its_own_answer_on_the_key_alone(printed):
    sheets, keys = printed(None, "--random", 3, "--algorithm", "Dijkstra", "--seed", 4)
    networks = islice(network_exercises(DIJKSTRA, 4), 3)
    for number, (network, sheet, key) in enumerate(zip(networks, sheets, keys, strict=True), 1):
        cost, path = nx.single_source_dijkstra(as_networkx(network), network.start, network.goal)
        assert key.endswith(f"{' → '.join(path)} has {len(path) - 1} edges, and costs {cost}.")
        assert f"Sheet {number} " in sheet
        assert sheet.endswith("Taken A B C D E F G H Path: Cost of the path:")


def test_the_key_of_seven_towns_is_the_table_of_the_textbook(printed):
    (sheet,), (key,) = printed(SEVEN_TOWNS, "--table", "by-node")
    rows = "A 0 1 B 2 A 2 C 6 A 4 D 8 5 A B 3 E 14 11 9 B D F 6 F 8 D 5 G 17 13 F E 7"
    assert f"Node Distance Previous Taken {rows} The path" in key
    assert "Node Distance Previous Taken A B C D E F G Path:" in sheet


@pytest.mark.parametrize("name", [name for name in NETWORK_SEARCHES if name != "ida-star"])
def test_every_search_has_a_sheet_of_one_page_in_each_language(name):
    paper, setup = Paper("a4"), Setup(graph=GraphOptions(NETWORK_SEARCHES[name]))
    network = next(network_exercises(setup.graph.search, 1))
    for language, is_key in product(("en", "pl", "fr"), (False, True)):
        i18n.set_language(language)
        page = Page(paper, None, is_key)
        exercise_for(network, setup, paper).draw(page)
        (side,) = page.sides
        assert any("→" in text.words for text in texts_of(side.shapes)) == is_key


def test_a_long_title_wraps_and_is_all_there(printed):
    title = "Homework on the shortest roads between the seven towns of our county, due Friday"
    (sheet,), _ = printed(replace(SEVEN_TOWNS, title=title))
    assert sheet.startswith(title)


def test_the_key_of_a_star_on_terrain_has_the_g_h_and_f_of_each_cell_reached(printed):
    (sheet,), (key,) = printed(grid("A5B/..."), "--algorithm", "astar")
    values = [tuple(map(int, found)) for found in re.findall(r"g (\d+) h (\d+) f (\d+)", key)]
    assert sorted(values) == [(0, 2, 2), (1, 3, 4), (2, 2, 4), (3, 1, 4), (4, 0, 4), (5, 1, 6)]
    assert re.findall(r"g \d+ h \d+ f \d+", sheet) == ["g 0 h 2 f 2"]
    assert "takes 4 moves. It costs 4." in key


@pytest.mark.parametrize("search", [DIJKSTRA, ASTAR])
def test_on_random_terrain_the_cheapest_path_is_not_the_shortest(search):
    for problem in islice(terrain_exercises(search, 1), 5):
        paths = nx.all_shortest_paths(graph(problem), problem.start, problem.goals[0], "cost")
        assert min(map(len, paths)) - 1 > best(problem)


def test_plain_mazes_are_alike_in_length_and_show_no_numbers(printed):
    assert all(140 <= best(maze) <= 170 for maze in islice(mazes(1), 4))
    (sheet,), (key,) = printed(None, "--random", 1, "--plain")
    assert not re.search(r"\d", sheet + key)


def test_a_search_with_no_worksheet_says_so_and_writes_nothing(cli, tmp_path):
    status, _, err = cli(
        "worksheet", "--random", 1, "--as", "graph", "--algorithm", "ida*", "-o", tmp_path / "a.pdf"
    )
    assert (status, list(tmp_path.glob("*.pdf"))) == (2, [])
    assert "“IDA*” has no worksheet on a graph" in err
