"""The Export menu."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pathviz.core.exercises import exercises
from pathviz.core.problem import Problem
from pathviz.core.setup import MAX_SEED
from pathviz.export.images import go_to, write_gif, write_png
from pathviz.export.job import Job
from pathviz.export.slides import write_slides
from pathviz.export.worksheet import MAX_SHEETS, Style, check_fits, terrain_note, write_worksheets
from pathviz.formats.files import write_text
from pathviz.formats.tsplib import write_tour
from pathviz.i18n import later, tr
from pathviz.render.shows.choose import make_show
from pathviz.render.shows.tour_show import TourShow
from pathviz.ui import filing
from pathviz.ui.commands.command import Command, dropdown
from pathviz.ui.commands.maps import on_a_map
from pathviz.ui.dialogs.file_chooser import FileChooser
from pathviz.ui.dialogs.form import Field, Form
from pathviz.ui.dialogs.progress import Progress

if TYPE_CHECKING:
    from pathviz.ui.app import App


def _export(
    app: "App",
    name: str,
    job: Callable[[Path], Job],
    also_writes: Callable[[Path], Path] | None = None,
) -> None:
    def start(path: Path) -> None:
        written = ", ".join(map(str, [path, also_writes(path).name] if also_writes else [path]))
        app.dialog = Progress(
            app, tr("Exporting…"), job(path), lambda _: app.tell(tr("Saved: {name}", name=written))
        )

    app.dialog = FileChooser(app, tr("Export"), start, name, also_writes)


def export_run(app: "App", suffix: str) -> None:
    """Exports play a show of their own, so the window stays where it is."""
    work = app.work
    work.player.playing = False
    content = work.document.content
    writers: dict[str, Callable[..., Job]] = {
        ".png": partial(write_png, step=work.player.position),
        ".gif": write_gif,
        ".pdf": write_slides,
    }
    job = partial(writers[suffix], make_show(content, work.setup), content.title, app.theme)
    _export(app, filing.file_stem(work.document) + suffix, job)


def _worksheets(
    app: "App", problems: Callable[[], Iterable[Problem]], count: int, style: Style
) -> None:
    def key_for(path: Path) -> Path:
        return path.with_name(tr("{name}-key", name=path.stem) + path.suffix)

    _export(
        app,
        tr("worksheet") + ".pdf",
        lambda path: write_worksheets(problems(), count, style, path, key_for(path)),
        key_for,
    )


def _style(app: "App") -> Style:
    return Style(app.settings.paper, app.work.setup.from_goal, app.work.setup.first_label)


def this_worksheet(app: "App") -> None:
    problem = app.work.map.content
    check_fits(problem)
    app.tell(terrain_note(problem))
    _worksheets(app, lambda: [problem], 1, _style(app))


def random_worksheets(app: "App") -> None:
    def done(count: int, seed: int) -> None:
        _worksheets(app, lambda: exercises(seed), count, replace(_style(app), from_goal=False))

    fields = [Field(tr("Number of sheets"), 30, 1, MAX_SHEETS), Field(tr("Seed"), 1, 0, MAX_SEED)]
    app.dialog = Form(
        app,
        tr("Random worksheets"),
        fields,
        done,
        tr("The same seed always gives the same result."),
    )


def export_tour(app: "App") -> None:
    content = app.work.document.content
    show = make_show(content, app.work.setup)

    def job(path: Path) -> Job:
        yield from go_to(show, None)
        assert isinstance(show, TourShow)
        length = show.run.lanes[0].stages[-1].best_length
        write_text(path, write_tour(show.run.best_tour(), content.title, length))

    _export(app, filing.file_stem(app.work.document) + ".tour", job)


def switch_paper(app: "App") -> None:
    app.settings.paper = "a4" if app.settings.paper == "letter" else "letter"


ITEMS = [
    Command(later("This step as a picture (PNG)…"), partial(export_run, suffix=".png")),
    Command(later("Animation (GIF)…"), partial(export_run, suffix=".gif")),
    Command(later("Slides (PDF)…"), partial(export_run, suffix=".pdf")),
    Command(later("Worksheet for this map, with key…"), this_worksheet, enabled=on_a_map),
    Command(later("Random worksheets, with key…"), random_worksheets),
    Command(
        later("Worksheets on US Letter, not A4"),
        switch_paper,
        active=lambda app: app.settings.paper == "letter",
    ),
    Command(
        later("The best tour (TSPLIB)…"),
        export_tour,
        enabled=lambda app: isinstance(app.work.show, TourShow),
    ),
]
EXPORT_MENU = dropdown(later("Export"), "X", lambda app: ITEMS)
