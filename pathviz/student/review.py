"""What is wrong with a student's answer, if anything, in words."""

from itertools import pairwise

from pathviz.core.board import Board
from pathviz.core.problem import Cell
from pathviz.formats.errors import InputError, excerpt
from pathviz.i18n import tr
from pathviz.student.child import Ending, Job, Report


def fault_of(
    report: Report, job: Job, name: str, path_exists: bool
) -> tuple[str, InputError | None]:
    kind, cause = _diagnosis(report, job, path_exists)
    return kind, InputError(cause, report.line, name) if cause else None


def _diagnosis(report: Report, job: Job, path_exists: bool) -> tuple[str, str]:
    """The kind of fault and its cause. The cause is empty where all is well."""
    match report.ending:
        case Ending.NOT_LOADED:
            return "unusable", report.detail
        case Ending.NO_FUNCTION:
            return "unusable", tr("the file has no function search(grid, start, goal)")
        case Ending.RAISED:
            return "error", report.detail
        case Ending.DIED:
            return "error", tr("the search ended its own process")
        case Ending.TOO_SLOW:
            return "limit", tr(
                "still running after {seconds} s; is a loop endless?", seconds=job.seconds
            )
        case Ending.TOO_MANY_CALLS:
            return "limit", tr(
                "stopped at the limit of {count} steps; are visited cells remembered?",
                count=job.max_calls,
            )
        case Ending.NOT_A_PATH:
            return "illegal", tr(
                "illegal path: expected a list of (x, y) cells or None, not {value}",
                value=excerpt(report.detail),
            )
    if report.path is not None:
        return "illegal", _illegality(report.path, job)
    missed = tr("missed path: the search returned None, but there is a path")
    return "missed", missed if path_exists else ""


def _illegality(path: list[Cell], job: Job) -> str:
    if not path:
        return tr("illegal path: it is empty; return None where there is no path")
    if path[0] != job.start:
        return tr(
            "illegal path: it starts at {cell}, not at {wanted}", cell=path[0], wanted=job.start
        )
    if path[-1] != job.goal:
        return tr(
            "illegal path: it ends at {cell}, not at {wanted}", cell=path[-1], wanted=job.goal
        )
    for here, there in pairwise(path):
        if not _is_move(job.board, here, there):
            return tr("illegal path: no move leads from {here} to {there}", here=here, there=there)
    return ""


def _is_move(board: Board, here: Cell, there: Cell) -> bool:
    return there in board.cells(board.neighbours(board.index(here)))
