"""DOT means what it means to Graphviz, whose own parser is the oracle."""

from collections import Counter
from random import Random

import pytest

from pathviz import InputError, parse_graph
from pathviz.formats.graphs.dot_syntax import DotGraph

NAMES = ["a", "b", "c", "d", "1", "-2.5", '"x y"', '"node"', "żółw", '"a"', '"e" + "f"', "_g"]
GAPS = [" ", " ", "\n", " /* a -> b } */ ", " // ] c\n", "\n# 7\n"]


def random_dot(random):
    is_directed, numbers = random.random() < 0.5, iter(range(1000))
    link = "->" if is_directed else "--"

    def attributes():
        pairs = [f"{random.choice(['label', 'len', 'h'])}={random.randint(1, 9)}" for _ in range(3)]
        between = random.choice([",", ";", " ", "]["])
        return f"[{between.join(pairs[: random.randint(0, 3)])}]"

    def end(depth):
        if depth < 3 and random.random() < 0.25:
            name = random.choice(["", "subgraph", f"subgraph s{next(numbers)}", "SubGraph same"])
            return f"{name} {block(depth + 1)}"
        ports = ["", "", "", ":n", ":p:sw"]
        count = random.choice([1, 1, 1, 2])
        return ", ".join(random.choice(NAMES) + random.choice(ports) for _ in range(count))

    def statement(depth):
        if random.random() < 0.25:
            return random.choice([f"edge {attributes()}", f"NODE {attributes()}", "rankdir=LR"])
        ends = (end(depth) for _ in range(random.choice([1, 2, 2, 3])))
        gap = random.choice(GAPS)
        return f"{gap}{link}{gap}".join(ends) + random.choice(["", attributes()])

    def block(depth):
        count = random.randint(0, 2) if depth else random.randint(1, 6)
        return (
            "{" + "".join(statement(depth) + random.choice([";", "\n"]) for _ in range(count)) + "}"
        )

    return random.choice(["", "strict "]) + ("digraph " if is_directed else "graph G ") + block(0)


def test_random_files_agree_with_graphviz():
    graphviz = pytest.importorskip("pygraphviz", reason="Graphviz's parser is not installed")
    random = Random(1)
    for _ in range(400):
        text = random_dot(random)
        ours, theirs = DotGraph(text, 0), graphviz.AGraph(string=text)

        def key(tail, head, given, is_directed=ours.is_directed):
            ends = (tail, head) if is_directed else sorted((tail, head))
            return *ends, given.get("label") or "", given.get("len") or ""

        assert {name: given.get("h", "") for name, given in ours.nodes.items()} == {
            str(node): node.attr.get("h") or "" for node in theirs.nodes()
        }, text
        assert Counter(key(*edge[:3]) for edge in ours.edges) == Counter(
            key(*map(str, edge), edge.attr) for edge in theirs.edges()
        ), text


@pytest.mark.parametrize(
    ("attributes", "weight"),
    [
        ("len=2.5", 2.5),
        ('label="2,5 km"', 2.5),
        ('label=" 12 minutes"', 12),
        ('label="$7"', 7),
        ("label=<<b>1</b>4>", 14),
        ('label="-3"', -3),
        ("label=1e-3", 0.001),
        ("xlabel=6", 6),
        ("label=4, len=9", 4),
        ("label=4, weight=9", 9),
        ("label=road, cost=8", 8),
        ("label=road", 1),
    ],
)
def test_the_weight(attributes, weight):
    assert parse_graph(f"graph {{ a -- b [{attributes}] }}").edges == (("a", "b", weight),)


@pytest.mark.parametrize("label", ["3/5", "2h30", "1:30", "3 or 4", "1,234", "5-7"])
def test_a_label_that_starts_with_a_number_is_never_taken_as_1(label):
    with pytest.raises(InputError, match=f"line 2: .*“{label}”"):
        parse_graph(f'graph {{ a -- b [label=2.5]\n b -- c [label="{label}"] }}')


def test_nodes_have_labels_places_and_estimates():
    network = parse_graph(r'graph { node [label="Town\n\N"]; 1 [pos="3,4!", h=2]; 1 -- 2 }')
    assert network.nodes == ("Town 1", "Town 2")
    assert (network.positions, network.h) == ({"Town 1": (3, 4)}, {"Town 1": 2})


def test_there_is_no_limit_of_its_own():
    text = "digraph {" + "".join(f"{n} -> {n + 1};" for n in range(6000)) + "}"
    assert len(parse_graph(text).edges) == 6000


def test_a_product_past_the_limit_is_refused_before_it_is_made(monkeypatch):
    monkeypatch.delattr(DotGraph, "_add_edge")
    group = "{" + " ".join(map(str, range(3000))) + "}"
    with pytest.raises(InputError, match="up to 200,000 edges"):
        parse_graph(f"digraph {{ {group} -> {group} }}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("graph {\na -- b\n[ }", "line 3: this is not valid DOT: “}”"),
        ("graph { a -- b [weight=x] }", "“x” is not a number"),
        ("graph {\na -> b }", "line 2: in DOT, a “digraph” has “->”"),
        ("graph { a -- b", "cut short"),
        ('graph { a -- "b }', "not valid DOT"),
        ("graph " + "{" * 1300 + "}" * 1300, "nested more than 100 deep"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_dot(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_graph(text)
