"""The keys of a scene that shows this content under this setup. Defaults are left out."""

from typing import Any

from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import (
    ExploreOptions,
    GraphOptions,
    Mode,
    PathOptions,
    SearchOptions,
    Setup,
    TourOptions,
)
from pathviz.formats.errors import InputError
from pathviz.formats.load import serialise
from pathviz.formats.reading import Content
from pathviz.i18n import tr

Keys = dict[str, Any]


def source_keys(content: Content) -> Keys:
    kind = (
        "map"
        if isinstance(content, Problem)
        else "graph"
        if isinstance(content, Network)
        else "cities"
    )
    return {kind: serialise(content)}


def setup_keys(setup: Setup) -> Keys:
    keys, usual = _all_keys(setup), _all_keys(Setup(setup.mode))
    chosen = {key: value for key, value in keys.items() if value not in (None, usual.get(key))}
    return {"method": keys["method"], **chosen}


def _all_keys(setup: Setup) -> Keys:
    if setup.mode is Mode.PATH:
        return _path(setup.path) | {"first_label": setup.first_label}
    if setup.mode is Mode.GRAPH:
        return _graph(setup.graph)
    return _explore(setup.explore) if setup.mode is Mode.EXPLORE else _tour(setup.tour)


def _searching(options: SearchOptions) -> Keys:
    if any(search.file for search in options.searches):
        raise InputError(tr("a lesson holds no programs, so choose a built-in algorithm"))
    keys: Keys = {"method": options.search.name, "compare": options.rival and options.rival.name}
    if any(search.uses_h for search in options.searches):
        measure, weight = options.guidance.measure, options.guidance.weight
        keys |= {"heuristic": measure and measure.value, "weight": None if weight == 1 else weight}
    return keys


def _path(options: PathOptions) -> Keys:
    return _searching(options) | {
        "from_goal": options.from_goal,
        "corners": "cut" if options.cut_corners else "avoid",
        "axes": options.axes,
        "infinity": options.infinity,
        "ring_paths": options.ring_paths,
    }


def _graph(options: GraphOptions) -> Keys:
    return _searching(options) | {"table": options.sheet.value}


def _explore(options: ExploreOptions) -> Keys:
    return {
        "method": options.strategy.name,
        "sight": options.sight,
        "floods": options.floods,
        "robot_only": options.robot_only,
    }


def _tour(options: TourOptions) -> Keys:
    return {
        "method": "annealing",
        "seed": options.seed,
        "temperature": options.temperature,
        "cooling": options.cooling,
        "changes": [move.name.lower() for move in sorted(options.moves)],
        "versus_cold": options.versus_cold,
    }
