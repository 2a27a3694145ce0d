"""Mark every file in a folder, with one in a process of its own for each core."""

import csv
import io
import os
from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from pathviz import i18n
from pathviz.formats.errors import InputError, blaming, printable
from pathviz.formats.header import guarded
from pathviz.i18n import tr
from pathviz.student.check import Brief, Verdict, check, unreadable
from pathviz.student.search import is_student_file

MAX_FILES = 1000
_NO_STUDENTS = ("__pycache__", "__MACOSX", "venv", "site-packages")


class Mark(NamedTuple):
    file: Path
    name: str  # from the class's folder
    verdict: Verdict

    @property
    def cause(self) -> str:
        """Without the file's name, which stands beside it."""
        error = self.verdict.fault.error if self.verdict.fault else None
        return str(InputError(error.cause, error.line)) if isinstance(error, InputError) else ""

    @property
    def result(self) -> str:
        return tr("failed") if self.verdict.fault else tr("passed")


def no_sandbox() -> str:
    return tr("This is no sandbox: each file runs with all your rights on this computer.")


def files_in(folder: Path) -> list[Path]:
    found: list[Path] = []
    with blaming(folder):
        os.listdir(folder)  # to say what is wrong with it, which a walk would not
        for place, folders, names in os.walk(folder):
            folders[:] = [name for name in folders if name[0] != "." and name not in _NO_STUDENTS]
            found += [
                Path(place, name) for name in names if is_student_file(name) and name[0] != "."
            ]
            if len(found) > MAX_FILES:
                raise InputError(
                    tr("this folder has more than {limit} Python files", limit=MAX_FILES)
                )
        if not found:
            raise InputError(tr("there is no .py file in this folder"))
    return sorted(found, key=lambda file: file.as_posix().casefold())


def grade(folder: Path, files: list[Path], brief: Brief) -> Generator[float, None, list[Mark]]:
    waiting, verdicts = files[::-1], dict[Path, Verdict]()
    running: dict[Path, Generator[float, None, Verdict]] = {}
    while waiting or running:
        while waiting and len(running) < (os.cpu_count() or 1):
            running[waiting[-1]] = check(waiting[-1], brief, is_quiet=True)
            waiting.pop()
        shares = 0.0
        for file, work in list(running.items()):
            try:
                shares += next(work)
                continue
            except StopIteration as end:
                verdicts[file] = end.value
            except InputError as error:
                if not error.file:  # it is no file's fault
                    raise
                verdicts[file] = unreadable(error)
            del running[file]
        yield (len(verdicts) + shares) / len(files)
    return [
        Mark(file, printable(file.relative_to(folder).as_posix()), verdicts[file]) for file in files
    ]


def tally(marks: list[Mark]) -> str:
    passed = sum(not mark.verdict.fault for mark in marks)
    return tr("Passed: {passed} of {total}.", passed=passed, total=len(marks))


def as_csv(marks: list[Mark]) -> str:
    """With the mark by which a spreadsheet knows UTF-8, and the separator of its language."""
    rows = [[tr("File"), tr("Verdict"), tr("Fault"), tr("What to look at"), tr("Counter-example")]]
    for mark in marks:
        kind = mark.verdict.fault.kind if mark.verdict.fault else ""
        rows.append(
            [mark.name, mark.result, kind, mark.cause, (mark.verdict.example_text or "").strip()]
        )
    text = io.StringIO()
    writer = csv.writer(
        text, delimiter=";" if "," in i18n.number(0.5) else ",", quoting=csv.QUOTE_ALL
    )
    writer.writerows([guarded(cell.strip()) for cell in row] for row in rows)
    return "\ufeff" + text.getvalue()
