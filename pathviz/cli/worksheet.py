"""Write a worksheet for a map, or many for random maps, and a separate answer key."""

from collections.abc import Iterable
from pathlib import Path

from pathviz.cli import console
from pathviz.cli.options import Options, Parser, add_moves, add_seed, add_start, ranged
from pathviz.cli.unused import Source, warn_unused
from pathviz.core.exercises import exercises
from pathviz.core.problem import Problem
from pathviz.core.setup import Setup
from pathviz.export.worksheet import (
    MAX_SHEETS,
    PAPERS,
    Style,
    check_fits,
    terrain_note,
    write_worksheets,
)
from pathviz.formats.errors import blaming
from pathviz.formats.load import as_map


def add_arguments(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", metavar="FILE", type=Path, nargs="?")
    source.add_argument(
        "--random", metavar="N", type=ranged(1, MAX_SHEETS), help="so many different sheets"
    )
    add_seed(parser)
    parser.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
    parser.add_argument("--key", metavar="KEY.pdf", type=Path, help="write the answers here")
    parser.add_argument("--paper", choices=PAPERS, type=str.lower, default="a4")
    parser.add_argument(
        "--first-label",
        type=int,
        choices=(0, 1),
        default=0,
        help="number the rings from 0 or from 1",
    )
    add_start(parser)
    parser.add_argument("--goal", metavar="X,Y")
    add_moves(parser)
    parser.add_argument("--from-goal", action="store_true", help="number from B")


def run(options: Options) -> int:
    console.check_distinct(options.file, options.output, options.key)
    for path in (options.output, options.key):
        console.check_ending(path, ".pdf")
    problems: Iterable[Problem] = exercises(options.seed)
    if options.file:
        content = console.read(options.file)
        with blaming(options.file):
            check_fits(as_map(content), needs_ends=False)
        problems = [console.playable_map(content, options, Setup())]
        if note := terrain_note(as_map(content)):
            console.warn(note)
    warn_unused(options, Setup(), Source.RANDOM if options.random else Source.FILE)
    style = Style(options.paper, options.from_goal and not options.random, options.first_label)
    console.run_job(
        write_worksheets(problems, options.random or 1, style, options.output, options.key)
    )
    return 0
