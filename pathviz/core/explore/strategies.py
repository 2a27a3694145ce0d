"""The table of strategies that feeds the menu, the command line, the lessons and the tests."""

from collections.abc import Callable
from dataclasses import dataclass

from pathviz.core.explore.events import Reports
from pathviz.core.explore.frontier import frontier
from pathviz.core.explore.micromouse import micromouse
from pathviz.core.explore.robot import Robot
from pathviz.core.explore.sensor import Sensor
from pathviz.core.explore.wall_follower import wall_follower
from pathviz.core.problem import Problem


@dataclass(frozen=True)
class Strategy:
    name: str
    drive: Callable[[Robot, list[int]], Reports]  # given the robot and the goals
    seeks_goal: bool = False
    proves_route: bool = False
    follows_wall: bool = False


FRONTIER = Strategy("frontier", frontier)
MICROMOUSE = Strategy("micromouse", micromouse, seeks_goal=True, proves_route=True)
WALL_FOLLOWER = Strategy("wall-follower", wall_follower, seeks_goal=True, follows_wall=True)
STRATEGIES = {strategy.name: strategy for strategy in (FRONTIER, MICROMOUSE, WALL_FOLLOWER)}


def explore(world: Problem, strategy: Strategy, sight: int, show_floods: bool = True) -> Reports:
    """The robot is told the map's size, its start and the goal. The rest it must sense."""
    if world.start is None:
        raise ValueError("the map needs a start")
    robot = Robot(Sensor(world, sight), (world.width, world.height), world.start, show_floods)
    yield robot.wake()
    yield from strategy.drive(robot, [robot.board.index(goal) for goal in world.goals])
