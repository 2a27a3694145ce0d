"""Let a robot explore a maze that it cannot see."""

from dataclasses import replace
from pathlib import Path

from pathviz.cli import console, named_file
from pathviz.cli.file_options import add_file_options
from pathviz.cli.options import (
    Options,
    Parser,
    add_json,
    add_setup_options,
    add_start,
    setup_from,
)
from pathviz.cli.unused import warn_unused
from pathviz.core.board import Board
from pathviz.core.explore.events import Arrival, Finish, NoPath
from pathviz.core.explore.strategies import explore
from pathviz.core.explore.survey import survey
from pathviz.core.setup import Mode
from pathviz.core.work import finish
from pathviz.formats.reading import Kind
from pathviz.i18n import tr
from pathviz.narration.explore_story import summary


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    add_setup_options(parser, "explore")
    add_start(parser)
    parser.add_argument("--goal", metavar="X,Y", help=tr("column and row of B"))
    add_file_options(parser)
    add_json(parser)


def run(options: Options) -> int:
    setup = replace(setup_from(options), mode=Mode.EXPLORE)
    content, notes = named_file.read(options, Kind.MAP)
    world = console.playable_map(content, options, setup)
    warn_unused(options, setup)
    assert world.start
    walk: list[int] = []
    reports = explore(world, setup.explore.strategy, setup.explore.sight, show_floods=False)
    for report in filter(None, console.with_progress(reports)):
        last = report.event
        if isinstance(last, Arrival):
            walk.append(last.position)
            floor_known = last.floor_known
    moves = len(walk) - 1
    truth = finish(survey(world, world.start))

    if options.json:
        best = {"best_length": last.length if isinstance(last, Finish) else None}
        console.print_json(
            complete=not isinstance(last, NoPath),
            moves=moves,
            known_free=floor_known - truth.told_in_vain,
            walk=Board(world.terrain).cells(walk),
            **(best if setup.explore.strategy.proves_route else {}),
            notes=notes,
        )
    else:
        print(summary(truth, moves, bool(world.goals)))
        if isinstance(last, Finish):
            print(tr("The robot proved that this route is the shortest, and raced along it."))
    return 1 if isinstance(last, NoPath) else 0
