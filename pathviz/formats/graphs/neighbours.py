"""Graphs given node by node: a dictionary of neighbours, or lines such as ``A: B(2), C(6)``."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from pathviz.core.networks.network import Edge, Network
from pathviz.formats import columns
from pathviz.formats.errors import InputError
from pathviz.formats.graphs.checks import check_edge_count, checked, folded, weight_from
from pathviz.formats.graphs.records import network_of_records
from pathviz.formats.literals import flattened, unknown_shape
from pathviz.formats.reading import Fit, Hints
from pathviz.formats.table import SAMPLE, Table, is_number
from pathviz.i18n import tr

_LINE = re.compile(r"\s*(\w[\w .'-]{0,99}?)\s*(?::|->|→)\s*([^:>]*(?::\s*[-\d][^:>]*)*)")
_WEIGHED = re.compile(
    r"\(?(\w[\w .'-]*?)(?:\s*[(:=]\s*|,\s*(?=[-\d.]+\))|\s+(?=[-\d.]+\s*(?:[,;]|$)))([-\d.]+)\)?"
)
_PAIRS = re.compile(r"\s*(\d+)((?:\s+\d+,\d+)+)\s*")  # 1  2,7  3,9


def fit(table: Table) -> Fit:
    lines = [line for _, line in islice(table.lines(), SAMPLE) if len(line) < 5000]
    found = [each for line in lines if (each := _LINE.fullmatch(line) or _PAIRS.fullmatch(line))]
    is_each_once = len({each[1] for each in found}) == len(found) >= max(2, 0.7 * len(lines))
    if not is_each_once:
        return Fit.NO
    if found[0].re is _PAIRS:  # or else they are numbers with decimal commas
        return Fit.SURE if len({len(each[2].split()) for each in found}) > 1 else Fit.NO
    names, words = (
        {each[1] for each in found},
        set(re.findall(r"\w+", " ".join(each[2] for each in found))),
    )
    is_listed = any(
        ":" in each[0][: each.start(2)] or re.search(r",\s*\D", each[2]) for each in found
    )
    return Fit.SURE if is_listed and len(names & words) > 1 else Fit.NO


def read(table: Table, hints: Hints, notes: list[str]) -> Network:
    lists: dict[Any, Any] = {}
    title = ""
    for number, line in table.lines():
        if found := re.fullmatch(r"\s*(\d+)((?:\s+\d+,\d+)*)\s*", line):
            lists[found[1]] = [pair.split(",") for pair in found[2].split()]
        elif found := _LINE.fullmatch(line[:5000]):
            lists.setdefault(found[1], []).extend(_listed(found[2]))
        elif lists:
            raise InputError(tr("expected a node and its neighbours, such as “A: B, C”"), number)
        else:
            title = line
        check_edge_count(len(lists) // 2, number)
    return replace(_of_lists(lists, notes), title=" ".join(title.split()).strip(",;"))


def _listed(text: str) -> list[Any]:
    text = re.sub(r"[\[\]{}'\"]", "", text).strip()
    is_numbers = re.fullmatch(r"[\d\s,;]*", text)
    if not is_numbers and (weighed := _WEIGHED.findall(text)):
        return list(map(list, weighed))
    return [
        name
        for name in re.split(r"\s*[,;]\s*" if re.search("[,;]", text) else r"\s+", text)
        if name not in ("", "-")
    ]


def graph_in(value: Any, notes: list[str]) -> Network | None:
    """The graph that a literal holds, unless it is rather a table."""
    if not isinstance(value, dict) or not value:
        return None
    parts = {str(key).lower(): each for key, each in value.items()}
    links = next((parts[key] for key in ("edges", "links", "arcs") if key in parts), None)
    if isinstance(links, list):
        nodes = parts.get("nodes") or parts.get("vertices") or []
        return replace(_of_links(nodes, links, notes), directed=parts.get("directed") is True)
    if isinstance(inner := parts.get("graph") or links, dict):
        return graph_in(inner, notes)
    if all(isinstance(key, tuple) and len(key) == 2 for key in value):  # {("A", "B"): 2}
        return _of_links([], [[*pair, weight] for pair, weight in value.items()], notes)
    return _of_lists(value, notes) if _are_neighbours(value) else None


def _are_neighbours(value: dict[Any, Any]) -> bool:
    """Rather than names with their points, or a table under a key."""
    if not all(each is None or isinstance(each, list | dict) for each in value.values()):
        return False
    names = set(map(str, value))
    lists = [each for each in value.values() if each]
    if all(isinstance(each, dict) for each in lists):
        keys = [str(key) for each in lists for key in each]
        return not columns.coordinates(keys[:50]) or names >= set(keys)
    firsts = [
        str(near[0] if isinstance(near, list) and near else near) for each in lists for near in each
    ]
    is_known = 2 * sum(name in names for name in firsts) >= len(firsts)
    return is_known or (len(value) > 1 and not any(map(is_number, firsts)))


def _of_lists(lists: dict[Any, Any], notes: list[str]) -> Network:
    edges = []
    for tail, neighbours in lists.items():
        for head, weight in _weighed(neighbours or []):
            edges.append(Edge(_name(tail), _name(head), weight_from(str(weight), None)))
        check_edge_count(len(edges) // 2)
    if (pairs := folded(edges)) is None:
        notes.append(tr("Some edges are given one way only, so the graph is directed."))
    return checked(pairs or edges, map(_name, lists), directed=pairs is None)


def _weighed(neighbours: Any) -> Iterator[tuple[Any, Any]]:
    for each in neighbours.items() if isinstance(neighbours, dict) else neighbours:
        match each:
            case [head, dict() as record]:
                place = columns.column(list(map(str, record)), columns.WEIGHT)
                yield head, 1 if place is None else list(record.values())[place]
            case [int() | float() as weight, str() as head]:
                yield head, weight
            case [head, weight]:
                yield head, weight
            case dict() if len(each) == 1:
                yield from _weighed(each)
            case dict() if (
                place := columns.column(list(map(str, each)), f"{columns.HEAD} {columns.NAME} id")
            ) is not None:
                yield from _weighed({str(list(each.values())[place]): each})
            case str() | int():
                yield each, 1
            case _:
                raise unknown_shape()


def _name(value: Any) -> str:
    return (
        ",".join(map(str, value))
        if isinstance(value, tuple | list)
        else " ".join(str(value).split())
    )


def _of_links(nodes: Any, links: list[Any], notes: list[str]) -> Network:
    records: dict[str, Any] = {}
    listed = (
        nodes.items()
        if isinstance(nodes, dict)
        else enumerate(nodes if isinstance(nodes, list) else [])
    )
    for key, node in listed:
        if isinstance(node, dict):
            record = flattened(node)
            records[_name(record.get("id", key))] = record
        elif isinstance(node, list):
            records[_name(key)] = dict(zip("xy", node, strict=False))
        else:
            records[_name(node)] = {}
    edges = list(map(_link, links))
    used = {name for edge in edges for name in edge[:2]}
    if used.isdisjoint(records):  # the links go by the nodes' names, and not by their places
        records = {_name(r.get("name", r.get("label", key))): r for key, r in records.items()}
    return network_of_records(records, edges, notes)


def _link(link: Any) -> tuple[str, str, dict[str, Any]]:
    match link:
        case dict() if ends := columns.ends(list(record := flattened(link))):
            tail, head = (list(record.values())[place] for place in ends)
            return _name(tail), _name(head), record
        case [tail, head, dict() as record]:
            return _name(tail), _name(head), record
        case [tail, head, *weight] if len(weight) < 2:
            return _name(tail), _name(head), dict(zip(["weight"], weight, strict=False))
    raise unknown_shape()
