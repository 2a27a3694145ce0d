"""The show for a map or cities under a setup."""

from collections.abc import Callable

from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, Setup
from pathviz.core.tour.cities import Cities
from pathviz.i18n import later
from pathviz.render.shows.cities_show import CitiesShow
from pathviz.render.shows.explore_show import ExploreShow
from pathviz.render.shows.idle_show import IdleShow
from pathviz.render.shows.maze_tour_show import MazeTourShow
from pathviz.render.shows.race_show import RaceShow
from pathviz.render.shows.search_show import SearchShow
from pathviz.render.shows.show import Show

_NO_START = (
    later("Place A"),
    later("This map has no start. Choose the A tool and click a free cell."),
)
_NO_GOAL = later("Place B"), later("This map has no goal. Choose the B tool and click a free cell.")
_NO_STOPS = (
    later("Place some stops"),
    later("Choose the Stop tool and click free cells. The tour starts from A."),
)
_NO_CITIES = (
    later("Add some cities"),
    later("Click to add a city, drag to move it, and right-click to remove it."),
)


def make_show(content: Problem | Cities, setup: Setup) -> Show:
    if isinstance(content, Cities):
        return CitiesShow(content, setup.tour) if content.points else IdleShow(content, *_NO_CITIES)
    return _ON_A_MAP[setup.mode](content, setup)


def _path(problem: Problem, setup: Setup) -> Show:
    if not problem.start or not problem.goals:
        return IdleShow(problem, *(_NO_GOAL if problem.start else _NO_START))
    return (
        RaceShow(problem, setup, rival)
        if (rival := setup.path.rival)
        else SearchShow(problem, setup)
    )


def _explore(problem: Problem, setup: Setup) -> Show:
    if not problem.start or (setup.explore.strategy.seeks_goal and not problem.goals):
        return IdleShow(problem, *(_NO_GOAL if problem.start else _NO_START))
    return ExploreShow(problem, problem.start, setup.explore, setup.first_label)


def _maze_tour(problem: Problem, setup: Setup) -> Show:
    if not problem.start or not problem.stops:
        return IdleShow(problem, *(_NO_STOPS if problem.start else _NO_START))
    return MazeTourShow(problem, setup.tour)


_ON_A_MAP: dict[Mode, Callable[[Problem, Setup], Show]] = {
    Mode.PATH: _path,
    Mode.EXPLORE: _explore,
    Mode.MAZE_TOUR: _maze_tour,
}
