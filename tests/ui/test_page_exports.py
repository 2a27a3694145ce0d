"""The Export menu's web pages, against the command's own files."""

import pytest

from tests.support import ROOT, open_map
from tests.ui.test_worksheet_forms import open_form, save

LESSON = ROOT / "assets/lessons/6-breadth-and-depth.toml"


@pytest.fixture
def same_as(cli, tmp_path):
    def compared(name, *words):
        (folder := tmp_path / "command").mkdir()
        assert cli(*words, "-o", folder / name)[0] == 0
        return (folder / name).read_bytes() == (tmp_path / name).read_bytes()

    return compared


@pytest.mark.parametrize(("keys", "name"), [((), "p.html"), (("→",), "p.zip")])
def test_random_practice_with_each_choice(user, same_as, keys, name):
    open_form(user, "Random practice…")
    user.type(2)
    user.press("Tab")
    user.type(5)
    user.press("Tab", "←", "Tab")
    user.type("By Friday")
    user.press("Tab", *keys, "Enter")
    save(user, "p")
    words = "--random", 2, "--seed", 5, "--level", "easy", "--instructions", "By Friday"
    assert same_as(name, "worksheet", *words)


def test_practice_on_the_graph_on_show(user, same_as):
    towns = ROOT / "assets/graphs/one-way.txt"
    user.drop(towns)
    user.press("X")
    user.choose("Practice on this graph…")
    user.press("Enter")
    save(user, "p")
    assert same_as("p.html", "worksheet", towns, "--algorithm", user.work.setup.graph.search.name)


def test_a_map_too_large_is_refused_before_anything_is_typed(user):
    user.use(open_map(26))
    user.press("X")
    user.choose("Practice on this map…")
    assert "the limit is 25×25" in user.session.notice


def test_the_run_on_show(user, same_as):
    worked = ROOT / "assets/maps/worked.txt"
    user.drop(worked)
    user.press("X")
    user.choose("This run as a web page…")
    save(user, "p")
    assert same_as("p.html", "export", worked)


def test_the_lesson_on_show(user, same_as):
    user.drop(LESSON)
    user.press("X")
    user.choose("The whole lesson as a web page…")
    save(user, "p")
    assert same_as("p.html", "export", LESSON)


@pytest.mark.parametrize("item", ["Random practice…", "Random worksheets, with key…"])
def test_the_form_says_what_it_takes_from_the_window(user, item):
    user.drop(ROOT / "assets/graphs/one-way.txt")
    user.press("X")
    user.choose(item)
    assert user.dialog.note.startswith("Dijkstra, on directed graphs.")
