"""Costs are whole numbers, so that 0.1 + 0.2 ties with 0.3. This finds the unit that they count."""

import math

import numpy as np

from pathviz.core.graph import Cost
from pathviz.core.heuristics import MAX_WEIGHT_OF_H
from pathviz.core.scaling import Floats

MAX_DECIMALS = 18
MAX_COST = 2**56  # what the recorder can pack
LONGEST_WALK = 5_000_000  # edges; only a negative cycle leads this far
TYPED_FIGURES = 9  # a number with more was computed, as √2 is, and may be rounded a little


def decimals_of(amounts: Floats) -> int:
    """The fewest that write them all, not counting the noise in 0.30000000000000004."""
    enough = (d for d in range(MAX_DECIMALS) if _are_close(amounts.round(d), amounts).all())
    return next(enough, MAX_DECIMALS)


def unit_for(weights: Floats, h: Floats, size: int, decimals: int) -> Cost:
    """As many decimals as the dearest walk leaves room for. Two more places serve w·h."""
    largest = float(np.abs(weights).max(initial=1))
    simple_path = min(largest * size, float(np.abs(weights).sum()))
    # Each round of Bellman–Ford may take every negative edge again, both ways.
    circling = min(2 * (size + 1) * -float(weights[weights < 0].sum()), largest * LONGEST_WALK)
    estimate = MAX_WEIGHT_OF_H * float(np.abs(h).max(initial=0))
    most = max(2 * simple_path + estimate, circling, 1e-18)
    units = (int(10**places) for places in range(min(decimals + 2, MAX_DECIMALS), 0, -1))
    return next((unit for unit in units if most * unit < MAX_COST), 1)


def first_inexact(weights: Floats, unit: Cost) -> int | None:
    """The place of a weight that this unit would spoil."""
    held = np.rint(weights * unit) / unit
    changed = np.flatnonzero(~_are_close(held, weights))
    # Among many computed numbers, a few are short by chance.
    if 2 * sum(map(_is_typed, weights[changed].tolist())) < len(changed):
        changed = changed[np.abs(held - weights)[changed] > 1e-4 * np.abs(weights[changed])]
    return int(changed[0]) if len(changed) else None


def _is_typed(weight: float) -> bool:
    return float(f"{weight:.{TYPED_FIGURES}g}") == weight


def places_for_smallest(amounts: Floats) -> int:
    """The decimals that show three figures of it."""
    smallest = float(np.abs(amounts[amounts != 0]).min(initial=1))
    return 2 - math.floor(math.log10(smallest))


def _are_close(rounded: Floats, amounts: Floats) -> np.typing.NDArray[np.bool_]:
    return np.asarray(np.abs(rounded - amounts) <= 1e-15 * np.abs(amounts))
