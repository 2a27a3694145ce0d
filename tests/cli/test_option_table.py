"""Every row of the table of options, as a flag and as the key of a scene."""

import argparse
import json
import re
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path

import pytest
from pypdf import PdfReader

from pathviz.cli.options import add_flag, setup_from
from pathviz.cli.unused import warn_unused
from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES
from pathviz.core.explore.strategies import STRATEGIES
from pathviz.core.setup import Mode, PathOptions, Setup
from pathviz.core.work import finish
from pathviz.export.images import write_svg
from pathviz.formats.errors import InputError
from pathviz.formats.lesson import parse_lesson
from pathviz.formats.lesson_keys import setup_keys
from pathviz.formats.setup_options import OPTIONS, Number, SomeOf, Switch
from pathviz.render.theme import LIGHT
from pathviz.render.view import View
from pathviz.shows.choose import make_show

MAP = """
A....#..*
.......#.
...B#....
.*.......
......*.#
*........
"""  # B touches no outer wall, so even the wall follower has to plan
GRAPH = "S A 100\nS B 400\nA B 200\nA C 500\nB C 100\nC G 300\nS D 200\n"
CITIES = "x,y\n" + "".join(f"{n * 37 % 101},{n * n * 13 % 89}\n" for n in range(7))
SOURCES = {
    Mode.PATH: {"map": "A#..\n..#.\n#..B", "moves": 8},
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


def told(content, setup):
    """The number of steps, and the words at the first and the last of them."""
    show = make_show(content, setup)
    recording = show.recording
    recording.record()
    stories = []
    for step in [*range(min(recording.last, 20)), recording.last]:
        recording.seek(step)
        stories.append(show.story(View()))
    return recording.last, stories


def drawn(content, setup, path):
    finish(write_svg(make_show(content, setup), "", LIGHT, path, 1))
    return path.read_bytes()


@pytest.mark.parametrize(("mode", "method"), METHODS)
def test_a_flag_is_reported_as_idle_exactly_where_it_changes_nothing(
    mode, method, capsys, tmp_path
):
    plain = plain_scene(mode, method)
    content, before = plain.content, told(plain.content, plain.setup)

    def changes_something(setup, name):
        if name in ("axes", "table", "focus"):  # these have no words
            path = tmp_path / "step.svg"
            return drawn(content, setup, path) != drawn(content, plain.setup, path)
        return told(content, setup) != before

    for name, option in OPTIONS.items():
        if "export" not in option.commands:
            continue
        if mode in option.scope.modes and name not in KEYS:
            continue  # it is the method itself
        values = [3] if isinstance(option.values, Number) else typed_values(option, mode)
        values = [value for value in values if value != option.written(option.default)]
        runs = [parsed(mode, method, option, value) for value in values[:3]]
        options, setup = runs[0]
        options.command, options.given = "", {option.flag.removeprefix("--")}
        warn_unused(options, setup, content=content)
        is_reported = option.flag in capsys.readouterr().err
        assert is_reported != any(changes_something(setup, name) for _, setup in runs), name


@pytest.mark.parametrize("name", [n for n in FLAGS if "export" in OPTIONS[n].commands])
def test_beside_a_rival_a_flag_is_idle_only_if_it_is_idle_for_both(name):
    def is_idle(search, rival=None):
        return bool(OPTIONS[name].why_idle(Setup(path=PathOptions(search, rival=rival))))

    for one, other in product(SEARCHES.values(), repeat=2):
        assert is_idle(one, other) == (is_idle(one) and is_idle(other)), (one.name, other.name)


@pytest.mark.parametrize("method", SEARCHES)
def test_the_first_label_is_idle_exactly_where_a_worksheet_stays_the_same(method, cli, tmp_path):
    (tmp_path / "map.txt").write_text("A..\n.#.\n..B")

    def sheet(*words):
        output = tmp_path / "sheet.pdf"
        status, _, err = cli(
            "worksheet", tmp_path / "map.txt", "-o", output, "--algorithm", method, *words
        )
        return PdfReader(output).pages[0].extract_text() if status == 0 else None, err

    (before, _), (after, err) = sheet(), sheet("--first-label", 1)
    if before is not None:  # most searches have no worksheet on a map
        assert ("--first-label does not apply" in err) == (before == after)
