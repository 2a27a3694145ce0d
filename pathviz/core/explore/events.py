"""What a robot can report. Each event holds only whole numbers, so a recording can pack it."""

from collections.abc import Generator, Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from pathviz.core.work import Indices


class Aim(IntEnum):
    """What a wavefront is looking for."""

    UNKNOWN_CELL = auto()
    WAY_TO_GOAL = auto()
    SHORTCUT = auto()
    DOUBTFUL_CELL = auto()  # an unknown one on a hoped-for route
    WAY_HOME = auto()


class Wake(NamedTuple):
    position: int
    floor_known: int


class Spread(NamedTuple):
    """A wavefront labels one more ring."""

    ring: int
    aim: int


class Plan(NamedTuple):
    length: int


class Move(NamedTuple):
    position: int
    floor_known: int
    cells_learnt: int


class Surprise(NamedTuple):
    """A move that shows a wall across the plan."""

    position: int
    floor_known: int


class Bump(NamedTuple):
    """The cell that the robot tried to enter is a wall."""


class Doubt(NamedTuple):
    """A route through unknown cells would be shorter than the known one."""

    known_length: int
    hoped_length: int


class Proven(NamedTuple):
    length: int


class Race(NamedTuple):
    """The run along the proven route begins."""


class Finish(NamedTuple):
    """The proven route has been run."""

    length: int


class Touch(NamedTuple):
    """The robot puts its right hand on a wall."""


class Circling(NamedTuple):
    """It stands where it has stood before, facing the same way."""


class Reached(NamedTuple):
    """It is at the goal, by whatever route."""


class Complete(NamedTuple):
    """All that can be reached is known."""


class NoPath(NamedTuple):
    """No goal can be reached."""


Arrival = Wake | Move | Surprise  # the robot comes to stand on a cell
Phase = Touch | Circling | Doubt | Proven | Race  # a new part of the robot's task begins
Ending = Finish | Reached | Complete | NoPath
Event = Arrival | Spread | Plan | Bump | Phase | Ending


class Report(NamedTuple):
    event: Event
    cells: Indices = ()  # the ring, plan or route, or the cells just sensed
    beliefs: Sequence[int] | None = None  # what the robot now holds each sensed cell to be


Reports = Iterator[Report | None]  # None means "still working"
Wayfinding = Generator[Report | None, None, list[int]]  # ends with a way, or [] if there is none
