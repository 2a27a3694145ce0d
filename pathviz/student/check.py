"""Try a student's search on many maps, and shrink the first that it gets wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from time import monotonic

import numpy as np

from pathviz.core.algorithms import ASTAR
from pathviz.core.board import STRAIGHT
from pathviz.core.editing import paint
from pathviz.core.events import Fault
from pathviz.core.outcome import solved
from pathviz.core.problem import FLOOR, WALL, Problem, cells_where
from pathviz.core.work import finish
from pathviz.formats.errors import InputError
from pathviz.formats.load import as_map, parse
from pathviz.i18n import tr
from pathviz.student.search import StudentFile

RANDOM_MAPS = 200
MAX_CALLS = 200_000  # the maps have at most 196 cells
SHRINKING_SECONDS = 10
EDGE_CASES = (
    "AB",
    "B/A",
    "A.B",
    "A#B",
    "A./.B",
    "A#/#B",
    "A../.#./..B",
    "A#B/.#./...",
    "..#B/A.##",
)


@dataclass
class Checker:
    file: Path
    moves: int = 4
    terrain: bool = False

    def __post_init__(self) -> None:
        self._student = StudentFile(self.file, MAX_CALLS)
        self.weighted = self.terrain or self.moves == 8

    def maps(self, seed: int) -> list[Problem]:
        drawn = [as_map(parse(rows.replace("/", "\n")).content) for rows in EDGE_CASES]
        a_on_b = [Problem(np.ones((side, side), np.uint8), (0, 0), ((0, 0),)) for side in (1, 3)]
        random = Random(seed)
        made = [self._random_map(random, 4 + 10 * n // RANDOM_MAPS) for n in range(RANDOM_MAPS)]
        return [replace(problem, moves=self.moves) for problem in drawn + a_on_b + made]

    def fault_on(self, problem: Problem) -> Fault | None:
        task = ASTAR.task(problem)
        theirs = finish(solved(self._student.as_search(), task))
        if theirs.fault:
            return theirs.fault
        cheapest = finish(solved(ASTAR, task))
        if theirs.cost <= cheapest.cost:
            return None
        found, best = theirs.cost / STRAIGHT, cheapest.cost / STRAIGHT
        if self.weighted:
            cause = tr(
                "path too long: it costs {found}, but the cheapest costs {best}",
                found=found,
                best=best,
            )
        else:
            cause = tr(
                "path too long: its length is {found}, but the shortest is {best}",
                found=found,
                best=best,
            )
        return Fault("too-long", InputError(cause, file=self.file.name))

    def shrink(self, problem: Problem, fault: Fault) -> tuple[Problem, Fault]:
        """Take away rows, columns and walls for as long as the same kind of fault remains."""
        deadline = monotonic() + SHRINKING_SECONDS
        candidates = _simpler(problem)
        while monotonic() < deadline and (candidate := next(candidates, None)):
            if (again := self.fault_on(candidate)) and again.kind == fault.kind:
                problem, fault, candidates = candidate, again, _simpler(candidate)
        return problem, fault

    def _random_map(self, random: Random, side: int) -> Problem:
        width, height = random.randint(2, side + 1), random.randint(2, side + 1)
        walls = random.random() * 0.4
        costs = (1, 1, 2, 5, 9) if self.terrain else (FLOOR,)
        cells = [
            WALL if random.random() < walls else random.choice(costs) for _ in range(width * height)
        ]
        start, goal = ends = random.sample(range(len(cells)), 2)
        terrain = np.array(cells, np.uint8)
        terrain[ends] = FLOOR
        return Problem(
            terrain.reshape(height, width), divmod(start, width)[::-1], (divmod(goal, width)[::-1],)
        )


def _simpler(problem: Problem) -> Iterator[Problem]:
    for axis, size in enumerate((problem.width, problem.height)):
        for line in range(size):
            if all(end[axis] != line for end in problem.landmarks):
                start, goal = (
                    (x - (axis == 0 and x > line), y - (axis == 1 and y > line))
                    for x, y in problem.landmarks
                )
                terrain = np.delete(problem.terrain, line, 1 - axis)
                yield replace(problem, terrain=terrain, start=start, goals=(goal,))
    for cell in cells_where(problem.terrain != FLOOR):
        yield paint(problem, [cell], FLOOR)
