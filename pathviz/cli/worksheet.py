"""Write a worksheet for a map or a graph, or many random ones, and their answers apart."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path

from pathviz.cli import console, named_file
from pathviz.cli.file_options import kind_from
from pathviz.cli.options import (
    Options,
    Parser,
    add_search_options,
    adjusted,
    ranged,
    setup_from,
)
from pathviz.cli.unused import Source, warn_unused
from pathviz.core.algorithms import WAVEFRONT
from pathviz.core.exercises.level import Level
from pathviz.core.networks.network import Network
from pathviz.core.setup import Mode, Setup
from pathviz.export.worksheet.booklet import MAX_SHEETS, Exercise, write_worksheets
from pathviz.export.worksheet.choose import exercise_for, random_exercises
from pathviz.export.worksheet.map_sheets import MissingEnds
from pathviz.export.worksheet.own_instructions import MAX_CHARACTERS, checked_instructions
from pathviz.export.worksheet.page import PAPERS, Paper
from pathviz.formats.errors import blaming
from pathviz.formats.graphs.checks import check_suits
from pathviz.formats.load import as_graph, as_map
from pathviz.formats.reading import Kind
from pathviz.i18n import tr


def add_arguments(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", metavar="FILE", type=Path, nargs="?")
    source.add_argument(
        "--random", metavar="N", type=ranged(1, MAX_SHEETS), help=tr("this many different sheets")
    )
    parser.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
    parser.add_argument("--key", metavar="KEY.pdf", type=Path, help=tr("write the answers here"))
    parser.add_argument(
        "--answers",
        metavar="LIST.pdf",
        type=Path,
        help=tr("list the answers here, thirty to a page"),
    )
    parser.add_argument(
        "--level",
        choices=[level.value for level in Level],
        type=str.lower,
        default=Level.NORMAL.value,
        help=tr("how much work a random sheet is"),
    )
    parser.add_argument(
        "--instructions",
        metavar="TEXT",
        default="",
        help=tr("your own words under the rules, up to {limit} characters", limit=MAX_CHARACTERS),
    )
    parser.add_argument(
        "--large", action="store_true", help=tr("large print, of 16 points or more")
    )
    parser.add_argument("--paper", choices=PAPERS, type=str.lower, default="a4")
    parser.add_argument("--plain", action="store_true", help=tr("a maze to solve, with no labels"))
    add_search_options(parser, "worksheet")


def run(options: Options) -> int:
    outputs = options.output, options.key, options.answers
    console.check_distinct(options.file, *outputs)
    for path in outputs:
        console.check_ending(path, ".pdf")
    setup = setup_from(options)
    paper = Paper(options.paper, options.large, checked_instructions(options.instructions))
    make = _from_file if options.file else _random
    exercises = make(options, setup, paper)
    console.run_job(write_worksheets(exercises, options.random or 1, paper, *outputs))
    return 0


def _from_file(options: Options, setup: Setup, paper: Paper) -> Iterable[Exercise]:
    kind = kind_from(options)
    content = named_file.read(options, Kind.MAP, Kind.GRAPH).content
    with blaming(options.file):
        if kind is Kind.GRAPH or (isinstance(content, Network) and kind is not Kind.MAP):
            setup = replace(setup, mode=Mode.GRAPH)
            content = console.playable_graph(as_graph(content), options, setup, picks_ends=True)
        else:
            content = adjusted(as_map(content), options)
        try:
            exercise = exercise_for(content, setup, paper, options.plain)
        except MissingEnds:
            console.playable_map(content, options, setup)  # it names the option that would help
            raise
    if exercise.note:
        console.warn(exercise.note)
    warn_unused(options, setup, content=content)
    return [exercise]


def _random(options: Options, setup: Setup, paper: Paper) -> Iterable[Exercise]:
    kind, search = kind_from(options), setup.path.search
    implies_graph = search is not WAVEFRONT and not options.plain
    on_graphs = kind is Kind.GRAPH or (kind is not Kind.MAP and implies_graph)
    if on_graphs:
        check_suits(Network(), search)
        setup = replace(setup, mode=Mode.GRAPH)
    plain = options.plain and not on_graphs
    level = Level(options.level)
    exercises = random_exercises(setup.tour.seed, setup, paper, plain, options.directed, level)
    first = next(exercises)
    if first.note:
        console.warn(first.note)
    warn_unused(options, setup, Source.RANDOM)
    return chain([first], exercises)
