"""Web pages: their size, and the time to write them against that of the same PDF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.measure import report, seconds
from pathviz.core.algorithms import SEARCHES
from pathviz.core.exercises.level import Level
from pathviz.core.setup import GraphOptions, Mode, PathOptions, Setup
from pathviz.core.work import finish
from pathviz.export.job import Job
from pathviz.export.page.lesson_page import write_lesson_page
from pathviz.export.page.practice.exercise import random_practice
from pathviz.export.page.practice.page import write_practice
from pathviz.export.slides import write_lesson
from pathviz.export.worksheet.booklet import write_worksheets
from pathviz.export.worksheet.choose import random_exercises
from pathviz.export.worksheet.page import Paper
from pathviz.formats.lesson import parse_lesson
from pathviz.i18n import LANGUAGES, set_language
from pathviz.narration.practice import COACHES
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


def exercises(mode: Mode, name: str, level: Level = Level.NORMAL) -> None:
    """The page holds the answers too, so its peer is the sheets with their key."""
    search, paper = SEARCHES[name], Paper("a4")
    setup = Setup(mode, path=PathOptions(search), graph=GraphOptions(search=search))

    def page(path: Path) -> Job:
        return write_practice(random_practice(1, setup, False, level), 30, "", path)

    def sheets(path: Path) -> Job:
        key = path.with_stem("key")
        return write_worksheets(
            random_exercises(1, setup, paper, level=level), 30, paper, path, key
        )

    against_pdf(
        f"30 {level.value} {name} {'graphs' if mode is Mode.GRAPH else 'maps'}", page, sheets
    )


def main() -> None:
    for name in COACHES:
        exercises(Mode.GRAPH, name)
    for name in ("wavefront", "dijkstra", "astar"):
        exercises(Mode.PATH, name)
    exercises(Mode.PATH, "astar", Level.HARD)  # the largest
    for file in sorted((ASSETS / "lessons").glob("*.toml")):
        lesson = parse_lesson(file.read_text("utf-8"), file.parent)
        against_pdf(file.stem, partial(write_lesson_page, lesson), partial(write_lesson, lesson))
