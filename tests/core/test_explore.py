from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pathviz
from pathviz.core.board import Board
from pathviz.core.explore import robot
from pathviz.core.explore.events import (
    Arrival,
    Circling,
    Complete,
    Finish,
    NoPath,
    Plan,
    Reached,
    Spread,
)
from pathviz.core.explore.robot import KNOWN_WALL
from pathviz.core.explore.sensor import Sensor
from pathviz.core.explore.strategies import STRATEGIES, explore
from pathviz.core.generators import generate
from tests.support import DATA, best, graph, grid, needs_data, open_map, problems, table

mazes = problems(side=10, moves=(4,), mud=False)
sights = st.sampled_from((0, 1, 2, 6))


def steps_of(world, strategy="frontier", sight=1, floods=True):
    return [step for step in explore(world, STRATEGIES[strategy], sight, floods) if step]


def arrivals(steps):
    return [step.event for step in steps if isinstance(step.event, Arrival)]


def ending(steps):
    """Events are tuples, so their kinds must be compared as well."""
    return type(steps[-1].event), *steps[-1].event


def walk_of(world, steps):
    return Board(world.terrain).cells(arrival.position for arrival in arrivals(steps))


def knowledge(world, steps):
    board = Board(world.terrain)
    changes = (zip(step.cells, step.beliefs, strict=True) for step in steps if step.beliefs)
    return {board.cell(cell): mark != KNOWN_WALL for change in changes for cell, mark in change}


@pytest.mark.parametrize("sight", [0, 1])
def test_the_worked_example(sight):
    world = grid("....#/..A##/...#?/...../#####")
    steps, board = steps_of(world, sight=sight), Board(world.terrain)
    plan = next(n for n, step in enumerate(steps) if isinstance(step.event, Plan))
    labels = {cell: str(s.event.ring) for s in steps[1:plan] for cell in board.cells(s.cells)}
    rows = ["".join(labels.get((x, y), "#") for x in range(5)) for y in range(4)]
    assert rows == ["3212#", "210##", "321#5", "43234"]
    assert board.cells(steps[plan].cells) == [(2, 1), (2, 2), (2, 3), (3, 3), (4, 3), (4, 2)]


@given(mazes, sights, st.sampled_from(list(STRATEGIES)))
def test_the_walk_is_legal_and_all_that_is_known_is_true(world, sight, strategy):
    steps = steps_of(world, strategy, sight)
    walk = walk_of(world, steps)
    assert walk[0] == world.start
    assert set(pairwise(walk)) <= set(graph(world).edges)
    assert all(world.is_free(cell) == free for cell, free in knowledge(world, steps).items())
    assert walk == walk_of(world, steps_of(world, strategy, sight, floods=False))


@given(mazes, sights)
def test_frontier_learns_exactly_the_reachable_floor(world, sight):
    steps = steps_of(world, sight=sight)
    floor = {cell for cell, free in knowledge(world, steps).items() if free}
    assert floor == nx.descendants(graph(world), world.start) | {world.start}
    assert (ending(steps), arrivals(steps)[-1].floor_known) == ((Complete,), len(floor))


@given(mazes, sights)
def test_the_micromouse_proves_and_races_a_shortest_route(world, sight):
    steps, length = steps_of(world, "micromouse", sight), best(world)
    if length is None:
        assert ending(steps) == (NoPath,)
        return
    assert ending(steps) == (Finish, length)
    fast_run = walk_of(world, steps)[-length - 1 :]
    assert fast_run[0] == world.start
    assert fast_run[-1] in world.goals


@given(mazes, sights)
def test_the_wall_follower_always_ends_and_arrives_if_it_can(world, sight):
    steps = steps_of(world, "wall-follower", sight)
    assert ending(steps) == (NoPath if best(world) is None else Reached,)
    assert (walk_of(world, steps)[-1] in world.goals) == (best(world) is not None)


def test_the_wall_follower_goes_once_round_an_island_with_it_on_the_right():
    world = grid("...../..#../...../..A.B")
    steps = steps_of(world, "wall-follower", 1)
    noticed = next(n for n, step in enumerate(steps) if isinstance(step.event, Circling))
    round_it = [(2, 2), (1, 2), (1, 1), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (2, 2)]
    assert walk_of(world, steps[:noticed]) == [(2, 3), *round_it]


@given(mazes, sights, st.sampled_from(list(STRATEGIES)), st.floats(0, 1))
def test_cells_not_yet_sensed_cannot_change_what_was_done(world, sight, strategy, share):
    steps = steps_of(world, strategy, sight)
    so_far = steps[: 1 + int(share * len(steps))]
    terrain = 1 - world.terrain  # turn everything else inside out
    for x, y in (*knowledge(world, so_far), *world.landmarks):
        terrain[y, x] = world.terrain[y, x]
    again = steps_of(replace(world, terrain=terrain), strategy, sight)

    def plain(steps):
        return [(repr(step.event), list(step.cells), step.beliefs) for step in steps]

    assert plain(again[: len(so_far)]) == plain(so_far)


@pytest.mark.parametrize("sight", range(9))
def test_sight_is_a_disc_in_the_open(sight):
    board = Board(open_map(21).terrain)
    seen = board.cells(Sensor(open_map(21), sight).look(board.index((10, 10))))
    assert set(seen) == {
        (x, y) for x in range(21) for y in range(21) if (x - 10) ** 2 + (y - 10) ** 2 <= sight**2
    }


def test_walls_block_sight():
    world = grid("A.#../..#../###..")
    board = Board(world.terrain)
    assert max(x for x, _ in board.cells(Sensor(world, 9).look(board.index((0, 0))))) == 2


def test_recorded_floods_are_capped(monkeypatch):
    monkeypatch.setattr(robot, "SHOWN_FLOOD_CELLS", 2000)
    steps = steps_of(generate("loops", 31, 31, 1), "micromouse")
    assert 2000 <= sum(len(s.cells) for s in steps if isinstance(s.event, Spread)) < 2000 + 31 * 31
    assert isinstance(steps[-1].event, Finish)


@needs_data
@pytest.mark.parametrize(
    "row",
    [
        pytest.param(
            row, id=row["file"], marks=pytest.mark.slow if "halfsize" in row["file"] else ()
        )
        for row in table("micromouse/computed.tsv")
    ],
)
def test_contest_mazes(row):
    world = pathviz.load_map(DATA / "micromouse" / row["file"])
    assert (world.width, len(world.goals)) == (2 * int(row["width"]) + 1, int(row["goal_cells"]))
    last = ending(steps_of(world, "micromouse", floods=False))
    if row["shortest_moves"] == "none":
        assert last == (NoPath,)
    else:
        assert last == (Finish, 2 * int(row["shortest_moves"]))
    mapping = steps_of(world, floods=False)
    rooms = [1 for (x, y), free in knowledge(world, mapping).items() if free and x % 2 and y % 2]
    assert len(rooms) == int(row["reachable_cells"])
    assert len(arrivals(mapping)) <= 2 * arrivals(mapping)[-1].floor_known
