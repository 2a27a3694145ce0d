from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathviz import InputError, parse_graph
from pathviz.core.networks.editing import rename_node
from pathviz.core.networks.network import Edge, Network
from pathviz.formats.graphs.dot import write_dot
from pathviz.formats.lesson import parse_lesson
from pathviz.formats.load import serialise
from tests.networks import networks

names = st.text("ab ,\"'\\=-:{}#ś;", min_size=1, max_size=6).map(
    lambda t: " ".join(t.split()) or "x"
)


@pytest.mark.parametrize("write", [serialise, write_dot])
@given(network=networks(), name=names, title=names)
@settings(max_examples=40)
def test_a_graph_reopens_whole(write, network, name, title):
    network = rename_node(
        replace(network, title=title, h={network.start: 1.5}), network.start, name
    )
    assert parse_graph(write(network)) == network


def test_version_1_of_the_saved_format_opens():
    text = (
        "format: pathviz-graph 1\ntitle: T\ndirected: yes\nstart: =1\n\n"
        'node,\'=1,0,1.5,3\nnode,"a,b",,,\nedge,\'=1,"a,b",-2\n'
    )
    network = Network(
        ("=1", "a,b"), (Edge("=1", "a,b", -2),), True, "=1", None, "T", {"=1": (0, 1.5)}, {"=1": 3}
    )
    assert (parse_graph(text), serialise(network)) == (network, text)
    with pytest.raises(InputError, match="pathviz-graph 2"):
        parse_graph(text.replace("graph 1", "graph 2"))


def test_dot_as_people_write_it():
    network = parse_graph(
        """// a comment
        strict digraph G {
          rankdir=LR; node [shape=circle]
          a -> b -> "c d" [label="2,5 km"]; b:n -> {e f} [weight=3, label="road"]
          subgraph cluster_0 { edge [weight=7]; e -> f; lonely }
          f -> a
        }"""
    )
    edges = [
        ("a", "b", 2.5),
        ("b", "c d", 2.5),
        ("b", "e", 3),
        ("b", "f", 3),
        ("e", "f", 7),
        ("f", "a", 1),
    ]
    assert (sorted(network.edges), network.title, "lonely" in network.nodes) == (edges, "", True)


def test_a_lesson_on_a_graph(tmp_path):
    (scene,) = parse_lesson(
        'format = "pathviz-lesson 1"\ntitle = "T"\n[[scene]]\ncaption = "c"\n'
        'graph = """\nA B 2\nB C 3\n"""\nmethod = "A*"\nweight = 2\nheuristic = "zero"\n'
        'start = "B"\ngoal = ""\ntable = "by-node"',
        tmp_path,
    ).scenes
    options, network = scene.setup.graph, scene.content
    assert (network.start, network.goal, network.is_placed) == ("B", None, True)
    assert (options.search.name, options.guidance.weight, options.sheet.value) == (
        "astar",
        2,
        "by-node",
    )
