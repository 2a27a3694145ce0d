"""Find a short round trip through cities, or through the stops (*) of a map."""

from collections.abc import Generator
from difflib import get_close_matches
from pathlib import Path
from time import perf_counter

from pathviz.cli import console, named_file
from pathviz.cli.file_options import add_file_options, hints_from
from pathviz.cli.options import (
    Options,
    Parser,
    add_json,
    add_moves,
    add_setup_options,
    add_start,
    setup_from,
)
from pathviz.cli.unused import warn_unused
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, Setup
from pathviz.core.tour.cities import Cities
from pathviz.core.tour.maze_stops import MazeStops
from pathviz.formats.cities.tsplib import check_stop_count, write_tour
from pathviz.formats.errors import InputError, blaming, excerpt, printable
from pathviz.formats.files import write_text
from pathviz.formats.graphs.checks import node_named
from pathviz.formats.reading import Kind, kind_of
from pathviz.i18n import tr
from pathviz.narration.tour_story import amount, gap, unreachable_stops
from pathviz.playback.tour_run import TourRun


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    add_setup_options(parser, "tour")
    add_start(parser)
    add_moves(parser)
    add_file_options(parser)
    parser.add_argument(
        "-o", "--output", metavar="OUT.tour", type=Path, help=tr("save the tour in TSPLIB's format")
    )
    add_json(parser)


def run(options: Options) -> int:
    (content, notes), first = named_file.read(options, Kind.CITIES), None
    if not isinstance(content, Cities):
        content = console.playable_map(content, options, Setup(Mode.MAZE_TOUR))
    else:
        with blaming(options.file):
            check_stop_count(len(content), None)
            first = _first_city(content, options)
    console.check_distinct(options.file, options.output)
    console.check_ending(options.output, ".tour")
    warn_unused(options, Setup(Mode.MAZE_TOUR if isinstance(content, Problem) else Mode.TOUR))
    annealing = TourRun(content, setup_from(options).tour)
    console.run_job(_record(annealing))
    annealing.seek(annealing.last)
    tour, length = annealing.best_tour(), annealing.lanes[0].stages[-1].best_length
    if first is not None:
        tour = [*tour[tour.index(first) :], *tour[: tour.index(first)]]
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
        console.print_json(
            length=console.plain(length), tour=tour, optimum=known, **in_maze, notes=notes
        )
    else:
        unit = "\u00a0km" if kind_of(content) is Kind.PLACES else ""
        print(" → ".join(map(printable, [*names, names[0]])))
        print(tr("The best tour seen has length {length}.", length=amount(length) + unit))
        if optimum is not None:
            print(
                tr(
                    "The optimum is {length}; the gap is {gap}.",
                    length=amount(optimum) + unit,
                    gap=gap(length, optimum),
                )
            )
    return 1 if lost else 0


def _first_city(cities: Cities, options: Options) -> int | None:
    """A city goes by its name or, without one, by its number. X,Y names none."""
    names = tuple(map(cities.name, range(len(cities))))
    if options.start is None or (hints_from(options).start and options.start not in names):
        return None
    options.given.discard("start")
    try:
        return names.index(node_named(Network(names), options.start))
    except InputError as error:
        nearest = get_close_matches(options.start, names, 1, 0)
        message = tr(
            "there is no city “{name}”; did you mean “{nearest}”?",
            name=excerpt(options.start),
            nearest=excerpt(nearest[0]),
        )
        raise InputError(message) from error


def _record(annealing: TourRun) -> Generator[float, None, None]:
    while not annealing.finished:
        annealing.record(perf_counter() + 0.1)
        yield annealing.share_recorded()
