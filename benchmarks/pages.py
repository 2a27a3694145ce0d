"""Web pages: their size, and the time to write them against that of the same PDF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.measure import report, seconds
from pathviz.core.work import finish
from pathviz.export.job import Job
from pathviz.export.page.lesson_page import write_lesson_page
from pathviz.export.slides import write_lesson
from pathviz.formats.lesson import parse_lesson
from pathviz.i18n import LANGUAGES, set_language
from pathviz.resources import ASSETS

Writer = Callable[[Path], Job]


def against_pdf(what: str, write_page: Writer, write_pdf: Writer) -> None:
    """The size is the largest in any language. The two take turns, once in each language."""
    sizes, rounds = [], []
    with TemporaryDirectory() as folder:
        page, pdf = Path(folder, "out.html"), Path(folder, "out.pdf")
        for code in LANGUAGES:
            set_language(code)
            ours = seconds(lambda: finish(write_page(page)))
            rounds.append((ours, seconds(lambda: finish(write_pdf(pdf)))))
            sizes.append(page.stat().st_size)
    set_language("en")
    ours, theirs = np.median(rounds, axis=0).tolist()
    report(f"{what}, size", max(sizes) / 1e6, " MB", most=1)
    note = f"{ours:.2f} s against {theirs:.2f}"
    report(f"{what}, against its PDF", ours / theirs, "×", most=1, note=note)


def main() -> None:
    for file in sorted((ASSETS / "lessons").glob("*.toml")):
        lesson = parse_lesson(file.read_text("utf-8"), file.parent)
        against_pdf(file.stem, partial(write_lesson_page, lesson), partial(write_lesson, lesson))
