"""Test a student's search on edge cases and random maps, and shrink the first failure."""

import os
import shlex
import subprocess
import sys
import zlib
from pathlib import Path

from platformdirs import user_cache_path

from pathviz.cli import console
from pathviz.cli.options import Options, Parser, add_json, add_seed
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import write_text
from pathviz.formats.maps.saved_map import map_text
from pathviz.i18n import tr
from pathviz.student.check import Checker


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="MINE.py", type=Path)
    parser.add_argument(
        "--moves", type=int, choices=(4, 8), default=4, help=tr("with 8, a diagonal costs √2")
    )
    parser.add_argument("--terrain", action="store_true", help=tr("use maps with terrain"))
    add_seed(parser)
    add_json(parser)


def run(options: Options) -> int:
    checker = Checker(options.file, options.moves, options.terrain)
    maps = checker.maps(options.seed)
    for tried, problem in enumerate(console.with_progress(maps, len(maps)), 1):
        if fault := checker.fault_on(problem):
            if fault.kind == "unusable":
                raise fault.error
            smallest, fault = checker.shrink(problem, fault)
            rows = map_text(smallest)
            command = _command(rows, options.file, "dijkstra" if checker.weighted else "wavefront")
            if options.json:
                console.print_json(
                    passed=False,
                    counterexample=rows,
                    maps=tried,
                    fault=fault.kind,
                    message=str(fault.error),
                    command=command,
                )
            else:
                print(
                    fault.error,
                    tr("The smallest map found on which this happens:"),
                    rows,
                    sep="\n\n",
                )
                if command:
                    print(
                        tr("Watch it go wrong, beside a search that is right:"), command, sep="\n  "
                    )
            return 1
    if options.json:
        console.print_json(passed=True, counterexample=None, maps=len(maps))
    else:
        print(tr("Passed. Maps tried: {count}.", count=len(maps)))
    return 0


def _command(rows: str, student: Path, rival: str) -> str | None:
    """Save the map where it overwrites nothing of the student's, and say how to open it."""
    path = user_cache_path("pathviz", False) / f"counterexample-{zlib.crc32(rows.encode()):08x}.txt"
    try:
        with blaming(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, rows)
    except InputError as error:
        console.warn(str(error))
        return None
    words = (
        [sys.executable, sys.argv[0]]
        if Path(sys.argv[0]).name == "main.py"
        else [sys.executable, "-m", "pathviz"]
    )
    if Path(sys.argv[0]).stem == "pathviz":
        words = [sys.argv[0]]
    words += [str(path), "--algorithm", str(student), "--compare", rival]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
