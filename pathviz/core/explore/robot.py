"""What the robot knows, and the things that it can do: flood, plan and walk."""

from collections.abc import Callable, Collection

import numpy as np

from pathviz.core.board import Board
from pathviz.core.explore.events import (
    Aim,
    Bump,
    Move,
    Plan,
    Report,
    Reports,
    Spread,
    Surprise,
    Wake,
    Wayfinding,
)
from pathviz.core.explore.sensor import Sensor
from pathviz.core.flood import Flood, Ring
from pathviz.core.problem import Cell

# What the robot believes of a cell.
UNKNOWN, KNOWN_FLOOR, KNOWN_WALL, VISITED = range(4)

SHOWN_FLOOD_CELLS = 5_000_000  # past this many, floods go unrecorded, which bounds memory


class Robot:
    def __init__(self, sensor: Sensor, size: Cell, start: Cell, show_floods: bool) -> None:
        self.sensor = sensor
        self.board = Board(np.ones(size[::-1], np.uint8))
        self.position = self.board.index(start)
        self.floor_known = 0
        self.known: bytearray = bytearray([KNOWN_WALL]) * self.board.size
        self.board.rows(np.frombuffer(self.known, np.uint8))[:] = UNKNOWN
        # Two tables, kept up to date cell by cell, so that a flood touches only what it labels.
        self.hopeful = Flood(self.board)  # takes unknown cells for floor
        self.sure = Flood(self.board)  # takes them for walls
        self.sure.block(slice(None))
        self._flood_cells_left = SHOWN_FLOOD_CELLS if show_floods else 0

    def wake(self) -> Report:
        known = np.frombuffer(self.known, np.uint8)
        cells, free = self.sensor.briefing()
        known[cells] = np.where(free, KNOWN_FLOOR, KNOWN_WALL)
        self.sure.open(cells[free])
        self.hopeful.block(cells[~free])
        self.floor_known = int(free.sum())
        cells = np.union1d(cells, self._look())
        return Report(Wake(self.position, self.floor_known), cells, known[cells].tolist())

    def is_known(self, cell: int) -> bool:
        return self.known[cell] != UNKNOWN

    def has_wall(self, cells: Collection[int]) -> bool:
        return any(self.known[cell] == KNOWN_WALL for cell in cells)

    def way_to_nearest(self, pick: Callable[[Ring], int | None], aim: Aim) -> Wayfinding:
        """Spread from the robot until a ring has a cell to pick."""
        way = yield from self._flood(self.hopeful, [self.position], pick, aim)
        return way[::-1]

    def way(self, table: Flood, start: int, ends: list[int], aim: Aim | None) -> Wayfinding:
        """Spread from the ends until the start has a label. With no aim, no ring is reported."""
        labels = table.labels
        origins = [end for end in ends if table.is_open(end)]
        return self._flood(table, origins, lambda _: start if labels[start] >= 0 else None, aim)

    def follow(self, plan: list[int], scouting: bool = False) -> Reports:
        """Walk until a wall turns up on the plan or, if scouting, until its last cell is known."""
        yield Report(Plan(len(plan) - 1), plan)
        on_plan = set(plan)
        for cell in plan[1:]:
            if not self.sensor.touch(cell):
                yield self.bump(cell)
                return
            report = self.enter(cell, on_plan)
            yield report
            if isinstance(report.event, Surprise):
                return
            if scouting and self.is_known(plan[-1]):
                return

    def bump(self, wall: int) -> Report:
        return Report(Bump(), self._learn({wall: False}), [KNOWN_WALL])

    def enter(self, cell: int, on_plan: set[int]) -> Report:
        was_known = self.is_known(cell)
        self.position = cell
        sensed = self._look()
        beliefs = [self.known[seen] for seen in sensed]
        if self.has_wall(on_plan.intersection(sensed)):
            return Report(Surprise(cell, self.floor_known), sensed, beliefs)
        learnt = len(sensed) - 1 if was_known else len(sensed)
        return Report(Move(cell, self.floor_known, learnt), sensed, beliefs)

    def _flood(
        self, table: Flood, origins: list[int], pick: Callable[[Ring], int | None], aim: Aim | None
    ) -> Wayfinding:
        """Spread rings until one has a cell to pick. The way leads from it down to an origin."""
        shown = aim if self._flood_cells_left > 0 else None
        rings: list[Ring] = []
        way: list[int] = []
        for label, ring in enumerate(table.rings(origins)):
            rings.append(ring)
            if shown:
                self._flood_cells_left -= len(ring)
            yield Report(Spread(label, shown), ring) if shown else None
            if (picked := pick(ring)) is not None:
                way = list(table.downhill(picked))
                break
        table.erase(rings)
        return way

    def _look(self) -> list[int]:
        """Sense from here. Return this cell and those newly known."""
        news = self._learn(self.sensor.look(self.position))
        self.known[self.position] = VISITED
        return news if self.position in news else [self.position, *news]

    def _learn(self, readings: dict[int, bool]) -> list[int]:
        news = [cell for cell in readings if self.known[cell] == UNKNOWN]
        for cell in news:
            if readings[cell]:
                self.known[cell] = KNOWN_FLOOR
                self.sure.open(cell)
                self.floor_known += 1
            else:
                self.known[cell] = KNOWN_WALL
                self.hopeful.block(cell)
        return news
