"""GraphML, GML, Pajek, JSON and workbooks are read whole, or refused with the true cause."""

import io
import zipfile
from random import Random

import networkx as nx
import openpyxl
import pytest
from openpyxl.styles import Border, Color, PatternFill, Side

from pathviz import InputError
from pathviz.formats.reading import Kind, Meaning
from tests.formats.conventions import Graph, gml, random_graph, workbook, yed
from tests.formats.test_accounting import arcs, as_rows, read, texts

LINE = Graph(["P", "Q", "R"], [("P", "Q", 2), ("Q", "R", 3)], False)


@pytest.mark.parametrize("write", [nx.generate_graphml, nx.generate_gml, nx.generate_pajek])
def test_what_networkx_writes(write):
    random = Random(2)
    for directed in (False, True) * 10:
        graph = random_graph(random, random.choice(["keywords", "long", "from 0"]), directed)
        theirs = nx.DiGraph() if directed else nx.Graph()
        theirs.add_weighted_edges_from(graph.edges)
        network = read("\n".join(write(theirs))).content
        assert (arcs(network), network.directed, network.positions) == (graph.arcs(), directed, {})


def test_y_runs_down_in_yed_and_pajek():
    assert read(yed(LINE)).content.positions == {"P": (0, 0), "Q": (1, -1), "R": (2, -2)}
    drawn = gml(LINE).replace('"P"', '"P" graphics [ x 1 y 5 ]')
    assert read('Creator "yFiles"\n' + drawn).content.positions == {"P": (1, -5)}
    assert read(drawn).content.positions == {"P": (1, 5)}
    pajek = '*Vertices 2\n1 "P" 0.1 0.2\n2 "Q" 0.5 0.9 box ic Red\n*Edges\n1 2'
    assert read(pajek).content.positions == {"P": (0.1, -0.2), "Q": (0.5, -0.9)}


def test_yed_arrowheads_give_the_direction():
    text = yed(LINE).replace('source="none"', 'source="delta"', 1)
    assert arcs(read(text).content) == {("Q", "P"): 2, ("Q", "R"): 3, ("R", "Q"): 3}


def test_graphml_with_defaults_groups_and_mixed_edges():
    text = """<graphml><key id="w" for="edge" attr.name="cost"><default>5</default></key>
    <key id="n" for="node" attr.name="name"/><graph edgedefault="undirected">
    <node id="1"><data key="n">P</data></node><node id="alone"/>
    <node id="group"><graph><node id="Q"/><node id="R"/><edge source="Q" target="R" directed="true">
    <data key="w">2</data></edge></graph></node><edge source="1" target="Q"/>
    </graph><graph/></graphml>"""
    opened = read(text)
    assert opened.content.nodes == ("alone", "P", "Q", "R")
    assert arcs(opened.content) == {("P", "Q"): 5, ("Q", "P"): 5, ("Q", "R"): 2}
    assert texts(opened) == ["The file holds 2 graphs. The first was read.", "Not used: “group”."]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("*Arcs\n1 2 4\n*Edges\n2 3 5 c Red", "12:4 23:5 32:5"),
        ("*Arcslist\n1 2 3\n2 3", "12:1 13:1 23:1"),
        ("*Edgeslist\n1 2 3", "12:1 13:1 21:1 31:1"),
        ("*Matrix\n0 2 0\n0 0 1.5\n7 0 0", "12:2 23:1.5 31:7"),
        ('% roads\n*Arcs :1 "by bus"\n1 2 l "6 km"', "12:6"),
    ],
)
def test_the_sections_of_pajek(body, expected):
    network = read(f"*Network Our roads\n*Vertices 3\n{body}").content
    assert " ".join(f"{a}{b}:{w:g}" for (a, b), w in sorted(arcs(network).items())) == expected
    assert (network.title, network.nodes) == ("Our roads", ("1", "2", "3"))


@pytest.mark.parametrize(
    "text",
    [
        '{"nodes": ["P", "Q", "R"], "edges": [[0, 1, 2], [1, 2, 3]]}',
        '{"nodes": [{"id": "P"}, {"id": "Q"}, {"id": "R"}], "links": [{"source": 0, "target": 1, '
        '"value": 2}, {"source": 1, "target": 2, "value": 3}]}',
        '{"elements": {"edges": [{"data": {"id": "e1", "source": "P", "target": "Q", "weight": 2}},'
        '{"data": {"id": "e2", "source": "Q", "target": "R", "weight": "3"}}]}}',
        '{"directed": false, "graph": {"P": {"Q": 2}, "Q": {"R": 3}}}',
        '{"P": [{"to": "Q", "cost": 2}], "Q": [{"to": "P", "cost": 2}, {"to": "R", "cost": 3}], '
        '"R": [{"to": "Q", "cost": 3}]}',
    ],
)
def test_json(text):
    network = read(text).content
    assert (network.nodes, arcs(network)) == (("P", "Q", "R"), LINE.arcs())


def test_a_table_of_rooms():
    rows = ['"(1, 1)",1,0,0,1', '"(2, 1)",0,0,1,0', '"(1, 2)",0,1,0,1', '"(2, 2)",0,0,1,0']
    walls = [row[:8] + row[8:].translate(str.maketrans("01", "10")) for row in rows]
    for each in (rows, walls):
        terrain = read("\n".join(["cell,E,W,N,S", *each])).content.terrain
        assert terrain[1:-1].tolist() == [[0, 1, 1, 1, 0], [0, 1, 0, 1, 0], [0, 1, 0, 1, 0]]


def test_a_table_of_distances_among_other_columns_and_rows():
    names, apart = ["Pau", "Dax", "Agen"], [[0, 30, 50], [30, 0, 40], [50, 40, 0]]
    rows = [[name, "France", *row] for name, row in zip(names, apart, strict=True)]
    opened = read(
        workbook([["Trip"], ["town", "country", *names], *rows, ["sum", None, 80, 70, 90]])
    )
    assert (opened.content.names, opened.content.weights.tolist()) == (tuple(names), apart)
    assert texts(opened)[1] == "Not used: “country”."
    assert texts(opened)[-1].startswith("Lines left out: 6,")


def zipped(**parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def with_results(data, *results):
    """As a spreadsheet would have saved it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = (
        parts["xl/worksheets/sheet1.xml"].replace(b"<v />", b"<v/>").replace(b"<v></v>", b"<v/>")
    )
    for result in results:
        sheet = sheet.replace(b"<v/>", b"<v>%d</v>" % result, 1)
    return zipped(**parts | {"xl/worksheets/sheet1.xml": sheet})


FORMULAS = workbook([["from", "to", "km"], ["P", "Q", "=1+1"], ["Q", "R", "=C2+1"]])
OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def test_a_formula_gives_its_result():
    assert arcs(read(with_results(FORMULAS, 2, 3)).content) == LINE.arcs()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (FORMULAS, "formula in C2 has not been worked out"),
        (with_results(FORMULAS, 2), "formula in C3"),
        (with_results(FORMULAS, 0, 0), "formula in C2"),
        (FORMULAS[:2000], "damaged or cut short"),
        (zipped(mimetype="application/vnd.oasis.opendocument.spreadsheet"), r"\.ods .* as \.xlsx"),
        (OFFICE, r"\.xls .* as \.xlsx or \.csv"),
        (OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (zipped(**{"word/document.xml": ""}), r"\.docx .* paste"),
        (zipped(maze="A.B"), "zip archive; unpack"),
        (b"\0\0\0\x18ftypheic" + bytes(50), "HEIC .* JPEG or PNG"),
        (b"%PDF-1.4\n", "PDF .* JPEG or PNG"),
        ('<?xml version="1.0"?><gexf/>', "XML .“gexf”., but holds no GraphML"),
        ("\n<graphml>\n<graph>\n</graphml>", "line 4: this is not valid GraphML: mismatched tag"),
        ("<graphml><graph><hyperedge/></graph></graphml>", "hyperedges"),
        ("graph [\n node [ id 1 ]\n edge [ source 1 target 2 ] ]", "no node “2”"),
        ("graph [\n node [ id 1 ", "not valid GML: a bracket is not closed"),
        ("*Vertices 2\n*Edges\n1 3", "line 3: there is no node “3”"),
        ("*Vertices 2\n*Edges\n1 2 far", "line 3: the weight “far”"),
        ("*Vertices 2\n*Matrix\n0 1 1", "line 3: expected 2 fields"),
        ("*Vertices 900000\n*Edges", "up to 400,000 nodes"),
        ('{"A": {"B": 1}, "B": {}, "A": {"C": 2}}', "key “A” is given twice"),
        ('{"A": {"B": null}, "B": {}}', "weight “None”"),
        ('{"edges": [{"from": "A", "to": "B", "weight": [1, 2]}]}', r"weight “\[1, 2\]”"),
        (
            "G.add_edge('Pau', 'Dax', 4)\nG.add_edge('Dax', 'Ely', 5)",
            "is not a map|expected an edge",
        ),
        ("A B 900 m\nB C 2 km", "line 2: the weights “900 m” and “2 km” are in different units"),
        ("A -> B 2 hours\nB -> C 5 minutes", "different units"),
        ("A -> B 900\nB -> C 2k", "different units"),
        ("1 -> 2 3 4\n2 -> 1 5", "line 1: the weight"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "bytes",
)
def test_a_refusal_names_the_true_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def sheet_of(rows, **fills):
    return workbook(
        [[fills.get(sign, sign.strip(".") or None) for sign in row] for row in rows], (1, 1)
    )


@pytest.mark.parametrize(
    "colour",
    [Color(theme=1), Color(theme=0, tint=-0.5), Color(theme=4), Color(indexed=8), "7030A0"],
)
def test_walls_of_any_kind_of_colour(colour):
    data = sheet_of(
        ["Aww.", ".yw.", "y..B"], w=PatternFill("solid", colour), y=PatternFill("solid", "FFFF00")
    )
    assert as_rows(read(data).content) == ["A##.", "..#.", "...B"]


def test_a_colour_can_be_given_another_meaning():
    data = sheet_of(
        ["Aww.", "wyw.", "...B"], w=PatternFill("solid", "000000"), y=PatternFill("solid", "FFFF00")
    )
    told = "The cells’ colours were read like this: ■ #000000 = wall, ▲ #FFFF00 = {}."
    assert texts(read(data)) == [told.format("floor")]
    opened = read(data, signs={"▲": Meaning.WALL})
    assert (as_rows(opened.content), texts(opened)) == (
        ["A##.", "###.", "...B"],
        [told.format("wall")],
    )


def test_the_colours_of_a_table_make_no_map():
    black = PatternFill("solid", "000000")
    rows = [[None, *"PQR"], ["P", black, 2, None], ["Q", 2, black, 3], ["R", None, 3, black]]
    opened = read(workbook(rows), Kind.MAP, Kind.GRAPH)
    assert (arcs(opened.content), texts(opened)) == (
        LINE.arcs(),
        ["The cells’ colours were not read."],
    )


def test_a_hidden_sheet_is_not_the_first():
    book = openpyxl.load_workbook(io.BytesIO(workbook([["Z", "Y", 1]], new=LINE.edges)))
    book.active = 1
    book["Sheet"].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    assert arcs(read(file.getvalue()).content) == LINE.arcs()


@pytest.mark.parametrize("scope", ['for="edge"', 'for="all"', ""])
@pytest.mark.parametrize("named", ['id="w" attr.name="weight"', 'id="weight"'])
def test_a_default_holds_wherever_its_key_does(scope, named):
    opened = read(
        f'<graphml><key {named} {scope}><default>4</default></key><key id="h" for="node">'
        '<default>7</default></key><graph><node id="P"/><edge source="P" target="P"/>'
        "</graph></graphml>"
    )
    assert (opened.content.edges, opened.content.h, opened.notes) == (
        (("P", "P", 4),),
        {"P": 7},
        [],
    )


@pytest.mark.parametrize(
    ("colour", "digits"),
    [
        *zip(
            (Color(theme=n) for n in range(1, 10)),  # of Office 2007, which openpyxl writes
            [
                "000000",
                "EEECE1",
                "1F497D",
                "4F81BD",
                "C0504D",
                "9BBB59",
                "8064A2",
                "4BACC6",
                "F79646",
            ],
            strict=True,
        ),
        (Color(theme=0, tint=-0.5), "808080"),
        (Color(theme=1, tint=0.25), "404040"),
        (Color(indexed=10), "FF0000"),
        (Color("FF123456"), "123456"),
    ],
)
def test_each_colour_is_the_one_that_a_spreadsheet_shows(colour, digits):
    note = texts(read(sheet_of(["Aww", "w.B"], w=PatternFill("solid", colour))))[0]
    assert f"■ #{digits} = wall" in note


def changed(data, change):
    book = openpyxl.load_workbook(io.BytesIO(data))
    change(book.active)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("wall", ["#", PatternFill("solid", "000000")])
def test_a_merged_wall_fills_its_cells(wall):
    rows = [["A", wall, "B", wall], [None, None, None, wall], [None, None, None, wall]]
    data = changed(workbook(rows), lambda sheet: sheet.merge_cells("B1:B2"))
    assert as_rows(read(data).content) == ["A#B#", ".#.#", "...#"]


def test_hidden_rows_and_ruled_walls_are_pointed_out():
    def change(sheet):
        sheet.row_dimensions[2].hidden = True
        sheet["B1"].border = Border(left=Side("thick"))

    assert texts(read(changed(workbook([["A", None, "#"], ["#", None, "B"]]), change))) == [
        "The cells’ borders were not read as walls.",
        "Hidden rows were read too: 2.",
    ]
