"""What the menus and the help offer, and that all of it can be reached and read."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from pygame import Rect

from pathviz import i18n
from pathviz.core.algorithms import ASTAR, NETWORK_SEARCHES, SEARCHES
from pathviz.core.heuristics import Guidance, Measure
from pathviz.core.setup import GraphOptions, Mode
from pathviz.narration.families import search_name
from pathviz.render.canvas import Canvas
from pathviz.render.shapes import Text
from pathviz.render.theme import LIGHT
from pathviz.ui.commands import searching, table
from pathviz.ui.commands.modes import MODES, open_session
from pathviz.ui.dialogs.menu import MenuDialog
from pathviz.ui.dialogs.requests import Item, Menu
from pathviz.ui.dialogs.sheets import KeySheet
from pathviz.ui.widgets.widgets import Widgets
from pathviz.ui.workspace.autosave import Autosave
from tests.ui.test_commands import pick, press

CORE = ["Breadth-first", "Depth-first", "Dijkstra", "A*", "Wavefront"]


@pytest.fixture
def session(tmp_path):
    return open_session(Autosave(tmp_path / "home"))


def labels(menu):
    return [item.label for item in menu.items]


def texts_of(dialog):
    """Drawn in the smallest window, with nothing cut, outside it, or over anything else."""
    canvas = Canvas((1024, 600), LIGHT)
    dialog.draw(Widgets(canvas, None))
    texts = [shape for shape in canvas.shapes if isinstance(shape, Text)]
    areas = [Rect(text.area) for text in texts]
    assert (canvas.cut_short, all(map(canvas.area.contains, areas))) == ([], True)
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))
    return texts


@pytest.mark.parametrize(("tab", "searches"), [("F2", SEARCHES), ("F6", NETWORK_SEARCHES)])
def test_each_search_is_offered_once_with_the_syllabus_first(session, tab, searches):
    names = list(map(search_name, searches.values()))
    for key in "HC":
        offered = [label for label in labels(press(session, tab, key)) if label in names]
        assert (offered[:5], sorted(offered)) == (CORE, sorted(names))


def test_a_new_search_and_a_students_find_their_groups(session, tmp_path, monkeypatch):
    monkeypatch.setitem(searching.GROUPS, "Going further", ("ida-star",))
    (tmp_path / "mine.py").write_text("")
    mine = search_name(session.load_student(tmp_path / "mine.py"))
    menu = press(session, "F6", "H")
    headings = [(item.heading, item.label) for item in menu.items if item.heading]
    assert headings[1:] == [("Going further", "IDA*"), ("Your own", mine)]
    assert labels(menu).index("Greedy") > labels(menu).index("IDA*")


def test_a_graph_offers_a_grids_heuristic_only_while_it_is_in_force(session):
    suited = ["h: the usual one", "h: as typed", "h: straight line", "h: zero"]
    press(session, "F6")
    for measure, more in ((None, []), (Measure.OCTILE, ["h: octile"])):
        session.work.configure(GraphOptions(ASTAR, guidance=Guidance(measure)))
        assert [each for each in labels(press(session, "U")) if each[0] == "h"] == suited + more
    pick(press(session, "F2", "H"), "A*")
    assert {"h: Manhattan", "h: octile", "h: Chebyshev"} < set(labels(press(session, "U")))


def test_a_menu_holds_what_belongs_to_the_mode(session):
    homes = {
        ("V", "Number the rows and columns"): {Mode.PATH},
        ("V", "Show ∞ where there is no label"): {Mode.PATH},
        ("V", "Show a path to each cell of the ring"): {Mode.PATH},
        ("M", "Turn this map into its graph"): {Mode.PATH},
        ("M", "Resize…"): {Mode.PATH, Mode.EXPLORE, Mode.MAZE_TOUR},
        ("X", "The graph (Graphviz DOT)…"): {Mode.GRAPH},
        ("X", "The best tour (TSPLIB)…"): {Mode.TOUR, Mode.MAZE_TOUR},
        ("X", "Save as Python…"): {Mode.PATH, Mode.GRAPH},
    }
    for mode in MODES:
        session.set_mode(mode)
        for (key, label), modes in homes.items():
            assert (label in labels(press(session, key))) == (mode in modes), (mode, label)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.usefixtures("user")
def test_menus_and_help_fit_the_smallest_window(session, language):
    i18n.set_language(language)
    for tab, key in product(("F2", "F6"), "HCMXVO"):
        texts_of(MenuDialog(press(session, tab, key)))
    sheet = KeySheet(press(session, "?"))
    for _ in sheet.pages:
        rows = listed(sheet.pages[sheet.place].columns)
        sizes = [text.size for text in texts_of(sheet) if text.words in rows]
        assert sorted(sizes)[len(sizes) // 2] >= 14
        sheet.key("→")


@pytest.mark.usefixtures("user")
def test_any_menu_fits_and_a_clicker_reaches_each_row():
    random = Random(1)
    for _ in range(20):
        chosen, count = [], random.randint(1, 50)
        headings = random.choices([None, "", "Group"], [random.choice((3, 40)), 1, 1], k=count)
        items = [
            Item(f"Row {n}", lambda n=n, chosen=chosen: chosen.append(n), heading=heading)
            for n, heading in enumerate(headings)
        ]
        dialog, wanted = MenuDialog(Menu("", items)), random.randrange(count)
        shown = sorted(text.words for text in texts_of(dialog))
        assert shown == sorted([*labels(dialog), *filter(None, headings)])
        for chord in (*["PgDn"] * wanted, "F5"):
            dialog.key(chord)
        assert chosen == [wanted]


def test_the_arrows_cross_a_menus_columns(user):
    user.press("H", "↑", "↑", "→", "Enter")
    assert user.work.setup.path.search.name == "extending-paths"
    user.press("H", "←", "Enter")
    assert user.work.setup.path.search.name == "dijkstra"


def listed(columns):
    return {words for column in columns for _, rows in column for _, words in rows}


@pytest.mark.parametrize("mode", MODES)
def test_help_opens_on_the_modes_own_keys_and_lists_all_and_no_key_has_two(session, mode):
    def words(commands):
        return {command.words(session) for command in commands}

    session.set_mode(mode)
    request, commands = press(session, "?"), set(table.commands_in(mode))
    first, own = listed(request.pages[request.first].columns), words(MODES[mode].commands)
    assert first & words(each for row in MODES.values() for each in row.commands) == own
    assert ("Rename a node, or set a weight" in first) == (mode is Mode.GRAPH)
    assert words(commands) <= listed(column for page in request.pages for column in page.columns)
    chords = [chord for command in commands for chord in command.keys]
    assert len(chords) == len(set(chords))


def test_help_turns_its_pages_by_click_and_key(user):
    user.press("F6", "?")
    user.choose("Files and lessons")
    user.press("←")
    assert user.dialog.pages[user.dialog.place].name == "Playback and view"


def test_keys_that_do_one_thing_share_a_line(session):
    both = [replace(table.HELP, keys=(key,)) for key in ("Ctrl+PgUp", "Ctrl+PgDn")]
    assert table._rows(session, both) == [("Ctrl+PgUp/PgDn", "Help")]
