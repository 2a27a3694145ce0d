"""Nodes that lie too close are eased apart for display. The graph keeps its own positions."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.scaling import Floats
from pathviz.render.graph_style import Form, Style
from pathviz.render.graph_subject import Subject

ROUNDS = 40
OFF_AN_EDGE = 0.45  # of the room that a node keeps round itself
ON_AN_EDGE = 2  # pixels; so exactly in line is meant, and the edge bows round it


class Rooms:
    """What each node keeps free round itself. It grows where labels find no good place."""

    def __init__(self, subject: Subject, style: Style) -> None:
        network, wording = subject.network, subject.wording
        self._ends, self._em = subject.graph.drawn, style.size
        bodies = [style.body(name, wording) for name in network.nodes]
        self._halves = np.array(bodies, float).reshape(-1, 2) / 2
        labels = [style.label(name, wording) or (0, 0) for name in network.nodes]
        self._labels = np.array(labels, float).reshape(-1, 2) * (1, 0)
        self._insets = np.zeros_like(self._labels)
        ems = (1.5, 1.05) if style.form is Form.DOT else (0.8, 0.7)
        self._rooms = np.tile(ems, (len(bodies), 1)) * style.size
        bare = 2.4 if network.directed or style.form is Form.BOX else 1.2  # ems of line in sight
        self._on_edges = np.full(self._ends.shape, style.size * bare)
        for place in range(len(network.edges) if wording.has_weights else 0):
            self._on_edges[place] += style.weight(subject.weight(place))

    def widen(self, nodes: Collection[int]) -> None:
        """Those by the pane's edge also move in, so that their labels can stand outside."""
        self._insets[list(nodes)] = self._labels[list(nodes)]
        self._rooms[list(nodes)] += np.multiply((0.65, 0.5), self._em)

    def slack(self, points: Floats) -> float:
        """Under 1, some two nodes are too close."""
        return float(_nearness(points, self._wanted()).min(initial=np.inf))

    def eased(self, points: Floats, plane: Rect) -> Floats:
        wanted, bounds = self._wanted(), plane.inflate(-self._em, -self._em)
        inset = self._halves + np.minimum(self._insets, plane.width / 6)
        low, high = bounds.topleft + inset, bounds.bottomright - inset
        # Nodes that coincide, or stand in one line, need a way to part.
        turns = 2.4 * np.arange(len(points))
        is_close = _nearness(points, wanted).min(1, initial=1) < 0.9
        points = points + np.column_stack((np.cos(turns), np.sin(turns))) * is_close[:, None]
        for _ in range(ROUNDS):
            lack = np.maximum(1 / np.maximum(_nearness(points, wanted), 1e-6) - 1, 0)
            moves = 0.35 * ((points[:, None] - points) * lack[..., None]).sum(1)
            moves += 0.3 * _off_edges(
                points, self._halves + OFF_AN_EDGE * (self._rooms + self._em), self._ends
            )
            points = (points + moves.clip(-self._em, self._em)).clip(low, np.maximum(low, high))
            if np.abs(moves).max(initial=0) < 0.3:
                break
        return np.asarray(points)

    def _wanted(self) -> Floats:
        """Across and down, between each two nodes. An edge needs room for its weight too."""
        between = self._rooms[:, None] + self._rooms
        for tails, heads in (self._ends.T, self._ends.T[::-1]):
            np.maximum.at(between, (tails, heads), self._on_edges)
        return np.asarray(self._halves[:, None] + self._halves + between)


def _nearness(points: Floats, wanted: Floats) -> Floats:
    """For each two nodes, their distance as a share of that wanted. Corners count in part."""
    shares = np.abs(points[:, None] - points) / wanted
    near: Floats = np.cbrt((shares * shares * shares).sum(2))
    np.fill_diagonal(near, np.inf)
    return near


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
