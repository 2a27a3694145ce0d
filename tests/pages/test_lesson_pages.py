"""A lesson's page, replayed from its data: it follows the clicks, and keeps its answers."""

from dataclasses import replace

import pytest

from pathviz.core.setup import Focus, GraphOptions, Mode, Setup
from pathviz.core.work import finish
from pathviz.export.slides import numbered_steps
from pathviz.formats.errors import InputError
from pathviz.formats.lesson import Panel
from pathviz.formats.lesson_clicks import clicks_of
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.effort import effort
from tests.lessons import LESSONS
from tests.networks import SEVEN_TOWNS
from tests.pages.played import lesson_page, stops_of
from tests.support import ROOT


def words_of(frame):
    return ["".join(frame["lesson"].texts("p", kind)) for kind in ("caption", "question", "answer")]


def has_panel(frame):
    return bool(frame["told"].text or frame["code"].text)


@pytest.mark.parametrize("number", effort([7], LESSONS))
def test_a_lesson_follows_its_clicks(tmp_path, number):
    path = lesson_page(tmp_path, LESSONS[number])
    stops = stops_of(path)
    assert path.stat().st_size < 10**6
    for place, scene in enumerate(LESSONS[number].scenes):
        show, own = make_show(scene.content, scene.setup), [s for s in stops if s["scene"] == place]
        steps, seen = finish(numbered_steps(scene, show)), []
        for stop in filter(lambda stop: stop["isClick"], own):  # a student who asks, when they can
            was_asked = any(words_of(frame)[2] for frame in seen)
            seen += (
                stop["frames"] if stop["hasAnswer"] else [stop["frames"][-1 if was_asked else 0]]
            )
        for frame, click in zip(seen, clicks_of(scene), strict=True):
            assert words_of(frame) == [click.caption, click.question, click.answer]
            assert frame.step == steps[click.place]
            assert has_panel(frame) == (click.panel not in (Panel.NONE, Panel.BLANK))
        for stop in own:
            unasked = stop["frames"][0]
            assert not words_of(unasked)[2]
            assert not (scene.hide_panel_until_answer and has_panel(unasked))
            show.recording.seek(unasked.step)
            for frame in filter(has_panel, stop["frames"]):
                assert frame["told"].texts("p") == [show.story(View()).text]


def one_scene(**changes):
    scene = replace(LESSONS[1].scenes[0], panel=Panel.PSEUDOCODE, **changes)
    return replace(LESSONS[1], scenes=(scene,))


def test_a_question_waits_for_its_picture_and_goes_when_the_run_moves_on(tmp_path):
    lesson = one_scene(steps=(0, 2, 4, 6), question_at=2, answer_at=4)
    stops = stops_of(lesson_page(tmp_path, lesson))
    assert [stop["frames"][0].step for stop in stops] == list(range(7))
    assert [n for n, stop in enumerate(stops) if stop["isClick"]] == [0, 2, 4, 6]
    assert [n for n, stop in enumerate(stops) if words_of(stop["frames"][-1])[1]] == [2, 3, 4]
    assert [n for n, stop in enumerate(stops) if stop["hasAnswer"]] == [4]


@pytest.mark.parametrize("last", range(1, 10))
def test_up_to_six_steps_are_played_on_the_way(tmp_path, last):
    stops = stops_of(lesson_page(tmp_path, one_scene(steps=(0, last))))
    steps = [stop["frames"][0].step for stop in stops]
    assert (steps, len(steps)) == (sorted(set(steps)), 2 + min(last - 1, 6))


def test_steps_that_go_back_or_stand_still_have_nothing_between(tmp_path):
    stops = stops_of(lesson_page(tmp_path, one_scene(steps=(5, 1, 1))))
    assert [stop["frames"][0].step for stop in stops] == [5, 1, 1]


def test_a_heavy_page_keeps_its_clicks_and_drops_the_steps_between(tmp_path, monkeypatch):
    monkeypatch.setattr("pathviz.export.page.frames.HEAVY", 1)
    stops = stops_of(lesson_page(tmp_path, one_scene(steps=(0, 3, 6))))
    assert [stop["frames"][0].step for stop in stops] == [0, 3, 6]


def test_a_graph_that_has_the_screen_keeps_its_table_but_not_the_code(tmp_path):
    setup = Setup(Mode.GRAPH, graph=GraphOptions(focus=Focus.GRAPH))
    (stop,) = stops_of(lesson_page(tmp_path, one_scene(content=SEVEN_TOWNS, setup=setup)))
    assert stop["frames"][0]["table"].text
    assert not stop["frames"][0]["code"].text


def test_too_many_clicks_are_refused(tmp_path):
    with pytest.raises(InputError, match="at most 1000 clicks"):
        lesson_page(tmp_path, one_scene(steps=(0,) * 1000))  # and one for its answer
    assert not list(tmp_path.iterdir())


def test_the_command_writes_a_lesson_in_its_language(cli, tmp_path):
    source, path = ROOT / "assets/lessons/6-breadth-and-depth.toml", tmp_path / "a.html"
    assert cli("export", source, "--lang", "fr", "--title", "Cours", "-o", path) == (0, "", "")
    assert "<title>Cours</title>" in path.read_text("utf-8")
    caption = words_of(stops_of(path)[0]["frames"][0])[0]
    assert caption == LESSONS[6].scenes[0].caption["fr"]
