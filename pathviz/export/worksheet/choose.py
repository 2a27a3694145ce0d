"""The kind of sheet that suits a map or a graph, and the search on show."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

from pathviz.core.algorithms import Family, Search
from pathviz.core.exercises.graphs import network_exercises
from pathviz.core.exercises.maps import exercises, mazes, terrain_exercises
from pathviz.core.heuristics import Guidance
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, PathOptions, Setup
from pathviz.export.worksheet.booklet import Exercise
from pathviz.export.worksheet.graph_sheet import GraphSheet
from pathviz.export.worksheet.map_sheets import CostSheet, MazeSheet, RingSheet
from pathviz.export.worksheet.page import Paper
from pathviz.formats.errors import InputError, excerpt
from pathviz.i18n import tr
from pathviz.narration.methods import search_name


class MapKind(Enum):
    RINGS = auto()
    COSTS = auto()
    MAZE = auto()


def map_kind(search: Search, plain: bool = False) -> MapKind:
    if plain:
        return MapKind.MAZE
    if search.family in (Family.RINGS, Family.QUEUE):  # on paper, they write the same numbers
        return MapKind.RINGS
    if search.priority and search.priority.uses_g:
        return MapKind.COSTS
    message = tr(
        "“{name}” has no worksheet on a map; choose the wavefront, breadth-first search, "
        "Dijkstra or A*, or a plain maze",
        name=excerpt(search_name(search)),
    )
    raise InputError(message)


def exercise_for(
    content: Problem | Network, setup: Setup, paper: Paper, plain: bool = False
) -> Exercise:
    if isinstance(content, Network):
        return GraphSheet(content, setup.graph, paper)
    options = _path_options(setup)
    match map_kind(options.search, plain):
        case MapKind.RINGS:
            return RingSheet(content, options, setup.first_label)
        case MapKind.COSTS:
            return CostSheet(content, options)
        case MapKind.MAZE:
            return MazeSheet(content, options.cut_corners)


def random_exercises(
    seed: int, setup: Setup, paper: Paper, plain: bool = False, directed: bool = False
) -> Iterator[Exercise]:
    """Each has its own ends and its own h, on which its difficulty depends."""
    search = _path_options(setup).search
    setup = replace(
        setup, path=PathOptions(search), graph=replace(setup.graph, guidance=Guidance())
    )
    contents: Iterator[Problem | Network]
    if setup.mode is Mode.GRAPH and not plain:
        contents = network_exercises(setup.graph.search, seed, directed)
    else:
        contents = {
            MapKind.RINGS: exercises(seed),
            MapKind.COSTS: terrain_exercises(search, seed),
            MapKind.MAZE: mazes(seed),
        }[map_kind(search, plain)]
    return (exercise_for(content, setup, paper, plain) for content in contents)


def _path_options(setup: Setup) -> PathOptions:
    """Robots and tours show no search, so their maps get the wavefront."""
    return setup.path if setup.mode is Mode.PATH else PathOptions()
