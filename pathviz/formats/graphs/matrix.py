"""An adjacency matrix. It is directed if it is not symmetric."""

import numpy as np

from pathviz.core.networks.network import Edge, Network
from pathviz.core.problem import MAX_COST
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.graphs.checks import check_edge_count, checked, weight_from
from pathviz.formats.reading import Fit, Hints
from pathviz.formats.square import glance, has_names, parse_square
from pathviz.formats.table import Table
from pathviz.i18n import number, tr


def fit(table: Table) -> Fit:
    square = glance(table)
    if has_names(table):  # unless it is rather a table of distances
        return Fit.LIKELY if square and square.is_distances else Fit.SURE
    if not square:
        return Fit.NO
    is_usual = len(square.values) > 2 and square.values.any() and not square.has_loops
    is_no_map = square.is_symmetric or square.values.max() > MAX_COST
    return Fit.LIKELY if is_usual and is_no_map else Fit.POSSIBLE


def read(table: Table, hints: Hints, notes: list[str]) -> Network:
    square = parse_square(table)
    values, names = square.values, square.names or list(map(str, range(len(square.values))))
    if len(set(names)) < len(names):
        raise InputError(
            tr("there is already a node “{name}”", name=excerpt(max(names[:200], key=names.count)))
        )
    if not square.names:
        notes.append(tr("The matrix names no nodes, so they were numbered from 0."))
    if square.stand_in:
        values = np.where(values == square.stand_in, 0, values)
        notes.append(tr("{number} was read as no edge.", number=number(square.stand_in)))
    directed = hints.directed or not (values == values.T).all()
    if directed and not hints.directed:
        notes.append(tr("Some edges are given one way only, so the graph is directed."))
    tails, heads = np.nonzero(values if directed else np.triu(values))
    check_edge_count(len(tails))
    weight_from(str(np.abs(values).max()), None)
    found = zip(tails.tolist(), heads.tolist(), values[tails, heads].tolist(), strict=True)
    edges = [Edge(names[tail], names[head], weight) for tail, head, weight in found]
    return checked(edges, names, directed, square.title)
