"""Graphs in JSON or Python: a dictionary of neighbours, or lists of nodes and links."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import Any

from pathviz.core.networks.network import Edge, Network
from pathviz.formats import columns
from pathviz.formats.account import Account
from pathviz.formats.errors import quoted
from pathviz.formats.files import plain_name
from pathviz.formats.graphs import direction
from pathviz.formats.graphs.checks import check_edge_count
from pathviz.formats.graphs.records import Link, Record, network_of
from pathviz.formats.literals import Undirected, flattened, unknown_shape
from pathviz.formats.reading import GraphForm, Option
from pathviz.formats.table import is_number
from pathviz.i18n import tr

_NEIGHBOUR = f"{columns.HEAD} {columns.NAME} id neighbor neighbour"
_LINKS, _NODES = ("edges", "links", "arcs"), ("nodes", "vertices")
_WRAPPERS = ("graph", "elements", *_LINKS, "adjacency")


def graph_in(value: Any, account: Account, directed: Any = None) -> Network | None:
    """The graph that a literal holds, unless it is rather a table."""
    if isinstance(value, list) and _are_lists_by_place(value, account):
        account.guess(tr("The lists name no nodes, so they were numbered from 0."))
        value = dict(enumerate(value))
    if not isinstance(value, dict) or not value:
        return None
    if _is_closed(value):  # so a key such as “edges” is only a node's name
        return _of_lists(value, account, directed)
    keys = {str(key).lower(): key for key in value}
    directed = value[keys.pop("directed")] if "directed" in keys else directed
    for word in _LINKS:
        links = value.get(keys.get(word))
        if isinstance(links, list) and not any(isinstance(link, str | int) for link in links):
            nodes = [value[keys.pop(name)] for name in _NODES if name in keys]
            account.not_used(_other_keys(value, keys, word))
            return _of_links(next(filter(None, nodes), []), links, directed, account)
    for word in _WRAPPERS:
        inner = value.get(keys.get(word))
        if isinstance(inner, dict) and any(
            isinstance(each, list | dict) for each in inner.values()
        ):
            account.not_used(_other_keys(value, keys, word))
            return graph_in(inner, account, directed)
    if all(isinstance(key, tuple) and len(key) == 2 for key in value) and not _has_lists(value):
        return _of_links([], [[*pair, each] for pair, each in value.items()], directed, account)
    return _of_lists(value, account, directed) if _are_neighbours(value) else None


def _are_lists_by_place(value: list[Any], account: Account) -> bool:
    """As in [[(1, 5), (2, 9)], [], …]. With no weights, only the user can tell it from a table."""
    if not all(isinstance(each, list) for each in value):
        return False
    items = [near for each in value for near in each]
    places = range(len(value))
    are_pairs = all(
        isinstance(near, list) and len(near) == 2 and near[0] in places for near in items
    )
    is_asked = account.hints.form is GraphForm.NEIGHBOURS
    return bool(items) and (is_asked or are_pairs)


def _other_keys(value: dict[Any, Any], keys: dict[str, Any], used: str) -> list[str]:
    return [str(key) for word, key in keys.items() if word != used and value[key]]


def _has_lists(value: dict[Any, Any]) -> bool:
    return any(isinstance(each, list) for each in value.values())


def _is_closed(value: dict[Any, Any]) -> bool:
    """Every neighbour has a list of its own."""
    if not all(isinstance(each, list | dict) for each in value.values()):
        return False
    names = set(map(_name, value))
    return any(value.values()) and all(
        not names.isdisjoint(map(_name, [near, *near] if isinstance(near, list) else [near]))
        for each in value.values()
        for near in each
    )


def _are_neighbours(value: dict[Any, Any]) -> bool:
    """Rather than names with their points, or a table under a key."""
    if not all(each is None or isinstance(each, list | dict) for each in value.values()):
        return False
    names = set(map(str, value))
    lists = [each for each in value.values() if each]
    if all(isinstance(each, dict) for each in lists):
        keys = [str(key) for each in lists for key in each]
        return not all(columns.coordinates(list(map(str, each))) for each in lists[:50]) or not keys
    firsts = [str(_first(near)) for each in lists for near in each]
    are_nodes = 2 * max(_votes(value)) >= len(firsts) or 2 * sum(n in names for n in firsts) >= len(
        firsts
    )
    return are_nodes or (len(value) > 1 and not any(map(is_number, firsts)))


def _votes(lists: dict[Any, Any]) -> tuple[int, int]:
    """Among the pairs, how many have a node first, and how many second."""
    names = set(map(_name, lists))
    pairs = [
        near
        for each in lists.values()
        if isinstance(each, list)
        for near in each
        if _is_pair(near, names)
    ]
    first, second = (sum(_name(pair[n]) in names for pair in pairs) for n in (0, 1))
    return first, second


def _is_pair(near: Any, names: Collection[str]) -> bool:
    """Of a neighbour and a weight, rather than a cell of a grid."""
    is_two = isinstance(near, list) and len(near) == 2
    return is_two and _name(near) not in names and not isinstance(near[1], dict)


def _is_weight_first(lists: dict[Any, Any], account: Account) -> bool:
    """As for a heap. Where the nodes are numbers, the side that names more of them is theirs."""
    first, second = _votes(lists)
    if first == second > 0 and account.hints.weights is None:
        account.guess(tr("Each pair was read as a neighbour, and then its weight."), Option.WEIGHTS)
    return account.hints.weights == "1" or (account.hints.weights != "2" and second > first)


def _first(neighbour: Any) -> Any:
    return neighbour[0] if isinstance(neighbour, list) and neighbour else neighbour


def _of_lists(lists: dict[Any, Any], account: Account, directed: Any) -> Network:
    nodes: dict[str, Record] = {_name(node): {} for node in lists}
    account.choices.form = GraphForm.NEIGHBOURS
    links, side = list[Link](), 0 if _is_weight_first(lists, account) else 1
    by_side = account.hints.weights in ("1", "2")
    for tail, neighbours in lists.items():
        for head, record in _described(neighbours or [], nodes, side):
            if record.get("weight") != math.inf:  # which is no edge, as in a matrix
                record = {str(side + 1): record.get("weight")} if by_side else record
                links.append(Link(_name(tail), _name(head), record))
        check_edge_count(len(links) // 2)

    def direct(edges: list[Edge], account: Account) -> direction.Directed:
        stated = False if isinstance(lists, Undirected) else _flag(directed)
        return direction.of_neighbours(edges, account, stated)

    network = network_of(nodes, links, account, direct)
    if all(_votes(lists)):  # so the other side could be the weights
        account.choices.weights, account.choices.weight = ["1", "2"], str(side + 1)
    return network


def _described(
    neighbours: Any, nodes: dict[str, Record], side: int
) -> Iterator[tuple[Any, Record]]:
    """`side` is where the weight stands in a pair."""
    if isinstance(neighbours, dict):
        for head, each in neighbours.items():
            yield head, flattened(each) if isinstance(each, dict) else {"weight": _weight(each)}
        return
    for each in neighbours:
        match each:
            case str() | int():
                yield each, {}
            case list() if _name(each) in nodes:  # a cell of a grid
                yield each, {}
            case [head, dict() as record]:
                yield head, flattened(record)
            case [int() | float() as weight, str() as head]:
                yield head, {"weight": weight}
            case [str() as head, weight]:
                yield head, {"weight": _weight(weight)}
            case [_, _]:
                yield each[1 - side], {"weight": _weight(each[side])}
            case dict() if len(each) == 1 and not any(isinstance(v, str) for v in each.values()):
                yield from _described(each, nodes, side)
            case dict() if (place := columns.column(list(map(str, each)), _NEIGHBOUR)) is not None:
                key = list(each)[place]
                yield each[key], flattened({k: v for k, v in each.items() if k != key})
            case _:
                raise unknown_shape()


def _weight(value: Any) -> Any:
    """Here null may mean no weight or no edge, so it is passed on to be refused."""
    return "None" if value is None else value


def _name(value: Any) -> str:
    if isinstance(value, tuple | list):  # a cell of a grid
        return ",".join(map(str, value))
    return plain_name(value)


def _flag(value: Any) -> bool | None:
    return {"true": True, "1": True, "false": False, "0": False}.get(str(value).lower())


def _of_links(nodes: Any, entries: list[Any], directed: Any, account: Account) -> Network:
    check_edge_count(len(entries))
    links = [_link(entry)._replace(is_one_way=bool(_flag(directed))) for entry in entries]
    listed = list(_records(nodes.items() if isinstance(nodes, dict) else _numbered(nodes)))
    records = _keyed(listed, {end for link in links for end in link[:2]}, account)
    guess = partial(direction.of_list, one_pair_tells=True)
    return network_of(records, links, account, guess if _flag(directed) is None else None)


def _numbered(nodes: Any) -> Iterable[tuple[Any, Any]]:
    return enumerate(nodes) if isinstance(nodes, list) else ()


def _records(nodes: Iterable[tuple[Any, Any]]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each node's key or place, its id, and the rest of it."""
    for key, node in nodes:
        if isinstance(node, dict):
            record = flattened(node)
            yield _name(key), _name(record.pop("id", record.pop("key", key))), record
        elif isinstance(node, list):
            yield _name(key), _name(key), dict(zip("xyz", node, strict=False))
        else:
            yield _name(key), _name(node), {}


def _keyed(
    nodes: list[tuple[str, str, dict[str, Any]]], ends: set[str], account: Account
) -> dict[str, Record]:
    """The links may go by the nodes' ids, by their names, or by their places in the list."""
    by_id: dict[str, Record] = {key: record for _, key, record in nodes}
    by_name: dict[str, Record] = {
        _name(r.get("name", r.get("label", key))): r for _, key, r in nodes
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
            return Link(_name(tail), _name(head), record)
        case [tail, head, dict() as record]:
            return Link(_name(tail), _name(head), flattened(record))
        case [tail, head, *rest]:
            names = ["weight", *map(str, range(4, len(entry) + 1))]
            return Link(_name(tail), _name(head), dict(zip(names, rest, strict=False)))
    raise unknown_shape()
