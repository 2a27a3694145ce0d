"""The micromouse: reach the goal, prove the shortest route, go home, and run it."""

from functools import partial

from pathviz.core.explore.events import (
    Aim,
    Doubt,
    Finish,
    NoPath,
    Proven,
    Race,
    Report,
    Reports,
    Wayfinding,
)
from pathviz.core.explore.robot import Robot
from pathviz.core.flood import first_among


def micromouse(robot: Robot, goals: list[int]) -> Reports:
    home = robot.position
    while robot.position not in goals:
        plan = yield from way_to_goal(robot, goals)
        if not plan:
            yield Report(NoPath())
            return
        yield from robot.follow(plan)
    route = yield from prove(robot, home, goals)
    yield Report(Proven(length(route)), route)
    if robot.position != home:
        back = yield from way_home(robot, home)
        yield from robot.follow(back)
    yield Report(Race(), route)
    yield from robot.follow(route)
    yield Report(Finish(length(route)), route)


def prove(robot: Robot, home: int, goals: list[int]) -> Wayfinding:
    """Explore until no route through unknown cells could be shorter than the known one."""
    while True:
        known = yield from known_route(robot, home, goals)
        hope = yield from hoped_route(robot, home, goals)
        if length(hope) == length(known):
            return known
        doubt = Doubt(length(known), length(hope))
        yield Report(doubt, hope)
        yield from look_along(robot, hope)


def look_along(robot: Robot, hope: list[int]) -> Reports:
    while not robot.has_wall(hope):
        if all(map(robot.is_known, hope)):
            return
        plan = yield from way_to_unknown_on(robot, hope)
        yield from robot.follow(plan, scouting=True)


def length(way: list[int]) -> int:
    return len(way) - 1


def way_to_goal(robot: Robot, goals: list[int]) -> Wayfinding:
    return robot.way(robot.hopeful, robot.position, goals, Aim.WAY_TO_GOAL)


def way_home(robot: Robot, home: int) -> Wayfinding:
    return robot.way(robot.sure, robot.position, [home], Aim.WAY_HOME)


def known_route(robot: Robot, home: int, goals: list[int]) -> Wayfinding:
    return robot.way(robot.sure, home, goals, aim=None)


def hoped_route(robot: Robot, home: int, goals: list[int]) -> Wayfinding:
    return robot.way(robot.hopeful, home, goals, Aim.SHORTCUT)


def way_to_unknown_on(robot: Robot, route: list[int]) -> Wayfinding:
    unknown = frozenset(cell for cell in route if not robot.is_known(cell))
    return robot.way_to_nearest(partial(first_among, wanted=unknown), Aim.DOUBTFUL_CELL)
