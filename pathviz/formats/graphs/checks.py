"""What every reader of graphs must hold to, and what a search asks of a graph."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from difflib import get_close_matches
from typing import NamedTuple

from pathviz.core.algorithms import NETWORK_SEARCHES, Search
from pathviz.core.networks.adjacency import adjacency_of
from pathviz.core.networks.network import (
    MAX_EDGES,
    MAX_NAME,
    MAX_NODES,
    MAX_WEIGHT,
    Edge,
    Network,
    Point,
    in_order,
)
from pathviz.core.task import Task
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import plain_name
from pathviz.i18n import number, tr

MAX_SHARED = 50


def check_edge_count(count: int, line: int | None = None) -> None:
    if count > MAX_EDGES:
        raise InputError(tr("a graph may have up to {limit} edges", limit=MAX_EDGES), line)


def check_node_count(count: int, line: int | None = None) -> None:
    if count > MAX_NODES:
        raise InputError(tr("a graph may have up to {limit} nodes", limit=MAX_NODES), line)


def check_attribute_count(count: int, line: int | None = None) -> None:
    """Shared ones are copied to every node or edge, so a short file could ask for millions."""
    if count > MAX_SHARED:
        raise InputError(
            tr("nodes or edges may share up to {limit} attributes", limit=MAX_SHARED), line
        )


def unknown_node(name: str, line: int | None) -> InputError:
    message = tr("there is no node “{name}” in the table of nodes", name=excerpt(name))
    return InputError(message, line)


def weight_from(text: str, line: int | None) -> float:
    try:
        weight = float(text.replace(",", ".").replace("−", "-").replace("_", "?"))
    except ValueError:
        raise InputError(
            tr("the weight “{text}” is not a number", text=excerpt(text)), line
        ) from None
    if not abs(weight) <= MAX_WEIGHT:  # NaN fails this too
        raise InputError(tr("the weight “{text}” is not within ±10⁹", text=excerpt(text)), line)
    if weight == 0 and re.match(r"[^eE]*[1-9]", text):
        raise InputError(tr("the weight “{text}” is too small to hold", text=excerpt(text)), line)
    return weight


def checked(
    edges: Sequence[Edge],
    others: Iterable[str] = (),
    directed: bool = False,
    title: str = "",
    positions: Mapping[str, Point] | None = None,
    h: Mapping[str, float] | None = None,
) -> Network:
    """The network of these edges, and of any other nodes."""
    check_edge_count(len(edges))
    names = {name for edge in edges for name in edge[:2]}.union(others)
    check_node_count(len(names))
    check_name(max(names, key=len, default="A"))
    check_name(min(names, default="A"))
    title = " ".join(title.split())
    return Network(
        in_order(names), tuple(edges), directed, None, None, title, positions or {}, h or {}
    )


def check_name(typed: str) -> str:
    if not 1 <= len(name := plain_name(typed)) <= MAX_NAME:
        raise InputError(tr("a node’s name must have from 1 to {limit} characters", limit=MAX_NAME))
    return name


def node_named(network: Network, typed: str, line: int | None = None) -> str:
    """The node that is meant, in whichever case or Unicode form it is typed."""
    name = plain_name(typed)
    for known in (typed, name, network.aliases.get(name)):
        if known in network.nodes:
            return known
    key = look_alike_key(name)
    alike = [node for node in network.nodes if look_alike_key(node) == key]
    if len(alike) == 1:
        return alike[0]
    nearest = alike or get_close_matches(name[:MAX_NAME], network.nodes[:20_000], 1, 0.4)
    if nearest:
        message = tr(
            "there is no node “{name}”; did you mean “{nearest}”?",
            name=excerpt(name),
            nearest=excerpt(nearest[0]),
        )
    else:
        some = ", ".join(map(excerpt, network.nodes[:8]))
        if len(network.nodes) > 8:
            some += ", …"
        message = tr(
            "there is no node “{name}”; the nodes are: {words}", name=excerpt(name), words=some
        )
    raise InputError(message, line)


def look_alike_key(name: str) -> str:
    """What B shares with b, and 1 with 01 and 1.0."""
    plain = unicodedata.normalize("NFKC", plain_name(name)).casefold().replace("’", "'")
    return whole[1] if (whole := re.fullmatch(r"0*(\d+)(\.0*)?", plain)) else plain


class UnfitEdge(NamedTuple):
    """One that a search cannot take: it is negative, or its weight cannot be held exactly."""

    network: Network
    place: int
    is_negative: bool

    def error(self) -> InputError:
        tail, head, weight = self.network.edges[self.place]
        edge: dict[str, object] = {
            "tail": excerpt(tail),
            "head": excerpt(head),
            "weight": _in_full(weight),
        }
        edge["directed"] = self.network.directed
        if self.is_negative:
            message = tr(
                "the edge from {tail} to {head} has a negative weight, {weight}, "
                "which Dijkstra, A* and IDA* cannot handle; choose Bellman–Ford",
                **edge,
            )
            return InputError(message)
        amounts = [*(each.weight for each in self.network.edges), *self.network.h.values()]
        message = tr(
            "the edge from {tail} to {head} weighs {weight}, which cannot be added exactly "
            "beside {largest}; round the one, or make the other smaller",
            largest=_in_full(max(amounts, key=abs)),
            **edge,
        )
        return InputError(message)


def _in_full(weight: float) -> str:
    return number(weight, max(0, -int(Decimal(f"{weight:.12g}").as_tuple().exponent)))


def unfit_edge(network: Network, search: Search, to_watch: bool = False) -> UnfitEdge | None:
    """A run that is only watched may be a counter-example. One that gives an answer may not."""
    graph = adjacency_of(network)
    is_excused = to_watch and search.is_counter_example(graph)
    if search.refuses_negative and graph.has_negative and not is_excused:
        place = next(place for place, edge in enumerate(network.edges) if edge.weight < 0)
        return UnfitEdge(network, place, True)
    return None if graph.inexact_edge is None else UnfitEdge(network, graph.inexact_edge, False)


def check_suits(network: Network, search: Search, to_watch: bool = False) -> None:
    if not search.on_networks:
        message = tr(
            "“{name}” works on maps only; on a graph, choose one of: {words}",
            name=excerpt(search.name),
            words=", ".join(NETWORK_SEARCHES),
        )
        raise InputError(message)
    if edge := unfit_edge(network, search, to_watch):
        raise edge.error()


def cycle_error(task: Task, cycle: Sequence[int]) -> InputError:
    names = [excerpt(task.named.names[node]) for node in cycle]
    message = tr(
        "the cycle {cycle} has a negative weight, {weight}: each time round it costs less, "
        "so no path is the cheapest",
        cycle=" → ".join(names if len(names) <= 12 else [*names[:10], "…", names[-1]]),
        weight=number(task.graph.cost_of(cycle) / task.graph.unit, task.digits),
    )
    return InputError(message)
