"""The kind of sheet that suits a map or a graph, and the search on show."""

from collections.abc import Iterator
from dataclasses import replace

from pathviz.core.algorithms import Search
from pathviz.core.exercises.graphs import network_exercises
from pathviz.core.exercises.level import Level
from pathviz.core.exercises.maps import exercises, mazes, terrain_exercises
from pathviz.core.heuristics import Guidance
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, PathOptions, Setup
from pathviz.export.worksheet.booklet import Exercise
from pathviz.export.worksheet.graph_sheet import GraphSheet, check_has_sheet
from pathviz.export.worksheet.map_sheets import CostSheet, MazeSheet, RingSheet
from pathviz.export.worksheet.page import Paper
from pathviz.formats.errors import InputError, excerpt
from pathviz.i18n import later, tr
from pathviz.narration.families import search_name, telling_of
from pathviz.narration.narrator import MapSheet

LEVEL_NAMES = {Level.EASY: later("Easy"), Level.NORMAL: later("Normal"), Level.HARD: later("Hard")}


def map_kind(search: Search, plain: bool = False) -> MapSheet:
    if plain:
        return MapSheet.MAZE
    if kind := telling_of(search).map_sheet:
        return kind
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
        case MapSheet.RINGS:
            return RingSheet(content, options, setup.first_label, paper)
        case MapSheet.COSTS:
            return CostSheet(content, options, paper)
        case MapSheet.MAZE:
            return MazeSheet(content, options.cut_corners, paper)


def random_problems(
    seed: int,
    setup: Setup,
    plain: bool = False,
    directed: bool = False,
    level: Level = Level.NORMAL,
) -> tuple[Setup, Iterator[Problem | Network]]:
    """With the setup to solve them by: their difficulty depends on their own ends and own h."""
    search = _path_options(setup).search
    setup = replace(
        setup, path=PathOptions(search), graph=replace(setup.graph, guidance=Guidance())
    )
    if setup.mode is Mode.GRAPH and not plain:
        check_has_sheet(setup.graph.search)
        return setup, network_exercises(setup.graph.search, seed, directed, level)
    return setup, {
        MapSheet.RINGS: exercises(seed, level),
        MapSheet.COSTS: terrain_exercises(search, seed, level),
        MapSheet.MAZE: mazes(seed, level),
    }[map_kind(search, plain)]


def random_exercises(
    seed: int,
    setup: Setup,
    paper: Paper,
    plain: bool = False,
    directed: bool = False,
    level: Level = Level.NORMAL,
) -> Iterator[Exercise]:
    setup, problems = random_problems(seed, setup, plain, directed, level)
    return (exercise_for(problem, setup, paper, plain) for problem in problems)


def kind_in_words(setup: Setup, plain: bool, directed: bool) -> str:
    """What random problems depend on, beside their seed and their level."""
    if plain:
        return tr("Plain mazes.")
    if setup.mode is not Mode.GRAPH:
        return tr("{name}, on maps.", name=search_name(_path_options(setup).search))
    text = (
        later("{name}, on directed graphs.") if directed else later("{name}, on undirected graphs.")
    )
    return tr(text, name=search_name(setup.graph.search))


def origin_in_words(seed: int, setup: Setup, plain: bool, directed: bool, level: Level) -> str:
    own = tr("Seed: {seed}. Level: {level}.", seed=str(seed), level=tr(LEVEL_NAMES[level]))
    return f"{kind_in_words(setup, plain, directed)} {own}"


def _path_options(setup: Setup) -> PathOptions:
    """Robots and tours show no search, so their maps get the wavefront."""
    return setup.path if setup.mode is Mode.PATH else PathOptions()
