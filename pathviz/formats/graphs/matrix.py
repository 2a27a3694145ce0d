"""An adjacency matrix. It is directed if it is not symmetric."""

import numpy as np

from pathviz.core.networks.network import Edge, Network
from pathviz.core.problem import MAX_COST
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.graphs import direction
from pathviz.formats.graphs.checks import check_edge_count, checked, weight_from
from pathviz.formats.number_matrix import glance, has_names, parse_number_matrix
from pathviz.formats.reading import Fit, Option
from pathviz.formats.table import TextTable
from pathviz.i18n import number, tr


def fit(table: TextTable) -> Fit:
    numbers = glance(table)
    if has_names(table):  # unless it is rather a table of distances
        return Fit.LIKELY if numbers and numbers.is_distances else Fit.SURE
    if not numbers:
        return Fit.NO
    size = numbers.values.shape[1]
    if size <= 3 and numbers.has_loops and not numbers.names and numbers.values.max() > size - 2:
        return Fit.NO  # two or three edges
    is_usual = len(numbers.values) > 2 and numbers.values.any() and not numbers.has_loops
    is_no_map = numbers.is_symmetric or numbers.values.max() > MAX_COST
    return Fit.LIKELY if is_usual and is_no_map else Fit.POSSIBLE


def read(table: TextTable, account: Account) -> Network:
    numbers = parse_number_matrix(table)
    title = numbers.claim(account)
    values, names = numbers.values, numbers.names or list(map(str, range(len(numbers.values))))
    if len(set(names)) < len(names):
        raise InputError(
            tr("there is already a node “{name}”", name=excerpt(max(names[:200], key=names.count)))
        )
    if not numbers.names:
        account.guess(tr("The matrix names no nodes, so they were numbered from 0."), Option.AS)
    if numbers.stand_in:
        values = np.where(values == numbers.stand_in, 0, values)
        account.guess(tr("{number} was read as no edge.", number=number(numbers.stand_in)))
    has_zeros = any(blank.startswith("0") for blank in numbers.blanks)
    if has_zeros and (numbers.stand_in or len(numbers.blanks) > 1):  # so 0 might be a weight
        account.guess(tr("{number} was read as no edge.", number=0))
    tails, heads = np.nonzero(values)
    check_edge_count(len(tails) // 2)
    weight_from(str(np.abs(values).max()), None)
    found = zip(tails.tolist(), heads.tolist(), values[tails, heads].tolist(), strict=True)
    edges, directed = direction.of_neighbours(
        [Edge(names[tail], names[head], weight) for tail, head, weight in found], account
    )
    return checked(edges, names, directed, title)
