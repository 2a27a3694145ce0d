import json
import os
import subprocess
import sys

import pytest

from tests.support import DATA, ROOT, WORKED, needs_data

MAPS = ROOT / "assets/maps"


@pytest.fixture
def file(tmp_path):
    def write(rows, name="map.txt"):
        (tmp_path / name).write_text(rows.replace("/", "\n"), "utf-8")
        return tmp_path / name

    return write


def test_solve_prints_the_table_with_the_path(cli, file):
    status, out, _ = cli("solve", file(WORKED))
    assert status == 0
    assert out.splitlines()[:5] == [
        " 2 [1][2][3] 4",
        " 1 [A] # [4] 5",
        " 2  1  # [5] 6",
        " 3  2  # [6] 7",
        " 4  3  # [B] .",
    ]


def test_solve_as_json(cli, file):
    result = json.loads(cli("solve", file("A#./..B"), "--json", "--distances", "--from-goal")[1])
    assert result == {
        "width": 3,
        "height": 2,
        "found": True,
        "length": 3,
        "cost": 3,
        "path": [[0, 0], [0, 1], [1, 1], [2, 1]],
        "expanded": 4,
        "over_budget": False,
        "cheapest_cost": 3,
        "distances": [[3, None, 1], [2, 1, 0]],
        "notes": [],
    }


def test_no_path_is_status_1(cli, file):
    status, out, _ = cli("solve", file("A#B"), "--json")
    result = json.loads(out)
    assert (status, result["found"], result["length"], result["cost"]) == (1, False, None, None)


def test_a_costlier_path_says_by_how_much(cli):
    assert (
        "28 more than the cheapest" in cli("solve", MAPS / "marsh.txt", "--algorithm", "greedy")[1]
    )


def test_options_replace_the_ends_and_the_moves(cli, file):
    out = cli(
        "solve",
        file(".../..."),
        "--start",
        "0,0",
        "--goal",
        "2,1",
        "--moves",
        8,
        "--algorithm",
        "astar",
        "--json",
    )[1]
    assert json.loads(out)["cost"] == pytest.approx(1 + 2**0.5)


@pytest.mark.parametrize(
    ("rows", "words", "message"),
    [
        ("A../.A./..B", ["solve"], "map.txt, line 2: a second A"),
        ("A../.A./..B", ["solve", "--lang", "pl"], "map.txt, wiersz 2: drugie A"),
        ("A..", ["solve", "--json"], "map.txt: the map has no B"),
        ("A#B", ["solve", "--start", "1,0"], "--start: (1, 0) is a wall"),
        ("A.B", ["solve", "--goal", "9,9"], "outside the 3×1 map"),
        ("A.B", ["solve", "--algorithm", "magic"], "unknown algorithm"),
        ("10,20/30,40", ["solve"], "list of cities"),
        ("A.B", ["tour"], "no stops"),
        ("A.B", ["scenarios"], "version 1"),
        ("A.B", ["export", "-o", "x.bmp"], ".png"),
    ],
)
def test_bad_input_is_one_message_and_status_2(cli, file, rows, words, message):
    status, out, err = cli(words[0], file(rows), *words[1:])
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_explore(cli):
    status, out, _ = cli("explore", MAPS / "unknown.txt", "--sight", 0, "--json")
    walk = [[2, 1], [2, 2], [2, 3], [3, 3], [4, 3], [4, 2]]
    assert (status, json.loads(out)) == (
        0,
        {"complete": True, "moves": 5, "known_free": 16, "walk": walk, "notes": []},
    )


def test_micromouse_with_and_without_a_path(cli, file):
    assert (
        json.loads(cli("explore", file(WORKED), "--strategy", "micromouse", "--json")[1])[
            "best_length"
        ]
        == 7
    )
    status, out, _ = cli("explore", file("A#B"), "--strategy", "micromouse")
    assert status == 1
    assert "no path" in out


def test_tour_of_cities_and_its_file(cli, file, tmp_path):
    status, out, _ = cli("tour", file("x,y/0,0/3,4/0,4/3,0"), "--json", "-o", tmp_path / "t.tour")
    assert (status, json.loads(out)["length"]) == (0, 14)
    assert json.loads(out)["tour"] in ([0, 2, 1, 3], [0, 3, 1, 2])
    assert "TOUR_SECTION\n1\n" in (tmp_path / "t.tour").read_text()


def test_tour_of_a_maze_names_an_unreachable_stop(cli, file):
    status, out, err = cli("tour", file("*#A.*"), "--json")
    assert (status, json.loads(out)["tour"], json.loads(out)["length"]) == (1, [1], 4)
    assert "(0, 0)" in err


def test_scenarios_report_a_mismatch(cli, file):
    file("type octile/height 2/width 2/map/../..", "m.map")
    scen = file("version 1/0 m.map 2 2 0 0 1 1 1.41/0 m.map 2 2 0 0 1 0 3", "m.scen")
    status, out, _ = cli("scenarios", scen, "--json")
    result = json.loads(out)
    assert (status, result["total"], result["matched"], result["mismatches"][0]["line"]) == (
        1,
        2,
        1,
        3,
    )


@needs_data
@pytest.mark.parametrize(
    ("name", "every"),
    [
        ("arena.map", 1),
        ("random-32-32-10-random-1", 2),
        ("lak203d.map", 7),
        ("den520d.map", 80),
        ("Berlin_0_256.map", 90),
        ("AR0011SR.map", 300),
        ("maze512-1-0.map", 3000),
        ("Berlin_0_1024.map", 1300),
    ],
)
def test_astar_matches_the_published_lengths(cli, name, every):
    status, out, _ = cli("scenarios", DATA / f"movingai/{name}.scen", "--every", every, "--json")
    assert status == 0
    assert json.loads(out)["matched"] == json.loads(out)["total"] >= 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    result = subprocess.run(
        [sys.executable, ROOT / "main.py"],
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (result.returncode, result.stdout) == (2, "")
    assert "no display" in result.stderr


def test_the_api_and_solve_need_no_pygame():
    solve = f"pathviz.cli.main(['solve', {str(MAPS / 'worked.txt')!r}])"
    script = f"import sys, pathviz.cli; {solve}; sys.exit('pygame' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True).returncode
        == 0
    )


@pytest.mark.parametrize("command", ["tour", "export", "worksheet"])
def test_an_output_cannot_replace_a_file_of_another_kind(cli, file, command):
    other = file("A.B", "other.txt")
    status, _, err = cli(command, file("A*./*.B"), "-o", other)
    assert (status, other.read_text()) == (2, "A.B")
    assert "must end in" in err


def test_a_starter_must_be_named_so_that_it_can_be_run(cli, tmp_path):
    assert "must end in .py" in cli("starter", tmp_path / "mine")[2]


def test_a_mistyped_command_is_named(cli, file):
    status, _, err = cli("slove", file(WORKED))
    assert status == 2
    assert "did you mean “solve”" in err


def test_a_worksheet_says_that_it_leaves_terrain_out(cli, file, tmp_path):
    assert "terrain is left out" in cli("worksheet", file("A5B"), "-o", tmp_path / "a.pdf")[2]
    assert cli("worksheet", file("A.B"), "-o", tmp_path / "a.pdf")[2] == ""
