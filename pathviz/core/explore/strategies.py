"""Two uses of the wavefront by a robot: mapping everything, and racing to a goal."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial

from pathviz.core.explore.robot import UNKNOWN, Act, Robot
from pathviz.core.explore.sensor import Sensor
from pathviz.core.flood import Flood, Ring, as_list, first_among
from pathviz.core.problem import Problem
from pathviz.core.steps import Step, Steps


def frontier(robot: Robot, goals: list[int]) -> Steps:
    """Flood to the nearest unknown cell, walk there, and repeat until no flood meets one."""

    def first_unknown(ring: Ring) -> int | None:
        return next((cell for cell in as_list(ring) if robot.known[cell] == UNKNOWN), None)

    while way := (yield from robot.flood(robot.hopeful, [robot.position], first_unknown)):
        yield from robot.follow(way[::-1], scouting=True)
    yield robot.step(Act.COMPLETE)


def micromouse(robot: Robot, goals: list[int]) -> Steps:
    """Reach the goal, prove the shortest route, go home, and run it."""
    home = robot.position
    while robot.position not in goals:
        plan = yield from _way(robot, robot.hopeful, robot.position, goals)
        if not plan:
            yield robot.step(Act.NO_PATH)
            return
        yield from robot.follow(plan)

    route = yield from _prove(robot, home, goals)
    yield robot.step(Act.PROVEN, route, len(route) - 1)
    if robot.position != home:
        yield from robot.follow((yield from _way(robot, robot.sure, robot.position, [home])))
    yield robot.step(Act.RACE, route, len(route) - 1)
    yield from robot.follow(route)
    yield robot.step(Act.FINISH, route, len(route) - 1)


def _prove(robot: Robot, home: int, goals: list[int]) -> Generator[Step | None, None, list[int]]:
    """Explore until no route through unknown cells could be shorter than the known one."""
    while True:
        route = yield from _way(robot, robot.sure, home, goals, show=False)
        hope = yield from _way(robot, robot.hopeful, home, goals)
        if len(route) == len(hope):
            return route
        yield robot.step(Act.DOUBT, hope, len(route) - 1)
        while not robot.has_wall(hope):
            doubtful = frozenset(cell for cell in hope if robot.known[cell] == UNKNOWN)
            if not doubtful:
                break
            nearest = partial(first_among, wanted=doubtful)
            way = yield from robot.flood(robot.hopeful, [robot.position], nearest)
            yield from robot.follow(way[::-1], scouting=True)


def _way(
    robot: Robot, table: Flood, start: int, ends: list[int], show: bool = True
) -> Generator[Step | None, None, list[int]]:
    """Flood from the ends until the start has a label; downhill is then the way there."""
    labels = table.labels
    origins = [end for end in ends if table.is_open(end)]
    return robot.flood(table, origins, lambda _: start if labels[start] >= 0 else None, show)


@dataclass(frozen=True)
class Strategy:
    name: str
    steps: Callable[[Robot, list[int]], Steps]
    seeks_goal: bool


FRONTIER = Strategy("frontier", frontier, seeks_goal=False)
MICROMOUSE = Strategy("micromouse", micromouse, seeks_goal=True)
STRATEGIES = {strategy.name: strategy for strategy in (FRONTIER, MICROMOUSE)}


def explore(world: Problem, strategy: Strategy, sight: int, show_floods: bool = True) -> Steps:
    """The robot is told the map's size, its start and the goal. The rest it must sense."""
    if world.start is None:
        raise ValueError("the map needs a start")
    robot = Robot(Sensor(world, sight), (world.width, world.height), world.start, show_floods)
    yield robot.wake()
    yield from strategy.steps(robot, [robot.board.index(goal) for goal in world.goals])
