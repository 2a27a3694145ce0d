"""Points on a plane that lie about as far apart as a table says (multidimensional scaling)."""

import numpy as np
from numpy.typing import NDArray

from pathviz.core.work import Slow, finish

Floats = NDArray[np.float64]

ROUNDS = 80


def from_pivots(apart: Floats) -> Floats:
    """A first guess, from each point's distance to a few: ``apart[pivot, point]``."""
    squares = apart.T**2
    centred = squares - squares.mean(0) - squares.mean(1, keepdims=True) + squares.mean()
    values, vectors = np.linalg.eigh(centred.T @ centred)
    points = centred @ vectors[:, :-3:-1] / np.maximum(values[:-3:-1], 1e-12) ** 0.25
    reach = np.linalg.norm(points - points[apart[0].argmin()], axis=1).sum()
    return np.asarray(points * (apart[0].sum() / reach if reach else 0))


def relaxed(apart: Floats, points: Floats) -> Slow[Floats]:
    """Move each point towards where the others would have it, heeding the near ones most."""
    pulls = np.divide(1, apart**2, out=np.zeros_like(apart), where=apart > 0)
    totals = np.maximum(pulls.sum(1, keepdims=True), 1e-300)
    for _ in range(ROUNDS):
        gaps = np.hypot(*(axis[:, None] - axis for axis in points.T))
        pushes = pulls * apart / np.maximum(gaps, 1e-9)
        wanted = (pulls - pushes) @ points + pushes.sum(1, keepdims=True) * points
        points = 0.2 * points + 0.8 * wanted / totals
        yield None
    return points


def upright(points: Floats) -> Floats:
    """Turned to lie wide, with the first point to the left and the second towards the top."""
    centred = points - points.mean(0)
    turned = centred @ np.linalg.eigh(centred.T @ centred)[1][:, ::-1]
    return np.asarray(turned * (-1 if turned[0, 0] > 0 else 1, -1 if turned[1, 1] < 0 else 1))


def fitted(apart: Floats) -> tuple[tuple[float, float], ...]:
    """For a whole table. A large one keeps its first guess, as each round takes its square."""
    if len(apart) < 3 or not apart.any():
        return tuple((float(apart[0, n]), 0.0) for n in range(len(apart)))
    points = from_pivots(apart[:: 1 + len(apart) // 60])
    if len(apart) <= 300:
        points = finish(relaxed(apart, points))
    return tuple((x, y) for x, y in upright(points).round(6).tolist())
