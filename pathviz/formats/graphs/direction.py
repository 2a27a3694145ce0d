"""Whether a file's edges lead one way: as the user says, as the file says, or else by a guess."""

from collections.abc import Sequence

from pathviz.core.networks.network import Edge
from pathviz.formats.account import Account
from pathviz.formats.errors import excerpt
from pathviz.formats.reading import Option
from pathviz.i18n import tr

Directed = tuple[list[Edge], bool]  # the edges, and whether the graph is directed


def as_stated(edges: list[Edge], one_way: Sequence[bool], account: Account) -> Directed:
    """Beside one-way edges, a two-way edge becomes a pair."""
    asked = account.hints.directed
    if asked is False or not any(one_way):
        return edges, bool(asked)
    paired = []
    for edge, is_one_way in zip(edges, one_way, strict=True):
        paired += [edge] if is_one_way else [edge, _back(edge)]
    return paired, True


def of_list(edges: list[Edge], account: Account, one_pair_tells: bool = False) -> Directed:
    """Edges with no arrows lead both ways, unless the ways back are listed at other weights."""
    if account.hints.directed is not None:
        return edges, account.hints.directed
    weights = {(tail, head): weight for tail, head, weight in edges}
    uneven = next((e for e in edges if _differs_from_way_back(e, weights)), None)
    if uneven is None:
        message = tr("The edges have no arrows, so each was read as leading both ways.")
        account.guess(message, Option.DIRECTED)
        return edges, False
    names = {"tail": excerpt(uneven.tail), "head": excerpt(uneven.head)}
    if one_pair_tells or (len(weights) > 2 and all(pair[::-1] in weights for pair in weights)):
        message = tr(
            "From {tail} to {head} weighs other than back, so the graph is directed.", **names
        )
        account.guess(message, Option.UNDIRECTED)
        return edges, True
    message = tr(
        "Each edge was read as leading both ways, though from {tail} to {head} weighs "
        "other than back. The cheaper counts.",
        **names,
    )
    account.guess(message, Option.DIRECTED)
    return edges, False


def of_neighbours(edges: list[Edge], account: Account, stated: bool | None = None) -> Directed:
    """Each node lists its own edges, so a two-way edge is given twice, and is kept once."""
    asked, given = account.hints.directed, set(edges)
    if asked is None:
        asked = stated
    if asked:
        return edges, True
    if asked is None and not all(_back(edge) in given for edge in edges):
        message = tr("Some edges are given one way only, so the graph is directed.")
        account.guess(message, Option.UNDIRECTED)
        return edges, True
    return [edge for edge in edges if edge.tail <= edge.head or _back(edge) not in given], False


def _back(edge: Edge) -> Edge:
    return Edge(edge.head, edge.tail, edge.weight)


def _differs_from_way_back(edge: Edge, weights: dict[tuple[str, str], float]) -> bool:
    tail, head, weight = edge
    return tail != head and weights.get((head, tail), weight) != weight
