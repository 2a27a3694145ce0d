"""The law of every reader: each line, column, sheet and number is used, or is named in a note."""

import re
from pathlib import Path
from random import Random

import pytest

from pathviz import InputError, Network, solve_graph
from pathviz.formats.account import Account
from pathviz.formats.load import parse_bytes
from pathviz.formats.reading import Hints, Kind, Option
from tests.effort import effort
from tests.formats.conventions import (
    CITIES,
    GRAPHS,
    MAPS,
    Graph,
    random_cities,
    random_graph,
    random_rooms,
    workbook,
)
from tests.formats.test_cities import TSP
from tests.formats.test_conventions import GRAPHS as WRITTEN_GRAPHS
from tests.formats.test_conventions import LINES, MAZES, TRIPS
from tests.formats.test_maps import MAZE, NUMBERS, OCTILE


def read(data, *wanted, **hints):
    data = data if isinstance(data, bytes) else data.encode()
    return parse_bytes(data, Path(), Account(Hints(wanted=wanted, **hints)))


def outcome(data, *wanted):
    try:
        opened = read(data, *wanted)
    except InputError as error:
        return str(error)
    content = opened.content
    return content, getattr(content, "aliases", None), opened.notes


def texts(opened):
    return [note.text for note in opened.notes]


def arcs(network):
    return Graph(network.nodes, list(network.edges), network.directed).arcs()


def graphs(name, count):
    convention, random = GRAPHS[name], Random(name)
    for _ in range(count // 5 if "workbook" in name else count):
        pool, directed = random.choice(convention.pools), random.choice(convention.ways)
        yield random_graph(random, pool, directed, convention.weighted)


@pytest.mark.parametrize("name", GRAPHS)
def test_a_random_graph_is_read_back(name):
    """A few bare lists also have another true meaning. Then a note says which was taken."""
    doubts = 0
    for graph in graphs(name, effort(10, 100)):
        opened = read(data := GRAPHS[name].write(graph), Kind.GRAPH)
        network = opened.content
        if (arcs(network), set(network.nodes)) != (graph.arcs(), set(graph.nodes)):
            assert not GRAPHS[name].is_plain, data
            assert any(n.is_doubt and n.option is not Option.DIRECTED for n in opened.notes), data
            doubts += 1
    assert doubts <= 2


@pytest.mark.parametrize("name", [name for name in GRAPHS if GRAPHS[name].weighted])
def test_a_changed_weight_changes_the_graph(name):
    random = Random(name)
    for graph in graphs(name, effort(5, 30)):
        edges, place = list(graph.edges), random.randrange(len(graph.edges))
        edges[place] = (*edges[place][:2], edges[place][2] + random.choice([1, 0.5, 1000]))
        before, after = (GRAPHS[name].write(each) for each in (graph, graph._replace(edges=edges)))
        assert outcome(before, Kind.GRAPH) != outcome(after, Kind.GRAPH), after


def as_rows(problem):
    rows = [["." if cost == 1 else "#" for cost in row] for row in problem.terrain.tolist()]
    for (x, y), sign in zip((problem.start, *problem.goals), "AB", strict=True):
        rows[y][x] = sign
    return ["".join(row) for row in rows]


@pytest.mark.parametrize("name", MAPS)
def test_a_random_map_is_read_back_and_so_is_a_changed_wall(name):
    random = Random(name)
    for _ in range(effort(3, 8) if "paint" in name or "workbook" in name else effort(6, 40)):
        rows = random_rooms(random)
        x, y = random.randrange(2, len(rows[0]) - 1, 2), random.randrange(1, len(rows), 2)
        changed = list(rows)
        changed[y] = rows[y][:x] + ("." if rows[y][x] == "#" else "#") + rows[y][x + 1 :]
        for each in (rows, changed):
            assert as_rows(read(MAPS[name](each), Kind.MAP, Kind.GRAPH).content) == each


@pytest.mark.parametrize("name", CITIES)
def test_random_cities_are_read_back(name):
    random = Random(name)
    for _ in range(effort(5, 15) if name == "workbook" else effort(20, 150)):
        rows = random_cities(random, random.choice(CITIES[name].pools))
        cities = read(data := CITIES[name].write(rows), Kind.CITIES).content
        assert [(n, *at) for n, at in zip(cities.names, cities.points, strict=True)] == rows, data


SAMPLES = [*MAZES, *LINES, *WRITTEN_GRAPHS, *TRIPS, TSP, MAZE, NUMBERS, OCTILE]


@pytest.mark.parametrize("place", range(len(SAMPLES)))
def test_no_stray_line_goes_unnoticed(place):
    """Wherever it is put, it is refused, changes the result, or is named."""
    lines, random = SAMPLES[place].split("\n"), Random(place)
    before = outcome(SAMPLES[place])
    for n, stray in enumerate(("77", "Q Z 77", "77 78", "see page 77")):
        places = [0, len(lines), random.randrange(len(lines))]
        for at in set(effort([places[(place + n) % 3]], places)):
            text = "\n".join([*lines[:at], stray, *lines[at:]])
            if "<graphml" not in text:  # words between XML's tags are no data
                assert outcome(text) != before, text


@pytest.mark.parametrize("place", range(len(SAMPLES)))
def test_no_number_goes_unnoticed(place):
    """Changing any one changes the result or the notes, unless a note names something left out."""
    text = re.sub(r"<\?xml.*?>|xmlns\S*|xsi:\S*|http\S*", "", SAMPLES[place])
    text = text if "<graphml" not in text else SAMPLES[place]
    before = outcome(text)
    said = " ".join(note.text for note in before[2])
    numbers = list(re.finditer(r"(?<![\w./])\d+(?![\w/])", text))
    for number in Random(place).sample(numbers, min(len(numbers), effort(2, 6))):
        changed = f"{text[: number.start()]}{int(number[0]) + 3}{text[number.end() :]}"
        if outcome(changed) == before:
            assert re.search("left out|Not used|a heading", said), changed


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("from,to,km,toll\nA,B,1,5\nB,C,2,6", "Not used, but could be the weights: “toll”."),
        ("from,to,line\nA,B,1\nB,C,2", "Not used, but could be the weights: “line”."),
        ("from,to,km,road\nA,B,1,east\nB,C,2,west", "Not used: “road”."),
        ("from,to,km\nA,B,2,5\nB,C,3,5", "Not used, but could be the weights: column 4."),
        ("from,to,toll\nA,B,1\nB,C,2", "Column “toll” was read as the weights."),
        (
            "from,to,km\nA,B,1\nB,C,\nC,D,\nD,E,4",
            "Edges with no weight were given 1. Their lines: 3–4.",
        ),
        ("name,x,y,people\nPau,1,2,70\nDax,3,4,20", "Not used: “people”."),
        ("A B 1\nB C 2\nEND\nthanks", "Lines left out: 3–4, such as “END”."),
        ("3 2\nA B 1\nB C 2\nA C", "Lines left out: 4, such as “A C”."),
        ("3 9\nA B 1\nB C 2", "Lines left out: 1, such as “3 9”."),
        ("# roads\nA B 1\n#B C 2\nC D 3", "Lines left out: 1, 3, such as “#B C 2”."),
        ("Our roads\nA B 1\nB C 2", "“Our roads” was read as the title."),
        ("here there effort\nA B 1\nB C 2", "Line 1 was read as a heading."),
        (
            "g = {'A': ['B'], 'B': ['A']}\nh = {'A': 1}",
            "Lines left out: 2, such as “h = {'A': 1}”.",
        ),
        ('{"start": "A", "edges": [["A", "B", 1]]}', "Not used: “start”."),
        ('{"A": {"B": {"toll": 3}}, "B": {}}', "Not used, but could be the weights: “toll”."),
        (
            '{"nodes": ["A"], "edges": [["A", "Z"]]}',
            "Edges name nodes that are not in the list: “Z”.",
        ),
        ("graph { a -- b [weight=2, label=7] }", "Not used, but could be the weights: “label”."),
        ('graph { a -- b [label="A4"] }', "Not used, but could be the weights: “label”."),
        ("graph { a -- b [fontsize=9] }", "Not used: “fontsize”."),
        (
            "graph { a -- b [label=2]; b -- c [len=3] }",
            "The weights were taken from several fields: “label”, “len”.",
        ),
        ("graph { a -- b }\ngraph { c -- d }", "Lines left out: 2, such as “graph { c -- d }”."),
        (
            "graph {\na -- b\nb -- c [style=invis] }",
            "Invisible edges were left out. Their lines: 3.",
        ),
        (
            "graph { a [label=T]; b [label=T] }",
            "The label “T” is repeated or too long, so the nodes go by their ids.",
        ),
        (
            "*Vertices 2\n*Edges\n1 2\n*Partition p\n1\n2",
            "Lines left out: 4–6, such as “*Partition p”.",
        ),
        ("p sp 2 1\nn 1 s\na 1 2 5", "Lines left out: 2, such as “n 1 s”."),
        (",A,B,C\nA,0,0,4\nB,0,0,∞\nC,4,∞,0", "0 was read as no edge."),
        (",P,Q,R\nP,0,1,4\nQ,1,0,0\nR,4,0,0\nsum,5,1,4", "Lines left out: 5, such as “sum,5,1,4”."),
        ("3 3\n0 0\n2 2\nA..\n.#.\n..B", "Lines left out: 2–3, such as “0 0”."),
        ("A.#\n..B\nwalls cost nothing", "Lines left out: 3, such as “walls cost nothing”."),
        ("x,y\n0,0\n3,4\n0,0", "These lines repeat a place: 4."),
        ("from,to,oneway\nA,B,yes\nB,C,no", "Not used, but could give directions: “oneway”."),
        ("3 4 7\n" + "\n".join("A..#.#.....B"), "The cells were laid out in rows of 3."),
        ("from;to;km\nA;B;1.200\nB;C;950", "“1.200” was read as a decimal, not as thousands."),
        ("A,B,500 m\nB,C,2\nC,D,7 m", "“2” has no unit, so it was given the others’."),
        ("A -> B\nb -> C", "These were read as different nodes: “B”, “b”."),
        ("2 -> 01\n1 -> 3", "These were read as different nodes: “01”, “1”."),
        ("Pau 4\nDax 5\nEly 4", "Each edge leads to a number, which may rather be its weight."),
        ("1: 2 2 3 9\n2: 3 3\n3:", "as from 1 to 2. The cheapest counts."),
        ("{1: [(2, 1)], 2: [(1, 2)]}", "Each pair was read as a neighbour, and then its weight."),
        ("id,far,a,b\n1,20,Pau,Dax\n2,30,Dax,Ely", "Columns 1 and 2 were read as the coordinates."),
        ("name,x,y\nA,0,0\nB,3,4\nC,3,0\nfrom,to\nA,B", "each weighs 1, however long it is."),
        ("from,to,km\nA,B,\nB,C,", "Column “km” is empty."),
        ("x,y,,1,2\n0,0,,best,7\n3,4", "Not used: column 4, column 5."),
        (TSP + "\nEOF\n9 9 9", "such as “9 9 9”."),
    ],
)
def test_what_is_left_out_is_named(text, note):
    assert any(each.endswith(note) for each in texts(read(text))), texts(read(text))


@pytest.mark.parametrize(
    "text",
    [
        "3 2\nA -> B 1\nB -> C 2",
        "3\n2\nA -> B 1\nB -> C 2",
        "2 3\nA.#\n..B",
        "Round the wall\nA.#\n..B",
        "2\nname,x,y\nPau,1,2\nDax,3,4",
        "digraph { a -> b [weight=2, label=2] }",
        ",A,B,C\nA,,1,\nB,1,,2\nC,,2,",
        'from,to,type,"length\n(km)"\nA,B,Directed,1\nB,C,Directed,2',
        "3\nA: B, C\nB: A\nC: A",
        TSP,
    ],
)
def test_a_file_that_is_used_whole_needs_no_note(text):
    assert read(text).notes == []


@pytest.mark.parametrize(
    ("text", "is_doubt"),
    [("# roads\nA -> B 1", False), ("# A -> C 5\nA -> B 1", True), ("Roads\nA -> B 1", False)],
)
def test_only_what_could_be_data_casts_doubt(text, is_doubt):
    opened = read(text)
    assert (len(opened.notes), opened.is_in_doubt) == (1, is_doubt)


@pytest.mark.parametrize(
    ("text", "one_way", "both_ways"),
    [
        ("A B 5\nB A 2\nB C 4\nC B 1", "AB5 BA2 BC4 CB1", ""),
        ("A B 5\nB A 5\nB C 4\nC B 4", "", "AB5 AB5 BC4 BC4"),
        ("A B 5\nB A 2\nB C 4", "", "AB2 AB5 BC4"),
        ('{"edges": [["A", "B", 5], ["B", "A", 2], ["B", "C", 4]]}', "AB5 BA2 BC4", ""),
        ('{"directed": false, "edges": [["A", "B", 5], ["B", "A", 2]]}', "", "AB2 AB5"),
        ("A -> B 1\nB -- C 2\nD <- C 3", "AB1 BC2 CB2 CD3", ""),
        ("from,to,type\nA,B,Undirected\nB,C,Directed", "AB1 BA1 BC1", ""),
        ('from,to\nA,"B, C"\nB,C\nC,', "AB1 AC1 BC1", ""),
        ("digraph { A -> B [dir=back]; B -> C [dir=both] }", "BA1 BC1 CB1", ""),
        ("digraph { edge [arrowhead=none]; A -> B }", "", "AB1"),
    ],
)
def test_the_direction(text, one_way, both_ways):
    network = read(text, Kind.GRAPH).content
    ends = (edge[:2] if network.directed else sorted(edge[:2]) for edge in network.edges)
    words = sorted(f"{a}{b}{e.weight:g}" for (a, b), e in zip(ends, network.edges, strict=True))
    assert (" ".join(words), network.directed) == (one_way or both_ways, bool(one_way))


@pytest.mark.parametrize("name", ["matrix", "neighbours", "dictionary"])
def test_calling_a_graph_directed_loses_no_way_back(name):
    for graph in graphs(name, 20):
        network = read(GRAPHS[name].write(graph), Kind.GRAPH, directed=True).content
        assert (network.directed, arcs(network)) == (True, graph.arcs())


@pytest.mark.parametrize(
    "name", ["csv", "arrows", "matrix", "dictionary", "dot, len", "yed", "pajek"]
)
def test_names_that_look_the_same_are_the_same(name):
    edges = [("Kraków", "Ło\u0301dz\u0301", 2), ("Łódź", "So\ufb01a", 3), ("Sofia\u200b", "Pau", 4)]
    clean = [("Kraków", "Łódź", 2), ("Łódź", "Sofia", 3), ("Sofia", "Pau", 4)]
    directed = GRAPHS[name].ways[0]
    if name in ("csv", "arrows", "dot, len"):
        data = GRAPHS[name].write(Graph([], edges, directed))
    else:
        data = GRAPHS[name].write(Graph(["Kraków", "Łódź", "Sofia", "Pau"], clean, directed))
        data = data.replace("Łódź", "Ło\u0301dz\u0301", 1).replace(r"\u00f3", r"o\u0301", 1)
    network = read(data, Kind.GRAPH).content
    assert arcs(network) == Graph([], clean, directed).arcs()


def test_a_workbook_names_its_other_sheets():
    data = workbook([["from", "to"], ["A", "B"]], empty=[], more=[["from", "to"], ["C", "D"]])
    assert texts(read(data))[0] == "Sheet “Sheet” was read. The others: “more”."
    other = read(data, sheet="MORE", directed=True)
    assert (other.content, other.notes) == (Network(("C", "D"), (("C", "D", 1),), True), [])
    with pytest.raises(InputError, match=r"no sheet “empty”.*“Sheet”, “more”"):
        read(data, sheet="empty")


def test_an_apostrophe_is_one_whether_curled_or_not():
    network = read("from,to\nPau,L'Haÿ\nL’Haÿ,Dax").content
    assert solve_graph(network, start="Pau", goal="Dax").length == 2
    assert solve_graph(network, start="L’Haÿ", goal="Dax").length == 1
