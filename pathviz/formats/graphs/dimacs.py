"""DIMACS: ``p sp 7 12``, and then ``a 1 2 5`` for each arc, or ``e 1 2`` for each edge."""

import re

from pathviz.core.networks.network import Network
from pathviz.formats.account import Account, line_at
from pathviz.formats.errors import InputError
from pathviz.formats.files import filled_lines, whole_number
from pathviz.formats.graphs.checks import check_edge_count, check_node_count, unknown_node
from pathviz.formats.graphs.records import Link, Record, network_of
from pathviz.i18n import tr

_PROBLEM = re.compile(r"^[ \t]*p[ \t]+[a-z]{2,}[ \t]+(\d+)[ \t]+(\d+)\s*$", re.MULTILINE | re.I)


def is_dimacs(text: str) -> bool:
    return _PROBLEM.search(text[:20_000]) is not None


def parse_dimacs(text: str, account: Account) -> Network:
    problem = _PROBLEM.search(text)
    assert problem
    top = line_at(text, problem.start())
    size, count = (whole_number(word, top) for word in problem.groups())
    check_edge_count(count, top)
    check_node_count(size, top)
    nodes: dict[str, Record] = {str(n): {} for n in range(1, size + 1)}
    links: list[Link] = []
    for number, line in filled_lines(text):
        match line.lower().split(None, 4):
            case ["a" | "e" as kind, tail, head, *weight] if number > top and len(weight) < 2:
                if unknown := {tail, head}.difference(nodes):
                    raise unknown_node(min(unknown), number)
                links.append(Link(tail, head, {"weight": "".join(weight)}, kind == "a", number))
                check_edge_count(len(links), number)
            case [kind, *_] if number > top and kind not in ("c", "n", "v"):
                raise InputError(tr("expected an edge, such as “a 1 2 5”"), number)
    if len(links) < count and count != 2 * len(links):  # some files count each edge both ways
        message = tr(
            "the file promises {count} edges, but has {found}; is it cut short?",
            count=count,
            found=len(links),
        )
        raise InputError(message, top)
    account.use([top, *(link.line or top for link in links)])
    return network_of(nodes, links, account)
