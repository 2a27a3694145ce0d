"""Options that several commands share."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from pathviz.cli.file_options import add_direction, add_file_options
from pathviz.core.algorithms import SEARCHES, Search, search_called
from pathviz.core.explore.sensor import MAX_SIGHT
from pathviz.core.explore.strategies import STRATEGIES
from pathviz.core.heuristics import MAX_WEIGHT_OF_H, Guidance, Measure
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import (
    COOLING_RANGE,
    MAX_SEED,
    MAX_TEMPERATURE,
    ExploreOptions,
    GraphOptions,
    Mode,
    PathOptions,
    Setup,
    Sheet,
    TourOptions,
    natural_mode,
)
from pathviz.core.tour.cities import Cities
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import typed_number
from pathviz.formats.graphs.checks import node_named
from pathviz.formats.maps.saved_map import check_cell, parse_cell
from pathviz.formats.reading import Content
from pathviz.i18n import tr
from pathviz.student.judge import Assignment

Parser = argparse.ArgumentParser
Options = argparse.Namespace


def ranged(low: float, high: float, kind: type = int) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        try:
            return typed_number(text, low, high, kind, point_is_decimal=True)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return read


def add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object"))


def add_algorithm(parser: Parser, default: str | None = None) -> None:
    names = ", ".join(SEARCHES)
    parser.add_argument(
        "--algorithm",
        metavar="NAME",
        default=default,
        help=tr("{names}, or a .py file", names=names),
    )


def add_task(parser: Parser, required: bool = False, with_kind: bool = True) -> None:
    def task_name(typed: str) -> str:
        return search.name if (search := search_called(typed)) else typed

    tasks = [each.value for each in Assignment]
    parser.add_argument(
        "--task",
        type=task_name,
        choices=tasks,
        required=required,
        help=tr("the algorithm that was set"),
    )
    if with_kind:
        parser.add_argument(
            "--as",
            type=str.lower,
            choices=("map", "graph"),
            help=tr("default: {value}", value="map"),
        )


def assignment_from(options: Options) -> Assignment | None:
    return Assignment(task) if (task := vars(options).get("task")) else None


def add_start(parser: Parser) -> None:
    parser.add_argument(
        "--start", metavar="X,Y|NAME", help=tr("column and row of A, counted from 0, or a node")
    )


def add_moves(parser: Parser) -> None:
    parser.add_argument(
        "--moves", type=int, choices=(4, 8), help=tr("default: 4, or as the map was saved")
    )


def add_search_options(parser: Parser) -> None:
    add_algorithm(parser)
    add_start(parser)
    parser.add_argument("--goal", metavar="X,Y|NAME", help=tr("column and row of B, or a node"))
    add_moves(parser)
    add_file_options(parser)
    add_direction(parser)
    parser.add_argument(
        "--heuristic",
        type=str.lower,
        choices=[each.value for each in Measure],
        help=tr("h, for A* and greedy search"),
    )
    parser.add_argument(
        "--weight",
        metavar="W",
        type=ranged(0, MAX_WEIGHT_OF_H, float),
        help=tr("A* uses g + W·h; default: 1"),
    )
    parser.add_argument(
        "--corners",
        type=str.lower,
        choices=("cut", "avoid"),
        help=tr("whether a diagonal may pass a wall; default: {value}", value="avoid"),
    )
    parser.add_argument(
        "--table",
        type=str.lower,
        choices=[each.value for each in Sheet],
        help=tr("for a graph; default: {value}", value="by-step"),
    )
    parser.add_argument("--from-goal", action="store_true", help=tr("search from B"))


def add_explore_options(parser: Parser) -> None:
    parser.add_argument(
        "--strategy", choices=STRATEGIES, help=tr("default: {value}", value="frontier")
    )
    parser.add_argument(
        "--sight", metavar="N", type=ranged(0, MAX_SIGHT), help=tr("0 is touch alone; default: 1")
    )


def add_seed(parser: Parser) -> None:
    parser.add_argument(
        "--seed",
        metavar="N",
        type=ranged(0, MAX_SEED),
        default=1,
        help=tr("default: {value}", value="1"),
    )


def add_tour_options(parser: Parser) -> None:
    add_seed(parser)
    parser.add_argument(
        "--temperature", metavar="T", type=ranged(0, MAX_TEMPERATURE, float), help=tr("the first T")
    )
    parser.add_argument(
        "--cooling",
        metavar="PERCENT",
        type=ranged(*COOLING_RANGE, float),
        help=tr("the fall of T every 1,000 proposals"),
    )


def add_show_options(parser: Parser) -> None:
    """Everything that decides what the window or an export shows."""
    parser.add_argument(
        "--mode",
        choices=("path", "graph", "explore", "tour"),
        help=tr("default: as the file and options suggest"),
    )
    add_search_options(parser)
    parser.add_argument(
        "--compare", metavar="NAME", help=tr("a second algorithm, beside the first")
    )
    parser.add_argument("--axes", action="store_true", help=tr("number a map's rows and columns"))
    add_explore_options(parser)
    add_tour_options(parser)


def search_named(name: str, assignment: Assignment | None = None) -> Search:
    if not name.lower().endswith(".py") and (search := search_called(name)):
        return search
    from pathviz.student.search import StudentFile, is_student_file

    if is_student_file(name):
        return StudentFile(Path(name), assignment).as_search()
    message = tr(
        "unknown algorithm “{name}”; choose a .py file or one of: {words}",
        name=excerpt(name),
        words=", ".join(SEARCHES),
    )
    raise InputError(message)


def setup_from(options: Options) -> Setup:
    given = {name: value for name, value in vars(options).items() if value is not None}
    usual = Setup()
    search = (
        search_named(given["algorithm"], assignment_from(options)) if "algorithm" in given else None
    )
    rival = search_named(given["compare"]) if "compare" in given else None
    measure = Measure(given["heuristic"]) if "heuristic" in given else None
    guidance = Guidance(measure, given.get("weight", 1))
    path = PathOptions(
        search or usual.path.search,
        rival,
        from_goal=given.get("from_goal", False),
        cut_corners=given.get("corners") == "cut",
        axes=given.get("axes", False),
        guidance=replace(guidance, measure=None) if measure is Measure.TYPED else guidance,
    )
    graph = GraphOptions(
        search if search and search.on_networks else usual.graph.search,
        rival if rival and rival.on_networks else None,
        Sheet(given.get("table", usual.graph.sheet.value)),
        guidance=guidance,
    )
    explore = ExploreOptions(
        STRATEGIES[given["strategy"]] if "strategy" in given else usual.explore.strategy,
        given.get("sight", usual.explore.sight),
        floods=not given.get("no_floods"),
    )
    seed = given.get("seed", usual.tour.seed)
    tour = TourOptions(seed, given.get("temperature"), given.get("cooling"))
    return Setup(path=path, graph=graph, explore=explore, tour=tour)


def mode_for(content: Content | None, options: Options) -> Mode:
    if isinstance(content, Network):
        return Mode.GRAPH
    if isinstance(content, Cities):
        return Mode.TOUR
    if options.mode and not (content and options.mode == "graph"):
        return Mode.MAZE_TOUR if options.mode == "tour" and content else Mode(options.mode)
    if options.strategy or options.sight is not None:
        return Mode.EXPLORE
    return natural_mode(content) if content and not options.algorithm else Mode.PATH


def adjusted(problem: Problem, options: Options) -> Problem:
    """The map with the ends and moves that the options give."""
    given = vars(options)
    for option in ("start", "goal"):
        if given.get(option) is not None:
            try:
                cell = parse_cell(given[option])
                check_cell(problem, cell)
            except InputError as error:
                raise InputError(
                    tr("{place}: {cause}", place=f"--{option}", cause=error.cause)
                ) from error
            problem = (
                replace(problem, start=cell)
                if option == "start"
                else replace(problem, goals=(cell,))
            )
    return replace(problem, moves=given.get("moves") or problem.moves)


def adjusted_graph(network: Network, options: Options) -> Network:
    """The graph with the ends and the direction that the options give."""
    given = vars(options)
    ends = {}
    for option in ("start", "goal"):
        try:
            ends[option] = node_named(network, given[option]) if given.get(option) else None
        except InputError as error:
            raise InputError(
                tr("{place}: {cause}", place=f"--{option}", cause=error.cause)
            ) from error
    return replace(
        network,
        start=ends["start"] or network.start,
        goal=ends["goal"] or network.goal,
        directed=bool(network.directed or given.get("directed")) and not given.get("undirected"),
    )


def require(problem: Problem, setup: Setup) -> None:
    """Refuse a map that lacks what the mode needs."""
    if not problem.start:
        raise InputError(tr("the map has no A; add one, or give --start X,Y"))
    if setup.mode is Mode.MAZE_TOUR:
        if not problem.stops:
            raise InputError(tr("the map has no stops; mark them with *"))
    elif not problem.goals and (setup.mode is Mode.PATH or setup.explore.strategy.seeks_goal):
        raise InputError(tr("the map has no B; add one, or give --goal X,Y"))
