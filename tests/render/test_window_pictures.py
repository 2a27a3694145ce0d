"""What the window draws round the stage."""

from random import Random

import pytest
from pygame import Rect

from pathviz.render.shapes import Box, Text
from pathviz.render.theme import LIGHT
from tests.render.seeing import every, middle, spelt, within
from tests.support import WORKED, grid


def shapes_of(user):
    return user.screen.widgets.canvas.shapes


def words_of(user):
    return spelt(every(Text, shapes_of(user)), [])


def test_the_scrubber_shows_the_step_and_where_the_way_back_begins(user):
    user.use(grid(WORKED))
    for step in Random(1).sample(range(1, 14), 3):
        user.player.go_to(step)
        user.send()
        area = user.screen.widgets.area_of("scrubber")
        boxes = within(area, every(Box, shapes_of(user)))
        (track,) = (Rect(box.area) for box in boxes if box.fill == LIGHT.rule)
        (tick,) = (box for box in boxes if box.fill == LIGHT.muted)
        shares = [(middle(box)[0] - track.left) / track.width for box in (boxes[-1], tick)]
        assert shares == pytest.approx([step / 14, 7 / 14], abs=0.01)
        assert f"step {step} of 14" in words_of(user)
    assert f"{user.player.speed} steps a second" in words_of(user)


def test_the_mode_on_show_is_lit_and_a_button_with_nothing_to_do_is_faint(user):
    modes = {"F2": "Grid", "F3": "Explore", "F4": "Tour"}
    for key, name in modes.items():
        user.press(key)
        texts = {text.words: text for text in reversed(every(Text, shapes_of(user)))}
        lit = [Rect(box.area) for box in every(Box, shapes_of(user)) if box.fill == LIGHT.accent]
        assert [m for m in modes.values() if Rect(texts[m].area).collidelist(lit) >= 0] == [name]
        assert sum(texts["↶"].colour) > sum(texts["?"].colour) + 200


def test_the_pointer_names_its_cell_and_unsaved_work_is_marked(user):
    user.use(grid(WORKED))
    assert "•" not in words_of(user)
    user.move(user.pixel((3, 0)))
    assert "(3, 0)" in words_of(user)
    user.stroke((3, 0))
    user.move((0, 0))
    assert "•" in words_of(user)


def test_a_lesson_shows_its_answer_only_after_its_question(user, tmp_path):
    (tmp_path / "l.toml").write_text(
        'format = "pathviz-lesson 1"\ntitle = "Mine"\n[[scene]]\nmap = "A...B"\nsteps = [1, 2]\n'
        'caption = "Look."\nquestion = "Why?"\nanswer = "Because."\n'
    )
    user.drop(tmp_path / "l.toml")
    user.settle()
    assert ["1 / 1" in words_of(user), "Look. Why?" in words_of(user)] == [True, True]
    assert "Because." not in words_of(user)
    user.press("PgDn", "PgDn")
    user.wait(2)
    assert "Why? Because." in words_of(user)
