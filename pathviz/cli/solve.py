"""Find a path on a map or a graph, and print it with its table."""

import shutil
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from pathviz.api import Solution, solution_of
from pathviz.cli import console, named_file
from pathviz.cli.options import Options, Parser, add_json, add_search_options, setup_from
from pathviz.cli.solve_graph import solve_graph
from pathviz.cli.unused import warn_unused
from pathviz.core.algorithms import ALL_PATHS
from pathviz.core.board import STRAIGHT
from pathviz.core.networks.network import Network
from pathviz.core.outcome import better_than, solved
from pathviz.core.problem import WALL, Problem
from pathviz.core.setup import Mode
from pathviz.formats.reading import Kind
from pathviz.i18n import number, tr
from pathviz.narration.families import telling_of
from pathviz.narration.verdict import summary
from pathviz.playback.marks import FLAG_BITS, NUMBERED, Marks
from pathviz.playback.search_run import SearchRun

Labels = list[list[float | None]]


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    add_search_options(parser, "solve")
    parser.add_argument(
        "--distances",
        action="store_true",
        help=tr("give every cell's label, however large the map"),
    )
    parser.add_argument("--trace", action="store_true", help=tr("print a graph's trace table"))
    add_json(parser)


def run(options: Options) -> int:
    setup = setup_from(options)
    content, notes = named_file.read(options, Kind.MAP, Kind.GRAPH)
    if isinstance(content, Network):
        network = console.playable_graph(content, options, setup, picks_ends=False)
        warn_unused(options, replace(setup, mode=Mode.GRAPH), content=network)
        return solve_graph(network, setup.graph, options, notes)
    problem = console.playable_map(content, options, setup)
    warn_unused(options, setup, content=problem)
    search = setup.path.search
    task = setup.path.task(search, problem)
    fits = problem.width * 4 <= shutil.get_terminal_size().columns and problem.height <= 100
    labels = None
    if options.distances or (fits and not options.json):
        recorded = SearchRun(search, task)
        console.run_job(_recording(recorded))
        outcome, better = recorded.outcome, recorded.log.better
        labels = _labels(task.board.rows(recorded.marks), recorded.unit)
    else:
        outcome = console.finished(solved(search, task))
        better = console.finished(better_than(outcome, search, task))
    solution = solution_of(task, outcome)
    cheapest = better.cheapest.cost if better else outcome.cost
    trouble = console.trouble_of(outcome)

    if options.json:
        console.print_json(
            width=problem.width,
            height=problem.height,
            found=solution.found,
            length=solution.length,
            cost=None if solution.cost is None else console.plain(solution.cost),
            path=solution.path,
            expanded=solution.expanded,
            over_budget=solution.over_budget,
            cheapest_cost=console.plain(round(cheapest / STRAIGHT, 7)) if solution.found else None,
            **({"arrivals": outcome.arrivals} if search is ALL_PATHS else {}),
            **({"error": trouble} if trouble else {}),
            **({"distances": labels} if labels else {}),
            notes=notes,
        )
    else:
        if labels:
            print(_table(problem, labels, solution), end="\n\n")
        print(summary(search, task, outcome, cheapest))
        telling = telling_of(search)
        if labels and telling.leftovers and not solution.found:
            print(tr(telling.leftovers))
        print(tr("Work: {work}.", work=telling.work_done(outcome.work, task)))
    return 0 if solution.found else 1


def _recording(run: SearchRun) -> Generator[float, None, None]:
    while not run.finished:
        run.record(perf_counter() + 0.1)
        yield run.share_recorded()
    run.seek(run.last)


def _labels(marks: Marks, unit: int) -> Labels:
    def row(values: list[int]) -> list[float | None]:
        return [
            console.plain(round((v >> FLAG_BITS) / unit, 7)) if v & NUMBERED else None
            for v in values
        ]

    return [row(values.tolist()) for values in marks]


def _sign(cost: int, label: float | None) -> str:
    if cost == WALL:
        return "#"
    return "." if label is None else number(label, 1)


def _table(problem: Problem, labels: Labels, solution: Solution) -> str:
    signs = [
        list(map(_sign, costs, row))
        for costs, row in zip(problem.terrain.tolist(), labels, strict=True)
    ]
    for letter, cells in (("B", problem.goals), ("A", problem.landmarks[:1])):
        for x, y in cells:
            signs[y][x] = letter
    width = max(len(sign) for row in signs for sign in row)
    on_path = set(solution.path)
    return "\n".join(
        "".join(
            (f"[{sign}]" if (x, y) in on_path else f"{sign} ").rjust(width + 2)
            for x, sign in enumerate(row)
        ).rstrip()
        for y, row in enumerate(signs)
    )
