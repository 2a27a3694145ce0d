"""Graphs in JSON or Python: finding one in a literal, and reading a dictionary of neighbours."""

import math
from collections.abc import Collection, Iterator
from typing import Any

from pathviz.core.networks.network import Edge, Network
from pathviz.formats import columns
from pathviz.formats.account import Account
from pathviz.formats.graphs import direction
from pathviz.formats.graphs.checks import check_edge_count
from pathviz.formats.graphs.node_link import of_links
from pathviz.formats.graphs.records import Link, Record, network_of
from pathviz.formats.literals import Undirected, flag_of, flattened, name_of, unknown_shape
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
    if field := _field_of_neighbours(value):
        lists = {node: record.get(field) or [] for node, record in value.items()}
        records = {name_of(node): _without(field, record) for node, record in value.items()}
        return _of_lists(lists, account, directed, records)
    keys = {str(key).lower(): key for key in value}
    directed = value[keys.pop("directed")] if "directed" in keys else directed
    for word in _LINKS:
        links = value.get(keys.get(word))
        if isinstance(links, list) and not any(isinstance(link, str | int) for link in links):
            nodes = [value[keys.pop(name)] for name in _NODES if name in keys]
            account.not_used(_other_keys(value, keys, word))
            return of_links(next(filter(None, nodes), []), links, directed, account)
    for word in _WRAPPERS:
        inner = value.get(keys.get(word))
        if isinstance(inner, dict) and any(
            isinstance(each, list | dict) for each in inner.values()
        ):
            account.not_used(_other_keys(value, keys, word))
            return graph_in(inner, account, directed)
    for word, key in keys.items():  # under a name that we do not know
        if _is_graph(value[key]) and not all(isinstance(each, dict) for each in value.values()):
            account.not_used(_other_keys(value, keys, word))
            return graph_in(
                value[key] if isinstance(value[key], dict) else {"edges": value[key]},
                account,
                directed,
            )
    if all(isinstance(key, tuple) and len(key) == 2 for key in value) and not _has_lists(value):
        return of_links([], [[*pair, each] for pair, each in value.items()], directed, account)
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


def _is_graph(value: Any) -> bool:
    if isinstance(value, dict):
        return _is_closed(value) or _field_of_neighbours(value) is not None
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and columns.ends(list(map(str, first))) is not None


def _field_of_neighbours(value: dict[Any, Any]) -> Any:
    """As in {"A": {"pos": (0, 0), "roads": [("B", 2)]}}: the one that names the other nodes."""
    if not value or not all(isinstance(each, dict) for each in value.values()):
        return None
    for field in reversed(list(next(iter(value.values())))[:20]):
        if field not in value and _is_closed(
            {node: each.get(field) or [] for node, each in value.items()}
        ):
            return field
    return None


def _without(field: Any, record: dict[Any, Any]) -> Record:
    """A pair of numbers is the node's position."""
    rest = flattened({key: each for key, each in record.items() if key != field})
    for key, each in rest.items():
        if isinstance(each, list) and len(each) == 2 and all(is_number(str(n)) for n in each):
            del rest[key]
            return dict(zip("xy", each, strict=True)) | rest
    return rest


def _has_lists(value: dict[Any, Any]) -> bool:
    return any(isinstance(each, list) for each in value.values())


def _is_closed(value: dict[Any, Any]) -> bool:
    """Every neighbour has a list of its own."""
    if not all(isinstance(each, list | dict) for each in value.values()):
        return False
    names = set(map(name_of, value))
    return any(value.values()) and all(
        not names.isdisjoint(map(name_of, [near, *near] if isinstance(near, list) else [near]))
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
    names = set(map(name_of, lists))
    pairs = [
        near
        for each in lists.values()
        if isinstance(each, list)
        for near in each
        if _is_pair(near, names)
    ]
    first, second = (sum(name_of(pair[n]) in names for pair in pairs) for n in (0, 1))
    return first, second


def _is_pair(near: Any, names: Collection[str]) -> bool:
    """Of a neighbour and a weight, rather than a cell of a grid."""
    is_two = isinstance(near, list) and len(near) == 2
    return is_two and name_of(near) not in names and not isinstance(near[1], dict)


def _is_weight_first(lists: dict[Any, Any], account: Account) -> bool:
    """As for a heap. Where the nodes are numbers, the side that names more of them is theirs."""
    first, second = _votes(lists)
    if first > 0 and first == second and account.hints.weights is None:
        account.guess(tr("Each pair was read as a neighbour, and then its weight."), Option.WEIGHTS)
    return account.hints.weights == "1" or (account.hints.weights != "2" and second > first)


def _first(neighbour: Any) -> Any:
    return neighbour[0] if isinstance(neighbour, list) and neighbour else neighbour


def _of_lists(
    lists: dict[Any, Any], account: Account, directed: Any, records: dict[str, Record] | None = None
) -> Network:
    nodes = records or {name_of(node): {} for node in lists}
    account.choices.form = GraphForm.NEIGHBOURS
    links, side = list[Link](), 0 if _is_weight_first(lists, account) else 1
    by_side = account.hints.weights in ("1", "2")
    for tail, neighbours in lists.items():
        for head, record in _described(neighbours or [], nodes, side):
            if record.get("weight") != math.inf:  # which is no edge, as in a matrix
                record = {str(side + 1): record.get("weight")} if by_side else record
                links.append(Link(name_of(tail), name_of(head), record))
        check_edge_count(len(links) // 2)

    def direct(edges: list[Edge], account: Account) -> direction.Directed:
        stated = False if isinstance(lists, Undirected) else flag_of(directed)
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
            case list() if name_of(each) in nodes:  # a cell of a grid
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
