import math
from array import array
from itertools import pairwise, permutations, product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathviz.core.setup import TourOptions
from pathviz.core.tour import moves
from pathviz.core.tour.aiming import AIMS
from pathviz.core.tour.annealing import cool
from pathviz.core.tour.cities import Cities, random_cities
from pathviz.core.tour.exact import shortest_length
from pathviz.core.tour.schedule import plan
from pathviz.core.work import finish
from pathviz.formats.load import load
from pathviz.playback.tour_run import TourRun
from tests.support import DATA, graph, grid, needs_data


def length(d, tour):
    return sum(d[a][b] for a, b in pairwise([*tour, tour[0]]))


def edges(tour):
    return set(map(frozenset, pairwise([*tour, tour[0]])))


def distances(count, seed=0):
    return finish(random_cities(count, seed).distances())


def run(content, **options):
    annealing = TourRun(content, TourOptions(**options))
    annealing.record()
    annealing.seek(annealing.last)
    return annealing


def test_the_three_moves_do_what_the_table_says():
    d, tour = distances(9).tolist(), array("q", range(9))

    def after(change):
        return "".join("ABCDxEFGH"[city] for city in moves.rearranged(tour, -9, change[1]))

    assert after(moves.reverse(d, tour, -9, 2)) == "ACBDxEFGH"
    assert after(moves.reverse(d, tour, -9, 3)) == "ADCBxEFGH"
    assert after(moves.exchange(d, tour, -9, 2, 3, 2)) == "AFGDxEBCH"


@pytest.mark.parametrize("count", [4, 5, 6, 9])
@pytest.mark.parametrize("aim", AIMS)
def test_every_change_in_length_equals_the_full_difference(aim, count):
    """All positions and sizes, so wrap-round and adjacent stretches are among them."""
    d, tour = distances(count).tolist(), array("q", np.random.default_rng(1).permutation(count))
    sizes = range(1, count + 2)
    for place, ahead, shape in product(
        range(-count, 0), range(2, count - 1), product(sizes, sizes, (False, True))
    ):
        i, (delta, pieces) = aim(d, tour.tolist(), place, ahead, shape)
        after = moves.rearranged(tour, i, pieces)
        assert sorted(after) == list(range(count))
        assert math.isclose(delta, length(d, after) - length(d, tour), abs_tol=1e-8)


@given(
    st.integers(4, 25),
    st.integers(0, 99),
    st.integers(1, 3000),
    st.sets(st.sampled_from(moves.Move), min_size=1),
)
@settings(max_examples=60)
def test_each_proposal_follows_the_rule(count, seed, step, allowed):
    annealing = TourRun(
        random_cities(count, seed), TourOptions(seed=seed, moves=frozenset(allowed))
    )
    while annealing.last < step:
        annealing.record(0)
    d, lane = distances(count, seed), annealing.lanes[0]
    earlier, (stage, proposal) = lane.at(step - 1)[0], lane.at(step)
    assert proposal.move in allowed
    assert list(proposal.before) == list(earlier.tour)
    assert proposal.kept == (
        proposal.delta <= 0 or proposal.drawn <= math.exp(-proposal.delta / proposal.temperature)
    )
    assert list(stage.tour) == list(proposal.after if proposal.kept else proposal.before)
    gone, come = moves.changed_edges(proposal.before, proposal.after)
    assert set(map(frozenset, gone)) == edges(proposal.before) - edges(proposal.after)
    assert set(map(frozenset, come)) == edges(proposal.after) - edges(proposal.before)
    assert sum(d[edge] for edge in come) - sum(d[edge] for edge in gone) == pytest.approx(
        proposal.delta, abs=1e-6
    )
    assert stage.best_length == pytest.approx(length(d, stage.best_tour))
    assert stage.best_length <= min(stage.length, earlier.best_length) + 1e-6


@pytest.mark.parametrize("count", range(1, 10))
def test_small_instances_reach_the_optimum_of_brute_force(count):
    d = distances(count, count)
    optimum = min(length(d, (0, *rest)) for rest in permutations(range(1, count)))
    assert finish(shortest_length(d)) == pytest.approx(optimum)
    assert length(d, run(random_cities(count, count)).best_tour()) == pytest.approx(optimum)


@pytest.mark.parametrize(("points", "best"), [([(1, 1)] * 6, 0), ([(0, 0), (3, 4)] * 4, 10)])
def test_coinciding_stops(points, best):
    assert run(Cities(tuple(points))).lanes[0].stages[-1].best_length == best


def test_a_seed_gives_one_run_however_it_is_reached():
    whole, stepped = (
        run(random_cities(9, 1), seed=5),
        TourRun(random_cities(9, 1), TourOptions(seed=5)),
    )
    while stepped.last < 5000:
        stepped.record(0)
    for step in (4321, 7, 1000, 1001, 4321, 0):
        assert list(whole.lanes[0].at(step)[0].tour) == list(stepped.lanes[0].at(step)[0].tour)
    assert list(run(random_cities(9, 1), seed=6).lanes[0].at(0)[0].tour) != list(
        whole.lanes[0].at(0)[0].tour
    )


@pytest.mark.parametrize(
    ("count", "expected"),
    [(5, (8001, 2595, 1373, 2055)), (14, (65001, 4636, 5282, 2947))],
)
def test_a_seed_gives_the_run_that_lessons_were_written_for(count, expected):
    annealing = run(random_cities(count, 1), seed=7)
    _, first, *_, last = annealing.lanes[0].stages
    assert (
        annealing.last,
        round(first.length),
        last.worse_kept,
        round(last.best_length),
    ) == expected


def test_at_zero_no_worse_tour_is_kept():
    warm, cold = run(random_cities(10, 1), versus_cold=True).lanes
    assert cold.stages[-1].worse_kept == 0 < warm.stages[-1].worse_kept
    assert list(cold.stages[0].tour) == list(warm.stages[0].tour)


def test_the_teachers_temperature_and_cooling_are_used():
    schedule = run(random_cities(6, 1), temperature=800, cooling=50).lanes[0].annealer.schedule
    assert [cool(schedule, stage) for stage in range(3)] == [800, 400, 200]


@pytest.mark.parametrize(("count", "stages"), [(4, 5), (52, 901), (442, 1000), (1001, 1501)])
def test_the_default_schedule_follows_the_size_and_scale(count, stages):
    schedule = plan(np.full((count, 3), 40.0))  # all equally far apart, as on a lattice
    assert (schedule.stages, schedule.start) == (stages, 50)
    assert cool(schedule, stages) == pytest.approx(3.2)


def test_removing_a_city_keeps_the_others_and_their_names():
    cities = Cities(((0, 0), (1, 1), (2, 2)), ("a", "b", "c"), optimal_tour=(0, 1, 2))
    assert cities.without_city(1) == Cities(((0, 0), (2, 2)), ("a", "c")) != cities


def test_each_leg_drawn_in_a_maze_is_a_shortest_path():
    problem = grid("A.#*./..#../*...*")
    stops = run(problem).stops
    for (city, here), (other, there) in permutations(enumerate(stops.cells), 2):
        leg = stops.board.cells(stops.leg(city, other))
        assert leg in nx.all_shortest_paths(graph(problem), here, there)


def test_a_tour_through_a_maze_goes_round_walls_and_leaves_out_what_it_cannot_reach():
    problem = grid("A.#*.#*/..#..##/*.....*")
    annealing = run(problem)
    route = annealing.stops.board.cells(annealing.progress.route)
    assert annealing.stops.unreachable == [(6, 0)]
    assert route[0] == route[-1] == problem.start
    assert nx.is_path(graph(problem), route)
    assert {(3, 0), (0, 2), (6, 2)} <= set(route)
    assert len(route) - 1 == annealing.lanes[0].stages[-1].best_length == 20


@needs_data
@pytest.mark.slow
def test_berlin52_comes_within_one_percent():
    assert (
        run(load(DATA / "tsplib/berlin52.tsp").content).lanes[0].stages[-1].best_length
        <= 7542 * 1.01
    )
