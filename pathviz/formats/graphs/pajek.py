"""Pajek's .net: ``*Vertices 3``, and then sections of arcs, edges, their lists, or a matrix."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pathviz.core.networks.network import Network
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError
from pathviz.formats.files import filled_lines, plain_name, whole_number
from pathviz.formats.graphs.checks import check_edge_count, check_node_count, unknown_node
from pathviz.formats.graphs.records import Link, network_of, turned_up
from pathviz.formats.graphs.weights import starts_with_number
from pathviz.formats.table import is_number
from pathviz.i18n import tr

_OPENING = re.compile(r"^[ \t]*\*vertices\b", re.MULTILINE | re.IGNORECASE)
_WORD = re.compile(r'"([^"]*)"|(\S+)')
_SHAPES = ("ellipse", "box", "diamond", "triangle", "cross", "empty")
_SECTIONS = ("*vertices", "*arcs", "*edges", "*arcslist", "*edgeslist", "*matrix")


def is_pajek(text: str) -> bool:
    return _OPENING.search(text[:20_000]) is not None


def parse_pajek(text: str, account: Account) -> Network:
    nodes: dict[str, dict[str, str]] = {}
    links: list[Link] = []
    title, section, count, matrix_row = "", "", 0, 0
    for number, line in filled_lines(text):
        words = [quoted or bare for quoted, bare in _WORD.findall(line)]
        if line.startswith("*"):
            section, matrix_row = words[0].lower(), 0
            if section == "*vertices" and nodes:  # a project file goes on with other things
                break
            if section == "*vertices":
                check_node_count(
                    count := whole_number(words[1], number) if words[1:] else 0, number
                )
                nodes = {str(n): {} for n in range(1, count + 1)}
            elif section == "*network" and not nodes:
                title = " ".join(words[1:])
            elif section not in _SECTIONS:
                continue
        elif line.startswith("%") or section not in _SECTIONS:
            continue
        elif section == "*vertices":
            if count and words[0] == "0" and "0" not in nodes:  # some programs count from 0
                nodes = {str(n): {} for n in range(len(nodes))}
            nodes[_known(words[0], nodes, number) if count else words[0]] = _vertex(words[1:])
            check_node_count(len(nodes), number)
        else:
            matrix_row += 1
            for link in _links(section, words, matrix_row, len(nodes), number):
                links.append(link)
                check_edge_count(len(links), number)
        account.use([number])
    by_label = {record["label"]: key for key, record in nodes.items() if "label" in record}
    for place, link in enumerate(links):
        tail, head = (
            _known(end if end in nodes else by_label.get(end, end), nodes, link.line)
            for end in link[:2]
        )
        links[place] = link._replace(tail=tail, head=head)
    return replace(network_of(_upright(nodes), links, account), title=title)


def _known(name: str, nodes: dict[str, dict[str, str]], line: int | None) -> str:
    if name not in nodes:
        raise unknown_node(name, line)
    return name


def _vertex(words: list[str]) -> dict[str, str]:
    """A label, up to three coordinates, a shape, and then names with their values."""
    record = {"label": plain_name(words[0])} if words else {}
    rest = words[1:]
    for axis in "xyz":
        if rest and is_number(rest[0]):
            record[axis] = rest.pop(0)
    return _named([word for word in rest if word.lower() not in _SHAPES]) | record


def _named(words: list[str]) -> dict[str, str]:
    pairs = zip(words[::2], [*words[1::2], "?"], strict=False)
    return {"label" if name == "l" else name: value for name, value in pairs}


def _links(section: str, words: list[str], row: int, size: int, line: int) -> Iterator[Link]:
    is_one_way = not section.startswith("*edges")
    if section == "*matrix":
        if len(words) != size:
            raise InputError(tr("expected {n} fields on this line", n=size), line)
        for column, weight in enumerate(words, 1):
            if not re.fullmatch(r"0+(\.0*)?", weight):
                yield Link(str(row), str(column), {"weight": weight}, True, line)
    elif section.endswith("list"):
        yield from (Link(words[0], head, {}, is_one_way, line) for head in words[1:])
    elif len(words) < 2:
        raise InputError(tr("expected an edge, such as “1 2 5”"), line)
    else:
        tail, head, *rest = words
        has_weight = len(rest) == 1 or (rest and starts_with_number(rest[0]))
        record = {"weight": rest[0], **_named(rest[1:])} if has_weight else _named(rest)
        yield Link(tail, head, record, is_one_way, line)


def _upright(nodes: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    """In Pajek's own drawings, y runs down the page from 0 to 1."""
    placed = [record for record in nodes.values() if "y" in record]
    if all(re.fullmatch(r"0?\.\d*|[01](\.0*)?", record["y"]) for record in placed):
        for record in placed:
            record["y"] = turned_up(record["y"])
    return nodes
