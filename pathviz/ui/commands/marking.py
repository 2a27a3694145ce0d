"""Marking a class's folder, and showing one student's search as it goes wrong."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pathviz.core.algorithms import SEARCHES
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.setup import Mode, Setup
from pathviz.core.work import finish
from pathviz.formats.files import write_text
from pathviz.i18n import later, tr
from pathviz.narration.families import search_name
from pathviz.playback.document import Document
from pathviz.shows.choose import still_of
from pathviz.student.check import Brief
from pathviz.student.grading import Mark, as_csv, files_in, grade, no_sandbox, tally
from pathviz.student.judge import Assignment
from pathviz.student.starters import starter
from pathviz.ui.commands import filing
from pathviz.ui.commands.command import Command
from pathviz.ui.dialogs.requests import Arrange, ChooseFile, Confirm, Deed, Reply, RunJob, Then
from pathviz.ui.workspace.session import Session


def _tasks(then: Callable[[Assignment], Reply]) -> list[tuple[str, Then]]:
    return [(search_name(SEARCHES[each.value]), partial(then, each)) for each in Assignment]


def ask_task(session: Session, folder: Path) -> Confirm:
    files = files_in(folder)
    message = tr(
        "Python files in “{name}”: {count}. Which algorithm was set?",
        name=folder.name,
        count=len(files),
    )
    return Confirm(
        tr("Mark a class’s files"), message, _tasks(partial(_warn, session, folder, files))
    )


def _warn(session: Session, folder: Path, files: list[Path], assignment: Assignment) -> Confirm:
    def run(on_graphs: bool) -> RunJob:
        brief = Brief(assignment, on_graphs)
        return RunJob(tr("Marking…"), grade(folder, files, brief), partial(done, brief))

    def done(brief: Brief, marks: list[Mark]) -> Reply:
        session.students.marks, session.students.brief = marks, brief
        return list_marks(session)

    choices: list[tuple[str, Then]] = [
        (tr("Run on maps"), partial(run, False)),
        (tr("Run on graphs"), partial(run, True)),
    ]
    return Confirm(tr("Run these programs?"), no_sandbox(), choices, cautious=True)


def list_marks(session: Session) -> Arrange:
    marks = session.students.marks

    def save(_: int) -> ChooseFile:
        def write(path: Path) -> None:
            write_text(path, as_csv(marks))
            session.tell(tr("Saved: {name}", name=str(path)))

        return filing.choose_file(session, tr("Save"), write, tr("marks") + ".csv")

    def has_example(place: int) -> bool:
        return marks[place].verdict.example is not None

    return Arrange(
        lambda: tally(marks),
        lambda: [f"{'✕' if m.verdict.fault else '✓'} {m.name}   {m.cause}" for m in marks],
        lambda place: marks[place].verdict.example,
        lambda example: example and still_of(example),
        [
            Deed(
                tr("Show it failing"),
                "Enter",
                lambda n: show_failure(session, marks[n]),
                has_example,
                closes=True,
            )
        ],
        [Deed(tr("Save as CSV…"), "Ctrl+S", save)],
        detail=lambda place: marks[place].cause or marks[place].result,
        acts_at_once=True,
    )


def show_failure(session: Session, mark: Mark) -> Reply:
    example, search = (
        mark.verdict.example,
        session.load_student(mark.file, session.students.brief.assignment),
    )
    mode = Mode.GRAPH if isinstance(example, Network) else Mode.PATH

    def adjust(setup: Setup) -> Setup:
        setup = replace(setup, mode=mode)
        return setup.using(type(setup.searching)(search))

    def opened() -> None:
        session.work.seek("fault")
        session.tell(tr("Ctrl+M goes back to the marks."))

    content = finish(laid_out(example)) if isinstance(example, Network) else example
    return filing.replace_with(
        session, Document(content, mark.name), adjust, opened, states_moves=True
    )


def choose_folder(session: Session) -> ChooseFile:
    request = filing.choose_file(
        session, tr("Mark a class’s files"), partial(ask_task, session), suffix=".py"
    )
    return replace(request, wants_folder=True)


def set_task(session: Session) -> Confirm:
    def choose_name(assignment: Assignment) -> ChooseFile:
        def write(path: Path) -> None:
            write_text(path, starter(assignment, session.mode is Mode.GRAPH, path.name))
            session.tell(tr("Saved: {name}", name=str(path)))

        return filing.choose_file(session, tr("Save the starter"), write, f"{assignment.value}.py")

    message = tr("Students get a file with gaps to fill in. Which algorithm do you set?")
    return Confirm(tr("Set a task"), message, _tasks(choose_name))


MARKS = Command(
    later("The marks"),
    list_marks,
    ("Ctrl+M",),
    enabled=lambda session: bool(session.students.marks),
)
ITEMS = (
    Command(later("Set a programming task…"), set_task),
    Command(later("Mark a class’s folder…"), choose_folder),
    MARKS,
)
