"""What a graph looks like at each step, against networkx."""

import re
from itertools import accumulate, combinations, islice, pairwise

import networkx as nx
import pytest
from pygame import Rect

import pathviz
from pathviz.core.algorithms import NETWORK_SEARCHES
from pathviz.core.networks.generators import random_network
from pathviz.core.networks.network import Edge, Network
from pathviz.core.setup import GraphOptions, Setup, Sheet
from pathviz.render.shapes import Box, Clip, Segments, Stamps, Text
from pathviz.render.theme import DARK, LIGHT
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.networks import SEVEN_TOWNS, as_networkx, best_first, example
from tests.render.seeing import (
    SeenGraph,
    as_seen,
    check_graph,
    check_places,
    drawn,
    every,
    middle,
    small_network,
    strokes,
)

VALUE = r"([fg] )?\d+|∞"


def valued(network, name, node, g):
    return {"astar": f"f {g + network.h[node]}", "greedy": f"g {g}"}.get(name, str(g))


def show_of(network, name="dijkstra"):
    options = GraphOptions(NETWORK_SEARCHES[name], sheet=Sheet.NONE)
    return make_show(network, Setup(graph=options))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", NETWORK_SEARCHES)
def test_the_graph_is_drawn_as_it_is_with_the_path_that_was_found(name, seed):
    network, theme = small_network(seed), LIGHT if seed < 2 else DARK
    show, path = show_of(network, name), pathviz.solve_graph(network, name).path
    first, last = (SeenGraph(drawn(show, k, theme=theme).shapes, network.nodes) for k in (0, 10**9))
    for seen in (first, last):
        check_graph(seen, network, theme)
        if name in ("astar", "greedy", "ida-star"):
            assert seen.beside("h = .*") == {node: f"h = {h}" for node, h in network.h.items()}
        else:
            assert seen.beside("[a-z].*") == {network.start: "start", network.goal: "goal"}
    assert first.coloured(theme.path) == set()
    assert last.coloured(theme.path) == as_seen(network, pairwise(path))
    if name not in ("dfs", "bidirectional", "ida-star"):
        graph, values = as_networkx(network), last.beside(VALUE)
        costs = [graph[a][b]["weight"] for a, b in pairwise(path)]
        sums = range(len(path)) if name in ("bfs", "wavefront") else accumulate(costs, initial=0)
        assert [values[node] for node in path] == [
            valued(network, name, node, g) for node, g in zip(path, sums, strict=True)
        ]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy"])
def test_each_take_colours_and_labels_the_right_nodes_and_edges(name, seed):
    network = small_network(seed)
    show, values, parents, done = show_of(network, name), {network.start: 0}, {}, set()
    takes = best_first(network, None if name == "dijkstra" else network.h, name != "greedy")
    for step, (taken, _, relaxed, queue) in enumerate(takes, 1):
        if taken == network.goal:
            break
        seen = SeenGraph(drawn(show, step).shapes, network.nodes)
        parents |= {node: taken for node, _, _ in relaxed}
        values |= {node: new for node, _, new in relaxed}
        expected = dict.fromkeys(network.nodes, "∞")
        expected |= {node: valued(network, name, node, g) for node, g in values.items()}
        words = seen.beside(VALUE)
        assert {node: re.sub(" ?~.*~ ?", "", each) for node, each in words.items()} == expected
        struck = {node: each.split("~")[1] for node, each in words.items() if "~" in each}
        replaced = {
            node: valued(network, name, node, old).split()[-1] if old else "∞"
            for node, old, _ in relaxed
        }
        assert struck.items() <= replaced.items()  # wider values may leave them no room
        assert struck == replaced or name != "dijkstra"

        fresh = as_seen(network, [(taken, node) for node, _, _ in relaxed])
        assert seen.coloured(LIGHT.current) == fresh
        assert (
            seen.coloured(LIGHT.line)
            == as_seen(network, [e[::-1] for e in parents.items()]) - fresh
        )
        inner = set(network.nodes) - {network.start, network.goal}
        looks = {node: look_of(seen.nodes[node]) for node in inner}
        states = (
            dict.fromkeys(done, "done") | dict.fromkeys(dict(queue), "waiting") | {taken: "now"}
        )
        assert looks == {node: states.get(node, "unreached") for node in inner}
        done.add(taken)


def look_of(box):
    if box.fill == LIGHT.card:
        return "waiting" if box.edge == LIGHT.line else "unreached"
    if box.fill == LIGHT.current:
        return "now"
    red, green, blue = box.fill
    return "done" if red < green < blue else "far"


def test_the_two_waves_differ_in_colour():
    names = tuple("ABCDEF")
    places = {name: (x, 0) for x, name in enumerate(names)}
    chain = Network(
        names, tuple(Edge(*ends) for ends in pairwise(names)), False, "A", "F", "", places
    )
    seen = SeenGraph(drawn(show_of(chain, "bidirectional"), 3).shapes, names)
    assert [look_of(seen.nodes[name]) for name in "BCDE"] == ["done", "now", "unreached", "far"]
    assert {edge.weight for edge in seen.edges} == {""}


def test_a_cheaper_path_is_shown_beside_a_dear_one():
    seen = SeenGraph(drawn(show_of(SEVEN_TOWNS, "bfs")).shapes, SEVEN_TOWNS.nodes)
    cheapest = nx.dijkstra_path(as_networkx(SEVEN_TOWNS), "A", "G")
    unused = as_seen(SEVEN_TOWNS, pairwise(cheapest)) - seen.coloured(LIGHT.path)
    assert seen.coloured(LIGHT.better) == unused != set()


def test_edges_both_ways_each_have_their_own_arrow_and_weight():
    network = example("one-way")
    check_graph(SeenGraph(drawn(show_of(network), 0).shapes, network.nodes), network, LIGHT)


def test_a_prediction_marks_each_node_with_its_own_sign():
    flags = {"B": "picked", "C": "right", "D": "wrong", "E": "missed"}
    shapes = drawn(show_of(SEVEN_TOWNS), 1, View(flags=flags)).shapes
    signs = SeenGraph(shapes, SEVEN_TOWNS.nodes).beside("[?✓✕!]")
    assert signs == {"B": "?", "C": "✓", "D": "✕", "E": "!"}
    places = {text.words: middle(text) for text in every(Text, shapes)}
    discs = {middle(box): box.fill for box in every(Box, shapes)}
    assert [discs[places[sign]] for sign in "?✓✕!"] == [
        LIGHT.line,
        LIGHT.better,
        LIGHT.warning,
        LIGHT.text,
    ]


def test_fractions_what_is_being_typed_and_a_refused_edge_are_shown():
    edges = (Edge("A", "B", 2.125), Edge("B", "C", -3))
    places = {"A": (0, 0), "B": (2, 0), "C": (4, 1)}
    show = show_of(Network(tuple("ABC"), edges, True, "A", "C", positions=places), "astar")
    shapes = drawn(show, 0, View(selected="B", typed="7")).shapes
    assert {"2.125", "−3"} <= {text.words for text in every(Text, shapes)}
    seen = SeenGraph(shapes, "ABC")
    assert (seen.coloured(LIGHT.warning), seen.beside("h.*")) == ({("B", "C")}, {"B": "h = 7"})
    seen = SeenGraph(drawn(show, 0, View(selected=0, typed="58")).shapes, "ABC")
    assert [edge.weight for edge in seen.edges if edge.ends == ("A", "B")] == ["58"]


def test_only_an_h_that_is_too_high_is_marked():
    network = example("too-high")
    (graph,) = (s for s in drawn(show_of(network, "astar"), 0).shapes if isinstance(s, Clip))
    assert SeenGraph(graph.shapes, network.nodes).beside("h.*!") == {"A": "h = 9 !"}


@pytest.mark.parametrize("seed", range(6))
def test_no_text_lies_over_another(seed):
    shapes = drawn(show_of(small_network(seed), "astar")).shapes
    areas = [Rect(text.inked) for text in every(Text, shapes)]
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))


def test_a_large_graph_is_dots_and_lines_in_the_right_places():
    network = random_network(900, 1)
    show = show_of(network)
    (clip,) = drawn(show).shapes
    assert isinstance(clip, Clip)
    dots = sorted(dot for stamps in every(Stamps, [clip]) for dot in map(tuple, stamps.offsets))
    names = sorted(network.nodes, key=lambda n: (network.positions[n][0], -network.positions[n][1]))
    check_places(dots, map(network.positions.get, names))
    name_at, lines = dict(zip(dots, names, strict=True)), {}
    for segments in every(Segments, [clip]):
        pairs = [(name_at[tuple(a)], name_at[tuple(b)]) for a, b in strokes(segments)]
        lines[segments.colour] = as_seen(network, pairs)
    assert lines.pop(LIGHT.path) == as_seen(network, pairwise(pathviz.solve_graph(network).path))
    assert set().union(*lines.values()) == as_seen(network, [edge[:2] for edge in network.edges])
    ends = {box.fill: pytest.approx(middle(box), abs=1.5) for box in every(Box, [clip])}
    assert dots[names.index(network.start)] == ends[LIGHT.start]
    assert dots[names.index(network.goal)] == ends[LIGHT.goal]

    taken, _, _, queue = list(islice(best_first(network), 8))[-1]
    stamps = every(Stamps, drawn(show, 8).shapes)
    seen = {each.box.fill: {name_at[tuple(dot)] for dot in each.offsets} for each in stamps}
    assert (seen[LIGHT.current_edge], seen[LIGHT.line]) == ({taken}, set(dict(queue)))
