"""A square or triangular table of the distances between cities."""

import numpy as np

from pathviz.core.scaling import fitted
from pathviz.core.tour.cities import Cities
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.number_matrix import glance, parse_number_matrix
from pathviz.formats.reading import Fit
from pathviz.formats.table import TextTable
from pathviz.i18n import tr


def fit(table: TextTable) -> Fit:
    if not (numbers := glance(table)) or numbers.has_loops or len(numbers.values) < 3:
        return Fit.NO
    if numbers.is_distances:
        return Fit.LIKELY
    return Fit.POSSIBLE if numbers.is_complete else Fit.NO


def read(table: TextTable, account: Account) -> Cities:
    numbers = parse_number_matrix(table)
    title, given = numbers.claim(account), numbers.values
    np.fill_diagonal(given, 0)
    weights = np.where(given != 0, given, given.T)
    cities = Cities(names=tuple(numbers.names), weights=weights, title=title)
    missing = (weights == 0) & ~np.eye(len(weights), dtype=bool) & (not numbers.is_complete)
    for wrong, cause in (
        (weights != weights.T, tr("distances must be the same both ways, and not negative")),
        (weights < 0, tr("distances must be the same both ways, and not negative")),
        (missing, tr("a tour needs the distance between every two cities")),
    ):
        if wrong.any():
            pair = (excerpt(cities.name(city)) for city in divmod(int(wrong.argmax()), len(given)))
            raise InputError(tr("{place}: {cause}", place=" – ".join(pair), cause=cause))
    if np.count_nonzero(weights) < weights.size - len(weights):
        account.guess(tr("Some cities have no distance between them, and were put in one place."))
    return Cities(fitted(weights), cities.names, weights=weights, title=title)
