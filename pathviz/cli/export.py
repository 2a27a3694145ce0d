"""Write a PNG or an SVG of one step, a looping GIF, PDF slides, a web page, or a Python program."""

from dataclasses import replace
from pathlib import Path

from pathviz.cli import console, named_file
from pathviz.cli.options import (
    Options,
    Parser,
    add_json,
    add_show_options,
    adjusted_graph,
    mode_for,
    ranged,
    setup_from,
)
from pathviz.cli.unused import Source, warn_unused
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Setup
from pathviz.export.images import write_gif, write_png, write_svg
from pathviz.export.page.lesson_page import write_lesson_page
from pathviz.export.page.run_page import write_run_page
from pathviz.export.program import program_for
from pathviz.export.slides import write_lesson, write_slides
from pathviz.formats.errors import blaming
from pathviz.formats.files import write_text
from pathviz.formats.graphs.dot import write_dot
from pathviz.formats.lesson import parse_lesson
from pathviz.formats.load import LessonFile, as_graph
from pathviz.i18n import tr
from pathviz.render.theme import THEMES
from pathviz.shows.choose import make_show


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help=tr("a .png, .svg, .gif, .pdf or .html; a .py program; for a graph, also a .gv"),
    )
    parser.add_argument(
        "--step",
        metavar="N",
        type=ranged(0, 10**9),
        help=tr("for a PNG, an SVG or a single slide; default: the last. A web page opens at it"),
    )
    add_show_options(parser, "export")
    parser.add_argument("--theme", choices=THEMES, default="light")
    parser.add_argument("--title", help=tr("default: the file's own"))
    parser.add_argument(
        "--distances",
        action="store_true",
        help=tr("has no effect: pictures show the labels that fit"),
    )
    add_json(parser)


def run(options: Options) -> int:
    output, suffix = options.output, options.output.suffix.lower()
    console.check_ending(output, ".png", ".svg", ".gif", ".pdf", ".html", ".py", ".gv", ".dot")
    console.check_distinct(options.file, output)
    try:
        content, notes = named_file.read(options)
    except LessonFile as lesson:
        return _export_lesson(lesson.text, options)
    setup = replace(setup_from(options), mode=mode_for(content, options))
    if isinstance(content, Problem):
        content = console.playable_map(content, options, setup)
    if suffix in (".gv", ".dot"):
        with blaming(options.file):
            write_text(output, write_dot(adjusted_graph(as_graph(content), options)))
        if options.json:
            console.print_json(file=str(output), notes=notes)
        return 0
    if isinstance(content, Network):
        content = console.playable_graph(content, options, setup, picks_ends=True)
    warn_unused(options, setup, content=content)

    if suffix == ".py":
        with blaming(options.file):
            write_text(output, program_for(content, setup))
    else:
        title = content.title if options.title is None else options.title
        show = make_show(content, setup)
        details = show, title, THEMES[options.theme], output
        if suffix == ".html":
            console.run_job(
                write_run_page(show, title, output, options.step, setup.searching.focus)
            )
        elif suffix == ".gif":
            console.run_job(write_gif(*details))
        else:
            write = {".png": write_png, ".svg": write_svg, ".pdf": write_slides}[suffix]
            console.run_job(write(*details, options.step))
    if options.json:
        console.print_json(file=str(output), notes=notes)
    return 0


def _export_lesson(text: str, options: Options) -> int:
    console.check_ending(options.output, ".pdf", ".html")
    with blaming(options.file):
        lesson = parse_lesson(text, options.file.parent)
    warn_unused(options, Setup(), Source.LESSON)
    if options.title is not None:
        lesson = replace(lesson, title={"en": options.title})
    write = write_lesson_page if options.output.suffix.lower() == ".html" else write_lesson
    console.run_job(write(lesson, options.output))
    if options.json:
        console.print_json(file=str(options.output), notes=[])
    return 0
