"""The Export menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pathviz.core.setup import Mode
from pathviz.export.images import go_to, write_gif, write_png, write_svg
from pathviz.export.job import Job
from pathviz.export.program import program_for
from pathviz.export.slides import write_lesson, write_slides
from pathviz.formats.cities.tsplib import write_tour
from pathviz.formats.files import write_text
from pathviz.formats.graphs.dot import write_dot
from pathviz.formats.lesson import Lesson
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.render.theme import THEMES
from pathviz.shows.choose import make_show
from pathviz.shows.tour_show import TourShow
from pathviz.ui.commands import filing, pages, worksheets
from pathviz.ui.commands.command import Command, dropdown
from pathviz.ui.commands.export_job import export, lesson_at_hand
from pathviz.ui.dialogs.requests import ChooseFile
from pathviz.ui.workspace.session import Session


def export_run(session: Session, suffix: str) -> ChooseFile:
    """Exports play a show of their own, so the window stays where it is."""
    work = session.work
    work.player.playing = False
    content = work.document.content
    writers: dict[str, Callable[..., Job]] = {
        ".png": partial(write_png, step=work.player.position),
        ".svg": partial(write_svg, step=work.player.position),
        ".gif": write_gif,
        ".pdf": write_slides,
    }
    job = partial(
        writers[suffix],
        make_show(content, work.setup),
        content.title,
        THEMES[session.settings.theme],
    )
    return export(session, filing.file_stem(work.document) + suffix, job)


def export_lesson(session: Session, source: Document[Lesson] | None = None) -> ChooseFile:
    source = source or lesson_at_hand(session)
    assert source
    return export(session, filing.file_stem(source) + ".pdf", partial(write_lesson, source.content))


def export_tour(session: Session) -> ChooseFile:
    content = session.work.document.content
    show = make_show(content, session.work.setup)

    def job(path: Path) -> Job:
        yield from go_to(show, None)
        assert isinstance(show, TourShow)
        length = show.run.lanes[0].stages[-1].best_length
        write_text(path, write_tour(show.run.best_tour(), content.title, length))

    return export(session, filing.file_stem(session.work.document) + ".tour", job)


def export_dot(session: Session) -> ChooseFile:
    def write(path: Path) -> None:
        write_text(path, write_dot(session.work.graph.content))
        session.tell(tr("Saved: {name}", name=str(path)))

    name = filing.file_stem(session.work.graph) + ".gv"
    return filing.choose_file(session, tr("Export"), write, name)


def export_program(session: Session) -> ChooseFile:
    work = session.work
    program = program_for(work.document.content, work.setup)

    def write(path: Path) -> None:
        write_text(path, program)
        session.tell(tr("Saved: {name}", name=str(path)))

    return filing.choose_file(session, tr("Export"), write, filing.file_stem(work.document) + ".py")


LESSON_SLIDES = Command(
    later("The whole lesson as slides (PDF)…"),
    export_lesson,
    enabled=lambda session: lesson_at_hand(session) is not None,
)
PICTURES = [
    Command(later("This step as a picture (PNG)…"), partial(export_run, suffix=".png")),
    Command(later("This step as a drawing (SVG)…"), partial(export_run, suffix=".svg")),
    Command(later("Animation (GIF)…"), partial(export_run, suffix=".gif")),
    Command(later("Slides (PDF)…"), partial(export_run, suffix=".pdf")),
    LESSON_SLIDES,
]
FILES = [
    Command(
        later("Save as Python…"),
        export_program,
        shown=lambda session: session.mode in (Mode.PATH, Mode.GRAPH),
    ),
    Command(later("The graph (Graphviz DOT)…"), export_dot, shown=worksheets.shows_graph),
    Command(
        later("The best tour (TSPLIB)…"),
        export_tour,
        enabled=lambda session: isinstance(session.work.show, TourShow),
        shown=lambda session: session.mode in (Mode.TOUR, Mode.MAZE_TOUR),
    ),
]


EXPORT_MENU = dropdown(
    later("Export"),
    "X",
    lambda session: [
        tr("Pictures and slides"),
        *PICTURES,
        tr("Worksheets"),
        *worksheets.COMMANDS,
        tr("For students’ phones"),
        *pages.COMMANDS,
        tr("For other programs"),
        *FILES,
    ],
)
