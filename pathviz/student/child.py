"""The process in which a student's code runs. Whatever that does, one report goes back."""

import io
import os
import runpy
import sys
import threading
import traceback
from array import array
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice
from multiprocessing.connection import Connection
from operator import index as whole
from pathlib import Path
from typing import Any, NamedTuple

from pathviz.core.board import Board
from pathviz.core.problem import Cell
from pathviz.i18n import set_language
from pathviz.student.grid import Grid

MAX_MEMORY = 2 * 2**30
MAX_PRINTED = 20_000  # characters


class Job(NamedTuple):
    file: str
    board: Board
    start: Cell
    goal: Cell
    seconds: float
    max_calls: int
    language: str  # for the grid's own errors


class Ending(Enum):
    RETURNED = auto()
    NOT_A_PATH = auto()
    NOT_LOADED = auto()
    NO_FUNCTION = auto()
    RAISED = auto()
    TOO_SLOW = auto()
    TOO_MANY_CALLS = auto()
    DIED = auto()


@dataclass
class Report:
    ending: Ending
    path: list[Cell] | None = None
    detail: str = ""
    line: int | None = None
    calls: "array[int]" = field(default_factory=lambda: array("q"))


class _Console(io.TextIOBase):
    """What the student prints goes to standard error, and only up to a point."""

    def __init__(self) -> None:
        self._room = MAX_PRINTED

    def write(self, text: str) -> int:
        shown, self._room = text[: self._room], max(0, self._room - len(text))
        if shown and sys.__stderr__:
            sys.__stderr__.write(shown)
            sys.__stderr__.flush()
        return len(text)


def serve(connection: Connection) -> None:
    """Run jobs until the app hangs up."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # standard output belongs to the JSON
    sys.stdout = sys.stderr = _Console()
    sys.dont_write_bytecode = True
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (min(MAX_MEMORY, hard % 2**63), hard))
    try:
        connection.send(None)  # ready
        while True:
            _run(connection.recv(), connection)
    except (EOFError, OSError, KeyboardInterrupt):
        os._exit(0)  # threads that the student's code started must not keep us alive


def _run(job: Job, connection: Connection) -> None:
    set_language(job.language)
    main_thread, sending = threading.get_ident(), threading.Lock()

    def cut_off(ending: Ending) -> None:
        """Report where the code has got to, and leave: an exception could be caught and ignored."""
        if sending.acquire(blocking=False):
            try:
                stack = traceback.extract_stack(sys._current_frames()[main_thread], limit=50)
                connection.send(
                    Report(ending, line=_own_line(stack, job.file), calls=grid.calls[:])
                )
            finally:
                os._exit(0)

    grid = Grid(job.board, job.max_calls, lambda: cut_off(Ending.TOO_MANY_CALLS))
    watchdog = threading.Timer(job.seconds, cut_off, [Ending.TOO_SLOW])
    watchdog.start()
    report = _call(job, grid)
    sending.acquire()
    watchdog.cancel()
    report.calls = grid.calls
    connection.send(report)


def _call(job: Job, grid: Grid) -> Report:
    folder = str(Path(job.file).parent)
    if folder not in sys.path:  # so that the file can import its neighbours, as a script can
        sys.path.append(folder)
    stage = Ending.NOT_LOADED
    try:
        search = runpy.run_path(job.file, run_name="student").get("search")
        if not callable(search):
            return Report(Ending.NO_FUNCTION)
        stage = Ending.RAISED
        return _read_answer(search(grid, job.start, job.goal), job.max_calls)
    except BaseException as error:  # sys.exit too
        line = _own_line(traceback.extract_tb(error.__traceback__), job.file)
        words = str(error)
        if isinstance(error, SyntaxError):
            line, words = line or error.lineno, error.msg
        return Report(
            stage, detail=f"{type(error).__name__}: {words}"[:300].rstrip(": "), line=line
        )


def _read_answer(answer: Any, longest: int) -> Report:
    if answer is None:
        return Report(Ending.RETURNED)
    try:
        if not isinstance(answer, set | dict):  # these have no order that means anything
            return Report(
                Ending.RETURNED, [(whole(x), whole(y)) for x, y in islice(answer, longest)]
            )
    except (TypeError, ValueError):
        pass
    return Report(Ending.NOT_A_PATH, detail=repr(answer)[:100])


def _own_line(stack: traceback.StackSummary, file: str) -> int | None:
    return next((frame.lineno for frame in reversed(stack) if frame.filename == file), None)
