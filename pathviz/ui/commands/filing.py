"""Saving, generating and replacing. Nothing unsaved is let go without asking."""

import re
from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from math import prod
from pathlib import Path
from typing import Any

from pathviz.core.problem import Problem
from pathviz.core.setup import MAX_SEED
from pathviz.formats.lesson import Lesson
from pathviz.formats.lesson_editing import moved_to
from pathviz.formats.reading import Content, Scenario
from pathviz.i18n import later, tr
from pathviz.playback.document import Document, fingerprint_of, is_same_file
from pathviz.ui.dialogs.requests import (
    ChooseFile,
    Confirm,
    Field,
    Form,
    Reply,
    RunJob,
    Then,
    whole_field,
)
from pathviz.ui.workspace.background import is_large
from pathviz.ui.workspace.library import display_name
from pathviz.ui.workspace.saving import Written, writing
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.workspace import Adjust, unchanged

MENU_NAME = later("File")
Making = Callable[..., Generator[float | None, None, Content]]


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

    read_at = old.fingerprint

    def install() -> Reply:
        # Saving first, into the very file that is being opened, leaves what was read out of date.
        is_outdated = old.fingerprint != read_at and is_same_file(old.path, document.path)
        session.install(old if is_outdated else document, adjust)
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
    if not source.path:  # it was pasted
        source.mark_unsaved()

    def take() -> None:
        session.draft = source
        session.start_lesson(source)

    return protect(session, session.lesson_documents + session.drafts, take)


def leave_lesson(session: Session) -> Reply:
    return protect(session, session.lesson_documents, session.end_lesson)


def quit_app(session: Session) -> Reply:
    return protect(session, session.documents, session.quit)


def protect(session: Session, documents: list[Document[Any]], then: Then) -> Reply:
    """Ask about each unsaved document in turn, and go on only when all are settled."""
    unsaved = next((document for document in documents if document.unsaved), None)
    if unsaved is None:
        return then()
    # All are looked at again after a save, which may have taken the file of one that was settled.
    after_saving = partial(protect, session, documents, then)
    others = [document for document in documents if document is not unsaved]
    return Confirm(
        tr("Save your work?"),
        tr("“{name}” has changes that are not saved.", name=display_name(unsaved)[:80]),
        [
            (tr("Save"), partial(save, session, unsaved, after_saving)),
            (tr("Don’t save"), partial(protect, session, others, then)),
        ],
    )


def save(session: Session, document: Document[Any], then: Then | None = None) -> Reply:
    if not document.path:
        return save_as(session, document, then)
    return _write(session, document, then, document.path, document.fingerprint)


def save_as(session: Session, document: Document[Any], then: Then | None = None) -> ChooseFile:
    def write(path: Path) -> Reply:
        # The chooser asks about a file that exists, but cannot tell that one's own has changed.
        is_own = is_same_file(path, document.path)
        expected = document.fingerprint if is_own else fingerprint_of(path)
        return _write(session, document, then, path, expected)

    suffix = ".toml" if isinstance(document.content, Lesson) else ".txt"
    return choose_file(session, tr("Save"), write, file_stem(document) + suffix)


def file_stem(document: Document[Any]) -> str:
    name = (
        display_name(document)
        if document.content.title or "." not in document.name
        else Path(document.name).stem
    )
    return re.sub(r"\W+", "-", name).strip("-")[:60] or "pathviz"


def _write(
    session: Session, document: Document[Any], then: Then | None, path: Path, expected: str | None
) -> Reply:
    """`expected` is the fingerprint of what may be replaced. Anything else is asked about."""
    content = document.content
    if isinstance(content, Lesson):
        content = moved_to(content, path.parent)

    def ended(outcome: Written) -> Reply:
        if not outcome.is_saved:
            choices: list[tuple[str, Then]] = [
                (tr("Save as…"), partial(save_as, session, document, then)),
                (tr("Replace"), partial(_write, session, document, then, path, outcome.found)),
            ]
            return Confirm(tr("Save"), _changed_elsewhere(path, expected), choices)
        document.content = content
        session.note_saved(document, path, outcome.found)
        session.tell(tr("Saved: {name}", name=str(path)))
        session.warn_of_missing_files(document)
        return then() if then else None

    job = RunJob(tr("Saving…"), writing(content, path, expected), ended)
    return job.unless_quick(not is_large(content))


def _changed_elsewhere(path: Path, expected: str | None) -> str:
    if expected is None:
        return tr("“{name}” may have been changed elsewhere after you opened it.", name=path.name)
    return tr("“{name}” was changed elsewhere after you opened it.", name=path.name)


def seeded_form(
    session: Session, title: str, sizes: list[Field], make: Making, quick_size: int
) -> Form:
    """Generates a document. `make` is given the sizes, and then the seed."""

    def done(*values: int) -> Reply:
        session.next_seed = (values[-1] + 1) % MAX_SEED
        job = RunJob(title, make(*values), session.work.start_over)
        return job.unless_quick(prod(values[:-1]) <= quick_size)

    seed = whole_field(tr("Seed"), session.next_seed, 0, MAX_SEED)
    return Form(title, [*sizes, seed], done, tr("The same seed always gives the same result."))
