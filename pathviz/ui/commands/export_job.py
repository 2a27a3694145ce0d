"""Asking where an export goes, and writing it behind a progress bar."""

from collections.abc import Callable
from pathlib import Path

from pathviz.export.job import Job
from pathviz.formats.lesson import Lesson
from pathviz.i18n import tr
from pathviz.playback.document import Document
from pathviz.ui.commands import filing
from pathviz.ui.dialogs.requests import ChooseFile, RunJob
from pathviz.ui.workspace.session import Session


def export(
    session: Session,
    name: str,
    job: Callable[[Path], Job],
    also_writes: Callable[[Path], Path] | None = None,
) -> ChooseFile:
    def start(path: Path) -> RunJob:
        written = ", ".join(map(str, [path, also_writes(path).name] if also_writes else [path]))
        return RunJob(
            tr("Exporting…"), job(path), lambda _: session.tell(tr("Saved: {name}", name=written))
        )

    return filing.choose_file(session, tr("Export"), start, name, also_writes=also_writes)


def lesson_at_hand(session: Session) -> Document[Lesson] | None:
    return session.lesson.source if session.lesson else session.draft
