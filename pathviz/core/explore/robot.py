"""What the robot knows, and the things that it can do: flood, plan and walk."""

from collections.abc import Callable, Collection, Generator, Sequence
from enum import IntEnum, auto

import numpy as np

from pathviz.core.board import Board
from pathviz.core.explore.sensor import Sensor
from pathviz.core.flood import Flood, Ring
from pathviz.core.problem import Cell
from pathviz.core.steps import Step, Steps
from pathviz.core.work import Indices

# A cell's mark in the robot's own map.
UNKNOWN, KNOWN_FLOOR, KNOWN_WALL, VISITED = range(4)

SHOWN_FLOOD_CELLS = 5_000_000  # past this many, floods go unrecorded, which bounds memory


class Act(IntEnum):
    """The facts of each step are moves made, position, floor known, and the one named here."""

    WAKE = auto()
    FLOOD = auto()  # ring 0 of a new flood
    RING = auto()  # ring number
    PLAN = auto()  # moves in the plan
    MOVE = auto()  # cells newly known
    BUMP = auto()
    SURPRISE = auto()  # a move that showed a wall across the plan
    DOUBT = auto()  # length of the route through known floor; the cells are a shorter hope
    PROVEN = auto()  # length of the route, which the cells are
    RACE = auto()  # the same
    FINISH = auto()  # the same
    COMPLETE = auto()
    NO_PATH = auto()


class Robot:
    def __init__(self, sensor: Sensor, size: Cell, start: Cell, show_floods: bool) -> None:
        self.sensor = sensor
        self.board = Board(np.ones(size[::-1], np.uint8))
        self.position = self.board.index(start)
        self.moves = self.floor_known = 0
        self.known = bytearray([KNOWN_WALL]) * self.board.size
        self.board.table(np.frombuffer(self.known, np.uint8))[:] = UNKNOWN
        # Two tables, kept up to date cell by cell, so that a flood touches only what it labels.
        self.hopeful = Flood(self.board)  # takes unknown cells for floor
        self.sure = Flood(self.board)  # takes them for walls
        self.sure.block(slice(None))
        self._flood_cells_left = SHOWN_FLOOD_CELLS if show_floods else 0

    def wake(self) -> Step:
        known = np.frombuffer(self.known, np.uint8)
        cells, free = self.sensor.briefing()
        known[cells] = np.where(free, KNOWN_FLOOR, KNOWN_WALL)
        self.sure.open(cells[free])
        self.hopeful.block(cells[~free])
        self.floor_known = int(free.sum())
        cells = np.union1d(cells, self._look())
        return self.step(Act.WAKE, cells, marks=known[cells].tolist())

    def step(
        self, act: Act, cells: Indices = (), fact: int = 0, marks: Sequence[int] | None = None
    ) -> Step:
        return Step(act, cells, marks, (self.moves, self.position, self.floor_known, fact))

    def flood(
        self,
        table: Flood,
        origins: list[int],
        pick: Callable[[Ring], int | None],
        show: bool = True,
    ) -> Generator[Step | None, None, list[int]]:
        """Spread rings until one has a cell to pick. Return the way from it to an origin, or []."""
        show = show and self._flood_cells_left > 0
        rings: list[Ring] = []
        way: list[int] = []
        for label, ring in enumerate(table.rings(origins)):
            rings.append(ring)
            self._flood_cells_left -= len(ring) * show
            yield self.step(Act.RING if label else Act.FLOOD, ring, label) if show else None
            if (picked := pick(ring)) is not None:
                way = list(table.downhill(picked))
                break
        table.erase(rings)
        return way

    def follow(self, plan: list[int], scouting: bool = False) -> Steps:
        """Walk until a wall turns up on the plan or, if scouting, until its last cell is known."""
        yield self.step(Act.PLAN, plan, len(plan) - 1)
        on_plan = set(plan)
        for cell in plan[1:]:
            if not self.sensor.touch(cell):
                yield self.step(Act.BUMP, self._learn({cell: False}), marks=[KNOWN_WALL])
                return
            self.position = cell
            self.moves += 1
            was_known = self.known[cell] != UNKNOWN
            changed = self._look()
            marks = [self.known[seen] for seen in changed]
            blocked = self.has_wall(on_plan.intersection(changed))
            news = len(changed) - was_known
            yield self.step(Act.SURPRISE if blocked else Act.MOVE, changed, news, marks)
            if blocked or (scouting and self.known[plan[-1]] != UNKNOWN):
                return

    def has_wall(self, cells: Collection[int]) -> bool:
        return any(self.known[cell] == KNOWN_WALL for cell in cells)

    def _look(self) -> list[int]:
        """Sense from here. Return this cell and those newly known."""
        news = self._learn(self.sensor.look(self.position))
        self.known[self.position] = VISITED
        return news if self.position in news else [self.position, *news]

    def _learn(self, readings: dict[int, bool]) -> list[int]:
        news = [cell for cell in readings if self.known[cell] == UNKNOWN]
        for cell in news:
            free = readings[cell]
            self.known[cell] = KNOWN_FLOOR if free else KNOWN_WALL
            (self.sure.open if free else self.hopeful.block)(cell)
            self.floor_known += free
        return news
