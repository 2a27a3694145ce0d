"""A student's file as one more search, whose calls become steps."""

from collections.abc import Iterator
from pathlib import Path
from weakref import WeakKeyDictionary

from pathviz.core.algorithms import SEARCHES, Fault, Promise, Search
from pathviz.core.board import STRAIGHT, Board, Task
from pathviz.core.outcome import outcome_of
from pathviz.core.searches.endings import stop, way_back
from pathviz.core.steps import FLAG_BITS, NUMBERED, SEEN, WAITING, Kind, Step, Steps
from pathviz.formats.errors import blaming
from pathviz.formats.files import read_bytes
from pathviz.i18n import language
from pathviz.student.child import Job, Report
from pathviz.student.grid import EXPANSION, NO_NUMBER
from pathviz.student.review import fault_of
from pathviz.student.runner import Runner

SECONDS = 5
MAX_CALLS = 2_000_000


class StudentFile:
    def __init__(self, path: Path, max_calls: int = MAX_CALLS) -> None:
        with blaming(path):
            read_bytes(path)  # a file that is missing is bad input, not a fault of the search
        self.path, self._max_calls = path, max_calls
        self._runner = Runner()
        self._faults: WeakKeyDictionary[Board, Fault] = WeakKeyDictionary()

    def as_search(self) -> Search:
        return Search(
            str(self.path),
            self.steps,
            Promise.SOME_PATH,
            False,
            STRAIGHT,
            file=self.path,
            trouble=self.trouble,
        )

    def trouble(self, task: Task) -> Fault | None:
        return self._faults.get(task.board)

    def steps(self, task: Task) -> Steps:
        board = task.board
        yield Step(Kind.START, tuple(task.origins), SEEN | WAITING, (0, 0, 1, 1))
        truth = yield from outcome_of(SEARCHES["wavefront"].steps(task))
        goal = truth.way_back[0] if truth.way_back else min(task.targets)  # the nearest of several
        ends = board.cell(task.origins[0]), board.cell(goal)
        job = Job(str(self.path.absolute()), board, *ends, SECONDS, self._max_calls, language())
        report = yield from self._runner.run(job)

        expanded = 0
        for step in _replay(report, board):
            expanded = step.facts[0]
            yield step
        if fault := fault_of(report, job, self.path.name, bool(truth.way_back)):
            self._faults[board] = fault
            overlooked = truth.way_back if fault.kind == "missed" else ()
            yield Step(Kind.FAILED, overlooked, None, (expanded, 0, 0, 0))
        elif report.path:
            yield from way_back(task, map(board.index, reversed(report.path)), expanded)
        else:
            yield stop(Kind.NO_PATH, expanded)


def _replay(report: Report, board: Board) -> Iterator[Step]:
    """One step for each expansion, with the labels that were written after it."""
    marks: dict[int, int] = {}
    touched: list[int] = []  # since the last step; the expanded cell comes first
    early: list[int] = []  # labelled before any expansion
    expanded = 0

    def step() -> Step:
        return Step(Kind.TAKE, touched, [marks[cell] for cell in touched], (expanded, 0, 0, 0))

    for cell, value in zip(report.calls[::2], report.calls[1::2], strict=False):
        if value == EXPANSION:
            if touched:
                yield step()
            fresh = [near for near in board.neighbours(cell) if near not in marks]
            marks.update(dict.fromkeys(fresh, SEEN | WAITING))
            marks[cell] = marks.get(cell, SEEN) & ~WAITING
            touched, early = [cell, *fresh, *early], []
            expanded += 1
        else:
            flags = marks.get(cell, SEEN | WAITING) & (SEEN | WAITING)
            marks[cell] = flags if value == NO_NUMBER else value << FLAG_BITS | NUMBERED | flags
            (touched or early).append(cell)
    if touched:
        yield step()


def is_student_file(name: str) -> bool:
    return name.lower().endswith(".py")
