"""A student's file as one more search, whose calls or lines become steps."""

from bisect import bisect_right
from dataclasses import replace
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from pathviz.core.algorithms import WAVEFRONT, Family, Promise, Search
from pathviz.core.board import Board
from pathviz.core.estimate import Estimate
from pathviz.core.events import Events, Fault, Note, Program, Take
from pathviz.core.graph import Node
from pathviz.core.outcome import Outcome, cheapest_path, solved
from pathviz.core.task import Task
from pathviz.core.work import Slow
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import read_bytes
from pathviz.i18n import language, tr
from pathviz.student.child import Job, Printing, Report
from pathviz.student.grid import EXPANSION, NO_NUMBER, World, node_in
from pathviz.student.judge import Assignment, Judge
from pathviz.student.picture import lines_of, roles_in
from pathviz.student.review import Finding, finding_in
from pathviz.student.runner import Runner

SECONDS = 5
MAX_CALLS = 2_000_000
MAX_TRACED = 52 * 52  # nodes: a map of 50×50, with its border
MAX_JUDGED = 40_000


class Attempt(NamedTuple):
    report: Report
    path: list[Node]  # empty unless it is legal
    cheapest: Outcome
    finding: Finding | None


class StudentFile:
    def __init__(
        self,
        path: Path,
        assignment: Assignment | None = None,
        max_calls: int = MAX_CALLS,
        is_quiet: bool = False,
    ) -> None:
        with blaming(path):
            read_bytes(path)  # a file that is missing is bad input, not a fault of the search
        self.path, self.assignment, self._max_calls = path, assignment, max_calls
        self._printing = Printing.NOTHING if is_quiet else Printing.ALL
        self._runner = Runner()

    def as_search(self) -> Search:
        search = Search(
            str(self.path),
            partial(self._events, by_line=False),
            Family.STUDENT,
            Promise.SOME_PATH,
            from_goal=False,
            without_goal=WAVEFRONT,
            file=self.path,
            set_task=self.assignment.value if self.assignment else "",
        )
        return replace(
            search, line_by_line=replace(search, algorithm=partial(self._events, by_line=True))
        )

    def attempt(
        self, task: Task, h_must_help: bool = False, by_line: bool = False
    ) -> Slow[Attempt]:
        """Their function takes one goal, so of several it is given the cheapest to reach."""
        world = task.graph
        assert isinstance(world, World)
        counts_moves = world.every_move_costs_one or self.assignment is Assignment.BFS
        cheapest = yield from solved(WAVEFRONT, task) if counts_moves else cheapest_path(task)
        goal = cheapest.way_back[0] if cheapest.way_back else min(task.goals)
        if isinstance(world, Board):
            task = replace(task, goals=frozenset([goal]), h=Estimate(world, frozenset([goal])))
        h = [] if isinstance(world, Board) else list(map(task.h.of, range(world.size)))
        limits = SECONDS, self._max_calls, language(), self._printing
        job = Job(str(self.path.absolute()), world, task.starts[0], goal, h, *limits, by_line)
        report = yield from self._runner.run(job)
        if self._printing is Printing.ALL:
            self._printing = Printing.SEARCH
        if finding := finding_in(report, job, bool(cheapest.way_back)):
            return Attempt(report, [], cheapest, finding)
        path = [node_in(world, name) or 0 for name in report.path or ()]
        if self.assignment and world.size <= MAX_JUDGED:
            finding = self._judged(self.assignment, task, report, path, cheapest, h_must_help)
        return Attempt(report, path, cheapest, finding)

    def _judged(
        self,
        assignment: Assignment,
        task: Task,
        report: Report,
        path: list[Node],
        cheapest: Outcome,
        h_must_help: bool,
    ) -> Finding | None:
        found, least = task.graph.cost_of(path), cheapest.cost
        if not assignment.is_weighted:
            found, least = (moves * task.graph.unit for moves in (len(path) - 1, cheapest.length))
        calls = [node for node, what in _pairs(report) if what == EXPANSION]
        judge = Judge(task, calls, report.asked_costs, *((found, least) if path else (None, None)))
        finding = judge.finding(assignment, h_must_help)
        if finding or assignment is Assignment.DFS or found <= least:
            return finding
        return too_long(found / task.graph.unit, least / task.graph.unit, assignment.is_weighted)

    def fault(self, attempt: Attempt) -> Fault | None:
        if not (finding := attempt.finding):
            return None
        error = InputError(finding.cause, attempt.report.line, self.path.name)
        shows_better = finding.kind == "missed" or (
            attempt.path and self.assignment is not Assignment.DFS
        )
        return Fault(finding.kind, error, attempt.cheapest.way_back if shows_better else ())

    def _events(self, task: Task, by_line: bool) -> Events:
        attempt = yield from self.attempt(task, True, by_line and task.graph.size <= MAX_TRACED)
        calls, moments = _pairs(attempt.report), attempt.report.moments
        call = attempt.finding.call if attempt.finding else None
        source = (
            self.path.read_text("utf-8-sig", "replace") if by_line and self.path.is_file() else ""
        )
        written = source.expandtabs(4).split("\n")
        if moments:
            roles = roles_in(moments)
            asked_by = [0, *accumulate(what == EXPANSION for _, what in calls)]
            step = (
                None
                if call is None
                else 1 + bisect_right(moments, call, key=lambda m: asked_by[m.calls // 2])
            )
            yield Program(written, True, roles, step)
            yield from lines_of(moments, calls, roles)
        else:
            yield Program(written if by_line else [], False, (), None if call is None else call + 1)
            for node, value in calls:
                yield (
                    Take(node)
                    if value == EXPANSION
                    else Note(node, None if value == NO_NUMBER else value)
                )
        if fault := self.fault(attempt):
            raise fault
        return attempt.path[::-1] or None


def too_long(found: float, best: float, is_weighted: bool) -> Finding:
    if is_weighted:
        cause = tr(
            "path too long: it costs {found}, but the cheapest costs {best}", found=found, best=best
        )
    else:
        cause = tr(
            "path too long: its length is {found}, but the shortest is {best}",
            found=found,
            best=best,
        )
    return Finding("too-long", cause)


def _pairs(report: Report) -> list[tuple[Node, int]]:
    return list(zip(report.calls[::2], report.calls[1::2], strict=False))


def is_student_file(name: str) -> bool:
    return name.lower().endswith(".py")
