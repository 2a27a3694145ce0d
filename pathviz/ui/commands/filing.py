"""Saving and replacing. Nothing unsaved is let go without asking."""

import os
import re
from collections.abc import Callable
from concurrent.futures import wait
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pathviz.core.problem import Problem
from pathviz.core.work import Slow
from pathviz.formats.files import replacing
from pathviz.formats.lesson import Lesson, written
from pathviz.formats.lesson_editing import moved_to
from pathviz.formats.reading import Content, Scenario
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.ui.dialogs.requests import ChooseFile, Confirm, Reply, RunJob, Then
from pathviz.ui.workspace.background import in_background, is_large, started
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

    folder, recent = session.settings.folder, session.settings.recent
    return ChooseFile(title, chosen, folder, save_as, suffix, also_writes, recent=recent)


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


def start_lesson(session: Session, source: Document[Lesson], scene: int = 0) -> Reply:
    return protect(session, session.lesson_documents, partial(session.start_lesson, source, scene))


def open_lesson(session: Session, source: Document[Lesson]) -> Reply:
    """It becomes the teacher's own, which can be edited and saved."""

    def take() -> None:
        session.take_draft(source)
        session.start_lesson(source)

    return protect(session, session.lesson_documents + session.drafts, take)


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
    if not document.path:
        return save_as(session, document, then)
    write = partial(_write, session, document, then, document.path)
    if not document.was_changed_elsewhere:
        return write()
    message = tr("“{name}” was changed elsewhere after you opened it.", name=document.path.name)
    choices: list[tuple[str, Then]] = [
        (tr("Save as…"), partial(save_as, session, document, then)),
        (tr("Replace"), write),
    ]
    return Confirm(tr("Save"), message, choices)


def save_as(session: Session, document: Document[Any], then: Then | None = None) -> ChooseFile:
    write = partial(_write, session, document, then)
    suffix = ".toml" if isinstance(document.content, Lesson) else ".txt"
    return choose_file(session, tr("Save"), write, file_stem(document) + suffix)


def file_stem(document: Document[Any]) -> str:
    name = (
        display_name(document)
        if document.content.title or "." not in document.name
        else Path(document.name).stem
    )
    return re.sub(r"\W+", "-", name).strip("-")[:60] or "pathviz"


def _write(session: Session, document: Document[Any], then: Then | None, path: Path) -> Reply:
    content = document.content
    if isinstance(content, Lesson):
        content = moved_to(content, path.parent)

    def saved(_: None) -> Reply:
        document.content = content
        document.mark_saved(path)
        session.settings.remember_file(path)
        session.tell(tr("Saved: {name}", name=str(path)))
        return then() if then else None

    return RunJob(tr("Saving…"), _writing(content, path), saved).unless_quick(not is_large(content))


def _writing(content: Content | Lesson, path: Path) -> Slow[None]:
    """The old file stays whole until the last moment, so this can be cancelled."""
    data = yield from in_background(lambda: written(content).encode(errors="replace"))
    with replacing(path) as file:

        def store() -> None:
            file.write(data)
            os.fsync(file.fileno())

        storing = started(store)
        try:
            yield from in_background(storing.result)
        finally:
            wait([storing])  # the draft cannot be removed while it is being written
