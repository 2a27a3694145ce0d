"""A setup as the keys of a scene, read and written by the table of options."""

from collections.abc import Collection
from functools import partial
from typing import Any

from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES, search_called
from pathviz.core.explore.strategies import STRATEGIES
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import ExploreOptions, GraphOptions, Mode, PathOptions, Setup
from pathviz.formats import toml_table as toml
from pathviz.formats.errors import InputError
from pathviz.formats.reading import Content
from pathviz.formats.setup_options import OPTIONS, Number, SearchName, SetupOption, SomeOf, Switch
from pathviz.formats.toml_table import TomlTable
from pathviz.i18n import tr

Keys = dict[str, Any]
ANNEALING = "annealing"


def read_setup(table: TomlTable, content: Content) -> Setup:
    """Only the keys that the method uses are read, so any other is reported."""
    setup = _read_method(table, content)
    for option in OPTIONS.values():
        if option.name in table.data and _is_key(option, setup):
            value = table.required(option.name, partial(_read_value, option, setup.mode))
            setup = option.applied(setup, setup.mode, value)
    return setup


def setup_keys(setup: Setup) -> Keys:
    """Defaults are left out."""
    keys = {"method": _method_of(setup)}
    for option in OPTIONS.values():
        if _is_key(option, setup) and option.value_in(setup) != option.default:
            keys[option.name] = option.written(option.value_in(setup))
    return keys


def _is_key(option: SetupOption, setup: Setup) -> bool:
    return setup.mode in option.scope.modes and option.in_scene(setup)


def _read_method(table: TomlTable, content: Content) -> Setup:
    spellings = [key for key in ("method", "algorithm") if key in table.data] or ["method"]
    if len(spellings) > 1:
        raise table.error(", ".join(spellings), tr("give exactly one of these"))

    def method(names: Collection[str], default: str) -> str:
        return str(table.optional(spellings[0], partial(_read_name, names), default))

    if isinstance(content, Network):
        name = method(NETWORK_SEARCHES, GraphOptions.search.name)
        return Setup(Mode.GRAPH, graph=GraphOptions(SEARCHES[name]))
    if not isinstance(content, Problem):
        method([ANNEALING], ANNEALING)  # any other is refused
        return Setup(Mode.TOUR)
    name = method([*SEARCHES, *STRATEGIES, ANNEALING], PathOptions.search.name)
    if name in SEARCHES:
        return Setup(Mode.PATH, path=PathOptions(SEARCHES[name]))
    if name in STRATEGIES:
        return Setup(Mode.EXPLORE, explore=ExploreOptions(STRATEGIES[name]))
    return Setup(Mode.MAZE_TOUR)


def _method_of(setup: Setup) -> str:
    if setup.mode is Mode.EXPLORE:
        return setup.explore.strategy.name
    if setup.mode in (Mode.TOUR, Mode.MAZE_TOUR):
        return ANNEALING
    if any(search.file for search in setup.searching.searches):
        raise InputError(tr("a lesson holds no programs, so choose a built-in algorithm"))
    return setup.searching.search.name


def _read_value(option: SetupOption, mode: Mode, typed: Any) -> Any:
    values = option.values
    if isinstance(values, Switch):
        return toml.flag(typed)
    if isinstance(values, Number):
        return toml.between(values.low, values.high, values.kind)(typed)
    words = {word: value for word, value in values.words.items() if option.suits(value, mode)}
    if isinstance(values, SearchName):
        return words[_read_name(words, typed)]
    read_word = toml.one_of(words)
    if isinstance(values, SomeOf):
        listed = typed if isinstance(typed, list) and typed else [typed]
        return frozenset(words[read_word(word)] for word in listed)
    return words[read_word(typed)]


def _read_name(names: Collection[str], typed: Any) -> Any:
    search = search_called(typed) if isinstance(typed, str) else None
    return toml.one_of(names)(search.name if search else typed)
