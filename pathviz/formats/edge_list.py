"""Graphs as lists of edges: ``A B 2``, ``A-B 2``, ``A -> B 2`` or ``A,B,2``."""

import re
from itertools import islice

from pathviz.core.networks.network import Edge, Network
from pathviz.formats.errors import InputError
from pathviz.formats.files import filled_lines
from pathviz.formats.graph_checks import check_edge_count, checked, weight_from
from pathviz.i18n import tr

_EDGE = re.compile(r"(\w+)\s*(->|→|--|[-–,;\s])\s*(\w+)(?:[\s,;:]+(\S+))?")


def is_edge_list(text: str) -> bool:
    lines = [line for _, line in islice(filled_lines(text), 30) if line[0] != "#"]
    edges = [edge for line in lines if len(line) < 300 and (edge := _EDGE.fullmatch(line))]
    weighed = [edge for edge in edges if re.fullmatch(r"[-−0-9.,]*", edge[4] or "")]
    named = [edge for edge in weighed if not re.fullmatch("[0-9ABX]+", (edge[1] + edge[3]).upper())]
    return (
        3 * len(edges) >= 2 * len(lines) and bool(named) and all(edge[3] != "0" for edge in named)
    )


def parse_edge_list(text: str, notes: list[str]) -> Network:
    edges, title, has_arrows = list[Edge](), "", False
    for number, line in filled_lines(text):
        if line[0] == "#":
            continue
        edge = _EDGE.fullmatch(line)
        if not edges and not title and re.fullmatch(r"\w{2,}( [^\W\d]\w+)*", line):
            title = line
        elif edge:
            edges.append(Edge(edge[1], edge[3], weight_from(edge[4] or "1", number)))
            has_arrows |= edge[2] in ("->", "→")
            check_edge_count(len(edges), number)
        else:
            raise InputError(tr("expected an edge, such as “A B 2”"), number)
    return checked(edges, directed=has_arrows, title=title)
