"""What released versions wrote. Each file must open whole, for good.

Those at the top of tests/released are from version 1.0.0, and a folder is named for its commit.
"""

import shutil
from dataclasses import replace

import pytest

import pathviz
from pathviz.core.algorithms import SEARCHES
from pathviz.core.explore.strategies import MICROMOUSE
from pathviz.core.heuristics import Guidance, Measure
from pathviz.core.networks.network import Edge, Network
from pathviz.core.setup import ExploreOptions, GraphOptions, PathOptions, Sheet, TourOptions
from pathviz.core.tour.cities import Cities
from pathviz.core.tour.moves import Move
from pathviz.formats.lesson import Panel, parse_lesson
from pathviz.formats.load import load
from pathviz.ui.commands import filing
from pathviz.ui.commands.modes import open_session
from pathviz.ui.workspace.autosave import Autosave
from pathviz.ui.workspace.settings import Settings
from tests.support import ROOT

RELEASED = ROOT / "tests/released"
SECOND = RELEASED / "2d0187b"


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
    autosave = Autosave(shutil.copytree(RELEASED / "home", tmp_path / "old"))
    kept = autosave.settings
    assert (kept.language, kept.theme, kept.first_label) == ("pl", "dark", 1)
    assert (kept.paper, kept.width) == ("letter", 1100)
    recovered = {document.name: document.content for document in autosave.recovery.orphans()}
    assert recovered == {name: load(RELEASED / name).content for name in ("map.txt", "cities.txt")}
    autosave.close([])


def second(name):
    opened = load(SECOND / name)
    assert (opened.own_format, opened.notes) == (True, [])
    return opened.content


def second_lesson():
    return parse_lesson((SECOND / "lesson.toml").read_text("utf-8"), SECOND)


def test_a_graph_of_2d0187b():
    hel, krakow, sacz = nodes = "=Hel", "Kraków", 'Nowy "Sącz", rynek'
    assert second("graph.txt") == Network(
        nodes,
        (Edge(krakow, hel, 2.5), Edge(hel, sacz, -1), Edge(krakow, sacz, 1e9)),
        directed=True,
        start=krakow,
        goal=sacz,
        title="Drogi & <mosty>",
        positions={hel: (0, 2.25), krakow: (-1, 0), sacz: (3, 0.5)},
        h={krakow: 1.5, hel: 0},
    )


def test_maps_and_cities_of_2d0187b():
    problem, thin = second("map.txt"), second("thin.txt")
    assert problem.terrain.tolist() == [[5, 1, 0, 1, 1], [1, 1, 1, 1, 9], [1, 1, 1, 2, 1]]
    assert (problem.start, problem.goals, problem.stops) == ((0, 0), ((4, 1), (4, 2)), ((3, 2),))
    assert (problem.moves, problem.title) == (8, "Błoto")
    assert [axis.tolist() for axis in problem.unseen.nonzero()] == [[0, 1], [2, 3]]
    assert (thin.thin_walls, thin.start, thin.goals) == (True, (1, 1), ((3, 1),))
    points = (19.94, 50.06), (18.65, 54.35), (16.93, 52.41)
    names = "Kraków", "Gdańsk", "Poznań"
    assert second("cities.txt") == Cities(points, names, "EARTH", title="Na Ziemi")


def test_a_lesson_of_2d0187b():
    graph, borrowed, path, mouse, tour, named, scattered = second_lesson().scenes
    astar, bfs, dijkstra = (SEARCHES[name] for name in ("astar", "bfs", "dijkstra"))
    assert (graph.content, graph.steps) == (second("graph.txt"), (0, 2, "end"))
    assert graph.setup.graph == GraphOptions(SEARCHES["bellman-ford"], None, Sheet.BY_NODE)
    assert (graph.question, graph.answer) == ({"en": "Why?"}, {"en": "So."})
    assert (graph.panel, borrowed.panel) == (Panel.PYTHON, Panel.NONE)
    assert borrowed.content == replace(graph.content, directed=False, start="=Hel", goal=None)
    typed, octile = Guidance(Measure.TYPED, 1.5), Guidance(Measure.OCTILE, 2)
    assert borrowed.setup.graph == GraphOptions(astar, bfs, Sheet.MATRIX, guidance=typed)
    assert (path.content, path.steps) == (second("map.txt"), ("way-back",))
    assert path.setup.path == PathOptions(astar, dijkstra, *[True] * 5, guidance=octile)
    assert path.setup.first_label == 1
    assert (mouse.content, tour.content) == (second("thin.txt"), second("cities.txt"))
    assert mouse.setup.explore == ExploreOptions(MICROMOUSE, 3, floods=False, robot_only=True)
    assert tour.setup.tour == TourOptions(7, 1.125, 2.5, frozenset({Move.SWAP, Move.SHIFT}), True)
    assert named.content == replace(path.content, moves=4)
    assert (named.caption, len(scattered.content)) == ({"en": "Named", "pl": "Z pliku"}, 5)


def test_settings_of_2d0187b():
    recent = ["Klasa 3/lesson.toml", "Klasa 3/graph.txt"]
    saved = Settings("fr", "dark", 8, 1, "letter", 1400, 800, "Klasa 3", "python", recent)
    assert Settings.load(SECOND / "home/settings.json") == saved


@pytest.fixture
def left_by_2d0187b(tmp_path, monkeypatch):
    """Its copies are of the files beside them, each with a new title."""
    monkeypatch.chdir(shutil.copytree(SECOND, tmp_path / "old"))
    return tmp_path / "old"


def test_recovery_copies_of_2d0187b(left_by_2d0187b):
    session = open_session(Autosave(left_by_2d0187b / "home"))
    back = {each.name: each.content for each in session.documents if each.unsaved}
    lesson = back.pop("lesson.toml")
    assert (lesson.title, lesson.scenes) == ({"en": "Unsaved"}, second_lesson().scenes)
    names = "map.txt", "graph.txt", "cities.txt"
    assert back == {name: replace(second(name), title="Unsaved") for name in names}
    for document in session.documents:
        assert "may have been changed elsewhere" in filing.save(session, document).message
    session.autosave.close([])


def test_a_lesson_copy_of_2d0187b_whose_named_file_is_gone(left_by_2d0187b):
    (left_by_2d0187b / "map.txt").unlink()
    session = open_session(Autosave(left_by_2d0187b / "home"))
    scenes, whole = session.draft.content.scenes, second_lesson().scenes
    assert (scenes[:5], scenes[6:], scenes[5].caption) == (whole[:5], whole[6:], whole[5].caption)
    assert "“map.txt” is missing" in session.notice
    session.autosave.close([])
