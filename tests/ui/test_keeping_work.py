import json

import pygame
import pytest

import pathviz
from pathviz import i18n
from pathviz.ui.app import window
from pathviz.ui.workspace.settings import Settings
from tests.support import DATA, WORKED, grid, needs_data
from tests.user import User, killed


@pytest.fixture
def worked(tmp_path):
    (tmp_path / "worked.txt").write_text(WORKED.replace("/", "\n"))
    return tmp_path / "worked.txt"


def test_a_bad_file_gives_its_cause_and_leaves_the_map(user, tmp_path):
    (tmp_path / "bad.txt").write_text("A.\n.A")
    before = user.content
    user.drop(tmp_path / "bad.txt")
    assert "Line 2: a second A" in user.dialog.message
    (tmp_path / "bad.pdf").write_text("%PDF-1.4")
    user.drop(tmp_path / "bad.pdf")
    assert "bad.pdf: PDF files are not read" in user.session.notice
    assert user.content is before


def test_replacing_unsaved_work_asks_first(user, worked, tmp_path):
    user.stroke((0, 0))
    painted = user.content
    user.drop(worked)
    user.press("Esc")
    assert user.content is painted
    user.drop(worked)
    user.choose("Save")
    user.type("mine")
    user.press("Enter")
    assert (pathviz.load_map(tmp_path / "mine.txt"), user.content) == (painted, grid(WORKED))


def test_open_by_dialog_and_save_never_overwrites_a_foreign_file_unasked(user, worked):
    user.press("Ctrl+O")
    user.choose("worked.txt")
    user.press("Enter")
    user.stroke((0, 0))
    user.press("Ctrl+S", "Enter", "Enter")
    assert pathviz.load_map(worked) == grid(WORKED)


def test_a_failed_save_loses_nothing_and_does_not_quit(user):
    user.stroke((0, 0))
    user.send(pygame.Event(pygame.QUIT))
    user.choose("Save")
    user.type("no/such/folder")
    user.press("Enter")
    assert "no such file or folder" in user.dialog.error
    assert user.session.running
    assert user.work.map.unsaved


def test_quitting_asks_about_the_map_and_the_cities(user):
    user.stroke((0, 0))
    user.press("F4")
    user.drag((100, 200))
    user.send(pygame.Event(pygame.QUIT))
    user.choose("Don’t save")
    assert user.session.running
    user.choose("Don’t save")
    assert not user.session.running


def test_work_comes_back_after_a_kill_but_not_from_a_living_copy(user, tmp_path):
    user.stroke((0, 0))
    user.press("F4")
    user.drag((100, 200))
    user.wait(0.5)
    assert not User(tmp_path / "home").work.map.unsaved
    killed(user)
    reborn = User(tmp_path / "home")
    assert (reborn.work.map.content, reborn.work.cities.content) == (
        user.work.map.content,
        user.content,
    )
    assert reborn.work.map.unsaved


def test_two_killed_copies_both_come_back(user, tmp_path):
    other = User(tmp_path / "home")
    for each, cell in ((user, (0, 0)), (other, (1, 0))):
        each.stroke(cell)
        each.wait(0.5)
    killed(user)
    killed(other)
    reborn = [User(tmp_path / "home") for _ in range(2)]
    assert {each.content.terrain.tobytes() for each in reborn} == {
        each.content.terrain.tobytes() for each in (user, other)
    }


def test_a_scribble_in_a_lesson_does_not_hide_the_teachers_map(user, tmp_path):
    user.stroke((0, 0))
    user.wait(0.5)
    user.press("K", "1")
    user.stroke((0, 0))
    user.wait(0.5)
    killed(user)
    reborn = User(tmp_path / "home")
    first = reborn.content
    assert "File menu" in reborn.session.notice
    reborn.press("M", "Enter")
    reborn.choose("Don’t save")
    assert {first.width, reborn.content.width} == {5, user.session.home.map.content.width}
    assert not reborn.session.autosave.recovery.more_waiting


def test_saving_removes_the_recovery_copy(user, tmp_path):
    user.stroke((0, 0))
    user.wait(0.5)
    assert list((tmp_path / "home/recovery").iterdir())
    user.press("Ctrl+S", "Enter")
    user.wait(0.5)
    assert not list((tmp_path / "home/recovery").iterdir())


def test_a_damaged_recovery_copy_is_kept_and_reported(tmp_path):
    (tmp_path / "recovery").mkdir()
    (tmp_path / "recovery/a.txt").write_bytes(b"format: pathviz 1\n\xff")
    assert "damaged" in User(tmp_path).session.notice
    assert (tmp_path / "recovery/a.damaged").exists()


def test_a_home_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    user = User(tmp_path / "file/home")
    user.stroke((0, 0))
    user.wait(0.5)
    assert "save your work" in user.session.notice


def test_settings_are_remembered(user, tmp_path):
    user.press("D", "N", "↑", "L", "↓", "Enter")
    user.wait(0.5)
    i18n.set_language("en")
    again = User(tmp_path / "home")
    window.choose_language(None, again.session.settings)
    assert (
        again.session.settings.theme,
        again.work.setup.first_label,
        again.player.speed,
        i18n.language(),
    ) == ("dark", 1, 8, "pl")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[1]",
        "{" * 9999,
        "[" * 99999,
        json.dumps({"theme": [], "speed": 7, "width": "x", "first_label": True, "panel": "C"}),
    ],
    ids=len,
)
def test_corrupt_settings_give_the_defaults(tmp_path, text):
    (tmp_path / "settings.json").write_text(text)
    assert Settings.load(tmp_path / "settings.json") == Settings()


@needs_data
def test_stepping_through_a_scen_file(user):
    user.drop(DATA / "movingai/arena.map.scen")
    user.press("]", "End")
    user.settle()
    assert (user.content.goals, user.story.figures[-1][0]) == (((1, 10),), "2")


@needs_data
def test_an_instance_without_coordinates_is_laid_out(user):
    user.drop(DATA / "tsplib/gr17.tsp")
    assert len(set(user.content.points)) == 17


def test_settings_saved_before_the_panel_had_tabs_still_open(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "theme": "dark", "width": 1500}')
    assert Settings.load(tmp_path / "settings.json") == Settings(theme="dark", width=1500)
