"""Mapping everything: go to the nearest unknown cell, until none can be reached."""

from pathviz.core.explore.events import Aim, Complete, Report, Reports, Wayfinding
from pathviz.core.explore.robot import UNKNOWN, Robot
from pathviz.core.flood import Ring, as_list


def frontier(robot: Robot, goals: list[int]) -> Reports:
    while plan := (yield from way_to_unknown(robot)):
        yield from robot.follow(plan, scouting=True)
    yield Report(Complete())


def way_to_unknown(robot: Robot) -> Wayfinding:
    def first_unknown(ring: Ring) -> int | None:
        return next((cell for cell in as_list(ring) if robot.known[cell] == UNKNOWN), None)

    return robot.way_to_nearest(first_unknown, Aim.UNKNOWN_CELL)
