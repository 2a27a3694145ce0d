"""Graphs in JSON or Python: a dictionary of neighbours, or lists of nodes and links."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pathviz.core.networks.network import Edge, Network
from pathviz.formats import columns
from pathviz.formats.graphs.checks import (
    check_edge_count,
    checked,
    folded_if_symmetric,
    weight_from,
)
from pathviz.formats.graphs.records import network_of_records
from pathviz.formats.literals import flattened, unknown_shape
from pathviz.formats.table import is_number

_NEIGHBOUR = f"{columns.HEAD} {columns.NAME} id"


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
    firsts = [str(_first(near)) for each in lists for near in each]
    are_nodes = 2 * sum(name in names for name in firsts) >= len(firsts)
    return are_nodes or (len(value) > 1 and not any(map(is_number, firsts)))


def _first(neighbour: Any) -> Any:
    return neighbour[0] if isinstance(neighbour, list) and neighbour else neighbour


def _of_lists(lists: dict[Any, Any], notes: list[str]) -> Network:
    edges: list[Edge] = []
    for tail, neighbours in lists.items():
        for head, weight in _weighed(neighbours or []):
            if weight != math.inf:  # which is no edge, as in a matrix
                edges.append(Edge(_name(tail), _name(head), weight_from(str(weight), None)))
        check_edge_count(len(edges) // 2)
    edges, directed = folded_if_symmetric(edges, notes)
    return checked(edges, map(_name, lists), directed)


def _weighed(neighbours: Any) -> Iterator[tuple[Any, Any]]:
    for each in neighbours.items() if isinstance(neighbours, dict) else neighbours:
        match each:
            case [head, dict() as record]:
                yield head, _field(record, columns.WEIGHT, default=1)
            case [int() | float() as weight, str() as head]:
                yield head, weight
            case [head, weight]:
                yield head, weight
            case dict() if len(each) == 1:
                yield from _weighed(each)
            case dict() if (head := _field(each, _NEIGHBOUR)) is not None:
                yield head, _field(each, columns.WEIGHT, default=1)
            case str() | int():
                yield each, 1
            case _:
                raise unknown_shape()


def _field(record: dict[Any, Any], names: str, default: Any = None) -> Any:
    place = columns.column(list(map(str, record)), names)
    return default if place is None else list(record.values())[place]


def _name(value: Any) -> str:
    if isinstance(value, tuple | list):  # a cell of a grid
        return ",".join(map(str, value))
    return " ".join(str(value).split())


def _of_links(nodes: Any, links: list[Any], notes: list[str]) -> Network:
    if isinstance(nodes, list):
        nodes = dict(enumerate(nodes))
    records = dict(_records(nodes.items() if isinstance(nodes, dict) else ()))
    edges = list(map(_link, links))
    used = {name for edge in edges for name in edge[:2]}
    if used.isdisjoint(records):  # the links go by the nodes' names, and not by their places
        records = {_name(r.get("name", r.get("label", key))): r for key, r in records.items()}
    return network_of_records(records, edges, notes)


def _records(nodes: Iterable[tuple[Any, Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    for key, node in nodes:
        if isinstance(node, dict):
            record = flattened(node)
            yield _name(record.get("id", key)), record
        elif isinstance(node, list):
            yield _name(key), dict(zip("xy", node, strict=False))
        else:
            yield _name(node), {}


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
