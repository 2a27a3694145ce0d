"""Write a commented, working search for a student to change."""

from pathlib import Path

from pathviz.cli.console import check_ending, warn_idle
from pathviz.cli.options import Options, Parser, add_task, assignment_from
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import write_text
from pathviz.i18n import tr
from pathviz.resources import STARTER
from pathviz.student.starters import starter


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "file", metavar="MINE.py", type=Path, nargs="?", help=tr("default: print it")
    )
    add_task(parser)


def run(options: Options) -> int:
    assignment, on_graphs = assignment_from(options), vars(options)["as"] == "graph"
    if assignment:
        source = starter(assignment, on_graphs, options.file.name if options.file else "mine.py")
    else:
        source = STARTER.read_text("utf-8")
        if on_graphs:
            warn_idle("--as", tr("it is for --task"))
    if options.file is None:
        print(source, end="")
        return 0
    check_ending(options.file, ".py")
    with blaming(options.file):
        if options.file.exists():
            raise InputError(tr("this file already exists; choose another name"))
    write_text(options.file, source)
    return 0
