"""Weights are added exactly, or refused by name; and none is shown as 0."""

from fractions import Fraction
from random import Random

import networkx as nx
import pytest

import pathviz
from pathviz import InputError
from pathviz.core.setup import Mode
from tests.reading import written


def test_random_weights_of_any_size_are_exact_or_refused():
    random, solved = Random(1), 0
    for _ in range(400):
        low = random.randint(-12, 5)
        high = min(low + random.choice([0, 3, 9, 14, 20]), 7)
        truth = nx.DiGraph()
        for tail, head in {tuple(random.sample("ABCDE", 2)) for _ in range(9)} | {("A", "E")}:
            digits = random.randint(-20, 99) if random.random() < 0.3 else random.randint(1, 99)
            truth.add_edge(tail, head, text=f"{digits}e{random.randint(low, high)}")
        for *_, edge in (edges := sorted(truth.edges(data=True), key=lambda edge: edge[:2])):
            edge["weight"] = Fraction(edge["text"])
        graph = pathviz.parse_graph("".join(f"{a} -> {b} {e['text']}\n" for a, b, e in edges))
        try:
            expected = float(nx.bellman_ford_path_length(truth, "A", "E"))
        except nx.NetworkXUnbounded:
            expected = "the cycle"
        try:
            found = pathviz.solve_graph(graph, "bellman-ford", start="A", goal="E").cost
        except InputError as error:
            found = error.cause[:9]
            if "cannot be added exactly" in error.cause:
                assert high - low > 9
                continue
        assert found == expected
        solved += 1
    assert 300 < solved < 400


def test_computed_weights_are_held_to_their_leading_figures():
    random = Random(1)
    weights = [random.random() for _ in range(2000)]
    graph = pathviz.parse_graph("".join(f"{n} -> {n + 1} {w}\n" for n, w in enumerate(weights)))
    assert pathviz.solve_graph(graph, start="0", goal="2000").cost == pytest.approx(
        sum(weights), 1e-12
    )


def test_a_refusal_names_the_edge_and_both_weights(user):
    graph = pathviz.parse_graph("A -> B 1000000000\nB -> C 0.000000000025")
    cause = "from B to C weighs 0.000000000025, which cannot be added exactly beside 1,000,000,000"
    with pytest.raises(InputError, match=cause):
        pathviz.solve_graph(graph, start="A")
    user.use(
        pathviz.parse_graph(f"format: pathviz-graph 1\nstart: A\nedge,A,B,1e9\nedge,B,C,{2.5e-11}"),
        mode=Mode.GRAPH,
    )
    assert (user.story.title, cause in user.story.text) == ("Weights too far apart", True)
    with pytest.raises(InputError, match="too small"):
        pathviz.parse_graph("A -> B 1e-400")


@pytest.mark.parametrize("table", ["by-step", "by-node", "matrix", "list"])
def test_small_weights_are_printed(cli, tmp_path, table):
    (tmp_path / "g").write_text("A -> B 0.00000002\nB -> C 0.00000005\nC -> D 3")
    out = cli("solve", tmp_path / "g", "--start", "A", "--goal", "C", "--table", table)[1]
    *rows, route, _ = out.splitlines()
    assert ("0.00000002" in "".join(rows), "0.00000007" in route) == (True, True)


def test_small_weights_are_drawn(user):
    user.use(pathviz.parse_graph("A -> B 0.00002\nB -> C 3"), mode=Mode.GRAPH)
    assert "0.00002" in [words for words, _ in written(user.work.show)]
