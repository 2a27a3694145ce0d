"""Small changes to a tour, each priced from the few edges that it touches.

A change is given from a position ``i`` that stays put. It is negative, so that ``tour[i + k]``
wraps round by itself. The new tour is a list of pieces of the old: (first, last) offsets from
``i``, where first > last means that the piece is walked backwards.
"""

from array import array
from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Order = NDArray[np.intp]
Distances = Sequence[Sequence[float]]
Pieces = tuple[tuple[int, int], ...]
Change = tuple[float, Pieces]  # the length gained, and the pieces after position i
Edge = tuple[int, int]


class Move(IntEnum):
    SWAP = 0
    REVERSE = 1
    EXCHANGE = 2
    SHIFT = 3


def reverse(d: Distances, tour: Sequence[int], i: int, size: int) -> Change:
    """A [B C D] E → A [D C B] E. With a stretch of two, this swaps neighbours."""
    a, b, c, e = tour[i], tour[i + 1], tour[i + size], tour[i + size + 1]
    return d[a][c] + d[b][e] - d[a][b] - d[c][e], ((size, 1),)


def shift(d: Distances, tour: Sequence[int], i: int, size: int, past: int, flip: bool) -> Change:
    """A [B C] D E F → A D E [B C] F, or with the stretch turned round."""
    end = size + past
    a, first, last, b = tour[i], tour[i + 1], tour[i + size], tour[i + size + 1]
    c, e = tour[i + end], tour[i + end + 1]
    delta = d[a][b] - d[a][first] - d[last][b] - d[c][e]
    if flip:
        return delta + d[c][last] + d[first][e], ((size + 1, end), (size, 1))
    return delta + d[c][first] + d[last][e], ((size + 1, end), (1, size))


def exchange(d: Distances, tour: Sequence[int], i: int, size: int, gap: int, other: int) -> Change:
    """A [B C] D … E [F G] H → A [F G] D … E [B C] H."""
    if gap == 0:  # the stretches share an edge, which must not be counted twice
        return shift(d, tour, i, size, other, False)
    j, end = size + gap, size + gap + other
    a, b, c, after = tour[i], tour[i + 1], tour[i + size], tour[i + size + 1]
    e, f, g, h = tour[i + j], tour[i + j + 1], tour[i + end], tour[i + end + 1]
    gained = d[a][f] + d[g][after] + d[e][b] + d[c][h]
    lost = d[a][b] + d[c][after] + d[e][f] + d[g][h]
    return gained - lost, ((j + 1, end), (size + 1, j), (1, size))


def rearranged(tour: "array[int]", i: int, pieces: Pieces) -> "array[int]":
    """The tour after a change, now starting from position i."""
    old = tour[i:] + tour[:i]
    new = old[:1]
    for first, last in pieces:
        new += old[first : last + 1] if first <= last else old[first : last - 1 : -1]
    new += old[len(new) :]
    return new


def changed_edges(before: Order, after: Order) -> tuple[list[Edge], list[Edge]]:
    """The edges that go and the edges that come, each in the order of its tour."""
    return _missing(before, after), _missing(after, before)


def _missing(tour: Order, other: Order) -> list[Edge]:
    place, following = np.argsort(other), np.roll(tour, -1)
    apart = (place[tour] - place[following]) % len(tour)
    lost = (apart != 1) & (apart != len(tour) - 1)
    return list(zip(tour[lost].tolist(), following[lost].tolist(), strict=True))
