"""The files in tests/released were written by version 1.0.0. Each must open whole, for good."""

import shutil

import pathviz
from pathviz.core.tour.cities import Cities
from pathviz.formats.lesson import parse_lesson
from pathviz.formats.load import load
from pathviz.ui.workspace.keeper import Keeper
from tests.support import ROOT

RELEASED = ROOT / "tests/released"


def test_a_saved_map():
    problem = pathviz.load_map(RELEASED / "map.txt")
    assert problem.terrain.tolist() == [[1, 1, 0, 5], [1, 1, 1, 9], [1, 1, 1, 1]]
    assert (problem.start, problem.goals, problem.stops) == ((0, 0), ((3, 1), (3, 2)), ((0, 1),))
    assert (problem.moves, problem.title, problem.unseen.sum()) == (8, "Błoto & <mur>", 1)


def test_saved_cities():
    points = (19.94, 50.06), (18.65, 54.35), (16.93, 52.41)
    names = "Kraków", "=Gdańsk", 'Nowy "Sącz"'
    saved = Cities(points, names, title="Trzy miasta", optimal_tour=(2, 0, 1))
    assert load(RELEASED / "cities.txt").content == saved


def test_a_lesson():
    text = (RELEASED / "lesson.toml").read_text("utf-8")
    scenes = parse_lesson(text, RELEASED).scenes
    assert len(scenes) == text.count("[[scene]]")
    assert {scene.setup.explore.strategy.name for scene in scenes} == {"frontier", "micromouse"}


def test_settings_and_recovery_copies(tmp_path):
    keeper = Keeper(shutil.copytree(RELEASED / "home", tmp_path / "old"))
    kept = keeper.settings
    assert (kept.language, kept.theme, kept.first_label) == ("pl", "dark", 1)
    assert (kept.paper, kept.width) == ("letter", 1100)
    recovered = {document.name: document.content for document in keeper.recovery.orphans()}
    assert recovered == {name: load(RELEASED / name).content for name in ("map.txt", "cities.txt")}
    keeper.close([])
