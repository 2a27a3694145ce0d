"""Each strategy's name and listings, and the lines of them that a step runs."""

from collections.abc import Callable
from typing import NamedTuple

from pathviz.core.explore.events import (
    Aim,
    Bump,
    Circling,
    Complete,
    Doubt,
    Event,
    Finish,
    NoPath,
    Plan,
    Proven,
    Race,
    Reached,
    Spread,
    Touch,
    Wake,
)
from pathviz.core.explore.frontier import frontier
from pathviz.core.explore.micromouse import look_along, micromouse, prove
from pathviz.core.explore.robot import Robot
from pathviz.core.explore.strategies import FRONTIER, MICROMOUSE, WALL_FOLLOWER
from pathviz.core.explore.wall_follower import follow_wall, wall_follower
from pathviz.i18n import later
from pathviz.narration.source import source_of
from pathviz.narration.story import Listing

Place = tuple[int, Listing]  # the line of the pseudocode, and the Python with its own lines lit


class Script(NamedTuple):
    name: str
    problem: str
    pseudocode: str
    place: Callable[[Event, Event], Place]  # given the event and the phase


def _frontier_place(event: Event, phase: Event) -> Place:
    showing = source_of(frontier, Robot.follow).showing
    match event:
        case Wake():
            return 0, showing("def frontier")
        case Spread():
            return 1, showing("way_to_unknown")
        case Complete():
            return 2, showing("Complete")
        case Plan():
            return 3, showing("robot.follow", "Plan")
        case Bump():
            return 4, showing("robot.follow", "sensor.touch", "self.bump")
    return 4, showing("robot.follow", "self.enter", "yield report")


def _micromouse_place(event: Event, phase: Event) -> Place:
    showing, proving = source_of(micromouse).showing, source_of(prove, look_along).showing
    match event, phase:
        case Wake(), _:
            return 0, showing("home = ", "while")
        case Spread(aim=Aim.WAY_TO_GOAL), _:
            return 1, showing("way_to_goal")
        case NoPath(), _:
            return 2, showing("if not plan", "NoPath")
        case Spread(aim=Aim.SHORTCUT), _:
            return 4, proving("hoped_route")
        case Doubt(), _:
            return 4, proving("doubt")
        case Spread(aim=Aim.DOUBTFUL_CELL), _:
            return 5, proving("from look_along", "way_to_unknown_on")
        case Proven(), _:
            return 4, showing("from prove", "Proven")
        case Spread(aim=Aim.WAY_HOME), _:
            return 6, showing("way_home")
        case Race(), _:
            return 7, showing("Race")
        case Finish(), _:
            return 7, showing("Finish")
        case _, Doubt():
            return 5, proving("from look_along", "follow")
        case _, Proven():
            return 6, showing("follow(back)")
        case _, Race():
            return 7, showing("follow(route)")
    return 3, showing("follow(plan)")


def _follower_place(event: Event, phase: Event) -> Place:
    showing, following = source_of(wall_follower).showing, source_of(follow_wall).showing
    match event, phase:
        case Reached(), _:
            return 3, showing("Reached")
        case NoPath(), _:
            return 5, showing("if not plan", "NoPath")
        case Circling(), _:
            return 1, following("Circling")
        case Touch(), _:
            return 0, showing("Touch")
        case Spread(), _:
            return 4, showing("way_to_goal")
        case _, Circling():
            return 6, showing("follow(plan)")
        case _, Touch():
            return 2, following("try_move")
    return 0, showing("try_move")


SCRIPTS = {
    FRONTIER: Script(
        later("Map everything"),
        later("The task is to map a maze that the robot has never seen."),
        later(
            "repeat:\n"
            "  spread rings up to an unknown cell\n"
            "  if there is none: stop\n"
            "  plan the way to that cell\n"
            "  walk until that cell is known"
        ),
        _frontier_place,
    ),
    MICROMOUSE: Script(
        later("Micromouse"),
        later("The task is to reach B in an unknown maze, and then to find the shortest route."),
        later(
            "while the robot is not at B:\n"
            "  spread rings from B, through fog\n"
            "  if they miss the robot: no path\n"
            "  walk downhill until a wall shows\n"
            "while fog may hide a shortcut:\n"
            "  go and look\n"
            "return to A\n"
            "run the proven route"
        ),
        _micromouse_place,
    ),
    WALL_FOLLOWER: Script(
        later("Hand on the wall"),
        later("The task is to reach B in an unknown maze, with the right hand on a wall."),
        later(
            "walk up to a wall, and turn left\n"
            "until at B, or it all repeats:\n"
            "  go right, ahead, left or back\n"
            "while the robot is not at B:\n"
            "  spread rings from B, through fog\n"
            "  if they miss the robot: no path\n"
            "  walk downhill until a wall shows"
        ),
        _follower_place,
    ),
}
