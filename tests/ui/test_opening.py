"""Dropping and pasting: a guess is previewed, and a clean file opens at once."""

import io

import pygame
import pytest
from PIL import Image, ImageGrab

from pathviz import i18n
from pathviz.core.setup import Mode
from pathviz.ui.dialogs.preview import PreviewDialog
from tests.formats.test_conventions import GAPS
from tests.support import grid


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


def test_one_click_reads_it_another_way(user, drop):
    drop("1 2 30\n2 3 40\n3 1 90")
    assert "graph (nodes: 3, edges: 3)" in user.dialog.message
    user.choose("As cities")
    assert "cities on a plane (3 in all)" in user.dialog.message
    user.choose("As a directed graph")
    user.choose("Open")
    assert (user.session.mode, user.content.directed) == (Mode.GRAPH, True)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_preview_fits_its_words(cut_short, user, drop, language):
    i18n.set_language(language)
    drop("0 1 4\n1 2 3\n0 2 7\n2 3 1")
    assert (len(user.dialog.choices), cut_short) == (5, [])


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
