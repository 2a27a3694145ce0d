"""Find a short round trip through cities, or through the stops (*) of a map."""

from collections.abc import Generator
from pathlib import Path
from time import perf_counter

from pathviz.cli import console
from pathviz.cli.options import (
    Options,
    Parser,
    add_json,
    add_moves,
    add_start,
    add_tour_options,
    setup_from,
)
from pathviz.cli.unused import warn_unused
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, Setup
from pathviz.core.tour.cities import Cities
from pathviz.core.tour.maze_stops import MazeStops
from pathviz.formats.errors import blaming, printable
from pathviz.formats.files import write_text
from pathviz.formats.tsplib import check_stop_count, write_tour
from pathviz.i18n import tr
from pathviz.narration.tour_story import amount, gap, unreachable_stops
from pathviz.playback.tour_run import TourRun


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    add_tour_options(parser)
    add_start(parser)
    add_moves(parser)
    parser.add_argument(
        "-o", "--output", metavar="OUT.tour", type=Path, help="save the tour in TSPLIB's format"
    )
    add_json(parser)


def run(options: Options) -> int:
    content = console.read(options.file)
    if not isinstance(content, Cities):
        content = console.playable_map(content, options, Setup(Mode.MAZE_TOUR))
    else:
        with blaming(options.file):
            check_stop_count(len(content), None)
    console.check_distinct(options.file, options.output)
    console.check_ending(options.output, ".tour")
    warn_unused(options, Setup(Mode.MAZE_TOUR if isinstance(content, Problem) else Mode.TOUR))
    annealing = TourRun(content, setup_from(options).tour)
    console.run_job(_record(annealing))
    annealing.seek(annealing.last)
    tour, length = annealing.best_tour(), annealing.lanes[0].stages[-1].best_length
    stops, optimum = annealing.stops, annealing.progress.optimum
    if options.output:
        write_text(options.output, write_tour(tour, content.title, length))

    in_maze: dict[str, object] = {}
    lost = stops.unreachable if isinstance(stops, MazeStops) else []
    if isinstance(stops, MazeStops) and isinstance(content, Problem):
        names = ["A", *(tr("{cell}", cell=stops.cells[city]) for city in tour[1:])]
        places = {cell: place for place, cell in enumerate(content.stops)}
        tour = [places[stops.cells[city]] for city in tour[1:]]
        in_maze = {"path": stops.board.cells(annealing.progress.route), "unreachable": lost}
    elif not isinstance(stops, MazeStops):
        names = [stops.name(city) for city in tour]
    if lost:
        console.warn(unreachable_stops(lost))

    if options.json:
        known = None if optimum is None else console.plain(optimum)
        console.print_json(length=console.plain(length), tour=tour, optimum=known, **in_maze)
    else:
        print(" → ".join(map(printable, [*names, names[0]])))
        print(tr("The best tour seen has length {length}.", length=amount(length)))
        if optimum is not None:
            print(
                tr(
                    "The optimum is {length}; the gap is {gap}.",
                    length=amount(optimum),
                    gap=gap(length, optimum),
                )
            )
    return 1 if lost else 0


def _record(annealing: TourRun) -> Generator[float, None, None]:
    while not annealing.finished:
        annealing.record(perf_counter() + 0.1)
        lanes = annealing.lanes
        yield len(lanes[0].stages) / (lanes[0].annealer.schedule.stages + 1) if lanes else 0
