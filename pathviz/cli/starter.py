"""Write a commented, working search for a student to change."""

from pathlib import Path

from pathviz.cli.console import check_ending
from pathviz.cli.options import Options, Parser
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import write_text
from pathviz.i18n import tr
from pathviz.resources import STARTER


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "file", metavar="MINE.py", type=Path, nargs="?", help=tr("default: print it")
    )


def run(options: Options) -> int:
    source = STARTER.read_text("utf-8")
    if options.file is None:
        print(source, end="")
        return 0
    check_ending(options.file, ".py")
    with blaming(options.file):
        if options.file.exists():
            raise InputError(tr("this file already exists; choose another name"))
    write_text(options.file, source)
    return 0
