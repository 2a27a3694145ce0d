"""Writing practice, by command and from the window. These need no browser."""

import json
import re
from itertools import islice
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from pathviz.core.algorithms import SEARCHES
from pathviz.core.exercises.level import Level
from pathviz.core.setup import GraphOptions, Mode, PathOptions, Setup
from pathviz.export.worksheet.choose import random_problems
from pathviz.narration.in_words import graph_in_words, map_in_words
from tests.networks import SEVEN_TOWNS, example
from tests.support import ROOT, grid

TOWNS = ROOT / "assets/graphs/seven-towns.txt"


def sheets_in(html):
    """Each with its title, rules, description and last answer."""
    data = json.loads(re.search(r'id="data">(.*?)</script>', html, re.DOTALL)[1])
    text = data["texts"].__getitem__
    return [
        {
            "title": text(sheet["title"]),
            "rules": re.findall("<p>(.*?)</p>", text(sheet["rules"])),
            "words": list(map(text, sheet["inWords"])),
            "total": sheet["turns"][-1].get("type", [None])[0],
        }
        for sheet in data["sheets"]
    ]


@pytest.fixture
def written(cli, tmp_path):
    def run(*words):
        status, _, errors = cli("worksheet", *words, "-o", tmp_path / "p.html")
        assert status == 0, errors
        return sheets_in((tmp_path / "p.html").read_text("utf-8")), errors

    return run


def test_a_graph_in_words():
    assert graph_in_words(SEVEN_TOWNS, has_weights=True, has_h=True)[:5] == [
        "Nodes: 7. Edges: 12.",
        "The start is A.",
        "The goal is G.",
        "Edges from A (h = 11): B (2); C (6); D (8).",
        "Edges from B (h = 10): A (2); D (3); E (12).",
    ]
    one_way = example("seven-towns", directed=True, goal=None)
    assert graph_in_words(one_way, False, False)[-2:] == ["Edges from F: G.", "No edge leaves G."]


def test_a_map_in_words():
    lines = map_in_words(grid("A.##\n33.B"))
    assert lines[0].startswith("Columns: 4. Rows: 2.")
    assert lines[1:] == [
        "A is at (0, 0).",
        "B is at (3, 1).",
        "Row 0: 0–1 floor; 2–3 wall.",
        "Row 1: 0–1 cost 3; 2–3 floor.",
    ]
    assert map_in_words(grid("A.##\n33.B"), has_terrain=False)[-1] == "Row 1: 0–3 floor."


@pytest.mark.parametrize(
    ("mode", "name", "level"),
    [(Mode.GRAPH, "dijkstra", "easy"), (Mode.GRAPH, "bfs", "hard"), (Mode.PATH, "astar", "normal")],
)
def test_each_sheet_is_the_one_on_paper(written, tmp_path, mode, name, level):
    kind = "graph" if mode is Mode.GRAPH else "map"
    words = "--random", 3, "--seed", 7, "--algorithm", name, "--as", kind, "--level", level
    sheets, errors = written(*words, "--key", tmp_path / "key.pdf", "--paper", "letter")
    search = SEARCHES[name]
    setup = Setup(mode, path=PathOptions(search), graph=GraphOptions(search=search))
    problems = islice(random_problems(7, setup, level=Level(level))[1], 3)
    keys = " ".join(
        " ".join(p.extract_text() for p in PdfReader(tmp_path / "key.pdf").pages).split()
    )
    pattern = r"has (\d+) edges" if name == "bfs" else r"costs (\d+)\."
    assert [sheet["total"] for sheet in sheets] == list(map(int, re.findall(pattern, keys)))
    for sheet, problem in zip(sheets, problems, strict=True):
        if mode is Mode.GRAPH:
            assert sheet["words"] == graph_in_words(problem, name != "bfs", False)
        else:
            assert sheet["words"] == map_in_words(problem)
        assert all(rule in keys for rule in sheet["rules"])
    assert not errors


@pytest.mark.parametrize(
    ("name", "title", "rule"),
    [
        ("dijkstra", "Dijkstra", "Break ties in alphabetical order."),
        ("dfs", "Depth-first", "Try neighbours in alphabetical order."),
        ("wavefront", "Wavefront", "Stop after a ring that holds G, or is empty."),
    ],
)
def test_the_page_states_its_rule(written, name, title, rule):
    ((sheet,), _) = written(TOWNS, "--algorithm", name)
    assert sheet["title"].endswith(title)
    assert rule in sheet["rules"][-1]


def test_on_a_map_breadth_first_goes_by_rings_and_depth_first_has_its_order(written, tmp_path):
    (tmp_path / "m.txt").write_text("A.3\n.#B")
    (rings,), errors = written(tmp_path / "m.txt", "--algorithm", "bfs", "--first-label", 1)
    assert rings["rules"][0].startswith("1. A has the label 1. Write 2")
    assert rings["total"] == 3
    assert "ring by ring" in errors
    assert "terrain is left out" in errors
    sheets, _ = written("--random", 2, "--algorithm", "dfs", "--as", "map")
    assert sheets[0]["rules"][1].startswith("Neighbours are tried up, right, down and left")
    assert [s["words"] for s in sheets] == [s["words"] for s in written("--random", 2)[0]]


@pytest.mark.parametrize(
    ("text", "words", "cause"),
    [
        ("A" + "." * 24 + "B", [], "the limit is 25×25"),
        ("A" + "." * 19 + "B", ["--algorithm", "dijkstra"], "the limit is 20×20"),
        ("A" + "." * 13 + "B", ["--algorithm", "astar"], "the limit is 14×14"),
        ("A..\n...", [], "--goal"),
        ("A.B", ["--plain"], "for paper only"),
        ("A.B", ["--algorithm", "greedy"], "has no practice page"),
        ("A#B", ["--algorithm", "dfs"], "nothing to practise"),
        ("A.B", ["--instructions", "x" * 501], "500 characters"),
        ("A -> B -1\nB -> C 2", ["--algorithm", "dijkstra"], "negative"),
        ("\n".join(f"n{n} -> n{n + 1} 1" for n in range(26)), [], "26 nodes"),
    ],
)
def test_what_cannot_be_practised_is_refused_with_its_cause(cli, tmp_path, text, words, cause):
    (tmp_path / "in.txt").write_text(text)
    status, _, errors = cli("worksheet", tmp_path / "in.txt", *words, "-o", tmp_path / "p.zip")
    assert (status, cause in errors) == (2, True), errors
    assert not (tmp_path / "p.zip").exists()


def test_options_for_paper_say_that_they_do_nothing(written):
    _, errors = written("--random", 1, "--large", "--paper", "letter")
    assert errors.count("it is for paper") == 2


def test_a_seed_always_gives_the_same_package(cli, tmp_path):
    for name in ("a.zip", "b.zip"):
        cli("worksheet", "--random", 2, "--instructions", "By Friday", "-o", tmp_path / name)
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
    with ZipFile(tmp_path / "a.zip") as package:
        assert '<p id="instructions">By Friday</p>' in package.read("index.html").decode()


def test_the_rules_say_what_a_student_could_not_know(written, tmp_path):
    (tmp_path / "g.txt").write_text("Gdańsk - Lublin 3\nGdańsk - Łódź 3\nŁódź - Nysa 1", "utf-8")
    ends = "--start", "Gdańsk", "--goal", "Nysa"
    (sheet,), errors = written(tmp_path / "g.txt", *ends, "--algorithm", "astar")
    assert sheet["rules"][1].endswith("Accents do not count: read Ł as L, and É as E.")
    assert sheet["rules"][2] == "No typed h is used: it is measured on the drawing."
    assert sheet["rules"][2] in errors
    (tmp_path / "m.txt").write_text("B.A.B")
    (sheet,), _ = written(tmp_path / "m.txt")
    assert sheet["rules"][-1] == "There is more than one B, and the search stops at any of them."


@pytest.mark.parametrize(
    ("words", "origin"),
    [
        (["--seed", 12345], "Wavefront, on maps. Seed: 12345. Level: Normal."),
        (["--algorithm", "bfs", "--level", "easy"], "on undirected graphs. Seed: 1. Level: Easy."),
        (["--algorithm", "dfs", "--directed"], "Depth-first, on directed graphs. Seed: 1."),
    ],
)
def test_the_list_of_answers_says_which_exercises_it_is_for(written, tmp_path, words, origin):
    written("--random", 2, *words, "--answers", tmp_path / "list.pdf")
    assert origin in PdfReader(tmp_path / "list.pdf").pages[0].extract_text()
