"""Random graphs, maps and cities, and writers for each convention. They share no product code."""

import csv
import io
import json
import re
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

import openpyxl
from openpyxl.styles import PatternFill

KEYWORDS = (
    "End end Start from to source target weight graph digraph node edge strict subgraph edges "
    "links nodes x y lat lon id name label h EOF fin koniec format version type Vertices total "
    "A B S G E X c p e a directed"
)
TOWNS = ["Łódź", "Kraków", "Sète", "L'Aigle", "Saint-Malo", "Évry", "Pau", "Dax", "東京", "Ely"]
LONG_NAMES = ["Le Mans", "Nowy Sącz", "Town 1", "Town 2", "Town 13", "New York", "Pau", "St. Ives"]
POOLS = {
    "letters": lambda random, n: random.sample("ABCDEFGHIJKLMNOPQRSTUVWXYZ", n),
    "from 0": lambda random, n: list(map(str, range(n))),
    "from 1": lambda random, n: list(map(str, range(1, n + 1))),
    "any numbers": lambda random, n: list(map(str, random.sample(range(100), n))),
    "keywords": lambda random, n: random.sample(KEYWORDS.split(), n),
    "towns": lambda random, n: random.sample(TOWNS, n),
    "long": lambda random, n: random.sample(LONG_NAMES, n),
}


class Graph(NamedTuple):
    nodes: list[str]
    edges: list[tuple[str, str, float]]
    directed: bool

    def arcs(self):
        back = [] if self.directed else [(b, a, w) for a, b, w in self.edges]
        return {(a, b): w for a, b, w in self.edges + back}

    def near(self, node):
        return {b: w for (a, b), w in self.arcs().items() if a == node}


def random_graph(random, pool, directed, weighted=True):
    """It is connected, so every convention can name all its nodes."""
    nodes = POOLS[pool](random, random.randint(3, 8))
    order = random.sample(nodes, len(nodes))
    pairs = {frozenset((node, random.choice(order[:n]))) for n, node in enumerate(order) if n}
    pairs |= {frozenset(random.sample(nodes, 2)) for _ in range(random.randint(0, 8))}
    top, scale = random.choice([(9, 1), (9, 1), (98, 1), (500, 4)])
    edges = [
        (*random.sample(pair, 2), whole(random.randint(1, top) / scale) if weighted else 1)
        for pair in sorted(map(sorted, pairs))
    ]
    if random.random() < 0.5:
        random.shuffle(edges)
    return Graph(nodes, edges, directed)


def whole(number):
    return int(number) if number == int(number) else number


def separated(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def workbook(rows, corner=(0, 0), **other_sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, cells in [
        (book.active, rows),
        *((book.create_sheet(k), v) for k, v in other_sheets.items()),
    ]:
        for y, row in enumerate(cells, 1 + corner[1]):
            for x, value in enumerate(row, 1 + corner[0]):
                if isinstance(value, PatternFill):
                    sheet.cell(y, x).fill = value
                else:
                    sheet.cell(y, x, value)
    book.save(file)
    return file.getvalue()


def lines(form, top="", bottom=""):
    def write(graph):
        counts = {"n": len(graph.nodes), "m": len(graph.edges), "nodes": "\n".join(graph.nodes)}
        rows = (form.format(*edge) + "\n" for edge in graph.edges)
        return top.format(**counts) + "".join(rows) + bottom

    return write


def matrix_rows(graph, nothing="", corner=""):
    rows = ([a, *(graph.arcs().get((a, b), nothing) for b in graph.nodes)] for a in graph.nodes)
    return [[corner, *graph.nodes], *rows]


def neighbours(form, between=", "):
    return lambda graph: "".join(
        f"{node}: {between.join(form.format(*each) for each in graph.near(node).items())}\n"
        for node in graph.nodes
    )


def in_cells(graph):
    rows = (
        [node, n, n * n, *sum(graph.near(node).items(), ())] for n, node in enumerate(graph.nodes)
    )
    return separated(rows)


def dot(attribute):
    def write(graph):
        kind, link = ("digraph", "->") if graph.directed else ("graph", "--")
        rows = (f'  "{a}" {link} "{b}" [{attribute.format(w)}];\n' for a, b, w in graph.edges)
        return f"{kind} {{\n{''.join(rows)}}}\n"

    return write


def graphml(graph):
    way = "directed" if graph.directed else "undirected"
    nodes = "".join(f"<node id={quoteattr(node)}/>\n" for node in graph.nodes)
    edges = "".join(
        f'<edge source={quoteattr(a)} target={quoteattr(b)}><data key="w">{w}</data></edge>\n'
        for a, b, w in graph.edges
    )
    key = '<key id="w" for="edge" attr.name="weight" attr.type="double"/>'
    return f'<graphml>{key}<graph edgedefault="{way}">\n{nodes}{edges}</graph></graphml>\n'


def yed(graph):
    nodes = "".join(
        f'<node id="n{n}"><data key="g"><y:ShapeNode><y:Geometry x="{n % 3}" y="{n}"/>'
        f"<y:NodeLabel>{escape(node)}</y:NodeLabel></y:ShapeNode></data></node>\n"
        for n, node in enumerate(graph.nodes)
    )
    head = "standard" if graph.directed else "none"
    edges = "".join(
        f'<edge source="n{graph.nodes.index(a)}" target="n{graph.nodes.index(b)}"><data key="g">'
        f'<y:PolyLineEdge><y:Arrows source="none" target="{head}"/>'
        f"<y:EdgeLabel>{w}</y:EdgeLabel></y:PolyLineEdge></data></edge>\n"
        for a, b, w in graph.edges
    )
    return (
        '<?xml version="1.0"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="y">'
        f'<graph edgedefault="directed">\n{nodes}{edges}</graph></graphml>\n'
    )


def numbered(graph, first):
    return [
        (graph.nodes.index(a) + first, graph.nodes.index(b) + first, w) for a, b, w in graph.edges
    ]


def gml(graph):
    nodes = "".join(f'  node [ id {n} label "{node}" ]\n' for n, node in enumerate(graph.nodes))
    edges = "".join(
        f"  edge [ source {a} target {b} value {w} ]\n" for a, b, w in numbered(graph, 0)
    )
    return f"graph [\n  directed {int(graph.directed)}\n{nodes}{edges}]\n"


def pajek(graph):
    nodes = "".join(f'{n} "{node}"\n' for n, node in enumerate(graph.nodes, 1))
    edges = "".join(f"{a} {b} {w}\n" for a, b, w in numbered(graph, 1))
    return (
        f"*Vertices {len(graph.nodes)}\n{nodes}*Arcs\n"
        + ("" if graph.directed else "*Edges\n")
        + edges
    )


def node_link(graph, by_place=False):
    edges = numbered(graph, 0) if by_place else graph.edges
    links = [{"source": a, "target": b, "weight": w} for a, b, w in edges]
    nodes = [{"name" if by_place else "id": node} for node in graph.nodes]
    return json.dumps({"directed": graph.directed, "nodes": nodes, "links": links}, indent=1)


def with_nodes(graph):
    rows = [[node, n * n % 7, n] for n, node in enumerate(graph.nodes)]
    return separated([["name", "x", "y"], *rows, [], ["from", "to", "weight"], *graph.edges])


class Convention(NamedTuple):
    write: object
    ways: tuple[bool, ...] = (False,)  # directed or not
    pools: tuple[str, ...] = tuple(POOLS)
    weighted: bool = True
    is_plain: bool = True  # no file of it could mean anything else


BOTH, ONE_WAY = (False, True), (True,)
WORDS = tuple(pool for pool in POOLS if pool != "long")
NO_DASHES = tuple(pool for pool in WORDS if pool != "towns")
NUMBERS = ("from 0", "from 1")
GRAPHS = {
    "csv": Convention(lambda g: separated([["from", "to", "weight"], *g.edges])),
    "csv, reordered": Convention(lines("{2},{1},{0}", "cost,target,source\n")),
    "csv, unweighted": Convention(lines("{},{}", "from,to\n"), weighted=False),
    "csv, Polish": Convention(
        lambda g: separated(
            [["Drogi"], [], ["Skąd", "Dokąd", "km"]]
            + [[a, b, str(w).replace(".", ",")] for a, b, w in g.edges],
            ";",
        )
    ),
    "csv, bare": Convention(lines("{},{},{}"), is_plain=False),
    "spaces": Convention(lines("{} {} {}"), pools=WORDS, is_plain=False),
    "spaces, heading": Convention(lines("{} {} {}", "from to weight\n"), pools=WORDS),
    "spaces, unweighted": Convention(lines("{} {}"), pools=WORDS, weighted=False, is_plain=False),
    "spaces, units": Convention(lines("{} {} {} km"), pools=WORDS),
    "counted": Convention(lines("{} {} {}", "{n} {m}\n"), pools=WORDS, is_plain=False),
    "counted, two lines": Convention(lines("{} {} {}", "{n}\n{m}\n"), pools=WORDS, is_plain=False),
    "counted, unweighted": Convention(lines("{} {}", "{n} {m}\n"), pools=NUMBERS, weighted=False),
    "nodes, then edges": Convention(lines("{} {} {}", "{n}\n{nodes}\n{m}\n"), pools=WORDS),
    "ended": Convention(lines("{} {} {}", bottom="END\n"), pools=WORDS, is_plain=False),
    "arrows": Convention(lines("{} -> {} {}"), ONE_WAY, WORDS),
    "arrows, colons": Convention(lines("{} -> {}: {} min"), ONE_WAY),
    "arrows, unweighted": Convention(lines("{} -> {}"), ONE_WAY, WORDS, weighted=False),
    "arrows, backwards": Convention(lines("{1} <- {0} ({2})"), ONE_WAY),
    "dashes": Convention(lines("{} - {}: {}")),
    "hyphens": Convention(lines("{}-{} {}"), pools=NO_DASHES),
    "mermaid": Convention(lines("  {0} -->|{2}| {1}", "graph LR\n"), ONE_WAY, NO_DASHES),
    "nodes and edges": Convention(with_nodes),
    "matrix": Convention(lambda g: separated(matrix_rows(g)), BOTH),
    "matrix, zeros": Convention(lambda g: separated(matrix_rows(g, 0, "km"), "\t"), BOTH),
    "matrix, bare": Convention(
        lambda g: separated((row[1:] for row in matrix_rows(g, 0)[1:]), " "),
        BOTH,
        ("from 0",),
        is_plain=False,
    ),
    "neighbours": Convention(neighbours("{}({})"), BOTH),
    "neighbours, pairs": Convention(neighbours("({}, {})"), BOTH),
    "neighbours, colons": Convention(neighbours("{}:{}", " "), BOTH, WORDS),
    "neighbours, unweighted": Convention(neighbours("{}"), BOTH, weighted=False),
    "neighbours, in cells": Convention(in_cells, pools=("towns", "long"), is_plain=False),
    "neighbours, in brackets": Convention(
        lambda g: separated(
            [["town", "roads"]]
            + [[n, *(f"{b} ({w})" for b, w in g.near(n).items())] for n in g.nodes]
        ),
        pools=("towns", "long"),
        is_plain=False,
    ),
    "dictionary": Convention(lambda g: json.dumps({n: g.near(n) for n in g.nodes}), BOTH),
    "dictionary of pairs": Convention(
        lambda g: f"graph = { ({n: list(g.near(n).items()) for n in g.nodes}) }", BOTH
    ),
    "dictionary for a heap": Convention(
        lambda g: str({n: [(w, near) for near, w in g.near(n).items()] for n in g.nodes}), BOTH
    ),
    "dictionary of records": Convention(
        lambda g: str(
            {n: {"at": (1, k), "roads": list(g.near(n).items())} for k, n in enumerate(g.nodes)}
        ),
        BOTH,
    ),
    "dictionary under any name": Convention(
        lambda g: json.dumps({"towns": g.nodes, "drogi": {n: g.near(n) for n in g.nodes}}), BOTH
    ),
    "lists by place": Convention(
        lambda g: str([[(int(near), w) for near, w in g.near(n).items()] for n in g.nodes]),
        pools=("from 0",),
        is_plain=False,
    ),
    "numbered": Convention(lines("1. {} – {} ({})")),
    "in words": Convention(lines("{} to {}: {} miles"), pools=("letters", "towns", "from 1")),
    "pairs of letters": Convention(lines("{}{} = {}"), pools=("letters",)),
    "commented": Convention(lines("{} {} {} # a road"), pools=WORDS, is_plain=False),
    "gml, labelled": Convention(
        lambda g: re.sub(r"value (\S+)", r'LabelGraphics [ text "\1" ]', gml(g)), BOTH
    ),
    "gml, nested": Convention(lambda g: re.sub(r"value \S+", r"data [ \g<0> ]", gml(g)), BOTH),
    "node-link, nested": Convention(
        lambda g: re.sub(r'"weight": [\d.]+', r'"a": [{"b": {\g<0>}}]', node_link(g)), BOTH
    ),
    "dictionary of lists": Convention(
        lambda g: str({n: list(g.near(n)) for n in g.nodes}), BOTH, weighted=False
    ),
    "records": Convention(
        lambda g: json.dumps([{"from": a, "to": b, "km": w} for a, b, w in g.edges])
    ),
    "node-link": Convention(node_link, BOTH),
    "node-link, by place": Convention(
        lambda g: node_link(g, True), BOTH, ("letters", "keywords", "long")
    ),
    "dot, label": Convention(dot('label="{} km", color=red'), BOTH),
    "dot, weight": Convention(dot("weight={}"), BOTH),
    "dot, len": Convention(dot("len={}"), BOTH),
    "graphml": Convention(graphml, BOTH),
    "yed": Convention(yed, BOTH),
    "gml": Convention(gml, BOTH),
    "pajek": Convention(pajek, BOTH),
    "dimacs": Convention(lines("a {} {} {}", "c roads\np sp {n} {m}\n"), ONE_WAY, ("from 1",)),
    "workbook": Convention(lambda g: workbook([["from", "to", "weight"], *g.edges], (2, 1))),
    "workbook, matrix": Convention(lambda g: workbook(matrix_rows(g, None), (1, 2)), BOTH),
}


def random_rooms(random):
    """A walled map of # and . with A and B, whose odd cells are rooms."""
    width, height = 2 * random.randint(2, 6) + 1, 2 * random.randint(2, 5) + 1

    def sign(x, y):
        is_inside = 0 < x < width - 1 and 0 < y < height - 1
        return (
            "."
            if is_inside and (x % 2 + y % 2 == 2 or (x % 2 != y % 2 and random.random() < 0.6))
            else "#"
        )

    rows = [[sign(x, y) for x in range(width)] for y in range(height)]
    rooms = [(x, y) for x in range(1, width, 2) for y in range(1, height, 2)]
    for (x, y), end in zip(random.sample(rooms, 2), "AB", strict=True):
        rows[y][x] = end
    return ["".join(row) for row in rows]


def signs(theirs, between="", top="", bottom=""):
    def write(rows):
        cells = ([dict(zip("#.AB", theirs, strict=True))[sign] for sign in row] for row in rows)
        sizes = {"w": len(rows[0]), "h": len(rows)}
        return top.format(**sizes) + "".join(between.join(row) + "\n" for row in cells) + bottom

    return write


def line_drawing(rows):
    def part(x, y, sign):
        if sign != "#":
            return sign.replace(".", " ").center(3 if x % 2 else 1)
        return "---" if x % 2 else "|" if y % 2 else "+"

    return "".join(
        "".join(part(x, y, s) for x, s in enumerate(row)) + "\n" for y, row in enumerate(rows)
    )


def painted(wall, start, goal, corner=(0, 0)):
    def write(rows):
        cells = {"#": PatternFill("solid", wall), ".": None, "A": start, "B": goal}
        return workbook([[cells[sign] for sign in row] for row in rows], corner)

    return write


GREEN, RED = PatternFill("solid", "00B050"), PatternFill("solid", "FF0000")
MAPS = {
    "plain": signs("#.AB"),
    "titled": signs("#.SE", top="Our maze, level 2\n\n", bottom="\nS is the start\n"),
    "sizes": signs("# SG", top="{h} {w}\n"),
    "stars": signs("* st"),
    "percent": signs("%.SF"),
    "digits": signs("10SE", " "),
    "minus one": signs(["-1", "0", "A", "B"], ","),
    "sheet": signs(["x", "", "Start", "Goal"], ";"),
    "double blocks": signs(["██", "  ", "S ", " E"]),
    "two and three": signs("1023", ","),
    "spare commas": lambda rows: signs("10AB", ",")(rows).replace("\n", ",\n"),
    "stream": lambda rows: f"{len(rows)}\n{len(rows[0])}\n" + "\n".join("".join(rows)),
    "stream of words": lambda rows: signs(["WALL", "EMPTY", "START", "EXIT"], ",", "{w},{h}\n")(
        rows
    ).replace("\n", ","),
    "nested": lambda rows: json.dumps(list(map(list, rows))),
    "lines": line_drawing,
    "workbook": lambda rows: workbook([[s.strip(".") or None for s in row] for row in rows]),
    "painted": painted("000000", "A", "B"),
    "painted blue": painted("4472C4", GREEN, RED, (2, 1)),
    "painted, words": painted("808080", "Start", "Meta", (1, 1)),
}


def random_cities(random, pool):
    top = random.choice([9, 60, 60, 900])
    names = POOLS[pool](random, random.randint(2, 8))
    scale = random.choice([1, 1, 4])
    return [(n, *(whole(random.randint(0, top) / scale) for _ in "xy")) for n in names]


def cities(form, top=""):
    return lambda rows: top.format(n=len(rows)) + "".join(form.format(*row) + "\n" for row in rows)


CITIES = {
    "csv": Convention(lambda rows: separated([["name", "x", "y"], *rows])),
    "reordered": Convention(cities("{2};7;{0};{1}", "Y;population;Miasto;X\n")),
    "points": Convention(
        lambda rows: cities("{}({} ; {})")(rows).replace(".", ","), pools=("letters",)
    ),
    "bare": Convention(cities("{},{},{}"), is_plain=False),
    "spaces": Convention(cities("{} {} {}"), is_plain=False),
    "counted": Convention(cities("{} {} {}", "{n}\n"), is_plain=False),
    "records": Convention(
        lambda rows: json.dumps([{"name": n, "x": x, "y": y} for n, x, y in rows])
    ),
    "workbook": Convention(lambda rows: workbook([["Trip"], ["name", "x", "y"], *rows], (1, 1))),
}
