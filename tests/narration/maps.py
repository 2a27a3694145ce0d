"""A search on a small map as the window gives it, beside its oracle."""

from dataclasses import replace

import pytest

from pathviz.core.algorithms import SEARCHES
from pathviz.core.setup import PathOptions, Setup
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.oracle import ORACLES, World
from tests.reading import recorded
from tests.support import grid, random_map, suited

MAPS = {
    "plain": grid("..#./A.#./...B"),
    "mud": grid("A93/.1./.5B"),
    "diagonal": replace(grid("A.4/.9./..B"), moves=8),
    "walled": grid("A.#./..#B"),
    "two goals": grid("B9A./.#../...B"),
    "random": random_map(1, 4, 3),
}
every_search = pytest.mark.parametrize("name", SEARCHES)
FIXED_WAY = {"stack": True, "recursion": True, "stack-early": True, "bidirectional": False}
DOWNHILL = ("wavefront", "wavefront-cells", "stack", "recursion")  # on their way back
BRUTE_FORCE = ("all-paths", "growing-length", "extending-paths")
UNITS = {
    **dict.fromkeys(BRUTE_FORCE, "paths tried"),
    **dict.fromkeys(("stack", "recursion", "stack-early"), "labels written"),
    "bellman-ford": "edges tried",
    "ida-star": "paths tried",
    "jump-point": "jump points expanded",
}


def map_for(name, place):
    return suited(MAPS[place], name)


def show_of(problem, name, from_goal=False, zero=0, rival=None):
    options = PathOptions(SEARCHES[name], rival and SEARCHES[rival], from_goal)
    return recorded(make_show(problem, Setup(path=options, first_label=zero)))


def story_at(show, step):
    show.recording.seek(step)
    return show.story(View())


def moments(problem, name, from_goal=False):
    world = World(problem, FIXED_WAY.get(name, from_goal))
    return world, list(ORACLES[name](world))


def work_of(problem, name):
    return moments(problem, name)[1][-1].work


def unit_of(name):
    return UNITS.get(name, "cells expanded")
