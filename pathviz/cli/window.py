"""Watch how a shortest path is found. With no command, pathviz opens its window."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from pathviz.cli.options import Options, Parser, add_show_options, adjusted, mode_for, setup_from
from pathviz.core.problem import Problem
from pathviz.formats.errors import blaming
from pathviz.formats.load import Opened
from pathviz.student.search import is_student_file


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="a map, cities, a .scen file or a lesson"
    )
    add_show_options(parser)


def run(options: Options) -> int:
    from pathviz.ui import filing, window  # --help should not have to wait for pygame
    from pathviz.ui.app import App
    from pathviz.ui.keeper import Keeper

    keeper = Keeper(window.home_folder())
    window.choose_language(options.lang, keeper.settings)
    if options.file and is_student_file(options.file.name) and not options.algorithm:
        options.algorithm, options.file = str(options.file), None
    setup = setup_from(options)
    opened = filing.read_for_window(options.file) if options.file else None
    asked: dict[str, Any] = {}  # what the options insist on, whatever suits the file
    if isinstance(opened, Opened):
        with blaming(options.file):
            if isinstance(opened.content, Problem):
                opened.content = adjusted(opened.content, options)
            asked["mode"] = mode_for(opened.content, options)
    if options.algorithm:
        asked["search"] = setup.search
    if options.strategy:
        asked["strategy"] = setup.strategy

    def prepare(app: App) -> None:
        if opened:
            filing.take_in(app, opened, options.file, **asked)
        elif not app.home.map.unsaved:
            app.home.map.content = adjusted(app.home.map.content, options)

    window.run_window(keeper, replace(setup, mode=mode_for(None, options)), prepare)
    return 0
