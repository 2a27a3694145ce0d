"""The stops of a tour, and the rules for the distance between them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from pathviz.core.problem import MAX_STOPS, same_fields
from pathviz.core.tour.earth import Projection, great_circle
from pathviz.core.work import Indices, Slow

Floats = NDArray[np.float64]
Point = tuple[float, float]


def _straight(a: Floats, b: Floats) -> Floats:
    return np.sqrt(_squared(a, b))


def _squared(a: Floats, b: Floats) -> Floats:
    return (a[..., 0] - b[..., 0]) ** 2 + (a[..., 1] - b[..., 1]) ** 2


def _on_the_globe(a: Floats, b: Floats) -> Floats:
    """TSPLIB's GEO: latitude and longitude as DDD.MM, with its own π and Earth."""
    a, b = (3.141592 * (np.trunc(x) + 5 * (x - np.trunc(x)) / 3) / 180 for x in (a, b))
    q1 = np.cos(a[..., 1] - b[..., 1])
    q2, q3 = np.cos(a[..., 0] - b[..., 0]), np.cos(a[..., 0] + b[..., 0])
    angle = np.arccos((((1 + q1) * q2 - (1 - q1) * q3) / 2).clip(-1, 1))
    return np.asarray(np.floor(6378.388 * angle + 1))


METRICS: dict[str, Callable[[Floats, Floats], Floats]] = {
    "EXACT": _straight,
    "EUC_2D": lambda a, b: np.floor(_straight(a, b) + 0.5),
    "CEIL_2D": lambda a, b: np.ceil(_straight(a, b)),
    "ATT": lambda a, b: np.ceil(np.sqrt(_squared(a, b) / 10)),
    "MAN_2D": lambda a, b: np.floor(np.abs(a - b).sum(-1) + 0.5),
    "MAX_2D": lambda a, b: np.floor(np.abs(a - b).max(-1) + 0.5),
    "GEO": _on_the_globe,
    "EARTH": great_circle,
}


@dataclass(frozen=True, eq=False)
class Cities:
    points: tuple[Point, ...] = ()
    names: tuple[str, ...] = ()  # one for each point, or none
    metric: str = "EXACT"
    weights: Floats | None = None  # where given, these are the distances
    title: str = ""
    optimal_tour: tuple[int, ...] = ()
    # Kept through edits, or the picture would swim under a dragged place.
    held_projection: Projection | None = field(default=None, compare=False)

    def __len__(self) -> int:
        return len(self.points if self.weights is None else self.weights)

    def __eq__(self, other: object) -> bool:
        return same_fields(self, other)

    def name(self, city: int) -> str:
        return (self.names[city] if self.names else "") or str(city + 1)

    @property
    def projection(self) -> Projection | None:
        if self.metric not in ("EARTH", "GEO"):
            return None
        return self.held_projection or Projection.fitting(self._across_and_up())

    def flat(self) -> Floats:
        """Where they are drawn, with y going up."""
        points, projection = self._across_and_up(), self.projection
        return projection.flat(points) if projection else points

    def point_at(self, flat: Point) -> Point:
        x, y = projection.place(flat) if (projection := self.projection) else flat
        return (y, x) if self.metric == "GEO" else (x, y)

    def _across_and_up(self) -> Floats:
        points = np.array(self.points, float).reshape(-1, 2)
        return points[:, ::-1] if self.metric == "GEO" else points

    def distances(self) -> Slow[Floats]:
        if self.weights is not None:
            return self.weights
        points = np.array(self.points, float).reshape(-1, 2)
        table = np.empty((len(points), len(points)))
        for row in range(0, len(points), 16):
            table[row : row + 16] = METRICS[self.metric](points[row : row + 16, None], points)
            yield None
        np.fill_diagonal(table, 0)
        return table

    def with_city(self, point: Point) -> "Cities":
        if len(self) == MAX_STOPS:
            return self
        return self._edited((*self.points, point), self.names and (*self.names, ""))

    def with_city_moved(self, city: int, point: Point) -> "Cities":
        return self._edited((*self.points[:city], point, *self.points[city + 1 :]), self.names)

    def without_city(self, city: int) -> "Cities":
        points, names = self.points, self.names
        return self._edited(points[:city] + points[city + 1 :], names[:city] + names[city + 1 :])

    def _edited(self, points: tuple[Point, ...], names: tuple[str, ...]) -> "Cities":
        names, held = names if any(names) else (), self.projection
        return replace(self, points=points, names=names, optimal_tour=(), held_projection=held)


def tour_length(distances: Floats, tour: Indices) -> float:
    order = np.asarray(tour, np.intp)
    previous = np.concatenate((order[-1:], order[:-1]))
    return float(distances[order, previous].sum())


def random_cities(count: int, seed: int) -> Cities:
    random = Random(seed)
    spots = [(random.randrange(1000), random.randrange(600)) for _ in range(count)]
    return Cities(tuple((float(x), float(y)) for x, y in spots))
