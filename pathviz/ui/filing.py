"""Opening, saving and replacing. Nothing unsaved is let go without asking."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pathviz.core.algorithms import SEARCHES
from pathviz.core.editing import with_far_ends
from pathviz.core.problem import Problem
from pathviz.core.setup import natural_mode
from pathviz.core.tour.cities import Cities
from pathviz.formats.errors import blaming
from pathviz.formats.files import write_text
from pathviz.formats.lesson import Lesson, parse_lesson
from pathviz.formats.load import LessonFile, Opened, check_drawable, load, serialise
from pathviz.formats.scenarios import Scenario
from pathviz.i18n import tr
from pathviz.playback.document import Document
from pathviz.student.search import StudentFile, is_student_file
from pathviz.ui.dialogs.dialog import Confirm
from pathviz.ui.dialogs.file_chooser import FileChooser
from pathviz.ui.lesson_run import LessonRun
from pathviz.ui.library import display_name

if TYPE_CHECKING:
    from pathviz.ui.app import App

Then = Callable[[], None]


def read_for_window(path: Path) -> Opened | Lesson:
    with blaming(path):
        try:
            opened = load(path)
        except LessonFile as lesson:
            return parse_lesson(lesson.text, path.parent)
        check_drawable(opened.content)
    if opened.has_no_ends and isinstance(opened.content, Problem):
        opened.content = with_far_ends(opened.content)
        opened.notes.append(tr("This file marks no A or B, so they were put in opposite corners."))
    return opened


def open_path(app: "App", path: Path) -> None:
    """The file is read first, so a bad one changes nothing."""
    if is_student_file(path.name):
        message = tr(
            "“{name}” is a program. It will run with all your rights on this computer.",
            name=path.name,
        )
        app.dialog = Confirm(
            app, tr("Run it as a search?"), message, [(tr("Run"), partial(run_student, app, path))]
        )
    else:
        take_in(app, read_for_window(path), path)


def run_student(app: "App", path: Path) -> None:
    search = app.students.watch(StudentFile(path).as_search())
    app.set_mode("path")
    app.work.restart(search=search)


def take_in(app: "App", opened: Opened | Lesson, path: Path, **changes: Any) -> None:
    if isinstance(opened, Lesson):
        start_lesson(app, opened)
    elif opened.scenarios:
        show_scenario(
            app, opened.scenarios, 0, **{"mode": "path", "search": SEARCHES["astar"], **changes}
        )
    else:
        document = Document(
            opened.content, path.name, path.absolute() if opened.own_format else None
        )
        replace_with(
            app, document, " ".join(opened.notes), **{**_suited_setup(app, opened), **changes}
        )


def _suited_setup(app: "App", opened: Opened) -> dict[str, Any]:
    content = opened.content
    if isinstance(content, Cities):
        return {}
    if content.thin_walls:
        return {"strategy": "micromouse"}
    return (
        {}
        if natural_mode(content) == "path"
        else {"mode": natural_mode(content), "strategy": "frontier"}
    )


def replace_with(
    app: "App", document: Document[Any], note: str = "", then: Then | None = None, **changes: Any
) -> None:
    def install() -> None:
        app.end_lesson()
        app.work.install(document, **changes)
        app.set_mode(app.work.setup.mode)
        app.tell(note)
        if then:
            then()

    old = app.home.cities if isinstance(document.content, Cities) else app.home.map
    protect(app, [old, *(app.lesson.documents if app.lesson else [])], install)


def show_scenario(app: "App", scenarios: list[Scenario], index: int, **changes: Any) -> None:
    def remember() -> None:
        app.work.scenarios, app.work.scenario = scenarios, index

    replace_with(app, Document(scenarios[index].problem), then=remember, **changes)


def start_lesson(app: "App", lesson: Lesson) -> None:
    def start() -> None:
        app.end_lesson()
        app.lesson, app.presenting = LessonRun(lesson), True
        app.end_quiz()

    protect(app, app.lesson.documents if app.lesson else [], start)


def leave_lesson(app: "App") -> None:
    protect(app, app.lesson.documents if app.lesson else [], app.end_lesson)


def quit_app(app: "App") -> None:
    protect(app, app.documents, app.quit)


def protect(app: "App", documents: list[Document[Any]], then: Then) -> None:
    """Ask about each unsaved document in turn, and go on only when all are settled."""
    unsaved = [document for document in documents if document.unsaved]
    if not unsaved:
        then()
        return
    go_on = partial(protect, app, unsaved[1:], then)
    message = tr("“{name}” has changes that are not saved.", name=display_name(unsaved[0])[:80])
    choices = [(tr("Save"), partial(save, app, unsaved[0], go_on)), (tr("Don’t save"), go_on)]
    app.dialog = Confirm(app, tr("Save your work?"), message, list(choices))


def save(app: "App", document: Document[Any], then: Then | None = None) -> None:
    if document.path:
        _write(app, document, then, document.path)
    else:
        save_as(app, document, then)


def save_as(app: "App", document: Document[Any], then: Then | None = None) -> None:
    app.dialog = FileChooser(
        app, tr("Save"), partial(_write, app, document, then), file_stem(document) + ".txt"
    )


def file_stem(document: Document[Any]) -> str:
    name = (
        display_name(document)
        if document.content.title or "." not in document.name
        else Path(document.name).stem
    )
    return re.sub(r"\W+", "-", name).strip("-")[:60] or "pathviz"


def _write(app: "App", document: Document[Any], then: Then | None, path: Path) -> None:
    write_text(path, serialise(document.content))
    document.mark_saved(path)
    app.tell(tr("Saved: {name}", name=str(path)))
    if then:
        then()
