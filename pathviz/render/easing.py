"""Nodes that lie too close are eased apart for display. The graph keeps its own positions."""

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.scaling import Floats

ROUNDS = 40
OFF_AN_EDGE = 0.45  # of the room that a node keeps round itself
ON_AN_EDGE = 2  # pixels; so exactly in line is meant, and the edge bows round it


def wanted_gaps(halves: Floats, rooms: Floats, ends: NDArray[np.intp], labels: Floats) -> Floats:
    """Across and down, between each two nodes. An edge needs room for its label too."""
    between = rooms[:, None] + rooms
    for tails, heads in (ends.T, ends.T[::-1]):
        np.maximum.at(between, (tails, heads), labels)
    return np.asarray(halves[:, None] + halves + between)


def crowding(points: Floats, wanted: Floats) -> Floats:
    """For each two nodes, their distance as a share of that wanted. Corners count in part."""
    shares = (np.abs(points[:, None] - points) / wanted) ** 3
    near: Floats = shares.sum(2) ** (1 / 3)
    np.fill_diagonal(near, 1)
    return near


def eased(
    points: Floats,
    halves: Floats,
    rooms: Floats,
    wanted: Floats,
    ends: NDArray[np.intp],
    bounds: Rect,
) -> Floats:
    """`halves` are half of each node's size, and `rooms` what it keeps free beyond that."""
    # Nodes that coincide, or stand in one line, need a way to part.
    turns = 2.4 * np.arange(len(points))
    shake = np.column_stack((np.cos(turns), np.sin(turns)))
    points = points + shake * (crowding(points, wanted).min(1, initial=1) < 0.9)[:, None]
    low, high = bounds.topleft + halves, bounds.bottomright - halves
    for _ in range(ROUNDS):
        near = np.maximum(crowding(points, wanted), 1e-6)
        lack = np.maximum(1 / near - 1, 0)
        moves = 0.35 * ((points[:, None] - points) * lack[..., None]).sum(1)
        moves += 0.3 * _off_edges(points, halves + OFF_AN_EDGE * rooms, ends)
        points = (points + moves.clip(-12, 12)).clip(low, np.maximum(low, high))
        if np.abs(moves).max(initial=0) < 0.3:
            break
    return np.asarray(points)


def _off_edges(points: Floats, clear: Floats, ends: NDArray[np.intp]) -> Floats:
    """A node and an edge that passes too near it give way to each other."""
    tails, along = points[ends[:, 0], None], (points[ends[:, 1]] - points[ends[:, 0]])[:, None]
    offsets = points - tails  # by edge and node
    share = (offsets * along).sum(2) / np.maximum((along**2).sum(2), 1e-9)
    aside = offsets - share[..., None] * along
    gaps = np.maximum(np.linalg.norm(aside, axis=2), 1e-9)
    ways = aside / gaps[..., None]
    lack = (np.abs(ways) * clear).sum(2) - gaps
    is_near = (lack > 0) & (gaps > ON_AN_EDGE) & (share > 0.02) & (share < 0.98)
    pushes = ways * np.where(is_near, lack, 0)[..., None]
    moves: Floats = pushes.sum(0)
    for nodes, part in ((ends[:, 0], 1 - share), (ends[:, 1], share)):
        np.subtract.at(moves, nodes, (pushes * part[..., None]).sum(1) / 2)
    return moves
