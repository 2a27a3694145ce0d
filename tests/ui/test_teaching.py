from itertools import cycle, product

import pytest

from pathviz import i18n
from pathviz.core.algorithms import SEARCHES
from pathviz.core.setup import PathOptions, TourOptions
from pathviz.core.tour.cities import random_cities
from pathviz.render.view import View
from tests.effort import effort
from tests.support import WORKED, grid, open_map
from tests.user import User

LESSONS = range(1, 9)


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
