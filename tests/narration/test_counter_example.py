"""Dijkstra on negative weights: each claim against the textbook's algorithm and networkx."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import networkx as nx
import pytest

from pathviz.core.networks.network import Edge
from tests.effort import effort
from tests.graph_oracle import Notebook
from tests.narration.graphs import facts, show_of, story_at
from tests.networks import as_networkx, example, random_graph
from tests.support import ROOT

REFUND = ROOT / "assets/graphs/refund.txt"


def with_refunds(seed):
    """Most have no negative cycle. One in six is undirected."""
    network, random = random_graph(seed, negative=True), Random(seed)
    refund = Edge(*random.sample(network.nodes, 2), -random.randint(1, 9))
    return replace(network, edges=(*network.edges, refund), directed=seed % 6 > 0)


def test_lesson_seven_s_example_goes_wrong():
    show = show_of(example("refund"))
    stories = [story_at(show, step) for step in range(show.run.last + 1)]
    assert stories[0].text.startswith("A counter-example: the edge from B to A weighs −4")
    assert "counter-example" in show.narrator.caveat
    assert "treats 3 as final" in stories[2].text
    assert "A would cost 5 − 4 = 1, which beats 3. But A is already final" in stories[3].text
    assert stories[-1].text == (
        "It costs 6, which is 2 more than the cheapest path, 4. "
        "A was made final at 3, but by the negative edge from B to A it costs only 1."
    )
    assert show_of(example("seven-towns")).narrator.caveat == ""
    assert "too high" in show_of(example("too-high"), "astar").narrator.caveat


def test_each_step_and_the_last_word_are_true():
    endings = Counter()
    for seed in range(effort(70, 1500)):
        network = with_refunds(seed)
        book, show, graph = Notebook(network, "dijkstra"), show_of(network), as_networkx(network)
        for step, page in enumerate(book.pages[1:], 1):
            text, via = story_at(show, step).text, page.node
            beaten = [
                near
                for near in graph[via]
                if near in page.order
                if page.value(via) + book.length_of(via, near) < page.value(near)
            ]
            assert ("ignores" in text) == (bool(beaten) and page.what != "goal")
            assert "ignores" not in text or facts(text)[-2:] == [page.value(beaten[0]), beaten[0]]
        story, run = story_at(show, show.run.last), show.run
        endings[story.title, bool(book.path)] += 1
        said, reached = facts(story.text), nx.descendants(graph, book.start) | {book.start}
        if nx.negative_edge_cycle(graph.subgraph(reached).copy()):
            assert (story.title, story.warning) == ("A negative cycle", True)
            assert said[:-1] == [book.nodes[node] for node in run.cycle()]
            assert said[-1] == nx.path_weight(graph, said[:-1], "weight") < 0
            continue
        true = nx.single_source_bellman_ford_path_length(graph, book.start)
        wrong = [node for node in book.now.order if book.now.value(node) > true[node]]
        assert story.text.endswith("happens to be right.") == (not wrong)
        if wrong:
            node, final, tail, head, least = said[-5:]
            assert (node in wrong, final, least) == (True, book.now.value(node), true[node])
            way = [book.nodes[each] for each in run.better_path()][::-1]
            assert (tail, head) in pairwise(way[: way.index(node) + 1])
            assert book.length_of(tail, head) < 0
            assert nx.path_weight(graph, way, "weight") == true[way[-1]]
            assert (story.title == "Not the cheapest") == (book.goal in wrong)
            assert (way[-1] == book.goal) == (book.goal in wrong)
    assert {("Not the cheapest", True), ("A wrong distance", False)} <= set(endings)
    assert {("A negative cycle", True), ("Path found", True)} <= set(endings)


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("export -o out.svg", 0),
        ("export -o out.svg --compare bellman-ford", 0),
        ("export -o out.svg --compare astar", 2),
        ("export -o out.svg --algorithm ida-star", 2),
        ("export -o out.py", 2),
        ("worksheet -o out.pdf", 2),
        ("solve", 2),
    ],
)
def test_it_may_be_watched_but_gives_no_answer(cli, tmp_path, monkeypatch, words, status):
    monkeypatch.chdir(tmp_path)
    command, *rest = words.split()
    code, _, err = cli(command, REFUND, *rest)
    assert (code, "negative weight" in err) == (status, status == 2)
