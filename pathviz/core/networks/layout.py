"""Positions for a network that has none, so that the drawing keeps to its hops."""

import math
from dataclasses import replace

import numpy as np

from pathviz.core.networks.adjacency import Adjacency
from pathviz.core.networks.network import Network
from pathviz.core.scaling import Floats, from_pivots, relaxed, upright
from pathviz.core.work import Slow

SMALL = 40  # nodes: several layouts are tried, and the clearest is kept
RELAXED_UP_TO = 400
PIVOTS = 16
WIDE = 3  # the shape of the room above a table


def laid_out(network: Network) -> Slow[Network]:
    """Each connected part by itself, and the parts in rows."""
    if network.is_placed:
        return network
    graph = Adjacency(replace(network, directed=False))
    seen = [False] * graph.size
    parts: list[tuple[list[int], Floats]] = []
    for first in range(graph.size):
        if not seen[first]:
            nodes = sorted(_hops(graph, first))
            for node in nodes:
                seen[node] = True
            parts.append((nodes, (yield from _part(graph, nodes))))
            yield None
    placed = _in_rows(parts, graph.size)
    width, height = np.ptp(placed, axis=0) + 1e-9
    stretch = min(max(WIDE * height / width, 1), 2.2 if graph.size <= SMALL else 1)
    points = (placed * (stretch, 1)).round(3).tolist()
    return replace(network, positions=dict(zip(network.nodes, map(tuple, points), strict=True)))


def _hops(graph: Adjacency, start: int) -> dict[int, int]:
    """A dictionary and not a table, so that each part costs only its own size."""
    hops, queue = {start: 0}, [start]
    for node in queue:
        for near, _ in graph.edges(node):
            if near not in hops:
                hops[near] = hops[node] + 1
                queue.append(near)
    return hops


def _part(graph: Adjacency, nodes: list[int]) -> Slow[Floats]:
    count = len(nodes)
    if count <= 2:
        return np.array([(0.0, 0.0), (1.0, 0.0)][:count])
    random = np.random.default_rng(0)
    rows: list[list[int]] = []
    nearest = np.full(count, np.inf)
    for n in range(count if count <= RELAXED_UP_TO else PIVOTS):
        hops = _hops(graph, nodes[n if count <= RELAXED_UP_TO else int(nearest.argmax())])
        rows.append([hops[node] for node in nodes])
        nearest = np.minimum(nearest, rows[-1])
        yield None
    apart = np.array(rows, float)
    points = from_pivots(apart)
    if count > RELAXED_UP_TO:  # nodes with the same hops to every pivot would coincide
        points *= math.sqrt(count) / np.ptp(points, axis=0).max()
        return upright(points + random.uniform(-0.3, 0.3, points.shape))
    tries = [(yield from relaxed(apart, points + random.normal(0, 0.05, points.shape)))]
    if count > SMALL:
        return upright(tries[0])
    for _ in range(12 if graph.size <= 10 * SMALL else 0):
        shaken = np.triu(random.uniform(0.8, 1.25, apart.shape))
        tries.append((yield from relaxed(apart * (shaken + shaken.T), random.random((count, 2)))))
    edges = np.argwhere(np.triu(apart == 1))
    return upright(min(tries, key=lambda points: _clutter(points, edges)))


def _clutter(points: Floats, edges: np.typing.NDArray[np.intp]) -> float:
    """Crossings count a little, and a node that lies on another's edge a lot."""
    tails, along = points[edges[:, 0], None], (points[edges[:, 1]] - points[edges[:, 0]])[:, None]
    offsets = points - tails  # [edge, node]
    side = along[..., 0] * offsets[..., 1] - along[..., 1] * offsets[..., 0]
    straddles = side[:, edges[:, 0]] * side[:, edges[:, 1]] < -1e-9
    share = ((offsets * along).sum(-1) / (along**2).sum(-1)).clip(0, 1)
    gaps = np.linalg.norm(offsets - share[..., None] * along, axis=-1)
    gaps[np.arange(len(edges))[:, None], edges] = np.inf
    return float((straddles & straddles.T).sum() / 2 + 20 * (0.3 - gaps).clip(0).sum())


def _in_rows(parts: list[tuple[list[int], Floats]], size: int) -> Floats:
    boxes = [np.ptp(points, axis=0) + 1 for _, points in parts]
    room = math.sqrt(2.5 * sum(width * height for width, height in boxes))
    placed, x, y, tallest = np.zeros((size, 2)), 0.0, 0.0, 0.0
    for n in sorted(range(len(parts)), key=lambda n: -boxes[n][1]):
        (nodes, points), (width, height) = parts[n], boxes[n]
        if x and x + width / 2 > room:
            x, y, tallest = 0, y - tallest, 0
        placed[nodes] = points - (points[:, 0].min(), points[:, 1].max()) + (x, y)
        x, tallest = x + width, max(tallest, height)
    return placed
