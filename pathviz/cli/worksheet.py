"""Write a worksheet for a map or a graph, or many random ones: on paper, or as practice."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TypeVar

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
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, Setup
from pathviz.export.page.practice.exercise import PracticeExercise, practice_for, random_practice
from pathviz.export.page.practice.page import write_practice
from pathviz.export.worksheet.booklet import MAX_SHEETS, Exercise, write_worksheets
from pathviz.export.worksheet.choose import exercise_for, origin_in_words, random_exercises
from pathviz.export.worksheet.map_sheets import MissingEnds
from pathviz.export.worksheet.own_instructions import MAX_CHARACTERS, checked_instructions
from pathviz.export.worksheet.page import PAPERS, Paper
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.graphs.checks import check_suits
from pathviz.formats.load import as_graph, as_map
from pathviz.formats.reading import Kind
from pathviz.i18n import tr

Noted = TypeVar("Noted", Exercise, PracticeExercise)


def add_arguments(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", metavar="FILE", type=Path, nargs="?")
    source.add_argument(
        "--random", metavar="N", type=ranged(1, MAX_SHEETS), help=tr("this many different sheets")
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help=tr("a .pdf to print, a .html page to practise on, or that page as a SCORM .zip"),
    )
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
    output, answers = options.output, (options.key, options.answers)
    console.check_distinct(options.file, output, *answers)
    console.check_ending(output, ".pdf", ".html", ".zip")
    for path in answers:
        console.check_ending(path, ".pdf")
    is_page, count = output.suffix.lower() != ".pdf", options.random or 1
    if is_page and options.plain:
        raise InputError(tr("a plain maze is for paper only; leave out --plain, or write a .pdf"))
    paper = Paper(options.paper, options.large, checked_instructions(options.instructions))
    content, setup = _from_file(options) if options.file else (None, _random_setup(options))
    plain = options.plain and setup.mode is not Mode.GRAPH
    seed, level = setup.tour.seed, Level(options.level)
    origin = "" if content else origin_in_words(seed, setup, plain, options.directed, level)

    def sheets() -> Iterator[Exercise]:
        if content:
            return iter([exercise_for(content, setup, paper, plain)])
        return random_exercises(seed, setup, paper, plain, options.directed, level)

    def practice() -> Iterator[PracticeExercise]:
        if content:
            return iter([practice_for(content, setup)])
        return random_practice(seed, setup, options.directed, level)

    jobs = []
    with blaming(options.file) if options.file else nullcontext():
        try:
            if is_page:
                jobs.append(
                    write_practice(_noted(practice()), count, paper.own_instructions, output)
                )
            if not is_page or any(answers):
                printed = None if is_page else output
                each = _noted(sheets())
                jobs.append(write_worksheets(each, count, paper, printed, *answers, origin))
        except MissingEnds:
            assert isinstance(content, Problem)
            console.playable_map(content, options, setup)  # it names the option that would help
            raise
    warn_unused(options, setup, Source.FILE if content else Source.RANDOM, content)
    for job in jobs:
        console.run_job(job)
    return 0


def _noted(exercises: Iterator[Noted]) -> Iterator[Noted]:
    """The first is made at once, so that its note or its refusal comes before any file."""
    first = next(exercises)
    if first.note:
        console.warn(first.note)
    return chain([first], exercises)


def _from_file(options: Options) -> tuple[Problem | Network, Setup]:
    kind, setup = kind_from(options), setup_from(options)
    content = named_file.read(options, Kind.MAP, Kind.GRAPH).content
    with blaming(options.file):
        if kind is Kind.GRAPH or (isinstance(content, Network) and kind is not Kind.MAP):
            setup = replace(setup, mode=Mode.GRAPH)
            return console.playable_graph(as_graph(content), options, setup, picks_ends=True), setup
        return adjusted(as_map(content), options), setup


def _random_setup(options: Options) -> Setup:
    kind, setup = kind_from(options), setup_from(options)
    implies_graph = setup.path.search is not WAVEFRONT and not options.plain
    if kind is Kind.GRAPH or (kind is not Kind.MAP and implies_graph):
        check_suits(Network(), setup.path.search)
        return replace(setup, mode=Mode.GRAPH)
    return setup
