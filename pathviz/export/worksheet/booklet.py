"""Exercises into one PDF of sheets, and another of their keys."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Protocol

from pathviz.export.job import Job
from pathviz.export.worksheet.page import Page, Paper
from pathviz.formats.errors import blaming
from pathviz.formats.files import replacing
from pathviz.render.painters.pdf import Pdf

MAX_SHEETS = 200


class Exercise(Protocol):
    """Making one raises `InputError` if it cannot be printed."""

    note: str  # for the teacher: where the sheet differs from what was asked

    def draw(self, page: Page) -> None: ...


def write_worksheets(
    exercises: Iterable[Exercise], count: int, paper: Paper, path: Path | None, key: Path | None
) -> Job:
    with ExitStack() as stack:
        files = {p: stack.enter_context(replacing(p)) for p in (path, key) if p}
        pdfs = [Pdf(file, paper.size, p.stem) for p, file in files.items()]
        for number, exercise in zip(range(1, count + 1), exercises, strict=False):
            for pdf, p in zip(pdfs, files, strict=True):
                page = Page(paper, number if count > 1 else None, is_key=p == key)
                exercise.draw(page)
                for side in page.sides:
                    pdf.add_page(side)
            yield number / count
        for pdf, (p, file) in zip(pdfs, files.items(), strict=True):
            with blaming(p):  # both must be whole before either takes its place
                pdf.save()
                file.flush()
