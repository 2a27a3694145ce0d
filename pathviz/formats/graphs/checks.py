"""What every reader of graphs must hold to, and what a search asks of a graph."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches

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
from pathviz.i18n import number, tr


def check_edge_count(count: int, line: int | None = None) -> None:
    if count > MAX_EDGES:
        raise InputError(tr("a graph may have up to {limit} edges", limit=MAX_EDGES), line)


def weight_from(text: str, line: int | None) -> float:
    try:
        weight = float(text.replace(",", ".").replace("−", "-").replace("_", "?"))
    except ValueError:
        raise InputError(
            tr("the weight “{text}” is not a number", text=excerpt(text)), line
        ) from None
    if not abs(weight) <= MAX_WEIGHT:  # NaN fails this too
        raise InputError(tr("the weight “{text}” is not within ±10⁹", text=excerpt(text)), line)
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
    if len(names) > MAX_NODES:
        raise InputError(tr("a graph may have up to {limit} nodes", limit=MAX_NODES))
    check_name(max(names, key=len, default="A"))
    check_name(min(names, default="A"))
    title = " ".join(title.split())
    return Network(
        in_order(names), tuple(edges), directed, None, None, title, positions or {}, h or {}
    )


def folded_if_symmetric(edges: list[Edge], notes: list[str]) -> tuple[list[Edge], bool]:
    """The edges, and whether they are directed. If all are given both ways, one of each pair."""
    given = set(edges)
    if all(Edge(head, tail, weight) in given for tail, head, weight in edges):
        return [edge for edge in edges if edge.tail <= edge.head], False
    notes.append(tr("Some edges are given one way only, so the graph is directed."))
    return edges, True


def undirected_note() -> str:
    return tr("The edges have no arrows, so each was read as leading both ways.")


def check_name(name: str) -> str:
    if not 1 <= len(name) <= MAX_NAME:
        raise InputError(tr("a node’s name must have from 1 to {limit} characters", limit=MAX_NAME))
    return name


def node_named(network: Network, typed: str, line: int | None = None) -> str:
    """The node that is meant, in whichever case it is typed."""
    name = " ".join(typed.split())
    if name in network.nodes:
        return name
    if network.aliases.get(name) in network.nodes:
        return network.aliases[name]
    alike = [node for node in network.nodes if node.casefold() == name.casefold()]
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
        some = ", ".join(map(excerpt, network.nodes[:8])) + ", …" * (len(network.nodes) > 8)
        message = tr(
            "there is no node “{name}”; the nodes are: {words}", name=excerpt(name), words=some
        )
    raise InputError(message, line)


def negative_edge(network: Network, search: Search) -> int | None:
    """The place of the first edge that this search cannot take."""
    if not search.refuses_negative or not adjacency_of(network).has_negative:
        return None
    return next(place for place, edge in enumerate(network.edges) if edge.weight < 0)


def check_suits(network: Network, search: Search) -> None:
    if not search.on_networks:
        message = tr(
            "“{name}” works on maps only; on a graph, choose one of: {words}",
            name=excerpt(search.name),
            words=", ".join(NETWORK_SEARCHES),
        )
        raise InputError(message)
    if (place := negative_edge(network, search)) is not None:
        raise negative_error(network, place)


def negative_error(network: Network, place: int) -> InputError:
    tail, head, weight = network.edges[place]
    message = tr(
        "the edge from {tail} to {head} has a negative weight, {weight}, "
        "which Dijkstra and A* cannot handle; choose Bellman–Ford",
        tail=excerpt(tail),
        head=excerpt(head),
        weight=number(weight, 6),
    )
    return InputError(message)


def cycle_error(task: Task, cycle: Sequence[int]) -> InputError:
    names = [excerpt(task.named.names[node]) for node in cycle]
    message = tr(
        "the cycle {cycle} has a negative weight, {weight}: each time round it costs less, "
        "so no path is the cheapest",
        cycle=" → ".join(names if len(names) <= 12 else [*names[:10], "…", names[-1]]),
        weight=number(task.graph.cost_of(cycle) / task.graph.unit, task.digits),
    )
    return InputError(message)
