"""Keep the right hand on the wall. Round an island that never ends, so notice, and plan instead."""

from collections.abc import Generator

from pathviz.core.explore.events import Circling, NoPath, Reached, Report, Reports, Touch
from pathviz.core.explore.micromouse import way_to_goal
from pathviz.core.explore.robot import Robot

UP = 0  # a heading counts quarter turns, clockwise
RIGHT, AHEAD, LEFT, BACK = 1, 0, 3, 2


def wall_follower(robot: Robot, goals: list[int]) -> Reports:
    while robot.position not in goals:
        if not (yield from try_move(robot, UP)):
            yield Report(Touch())
            yield from follow_wall(robot, goals, UP + LEFT)
            break
    while robot.position not in goals:
        plan = yield from way_to_goal(robot, goals)
        if not plan:
            yield Report(NoPath())
            return
        yield from robot.follow(plan)
    yield Report(Reached())


def follow_wall(robot: Robot, goals: list[int], heading: int) -> Reports:
    been = set()
    while robot.position not in goals:
        if (robot.position, heading) in been:
            yield Report(Circling())
            return
        been.add((robot.position, heading))
        for turn in (RIGHT, AHEAD, LEFT, BACK):
            if (yield from try_move(robot, heading + turn)):
                heading = (heading + turn) % 4
                break


def try_move(robot: Robot, heading: int) -> Generator[Report, None, bool]:
    cell = robot.position + robot.board.straight[heading % 4]
    if robot.has_wall([cell]):
        return False
    is_free = robot.sensor.touch(cell)
    yield robot.enter(cell, set()) if is_free else robot.bump(cell)
    return is_free
