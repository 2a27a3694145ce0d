import re

import pytest

from pathviz import InputError
from pathviz.formats.lesson import parse_lesson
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
