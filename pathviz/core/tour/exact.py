"""The shortest tour of a few stops, by Held and Karp's method."""

from pathviz.core.tour.cities import Floats
from pathviz.core.work import Slow

MAX_EXACT = 12


def shortest_length(distances: Floats) -> Slow[float]:
    d = distances.tolist()
    others = range(1, len(d))
    # The shortest way from city 0 through a set of cities (one bit each), ending at a given one.
    ways: dict[tuple[int, int], float] = {(0, 0): 0.0}
    for _ in others:
        longer: dict[tuple[int, int], float] = {}
        for (visited, last), length in ways.items():
            for city in others:
                if not visited >> city & 1:
                    key, total = (visited | 1 << city, city), length + d[last][city]
                    longer[key] = min(total, longer.get(key, total))
            yield None
        ways = longer
    return float(min(length + d[last][0] for (_, last), length in ways.items()))
