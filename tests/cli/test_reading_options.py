"""Saying how to read a file, and being told what was guessed."""

import json
import shlex
from random import Random

import pytest
from PIL import Image

from tests.formats.conventions import workbook
from tests.support import DATA, grid, needs_data, table


@pytest.fixture
def run(cli, tmp_path):
    def write_and_run(data, options="", command="solve"):
        (tmp_path / "file").write_bytes(data if isinstance(data, bytes) else data.encode())
        status, out, err = cli(command, tmp_path / "file", *shlex.split(options), "--json")
        return json.loads(out) if status != 2 else None, err

    return write_and_run


@needs_data
@pytest.mark.parametrize("row", table("misread/expected.tsv"), ids=lambda row: row["file"])
def test_files_that_are_easy_to_misread(run, row):
    result, err = run((DATA / "misread" / row["file"]).read_bytes(), row["options"], row["command"])
    if result is None or row["expected"] == "refused":
        assert (result, row["expected"].endswith("refused")) == (None, True), err
        return
    for key, value in (pair.split("=") for pair in row["expected"].split() if "=" in pair):
        assert result[key] == pytest.approx(json.loads(value), rel=1e-7)


ENDS = "--start A --goal C"


@pytest.mark.parametrize(
    ("text", "options", "cost"),
    [
        ("A C 1\nA B 2\nB C 3\nA C 2", f"{ENDS} --lines 2-3", 5),
        ("A C 1\nA B 2\nB C 3", f"{ENDS} --lines 2-", 5),
        ("A B 2\nA C 1\n\nB C 3\nA C 2", f"{ENDS} --lines 1,3-4", 5),
        ("graph { A -- C }\ngraph { A -- B -- C }", f"{ENDS} --lines 2", 2),
        ("2 B A\n3 C B", f"{ENDS} --columns weight,to,from --directed", 5),
        ("km,a,b\n2,A,B\n3,B,C", f"{ENDS} --columns Weight,From,To", 5),
        ("from,to,km,toll\nA,B,1,2\nB,C,1,3", f"{ENDS} --columns from,to,skip,weight", 5),
        ("from,to,km,toll\nA,B,1,2\nB,C,1,3", f"{ENDS} --weights TOLL", 5),
        ("Aa Bb 1 2\nBb Cc 1 3", "--start Aa --goal Cc --weights 4", 5),
        ("from,to,km\nA,B,7\nB,C,7", f"{ENDS} --weights none", 2),
        ("A,B,red\nB,C,blue", f"{ENDS} --columns from,to,skip", 2),
        ('graph { A -- B [label="w=2"]; B -- C [label="w=3"] }', f"{ENDS} --weights label", 5),
        ("C -> B 2\nB -> A 3", f"{ENDS} --undirected", 5),
        ("0 1 5\n1 0 5\n5 5 0", "--start 0 --goal 2 --as matrix", 5),
        ("0 1 5\n1 2 5\n5 5 0", "--start 0 --goal 2 --as edges", 10),
        ("1 2 3\n2 1 4\n4 2 5", "--start 3 --goal 5 --as neighbours --undirected", 4),
        ("ww.w\nAw.k\n...w", "--sign w=wall --sign K=goal", 5),
        ("aAa\n.w.\n...\nW..", "--sign W=goal --sign w=wall --sign a=floor", 4),
        ("2,1,0\n0,1,1\n0,0,3", "--sign 0=wall --sign 2=start --sign 3=goal", 4),
        (
            "in,255,out\n10,10,10",
            "--sign in=start --sign out=goal --sign 255=wall --sign 10=floor",
            4,
        ),
        ("[A#B]\n[...]Z", "--sign [=skip --sign ]=skip --sign Z=skip", 4),
        ("A B\n# #\n###", "--sign '#=floor' --sign ' =wall'", 6),
        ("10,-1,99\n2,11,12", "--sign 10=start --sign 99=goal --sign other=floor", 4),
        ("Row,A,B,C\n1,S,#,E\n2,,#,\n3,,,", "", 6),
        ("1 2 9 3 7\n2 1 9\n3 1 7 2 8", "--start 3 --goal 2 --as neighbours", 8),
        ("*vertices\n0 A\n1 C\n*edges\n0 1 5", ENDS, 5),
        ("4 3\n1 2\n2 3\n4 1", "--start 4 --goal 3 --lines 1-4", 1),
        ("{1: [(3, 2)], 2: [(1, 3)], 3: []}", "--start 1 --goal 3 --weights 1", 4),
        ("[[1], [2], [0]]", "--start 0 --goal 2 --as neighbours", 2),
        ("name,x,y\nA,0,0\nB,3,4\nC,3,0\nfrom,to\nA,B\nB,C", f"{ENDS} --weights straight", 9),
        ("#####\n#.E.#\n#.###\n#....\n#####", "", 6),
        ("from,to\n1.0,2.0\n2.0,3.0", "--start 1 --goal 3", 2),
        ("A=B\n...", "--sign ==wall", 4),
        ("+-+-+\n|p q|\n+-+-+", "--sign p=start --sign q=goal", 2),
        (workbook([["A", "C", 1]], new=[["A", "C", 5]]), f"{ENDS} --sheet new", 5),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_the_users_word_comes_first(run, text, options, cost):
    result, err = run(text, options)
    assert result, err
    assert (result["cost"], "does not apply" in err) == (cost, False)


@pytest.mark.parametrize(
    ("columns", "length"), [("skip,x,y,name", 10), ("x,y,skip,skip", 6), ("skip,lat,lon", 1111.6)]
)
def test_the_columns_of_cities(run, columns, length):
    result, _ = run("7,0,0,Pau\n7,3,4,Dax", f"--columns {columns}", "tour")
    assert result["length"] == pytest.approx(length, abs=0.1)


@pytest.mark.parametrize(
    ("text", "options", "advice"),
    [
        ("#S.\n#.W", "", "give: --sign W=wall|floor|start|goal, --lines"),
        ("A.#\n..B\n*", "", "--lines"),
        ("5 A B\n1 B C", "--start A", "give: --columns"),
        ('graph { a -- b [label="3/5"] }', "--start a", "give: --weights"),
        (workbook([["Hello there"]], new=[["A", "C", 5]]), "", "--sheet Sheet|new"),
        (
            "name,x,y\nPau,1,2\nDax,3,4",
            "",
            "try “pathviz tour”. To say how to read it, give: --columns",
        ),
        ("int g[2][2] = {\n{0, 1},\n{1, 0}\n};", "", "--lines"),
        ("from,to,km\nA,B,1", "--weights toll", "no “toll”; choose one of: “km”, “none”"),
        ("A B 1", "--columns from,from,weight", "edges need one column “from” and one “to”"),
        ("A B 1", "--columns from,too", "expected one of: from, to, weight"),
        ("A -> B", "--weights straight", "need a position for every node"),
        ("A B 1", "--lines 5-9", "nothing on the lines"),
        ("A B 1", "--lines 3-1", "as in 3-10"),
        ("A.B", "--sign W", "W=wall, W=floor"),
        ("S.W\n..E", "--sign W=goal", "unknown sign “E”"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_refusal_names_what_would_help(run, text, options, advice):
    result, err = run(text, options)
    assert (result, advice in err) == (None, True), err


@pytest.mark.parametrize(
    "option", ["--sheet new", "--columns from,to", "--weights km", "--sign Q=wall", "--lines 1-9"]
)
def test_an_option_that_finds_nothing_to_do_says_so(run, option):
    result, err = run("format: pathviz 1\nA.B", option)
    assert (result["length"], f"{option.split()[0]} does not apply" in err) == (2, True)


@pytest.mark.parametrize(
    ("command", "text", "note"),
    [
        ("solve", "A01\n00B", "1 was read as a wall"),
        ("explore", "A01\n00B", "1 was read as a wall"),
        ("tour", "name,x,y,size\nPau,0,0,1\nDax,3,4,2", "Not used: “size”"),
    ],
)
def test_the_notes_are_in_the_json_and_on_standard_error(run, command, text, note):
    result, err = run(text, "", command)
    assert (len(result["notes"]), note in result["notes"][0], note in err) == (1, True, True)


def test_each_doubt_names_its_option(run):
    _, err = run("from,to,km,toll\nA,B,1,2\n#B,C,1,3", "--start A")
    assert err.splitlines()[-1] == "To read it another way, give: --weights, --directed, --lines"


def test_a_printed_maze_read_by_pixels_is_pointed_out(cli, tmp_path):
    terrain = grid("#.#####/#...#.#/###.#.#/#....../#######").terrain
    Image.fromarray(terrain.repeat(20, 0).repeat(20, 1) * 255).save(path := tmp_path / "m.png")
    _, out, err = cli("solve", path, "--start", "30,30", "--goal", "35,30", "--json")
    assert (json.loads(out)["width"], "add --as map" in err) == (140, True)
    _, out, err = cli("solve", path, "--start", "1,1", "--as", "map", "--json")
    assert (json.loads(out)["width"], "add --as map" in err) == (7, False)


def test_two_cities_with_small_numbers(run):
    assert run("A 8 41\nB 1 45", "", "tour")[0]["length"] == pytest.approx(2 * 65**0.5)


def test_any_spans_of_lines_in_any_order(run):
    random, text = Random(1), "".join(f"hub -> n{n} {n}\n" for n in range(1, 13))
    for _ in range(40):
        spans = [sorted(random.choices(range(1, 13), k=2)) for _ in range(random.randint(1, 4))]
        typed = ",".join(f"{first}-{last if last < 12 else ''}" for first, last in spans)
        distances = run(text, f"--start hub --lines {typed}")[0]["distances"]
        assert set(distances.values()) == {0, *(n for a, b in spans for n in range(a, b + 1))}
