"""The stack on show, against plain searches that copy theirs at each write."""

import math
from random import Random

import pytest

from pathviz.core.algorithms import SEARCHES
from pathviz.core.setup import PathOptions, Setup
from pathviz.shows.choose import make_show
from tests.effort import effort
from tests.oracle import World
from tests.reading import numbers, recorded
from tests.support import grid


def stacks(world, name):
    """Bottom first: at the start, after each write, and once the search is over."""
    label = dict.fromkeys(world.starts, 0)

    def lowered(cell):
        for near in world.near(cell):
            if label[cell] + 1 < label.get(near, math.inf):
                label[near] = label[cell] + 1
                yield near

    def shown(cells):
        return [[*cell, label[cell]] for cell in cells]

    def spread(calls):
        cells = []
        for near in lowered(calls[-1]):
            cells.append(near)
            yield shown(calls)
        for near in reversed(cells):
            yield from spread([*calls, near])

    pending = list(world.starts)
    yield [] if name == "recursion" else shown(pending)
    while pending:
        if name == "recursion":
            yield from spread([pending.pop()])
            continue
        for near in lowered(pending.pop()):
            pending.append(near)
            yield shown(pending)
            if name == "stack-early" and near in world.goals:
                yield shown(pending)
                return
    yield []


@pytest.mark.parametrize("name", ["stack", "recursion", "stack-early"])
def test_the_strip_is_the_stack_from_its_top(name):
    for seed in range(effort(8, 200)):
        random = Random(seed)
        signs = [*"ABB"[: 2 + seed % 2], *random.choices("...#", k=25)][:25]
        random.shuffle(signs)
        problem = grid("/".join("".join(signs[row : row + 5]) for row in range(0, 25, 5)))
        show = recorded(make_show(problem, Setup(path=PathOptions(SEARCHES[name]))))
        expected = list(stacks(World(problem, True), name))
        assert len(expected) == show.run.search_end + 2
        for step, stack in enumerate(expected):
            show.run.seek(step)
            chips = show.narrator.chips()
            assert list(map(numbers, chips.items)) == stack[::-1][:12]
            assert "top first" in chips.caption
