"""The worksheets of the Export menu, and the forms that they ask with."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

from pathviz.core.exercises.level import Level
from pathviz.core.setup import MAX_SEED
from pathviz.export.job import Job
from pathviz.export.worksheet.booklet import MAX_SHEETS, Exercise, write_worksheets
from pathviz.export.worksheet.choose import (
    LEVEL_NAMES,
    exercise_for,
    kind_in_words,
    origin_in_words,
    random_exercises,
)
from pathviz.export.worksheet.own_instructions import checked_instructions
from pathviz.export.worksheet.page import Paper
from pathviz.i18n import later, tr
from pathviz.ui.commands.command import Command
from pathviz.ui.commands.export_job import export
from pathviz.ui.dialogs.requests import ChooseFile, Field, Form, choice_field, whole_field
from pathviz.ui.widgets import keys
from pathviz.ui.workspace.session import Session


def count_field() -> Field:
    return whole_field(tr("Number of sheets"), 30, 1, MAX_SHEETS)


def seed_field() -> Field:
    return whole_field(tr("Seed"), 1, 0, MAX_SEED)


def level_field() -> Field:
    levels = {tr(name): level for level, name in LEVEL_NAMES.items()}
    return choice_field(tr("Level"), levels, Level.NORMAL)


def instructions_field() -> Field:
    return Field(tr("Your instructions"), "", checked_instructions, is_wide=True, takes_lines=True)


def instructions_note() -> str:
    return tr(
        "Your instructions go under the rules. {key} begins a new line.",
        key=keys.written("Shift+Enter"),
    )


def shows_map(session: Session) -> bool:
    return session.work.document is session.work.map


def shows_graph(session: Session) -> bool:
    return session.work.document is session.work.graph


def this_worksheet(session: Session, plain: bool = False) -> Form:
    work = session.work
    content = work.graph.content if shows_graph(session) else work.map.content
    exercise_on = cache(partial(exercise_for, content, work.setup, plain=plain))

    def done(instructions: str, is_large: bool, paper_name: str, as_list: bool) -> ChooseFile:
        paper = Paper(paper_name, is_large, instructions)
        exercise = exercise_on(paper)
        session.tell(exercise.note)
        return _export(session, lambda: [exercise], 1, paper, as_list)

    # What cannot be printed at all is refused before anything is typed.
    session.tell(exercise_on(Paper(session.settings.paper)).note)
    return Form(tr("Worksheet"), _printing_fields(session), done, instructions_note())


def random_worksheets(session: Session, plain: bool = False) -> Form:
    work = session.work
    directed = shows_graph(session) and work.graph.content.directed

    def done(
        count: int,
        seed: int,
        level: Level,
        instructions: str,
        is_large: bool,
        paper_name: str,
        as_list: bool,
    ) -> ChooseFile:
        paper = Paper(paper_name, is_large, instructions)
        exercises = partial(random_exercises, seed, work.setup, paper, plain, directed, level)
        session.tell(next(exercises()).note)
        origin = origin_in_words(seed, work.setup, plain, directed, level)
        return _export(session, exercises, count, paper, as_list, origin)

    # An algorithm that has no sheet is refused before anything is typed.
    random_exercises(0, work.setup, Paper(session.settings.paper), plain)
    fields = [count_field(), seed_field(), level_field(), *_printing_fields(session)]
    same = tr("The same seed always gives the same result.")
    note = f"{kind_in_words(work.setup, plain, directed)} {same}\n{instructions_note()}"
    return Form(tr("Random worksheets"), fields, done, note)


def _printing_fields(session: Session) -> list[Field]:
    return [
        instructions_field(),
        choice_field(tr("Print"), {tr("Usual print"): False, tr("Large print"): True}, False),
        choice_field(tr("Paper"), {"A4": "a4", "US Letter": "letter"}, session.settings.paper),
        choice_field(tr("Answers"), {tr("Full key"): False, tr("Short list"): True}, False),
    ]


def _export(
    session: Session,
    exercises: Callable[[], Iterable[Exercise]],
    count: int,
    paper: Paper,
    as_list: bool,
    origin: str = "",
) -> ChooseFile:
    def beside(path: Path) -> Path:
        name = later("{name}-answers") if as_list else later("{name}-key")
        return path.with_name(tr(name, name=path.stem) + path.suffix)

    def job(path: Path) -> Job:
        key, answers = (None, beside(path)) if as_list else (beside(path), None)
        return write_worksheets(exercises(), count, paper, path, key, answers, origin)

    if paper.name != session.settings.paper:
        session.settings.switch_paper()
    return export(session, tr("worksheet") + ".pdf", job, beside)


COMMANDS = [
    Command(later("Worksheet for this map, with key…"), this_worksheet, shown=shows_map),
    Command(later("Worksheet for this graph, with key…"), this_worksheet, shown=shows_graph),
    Command(later("Random worksheets, with key…"), random_worksheets),
    Command(
        later("This map as a plain maze, with key…"),
        partial(this_worksheet, plain=True),
        shown=shows_map,
    ),
    Command(
        later("Random mazes, with key…"), partial(random_worksheets, plain=True), shown=shows_map
    ),
]
