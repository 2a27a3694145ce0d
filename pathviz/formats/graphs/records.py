"""A graph whose nodes and edges come with named attributes, as in GraphML and JSON."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pathviz.core.networks.network import MAX_NAME, Edge, Network, Point
from pathviz.core.tour.earth import Projection
from pathviz.formats import columns
from pathviz.formats.errors import excerpt
from pathviz.formats.files import real_number
from pathviz.formats.graphs.checks import check_edge_count, checked, weight_from
from pathviz.formats.table import is_number
from pathviz.i18n import tr

Record = Mapping[Any, Any]


def network_of_records(
    nodes: Mapping[Any, Record], edges: Iterable[tuple[Any, Any, Record]], notes: list[str]
) -> Network:
    """A node's label is its name, if no two are alike. Its id can still be typed."""
    labels = {_plain(key): _plain(_found(each, columns.NAME) or key) for key, each in nodes.items()}
    if (
        len(set(labels.values())) < len(labels)
        or max(map(len, labels.values()), default=0) > MAX_NAME
    ):
        labels = {}

    def name(key: Any) -> str:
        return labels.get(_plain(key)) or _plain(key)

    weighed, unread = [], set[str]()
    for tail, head, record in edges:
        weight = _found(record, columns.WEIGHT)
        if weight is None and is_number(label := str(_found(record, "label"))):
            weight = label
        if weight is None:
            unread.update(str(key) for key, each in record.items() if isinstance(each, float))
        weighed.append(
            Edge(name(tail), name(head), weight_from(str(1 if weight is None else weight), None))
        )
        check_edge_count(len(weighed))
    if unread:
        notes.append(
            tr(
                "“{name}” was not read as a weight; call it “weight” if it is one.",
                name=excerpt(min(unread)),
            )
        )
    estimates = {name(key): _found(each, columns.ESTIMATE) for key, each in nodes.items()}
    h = {key: weight_from(str(each), None) for key, each in estimates.items() if each is not None}
    positions = {name(key): point for key, point in _positions(nodes).items()}
    network = checked(weighed, map(name, nodes), positions=positions, h=h)
    return replace(network, aliases={key: label for key, label in labels.items() if key != label})


def _plain(value: Any) -> str:
    return " ".join(str(value).split())


def _found(record: Record, names: str) -> Any:
    place = _column(tuple(map(str, record)), names)
    value = None if place is None else list(record.values())[place]
    return None if value == "" else value


_column = lru_cache(maxsize=64)(columns.column)
_coordinates = lru_cache(maxsize=64)(columns.coordinates)


def _positions(nodes: Mapping[Any, Record]) -> dict[Any, Point]:
    points, on_earth = {}, False
    for key, record in nodes.items():
        if found := _coordinates(tuple(map(str, record))):
            x, y = (str(list(record.values())[place]).replace(",", ".") for place in found[:2])
            if is_number(x) and is_number(y):
                points[key], on_earth = (real_number(x, None), real_number(y, None)), found[2]
    if on_earth:
        flat = Projection.fitting(list(points.values())).flat(list(points.values())).round(6)
        return {key: (x, y) for key, (x, y) in zip(points, flat.tolist(), strict=True)}
    return points
