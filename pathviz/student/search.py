"""A student's file as one more search, whose calls become steps."""

from pathlib import Path

from pathviz.core.algorithms import WAVEFRONT, Family, Promise, Search
from pathviz.core.board import Board
from pathviz.core.estimate import Estimate
from pathviz.core.events import Events, Fault, Note, Take
from pathviz.core.graph import Goals, Starts
from pathviz.core.outcome import cheapest_path, solved
from pathviz.core.task import Task
from pathviz.formats.errors import blaming
from pathviz.formats.files import read_bytes
from pathviz.i18n import language
from pathviz.student.child import Job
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

    def as_search(self) -> Search:
        promise, family = Promise.SOME_PATH, Family.STUDENT
        return Search(str(self.path), self.events, family, promise, from_goal=False, file=self.path)

    def events(self, board: Board, starts: Starts, goals: Goals) -> Events:
        """Their function takes one goal, so of several it is given the cheapest to reach."""
        task = Task(board, starts, goals, Estimate(board, goals))
        is_plain = len(goals) == 1 or board.every_move_costs_one
        truth = yield from solved(WAVEFRONT, task) if is_plain else cheapest_path(task)
        goal = truth.way_back[0] if truth.way_back else min(goals)
        ends = board.cell(starts[0]), board.cell(goal)
        job = Job(str(self.path.absolute()), board, *ends, SECONDS, self._max_calls, language())
        report = yield from self._runner.run(job)

        for node, value in zip(report.calls[::2], report.calls[1::2], strict=False):
            number = None if value == NO_NUMBER else value
            yield Take(node) if value == EXPANSION else Note(node, number)
        kind, error = fault_of(report, job, self.path.name, bool(truth.way_back))
        if error:
            raise Fault(kind, error, truth.way_back if kind == "missed" else ())
        return map(board.index, reversed(report.path)) if report.path else None


def is_student_file(name: str) -> bool:
    return name.lower().endswith(".py")
