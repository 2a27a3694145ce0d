"""A graph whose nodes and edges come with named attributes, as in DOT, GraphML and JSON."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from pathviz.core.networks.network import MAX_NAME, Edge, Network, Point
from pathviz.core.tour.earth import Projection
from pathviz.formats import columns
from pathviz.formats.account import Account
from pathviz.formats.errors import excerpt, quoted
from pathviz.formats.files import plain_name, real_number
from pathviz.formats.graphs import direction
from pathviz.formats.graphs.checks import check_edge_count, checked, weight_from
from pathviz.formats.graphs.weights import Fields, starts_with_number, weights_of
from pathviz.formats.table import is_number
from pathviz.i18n import tr

Record = Mapping[str, Any]
LABELS = ("label", "xlabel", "headlabel", "taillabel")  # a weight, if it starts with a number


class Link(NamedTuple):
    tail: str  # by its id
    head: str
    record: Record
    is_one_way: bool = False
    line: int | None = None


def network_of(
    nodes: Mapping[str, Record],
    links: Sequence[Link],
    account: Account,
    direct: Callable[[list[Edge], Account], direction.Directed] | None = None,
    label_is_second: bool = False,
    not_weights: Collection[str] = ("id", "key"),
) -> Network:
    """`direct` settles the direction, where the links do not."""
    check_edge_count(len(links))
    fields: Fields = {}
    for place, link in enumerate(links):
        for name, value in link.record.items():
            if value is not None and (text := " ".join(str(value).split())):
                fields.setdefault(name, {})[place] = text
    usual = _usual_weights(fields, label_is_second)
    weights = weights_of(fields, usual, [link.line for link in links], account, "", not_weights)
    edges = [Edge(link.tail, link.head, w) for link, w in zip(links, weights, strict=True)]
    if direct:
        edges, directed = direct(edges, account)
    else:
        edges, directed = direction.as_stated(edges, [link.is_one_way for link in links], account)
    return with_nodes(nodes, edges, directed, account)


def _usual_weights(fields: Fields, label_is_second: bool) -> Fields:
    names = list(fields)
    ranked = [names[place] for place in columns.columns(names, columns.WEIGHT)]
    usual = {name: fields[name] for name in ranked if name == "weight" or not label_is_second}
    for name in sorted((name for name in names if name.lower() in LABELS), key=len):
        numbers = {place: text for place, text in fields[name].items() if starts_with_number(text)}
        if numbers:
            usual[name] = numbers
    return usual | {name: fields[name] for name in ranked}


def with_nodes(
    nodes: Mapping[str, Record], edges: Sequence[Edge], directed: bool, account: Account
) -> Network:
    """A node's label is its name, if no two are alike. Its id can still be typed."""
    ids = dict.fromkeys([*nodes, *(end for edge in edges for end in edge[:2])])
    labels = _labels({key: nodes.get(key, {}) for key in ids}, account)
    if labels:
        edges = [Edge(labels.get(a, a), labels.get(b, b), weight) for a, b, weight in edges]
    described = {labels.get(key, key): record for key, record in nodes.items() if record}
    estimates = {name: _found(record, columns.ESTIMATE) for name, record in described.items()}
    h = {name: weight_from(str(each), None) for name, each in estimates.items() if each is not None}
    names = (labels.get(key, key) for key in nodes)
    network = checked(edges, names, directed, positions=_positions(described, account), h=h)
    account.not_used(
        name for keys in dict.fromkeys(map(tuple, described.values())) for name in _unread(keys)
    )
    return replace(network, aliases=labels)


def _labels(nodes: Mapping[str, Record], account: Account) -> dict[str, str]:
    """Those that differ from the ids."""
    labels, seen = {}, set[str]()
    for key, record in nodes.items():
        found = _found(record, columns.NAME) if record else None
        label = key if found is None else plain_name(found) or key
        if label in seen or len(label) > MAX_NAME:
            message = tr(
                "The label “{name}” is repeated or too long, so the nodes go by their ids.",
                name=excerpt(label),
            )
            account.guess(message)
            return {}
        seen.add(label)
        if label != key:
            labels[key] = label
    return labels


def _found(record: Record, names: str) -> Any:
    place = columns.column(tuple(record), names)
    value = None if place is None else list(record.values())[place]
    return None if value == "" else value


def _unread(keys: tuple[str, ...]) -> list[str]:
    point = _coordinates(keys) or ()
    read = {columns.column(keys, columns.NAME), columns.column(keys, columns.ESTIMATE), *point[:2]}
    return [key for place, key in enumerate(keys) if place not in read]


_coordinates = lru_cache(maxsize=64)(columns.coordinates)


def _positions(nodes: Mapping[str, Record], account: Account) -> dict[str, Point]:
    points, on_earth, misplaced = {}, False, []
    for name, record in nodes.items():
        if found := _coordinates(tuple(record)):
            x, y = (str(list(record.values())[place]).replace(",", ".") for place in found[:2])
            if is_number(x) and is_number(y):
                points[name], on_earth = (real_number(x, None), real_number(y, None)), found[2]
            elif x or y:
                misplaced.append(name)
    if misplaced:
        account.guess(
            tr("These nodes’ positions are not numbers: {names}.", names=quoted(misplaced))
        )
    if len(points) > 1 and len(set(points.values())) == 1:  # a program's way to give none
        return {}
    if on_earth:
        flat = Projection.fitting(list(points.values())).flat(list(points.values())).round(6)
        return {name: (x, y) for name, (x, y) in zip(points, flat.tolist(), strict=True)}
    return points


def turned_up(y: str) -> str:
    """For the formats whose y runs down the page."""
    return str(0.0 - float(y)) if is_number(y) and "," not in y and " " not in y else y


def by_arrowheads(link: Link, at_tail: bool, at_head: bool) -> Link:
    """An edge leads where its arrow points, and both ways if it has none or two."""
    if at_tail and not at_head:
        return link._replace(tail=link.head, head=link.tail, is_one_way=True)
    return link._replace(is_one_way=at_head and not at_tail)


def note_arrowheads(stated: Sequence[Link], drawn: Sequence[Link], account: Account) -> None:
    if account.hints.directed is None and list(stated) != list(drawn):
        message = tr("The edges lead where their arrowheads point, and both ways if there is none.")
        account.mention(message)
