"""An adjacency matrix. It is directed if it is not symmetric."""

import numpy as np

from pathviz.core.networks.network import Edge, Network
from pathviz.core.problem import MAX_COST
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.graphs import direction
from pathviz.formats.graphs.checks import check_edge_count, checked, weight_from
from pathviz.formats.reading import Fit, Option
from pathviz.formats.square import glance, has_names, parse_square
from pathviz.formats.table import Table
from pathviz.i18n import number, tr


def fit(table: Table) -> Fit:
    square = glance(table)
    if has_names(table):  # unless it is rather a table of distances
        return Fit.LIKELY if square and square.is_distances else Fit.SURE
    if not square:
        return Fit.NO
    size = square.values.shape[1]
    if size <= 3 and square.has_loops and not square.names and square.values.max() > size - 2:
        return Fit.NO  # two or three edges
    is_usual = len(square.values) > 2 and square.values.any() and not square.has_loops
    is_no_map = square.is_symmetric or square.values.max() > MAX_COST
    return Fit.LIKELY if is_usual and is_no_map else Fit.POSSIBLE


def read(table: Table, account: Account) -> Network:
    square = parse_square(table)
    title = square.claim(account)
    values, names = square.values, square.names or list(map(str, range(len(square.values))))
    if len(set(names)) < len(names):
        raise InputError(
            tr("there is already a node “{name}”", name=excerpt(max(names[:200], key=names.count)))
        )
    if not square.names:
        account.guess(tr("The matrix names no nodes, so they were numbered from 0."), Option.AS)
    if square.stand_in:
        values = np.where(values == square.stand_in, 0, values)
        account.guess(tr("{number} was read as no edge.", number=number(square.stand_in)))
    has_zeros = any(blank.startswith("0") for blank in square.blanks)
    if has_zeros and (square.stand_in or len(square.blanks) > 1):  # so 0 might be a weight
        account.guess(tr("{number} was read as no edge.", number=0))
    tails, heads = np.nonzero(values)
    check_edge_count(len(tails) // 2)
    weight_from(str(np.abs(values).max()), None)
    found = zip(tails.tolist(), heads.tolist(), values[tails, heads].tolist(), strict=True)
    edges, directed = direction.of_neighbours(
        [Edge(names[tail], names[head], weight) for tail, head, weight in found], account
    )
    return checked(edges, names, directed, title)
