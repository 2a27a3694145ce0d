"""The teacher's instructions and large print: all there, large enough, and never overprinted."""

from dataclasses import replace
from itertools import combinations, islice, product

import pytest
from pygame import Rect
from pypdf import PdfReader

from pathviz import i18n
from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES
from pathviz.core.exercises.level import Level
from pathviz.core.networks.network import Edge, Network, letters
from pathviz.core.setup import GraphOptions, Mode, PathOptions, Setup, Sheet
from pathviz.export.worksheet.choose import exercise_for, random_exercises, random_problems
from pathviz.export.worksheet.own_instructions import checked_instructions
from pathviz.export.worksheet.page import PT, Page, Paper
from pathviz.formats.errors import InputError
from pathviz.render.shapes import Box, flattened, texts_of
from tests.effort import effort
from tests.networks import SEVEN_TOWNS
from tests.support import ROOT, grid

LONGEST = "\n".join(["W" * 82] * 5 + ["W" * 85])
LARGE = Paper("letter", is_large=True)
PAPERS = [Paper("letter"), LARGE, Paper("letter", False, LONGEST), Paper("a4", True, LONGEST)]


def sides_of(exercise, paper, is_key):
    page = Page(paper, 200, is_key)
    exercise.draw(page)
    return page.sides


def inked(text):
    """Where its capitals and digits are, without the room above and below them."""
    area = Rect(text.area)
    return area.inflate(-2, round(0.72 * text.size) - area.height)


def check_legible(exercise, paper):
    for is_key in (False, True):
        sides = [texts_of(side.shapes) for side in sides_of(exercise, paper, is_key)]
        for texts in sides:
            areas = list(map(inked, texts))
            assert min(text.size for text in texts) >= (16 if paper.is_large else 7) * PT
            assert paper.body.inflate(8 * PT, 16 * PT).contains(areas[0].unionall(areas))
            assert [
                t.words
                for t, a in zip(texts, areas, strict=True)
                if len(a.collidelistall(areas)) > 1
            ] == []
        words = "".join(text.words for texts in sides for text in texts if "WW" in text.words)
        assert words.count("W") >= paper.own_instructions.count("W") - 6  # a last W may stand alone


@pytest.mark.parametrize("name", ["wavefront", "dijkstra", "astar", "maze"])
@pytest.mark.parametrize("level", effort([Level.HARD], Level))
def test_every_random_map_is_legible_on_every_paper(name, level):
    setup = Setup(path=PathOptions(SEARCHES.get(name, SEARCHES["wavefront"])))
    for paper, language in product(PAPERS, effort(["fr"], i18n.LANGUAGES)):
        i18n.set_language(language)
        sheets = random_exercises(1, setup, paper, name == "maze", level=level)
        for sheet in islice(sheets, effort(1, 5)):
            check_legible(sheet, paper)


@pytest.mark.parametrize("name", [name for name in NETWORK_SEARCHES if name != "ida-star"])
@pytest.mark.parametrize("level", effort([Level.HARD], Level))
@pytest.mark.parametrize("directed", effort([False], [False, True]))
def test_every_random_graph_is_legible_in_every_layout(name, level, directed):
    layouts = [Sheet.BY_STEP, Sheet.BY_NODE] + [Sheet.BOXES] * (name in ("bfs", "dijkstra"))
    setup = Setup(mode=Mode.GRAPH, graph=GraphOptions(SEARCHES[name]))
    _, networks = random_problems(3, setup, directed=directed, level=level)
    for language, network in zip(effort(["fr"], i18n.LANGUAGES), networks, strict=False):
        i18n.set_language(language)
        for layout, paper in product(layouts, effort(PAPERS[::3], PAPERS)):
            setup = replace(setup, graph=replace(setup.graph, sheet=layout))
            check_legible(exercise_for(network, setup, paper), paper)


def open_map(side, **changes):
    cells = "A" + "." * (side * side - 2) + "B"
    return replace(grid("/".join(cells[n::side] for n in range(side))), **changes)


@pytest.mark.parametrize(
    ("name", "changes", "side"),
    [
        ("wavefront", {}, 13),
        ("dijkstra", {}, 12),
        ("dijkstra", {"moves": 8}, 9),
        ("astar", {}, 8),
        ("astar", {"moves": 8}, 6),
        ("maze", {}, 31),
        ("maze", {"thin_walls": True}, 45),
    ],
)
def test_large_print_takes_a_map_up_to_the_limit_that_it_states(name, changes, side):
    setup = Setup(path=PathOptions(SEARCHES.get(name, SEARCHES["wavefront"])))
    fits, too_large = open_map(side, **changes), open_map(side + 2, **changes)
    check_legible(exercise_for(fits, setup, LARGE, name == "maze"), LARGE)
    exercise_for(too_large, setup, Paper("a4"), name == "maze")
    with pytest.raises(InputError, match=f"large print, which takes up to {side}×{side}$"):
        exercise_for(too_large, setup, LARGE, name == "maze")


def test_large_print_takes_a_graph_up_to_the_limit_that_it_states():
    def lattice(count):
        places = {name: divmod(n, 4) for n, name in enumerate(letters(count))}
        near = [
            (a, b)
            for a, b in combinations(places, 2)
            if sum(abs(p - q) for p, q in zip(places[a], places[b], strict=True)) == 1
        ]
        edges = tuple(Edge(a, b, 1 + n % 11) for n, (a, b) in enumerate(near))
        return Network(tuple(places), edges, False, "A", "P", positions=places)

    check_legible(exercise_for(lattice(16), Setup(), LARGE), LARGE)
    with pytest.raises(InputError, match="large print, which takes up to 16 nodes and 30 edges"):
        exercise_for(lattice(17), Setup(), LARGE)


def test_large_print_has_heavier_lines():
    def thinnest(paper):
        sides = sides_of(exercise_for(grid("A.B"), Setup(), paper), paper, is_key=False)
        return min(s.border for s in flattened(sides[0].shapes) if isinstance(s, Box) and s.edge)

    assert thinnest(LARGE) == 2 * thinnest(Paper("letter"))


@pytest.mark.parametrize("content", [SEVEN_TOWNS, open_map(8)])
def test_instructions_longer_than_a_side_run_on_to_the_next(content):
    i18n.set_language("fr")
    paper, astar = Paper("letter", True, ("W" * 15 + " ") * 31), SEARCHES["astar"]
    setup = Setup(path=PathOptions(astar), graph=GraphOptions(astar))
    sheet = exercise_for(replace(content, title="Long title " * 30), setup, paper)
    check_legible(sheet, paper)
    assert any("WW" in text.words for text in texts_of(sides_of(sheet, paper, False)[1].shapes))


def test_long_instructions_move_a_large_map_on_rather_than_shrink_it():
    paper = Paper("letter", own_instructions=LONGEST)
    _, second = sides_of(exercise_for(open_map(25), Setup(), paper), paper, is_key=False)
    assert min(s.area[2] for s in second.shapes if isinstance(s, Box)) >= 20 * PT


def test_instructions_follow_the_rules_as_typed_on_sheet_and_key(cli, tmp_path):
    lines = ["Zażółć <b>gęślą</b> {a} %s \\n (100%)", "Then 最短 again"]
    out, key = tmp_path / "a.pdf", tmp_path / "b.pdf"
    words = "--instructions", "\r\n\r\n".join(lines), "--large", "-o", out, "--key", key
    assert cli("worksheet", "--random", 1, "--level", "easy", *words) == (0, "", "")
    for path in (out, key):
        printed = "".join(PdfReader(path).pages[0].extract_text().split())
        assert "".join(" ".join(["no diagonal moves.", *lines]).split()) in printed


def test_instructions_are_tidied_and_have_a_limit(cli, tmp_path):
    assert checked_instructions(" a\t\x1b b\udc80\n\n e\u0301\u00a0! ") == "a b\né\u00a0!"
    assert checked_instructions(LONGEST) == LONGEST
    for text in (LONGEST + "W", "a\n" * 7):
        status, _, err = cli(
            "worksheet", "--random", 1, "--instructions", text, "-o", tmp_path / "a.pdf"
        )
        assert (status, "up to 500 characters on 6 lines" in err) == (2, True)
    assert not list(tmp_path.glob("*.pdf"))


def test_a_level_with_a_file_does_nothing_and_says_so(cli, tmp_path):
    words = "worksheet", ROOT / "assets/maps/worked.txt", "-o", tmp_path / "a.pdf"
    assert cli(*words) == (0, "", "")
    plain = (tmp_path / "a.pdf").read_bytes()
    _, _, err = cli(*words, "--level", "hard")
    assert err == "pathviz: --level does not apply here: it is for --random\n"
    assert (tmp_path / "a.pdf").read_bytes() == plain


def test_random_sheets_say_when_their_table_is_not_the_one_asked_for(cli, tmp_path):
    words = "--random", 2, "--algorithm", "astar", "--level", "easy", "--large"
    status, _, err = cli("worksheet", *words, "-o", tmp_path / "a.pdf")
    assert (status, err.count("each node has a row")) == (0, 1)
