"""The worksheet forms, by keyboard and by mouse, against the command's own files."""

import pytest

from pathviz import i18n
from pathviz.i18n import tr
from pathviz.ui.dialogs.requests import Form, choice_field
from tests.support import open_map
from tests.user import User

RANDOM, THIS_MAP = "Random worksheets, with key…", "Worksheet for this map, with key…"


def open_form(user, item):
    user.press("F2", "X")
    user.choose(tr(item))


def save(user, name):
    user.type(name)
    user.press("Enter")
    user.settle()


def files(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.pdf")}


@pytest.fixture
def commanded(cli, tmp_path):
    """The files that the command writes, by name."""

    def run(*words, **outputs):
        (folder := tmp_path / "command").mkdir()
        named = [word for flag, name in outputs.items() for word in (f"--{flag}", folder / name)]
        assert cli("worksheet", *words, *named)[0] == 0
        return files(folder)

    return run


def test_the_form_as_it_comes_writes_sheets_and_a_full_key(user, tmp_path, commanded):
    open_form(user, RANDOM)
    user.fill(2)
    save(user, "w")
    assert files(tmp_path) == commanded("--random", 2, "--seed", 1, output="w.pdf", key="w-key.pdf")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_every_choice_reaches_the_files_and_the_paper_is_kept(user, tmp_path, commanded, by_mouse):
    open_form(user, RANDOM)
    user.type(2)
    if by_mouse:
        for words in ("Easy", "Large print", "US Letter", "Short list"):
            user.choose(words)
        easy, large = map(user.dialog.widgets.area_of, ("Easy", "Large print"))
        user.drag((large.centerx, (easy.centery + large.centery) // 2))  # the field between them
    else:
        user.press("Tab", "Tab", "←", "7", "↓")  # the 7 has nowhere to go
    user.type("By Friday")
    user.press("Shift+Enter")
    user.type("In ink")
    user.press(*() if by_mouse else ("Tab", "Space", "Tab", "→", "Tab", "←"), "Enter")
    save(user, "w")
    words = "--random", 2, "--seed", 1, "--level", "easy", "--large", "--paper", "letter"
    own = "--instructions", "By Friday\nIn ink"
    assert files(tmp_path) == commanded(*words, *own, output="w.pdf", answers="w-answers.pdf")
    open_form(user, THIS_MAP)
    assert user.dialog.texts == ["", "Usual print", "US Letter", "Full key"]


def test_what_cannot_be_printed_large_leaves_the_form_open(user, tmp_path):
    user.use(open_map(14))
    open_form(user, THIS_MAP)
    user.press("Tab", "→", "Enter")
    assert "13×13" in user.dialog.error
    user.press("←", "Enter")
    save(user, "w")
    assert sorted(files(tmp_path)) == ["w-key.pdf", "w.pdf"]


def test_instructions_that_are_too_long_get_the_focus_back(user):
    open_form(user, THIS_MAP)
    user.type("x" * 501)
    user.press("Tab", "Enter")
    assert ("500" in user.dialog.error, user.dialog.row, user.dialog.holds_work) == (True, 0, True)


def test_a_form_may_have_choices_alone(user):
    given = []
    user.app.dialogs.show(Form("Size", [choice_field("Size", {"S": 1, "M": 2}, 2)], given.append))
    user.press("Tab", "A", "→", "Enter")
    assert given == [1]


@pytest.mark.parametrize("language", ["pl", "fr"])
def test_the_form_fits_the_smallest_window(tmp_path, language):
    user = User(tmp_path, (1024, 600))
    i18n.set_language(language)
    open_form(user, RANDOM)
    widgets = user.dialog.widgets
    areas = [spot.area for spot in widgets.hotspots]
    assert widgets.canvas.cut_short == []
    assert all(len(area.collidelistall(areas)) == 1 for area in areas)
    assert widgets.canvas.area.contains(areas[0].unionall(areas))
