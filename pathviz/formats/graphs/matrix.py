"""An adjacency matrix. It is directed if it is not symmetric."""

import numpy as np

from pathviz.core.networks.network import Edge, Network
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.graphs.checks import check_edge_count, checked, weight_from
from pathviz.formats.reading import Fit, Hints
from pathviz.formats.square import glance, has_names, parse_square
from pathviz.formats.table import Table
from pathviz.i18n import tr


def fit(table: Table) -> Fit:
    if not (square := glance(table)):
        return Fit.LIKELY if has_names(table) and table.sample[-1][0].isalpha() else Fit.NO
    if square.corner.diagonal().any() or not square.values.any() or len(square.values) < 3:
        return (
            Fit.LIKELY
            if square.names and not square.names[0].isdigit() and has_names(table)
            else Fit.POSSIBLE
        )
    if square.is_complete and (square.is_symmetric or square.is_triangle):
        return Fit.LIKELY
    is_lettered = has_names(table) and not square.names[0].isdigit()
    if is_lettered:
        return Fit.SURE
    return Fit.LIKELY if square.is_symmetric or square.values.max() > 9 else Fit.POSSIBLE


def read(table: Table, hints: Hints, notes: list[str]) -> Network:
    square = parse_square(table)
    values, names = square.values, square.names or list(map(str, range(len(square.values))))
    if len(set(names)) < len(names):
        raise InputError(
            tr("there is already a node “{name}”", name=excerpt(max(names[:200], key=names.count)))
        )
    if not square.names:
        notes.append(tr("The matrix names no nodes, so they were numbered from 0."))
    if (
        (values[values < 0] == -1).all()
        and (values < 0).sum() > 1
        and not (values + np.eye(len(values)) == 0).any()
    ):
        values = values.clip(0)
        notes.append(tr("−1 was read as no edge."))
    directed = hints.directed or not (values == values.T).all()
    if directed and not hints.directed:
        notes.append(tr("Some edges are given one way only, so the graph is directed."))
    tails, heads = np.nonzero(values if directed else np.triu(values))
    check_edge_count(len(tails))
    weight_from(str(np.abs(values).max()), None)
    found = zip(tails.tolist(), heads.tolist(), values[tails, heads].tolist(), strict=True)
    edges = [Edge(names[tail], names[head], weight) for tail, head, weight in found]
    return checked(edges, names, directed, square.title)
