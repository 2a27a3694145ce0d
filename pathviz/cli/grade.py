"""Mark every student's file in a folder."""

from pathlib import Path

from pathviz.cli import console
from pathviz.cli.check import brief_from, json_keys
from pathviz.cli.options import Options, Parser, add_flag, add_json, add_task
from pathviz.core.networks.network import Network
from pathviz.formats.files import write_text
from pathviz.formats.setup_options import OPTIONS
from pathviz.i18n import tr
from pathviz.student.grading import Mark, as_csv, files_in, grade, no_sandbox, tally


def add_arguments(parser: Parser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    add_task(parser, required=True)
    parser.add_argument(
        "-o",
        "--output",
        metavar="MARKS.csv",
        type=Path,
        help=tr("save the marks for a spreadsheet"),
    )
    add_flag(parser, OPTIONS["seed"], default=1)
    add_json(parser)


def run(options: Options) -> int:
    console.check_ending(options.output, ".csv")
    brief, files = brief_from(options), files_in(options.folder)
    console.warn(no_sandbox())
    marks = console.run_job(grade(options.folder, files, brief))
    if options.json:
        rows = [{"file": mark.name, **json_keys(mark.verdict, mark.file, brief)} for mark in marks]
        console.print_json(students=rows)
    else:
        width = max(len(mark.name) for mark in marks)
        print(*(_row(mark, width) for mark in marks), "", tally(marks), sep="\n")
    if options.output:
        write_text(options.output, as_csv(marks))
    return 0


def _row(mark: Mark, width: int) -> str:
    row = f"{mark.name:<{width}}  {mark.result}  {mark.cause}".rstrip()
    example = mark.verdict.example
    if isinstance(example, Network):
        edges = (f"{example.edge_name(edge)} {edge.weight:g}" for edge in example.edges)
        lines = [f"{example.start} → {example.goal}: {', '.join(edges)}"]
    else:
        lines = (mark.verdict.example_text or "").splitlines()
    return "\n".join([row, *(" " * (width + 4) + line for line in lines)])
