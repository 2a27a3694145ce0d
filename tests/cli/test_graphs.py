import json

import pytest

from tests.support import ROOT

GRAPHS = ROOT / "assets/graphs"


@pytest.fixture
def edges(tmp_path):
    (tmp_path / "g.txt").write_text("Paris Lyon 4.5\nLyon Nice 3\nParis Nice 9\n", "utf-8")
    return tmp_path / "g.txt"


def test_solve_as_json(cli, edges):
    status, out, _ = cli("solve", edges, "--start", "paris", "--goal", "Nice", "--json")
    assert (status, json.loads(out)) == (
        0,
        {
            "found": True,
            "length": 2,
            "cost": 7.5,
            "path": ["Paris", "Lyon", "Nice"],
            "order": ["Paris", "Lyon", "Nice"],
            "distances": {"Paris": 0, "Lyon": 4.5, "Nice": 7.5},
            "expanded": 2,
            "over_budget": False,
            "cheapest_cost": 7.5,
            "notes": ["The edges have no arrows, so each was read as leading both ways."],
        },
    )


def test_with_no_goal_and_with_no_path(cli, edges):
    assert cli("solve", edges, "--start", "Nice")[:2] == (
        0,
        "Lyon: 3\nNice: 0\nParis: 7.5\nWork: 3 nodes expanded.\n",
    )
    status, out, _ = cli("solve", edges, "--start", "Nice", "--goal", "Lyon", "--directed")
    assert (status, out.splitlines()[0]) == (1, "There is no path to Lyon.")


def test_the_trace_is_printed_in_either_layout(cli):
    towns = GRAPHS / "seven-towns.txt"
    assert (
        "F     |     |         |         |         | 9 (F)   | [8 (D)] | 17 (F)\n"
        in cli("solve", towns, "--trace")[1]
    )
    assert "~~14~~ ~~11~~ 9" in cli("solve", towns, "--trace", "--table", "by-node")[1]


def test_a_bad_h_is_named_and_so_is_its_cost(cli):
    _, out, err = cli("solve", GRAPHS / "too-high.txt", "--algorithm", "A*")
    assert "It costs 7, which is 2 more than the cheapest path, 5." in out
    assert "h(A) = 9 is too high" in err


@pytest.mark.parametrize(
    ("text", "words", "message"),
    [
        (
            "Paris Lyon 4",
            ["--start", "Pariss"],
            "--start: there is no node “Pariss”; did you mean “Paris”?",
        ),
        ("A B 1\nB C x\nC D 2", ["--start", "A"], "line 2: the weight “x” is not a number"),
        ("A -> C 1\nC -> B -2", ["--start", "A"], "from C to B has a negative weight"),
        ("A -> C 1\nC -> A -2", ["--start", "A", "--algorithm", "bellman-ford"], "A → C → A"),
        ("A C 1", [], "--start A"),
        ("A C 1", ["--start", "A", "--algorithm", "stack"], "works on maps only"),
    ],
)
def test_bad_input_is_named(cli, tmp_path, text, words, message):
    (tmp_path / "g.txt").write_text(text)
    status, out, err = cli("solve", tmp_path / "g.txt", *words)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("words", [["--moves", 8], ["--weight", 2], ["--heuristic", "zero"]])
def test_an_option_that_does_not_apply_says_so(cli, words):
    status, _, err = cli("solve", GRAPHS / "seven-towns.txt", *words)
    assert (status, f"{words[0]} does not apply" in err) == (0, True)


def test_a_map_takes_a_heuristic_a_weight_and_cut_corners(cli, tmp_path):
    (tmp_path / "m.txt").write_text("A#.\n.B.")
    words = "--algorithm A* --heuristic chebyshev --weight 1.5 --corners cut --moves 8 --json"
    _, out, err = cli("solve", tmp_path / "m.txt", *words.split())
    result = json.loads(out)
    assert (result["length"], result["width"], result["height"], err) == (1, 3, 2, "")


@pytest.mark.parametrize("ending", ["png", "gif", "pdf", "gv"])
def test_a_graph_without_positions_exports(cli, edges, tmp_path, ending):
    assert cli("export", edges, "-o", tmp_path / f"a.{ending}")[0] == 0
    assert (tmp_path / f"a.{ending}").stat().st_size > 50
