"""Each key that a released manual names, held to what the manual says of it."""

import pytest

from pathviz.core.algorithms import ASTAR
from pathviz.core.networks.network import Edge
from pathviz.core.setup import GraphOptions, Mode, PathOptions
from tests.networks import SEVEN_TOWNS
from tests.support import WORKED, grid


def offers(*labels):
    return lambda user: set(labels) <= {item.label for item in user.dialog.items}


def titled(words):
    return lambda user: words in user.dialog.title


def holds(tool):
    return lambda user: user.session.toolbox.tool.name.startswith(tool)


def at_step(step):
    return lambda user: user.player.position == step


def looks(dx, dy):
    def has_moved(user):
        frame = user.session.frames()[0]
        away = frame.centre[0] - frame.extent.width / 2, frame.centre[1] - frame.extent.height / 2
        return tuple((each > 0) - (each < 0) for each in away) == (dx, dy)

    return has_moved


# Each row goes on from the one before. Any dialog is closed between them.
PLAYING = [
    ("→ PgDn", at_step(2)),
    ("←", at_step(1)),
    ("End", lambda user: user.player.at_end),
    ("PgUp", at_step(13)),
    ("Home", at_step(0)),
    ("Space", lambda user: user.player.playing),
    ("Space", lambda user: not user.player.playing),
    ("↑", lambda user: user.player.speed == 8),
    ("↓", lambda user: user.player.speed == 4),
    ("?", titled("Keys and mouse")),
    ("Home P", lambda user: user.session.quiz.open),
    ("→", lambda user: not user.session.quiz.open),
    ("PgDn", lambda user: user.session.quiz.open),
    ("P K 1", lambda user: user.session.lesson and not user.session.quiz),
    ("B", lambda user: user.session.display.blanked),
]
VIEWING = [
    ("+", lambda user: user.work.view.zoom > 1),
    ("F", lambda user: user.work.view.zoom == 1),
    ("-", lambda user: user.work.view.zoom < 1),
    ("F Ctrl+→ Ctrl+↑", looks(1, -1)),
    ("F Ctrl+← Ctrl+↓", looks(-1, 1)),
    ("Tab", lambda user: user.session.settings.panel == "python"),
    ("F11", lambda user: user.session.display.full_screen),
    ("F5", lambda user: user.session.display.presenting),
    ("B", lambda user: user.session.display.blanked),
    ("B Esc", lambda user: user.session.display.full_screen > user.session.display.presenting),
    ("F11", lambda user: not user.session.display.full_screen),
    (".", lambda user: user.session.display.blanked),
    (". D", lambda user: user.session.settings.theme == "dark"),
    ("N", lambda user: user.work.setup.first_label == 1),
    ("L", offers("English", "Polski", "Français")),
]
ON_A_MAP = [
    ("H", offers("Wavefront", "Stack", "Dijkstra")),
    ("C", offers("No comparison", "Dijkstra")),
    ("U", offers("h: Manhattan", "f = g + 2 · h")),
    ("R", offers("from A", "from B")),
    ("O", offers("4 moves", "8 moves")),
    ("O ↑ Enter", offers("Show ∞ where there is no label", "Show a path to each cell of the ring")),
    ("Y", lambda user: user.work.setup.path.cut_corners),
    ("Z", lambda user: user.work.setup.path.axes),
    ("Ctrl+T", titled("All the algorithms")),
    ("M", offers("New…", "Resize…", "Clear", "Open…", "Save")),
    ("I", offers("Spiral")),
    ("G", offers("Caves")),
    ("X", offers("Slides (PDF)…", "Worksheet for this map, with key…")),
    ("Ctrl+O", titled("Open a map")),
    ("J", lambda user: len(user.content.nodes) == 21),
]
DRAWING = [
    ("E", holds("Erase")),
    ("A", holds("Place A")),
    ("B", holds("Place B")),
    ("T", holds("Mud")),
    *((str(cost), lambda user, c=cost: user.session.toolbox.cost == c) for cost in range(2, 10)),
    ("W Shift+→ Shift+→ Shift+↓ Enter", lambda user: user.content == grid("A../.#./..B")),
    ("Ctrl+Z", lambda user: user.content == grid("A../.../..B")),
    ("Ctrl+Y", lambda user: user.content == grid("A../.#./..B")),
    ("Delete", lambda user: user.content == grid("A../.../..B")),
    ("Shift+← Shift+↑", lambda user: user.work.view.cursor == (0.5, 0.5)),
]
OTHER_MODES = [
    ("F3", lambda user: user.session.mode is Mode.EXPLORE),
    ("H", offers("Micromouse")),
    ("O", offers("touch only", "sight 5")),
    ("R", lambda user: not user.work.setup.explore.floods),
    ("C", lambda user: user.work.setup.explore.robot_only),
    ("F4 E S", holds("City")),
    ("H", offers("Between cities", "Through the maze")),
    ("U", lambda user: user.dialog.opener == "Changes"),
    ("R", titled("Annealing")),
    ("J", lambda user: user.story.title == "Worse, but kept"),
    ("P Y", lambda user: user.session.quiz.asked == 1),
    ("→ Z", lambda user: user.session.quiz.asked == 2),
    ("P C", lambda user: user.work.setup.tour.versus_cold),
    ("H ↓ Enter W S", holds("Stop")),
    ("F2", lambda user: user.session.mode is Mode.PATH),
    ("F6", lambda user: user.content == SEVEN_TOWNS),
]
ON_A_GRAPH = [
    ("W", holds("Edge")),
    ("E", holds("Erase")),
    ("A", holds("Start")),
    ("B", holds("Goal")),
    ("S", holds("Node")),
    ("O", offers("Directed", "Undirected", "Lay out again")),
    ("T", offers("Trace table, by node", "Adjacency matrix")),
    ("U", offers("h: as typed", "h: straight line", "f = g + 2 · h")),
    ("I", offers("Seven towns")),
    ("G", titled("Random graph")),
    ("X", offers("The graph (Graphviz DOT)…")),
    ("Ctrl+N", lambda user: not user.content.nodes),
    ("Shift+→ Enter 7", lambda user: user.content.h == {"A": 7}),
    ("R", titled("Node")),
    ("Shift+→ " * 8 + "Enter W Enter Shift+← Enter 3", lambda user: user.content.edges),
    ("R", lambda user: user.content.edges == (Edge("B", "A", 3),) and "B – A" in user.dialog.title),
    ("Ctrl+Z", lambda user: not user.content.edges),
]


@pytest.fixture
def user(user, monkeypatch):
    """Nothing here looks at the pixels, and painting them is most of the time."""
    monkeypatch.setattr("pathviz.ui.app.screen.paint", lambda surface, shapes: None)
    return user


@pytest.mark.parametrize(
    ("content", "options", "rows"),
    [
        (grid(WORKED), PathOptions(), PLAYING),
        (grid(WORKED), PathOptions(), VIEWING),
        (grid(WORKED), PathOptions(ASTAR), ON_A_MAP),
        (grid("A../.../..B"), PathOptions(), DRAWING),
        (grid(WORKED), PathOptions(), OTHER_MODES),
        (SEVEN_TOWNS, GraphOptions(ASTAR), ON_A_GRAPH),
    ],
    ids=["playing", "viewing", "map", "drawing", "other modes", "graph"],
)
def test_a_released_key_keeps_its_effect(user, content, options, rows):
    user.use(content, options)
    for chords, has_its_effect in rows:
        user.press(*chords.split())
        if user.dialog:
            user.settle()
        assert has_its_effect(user), chords
        if user.dialog:
            user.press("Esc")


def test_the_digits_answer_on_a_graph(user):
    user.use(SEVEN_TOWNS)
    for place, digit in enumerate("123"):
        user.player.go_to(4)
        user.press("P", "→", "→")
        quiz = user.session.quiz
        is_right = quiz.question.right == place
        user.press(digit)
        assert (quiz.open, quiz.right) == (False, is_right)
        user.press("P")


def test_shift_with_the_page_keys_turns_a_scenario(user, tmp_path):
    (tmp_path / "m.map").write_text("type octile\nheight 1\nwidth 4\nmap\n....")
    problems = "".join(f"0 m.map 4 1 0 0 {x} 0 {x}\n" for x in (1, 2, 3))
    (tmp_path / "m.scen").write_text("version 1\n" + problems)
    user.drop(tmp_path / "m.scen")
    user.press("Shift+PgDn", "Shift+PgDn")
    assert user.work.scenario == 2
    user.press("Shift+PgUp")
    assert user.work.scenario == 1
