from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from random import Random

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pathviz
from pathviz import InputError, solve_graph
from pathviz.core.algorithms import ASTAR, NETWORK_SEARCHES, search_called
from pathviz.core.flaws import Inconsistent, TooHigh, flaws_of
from pathviz.core.heuristics import GRID_MEASURES, Guidance
from pathviz.core.networks.generators import network_of, random_network
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Edge, Network, in_order
from pathviz.core.work import finish
from tests.effort import effort
from tests.networks import SEVEN_TOWNS, as_networkx, best_first, example, networks
from tests.support import best, grid, problems


@pytest.mark.parametrize(
    ("name", "order", "path", "cost"),
    [
        ("bfs", "ABCDEFG", "ABEG", 18),
        ("dfs", "ABDCFEG", "ABDCFEG", 19),
        ("dijkstra", "ABDCFEG", "ABDFEG", 13),
        ("astar", "ABDFEG", "ABDFEG", 13),
        ("greedy", "ADEG", "ADEG", 18),
        ("wavefront", "ABCDEFG", "ABEG", 18),
        ("bellman-ford", "ABCDEFG", "ABDFEG", 13),
    ],
)
def test_the_worked_results(name, order, path, cost):
    solution = solve_graph(SEVEN_TOWNS, name)
    assert (solution.order, solution.path, solution.cost) == (tuple(order), tuple(path), cost)


@pytest.mark.parametrize("name", NETWORK_SEARCHES)
@given(network=networks())
def test_every_search_against_networkx(name, network):
    graph, solution = as_networkx(network), solve_graph(network, name)
    assert solution.found == nx.has_path(graph, network.start, network.goal)
    if solution.found:
        assert (solution.path[0], solution.path[-1]) == (network.start, network.goal)
        assert solution.cost == nx.path_weight(graph, solution.path, "weight")
        assert solution.length == len(solution.path) - 1
        if name in ("bfs", "wavefront", "bidirectional"):
            assert solution.length == nx.shortest_path_length(graph, network.start, network.goal)
        if name in ("dijkstra", "astar", "bellman-ford"):
            assert solution.cost == nx.dijkstra_path_length(graph, network.start, network.goal)


@pytest.mark.parametrize("name", NETWORK_SEARCHES)
@given(network=networks(goal=False))
def test_with_no_goal_a_search_gives_its_whole_tree(name, network):
    graph, start, solution = as_networkx(network), network.start, solve_graph(network, name)
    assert set(solution.distances) == nx.descendants(graph, start) | {start}
    if name in ("dijkstra", "astar", "bellman-ford"):
        assert solution.distances == nx.single_source_dijkstra_path_length(graph, start)
    if name in ("bfs", "wavefront", "bidirectional"):
        assert solution.distances == nx.shortest_path_length(graph, start)
    orders = {
        "bfs": nx.bfs_tree(graph, start),
        "dfs": nx.dfs_preorder_nodes(graph, start),
        "dijkstra": [node for node, *_ in best_first(network)],
    }
    assert name not in orders or list(solution.order) == list(orders[name])


@given(networks(weights=(-2, -1, 0, 1, 2, 3, 4, 5, 6), goal=False))
@settings(max_examples=effort(100, 300))
def test_bellman_ford_with_negative_weights(network):
    graph = as_networkx(network)
    reached = graph.subgraph(nx.descendants(graph, network.start) | {network.start}).copy()
    if not nx.negative_edge_cycle(reached):
        distances = nx.single_source_bellman_ford_path_length(reached, network.start)
        assert solve_graph(network, "bellman-ford").distances == distances
        return
    with pytest.raises(InputError, match="negative weight") as caught:
        solve_graph(network, "bellman-ford")
    cycle = str(caught.value).split("cycle ")[1].split(" has")[0].split(" → ")
    weight = nx.path_weight(graph, cycle, "weight")
    assert (cycle[0], weight < 0) == (cycle[-1], True)
    assert f"weight, −{-weight}:" in str(caught.value)


@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_a_negative_weight_is_refused_by_name(name):
    with pytest.raises(InputError, match=r"from B to A has a negative weight, −4.*Bellman–Ford"):
        solve_graph(example("refund"), name)


@given(networks(), st.integers(0, 999), st.sampled_from([1, 1.5, 2]))
def test_a_star_with_any_typed_h(network, seed, weight):
    graph, random = as_networkx(network), Random(seed)
    true = nx.shortest_path_length(graph, target=network.goal, weight="weight")
    h = {
        n: random.choice((0, true.get(n, 9), true.get(n, 9), true.get(n, 9) + seed % 2))
        for n in graph
    }
    network = replace(network, h=h)
    solution = solve_graph(network, "A*", weight=weight)
    weighted = {node: weight * value for node, value in h.items()}
    assert list(solution.order) == [node for node, *_ in best_first(network, weighted)]
    flaws, names = flaws_of(ASTAR.task(network)), network.nodes
    too_high = {node for node in true if h[node] > true[node]}
    assert {names[flaw.node] for flaw in flaws if isinstance(flaw, TooHigh)} == too_high
    if not too_high:
        steep = {(u, v) for u, v, w in graph.edges.data("weight") if h[u] > w + h[v]}
        assert {
            (names[f.node], names[f.near]) for f in flaws if isinstance(f, Inconsistent)
        } == steep
        assert not solution.found or solution.cost <= weight * true[network.start]


def test_an_inconsistent_h_takes_a_node_again():
    solution = solve_graph(example("inconsistent"), "astar")
    assert (solution.order, solution.cost) == (tuple("SBABG"), 7)


@pytest.mark.parametrize("measure", GRID_MEASURES)
@given(network=networks())
def test_h_from_positions_is_consistent(measure, network):
    assert flaws_of(ASTAR.task(network, guidance=Guidance(measure))) == []


def test_h_from_positions_helps():
    road = replace(
        pathviz.parse_graph("P Q 1\nQ R 1\nR S 1\nS T 1"),
        positions={name: (x, 0) for x, name in enumerate("PQRST")},
    )
    assert solve_graph(road, "astar", start="R", goal="T").order == tuple("RST")
    assert solve_graph(road, start="R", goal="T").order == tuple("RQSPT")


def test_decimal_weights_tie_exactly():
    network = pathviz.parse_graph("A C 0.1\nC B 0.2\nA D 0.3")
    assert solve_graph(network, start="A").order == tuple("ACBD")


def test_depth_first_has_no_recursion_limit():
    names = tuple(map(str, range(20_000)))
    chain = Network(names, tuple(Edge(*pair) for pair in pairwise(names)))
    assert solve_graph(chain, "dfs", start="0", goal="19999").length == 19_999


def test_names_are_ordered_as_people_do():
    names = ["2", "10", "a", "B", "b2", "b10", "École", "Ez", "Łódź", "Lublin"]
    assert in_order(reversed(names)) == tuple(names)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("A*", "astar"),
        ("BFS", "bfs"),
        ("Dijkstra's algorithm", "dijkstra"),
        ("Bellman–Ford", "bellman-ford"),
        ("depth first search", "dfs"),
    ],
)
def test_a_search_may_be_named_as_people_write_it(typed, name):
    assert search_called(typed).name == name


def crossings(network):
    def side(a, b, c):
        (ax, ay), (bx, by), (cx, cy) = (network.positions[name] for name in (a, b, c))
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    return sum(
        side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        for (a, b, _), (c, d, _) in combinations(network.edges, 2)
    )


@pytest.mark.parametrize("count", [1, 2, 3, 7, 12, 27, 60])
def test_generated_graphs_repeat_connect_and_do_not_cross(count):
    for seed in range(6):
        network = random_network(count, seed, directed=bool(seed % 2))
        assert network == random_network(count, seed, directed=bool(seed % 2))
        assert (network.nodes, crossings(network)) == (in_order(network.nodes), 0)
        assert len(nx.descendants(as_networkx(network), network.start)) == count - 1


def test_seven_towns_is_laid_out_with_no_crossing():
    assert crossings(finish(laid_out(replace(SEVEN_TOWNS, positions={})))) == 0


@given(networks())
@settings(max_examples=25)
def test_no_two_nodes_are_laid_on_one_another(network):
    points = np.array(list(finish(laid_out(replace(network, positions={}))).positions.values()))
    assert all(np.hypot(*(a - b)) > 0.25 for a, b in combinations(points, 2))


def test_a_large_graph_is_laid_out_with_neighbours_near():
    network = finish(laid_out(replace(random_network(900, 1), positions={})))
    lengths = [np.hypot(*np.subtract(*map(network.positions.get, e[:2]))) for e in network.edges]
    assert np.median(lengths) < np.ptp(list(network.positions.values()), axis=0).max() / 15


@given(problems(side=6, goals=1))
def test_a_map_and_its_graph_are_one(problem):
    network = network_of(problem)
    assert solve_graph(network, "bfs").length == best(problem)
    least = best(problem, "cost")
    assert solve_graph(network).cost == (least and pytest.approx(least, abs=0.05))


@pytest.mark.parametrize("measure", GRID_MEASURES)
@given(problem=problems(), weight=st.sampled_from([1, 1, 1.2, 3]))
@settings(max_examples=40)
def test_heuristics_and_weights_on_a_map(measure, problem, weight):
    cost, least = (
        pathviz.solve(problem, "astar", heuristic=measure.value, weight=weight).cost,
        best(problem, "cost"),
    )
    is_too_high = (measure.value, problem.moves) == ("manhattan", 8)
    assert least is None or least - 1e-6 <= cost <= least * weight * 2 ** (is_too_high / 2) + 1e-6
    task = ASTAR.task(problem, guidance=Guidance(measure))
    dx, dy = (min(abs(problem.start[i] - goal[i]) for goal in problem.goals) for i in (0, 1))
    h = {
        "manhattan": dx + dy,
        "octile": abs(dx - dy) + min(dx, dy) * 2**0.5,
        "euclidean": np.hypot(dx, dy),
        "chebyshev": max(dx, dy),
        "zero": 0,
    }[measure.value]
    assert task.h.of(task.starts[0]) / task.graph.unit == pytest.approx(h, abs=1e-5)


@cache
def kings_moves(side):
    return nx.strong_product(nx.path_graph(side), nx.path_graph(side))


@pytest.mark.parametrize("name", ["wavefront", "bfs", "astar", "dijkstra"])
@pytest.mark.parametrize("side", [6, 110])
def test_cutting_corners(name, side):
    terrain = (np.random.default_rng(side).random((side, side)) > 0.35).astype(np.uint8)
    terrain[:2, :2] = terrain[-2:, -2:] = 1
    kings = kings_moves(side)
    floor = kings.subgraph(cell for cell in kings if terrain[cell])
    goal, problem = (side - 1, side - 1), pathviz.Problem(terrain, (0, 0), ((side - 1,) * 2,), 8)
    solution = pathviz.solve(problem, name, cut_corners=True)
    weight = None if name in ("wavefront", "bfs") else lambda a, b, _: np.hypot(*np.subtract(a, b))
    least = nx.shortest_path_length(floor, (0, 0), goal, weight)
    assert (solution.cost if weight else solution.length) == pytest.approx(least)
    assert pathviz.solve(replace(grid("A#/#B"), moves=8), name).length is None
