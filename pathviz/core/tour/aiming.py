"""Where to cut the tour, so that a move brings a city next to a chosen partner.

Moves between far-apart cities are nearly always rejected, so aiming them saves most of the
work. The city is at position ``i``, and its partner ``ahead`` places on.
"""

from collections.abc import Callable, Sequence

from pathviz.core.tour.moves import Change, Distances, exchange, reverse, shift

Shape = tuple[int, int, bool]  # two sizes of stretch, and a coin toss
Aimed = tuple[int, Change]
Aim = Callable[[Distances, Sequence[int], int, int, Shape], Aimed]


def aim_swap(d: Distances, tour: Sequence[int], i: int, ahead: int, shape: Shape) -> Aimed:
    return i, reverse(d, tour, i, 2)


def aim_reverse(d: Distances, tour: Sequence[int], i: int, ahead: int, shape: Shape) -> Aimed:
    """Cut just after both cities, or just before both."""
    if shape[2]:
        i = (i - 1) % len(tour) - len(tour)
    return i, reverse(d, tour, i, ahead)


def aim_exchange(d: Distances, tour: Sequence[int], i: int, ahead: int, shape: Shape) -> Aimed:
    """Trade the stretch after the city for one that starts at its partner."""
    size, other = min(shape[0], ahead - 1), min(shape[1], len(tour) - ahead)
    return i, exchange(d, tour, i, size, ahead - 1 - size, other)


def aim_shift(d: Distances, tour: Sequence[int], i: int, ahead: int, shape: Shape) -> Aimed:
    """Carry a stretch that starts or ends at the city to just after or just before its partner."""
    size, other, starts_at_city = shape
    count, lands_before = len(tour), other % 2
    room = ahead - 1 if starts_at_city else count - 1 - ahead
    if size > room:  # min() would slow the whole run by a twentieth
        size = room
    if starts_at_city:
        back, past = 1, ahead + 1 - size
    else:
        back, past = size, ahead
    i = (i - back) % count - count
    flip = starts_at_city == lands_before
    return i, shift(d, tour, i, size, past - lands_before, flip)


AIMS: tuple[Aim, ...] = (aim_swap, aim_reverse, aim_exchange, aim_shift)  # in the order of `Move`
