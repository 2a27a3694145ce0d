"""A graph's sheet and key for each search, read as a student would and checked with networkx."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import networkx as nx
import pytest
from pygame import Rect

import pathviz
from pathviz import i18n
from pathviz.core.algorithms import NETWORK_SEARCHES
from pathviz.core.networks.generators import random_network
from pathviz.core.networks.network import Edge, Network, in_order
from pathviz.core.setup import GraphOptions, Setup, Sheet
from pathviz.export.worksheet.choose import exercise_for
from pathviz.export.worksheet.page import Page, Paper
from pathviz.render.shapes import Box, Clip, Text
from pathviz.render.theme import PAPER
from tests.networks import as_networkx, best_first, example
from tests.render.seeing import (
    SeenGraph,
    as_seen,
    check_graph,
    every,
    small_network,
    spelt,
    within,
)

every_search = pytest.mark.parametrize("name", [n for n in NETWORK_SEARCHES if n != "ida-star"])
RULES = {
    "wavefront": ("Use the wavefront", "algorytmu falowego", "le front d’onde"),
    "bidirectional": ("Use two wavefronts", "dwóch fal", "deux fronts"),
    "bfs": ("Use breadth-first", "wszerz", "en largeur"),
    "dfs": ("Use depth-first", "w głąb", "en profondeur"),
    "dijkstra": ("Use Dijkstra", "Dijkstry", "de Dijkstra"),
    "astar": ("Use A*", "Użyj A*", "Applique A*"),
    "greedy": ("Use greedy", "zachłannego", "glouton"),
    "bellman-ford": ("Use the Bellman", "Bellmana", "de Bellman"),
}


class Printed:
    def __init__(self, network, name, is_key, layout=Sheet.BY_STEP):
        setup, paper = Setup(graph=GraphOptions(NETWORK_SEARCHES[name], sheet=layout)), Paper("a4")
        page = Page(paper, None, is_key)
        exercise_for(network, setup, paper).draw(page)
        shapes = page.sides[0].shapes
        (clip,) = (shape for shape in shapes if isinstance(shape, Clip))
        self.graph = SeenGraph(clip.shapes, network.nodes)
        self.above = spelt([t for t in every(Text, shapes) if t.area[1] < clip.area[1]], [])
        self.rows, self.below = [], ""
        for side in page.sides:
            assert ("Answer key" if is_key else i18n.tr("Name:")) in [
                t.words for t in every(Text, side.shapes)
            ]
            self._read_table([shape for shape in side.shapes if shape is not clip])
            assert all(
                side.area.inflate(-200, -200).contains(t.inked) for t in every(Text, side.shapes)
            )

    def _read_table(self, shapes):
        texts, rows = every(Text, shapes), {}
        for cell in sorted(box.area for box in every(Box, shapes) if box.edge):
            rows.setdefault(cell[1], []).append(spelt(within(Rect(cell), texts), shapes))
        if rows:
            self.heading, *body = (rows[top] for top in sorted(rows))
            self.rows += body
            self.below = spelt([text for text in texts if text.area[1] > max(rows) + 48], [])

    def column(self, place):
        return [row[place] for row in self.rows]


@every_search
@pytest.mark.parametrize("seed", range(3))
def test_the_sheet_shows_the_graph_and_only_its_key_shows_the_answer(name, seed):
    network = small_network(seed)
    sheet, key = (Printed(network, name, is_key) for is_key in (False, True))
    h = {node: f"h = {value}" for node, value in network.h.items()}
    for page in (sheet, key):
        check_graph(page.graph, network, PAPER)
        assert page.graph.beside(".*") == (h if name in ("astar", "greedy") else {})
        assert f"from {network.start} to {network.goal}" in page.above
        assert ("Follow the arrows" in page.above) == network.directed

    inner = set(network.nodes) - {network.start, network.goal}
    assert len({edge.colour for edge in sheet.graph.edges}) == 1
    assert {sheet.graph.nodes[node].fill for node in inner} == {PAPER.page}
    assert {words for row in sheet.rows for words in row} == {""}
    assert (sheet.heading, len(sheet.rows) >= len(key.rows)) == (key.heading, True)
    counts_edges = name in ("wavefront", "bidirectional", "bfs", "dfs")
    assert sheet.below == "Path: " + ("Number of edges:" if counts_edges else "Cost of the path:")

    path = pathviz.solve_graph(network, name).path
    cost = nx.path_weight(as_networkx(network), path, "weight")
    assert key.graph.coloured(PAPER.path) == as_seen(network, pairwise(path))
    assert {node for node in inner if key.graph.nodes[node].fill != PAPER.page} == set(path[1:-1])
    assert f"{' → '.join(path)} has {len(path) - 1} edges, and costs {cost}." in key.below
    least = nx.dijkstra_path_length(as_networkx(network), network.start, network.goal)
    assert (f"{cost - least} more than the cheapest path, {least}." in key.below) == (cost > least)


@every_search
@pytest.mark.parametrize(("place", "language"), [(0, "en"), (1, "pl"), (2, "fr")])
def test_the_instructions_name_this_search_and_no_other(name, place, language):
    i18n.set_language(language)
    words = Printed(small_network(0), name, is_key=False).above
    assert [each for each, rule in RULES.items() if rule[place] in words] == [name]


@pytest.mark.parametrize(
    ("graph", "name", "aim", "rule"),
    [
        ("seven-towns", "dijkstra", "Find the shortest path from A to G.", "Break ties"),
        ("seven-towns", "bellman-ford", "Find the shortest path", "Go through the nodes"),
        ("seven-towns", "bfs", "from A to G with the fewest edges.", "Try neighbours"),
        ("seven-towns", "dfs", "Find a path from A to G.", "Try neighbours"),
        ("seven-towns", "greedy", "Find a path from A to G.", "Break ties"),
        ("inconsistent", "astar", "Find the shortest path", "Break ties"),
        ("too-high", "astar", "Find a path", "Break ties"),
    ],
)
def test_a_sheet_asks_what_its_search_promises_and_gives_only_its_rule(graph, name, aim, rule):
    words = Printed(example(graph), name, is_key=False).above
    assert aim in words
    assert f"{rule} in alphabetical order." in words
    assert "2 before 10" not in words


@pytest.mark.parametrize(
    ("names", "order"), [("2 10", "numerical order"), ("v2 v10", "2 before 10")]
)
def test_numbered_nodes_have_their_own_order(names, order):
    a, b = names.split()
    assert order in Printed(Network((a, b), (Edge(a, b, 1),), False, a, b), "bfs", False).above


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy"])
def test_both_keys_of_a_best_first_search(name, seed):
    network = small_network(seed)
    h, history, taken, rows = network.h, {network.start: [(0, "")]}, [], []

    def entry(node, g, parent):
        value = {"dijkstra": g, "astar": f"{g}+{h[node]}={g + h[node]}", "greedy": h[node]}[name]
        return f"{value} ({parent})" if parent else str(value)

    for node, _, relaxed, _ in best_first(network, name != "dijkstra" and h, name != "greedy"):
        for near, _, new in relaxed:
            history.setdefault(near, []).append((new, node))
        known = {near: entry(near, *labels[-1]) for near, labels in history.items()}
        for near, old, _ in relaxed:
            if old is not None:
                known[near] = f"~{entry(near, *history[near][-2])}~ {known[near]}"
        rows.append([node, *("" if n in taken else known.get(n, "∞") for n in network.nodes)])
        taken.append(node)
    key = Printed(network, name, is_key=True)
    assert key.heading[1:] == list(network.nodes)
    assert [[words.replace("~ ~", " ") for words in row] for row in key.rows] == rows

    def overwritten(values):
        return " ".join([*(f"~{old}~" for old in values[:-1]), *map(str, values[-1:])])

    key = Printed(network, name, is_key=True, layout=Sheet.BY_NODE)
    assert key.column(0) == list(network.nodes)
    for node, g, *more, previous, turn in key.rows:
        values = [value for value, _ in history.get(node, [])]
        f = overwritten([value + h[node] for value in values]) or "∞"
        assert g == (overwritten(values) or "∞")
        assert more == {"dijkstra": [], "astar": [str(h[node]), f], "greedy": [str(h[node])]}[name]
        assert previous == overwritten([parent for _, parent in history.get(node, [])])
        assert turn == (str(taken.index(node) + 1) if node in taken else "")


@pytest.mark.parametrize("seed", range(4))
def test_the_keys_of_the_other_searches_with_no_goal(seed):
    network = replace(small_network(seed), goal=None)
    graph, start = as_networkx(network), network.start
    rings = [" ".join(sorted(ring)) for ring in nx.bfs_layers(graph, start)]
    assert list(filter(None, Printed(network, "wavefront", True).column(1))) == rings
    assert Printed(network, "bfs", True).column(0) == list(nx.bfs_tree(graph, start))
    visits = Printed(network, "dfs", True).rows[-1][-1].split()
    assert visits == list(nx.dfs_preorder_nodes(graph, start))
    costs = nx.single_source_dijkstra_path_length(graph, start)
    last_round = Printed(network, "bellman-ford", True).rows[-1][1:]
    assert [int(words.split()[0]) for words in last_round] == [costs[n] for n in network.nodes]


def test_the_key_says_why_a_star_was_misled():
    words = Printed(example("too-high"), "astar", is_key=True).below
    assert words.endswith("h(A) = 9 is too high: the rest of the way costs only 3.")


def test_the_key_says_when_there_is_no_path():
    network = small_network(1)
    key = Printed(replace(network, start=network.goal, goal=network.start), "bfs", is_key=True)
    assert key.below == f"There is no path to {network.start}."


def test_a_table_too_long_for_one_side_runs_on_and_loses_no_row():
    network = replace(random_network(24, 1), goal=None)
    key = Printed(network, "dfs", is_key=True)
    calls = nx.dfs_labeled_edges(as_networkx(network), network.start)
    verbs = {"forward": "visit", "reverse": "return from"}
    assert key.column(0) == [f"{verbs[way]} {node}" for _, node, way in calls if way in verbs]


@pytest.mark.parametrize(("name", "weight"), [("bfs", ""), ("dijkstra", "1")])
def test_weights_that_are_all_one_are_printed_only_where_they_are_added_up(name, weight):
    network = small_network(0)
    network = replace(network, edges=tuple(Edge(*edge[:2]) for edge in network.edges))
    assert {edge.weight for edge in Printed(network, name, is_key=False).graph.edges} == {weight}


def test_the_key_marks_the_cheapest_of_parallel_edges():
    edges = (Edge("A", "B", 7), Edge("B", "A", 4), Edge("A", "B", 9))
    network = Network(("A", "B"), edges, False, "A", "B", positions={"A": (0, 0), "B": (3, 0)})
    seen = Printed(network, "dijkstra", is_key=True).graph
    assert [edge.weight for edge in seen.edges if edge.colour == PAPER.path] == ["4"]


@pytest.mark.parametrize("seed", range(5))
def test_towns_with_long_names_are_printed_whole_and_clear_of_each_other(seed):
    towns = "Arad,Bielsko-Biała,Łódź Fabryczna,Newcastle upon Tyne,Saint-Étienne-du-Rouvray,Sibiu"
    towns = Random(seed).sample(f"{towns},Timisoara,Wolverhampton,Zerind".split(","), 9)
    plain, paper = random_network(9, seed), Paper("a4")
    town = dict(zip(plain.nodes, towns, strict=True))
    edges = tuple(Edge(town[tail], town[head], weight) for tail, head, weight in plain.edges)
    places = {town[node]: place for node, place in plain.positions.items()}
    network = Network(in_order(towns), edges, False, towns[0], towns[-1], positions=places)
    page = Page(paper, None, is_key=False)
    exercise_for(network, Setup(graph=GraphOptions(NETWORK_SEARCHES["astar"])), paper).draw(page)
    (clip,) = (shape for shape in page.sides[0].shapes if isinstance(shape, Clip))
    texts = every(Text, clip.shapes)
    written = " ".join(text.words for text in texts).replace("- ", "-")
    assert all(town in written for town in towns)
    areas = [Rect(text.inked) for text in texts]
    assert all(len(area.collidelistall(areas)) == 1 for area in areas)
    assert min(text.size for text in texts) >= 7 * 3
