import re
from itertools import cycle, product

import pytest

from pathviz import i18n
from pathviz.core.algorithms import SEARCHES
from pathviz.core.setup import PathOptions, TourOptions
from pathviz.core.tour.cities import random_cities
from pathviz.core.work import finish
from pathviz.export import slides
from pathviz.render.shapes import Text
from pathviz.render.view import View
from tests.effort import effort
from tests.render.seeing import every
from tests.support import ROOT, WORKED, grid, open_map
from tests.user import User

LESSONS = range(1, 10)


@pytest.mark.parametrize(
    ("number", "language"),
    effort(list(zip(LESSONS, cycle(["pl", "fr", "en"]))), list(product(LESSONS, i18n.LANGUAGES))),
)
def test_a_clicker_alone_gives_every_lesson(tmp_path, cut_short, number, language):
    i18n.set_language(language)
    user = User(tmp_path, (1024, 600))
    user.press("K", str(number))
    run, seen = user.session.lesson, set()
    for _ in range(120):
        seen.add(run.number)
        for words in (run.scene.caption, run.scene.question, run.scene.answer):
            assert not words or all(words[code] for code in i18n.LANGUAGES)
        user.press("F5", "F5", "PgDn")
        if run.over:
            break
    assert run.over
    assert seen == set(range(len(run.lesson.scenes)))
    while run.number or run.beat:
        user.press("PgUp")
    assert (user.player.position, set(cut_short)) == (0, set())


@pytest.mark.parametrize("number", effort([7], LESSONS))
def test_the_slides_are_the_windows_clicks_page_for_page(user, monkeypatch, tmp_path, number):
    def words(canvas):
        buttons = {"◀", "▶", "✕", "Graph", "Map", "Table", "Code", "All"}
        texts = (text.words for text in every(Text, canvas.shapes) if text.words not in buttons)
        return [each.partition("   ·   ")[0] for each in texts]  # less "End of the lesson"

    user.press("K", str(number))
    run, pages, screens = user.session.lesson, [], []
    monkeypatch.setattr(slides, "PNG_SIZE", (1280, 720))
    monkeypatch.setattr(slides.Pdf, "add_page", lambda _, canvas: pages.append(words(canvas)))
    monkeypatch.setattr(slides.Pdf, "save", lambda _: None)
    finish(slides.write_lesson(run.lesson, tmp_path / "slides.pdf"))
    while len(screens) < len(pages):
        user.settle()
        if user.player.playing:
            user.press("PgDn")
        while user.player.is_seeking:
            user.send()
        user.screen.draw()
        screens.append(sorted(words(user.screen.widgets.canvas)))
        assert run.over == (len(screens) == len(pages))
        user.press("PgDn")
    assert screens == list(map(sorted, pages))


def test_a_question_waits_until_the_run_has_come_to_its_picture(user, tmp_path):
    (tmp_path / "mine.toml").write_text(
        'format = "pathviz-lesson 1"\ntitle = "T"\n[[scene]]\nmap = "A........B"\n'
        'steps = [0, 4, 8]\nquestion_at = 4\ncaption = "C"\nquestion = "Q"\nanswer = "A"'
    )
    user.drop(tmp_path / "mine.toml")
    seen = []
    for key, seconds in (("PgDn", 0), (None, 2), ("PgDn", 0), ("PgDn", 0), ("PgUp", 0)):
        user.press(*filter(None, [key]))
        user.wait(seconds)
        seen.append((user.player.position, user.session.lesson.click.question))
    assert seen == [(1, ""), (4, "Q"), (5, "Q"), (8, "Q"), (4, "Q")]


def test_the_menu_is_in_the_units_order_and_each_digit_keeps_its_lesson(user):
    user.press("K")
    items = [item for item in user.dialog.items if item.keys and item.keys[0].isdigit()]
    page = (ROOT / "docs/teaching.md").read_text("utf-8")
    unit = re.findall(r"([A-Z][^|;]*) \(\*\*(\d)\*\*\)", page)
    assert [(item.label, item.keys[0]) for item in items] == [
        (title.replace("\\", ""), key) for title, key in unit
    ]
    released = (
        "Rings",
        "every path",
        "Terrain",
        "maze",
        "salesman",
        "Breadth",
        "Dijkstra",
        "heuristic",
    )
    titles = {int(item.keys[0]): item.label for item in items}
    assert all(word in titles[number] for number, word in enumerate(released, 1))
    headings = [item.heading for item in user.dialog.items if item.heading]
    assert headings == ["Give a lesson", "Write your own", "Programming tasks"]


def test_a_lesson_is_editable_and_leaves_the_teachers_map_alone(user):
    user.stroke((0, 0))
    mine = user.content
    user.press("K", "1")
    user.stroke((2, 0))
    assert user.content.terrain[0, 2] == 0
    user.press("Esc", "Esc", "Ctrl+W")
    user.choose("Don’t save")
    assert (user.session.lesson, user.content) == (None, mine)


def verdict(user):
    user.press("→")
    return user.session.quiz.story(user.work).title


def test_predicting_a_ring_shows_missed_and_wrong_cells_and_keeps_the_score(user):
    user.use(grid(WORKED))
    user.press("P")
    for cell in ((1, 0), (0, 1), (1, 2)):
        user.stroke(cell)
    assert verdict(user) == "Right!"
    user.press("→")
    user.stroke((0, 0))
    user.stroke((4, 4))
    assert verdict(user) == "Not quite"
    missed = dict.fromkeys([(2, 0), (0, 2), (1, 3)], "missed")
    assert user.work.view.flags == {(0, 0): "right", (4, 4): "wrong", **missed}
    assert (user.session.quiz.right, user.session.quiz.asked, user.content) == (1, 2, grid(WORKED))


@pytest.mark.parametrize(
    ("name", "step", "cell", "title"),
    [
        ("wavefront", 4, (2, 1), "Right!"),
        ("wavefront", 4, (1, 2), "Right!"),
        ("wavefront", 4, (1, 1), "Not quite"),
        ("wavefront-cells", 1, (0, 1), "Right!"),
        ("wavefront-cells", 1, (1, 0), "Right!"),
        ("wavefront-cells", 2, (2, 0), "Not quite"),
        ("astar", 2, (0, 1), "Right!"),
        ("astar", 2, (2, 0), "Right!"),
        ("astar", 2, (1, 1), "Right!"),
        ("astar", 2, (2, 2), "Not quite"),
    ],
)
def test_every_tie_counts(user, name, step, cell, title):
    user.use(open_map(3), PathOptions(SEARCHES[name]))
    user.player.go_to(step)
    user.press("P")
    user.stroke(cell)
    assert verdict(user) == title


def test_predicting_a_proposal(user):
    user.use(random_cities(8, 1))
    user.press("P")
    for asked in range(1, 9):
        kept = user.work.show.story(View()).title == "Worse, but kept"
        user.press("Y" if kept else "Z", "→")
        assert (user.session.quiz.right, user.session.quiz.asked) == (asked, asked)


def test_predict_says_why_it_has_no_question(user):
    user.press("End", "P")
    assert "nothing more to predict" in user.session.quiz.story(user.work).text


def test_leaving_a_lesson_names_the_scene_that_was_edited(user):
    user.press("K", "1")
    user.stroke((0, 0))
    user.press("Ctrl+W")
    assert "Scene 1" in user.dialog.message


def test_t_0_is_not_said_to_stick_where_it_did_as_well(user):
    user.use(random_cities(5, 1), TourOptions(versus_cold=True))
    user.press("End")
    assert "T = 0 was lucky" in user.story.text


def test_an_open_question_lights_no_line_that_would_give_the_answer_away(user):
    user.press("→", "P")
    asked = user.session.story()
    assert user.story.pseudocode.lit
    assert (asked.pseudocode.lit, asked.python.lit) == ((), ())


def test_a_picture_keeps_its_place_when_its_answer_comes(user):
    user.press("K", "7")
    run, answers = user.session.lesson, 0
    while not run.over:
        before = user.session.display.stage
        user.press("PgDn")
        user.settle()
        if run.click.answer:
            assert user.session.display.stage == before
            answers += 1
    assert answers == len(run.lesson.scenes)
