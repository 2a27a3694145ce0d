"""A teacher makes a lesson, arranges it, saves it, and hands it out."""

import os

import pytest
from pypdf import PdfReader

from pathviz import i18n
from pathviz.formats.lesson import parse_lesson, translated
from pathviz.formats.lesson_editing import in_order, moved_to, with_keys, with_scene
from pathviz.formats.lesson_keys import setup_keys
from pathviz.ui.commands.teaching import bundled
from pathviz.ui.workspace.library import lesson_files
from tests.support import grid
from tests.user import User, killed

TEXT = '''# For 3B
format = "pathviz-lesson 1"
title = "Mine"  # shown on top

# the opening
[[scene]]
map = """
#A.
#.B
"""
caption.en = "One"  # keep it short
caption.pl = "Raz"

# the same map again
[[scene]]
method = "bfs"
caption = "Two"

[[scene]]
file = "other.txt"
caption = "Three"
'''


@pytest.fixture
def path(tmp_path):
    (tmp_path / "other.txt").write_text("A..B")
    (tmp_path / "mine.toml").write_text(TEXT)
    return tmp_path / "mine.toml"


def captions(lesson):
    return [translated(scene.caption) for scene in lesson.scenes]


def test_four_scenes_from_a_graph_to_the_clicker_and_the_slides(user, tmp_path):
    user.press("F6")
    for number, steps in enumerate(("0", "1-3", "3", "end"), 1):
        user.press("Ctrl+K")
        user.fill(f"Caption {number} <b>", f"Question {number}?", f"Answer {number}.", steps)
    user.press("Ctrl+L", "↓", "Ctrl+↓", "Ctrl+S", "Enter", "X", "Enter")
    user.settle()
    user.press("F5")
    seen = []
    while not user.session.lesson.over:
        user.press("PgDn")
        user.wait(1)
        seen.append((user.player.position, user.session.lesson.click.answer))
    answers = [(0, "Answer 1."), (3, ""), (3, "Answer 3."), (1, ""), (2, ""), (3, "")]
    assert seen == [*answers, (3, "Answer 2."), (12, ""), (12, "Answer 4.")]
    saved = parse_lesson((tmp_path / "My-lesson.toml").read_text("utf-8"), tmp_path)
    assert saved.scenes == user.session.lesson.lesson.scenes
    pages = [page.extract_text() for page in PdfReader(tmp_path / "My-lesson.pdf").pages]
    for number in range(1, 5):
        *asked, answered = (page for page in pages if f"Question {number}?" in page)
        assert all(f"Caption {number} <b>" in page and "Answer" not in page for page in asked)
        assert f"Answer {number}." in answered


def test_the_form_says_when_to_ask_and_to_answer_and_that_is_kept(user, tmp_path):
    user.press("Ctrl+K")
    user.fill("Look.", "Why?", "So.", "0-3 end", "2", "1")
    assert user.dialog.error == "Answer at step: expected one of: 2, 3, end"
    user.dialog.typed.select(5)
    user.fill("end")
    user.press("Ctrl+L", "Enter")
    assert user.dialog.typed.values[3:] == ["0 1 2 3 end", "2", "end"]
    user.dialog.typed.select(3)
    user.fill("0 1")
    assert user.dialog.error == "Ask at step: expected one of: 0, 1"
    user.dialog.typed.select(3)
    user.fill("0 1 2", "1", "2")
    user.wait(1)
    killed(user)
    (scene,) = User(tmp_path / "home").session.draft.content.scenes
    assert (scene.steps, scene.question_at, scene.answer_at) == ((0, 1, 2), 1, 2)
    user.press("Enter")
    user.dialog.typed.select(4)
    user.press("Delete", "Enter", "Ctrl+S", "Enter")
    user.settle()
    saved = (tmp_path / "My-lesson.toml").read_text("utf-8")
    assert ("question_at" in saved, "answer_at = 2" in saved) == (False, True)


@pytest.mark.parametrize("file", lesson_files(), ids=lambda file: file.stem)
def test_a_captured_view_comes_back_as_it_was(file):
    lesson = None
    for scene in bundled(file).scenes:
        lesson = with_scene(lesson, scene.content, setup_keys(scene.setup) | {"caption": ""})
        assert (lesson.scenes[-1].content, lesson.scenes[-1].setup) == (scene.content, scene.setup)


def test_edits_keep_comments_other_languages_and_borrowed_maps(path, tmp_path):
    lesson = parse_lesson(TEXT, tmp_path)
    assert in_order(lesson, [0, 1, 2]).text == TEXT
    assert with_keys(lesson, 0, {"caption": "Uno"}).text == TEXT.replace("One", "Uno")
    assert with_keys(lesson, None, {"title": "Ours"}).text == TEXT.replace("Mine", "Ours")
    i18n.set_language("fr")
    assert with_keys(lesson, 0, {"caption": "Un"}).scenes[0].caption == {
        "en": "One",
        "pl": "Raz",
        "fr": "Un",
    }
    turned = in_order(lesson, [2, 1, 0])
    assert turned.scenes == lesson.scenes[::-1]
    assert '# the same map again\n[[scene]]\nmethod = "bfs"' in turned.text
    assert moved_to(lesson, tmp_path / "elsewhere").scenes == lesson.scenes


def test_removing_a_scene_can_be_undone_and_survives_a_kill(user, path, tmp_path):
    user.drop(path)
    user.press("Ctrl+L", "Delete", "Delete", "Ctrl+Z", "Esc")
    given = user.session.lesson.lesson
    assert (captions(given), given.scenes[0].content) == (
        ["Two", "Three"],
        grid("#A./#.B"),
    )
    user.wait(1)
    killed(user)
    draft = User(tmp_path / "home").session.draft
    assert (captions(draft.content), draft.path, draft.unsaved) == (["Two", "Three"], path, True)


def test_a_file_edited_elsewhere_reloads_in_place_and_a_mistake_shows_its_line(user, path):
    def save(text, when):
        path.write_text(text)
        os.utime(path, (when, when))
        user.wait(0.6)

    user.drop(path)
    user.press("PgDn", "PgDn", "PgDn")
    save(TEXT.replace("Two", "Deux"), 1)
    assert translated(user.session.lesson.scene.caption) == "Deux"
    for when, wrong in enumerate(('method = "bsf"', "method = bfs"), 2):
        save(TEXT.replace('method = "bfs"', wrong), when)
        assert "mine.toml, line 16" in user.session.notice
        assert translated(user.session.lesson.scene.caption) == "Deux"


def test_saving_asks_before_it_replaces_what_was_saved_elsewhere(user, tmp_path):
    path = tmp_path / "map.txt"
    path.write_text("format: pathviz 1\nA..B")
    user.drop(path)
    user.stroke((1, 0))
    path.write_text("format: pathviz 1\nA...B")
    user.press("Ctrl+S")
    assert ("changed elsewhere" in user.dialog.message, path.read_text()[-5:]) == (True, "A...B")
    user.choose("Replace")
    assert path.read_text().endswith("A#.B\n")


def test_the_command_gives_a_lesson_as_slides(cli, path, tmp_path):
    assert cli("export", path, "-o", tmp_path / "x.pdf", "--lang", "pl")[0] == 0
    pages = [page.extract_text() for page in PdfReader(tmp_path / "x.pdf").pages]
    assert [("Raz" in page, "Two" in page) for page in pages[:4]] == [(True, False)] * 2 + [
        (False, True)
    ] * 2


def test_presenting_shows_the_code_and_no_hover_route(user):
    user.press("K", "2")
    user.move(user.pixel((0, 0)))
    assert (user.work.view.hover, user.session.display.stage.right < 900) == (None, True)


def test_a_tour_shows_its_first_decisions_and_then_gathers_speed(user):
    user.press("F4")
    user.settle()
    user.press("Space")
    user.wait(3)
    assert 3 < user.player.position < 9
    user.wait(45)
    assert user.player.speed > 1000


def test_a_chinese_name_is_drawn_and_can_be_found_in_a_pdf(cli, tmp_path):
    from pathviz.render.painters.pixels import lettering

    first, second = (lettering(name, 30, (0, 0, 0)) for name in ("北京", "東京"))
    assert first.get_buffer().raw != second.get_buffer().raw  # boxes would be alike
    (tmp_path / "m.txt").write_text("format: pathviz 1\ntitle: 北京 Łódź\nA.B", "utf-8")
    cli("export", tmp_path / "m.txt", "-o", tmp_path / "m.pdf", "--step", 0)
    assert "北京" in PdfReader(tmp_path / "m.pdf").pages[0].extract_text()


def test_one_slide_of_a_long_run_claims_no_total(cli, tmp_path):
    (tmp_path / "m.txt").write_text("A....\n.....\n.....\n...##\n...#B")
    words = "--algorithm", "ida-star", "--step", 5
    cli("export", tmp_path / "m.txt", "-o", tmp_path / "m.pdf", *words)
    assert PdfReader(tmp_path / "m.pdf").pages[0].extract_text().strip().endswith("step 5")


def test_slides_of_a_short_run_have_every_step(cli, tmp_path):
    (tmp_path / "m.txt").write_text("A" + "." * 32 + "B")
    cli("export", tmp_path / "m.txt", "-o", tmp_path / "m.pdf")
    assert len(PdfReader(tmp_path / "m.pdf").pages) == 67
