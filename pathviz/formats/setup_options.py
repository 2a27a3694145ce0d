"""The table of options. A command's flags and a scene's keys both follow from its rows.

A new option is a row here and a field in `Setup`, which holds its default.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, NamedTuple

from pathviz.core.algorithms import SEARCHES, F, Search
from pathviz.core.explore.sensor import MAX_SIGHT
from pathviz.core.explore.strategies import STRATEGIES
from pathviz.core.heuristics import GRID_MEASURES, MAX_WEIGHT_OF_H, Measure
from pathviz.core.setup import COOLING_RANGE, MAX_SEED, MAX_TEMPERATURE, Focus, Mode, Setup, Sheet
from pathviz.core.tour.moves import Move
from pathviz.i18n import later


class Switch:
    """On or off."""


class Number(NamedTuple):
    low: float
    high: float
    kind: type
    letter: str  # what stands for it in the help


@dataclass(frozen=True)
class OneOf:
    words: Mapping[Any, Any]  # from what is typed to what the field holds


class SomeOf(OneOf):
    """The field holds a set of them."""


class SearchName(OneOf):
    """It may also be spelt as people write it, as in A*."""


class Scope(NamedTuple):
    modes: tuple[Mode, ...]
    cause: str  # why the option does nothing in any other mode


FOR_SEARCHES = Scope((Mode.PATH, Mode.GRAPH), later("it is for searches"))
FOR_MAPS = Scope((Mode.PATH,), later("it is for searches"))
FOR_GRAPHS = Scope((Mode.GRAPH,), later("this is not a graph"))
FOR_ROBOTS = Scope((Mode.EXPLORE,), later("it is for Explore mode"))
FOR_TOURS = Scope((Mode.TOUR, Mode.MAZE_TOUR), later("it is for Tour mode"))

SHOWING = ("window", "export")
SEARCHING = (*SHOWING, "solve", "worksheet")


@dataclass(frozen=True)
class SetupOption:
    name: str  # the key in a scene
    field: str  # its place in `Setup`; {mode} stands for `path` or `graph`
    values: Switch | Number | OneOf
    scope: Scope
    commands: tuple[str, ...] = ()  # those that have a flag for it
    help: str = ""  # {value} is the default, and {names} lists the values
    suits: Callable[[Any, Mode], bool] = lambda value, mode: True
    needs: Callable[[Setup], bool] = lambda setup: True  # or else a flag is reported as idle,
    cause: str = ""  # with this cause
    in_scene: Callable[[Setup], bool] = lambda setup: True  # or else the key is refused

    @property
    def flag(self) -> str:
        prefix = "--no-" if self.default is True else "--"
        return prefix + self.name.replace("_", "-")

    @property
    def default(self) -> Any:
        return self.value_in(Setup(self.scope.modes[0]))

    def value_in(self, setup: Setup) -> Any:
        return attrgetter(self.field.format(mode=setup.mode.value))(setup)

    def applied(self, setup: Setup, mode: Mode, value: Any) -> Setup:
        changed: Setup = _with_field(setup, self.field.format(mode=mode.value), value)
        return changed

    def written(self, value: Any) -> Any:
        """A value of the field, as it is typed."""
        if value is None or not isinstance(self.values, OneOf):
            return value
        words = self.values.words
        if isinstance(self.values, SomeOf):
            return [word for word in words if words[word] in value]
        if isinstance(self.values, SearchName):
            return value.name
        return next(word for word in words if words[word] == value)

    def why_idle(self, setup: Setup) -> str:
        """Empty if the option has an effect."""
        if self.scope is FOR_MAPS and setup.mode is Mode.GRAPH:
            return later("this is a graph, not a map")
        if setup.mode not in self.scope.modes:
            return self.scope.cause
        return "" if self.needs(setup) else self.cause


def _with_field(whole: Any, field: str, value: Any) -> Any:
    name, _, inner = field.partition(".")
    if inner:
        value = _with_field(getattr(whole, name), inner, value)
    return replace(whole, **{name: value})


def _runs_in(search: Search, mode: Mode) -> bool:
    return mode is Mode.PATH or search.on_networks


def _uses_h(setup: Setup) -> bool:
    return any(search.uses_h for search in setup.searching.searches)


_ROWS = (
    SetupOption(
        "algorithm",
        "{mode}.search",
        SearchName(SEARCHES),
        FOR_SEARCHES,
        SEARCHING,
        later("{names}, or a .py file"),
        suits=_runs_in,
        in_scene=lambda setup: False,  # there it is the method, which also decides the mode
    ),
    SetupOption(
        "compare",
        "{mode}.rival",
        SearchName(SEARCHES),
        FOR_SEARCHES,
        SHOWING,
        later("a second algorithm, beside the first"),
        suits=_runs_in,
    ),
    SetupOption(
        "heuristic",
        "{mode}.guidance.measure",
        OneOf({measure.value: measure for measure in Measure}),
        FOR_SEARCHES,
        SEARCHING,
        later("h, for A* and greedy search"),
        suits=lambda measure, mode: mode is Mode.GRAPH or measure in GRID_MEASURES,
        needs=_uses_h,
        cause=later("it is for A* and greedy search"),
        in_scene=_uses_h,
    ),
    SetupOption(
        "weight",
        "{mode}.guidance.weight",
        Number(0, MAX_WEIGHT_OF_H, float, "W"),
        FOR_SEARCHES,
        SEARCHING,
        later("A* uses g + W·h; default: {value}"),
        needs=lambda setup: any(search.priority == F for search in setup.searching.searches),
        cause=later("it is for A*"),
        in_scene=_uses_h,
    ),
    SetupOption(
        "from_goal",
        "path.from_goal",
        Switch(),
        FOR_MAPS,
        SEARCHING,
        later("search from B"),
        needs=lambda setup: any(search.from_goal is None for search in setup.path.searches),
        cause=later("this algorithm has its own direction"),
    ),
    SetupOption(
        "corners",
        "path.cut_corners",
        OneOf({"avoid": False, "cut": True}),
        FOR_MAPS,
        SEARCHING,
        later("whether a diagonal may pass a wall; default: {value}"),
    ),
    SetupOption(
        "axes", "path.axes", Switch(), FOR_MAPS, SHOWING, later("number a map's rows and columns")
    ),
    SetupOption("infinity", "path.infinity", Switch(), FOR_MAPS),
    SetupOption("ring_paths", "path.ring_paths", Switch(), FOR_MAPS),
    SetupOption(
        "first_label",
        "first_label",
        OneOf({0: 0, 1: 1}),
        FOR_MAPS,
        ("worksheet",),
        later("number the rings from 0 or from 1"),
        needs=lambda setup: not setup.path.search.labels_are_costs,
        cause=later("costs always start from 0"),
    ),
    SetupOption(
        "table",
        "graph.sheet",
        OneOf({sheet.value: sheet for sheet in Sheet}),
        FOR_GRAPHS,
        SEARCHING,
        later("for a graph; default: {value}"),
    ),
    SetupOption(
        "by_edge",
        "graph.by_edge",
        Switch(),
        FOR_GRAPHS,
        SHOWING,
        later("make each edge that is tried a step"),
    ),
    SetupOption(
        "focus",
        "{mode}.focus",
        OneOf({focus.value: focus for focus in Focus}),
        FOR_SEARCHES,
        SHOWING,
        later("what has the screen; default: all, if all can be read"),
        suits=lambda focus, mode: mode is Mode.GRAPH or focus is not Focus.TABLE,
    ),
    SetupOption(
        "strategy",
        "explore.strategy",
        OneOf(STRATEGIES),
        FOR_ROBOTS,
        (*SHOWING, "explore"),
        later("default: {value}"),
        in_scene=lambda setup: False,  # it too is the method
    ),
    SetupOption(
        "sight",
        "explore.sight",
        Number(0, MAX_SIGHT, int, "N"),
        FOR_ROBOTS,
        (*SHOWING, "explore"),
        later("0 is touch alone; default: {value}"),
    ),
    SetupOption(
        "floods",
        "explore.floods",
        Switch(),
        FOR_ROBOTS,
        ("export",),
        later("skip the robot's wavefronts"),
    ),
    SetupOption("robot_only", "explore.robot_only", Switch(), FOR_ROBOTS),
    SetupOption(
        "seed",
        "tour.seed",
        Number(0, MAX_SEED, int, "N"),
        FOR_TOURS,
        (*SHOWING, "tour", "worksheet"),
        later("default: {value}"),
    ),
    SetupOption(
        "temperature",
        "tour.temperature",
        Number(0, MAX_TEMPERATURE, float, "T"),
        FOR_TOURS,
        (*SHOWING, "tour"),
        later("the first T"),
    ),
    SetupOption(
        "cooling",
        "tour.cooling",
        Number(*COOLING_RANGE, float, "PERCENT"),
        FOR_TOURS,
        (*SHOWING, "tour"),
        later("the fall of T every 1,000 proposals"),
    ),
    SetupOption(
        "changes", "tour.moves", SomeOf({move.name.lower(): move for move in Move}), FOR_TOURS
    ),
    SetupOption("versus_cold", "tour.versus_cold", Switch(), FOR_TOURS),
)
OPTIONS = {option.name: option for option in _ROWS}
