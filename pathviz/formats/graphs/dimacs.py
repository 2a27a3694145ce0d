"""DIMACS: ``p sp 7 12``, and then ``a 1 2 5`` for each arc, or ``e 1 2`` for each edge."""

import re

from pathviz.core.networks.network import MAX_NODES, Edge, Network
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import filled_lines, whole_number
from pathviz.formats.graphs.checks import check_edge_count, checked, weight_from
from pathviz.i18n import tr

_PROBLEM = re.compile(r"^[ \t]*p[ \t]+[a-z]{2,}[ \t]+(\d+)[ \t]+(\d+)\s*$", re.MULTILINE | re.I)


def is_dimacs(text: str) -> bool:
    return _PROBLEM.search(text[:20_000]) is not None


def parse_dimacs(text: str) -> Network:
    problem = _PROBLEM.search(text)
    assert problem
    top = text.count("\n", 0, problem.start()) + 1
    nodes, count = (whole_number(word, top) for word in problem.groups())
    check_edge_count(count, top)
    if nodes > MAX_NODES:
        raise InputError(tr("a graph may have up to {limit} nodes", limit=MAX_NODES), top)
    names = dict.fromkeys(map(str, range(1, nodes + 1)))
    edges, directed = [], False
    for number, line in filled_lines(text):
        match line.lower().split(None, 4):
            case ["a" | "e" as kind, tail, head, *weight] if number > top and len(weight) < 2:
                if unknown := {tail, head}.difference(names):
                    raise InputError(
                        tr(
                            "there is no node “{name}” in the table of nodes",
                            name=excerpt(min(unknown)),
                        ),
                        number,
                    )
                edges.append(Edge(tail, head, weight_from("".join(weight) or "1", number)))
                check_edge_count(len(edges), number)
                directed |= kind == "a"
            case [kind, *_] if number > top and kind not in ("c", "n", "v"):
                raise InputError(tr("expected an edge, such as “a 1 2 5”"), number)
    if 2 * len(edges) != count > len(edges):  # some files count each edge both ways
        message = tr(
            "the file promises {count} edges, but has {found}; is it cut short?",
            count=count,
            found=len(edges),
        )
        raise InputError(message, top)
    return checked(edges, names, directed)
