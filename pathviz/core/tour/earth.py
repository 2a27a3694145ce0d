"""Places on the Earth, as (longitude, latitude) in degrees."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pathviz.core.scaling import Floats

RADIUS = 6371  # km

Point = tuple[float, float]


def great_circle(a: Floats, b: Floats) -> Floats:
    """By the haversine formula, which stays exact for places that are close."""
    a, b = np.radians(a), np.radians(b)
    across, up = (np.sin((a[..., axis] - b[..., axis]) / 2) ** 2 for axis in (0, 1))
    haversine = up + np.cos(a[..., 1]) * np.cos(b[..., 1]) * across
    return np.asarray(2 * RADIUS * np.arcsin(np.sqrt(haversine.clip(0, 1))))


class Projection(NamedTuple):
    """North is up, and at the middle latitude a kilometre is as long either way."""

    longitude: float  # in the middle
    squeeze: float

    @classmethod
    def fitting(cls, places: Sequence[Point] | Floats) -> "Projection":
        """The globe is cut where the places leave the widest gap, date line or not."""
        if not len(places):
            return cls(0, 1)
        longitudes, latitudes = np.array(places, float).T
        around = np.sort(longitudes % 360)
        gaps = np.diff(around, append=around[0] + 360)
        opposite = around[gaps.argmax()] + gaps.max() / 2
        middle = np.radians((latitudes.min() + latitudes.max()) / 2)
        return cls(float(opposite % 360 - 180), max(float(np.cos(middle)), 0.1))

    def flat(self, places: Sequence[Point] | Floats) -> Floats:
        points = np.array(places, float).reshape(-1, 2)
        points[:, 0] = ((points[:, 0] - self.longitude + 180) % 360 - 180) * self.squeeze
        return points

    def place(self, point: Point) -> Point:
        longitude = (point[0] / self.squeeze + self.longitude + 180) % 360 - 180
        return longitude, min(max(point[1], -90), 90)
