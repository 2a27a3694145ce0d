"""The bytes of a file or of the clipboard, and one attempt to read them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pathviz.core.editing import with_far_ends
from pathviz.core.networks.editing import with_ends
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.work import finish
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import Line, read_bytes
from pathviz.formats.lesson import Lesson, parse_lesson
from pathviz.formats.load import NO_HINTS, LessonFile, parse_bytes
from pathviz.formats.reading import Hints, Note, Opened
from pathviz.i18n import tr
from pathviz.ui.dialogs.requests import Reply, RunJob
from pathviz.ui.workspace.background import in_background

SMALL_BYTES = 50_000


class Attempt(NamedTuple):
    hints: Hints
    account: Account
    result: Opened | Lesson | InputError
    lines: list[Line]  # of the original, to be shown

    @property
    def can_be_shown(self) -> bool:
        return not isinstance(self.result, InputError) or bool(
            self.lines or self.account.choices.sheets[1:]
        )


@dataclass(frozen=True)
class IncomingFile:
    data: bytes
    path: Path = Path()  # it has no name if it was pasted

    @classmethod
    def from_file(cls, path: Path) -> "IncomingFile":
        with blaming(path):
            return cls(read_bytes(path), path)

    def reading(self, hints: Hints, done: Callable[[Attempt], Reply]) -> Reply:
        """A few bytes can take seconds too, so for them the clock decides if a bar is shown."""
        job = RunJob(tr("Opening…"), in_background(partial(self.attempt, hints)), done)
        return job if len(self.data) > SMALL_BYTES else job.unless_done_soon()

    def attempt(self, hints: Hints = NO_HINTS) -> Attempt:
        account = Account(hints)
        result: Opened | Lesson | InputError
        try:
            with blaming(self.path if self.path.name else Path(tr("Clipboard"))):
                result = self._read(account)
        except InputError as refusal:
            result = refusal
        bad_line = result.line if isinstance(result, InputError) else None
        return Attempt(hints, account, result, account.lines_to_show(bad_line))

    def _read(self, account: Account) -> Opened | Lesson:
        """Ready to be drawn and played."""
        try:
            opened = parse_bytes(self.data, self.path, account)
        except LessonFile as lesson:
            return parse_lesson(lesson.text, self.path.parent)
        if isinstance(network := opened.content, Network):
            opened.content = finish(laid_out(network if opened.own_format else with_ends(network)))
        if isinstance(problem := opened.content, Problem):
            if opened.has_no_ends:
                problem = with_far_ends(problem)
            if opened.has_no_ends and not (account.hints.start and account.hints.goal):
                words = tr("This file marks no A or B, so they were put in opposite corners.")
                opened.notes.append(Note(words, is_doubt=False))
            opened.content = problem if opened.scenarios else _with_ends(problem, account.hints)
        return opened


def _with_ends(problem: Problem, hints: Hints) -> Problem:
    """Those that were pointed at, unless another reading has since made them walls."""
    if hints.start and problem.contains(hints.start) and problem.is_free(hints.start):
        problem = replace(problem, start=hints.start)
    if hints.goal and problem.contains(hints.goal) and problem.is_free(hints.goal):
        problem = replace(problem, goals=(hints.goal,))
    return problem
