"""The web pages of the Export menu."""

from collections.abc import Callable, Iterable
from functools import partial

from pathviz.core.exercises.level import Level
from pathviz.export.page.lesson_page import write_lesson_page
from pathviz.export.page.practice.exercise import PracticeExercise, practice_for, random_practice
from pathviz.export.page.practice.page import write_practice
from pathviz.export.page.run_page import write_run_page
from pathviz.export.worksheet.choose import kind_in_words
from pathviz.i18n import later, tr
from pathviz.shows.choose import make_show
from pathviz.ui.commands import filing, worksheets
from pathviz.ui.commands.command import Command
from pathviz.ui.commands.export_job import export, lesson_at_hand
from pathviz.ui.commands.worksheets import shows_graph, shows_map
from pathviz.ui.dialogs.requests import ChooseFile, Field, Form, choice_field
from pathviz.ui.workspace.session import Session


def run_page(session: Session) -> ChooseFile:
    work = session.work
    work.player.playing = False
    content = work.document.content
    job = partial(write_run_page, make_show(content, work.setup), content.title)
    return export(session, filing.file_stem(work.document) + ".html", job)


def lesson_page(session: Session) -> ChooseFile:
    source = lesson_at_hand(session)
    assert source
    job = partial(write_lesson_page, source.content)
    return export(session, filing.file_stem(source) + ".html", job)


def practice_on_this(session: Session) -> Form:
    work = session.work
    content = work.graph.content if shows_graph(session) else work.map.content
    exercise = practice_for(content, work.setup)  # it may refuse, before anything is typed
    session.tell(exercise.note)
    done = partial(_export, session, lambda: [exercise], 1)
    return Form(tr("Practice"), _page_fields(), done, worksheets.instructions_note())


def practice_at_random(session: Session) -> Form:
    work = session.work
    directed = shows_graph(session) and work.graph.content.directed

    def done(count: int, seed: int, level: Level, instructions: str, suffix: str) -> ChooseFile:
        exercises = partial(random_practice, seed, work.setup, directed, level)
        return _export(session, exercises, count, instructions, suffix)

    session.tell(next(random_practice(0, work.setup, directed, Level.EASY)).note)
    fields = [worksheets.count_field(), worksheets.seed_field(), worksheets.level_field()]
    same = tr("The same seed and level give the same exercises as on paper.")
    note = f"{kind_in_words(work.setup, False, directed)} {same}\n{worksheets.instructions_note()}"
    return Form(tr("Random practice"), [*fields, *_page_fields()], done, note)


def _page_fields() -> list[Field]:
    kinds = {tr("Web page"): ".html", tr("SCORM package"): ".zip"}
    return [worksheets.instructions_field(), choice_field(tr("Kind of file"), kinds, ".html")]


def _export(
    session: Session,
    exercises: Callable[[], Iterable[PracticeExercise]],
    count: int,
    instructions: str,
    suffix: str,
) -> ChooseFile:
    return export(
        session,
        tr("practice") + suffix,
        lambda path: write_practice(exercises(), count, instructions, path),
    )


COMMANDS = [
    Command(later("This run as a web page…"), run_page),
    Command(
        later("The whole lesson as a web page…"),
        lesson_page,
        enabled=lambda session: lesson_at_hand(session) is not None,
    ),
    Command(later("Practice on this map…"), practice_on_this, shown=shows_map),
    Command(later("Practice on this graph…"), practice_on_this, shown=shows_graph),
    Command(later("Random practice…"), practice_at_random),
]
