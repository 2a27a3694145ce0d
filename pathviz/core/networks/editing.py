"""Edits of a network. Each gives a new one, or the same object where nothing changes."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count
from string import ascii_uppercase
from typing import TypeVar

from pathviz.core.networks.network import MAX_EDGES, MAX_NODES, Edge, Network, Point, in_order

Value = TypeVar("Value")


def free_name(network: Network) -> str:
    """The next letter or, in a network that goes by numbers, the next number."""
    taken = set(network.nodes)
    is_numbered = bool(taken) and all(name.isdigit() for name in taken)
    names = chain("" if is_numbered else ascii_uppercase, map(str, count(1)))
    return next(name for name in names if name not in taken)


def add_node(network: Network, name: str, at: Point) -> Network:
    """The first node is the start."""
    if len(network.nodes) >= MAX_NODES:
        return network
    return replace(
        network,
        nodes=in_order((*network.nodes, name)),
        positions={**network.positions, name: at},
        start=network.start if network.nodes else name,
    )


def move_node(network: Network, name: str, to: Point) -> Network:
    if network.positions.get(name) == to:
        return network
    return replace(network, positions={**network.positions, name: to})


def erase_node(network: Network, name: str) -> Network:
    return renamed(network, {name: None})


def rename_node(network: Network, name: str, new: str) -> Network:
    return network if new == name else renamed(network, {name: new})


def renamed(network: Network, names: Mapping[str, str | None]) -> Network:
    """A node that is given no name is erased."""

    def now(name: str | None) -> str | None:
        return name and names.get(name, name)

    def rekeyed(values: Mapping[str, Value]) -> dict[str, Value]:
        return {key: value for name, value in values.items() if (key := now(name))}

    return replace(
        network,
        nodes=in_order(filter(None, map(now, network.nodes))),
        edges=tuple(
            Edge(tail, head, edge.weight)
            for edge in network.edges
            if (tail := now(edge.tail)) and (head := now(edge.head))
        ),
        start=now(network.start),
        goal=now(network.goal),
        positions=rekeyed(network.positions),
        h=rekeyed(network.h),
    )


def set_h(network: Network, name: str, h: float | None) -> Network:
    if network.h.get(name) == h:
        return network
    others = {node: value for node, value in network.h.items() if node != name}
    return replace(network, h=others if h is None else {**others, name: h})


def edge_between(network: Network, tail: str, head: str) -> int | None:
    ends = {(tail, head)} if network.directed else {(tail, head), (head, tail)}
    return next((place for place, edge in enumerate(network.edges) if edge[:2] in ends), None)


def add_edge(network: Network, edge: Edge) -> Network:
    if len(network.edges) >= MAX_EDGES:
        return network
    return replace(network, edges=(*network.edges, edge))


def set_weight(network: Network, place: int, weight: float) -> Network:
    edges = network.edges
    if edges[place].weight == weight:
        return network
    changed = edges[place]._replace(weight=weight)
    return replace(network, edges=(*edges[:place], changed, *edges[place + 1 :]))


def erase_edge(network: Network, place: int) -> Network:
    return replace(network, edges=network.edges[:place] + network.edges[place + 1 :])


def with_ends(network: Network) -> Network:
    """Where no start is named: S or else the first node, and then G or else the last, as goal."""
    if network.start is not None or not network.nodes:
        return network
    is_lettered = {"S", "G"} <= set(network.nodes) and "R" not in network.nodes
    start, goal = ("S", "G") if is_lettered else (network.nodes[0], network.nodes[-1])
    return replace(network, start=start, goal=network.goal or (goal if goal != start else None))
