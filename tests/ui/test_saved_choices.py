"""What a teacher chose is in the saved lesson and the settings: read by plain code, and the app."""

import json
import tomllib
from dataclasses import asdict, fields, replace
from random import Random

import pygame
import pytest

from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES
from pathviz.core.explore.strategies import STRATEGIES
from pathviz.core.heuristics import Guidance, Measure
from pathviz.core.setup import ExploreOptions, GraphOptions, Mode, PathOptions, Sheet, TourOptions
from pathviz.core.tour.cities import random_cities
from pathviz.core.tour.moves import Move
from pathviz.formats.lesson import parse_lesson
from pathviz.ui.workspace.settings import Settings
from tests.networks import random_graph
from tests.support import random_map

DEFAULTS = {
    **dict.fromkeys(("from_goal", "axes", "infinity", "ring_paths"), False),
    **dict.fromkeys(("robot_only", "versus_cold"), False),
    **dict.fromkeys(("sight", "seed", "weight"), 1),
    "first_label": 0,
    "floods": True,
    "corners": "avoid",
    "table": "by-step",
    "changes": ["swap", "reverse", "exchange", "shift"],
}


def switches(n, *names):
    """Each is on by itself once; then all are off, and then all are on."""
    place = n % (len(names) + 2)
    return {name: place in (own, len(names) + 1) for own, name in enumerate(names)}


def guided(random, name):
    """Against a rival that uses h, so that every scene has a use for the guidance."""
    keys = {
        "method": name,
        "compare": random.choice(("astar", "greedy")),
        "heuristic": random.choice(("manhattan", "octile", "euclidean", "chebyshev", "zero")),
        "weight": random.choice((0, 1, 1.25, 12.75)),
    }
    guidance = Guidance(Measure(keys["heuristic"]), keys["weight"])
    return keys, (SEARCHES[name], SEARCHES[keys["compare"]]), guidance


def searches_on_maps(random):
    for n, name in enumerate(SEARCHES):
        keys, searches, guidance = guided(random, name)
        on = switches(n, "from_goal", "cut_corners", "axes", "infinity", "ring_paths")
        options = PathOptions(*searches, guidance=guidance, **on)
        keys["corners"] = "cut" if on.pop("cut_corners") else "avoid"
        yield random_map(n, 3, 2), options, keys | on


def searches_on_graphs(random):
    for n, name in enumerate(NETWORK_SEARCHES):
        keys, searches, guidance = guided(random, name)
        keys["table"] = ("by-step", "by-node", "matrix", "list", "none")[n % 5]
        yield (
            random_graph(n),
            GraphOptions(*searches, Sheet(keys["table"]), guidance=guidance),
            keys,
        )


def robots(random):
    for n, name in enumerate([*STRATEGIES] * 2):
        keys = {"sight": n, **switches(n, "floods", "robot_only")}
        yield (
            random_map(6 * n, 4, 3),
            ExploreOptions(STRATEGIES[name], **keys),
            keys | {"method": name},
        )


def tours(random):
    for n, temperature in enumerate((0, 0.00123456789, 1234567.5)):
        keys = {"seed": random.randrange(10**9), "temperature": temperature}
        keys |= {"cooling": random.uniform(50, 99), "versus_cold": n == 1}
        changes = DEFAULTS["changes"][n:]
        options = TourOptions(moves=frozenset(Move[name.upper()] for name in changes), **keys)
        yield random_cities(4, n), options, keys | {"method": "annealing", "changes": changes}


@pytest.mark.parametrize(
    ("mode", "scenes"),
    [
        (Mode.PATH, searches_on_maps),
        (Mode.GRAPH, searches_on_graphs),
        (Mode.EXPLORE, robots),
        (Mode.TOUR, tours),
    ],
)
def test_a_saved_lesson_has_every_choice_of_every_scene(user, tmp_path, mode, scenes):
    scenes, first_labels = list(scenes(Random(1))), []
    for n, (content, options, _) in enumerate(scenes):
        user.use(content, options, mode=mode)
        if mode is Mode.PATH and n % 3 == 1:
            user.press("N")
        first_labels.append(user.work.setup.first_label)
        user.press("Ctrl+K")
        for text in (f"Caption {n}", f"Question {n}", f"Answer {n}", f"{n % 2}, end"):
            user.send(pygame.Event(pygame.TEXTINPUT, text=text), *user.keys("Tab"))
        user.press("Enter")
    user.press("Ctrl+L", "Ctrl+S", "Enter")
    text = (tmp_path / "My-lesson.toml").read_text("utf-8")
    saved = zip(tomllib.loads(text)["scene"], parse_lesson(text, tmp_path).scenes, strict=True)
    for n, ((content, options, keys), (table, scene)) in enumerate(zip(scenes, saved, strict=True)):
        words = {key: f"{key.title()} {n}" for key in ("caption", "question", "answer")}
        expected = keys | words | {"steps": [n % 2, "end"], "first_label": first_labels[n]}
        assert {key: table.get(key, DEFAULTS.get(key)) for key in expected} == expected
        assert (scene.content, scene.setup.mode, scene.setup.first_label) == (
            content,
            mode,
            first_labels[n],
        )
        assert getattr(scene.setup, mode.value) == options


CHOSEN = {
    "language": "fr",
    "theme": "dark",
    "speed": 300,
    "first_label": 1,
    "paper": "letter",
    "width": 1501,
    "height": 803,
    "folder": "Klasa 3ż",
    "panel": "python",
    "recent": ["b.txt", "c.txt", "a.txt"],
}


@pytest.mark.parametrize("name", [field.name for field in fields(Settings)])
def test_each_setting_is_saved_and_changes_no_other(tmp_path, name):
    settings, path = replace(Settings(), **{name: CHOSEN[name]}), tmp_path / "settings.json"
    settings.save(path)
    expected = {"format": 1, **asdict(Settings()), name: CHOSEN[name]}
    assert json.loads(path.read_text("utf-8")) == expected
    assert Settings.load(path) == settings != Settings()


def test_the_recent_files_are_the_last_eleven_with_the_newest_first(tmp_path):
    random, settings, opened = Random(1), Settings(), []
    for _ in range(60):
        opened.append(tmp_path / f"{random.randrange(16)}.txt")
        settings.remember_file(opened[-1])
        newest_first = sorted(set(opened), key=opened[::-1].index)
        assert settings.recent == [str(file) for file in newest_first[:11]]
