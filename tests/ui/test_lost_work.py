"""Each way in which work could be lost, tried as a user would. test_work_law.py mixes them."""

import json
import os
from itertools import permutations, product

import pygame
import pytest

from pathviz import i18n
from pathviz.core.editing import blank
from pathviz.core.networks.network import Network
from pathviz.core.tour.cities import Cities
from pathviz.formats.lesson import parse_lesson, translated
from pathviz.formats.lesson_editing import in_order, moved_to, with_keys
from pathviz.formats.load import load
from pathviz.playback.document import Document
from pathviz.ui.commands import filing, opening
from pathviz.ui.commands.incoming import IncomingFile
from tests.support import grid
from tests.user import User, killed

MAP = "format: pathviz 1\nmoves: 4\n\nA...B\n"
THEIRS = MAP.replace("A...B", "A..9B")
TOP = 'format = "pathviz-lesson 1"\ntitle = "Mine"\n'
FIRST = """
[[scene]]
map = "A.B"
caption = "One"
question.en = "Why?"
question.pl = "Czemu?"
question.fr = "Pourquoi ?"
answer.en = "So."
"""
REST = """
[[scene]]
file = "named.txt"
caption = "Two"

[[scene]]
method = "bfs"
caption = "Three"
"""
LESSON = TOP + FIRST + REST
NEW = '\n[[scene]]\nmap = "A..B"\ncaption = "New"\n'
QUIT = pygame.Event(pygame.QUIT)


@pytest.fixture
def drawn(user, tmp_path):
    """The file of a map that is open, and has an unsaved wall."""
    (path := tmp_path / "map.txt").write_text(MAP)
    user.drop(path)
    user.stroke((1, 0))
    user.wait(0.3)
    return path


@pytest.fixture
def lesson(user, tmp_path):
    (tmp_path / "named.txt").write_text("A.#.B")
    (path := tmp_path / "mine.toml").write_text(LESSON)
    user.drop(path)
    return path


def restarted(user, tmp_path, as_released=False):
    user.wait(0.3)
    killed(user)
    if as_released:
        for record in tmp_path.glob("home/recovery/*.json"):
            known = json.loads(record.read_text())
            record.write_text(json.dumps({"name": known["name"], "path": known["path"]}))
    return User(tmp_path / "home")


def scenes(user):
    return user.session.draft.content.scenes


def captions(user):
    return [translated(scene.caption) for scene in scenes(user)]


def reword(user, caption):
    user.press("Ctrl+L", "Enter")
    user.type(caption)
    user.press("Enter", "Esc")


# A file that was changed elsewhere.


def test_after_a_recovery_save_asks_about_a_file_that_has_changed(user, drawn, tmp_path):
    drawn.write_text(THEIRS)
    user = restarted(restarted(user, tmp_path), tmp_path)
    user.press("Ctrl+S")
    assert (drawn.read_text(), "was changed elsewhere" in user.dialog.message) == (THEIRS, True)


def test_after_a_recovery_save_does_not_ask_about_one_that_has_not(user, drawn, tmp_path):
    user = restarted(user, tmp_path)
    user.press("Ctrl+S")
    assert (user.dialog, load(drawn).content) == (None, grid("A#..B"))


def test_a_released_copy_knows_nothing_of_its_file_so_save_asks(user, drawn, tmp_path):
    user = restarted(user, tmp_path, as_released=True)
    user.stroke((2, 0))
    user = restarted(user, tmp_path)
    user.press("Ctrl+S")
    assert (drawn.read_text(), "may have been changed" in user.dialog.message) == (MAP, True)
    user.choose("Replace")
    assert load(drawn).content == grid("A##.B")


def test_a_kill_between_a_record_and_its_copy_makes_save_ask(user, drawn, tmp_path):
    (copy,) = tmp_path.glob("home/recovery/*.txt")
    copy.write_text(THEIRS)
    user = restarted(user, tmp_path)
    user.press("Ctrl+S")
    assert (drawn.read_text(), "may have been changed" in user.dialog.message) == (MAP, True)


@pytest.mark.parametrize("record", ["", "[]", '{"format": 2, "name": "a", "path": ""}'])
def test_work_comes_back_without_its_record(user, drawn, tmp_path, record):
    next(tmp_path.glob("home/recovery/*.json")).write_text(record)
    assert restarted(user, tmp_path).content == grid("A#..B")


@pytest.mark.parametrize(
    "content", [Network(), Cities(), blank(1, 1)], ids=["graph", "cities", "map"]
)
def test_emptied_work_comes_back(user, tmp_path, content):
    user.work.document_of(type(content)).edit(content)
    assert restarted(user, tmp_path).content == content


def test_a_change_that_keeps_the_size_and_time_is_noticed(user, drawn):
    facts = drawn.stat()
    drawn.write_text(THEIRS)
    os.utime(drawn, ns=(facts.st_atime_ns, facts.st_mtime_ns))
    user.press("Ctrl+S")
    assert (drawn.read_text(), "changed elsewhere" in user.dialog.message) == (THEIRS, True)


@pytest.mark.parametrize("way", ["touched", "deleted", "made again"])
def test_save_does_not_ask_where_nothing_would_be_lost(user, drawn, way):
    if way == "touched":
        os.utime(drawn, (1, 1))
    else:
        drawn.unlink()
    if way == "made again":
        drawn.write_text(MAP)
        os.utime(drawn, (2, 2))
    user.press("Ctrl+S")
    assert (user.dialog, load(drawn).content) == (None, grid("A#..B"))


def test_a_document_knows_its_file_by_the_bytes_that_were_read(user, tmp_path):
    (path := tmp_path / "map.txt").write_text(THEIRS)
    document = Document(grid("A...B"), path.name, path, MAP.encode())
    assert "changed elsewhere" in filing.save(user.session, document).message
    assert path.read_text() == THEIRS


def test_a_change_just_after_the_reading_is_noticed(user, tmp_path):
    (path := tmp_path / "map.txt").write_text(MAP)
    incoming = IncomingFile.from_file(path)
    path.write_text(THEIRS)
    opening.offer(user.session, incoming)
    user.press("Ctrl+S")
    assert path.read_text() == THEIRS


def test_a_change_while_the_question_is_open_is_asked_about_again(user, drawn):
    drawn.write_text(MAP + "\n")
    user.press("Ctrl+S")
    drawn.write_text(THEIRS)
    user.choose("Replace")
    assert drawn.read_text() == THEIRS
    user.choose("Replace")
    assert load(drawn).content == grid("A#..B")


def test_a_change_while_save_as_asks_is_asked_about_again(user, drawn, tmp_path):
    (other := tmp_path / "other.txt").write_text("old")
    user.press("Ctrl+Shift+S")
    user.type(other)
    user.press("Enter")
    other.write_text(THEIRS)
    user.choose("Replace")
    assert (other.read_text(), "just been changed" in user.dialog.message) == (THEIRS, True)


def test_a_change_during_a_long_save_is_asked_about(user, drawn, tmp_path):
    user.work.map.edit(blank(2000, 2000))
    saving = filing.save(user.session, user.work.map)
    while not list(tmp_path.glob(".*.part")):
        next(saving.job)
    drawn.write_text(THEIRS)
    question = saving.unless_quick(True)
    assert (drawn.read_text(), user.work.map.unsaved) == (THEIRS, True)
    assert ("changed elsewhere" in question.message, list(tmp_path.glob(".*.part"))) == (True, [])


def test_save_as_onto_its_own_file_tells_that_it_has_changed(user, drawn):
    drawn.write_text(THEIRS)
    user.press("Ctrl+Shift+S", "Enter")
    user.choose("Replace")
    assert (drawn.read_text(), "changed elsewhere" in user.dialog.message) == (THEIRS, True)


def test_a_map_whose_file_is_taken_while_quitting_is_asked_about(user, drawn):
    user.press("Ctrl+S", "F4")
    user.drag((100, 200))
    user.send(QUIT)
    user.choose("Save")
    user.type(drawn)
    user.press("Enter")
    user.choose("Replace")
    assert (user.session.running, "“map.txt” has changes" in user.dialog.message) == (True, True)


def test_opening_ones_own_file_and_saving_first_shows_what_was_saved(user, drawn):
    user.drop(drawn)
    user.choose("Save")
    assert user.content == load(drawn).content == grid("A#..B")


def test_a_waiting_copy_does_not_replace_unsaved_work(user, drawn, tmp_path):
    other = User(tmp_path / "home")
    other.stroke((0, 0))
    mine = other.content
    killed(user)
    other.session.recover()
    assert (other.content is mine, other.session.autosave.recovery.more_waiting) == (True, True)


# Lessons.


@pytest.mark.parametrize("text", [LESSON, LESSON + NEW], ids=["touched", "changed"])
def test_unsaved_scenes_outlast_a_write_to_their_file(user, lesson, tmp_path, text):
    reword(user, "Uno")
    lesson.write_text(text)
    os.utime(lesson, (1, 1))
    user.wait(0.6)
    assert ("changed elsewhere" in user.session.notice) == (text != LESSON)
    user = restarted(user, tmp_path)
    user.wait(0.6)
    assert captions(user) == ["Uno", "Two", "Three"]
    user.send(QUIT)
    user.choose("Save")
    assert (user.session.running, "Uno" in lesson.read_text()) == (text != LESSON, text == LESSON)


def test_a_pasted_lesson_is_unsaved(user):
    opening.offer(user.session, IncomingFile((TOP + FIRST).encode()))
    user.send(QUIT)
    assert user.session.running


def test_a_drawing_in_another_mode_stays_in_its_scene(user, lesson):
    user.press("F4")
    user.drag((100, 200))
    cities = user.content
    user.press(*["PgDn"] * 6, *["PgUp"] * 9, "F4")
    assert (len(cities), user.content) == (1, cities)


def test_clearing_a_question_in_polish_keeps_the_other_languages(user, lesson):
    i18n.set_language("pl")
    user.press("Ctrl+L", "Enter", "Tab", "Delete", "Enter")
    assert user.session.draft.content.text == LESSON.replace('question.pl = "Czemu?"\n', "")


@pytest.mark.parametrize(("choice", "left"), [("Zachowaj", {"en": "So."}), ("Usuń go", {})])
def test_clearing_another_languages_words_asks(user, lesson, choice, left):
    i18n.set_language("pl")
    user.press("Ctrl+L", "Enter", "Tab", "Tab", "Delete", "Enter")
    user.choose(choice)
    assert scenes(user)[0].answer == left


@pytest.mark.parametrize(("choice", "kept"), [("Zachowaj", {"en": "One"}), ("Usuń go", {})])
def test_typing_over_a_single_text_in_polish_asks(user, lesson, choice, kept):
    i18n.set_language("pl")
    user.press("Ctrl+L", "Enter")
    user.fill("Raz")
    user.choose(choice)
    assert scenes(user)[0].caption == kept | {"pl": "Raz"}


def test_a_scene_made_in_polish_is_corrected_freely_and_outlasts_its_translation(user):
    i18n.set_language("pl")
    user.press("Ctrl+K")
    user.fill("Rza")
    reword(user, "Raz")
    i18n.set_language("en")
    reword(user, "One")
    assert (user.dialog, scenes(user)[0].caption) == (None, {"pl": "Raz", "en": "One"})


def test_fields_that_are_left_alone_are_not_written(user, lesson):
    i18n.set_language("pl")
    user.press("Ctrl+L", "Enter", "Enter", "T", "Enter")
    assert (user.session.draft.content.text, user.session.draft.unsaved) == (LESSON, False)


@pytest.mark.parametrize(
    "written",
    [
        'question.en = "e"\nsteps = [1]\nquestion.pl = "p"\nquestion.fr = "f"',
        'steps = [1]\nquestion = { en = "e", pl = "p", fr = "f" }',
        'steps = [1]\n[scene.question]\nen = "e"\npl = "p"\nfr = "f"',
    ],
)
def test_an_edit_touches_one_language_however_the_words_are_written(tmp_path, written):
    whole = parse_lesson(f"{TOP}{NEW}{written}\n{NEW}", tmp_path)
    for codes, texts in product(permutations(("en", "pl", "fr")), product(("", "x"), repeat=3)):
        edited, words = whole, {"en": "e", "pl": "p", "fr": "f"}
        for code, text in zip(codes, texts, strict=True):
            i18n.set_language(code)
            edited, words[code] = with_keys(edited, 0, {"question": text, "answer": "a"}), text
        scene = edited.scenes[0]
        assert scene.question == {code: text for code, text in words.items() if text}
        assert (scene.steps, edited.scenes[1]) == ((1,), whole.scenes[1])


def typing_while(user, path, text, *keys):
    user.press("Ctrl+L", *keys)
    user.type("Typed")
    path.write_text(text)
    user.wait(0.6)
    user.press("Enter")


def test_a_form_follows_its_scene_when_the_file_gains_one(user, lesson):
    typing_while(user, lesson, TOP + NEW + FIRST + REST, "Enter")
    assert captions(user) == ["New", "Typed", "Two", "Three"]


@pytest.mark.parametrize("first", ["", FIRST.replace("One", "Theirs")], ids=["gone", "changed"])
def test_a_form_whose_scene_is_not_there_adds_a_new_one(user, lesson, first):
    typing_while(user, lesson, TOP + first + REST, "Enter")
    theirs = parse_lesson(lesson.read_text(), lesson.parent).scenes
    assert f"added as scene {len(theirs) + 1}" in user.session.notice
    *others, mine = scenes(user)
    assert (tuple(others), mine.caption, mine.content) == (theirs, {"en": "Typed"}, grid("A.B"))


def test_a_title_that_changed_under_its_form_is_asked_about(user, lesson):
    typing_while(user, lesson, LESSON.replace("Mine", "Theirs"), "T")
    assert user.session.draft.content.title == {"en": "Theirs"}
    user.choose("Replace")
    assert user.session.draft.content.title == {"en": "Typed"}


def test_a_drop_or_a_quit_asks_before_it_closes_a_form_with_words_in_it(user, tmp_path):
    (tmp_path / "map.txt").write_text(MAP)
    user.press("Ctrl+K")
    user.type("Typed")
    user.send(QUIT)
    user.drop(tmp_path / "map.txt")
    user.press("Enter")
    assert (user.session.running, user.dialog.typed.values[0]) == (True, "Typed")
    user.drop(tmp_path / "map.txt")
    user.choose("Discard")
    assert (user.dialog, user.content) == (None, grid("A...B"))


def test_a_form_that_is_refused_keeps_its_words(user, lesson):
    lesson.write_text(TOP + NEW * 200)
    user.wait(0.6)
    user.press("Ctrl+K")
    user.fill("Typed")
    assert (user.dialog.typed.values[0], "200" in user.dialog.error) == ("Typed", True)


# The files that a lesson names.


def test_a_lesson_comes_back_whole_without_its_named_file_and_can_be_saved(user, lesson, tmp_path):
    reword(user, "Uno")
    before = scenes(user)
    (tmp_path / "named.txt").rename(tmp_path / "renamed.txt")
    user = restarted(restarted(user, tmp_path), tmp_path)
    assert (scenes(user), user.session.notice_is_error) == (before, False)
    user.press("Ctrl+L", "Ctrl+S")
    assert parse_lesson(lesson.read_text(), tmp_path).scenes == before


def test_a_released_copy_comes_back_with_all_but_the_missing_map(user, lesson, tmp_path):
    reword(user, "Uno")
    before = scenes(user)
    (tmp_path / "named.txt").rename(tmp_path / "renamed.txt")
    user = restarted(user, tmp_path, as_released=True)
    assert (captions(user), scenes(user)[0]) == (["Uno", "Two", "Three"], before[0])
    assert "“named.txt” is missing" in user.session.notice
    user.press("Ctrl+L", "↓", "Delete", "Ctrl+S")  # the third scene had borrowed that map
    user.choose("Replace")
    assert "“named.txt” is missing" in user.session.notice
    (tmp_path / "renamed.txt").rename(tmp_path / "named.txt")
    user.press("Ctrl+S")
    assert scenes(user) == parse_lesson(lesson.read_text(), tmp_path).scenes == before[::2]


@pytest.mark.parametrize("now", [None, "A B 1\nB C x y z\n[", "A.9.B"])
def test_editing_does_not_depend_on_a_named_file_and_what_is_saved_opens(
    user, lesson, tmp_path, now
):
    named = tmp_path / "named.txt"
    named.write_text(now) if now else named.unlink()
    reword(user, "Uno")
    assert (captions(user)[0], scenes(user)[2].content) == ("Uno", grid("A.#.B"))
    user.press("Ctrl+L", "Ctrl+S")
    saved = parse_lesson(lesson.read_text(), tmp_path)
    assert saved.scenes == scenes(user)
    assert saved.scenes[2].content == grid(now if now == "A.9.B" else "A.#.B")


def test_a_graph_whose_ends_are_given_by_id_outlasts_its_file(user, tmp_path):
    (named := tmp_path / "g.gv").write_text('graph { 1 [label="P"]; 2 [label="Q"]; 1 -- 2 }')
    scene = '[[scene]]\ncaption = "c"\nstart = 2\ngoal = 1\n'
    (path := tmp_path / "g.toml").write_text(f'{TOP}{scene}file = "g.gv"\n{scene}')
    user.drop(path)
    reword(user, "Uno")
    before = scenes(user)
    named.unlink()
    back = restarted(user, tmp_path).session.draft.content
    assert (before[0].content.start, back.scenes) == ("Q", before)
    assert parse_lesson(moved_to(back, tmp_path).text, tmp_path).scenes == before
    assert in_order(back, [1, 0]).scenes == before[::-1]
