"""The list of answers, read back from its table and checked with the oracles."""

import re
from dataclasses import replace
from itertools import groupby, islice, pairwise

import networkx as nx
import pytest
from pypdf import PdfReader

from pathviz import i18n
from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES
from pathviz.core.exercises.graphs import network_exercises
from pathviz.core.exercises.level import Level
from pathviz.core.exercises.maps import exercises, mazes
from pathviz.core.setup import GraphOptions, Mode, PathOptions, Setup
from pathviz.export.worksheet.answer_list import list_of_answers
from pathviz.export.worksheet.booklet import write_worksheets
from pathviz.export.worksheet.choose import exercise_for, random_exercises
from pathviz.export.worksheet.page import Paper
from pathviz.render.shapes import texts_of
from tests.effort import effort
from tests.graph_oracle import Notebook
from tests.networks import SEVEN_TOWNS, random_graph
from tests.support import ROOT, best, graph, grid, random_map

ON_GRAPHS = [name for name in NETWORK_SEARCHES if name != "ida-star"]
WAYS = dict(zip("↖↑↗← →↙↓↘", [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)], strict=True))


def summary(content, name, plain=False):
    setup = Setup(path=PathOptions(SEARCHES[name]), graph=GraphOptions(SEARCHES[name]))
    return exercise_for(content, setup, Paper("a4"), plain).summary()


def words_of(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def walked(start, stretches, stride=1):
    path = [start]
    for arrow, count in re.findall(r"(\S)(\d+)", stretches):
        for _ in range(int(count) * stride):
            path.append((path[-1][0] + WAYS[arrow][0], path[-1][1] + WAYS[arrow][1]))
    return path


@pytest.mark.parametrize("name", ON_GRAPHS)
@pytest.mark.parametrize("seed", effort((1, 3, 5), range(16)))  # 3 has no goal, and 5 no path
def test_a_graphs_row_is_the_oracles(name, seed):
    network = random_graph(seed, negative=name == "bellman-ford")
    network = replace(network, edges=tuple(e for e in network.edges if e.tail != e.head))
    book, expected = Notebook(network, name), {}
    in_rings, counts = name in ("wavefront", "bidirectional"), name in ("bfs", "dfs")
    if network.goal:
        total = book.path and (len(book.path) - 1 if in_rings or counts else book.cost)
        expected["Edges" if in_rings or counts else "Cost"] = (
            f"{total:g}" if book.path else "no path"
        )
        expected["One right path" if in_rings else "Path"] = " ".join(book.path or ())
    if in_rings:
        first, *rings = ([node for node, *_ in page.written] for page in book.pages)
        expected["Rings"] = " / ".join([*first, *map(" ".join, rings)])
    elif name != "bellman-ford":
        expected["Order of the nodes"] = " ".join(book.now.order)
    if name == "bellman-ford" or not (network.goal or in_rings or counts):
        reached = [node for node in network.nodes if node in book.now.history]
        expected["Final values"] = "  ".join(f"{n}={book.now.value(n):g}" for n in reached)
    assert {k: v.replace("−", "-") for k, v in summary(network, name).items()} == expected


@pytest.mark.parametrize("name", ["wavefront", "dijkstra", "astar"])
@pytest.mark.parametrize("seed", range(effort(6, 60)))
def test_a_maps_row_has_the_best_total_and_a_path_that_gives_it(name, seed):
    problem = replace(random_map(seed, 7, 6), moves=(4, 8)[seed % 2])
    weight = None if name == "wavefront" else "cost"
    (total, stretches), least = summary(problem, name).values(), best(problem, weight)
    if least is None:
        assert (total, stretches) == ("no path", "")
        return
    path, moves = walked(problem.start, stretches), graph(problem)
    assert float(total) == pytest.approx(least, abs=0.006)
    assert path[-1] in problem.goals
    assert sum(moves.edges[move].get(weight, 1) for move in pairwise(path)) == pytest.approx(least)


def test_a_mazes_row_counts_rooms_and_gives_the_way_or_how_it_begins():
    maze = next(mazes(1))
    way = nx.shortest_path(graph(maze), maze.start, maze.goals[0])
    total, stretches = summary(maze, "wavefront", plain=True).values()
    begun = walked(maze.start, stretches, stride=2)
    assert (int(total), stretches[-1], begun) == (len(way) // 2, "…", way[: len(begun)])
    assert len(begun) > 28
    assert list(summary(grid("A#B/..."), "wavefront", plain=True).values()) == ["4", "↓1 →2 ↑1"]


@pytest.mark.parametrize("name", effort(["bellman-ford"], ON_GRAPHS))
def test_thirty_hard_sheets_take_one_page_and_one_line_each(name):
    setup = Setup(mode=Mode.GRAPH, graph=GraphOptions(SEARCHES[name]))
    sheets = list(islice(random_exercises(1, setup, Paper("a4"), level=Level.HARD), effort(6, 30)))
    for language in i18n.LANGUAGES:
        i18n.set_language(language)
        rows = [sheets[n % len(sheets)].summary() for n in range(30)]
        (side,) = list_of_answers(sheets[0].title, rows, "letter", "Seed: 1.").sides
        lines = groupby(texts_of(side.shapes)[3:], lambda text: text.area[1] + text.area[3] // 2)
        _, *printed = ([text.words.split() for text in line] for _, line in lines)
        expected = [[str(n), *row.values()] for n, row in enumerate(rows, 1)]
        assert printed == [[cell.split() for cell in row] for row in expected]


def test_the_list_needs_no_key_and_has_the_sheets_numbers(cli, tmp_path):
    out, answers = tmp_path / "a.pdf", tmp_path / "list.pdf"
    words = "--random", 3, "--algorithm", "dijkstra", "--level", "easy", "--seed", 4
    assert cli("worksheet", *words, "-o", out, "--answers", answers) == (0, "", "")
    networks = network_exercises(SEARCHES["dijkstra"], 4, level=Level.EASY)
    books = [Notebook(network, "dijkstra") for network in islice(networks, 3)]
    rows = [" ".join([f"{n} {b.cost}", *b.path, *b.now.order]) for n, b in enumerate(books, 1)]
    origin = "Dijkstra, on undirected graphs. Seed: 4. Level: Easy."
    heading = f"Dijkstra Answer key {origin} No. Cost Path Order of the nodes"
    assert words_of(answers) == [" ".join([heading, *rows])]
    assert sorted(tmp_path.glob("*.pdf")) == [out, answers]


def test_more_sheets_take_more_pages_and_no_sheet_need_be_written(tmp_path):
    path, paper = tmp_path / "list.pdf", Paper("a4", is_large=True, own_instructions="By Friday")
    list(write_worksheets(random_exercises(2, Setup(), paper), 45, paper, None, answers=path))
    pages = words_of(path)
    found = re.findall(r" (\d+) (\d+) [←↑→↓]", " ".join(pages))
    assert found == [(str(n), str(best(p))) for n, p in enumerate(islice(exercises(2), 45), 1)]
    assert (len(pages), list(tmp_path.glob("*.pdf"))) == (2, [path])
    assert "By Friday" not in pages[0]


def test_a_file_has_a_list_too_beside_its_key(cli, tmp_path):
    out, key, answers = (tmp_path / f"{name}.pdf" for name in "abc")
    towns = ROOT / "assets/graphs/seven-towns.txt"
    assert cli("worksheet", towns, "-o", out, "--key", key, "--answers", answers)[0] == 0
    book = Notebook(SEVEN_TOWNS, "dijkstra")
    assert words_of(answers)[0].endswith(" ".join(["1 13", *book.path, *book.now.order]))
    assert ["Answer key" in words_of(path)[0] for path in (out, key)] == [False, True]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.pdf", "named twice"), ("list.txt", "must end in .pdf"), ("no/list.pdf", "no such file")],
)
def test_a_list_that_cannot_be_written_leaves_the_old_sheets(cli, tmp_path, name, cause):
    (out := tmp_path / "a.pdf").write_text("old")
    status, _, err = cli("worksheet", "--random", 1, "-o", out, "--answers", tmp_path / name)
    assert (status, cause in err, out.read_text()) == (2, True, "old")
    assert [path for path in tmp_path.iterdir() if path.is_file()] == [out]
