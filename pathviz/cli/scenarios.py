"""Run the problems of a Moving AI .scen file, and compare the costs with the published ones."""

from pathlib import Path

from pathviz.api import solution_of
from pathviz.cli import console
from pathviz.cli.options import Options, Parser, add_flag, add_json, ranged, search_named
from pathviz.core.outcome import solved
from pathviz.core.work import finish
from pathviz.formats.errors import blaming
from pathviz.formats.files import decode, read_bytes
from pathviz.formats.maps.checks import check_fits
from pathviz.formats.maps.scenarios import left_out, parse_scenarios
from pathviz.formats.setup_options import OPTIONS
from pathviz.i18n import tr


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE.scen", type=Path)
    add_flag(parser, OPTIONS["algorithm"], default="astar")
    parser.add_argument(
        "--every", metavar="N", type=ranged(1, 10**9), default=1, help=tr("take every N-th problem")
    )
    add_json(parser)


def run(options: Options) -> int:
    search = search_named(options.algorithm)
    with blaming(options.file):
        scenarios, faults = parse_scenarios(decode(read_bytes(options.file)), options.file.parent)
    for note in left_out(faults):
        console.warn(note)
    scenarios = scenarios[:: options.every]
    mismatches = []
    for scenario in console.with_progress(scenarios, len(scenarios)):
        with blaming(options.file):
            check_fits(scenario.problem, search)
        task = search.task(scenario.problem)
        outcome = finish(solved(search, task))
        solution = solution_of(task, outcome)
        if (
            console.trouble_of(outcome)
            or solution.over_budget
            or not scenario.matches(solution.cost)
        ):
            mismatches.append((scenario, solution.cost))

    matched = len(scenarios) - len(mismatches)
    if options.json:
        rows = [
            {"line": s.line, "start": s.start, "goal": s.goal, "expected": s.length, "cost": cost}
            for s, cost in mismatches
        ]
        console.print_json(
            total=len(scenarios),
            matched=matched,
            mismatches=rows,
            left_out=[fault.line for fault in faults],
            notes=left_out(faults),
        )
    else:
        for scenario, cost in mismatches[:20]:
            found = tr("No path") if cost is None else cost
            print(
                tr(
                    "line {line}: published {length}, found {found}",
                    line=str(scenario.line),
                    length=scenario.length,
                    found=found,
                )
            )
        print(
            tr(
                "Published lengths matched: {matched} of {total}.",
                matched=matched,
                total=len(scenarios),
            )
        )
    return 1 if mismatches else 0
