"""Graphs in JSON or Python as a list of links, and perhaps one of nodes."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from pathviz.core.networks.network import Network
from pathviz.formats import columns
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, quoted
from pathviz.formats.graphs import direction
from pathviz.formats.graphs.checks import check_edge_count
from pathviz.formats.graphs.records import Link, Record, network_of
from pathviz.formats.literals import flag_of, flattened, name_of, unknown_shape
from pathviz.i18n import tr


def of_links(nodes: Any, entries: list[Any], directed: Any, account: Account) -> Network:
    check_edge_count(len(entries))
    links = [_link(entry)._replace(is_one_way=bool(flag_of(directed))) for entry in entries]
    listed = list(_records(nodes.items() if isinstance(nodes, dict) else _numbered(nodes)))
    records = _keyed(listed, {end for link in links for end in link[:2]}, account)
    guess = partial(direction.of_list, one_pair_tells=True)
    return network_of(records, links, account, guess if flag_of(directed) is None else None)


def _numbered(nodes: Any) -> Iterable[tuple[Any, Any]]:
    return enumerate(nodes) if isinstance(nodes, list) else ()


def _records(nodes: Iterable[tuple[Any, Any]]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each node's key or place, its id, and the rest of it."""
    for key, node in nodes:
        if isinstance(node, dict):
            record = flattened(node)
            yield name_of(key), name_of(record.pop("id", record.pop("key", key))), record
        elif isinstance(node, list):
            yield name_of(key), name_of(key), dict(zip("xyz", node, strict=False))
        else:
            yield name_of(key), name_of(node), {}


def _keyed(
    nodes: list[tuple[str, str, dict[str, Any]]], ends: set[str], account: Account
) -> dict[str, Record]:
    """The links may go by the nodes' ids, by their names, or by their places in the list."""
    by_id: dict[str, Record] = {key: record for _, key, record in nodes}
    by_name: dict[str, Record] = {
        name_of(r.get("name", r.get("label", key))): r for _, key, r in nodes
    }
    by_place: dict[str, Record] = {place: {"name": key} | record for place, key, record in nodes}
    for keyed in (by_id, by_name, by_place):
        if keyed.keys() >= ends:
            return keyed
    keyed = by_name if ends.isdisjoint(by_id) else by_id
    if nodes:
        names = quoted(sorted(ends - keyed.keys()))
        account.guess(tr("Edges name nodes that are not in the list: {names}.", names=names))
    return keyed


def _link(entry: Any) -> Link:
    match entry:
        case dict() if ends := columns.ends(keys := list(record := flattened(entry))):
            tail, head = (record.pop(keys[place]) for place in ends)
            if tail is None or head is None:
                raise InputError(tr("expected an edge, such as “A B 2”"))
            return Link(name_of(tail), name_of(head), record)
        case [tail, head, dict() as record]:
            return Link(name_of(tail), name_of(head), flattened(record))
        case [tail, head, *rest]:
            names = ["weight", *map(str, range(4, len(entry) + 1))]
            return Link(name_of(tail), name_of(head), dict(zip(names, rest, strict=False)))
    raise unknown_shape()
