"""Opening, saving and replacing. Nothing unsaved is let go without asking."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pathviz.core.algorithms import SEARCHES
from pathviz.core.editing import with_far_ends
from pathviz.core.explore.strategies import FRONTIER, MICROMOUSE
from pathviz.core.networks.editing import with_ends
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, Setup, natural_mode
from pathviz.core.work import finish
from pathviz.formats.errors import blaming
from pathviz.formats.files import write_text
from pathviz.formats.lesson import Lesson, parse_lesson
from pathviz.formats.load import Content, Kind, LessonFile, Opened, check_drawable, load, serialise
from pathviz.formats.scenarios import Scenario
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.student.search import is_student_file
from pathviz.ui.dialogs.requests import ChooseFile, Confirm, Reply, Then
from pathviz.ui.workspace.library import display_name
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.workspace import Adjust, unchanged

MENU_NAME = later("File")


def choose_file(
    session: Session,
    title: str,
    done: Callable[[Path], Reply],
    save_as: str = "",
    suffix: str = "",
    also_writes: Callable[[Path], Path] | None = None,
) -> ChooseFile:
    """Ask for a file, beginning in the folder of the last one."""

    def chosen(path: Path) -> Reply:
        request = done(path)
        session.settings.remember_folder(path.parent)
        return request

    return ChooseFile(title, chosen, session.settings.folder, save_as, suffix, also_writes)


def read_for_window(path: Path, kind: Kind | None = None) -> Opened | Lesson:
    with blaming(path):
        try:
            opened = load(path, kind)
        except LessonFile as lesson:
            return parse_lesson(lesson.text, path.parent)
        check_drawable(opened.content)
    if isinstance(opened.content, Network):
        ended = opened.content if opened.own_format else with_ends(opened.content)
        opened.content = finish(laid_out(ended))
    if opened.has_no_ends and isinstance(opened.content, Problem):
        opened.content = with_far_ends(opened.content)
        opened.notes.append(tr("This file marks no A or B, so they were put in opposite corners."))
    return opened


def open_path(session: Session, path: Path) -> Reply:
    """The file is read first, so a bad one changes nothing."""
    if not is_student_file(path.name):
        return take_in(session, read_for_window(path), path)
    message = tr(
        "“{name}” is a program. It will run with all your rights on this computer.", name=path.name
    )
    run = partial(run_student, session, path)
    return Confirm(tr("Run it as a search?"), message, [(tr("Run"), run)])


def run_student(session: Session, path: Path) -> None:
    search = session.load_student(path)
    session.set_mode(Mode.PATH)
    session.work.restart(replace(session.work.setup.path, search=search))


def take_in(
    session: Session, opened: Opened | Lesson, path: Path, insist: Adjust = unchanged
) -> Reply:
    """`insist` has the last word on the setup, after what suits the file."""
    if isinstance(opened, Lesson):
        return start_lesson(session, opened)
    if opened.scenarios:
        return show_scenario(
            session, opened.scenarios, 0, lambda setup: insist(_for_scenarios(setup))
        )
    content = opened.content
    return replace_with(
        session,
        Document(content, path.name, path.absolute() if opened.own_format else None),
        lambda setup: insist(_suited(content, setup)),
        then=partial(session.tell, " ".join(opened.notes)),
        states_moves=opened.states_moves,
    )


def _for_scenarios(setup: Setup) -> Setup:
    """The published lengths are the cheapest, so the search must find such paths."""
    return replace(setup, mode=Mode.PATH).using(replace(setup.path, search=SEARCHES["astar"]))


def _suited(content: Content, setup: Setup) -> Setup:
    if not isinstance(content, Problem):
        return setup
    if content.thin_walls:
        return setup.using(replace(setup.explore, strategy=MICROMOUSE))
    mode = natural_mode(content)
    if mode is Mode.EXPLORE:
        setup = setup.using(replace(setup.explore, strategy=FRONTIER))
    return setup if mode is Mode.PATH else replace(setup, mode=mode)


def replace_with(
    session: Session,
    document: Document[Any],
    adjust: Adjust = unchanged,
    then: Then | None = None,
    states_moves: bool = False,
) -> Reply:
    """A map takes over the moves in use, unless it states its own."""
    old = session.home.document_of(type(document.content))
    if isinstance(document.content, Problem) and not states_moves:
        document.content = replace(document.content, moves=old.content.moves)

    def install() -> Reply:
        session.install(document, adjust)
        session.tell("")
        return then() if then else None

    return protect(session, [old, *session.lesson_documents], install)


def show_scenario(
    session: Session, scenarios: list[Scenario], index: int, adjust: Adjust = unchanged
) -> Reply:
    remember = partial(session.home.list_scenarios, scenarios, index)
    document = Document(scenarios[index].problem)
    return replace_with(session, document, adjust, remember, states_moves=True)


def start_lesson(session: Session, lesson: Lesson) -> Reply:
    return protect(session, session.lesson_documents, partial(session.start_lesson, lesson))


def leave_lesson(session: Session) -> Reply:
    return protect(session, session.lesson_documents, session.end_lesson)


def quit_app(session: Session) -> Reply:
    return protect(session, session.documents, session.quit)


def protect(session: Session, documents: list[Document[Any]], then: Then) -> Reply:
    """Ask about each unsaved document in turn, and go on only when all are settled."""
    unsaved = [document for document in documents if document.unsaved]
    if not unsaved:
        return then()
    go_on = partial(protect, session, unsaved[1:], then)
    return Confirm(
        tr("Save your work?"),
        tr("“{name}” has changes that are not saved.", name=display_name(unsaved[0])[:80]),
        [(tr("Save"), partial(save, session, unsaved[0], go_on)), (tr("Don’t save"), go_on)],
    )


def save(session: Session, document: Document[Any], then: Then | None = None) -> Reply:
    if document.path:
        return _write(session, document, then, document.path)
    return save_as(session, document, then)


def save_as(session: Session, document: Document[Any], then: Then | None = None) -> ChooseFile:
    write = partial(_write, session, document, then)
    return choose_file(session, tr("Save"), write, file_stem(document) + ".txt")


def file_stem(document: Document[Any]) -> str:
    name = (
        display_name(document)
        if document.content.title or "." not in document.name
        else Path(document.name).stem
    )
    return re.sub(r"\W+", "-", name).strip("-")[:60] or "pathviz"


def _write(session: Session, document: Document[Any], then: Then | None, path: Path) -> Reply:
    write_text(path, serialise(document.content))
    document.mark_saved(path)
    session.tell(tr("Saved: {name}", name=str(path)))
    return then() if then else None
