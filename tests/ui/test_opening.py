"""Dropping and pasting: a guess is previewed, and a clean file opens at once."""

import io

import pygame
import pytest
from PIL import Image, ImageGrab

from pathviz import i18n
from pathviz.core.setup import Mode
from pathviz.formats.reading import Role
from pathviz.render.canvas import Canvas
from pathviz.ui.app import window
from pathviz.ui.commands.previewing import with_role
from pathviz.ui.dialogs.preview import PreviewDialog
from pathviz.ui.dialogs.progress import Progress
from tests.formats.conventions import workbook
from tests.formats.test_conventions import GAPS
from tests.support import grid
from tests.user import User


@pytest.fixture
def drop(user, tmp_path):
    def write_and_drop(text):
        (tmp_path / "file").write_text(text, "utf-8")
        user.drop(tmp_path / "file")

    return write_and_drop


def test_a_clean_file_opens_at_once(user, drop):
    drop("A.#\n..B")
    assert (user.dialog, user.content) == (None, grid("A.#/..B"))
    drop("name,x,y\nPau,1,2\nDax,3,4")
    assert (user.dialog, user.content.names) == (None, ("Pau", "Dax"))


def test_a_guess_changes_nothing_until_it_is_accepted(user, drop):
    before = user.content
    drop("\n".join(GAPS))
    assert "map of 7×5 cells. The two gaps" in user.dialog.message
    user.press("Esc")
    assert user.content is before
    drop("\n".join(GAPS))
    user.press("Enter")
    assert user.content.start == (1, 0)


def say(user, control, item):
    user.choose(control)
    user.choose(item)


def test_it_can_be_read_as_another_kind(user, drop):
    drop("1 2 30\n2 3 40\n3 1 90")
    assert "graph (nodes: 3, edges: 3)" in user.dialog.message
    say(user, "kind", "Cities")
    assert "cities on a plane (3 in all)" in user.dialog.message
    user.choose("again")
    say(user, "direction", "Directed")
    user.choose("Open")
    assert (user.session.mode, user.content.directed) == (Mode.GRAPH, True)


def test_a_refused_file_is_shown_with_its_cause_and_cannot_be_opened(user, drop):
    before = user.content
    drop("#S.\n#.W")
    assert user.dialog.message.startswith("Line 2: unknown sign “W”")
    assert (user.dialog.state.bad_line, user.dialog.state.signs["W"].words) == (2, "W = ?")
    user.press("Enter")
    user.choose("Open")
    assert (type(user.dialog), user.content) == (PreviewDialog, before)
    say(user, "sign W", "goal")
    assert user.dialog.state.content == grid("#A./#.B")
    user.press("Enter")
    assert (user.dialog, user.content) == (None, grid("#A./#.B"))


@pytest.mark.parametrize(("meaning", "sign"), [("wall", "#"), ("floor", "."), ("stop", "*")])
def test_a_sign_is_clicked_in_the_text_itself(user, drop, monkeypatch, meaning, sign):
    drop("A.q\n..B")
    row = texts_drawn(user, monkeypatch)["A.q"]
    user.drag((row.right - row.width // 6, row.centery))
    user.choose(meaning)
    assert user.dialog.state.content == grid(f"A.{sign}/..B")


def texts_drawn(user, monkeypatch):
    places, glyphs = {}, Canvas.glyphs

    def spy(canvas, words, *arguments, **named):
        places[words] = glyphs(canvas, words, *arguments, **named)
        return places[words]

    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "glyphs", spy)
        user.screen.draw()
    return places


def test_a_column_is_given_its_role_and_the_picture_follows(user, drop, monkeypatch):
    drop("from,to,km,toll\nPau,Dax,17,52\nDax,Ely,18,63")
    assert [column.words for column in user.dialog.state.columns] == [
        "from",
        "to",
        "weight",
        "skip",
    ]
    drawn, middle = texts_drawn(user, monkeypatch), user.screen.surface.width / 2
    assert drawn["17"].left > middle > drawn["52"].left  # the last one drawn is in the picture
    for cell, column in (("from", 1), ("km", 3), ("toll", 4)):
        assert user.dialog.widgets.area_of(f"column {column}").inflate(0, 999).contains(drawn[cell])
    user.drag(drawn["63"].center)
    user.choose("weight")
    drawn = texts_drawn(user, monkeypatch)
    assert drawn["52"].left > middle > drawn["17"].left
    user.choose("Open")
    assert user.content.edges == (("Pau", "Dax", 52), ("Dax", "Ely", 63))


@pytest.mark.parametrize(
    ("roles", "place", "role", "changed"),
    [
        ("from to weight", 0, "weight", "weight from to"),
        ("from to weight", 1, "from", "to from weight"),
        ("from to weight skip", 3, "weight", "from to skip weight"),
        ("from to weight", 2, "skip", "from to skip"),
        ("from to skip weight", 0, "skip", "skip from to weight"),
        ("name x y", 1, "from", "skip from skip"),
        ("name x y", 1, "lat", "name lat skip"),
        ("skip lat lon", 0, "name", "name lat lon"),
    ],
)
def test_the_other_columns_make_way(roles, place, role, changed):
    told = with_role(list(map(Role, roles.split())), place, Role(role))
    assert " ".join(each.value for each in told) == changed


def test_lines_are_chosen_by_their_numbers_or_in_a_form(user, drop):
    def click_line(number, item):
        row = user.dialog.widgets.area_of(f"line {number}")
        user.drag((row.left + 10, row.centery))
        user.choose(item)

    def read():
        used = [line.number for line in user.dialog.state.original if line.is_used]
        assert [edge.weight for edge in user.dialog.state.content.edges] == used
        return used

    drop("".join(f"P{n} Q {n}\n" for n in range(1, 8)))
    click_line(2, "Begin at line 2")
    click_line(6, "End at line 6")
    click_line(4, "Leave out line 4")
    assert (read(), user.dialog.state.controls[1].words) == ([2, 3, 5, 6], "Lines: 2–3, 5–6")
    click_line(4, "Read line 4 too")
    click_line(1, "Begin at line 1")
    assert read() == [1, 2, 3, 4, 5, 6]
    say(user, "lines", "Choose the lines…")
    user.fill(3, 5)
    assert read() == [3, 4, 5]


def test_a_line_that_is_left_out_is_shown_so(user, drop):
    drop("2 1\nA B 4\nA B")
    assert [line.is_used for line in user.dialog.state.original] == [True, True, False]


def test_the_line_at_fault_is_in_view(user, drop):
    drop("".join(f"n{n} m {n if n != 2000 else 'far'}\n" for n in range(1, 4000)))
    assert user.dialog.widgets.area_of("line 2000")


def test_the_sheet_and_the_weights(user, tmp_path):
    rows = [["from", "to", "km", "toll"], ["A", "B", 1, 7]]
    (tmp_path / "b").write_bytes(workbook([["Hello there"]], roads=rows))
    user.drop(tmp_path / "b")
    say(user, "sheet", "roads")
    say(user, "weights", "toll")
    words = [control.words for control in user.dialog.state.controls]
    assert words[:5] == [
        "A list of edges",
        "Sheet: roads",
        "All lines",
        "Weights: toll",
        "Undirected",
    ]
    user.choose("Open")
    assert user.content.edges == (("A", "B", 7),)


def test_every_page_of_columns_has_its_cells_under_their_buttons(user, drop, monkeypatch):
    heading = ["from", "to", "km", *(f"c{n}" for n in range(4, 13))]
    drop(",".join(heading) + "\nP,Q" + ",1" * 10)
    seen = []
    for _ in range(3):
        drawn = texts_drawn(user, monkeypatch)
        for place, name in enumerate(heading, 1):
            button = user.dialog.widgets.area_of(f"column {place}")
            assert (name in drawn) == bool(button)
            if button:
                assert button.inflate(0, 999).contains(drawn[name])
                seen.append(name)
        user.choose("more")
    assert seen == heading


def test_every_sign_has_a_button_and_the_unknown_ones_can_be_set_at_once(user, drop):
    drop("A#.23456\n789qvyzB")
    names = {spot.name for spot in user.dialog.widgets.hotspots}
    user.choose("more")
    names |= {spot.name for spot in user.dialog.widgets.hotspots}
    assert names >= {f"sign {sign}" for sign in "A#.23456789qvyzB"}
    user.choose("more")
    say(user, "sign other", "wall")
    assert user.dialog.state.content == grid("A#.23456/789####B")


def test_what_was_said_of_one_sheet_or_kind_is_not_held_for_another(user, tmp_path):
    first, second = ([[n, n + 1, 10 * k + n] for n in range(1, 5)] for k in (1, 2))
    (tmp_path / "b").write_bytes(workbook(first, second=second))
    user.drop(tmp_path / "b")
    say(user, "lines", "Choose the lines…")
    user.fill(1, 3)
    say(user, "column 3", "skip")
    say(user, "direction", "Directed")
    say(user, "sheet", "second")
    network = user.dialog.state.content
    assert (list(map(list, network.edges)), network.directed) == (
        [[str(a), str(b), w] for a, b, w in second],
        False,
    )
    say(user, "column 3", "skip")
    say(user, "kind", "Cities")
    assert user.dialog.state.content.points == tuple((b, w) for _, b, w in second)


def test_the_ends_are_put_on_the_picture(user, drop):
    drop("000\n010\n000")
    say(user, "kind", "A map")
    area = user.dialog.widgets.area_of("map")
    reach = min(area.size) // 3
    for way, item in ((1, "Put A here"), (-1, "Put B here")):
        user.drag((area.centerx + way * reach, area.centery - way * reach))
        user.choose(item)
    user.choose("Open")
    assert user.content == grid("..A/.#./B..")


def test_it_can_all_be_done_by_keyboard(user, drop):
    drop("#S.\n#.W")
    user.press("Tab", "Tab", "Tab", "Tab", "Enter", "↓", "↓", "↓", "Enter")
    assert user.dialog.state.content == grid("#A./#.B")
    user.press("Esc")
    assert user.dialog is None


def test_a_clean_file_can_be_previewed_too(user, tmp_path):
    (tmp_path / "m.txt").write_text("A.#\n..B")
    user.press("Ctrl+Shift+O")
    user.fill(tmp_path / "m.txt")
    assert user.dialog.state.content == grid("A.#/..B")


def test_a_small_file_that_is_slow_to_read_shows_a_bar(user, drop):
    user.waits_for_files = False
    drop("p sp 100000 1\na 1 2 3")
    assert isinstance(user.dialog, Progress)
    user.press("Esc")


def test_a_refused_file_on_the_command_line(cli, tmp_path, monkeypatch):
    (tmp_path / "m.txt").write_text("#S.\n#.W")
    status, _, err = cli(tmp_path / "m.txt")
    assert (status, "--sign W=" in err) == (2, True)  # nobody could see a preview
    shown = []
    monkeypatch.setattr(window, "can_be_seen", lambda: pygame.display.init() or True)
    monkeypatch.setattr(window, "_loop", lambda app, _: shown.append(app.dialogs.top))
    assert (cli(tmp_path / "m.txt")[0], shown[0].state.bad_line) == (0, 2)


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_preview_fits_its_words(cut_short, tmp_path, language, size):
    i18n.set_language(language)
    user = User(tmp_path / "home", size)
    rows = [["Roads"], ["a", "b", "km", "toll", "road"], ["Pau", "Dax", 1, 7, "A"], ["Dax", "Ely"]]
    for data in (b"0 1 4\n1 2 3\n0 2 7", b"A?5*q\n-x.0B", workbook(rows, Arkusz2=rows)):
        (tmp_path / "file").write_bytes(data)
        user.drop(tmp_path / "file")
        assert (type(user.dialog), cut_short) == (PreviewDialog, [])


def test_a_contest_maze_is_ready_for_the_micromouse(user, drop):
    drop("o---o---o\n| S   G |\no---o---o")
    setup = user.work.setup
    assert (setup.mode, setup.explore.strategy.name) == (Mode.EXPLORE, "micromouse")


def test_pasted_cells_are_unsaved_work(user, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "A\t\tx\r\n\t\tB\r\n")
    user.press("Ctrl+V")
    assert (user.content, user.work.document.unsaved) == (grid("A.#/..B"), True)


def test_a_pasted_picture_is_previewed(user, monkeypatch):
    picture = Image.fromarray(grid("/".join(GAPS)).terrain.repeat(20, 0).repeat(20, 1) * 255)
    picture.save(file := io.BytesIO(), "PNG")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "")
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.open(file))
    user.press("Ctrl+V")
    assert isinstance(user.dialog, PreviewDialog)
    user.press("Enter")
    assert (user.content.width, user.content.goals) == (7, ((6, 3),))
