"""Find a path from A to B, and print the labelled table with the path in brackets."""

import shutil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pathviz.api import Solution, solution_of
from pathviz.cli import console
from pathviz.cli.options import Options, Parser, add_json, add_search_options, setup_from
from pathviz.cli.unused import warn_unused
from pathviz.core.board import STRAIGHT
from pathviz.core.outcome import Outcome, blank_marks, judged, outcome_of
from pathviz.core.problem import WALL, Problem
from pathviz.core.steps import FLAG_BITS, NUMBERED, Kind, finish
from pathviz.i18n import number, tr, trn
from pathviz.narration.verdict import excess

Labels = list[list[float | None]]


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    add_search_options(parser)
    parser.add_argument(
        "--distances", action="store_true", help="give every cell's label, however large the map"
    )
    add_json(parser)


def run(options: Options) -> int:
    setup = setup_from(options)
    problem = console.playable_map(console.read(options.file), options, setup)
    warn_unused(options, setup)
    search = setup.path.search
    task = search.task(problem, setup.path.from_goal)
    fits = problem.width * 4 <= shutil.get_terminal_size().columns and problem.height <= 100
    marks = blank_marks(task) if options.distances or (fits and not options.json) else None
    outcome = finish(outcome_of(iter(console.with_progress(judged(search, task))), marks))
    solution = solution_of(task, outcome)
    labels = None if marks is None else _labels(task.board.table(marks), search.label_unit)
    trouble = console.trouble_of(search, task)

    if options.json:
        console.print_json(
            found=solution.found,
            length=solution.length,
            cost=None if solution.cost is None else console.plain(solution.cost),
            path=solution.path,
            expanded=solution.expanded,
            over_budget=solution.over_budget,
            cheapest_cost=console.plain(round(outcome.cheapest_cost / STRAIGHT, 7))
            if solution.found
            else None,
            **({"arrivals": outcome.arrivals} if search.name == "all-paths" else {}),
            **({"error": trouble} if trouble else {}),
            **({"distances": labels} if labels else {}),
        )
    else:
        if labels:
            print(_table(problem, labels, solution), end="\n\n")
        print(_summary(solution, outcome))
    return 0 if solution.found else 1


def _labels(marks: NDArray[np.int64], unit: int) -> Labels:
    def row(values: list[int]) -> list[float | None]:
        return [
            console.plain(round((v >> FLAG_BITS) / unit, 7)) if v & NUMBERED else None
            for v in values
        ]

    return [row(values.tolist()) for values in marks]


def _table(problem: Problem, labels: Labels, solution: Solution) -> str:
    signs = [
        [
            "#" if cost == WALL else "." if label is None else number(label, 1)
            for cost, label in zip(*pair, strict=True)
        ]
        for pair in zip(problem.terrain.tolist(), labels, strict=True)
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


def _summary(solution: Solution, outcome: Outcome) -> str:
    if solution.length is None:
        reasons = {
            Kind.OVER_BUDGET: tr("The budget is spent, and there is still no sure answer."),
            Kind.FAILED: tr("The search gave no usable answer."),
        }
        lines = [reasons.get(Kind(outcome.last_kind), tr("There is no path to B."))]
    else:
        lines = [
            trn(
                "The path from A to B takes {n} move.",
                "The path from A to B takes {n} moves.",
                solution.length,
            )
        ]
        if outcome.cost > outcome.cheapest_cost:
            lines.append(excess(outcome.cost, outcome.cheapest_cost))
        elif solution.cost != solution.length:
            lines.append(tr("It costs {cost}.", cost=solution.cost))
    if outcome.arrivals > 1:
        lines.append(tr("Paths that reached B: {count}.", count=outcome.arrivals))
    return "\n".join([*lines, tr("Cells expanded: {count}.", count=solution.expanded)])
