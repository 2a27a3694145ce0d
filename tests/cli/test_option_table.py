"""Every row of the table of options, as a flag and as the key of a scene."""

import argparse
import json
import re
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from pathviz.cli.options import add_flag, setup_from
from pathviz.cli.unused import warn_unused
from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES
from pathviz.core.explore.strategies import STRATEGIES
from pathviz.core.setup import Mode
from pathviz.formats.errors import InputError
from pathviz.formats.lesson import parse_lesson
from pathviz.formats.lesson_keys import setup_keys
from pathviz.formats.setup_options import OPTIONS, Number, SomeOf, Switch

MAP = """
A....#..*
..#..#...
.#.#...#.
.*..##.#*
..#.....#
*...#*..B
"""
GRAPH = "S A 1\nS B 4\nA B 2\nA C 5\nB C 1\nC G 3\nA G 12\nS D 2\nD E 1\nB F 1\n"
CITIES = "x,y\n" + "".join(f"{n * 37 % 101},{n * n * 13 % 89}\n" for n in range(14))
SOURCES = {
    Mode.PATH: {"map": MAP, "moves": 8},
    Mode.GRAPH: {"graph": GRAPH, "start": "S", "goal": "G"},
    Mode.EXPLORE: {"map": MAP},
    Mode.TOUR: {"cities": CITIES},
    Mode.MAZE_TOUR: {"map": MAP},
}
METHODS = [
    *((Mode.PATH, name) for name in SEARCHES),
    *((Mode.GRAPH, name) for name in NETWORK_SEARCHES),
    *((Mode.EXPLORE, name) for name in STRATEGIES),
    (Mode.TOUR, "annealing"),
    (Mode.MAZE_TOUR, "annealing"),
]
FLAGS = [name for name, option in OPTIONS.items() if option.commands]
KEYS = [name for name in OPTIONS if name not in ("algorithm", "strategy")]  # those are `method`


def scene(mode, method, **keys):
    keys = SOURCES[mode] | {"method": method, "caption": "C"} | keys
    lines = "\n".join(f"{key} = {json.dumps(value)}" for key, value in keys.items())
    text = f'format = "pathviz-lesson 1"\ntitle = "T"\n[[scene]]\n{lines}'
    return parse_lesson(text, Path()).scenes[0]


@cache
def plain_scene(mode, method):
    return scene(mode, method)


def typed_values(option, mode):
    values = option.values
    if isinstance(values, Switch):
        return [not option.default]
    if isinstance(values, Number):
        return [values.low, 3, values.high]
    words = [word for word, value in values.words.items() if option.suits(value, mode)]
    return [[word] for word in words] if isinstance(values, SomeOf) else words


def parsed(mode, method, option, value):
    words = [option.flag] if isinstance(option.values, Switch) else [option.flag, str(value)]
    if method in SEARCHES:
        words = ["--algorithm", method, *words]
    elif method in STRATEGIES:
        words = ["--strategy", method, *words]
    parser = argparse.ArgumentParser()
    for name in FLAGS:
        add_flag(parser, OPTIONS[name])
    options = parser.parse_args(words)
    return options, replace(setup_from(options), mode=mode)


def on_show(setup):
    """Each mode keeps options of its own, and only those of one are seen."""
    if setup.mode in (Mode.PATH, Mode.GRAPH):
        return setup.searching, setup.first_label if setup.mode is Mode.PATH else 0
    return setup.explore if setup.mode is Mode.EXPLORE else setup.tour


@pytest.mark.parametrize("command", ["window", "export", "solve", "worksheet", "explore", "tour"])
def test_a_command_has_the_flags_that_the_table_gives_it(command):
    parser = argparse.ArgumentParser()
    import_module(f"pathviz.cli.{command}").add_arguments(parser)
    flags = re.findall(r"--[a-z-]+", parser.format_usage())
    for option in OPTIONS.values():
        assert (option.flag in flags) == (command in option.commands), option.flag


@pytest.mark.parametrize("name", KEYS)
def test_an_option_means_the_same_as_a_flag_and_in_a_lesson_and_is_written_back(name):
    option = OPTIONS[name]
    methods = [(Mode.PATH, "astar"), (Mode.GRAPH, "astar"), (Mode.EXPLORE, "micromouse")]
    for mode, method in [*methods, *METHODS[-2:]]:
        for value in typed_values(option, mode):
            if mode not in option.scope.modes:
                with pytest.raises(InputError, match="has no use here"):
                    scene(mode, method, **{name: value})
                break
            setup = scene(mode, method, **{name: value}).setup
            assert option.written(option.value_in(setup)) == value
            is_default = value == option.written(option.default)
            assert setup_keys(setup) == {"method": method} | ({} if is_default else {name: value})
            if option.commands:
                assert on_show(parsed(mode, method, option, value)[1]) == on_show(setup)


@pytest.mark.parametrize(("mode", "method"), METHODS)
def test_a_method_and_its_defaults_are_the_same_as_a_flag_and_in_a_lesson(mode, method):
    setup = plain_scene(mode, method).setup
    assert (setup.mode, setup_keys(setup)) == (mode, {"method": method})
    assert on_show(parsed(mode, method, OPTIONS["seed"], 1)[1]) == on_show(setup)


@pytest.mark.parametrize("name", [n for n in FLAGS if isinstance(OPTIONS[n].values, Number)])
def test_a_number_has_the_same_limits_as_a_flag_and_in_a_lesson(name, capsys):
    option = OPTIONS[name]
    mode = option.scope.modes[0]
    method = {Mode.PATH: "astar", Mode.EXPLORE: "frontier", Mode.TOUR: "annealing"}[mode]
    for value in (option.values.low - 1, option.values.high + 1):
        with pytest.raises(InputError) as refusal:
            scene(mode, method, **{name: value})
        with pytest.raises(SystemExit):
            parsed(mode, method, option, value)
        assert refusal.value.cause.split(": ")[-1] in capsys.readouterr().err
