import re

import pytest

from pathviz import InputError
from pathviz.formats.lesson import Panel, parse_lesson
from pathviz.formats.lesson_clicks import clicks_of
from tests.support import ROOT

TOP = (
    'format = "pathviz-lesson 1"\ntitle = "T"\n[[scene]]\nmap = "A.B"\ncaption = "One"\n[[scene]]\n'
)


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ('method = "mine.py"', "method"),
        ('compare = "mine.py"', "compare"),
        ('file = "mine.py"', "file"),
        ('file = "../map.txt"', "file"),
        ('map = "A.Q.B"', "map"),
        ('captoin = "x"', "captoin"),
        ("sight = 2", "sight"),
        ("moves = true", "moves"),
        ("steps = [-1]", "steps"),
        ("question_at = 3", "question_at"),
        ("steps = [0, 1]\nquestion_at = true", "question_at"),
        ('question_at = "end"\nanswer_at = 0', "answer_at"),
        ("hide_panel_until_answer = 1", "hide_panel_until_answer"),
        ('algorithm = "mine.py"', "algorithm"),
        ('question.de = "x"', "question"),
        ('method = "annealing"\ncooling = nan', "cooling"),
    ],
)
def test_a_mistake_is_reported_with_its_scene_and_key(tmp_path, keys, named):
    (tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    line = 7 + len(keys.splitlines())
    with pytest.raises(InputError, match=f"^line {line}: scene 2, key “{named}”: "):
        parse_lesson(f'{TOP}caption = "Two"\n{keys}', tmp_path)
    assert not (tmp_path / "ran").exists()


def test_method_may_be_spelt_algorithm_but_not_given_twice(tmp_path):
    lesson = parse_lesson(f'{TOP}caption = "Two"\nalgorithm = "astar"', tmp_path)
    assert lesson.scenes[1].setup.path.search.name == "astar"
    with pytest.raises(InputError, match="method, algorithm"):
        parse_lesson(lesson.text + '\nmethod = "bfs"', tmp_path)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("", "0CQ| 1CQ| 2CQ| 2QA|"),
        ("question_at = 4", "0C| 1CQ| 2CQ| 2QA|"),
        ("answer_at = 4", "0CQ| 1CQ| 1QA| 2C|"),
        ('question_at = "end"', "0C| 1C| 2CQ| 2QA|"),
        ("question_at = 4\nanswer_at = 4\nhide_panel_until_answer = true", "0C 1CQ 1QA| 2C|"),
    ],
)
def test_the_clicks_of_a_scene(tmp_path, keys, expected):
    """Each is written as its place among the steps, its words, and a bar for the panel."""
    words = 'caption = "C"\nquestion = "Q"\nanswer = "A"\nsteps = [0, 4, "end"]\n'
    clicks = clicks_of(parse_lesson(TOP + words + keys, tmp_path).scenes[1])
    written = (
        f"{place}{''.join(words)}{'' if panel is Panel.BLANK else '|'}"
        for place, panel, *words in clicks
    )
    assert " ".join(written) == expected


def test_a_newer_version_is_refused_by_name(tmp_path):
    with pytest.raises(InputError, match="pathviz-lesson 2"):
        parse_lesson(TOP.replace("lesson 1", "lesson 2"), tmp_path)


def test_the_documented_example_opens(tmp_path):
    page = (ROOT / "docs/lessons.md").read_text("utf-8")
    example = re.search(r"```toml\n(.*?)```", page, re.S)[1]
    first, second = parse_lesson(example, tmp_path).scenes
    assert (first.content, second.setup.path.rival.name) == (second.content, "dijkstra")


@pytest.mark.parametrize(("scenes", "letters"), [(201, 400), (200, 401)])
def test_the_limits_from_both_sides(tmp_path, scenes, letters):
    def lesson(scenes, letters):
        scene = f'[[scene]]\nmap = "A.B"\ncaption = "{"x" * letters}"\n'
        return parse_lesson('format = "pathviz-lesson 1"\ntitle = "T"\n' + scene * scenes, tmp_path)

    assert len(lesson(200, 400).scenes) == 200
    with pytest.raises(InputError, match=r"to 200|than 400"):
        lesson(scenes, letters)
