"""GML: ``graph [ node [ id 1 ] edge [ source 1 target 2 ] ]``."""

import html
import re
from typing import Any

from pathviz.core.networks.network import Network
from pathviz.formats.account import Account, line_at
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import plain_name
from pathviz.formats.graphs.checks import check_edge_count, check_node_count, unknown_node
from pathviz.formats.graphs.records import (
    Link,
    by_arrowheads,
    network_of,
    note_arrowheads,
    turned_up,
)
from pathviz.i18n import tr

Pairs = list[tuple[str, Any]]  # each value is a text, or more pairs

_OPENING = re.compile(r"^[ \t]*graph\s*\[\s*(?=\w+[\s\[]|#)", re.MULTILINE)
_PAIR = re.compile(r'(?:\s++|#[^\n]*+)*+(?:\]|(\w++)\s*+(\[|"[^"]*+"|[^\s\[\]"]++))')


def is_gml(text: str) -> bool:
    return _OPENING.search(text[:5000]) is not None


def parse_gml(text: str, account: Account) -> Network:
    check_edge_count(len(re.findall(r"\bedge\s*\[", text)))
    check_node_count(len(re.findall(r"\bnode\s*\[", text)))
    graph = _graph(text, account)
    settings = _texts(graph)
    is_directed, is_from_yed = settings.pop("directed", "0") == "1", "yFiles" in text[:200]
    nodes, stated, links = {}, list[Link](), list[Link]()
    for key, pairs in graph:
        if key not in ("node", "edge") or isinstance(pairs, str):
            continue
        record, drawn = _record(pairs), _texts(dict(pairs).get("graphics", []))
        if key == "node":
            if "x" in drawn and "y" in drawn and "x" not in record:
                y = turned_up(drawn["y"]) if is_from_yed else drawn["y"]
                record |= {"x": drawn["x"], "y": y}
            nodes[record.pop("id", record.get("label", ""))] = record
            continue
        link = Link(record.pop("source", ""), record.pop("target", ""), record, is_directed)
        stated.append(link)
        arrowheads = (drawn.get(end, "none") != "none" for end in ("sourceArrow", "targetArrow"))
        links.append(by_arrowheads(link, *arrowheads) if is_from_yed else link)
    for name in (end for link in links for end in link[:2] if end not in nodes):
        raise unknown_node(name, None)
    note_arrowheads(stated, links, account)
    account.not_used(key for key in settings if key != "multigraph")
    return network_of(nodes, links, account)


def _graph(text: str, account: Account) -> Pairs:
    opening = _OPENING.search(text)
    assert opening
    graph: Pairs = []
    open_lists, offset = [graph], opening.end()
    while open_lists:
        if not (pair := _PAIR.match(text, offset)):
            rest = text[offset:].lstrip()
            detail = excerpt(rest.partition("\n")[0]) or tr("a bracket is not closed")
            message = tr("this is not valid {format}: {detail}", format="GML", detail=detail)
            raise InputError(message, line_at(text, len(text) - len(rest)))
        offset, (key, value) = pair.end(), pair.groups()
        if key is None:
            open_lists.pop()
        elif value == "[":
            open_lists[-1].append((key, inner := Pairs()))
            open_lists.append(inner)
        else:
            open_lists[-1].append((key, plain_name(html.unescape(value.strip('"')))))
    account.use_span(line_at(text, opening.start()), line_at(text, offset))
    return graph


def _record(pairs: Pairs) -> dict[str, str]:
    """With the values of the blocks inside it, except those that only say how it is drawn."""
    record: dict[str, str] = {}
    for key, value in pairs:
        if key == "LabelGraphics" and "text" in _texts(value):
            record["label"] = _texts(value)["text"]
        elif not key.lower().endswith("graphics"):
            record |= _texts(value)
    return record | _texts(pairs)


def _texts(pairs: Pairs | str) -> dict[str, str]:
    if isinstance(pairs, str):
        return {}
    return {key: value for key, value in pairs if isinstance(value, str)}
