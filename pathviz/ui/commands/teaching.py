"""Lessons and Predict."""

from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from pathviz.formats.lesson import Lesson, parse_lesson, translated
from pathviz.i18n import later, tr
from pathviz.ui import filing
from pathviz.ui.commands.command import Command, dropdown, fixed
from pathviz.ui.dialogs.file_chooser import FileChooser
from pathviz.ui.library import lesson_files
from pathviz.ui.quiz import Quiz

if TYPE_CHECKING:
    from pathviz.ui.app import App


@cache
def bundled(path: Path) -> Lesson:
    return parse_lesson(path.read_text("utf-8"), path.parent)


def lessons(app: "App") -> list[Command]:
    items = [
        Command(
            fixed(translated(lesson.title)),
            partial(filing.start_lesson, lesson=lesson),
            (str(number),),
        )
        for number, lesson in enumerate(map(bundled, lesson_files()), 1)
    ]
    return [
        *items,
        Command(later("Open a lesson…"), choose_lesson),
        *([LEAVE] if app.lesson else []),
    ]


def choose_lesson(app: "App") -> None:
    app.dialog = FileChooser(
        app, tr("Open a lesson"), partial(filing.open_path, app), suffix=".toml"
    )


def switch_quiz(app: "App") -> None:
    if app.quiz:
        app.end_quiz()
    else:
        app.quiz = Quiz()


def answer(app: "App", kept: bool | None = None) -> None:
    if app.quiz:
        app.quiz.go_on(app.work, kept)


def asks_about_a_proposal(app: "App") -> bool:
    quiz = app.quiz
    return bool(quiz and quiz.open and quiz.question and quiz.question.kept is not None)


def quiz_buttons(app: "App") -> list[Command]:
    return [KEPT, REJECTED] if asks_about_a_proposal(app) else [GO_ON]


LEAVE = Command(
    later("Leave the lesson"),
    filing.leave_lesson,
    ("Ctrl+W",),
    enabled=lambda app: app.lesson is not None,
)
LESSONS_MENU = dropdown(later("Lessons"), "K", lessons)
PREDICT = Command(later("Predict"), switch_quiz, ("P",), active=lambda app: app.quiz is not None)
NO_QUESTIONS = Command(
    later("Predict"),
    lambda app: app.tell(tr("Predict has questions in Path and Tour modes.")),
    ("P",),
)
KEPT = Command(
    later("Predict: kept"),
    partial(answer, kept=True),
    ("Y",),
    lambda app: "✓ " + tr("Kept"),
    enabled=asks_about_a_proposal,
)
REJECTED = Command(
    later("Predict: rejected"),
    partial(answer, kept=False),
    ("Z",),
    lambda app: "✕ " + tr("Rejected"),
    enabled=asks_about_a_proposal,
)
GO_ON = Command(
    lambda app: tr("Check the answer") if app.quiz and app.quiz.open else tr("Next question"),
    answer,
    ("→",),
    active=lambda app: True,
    enabled=lambda app: bool(app.quiz and app.quiz.question),
)
COMMANDS = (LESSONS_MENU, LEAVE, PREDICT, KEPT, REJECTED)
