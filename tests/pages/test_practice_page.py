"""Practice in a real browser, played by a pupil who shares nothing with the product."""

from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import islice
from random import Random

import pytest
from pypdf import PdfReader

from pathviz import i18n
from pathviz.core.networks.network import Edge, Network
from tests.effort import effort
from tests.networks import SEVEN_TOWNS, example, random_graph
from tests.pages.browser import LAPTOP, PHONE, misfits, serious_faults
from tests.pages.practising import Hands, practice_page
from tests.pages.pupil import Pupil
from tests.support import grid, open_map
from tests.towns import road_map

MARSH = grid("A.#.\n.3..\n.#2B")
CASES = [
    *(
        pytest.param(name, random_graph(seed), id=f"{name}-graph")
        for name, seed in (("wavefront", 1), ("bfs", 4), ("dfs", 2), ("dijkstra", 7), ("astar", 9))
    ),
    *(pytest.param(name, MARSH, id=f"{name}-map") for name in ("wavefront", "dfs", "astar")),
    pytest.param("dijkstra", replace(MARSH, moves=8), id="dijkstra-map"),
]
SMALL = Network(tuple("ABC"), (Edge("A", "B", 2), Edge("B", "C", 1.5)), False, "A", "C")


@pytest.fixture
def sit(visit, tmp_path):
    def opened(content, algorithm, device=PHONE, **options):
        path = practice_page(tmp_path / "practice.html", [content], algorithm)
        return Hands(visit(path, device, **options), content)

    return opened


def play(hands, questions):
    for question in questions:
        hands.answer(question.right)


@pytest.mark.slow
@pytest.mark.parametrize(("algorithm", "content"), CASES)
def test_right_answers_give_a_full_score(sit, device, algorithm, content):
    hands, asked = sit(content, algorithm, device), 0
    for question in Pupil(content, algorithm).questions():
        assert hands.text("#prompt") == question.prompt
        assert hands.sight() == question.sight
        if not hands.columns:
            drawn = Counter(hands.edge_states())
            assert drawn - Counter(new=99) == Counter(question.edges.values())
        hands.answer(question.right)
        asked += 1
        if hands.page.is_visible("#asking"):
            assert hands.text("#feedback") == f"Right. {question.told}"
    assert hands.text("#score") == f"Right at the first try: {asked} of {asked}, or 100%."
    assert hands.page.is_visible("#no-mistakes")


@pytest.mark.slow
@pytest.mark.parametrize(("algorithm", "content"), CASES)
def test_each_mistake_is_explained_and_listed(sit, device, algorithm, content):
    """Of each three questions one is answered right, one at the second try, and one not at all."""
    hands, random = sit(content, algorithm, device), Random(device["viewport"]["width"])
    listed, asked = [], 0
    for asked, question in enumerate(Pupil(content, algorithm).questions(), 1):
        slips = random.sample(question.wrong, min(asked % 3, len(question.wrong)))
        for answer, why in slips[:1]:
            hands.answer(answer)
            assert hands.text("#feedback") == f"{why} Try once more."
            assert (hands.text("#prompt"), hands.sight()) == (question.prompt, question.sight)
        if len(slips) == 2 and not question.prompt.startswith("Trace"):  # which may fork
            hands.answer(slips[1][0])
            assert hands.page.text_content("#feedback") == slips[1][1]
            shown = f"Here is the answer. {question.told}"
            if isinstance(question.right, list):
                shown += f" To be marked: {', '.join(question.right) or 'nothing'}."
            assert hands.page.text_content("#given-away") == shown
        else:
            slips = slips[:1]
            hands.answer(question.right)
        listed += [[f"{asked}. {question.prompt}", *(why for _, why in slips)]] if slips else []
    right = asked - len(listed)
    score = f"Right at the first try: {right} of {asked}, or {100 * right // asked}%."
    assert hands.text("#score") == score
    items = hands.page.locator("#mistakes li").all_inner_texts()
    for item, parts in zip(items, listed, strict=True):
        assert all(part in line for part, line in zip(parts, item.split("\n"), strict=False))
        assert len(item.split("\n")) == {2: 2, 3: 4}[len(parts)]


def test_a_student_errs_twice_and_is_told_why(sit):
    hands = sit(SEVEN_TOWNS, "dijkstra")
    for answer in ("A", 2, 6, 8, "C"):
        hands.answer(answer)
    assert hands.text("#feedback") == "C waits with 6, but B has only 2. Try once more."
    assert hands.spots("blamed") == ["C"]
    for answer in ("B", 3):
        hands.answer(answer)
    assert hands.text("#feedback").startswith("That is the edge’s weight: add it to B’s 2.")
    assert (hands.spots("in-hand"), hands.spots("asked")) == (["B"], ["D"])
    lit = hands.page.eval_on_selector_all(".edge", "all => all.map(e => e.matches('.asked'))")
    assert SEVEN_TOWNS.edges[lit.index(True)] == Edge("B", "D", 3)
    assert hands.text("tr.lit").split() == ["D", "8", "A"]
    hands.answer(5)
    assert hands.page.inner_html("tbody tr:nth-child(4) td") == "<s>8</s> 5"


@pytest.mark.parametrize(
    ("typed", "feedback"),
    [
        *((text, "Right.") for text in ("1234.5", "1234,5", " 1 234,50 ", "1,234.5")),
        *((text, "Type a number.") for text in ("", "x", "1.2.3", "1e3", "∞")),
        *((text, "Add the edge’s weight") for text in ("1234", "1234.51", "12345")),
    ][:: effort(6, 1)],
)
def test_numbers_as_students_type_them(sit, typed, feedback):
    hands = sit(replace(SMALL, edges=(Edge("A", "B", 1234.5),)), "dijkstra", LAPTOP)
    hands.answer("A")
    hands.type(typed)
    assert hands.text("#feedback").startswith(feedback)


@pytest.mark.slow
def test_the_keypad_has_the_language_s_decimal_sign_and_can_erase(sit):
    i18n.set_language("pl")
    hands = sit(SMALL, "dijkstra")
    for answer in ("A", 2, "B"):
        hands.answer(answer)
    hands.page.tap("#typing [value='9']")
    hands.page.tap("#erase")
    hands.type("3,5")
    assert hands.text("#feedback") == "Dobrze. C dostaje pierwszą wartość: 2 + 1,5 = 3,5."
    assert hands.page.get_attribute("html", "lang") == "pl"


@pytest.mark.slow
def test_a_slip_of_the_finger_costs_no_try(sit):
    hands = sit(MARSH, "dfs", LAPTOP)
    hands.answer("(2, 0)")
    assert hands.text("#feedback") == "(2, 0) is a wall."
    hands.answer("(0, 1)")
    hands.answer("(0, 1)")
    assert hands.text("#feedback").endswith("Try once more.")
    hands.page.locator(".spot").nth(1).dblclick()
    assert hands.text("#feedback").startswith("Right.")


@pytest.mark.slow
def test_on_tiny_cells_a_tap_only_moves_the_cursor(sit):
    hands = sit(open_map(20), "dfs")
    hands.choose("(1, 0)")
    assert (hands.text("#feedback"), hands.text("#choose")) == ("", "Choose (1, 0)")
    assert hands.page.text_content("#under-cursor").strip() == "(1, 0) not reached"
    hands.press("#choose")
    hands.press("#pad [aria-label=down]")
    assert (hands.text("#feedback")[:6], hands.text("#choose")) == ("Right.", "Choose (1, 1)")


def test_progress_survives_a_reload_and_each_sheet_keeps_its_own(visit, tmp_path):
    graphs = [SEVEN_TOWNS, SMALL]
    page = visit(practice_page(tmp_path / "p.html", graphs, "dijkstra"), LAPTOP)
    first, second = (Hands(page, graph) for graph in graphs)
    for answer in ("A", 2, 7):
        first.answer(answer)
    before = first.sight(), first.text("#feedback"), first.text("#prompt")
    page.select_option("#sheet", label="Sheet 2")
    second.answer("B")
    play(second, Pupil(SMALL, "dijkstra").questions())
    page.fill("#name", "Zoé")
    page.reload()
    assert second.text("#score") == "Right at the first try: 7 of 8, or 87%."
    assert "Your answer: B. B is not reached yet" in second.text("#mistakes")
    assert second.text("#last-words").startswith("Sheet 2")
    assert page.input_value("#name") == "Zoé"
    assert page.locator("option").all_inner_texts() == ["Sheet 1", "Sheet 2: 87%"]
    second.press("#next")
    assert (first.sight(), first.text("#feedback"), first.text("#prompt")) == before
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("#restart")
    assert first.sight() == before[0]
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#restart")
    assert first.text("#prompt") == "Which node is taken next?"
    page.reload()
    assert first.text("#feedback") == ""
    page.select_option("#sheet", label="Sheet 2: 87%")
    assert second.text("#score") == "Right at the first try: 7 of 8, or 87%."
    assert page.input_value("#name") == "Zoé"


@pytest.mark.slow
def test_a_changed_page_does_not_take_over_the_old_one_s_progress(sit, tmp_path):
    hands = sit(SMALL, "dijkstra")
    hands.answer("A")
    practice_page(tmp_path / "practice.html", [replace(SMALL, start="B")], "dijkstra")
    hands.page.reload()
    assert (hands.text("#feedback"), hands.text("#prompt")) == ("", "Which node is taken next?")


@pytest.mark.slow
def test_the_printout_has_the_name_the_score_and_the_mistakes(sit):
    hands = sit(SMALL, "bfs", color_scheme="dark")
    hands.answer("C")
    play(hands, Pupil(SMALL, "bfs").questions())
    hands.page.fill("#name", "Zoe")
    (side,) = PdfReader(BytesIO(hands.page.pdf())).pages
    printed = " ".join(side.extract_text().split()).replace("ﬁ", "fi")
    assert all(part in printed for part in ("Zoe", "9 of 10", "C is not reached yet"))
    assert "Print the result" not in printed


def test_users_texts_stay_text(visit, tmp_path):
    nasty = ("</script>", "<!--{it}", "<b>&amp;")
    graph = Network(nasty, (Edge(*nasty[:2]), Edge(*nasty[1:])), False, nasty[0], nasty[2])
    words = "</title><script>throw 1</script> $& {node}"
    path = practice_page(tmp_path / "p.html", [replace(graph, title=words)], "dfs", words + "\n2")
    hands = Hands(visit(path), graph)
    assert hands.text("h1") == hands.page.title() == f"{words} – Depth-first"
    assert hands.text("#instructions") == f"{words}\n2"
    assert hands.page.locator("#nodes button").all_inner_texts() == list(nasty)
    for question in Pupil(graph, "dfs").questions():
        assert hands.text("#prompt") == question.prompt
        hands.answer(question.right)
    assert hands.page.locator("b").count() == 0
    assert "Edges from <!--{it}: </script>; <b>&amp;." in hands.page.text_content("#in-words")


LONG = replace(SMALL, edges=(Edge("A", "B", 1234567.125), Edge("B", "C", 0.000125)), title="W" * 90)
SHAPES = [
    ("astar", SEVEN_TOWNS, "pl"),
    ("wavefront", open_map(13), "fr"),
    ("astar", road_map(3, 20), "fr"),
    ("bfs", road_map(4, 12), "pl"),
    ("astar", LONG, "pl"),
    ("dijkstra", MARSH, "en"),
    ("dfs", example("one-way"), "en"),
]


@pytest.mark.slow
@pytest.mark.parametrize("shape", range(len(SHAPES)))
def test_it_fits_and_axe_finds_no_serious_fault(sit, device, shape):
    """At the start, after a mistake, in each kind of turn, and at the end."""
    algorithm, content, code = SHAPES[shape]
    scheme = "dark" if (shape % 2 == 0) == (device is PHONE) else "light"
    i18n.set_language(code)
    page = sit(content, algorithm, device, color_scheme=scheme).page
    page.click("#work + details summary")
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert ground == {"light": "rgb(244, 246, 249)", "dark": "rgb(15, 19, 27)"}[scheme]
    wrong = "submit(turnNow().type ? '98765' : [spots.length - 1])"
    right = "submit(usualAnswer(turnNow()))"
    for script in ("0", wrong, right, right, f"while (turnNow()) {right}"):
        page.evaluate(f"() => {{ {script} }}")
        assert misfits(page) == []
        assert serious_faults(page) == []


@pytest.mark.slow
@pytest.mark.parametrize("size", [(360, 560), (568, 320), (640, 360), (844, 390)], ids=str)
@pytest.mark.parametrize(("algorithm", "content"), [("dijkstra", SEVEN_TOWNS), ("astar", MARSH)])
def test_once_begun_the_picture_and_every_key_are_in_sight(sit, size, algorithm, content):
    viewport = dict(zip(("width", "height"), size, strict=True))
    hands = sit(content, algorithm, PHONE | {"viewport": viewport})
    hands.by_touch = True
    assert hands.page.is_visible("#rules")
    hands.press("#begin")
    for question in islice(Pupil(content, algorithm).questions(), 3):
        picture, panel = (hands.page.locator(s).bounding_box() for s in ("#picture", "#asking"))
        for box in picture, panel:
            assert -1 <= box["y"] < box["y"] + box["height"] <= size[1] + 1
        assert size[0] > size[1] or picture["y"] + picture["height"] <= panel["y"] + 1
        assert misfits(hands.page) == []
        hands.answer(question.right)
    hands.page.reload()
    assert not hands.page.is_visible("#rules")


def test_the_arrow_keys_go_round_the_nodes(sit):
    hands = sit(SMALL, "bfs", LAPTOP)
    hands.press("#begin")
    for key in ("ArrowLeft", "ArrowUp", "Enter"):
        hands.page.keyboard.press(key)
    assert hands.spots("blamed") == ["B"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_on_a_phone_what_is_asked_about_stays_in_sight(sit, seed):
    towns = road_map(seed, 20)
    hands = sit(towns, "dijkstra")
    for question in islice(Pupil(towns, "dijkstra").questions(), 25):
        hands.answer(question.right)
        if hands.spots("asked"):
            box = hands.page.locator(".spot.asked .body").bounding_box()
            panel = hands.page.locator("#asking").bounding_box()
            assert 0 <= box["y"] < box["y"] + box["height"] <= panel["y"]
            assert panel["y"] + panel["height"] <= PHONE["viewport"]["height"] + 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_picture_has_each_name_weight_and_arrow_in_its_place(sit, seed):
    graph = random_graph(seed) if seed < 2 else road_map(seed, 12)
    page = sit(graph, "dijkstra", LAPTOP).page
    drawn = page.evaluate(
        """() => {
            const all = selector => [...document.querySelectorAll(selector)];
            const middle = part => {
                const box = part.getBBox();
                return [box.x + box.width / 2, box.y + box.height / 2];
            };
            const nearest = ({x, y}) => {
                const gaps = all('.body').map(middle).map(([u, v]) => Math.hypot(u - x, v - y));
                return gaps.indexOf(Math.min(...gaps));
            };
            return {
                names: all('.spot').map(spot => [...spot.querySelectorAll('.name, .beside')]
                    .map(line => line.textContent).join('')),
                ends: all('.halo').map(middle).map(([x, y], n) =>
                    [all('.halo')[n].classList[1], nearest({x, y})]),
                weights: all('.weight').map(weight => weight.textContent),
                edges: all('.edge').map(edge => [
                    nearest(edge.firstChild.points[0]),
                    nearest(edge.children[1]?.points[0] ?? [...edge.firstChild.points].pop()),
                    edge.children.length > 1,
                ]),
            };
        }"""
    )
    place = graph.nodes.index
    assert [n.replace(" ", "") for n in drawn["names"]] == [n.replace(" ", "") for n in graph.nodes]
    assert dict(drawn["ends"]) == {"start": place(graph.start), "goal": place(graph.goal)}
    assert drawn["weights"] == [f"{edge.weight:g}" for edge in graph.edges]
    assert drawn["edges"] == [[place(a), place(b), graph.directed] for a, b, _ in graph.edges]


def test_a_map_shows_its_terrain_ends_axes_and_sums(sit):
    hands = sit(MARSH, "astar")
    play(hands, islice(Pupil(MARSH, "astar").questions(), 3))
    cells = hands.page.locator(".spot").all_text_contents()
    assert cells == ["A50+5", "51+4", "", "", "", "3", "", "", "", "", "2", "B"]
    assert hands.spots("wall") == ["(2, 0)", "(1, 2)"]
    assert hands.page.locator(".axis").all_text_contents() == [*"0123", *"012"]
    cell, right, below = (hands.page.locator(".body").nth(n).bounding_box() for n in (6, 7, 10))
    assert cell["x"] == below["x"] < right["x"]
    assert cell["y"] == right["y"] < below["y"]
    assert "Row 1: 0 floor; 1 cost 3; 2–3 floor." in hands.page.text_content("#in-words")
