"""Marking thirty ordinary files, right and wrong, for the task that takes longest."""

import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measure import report, seconds
from pathviz.student.check import Brief
from pathviz.student.grading import files_in, grade
from pathviz.student.judge import Assignment
from tests.student.solutions import RIGHT, TOP, WRONG


def main() -> None:
    wrong = [source for sources in WRONG["astar"].values() for source in sources]
    sources = islice(cycle([*RIGHT["astar"].values(), *wrong, *RIGHT["astar"].values()]), 30)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number, source in enumerate(sources):
            (folder / f"{number}.py").write_text(TOP + source)
        files, brief = files_in(folder), Brief(Assignment.ASTAR)
        alone = seconds(lambda: list(grade(folder, files[:1], brief)))
        whole = seconds(lambda: list(grade(folder, files, brief)))
    note = f"{whole / alone:.0f}× one right file"
    report("thirty A* files, on maps", whole, " s", most=60, note=note)
