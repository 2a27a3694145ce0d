"""Exercises into a PDF of sheets, another of their keys, and a third that lists their answers."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Protocol

from pathviz.export.job import Job
from pathviz.export.worksheet.answer_list import Summary, list_of_answers
from pathviz.export.worksheet.page import Page, Paper
from pathviz.formats.errors import blaming
from pathviz.formats.files import replacing
from pathviz.render.painters.pdf import Pdf

MAX_SHEETS = 200


class Exercise(Protocol):
    """Making one raises `InputError` if it cannot be printed."""

    title: str
    note: str  # for the teacher: where the sheet differs from what was asked

    def draw(self, page: Page) -> None: ...

    def summary(self) -> Summary: ...


def write_worksheets(
    exercises: Iterable[Exercise],
    count: int,
    paper: Paper,
    path: Path | None,
    key: Path | None = None,
    answers: Path | None = None,
    origin: str = "",
) -> Job:
    """Any of the three files may be left out. `origin` tells the list which sheets it is for."""
    with ExitStack() as stack:
        files = {p: stack.enter_context(replacing(p)) for p in (path, key, answers) if p}
        pdfs = {p: Pdf(file, paper.size, p.stem) for p, file in files.items()}
        title, summaries = "", []
        for number, exercise in zip(range(1, count + 1), exercises, strict=False):
            for p in filter(None, (path, key)):
                page = Page(paper, number if count > 1 else None, is_key=p == key)
                exercise.draw(page)
                _add(page, pdfs[p])
            title = exercise.title
            summaries.append(exercise.summary())
            yield number / count
        if answers:
            _add(list_of_answers(title, summaries, paper.name, origin), pdfs[answers])
        for p, file in files.items():
            with blaming(p):  # all must be whole before any takes its place
                pdfs[p].save()
                file.flush()


def _add(page: Page, pdf: Pdf) -> None:
    for side in page.sides:
        pdf.add_page(side)
