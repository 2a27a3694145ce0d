"""Reading a picture as the eye does: from its shapes alone, by what lies in or next to what."""

import math
import re
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

import networkx as nx
import numpy as np
from pygame import Rect, Vector2

import pathviz
from pathviz.core.networks.generators import random_network
from pathviz.core.networks.network import Edge
from pathviz.render.canvas import Canvas
from pathviz.render.shapes import Box, Line, Polygon, Segments, Text, flattened
from pathviz.render.text import BOLD
from pathviz.render.theme import LIGHT
from pathviz.render.view import View
from tests.networks import as_networkx
from tests.support import best

STAGE = Rect(20, 40, 1240, 660)


def drawn(show, step=math.inf, view=None, theme=LIGHT):
    show.recording.record()
    show.recording.seek(min(step, show.recording.last))
    canvas = Canvas((1280, 720), theme)
    show.draw(canvas, STAGE, view or View())
    return canvas


def every(kind, shapes):
    return [shape for shape in flattened(shapes) if isinstance(shape, kind)]


def middle(shape):
    return Rect(shape.area).center


def within(area, texts):
    return [text for text in texts if area.collidepoint(middle(text))]


def strokes(shape):
    if isinstance(shape, Line):
        return list(pairwise(shape.points))
    return shape.ends.reshape(-1, 2, 2).tolist()


def gap_to_area(point, area):
    return math.dist(point, Rect(point, (0, 0)).clamp(area).topleft)


def gap_to_line(point, line):
    def gap(a, b):
        share = (point - a).dot(b - a) / max((b - a).length_squared(), 1e-9)
        return (point - a.lerp(b, min(max(share, 0), 1))).length()

    return min(gap(Vector2(a), Vector2(b)) for a, b in strokes(line))


def spelt(texts, shapes):
    """The words in reading order. Those with a stroke through them stand between tildes."""
    slashes = [strokes(each)[0] for each in every(Segments, shapes) if len(each.ends) == 1]
    crossed = [Vector2(a).lerp(b, 0.5) for a, b in slashes]
    return " ".join(
        f"~{text.words}~" if any(map(Rect(text.area).collidepoint, crossed)) else text.words
        for text in sorted(texts, key=lambda text: (text.area[1], text.area[0]))
    ).replace("\u00a0", " ")


def random_map(seed, size=(5, 3), costs=(1,), moves=4):
    random = Random(seed)
    while True:
        terrain = np.array([random.choices((0, *costs * 3), k=size[0]) for _ in range(size[1])])
        ends = random.sample([(x, y) for y, x in np.argwhere(terrain == 1).tolist()], 2)
        problem = pathviz.Problem(terrain.astype(np.uint8), ends[0], (ends[1],), moves)
        if (best(problem) or 0) > 3:
            return problem


def small_network(seed):
    """No two weights are alike. Its h differs from node to node, and is consistent."""
    random = Random(seed)
    network = random_network(random.randint(6, 8), seed, directed=seed % 2 == 1)
    weights = random.sample(range(2, 30), len(network.edges))
    edges = [Edge(a, b, weight) for (a, b, _), weight in zip(network.edges, weights, strict=True)]
    edges = (
        edges if network.directed else [random.choice([e, Edge(e[1], e[0], e[2])]) for e in edges]
    )
    names = dict(zip(network.nodes, random.sample(network.nodes, len(network.nodes)), strict=True))
    network = replace(
        network,
        edges=tuple(Edge(names[a], names[b], weight) for a, b, weight in edges),
        start=names[network.start],
        goal=names[network.goal],
        positions={names[name]: place for name, place in network.positions.items()},
    )
    left = nx.shortest_path_length(as_networkx(network), target=network.goal, weight="weight")
    return replace(network, h={name: left.get(name, 199) // 2 for name in network.nodes})


class SeenEdge(NamedTuple):
    ends: tuple  # as its arrow points, or else in the order of their names
    has_arrow: bool
    colour: tuple
    weight: str


class SeenGraph:
    def __init__(self, shapes, names):
        self._shapes, texts = shapes, every(Text, shapes)
        self.nodes = {}
        for text in texts:
            if text.words in names and text.face == BOLD:
                under = [b for b in every(Box, shapes) if Rect(b.area).collidepoint(middle(text))]
                self.nodes[text.words] = under[-1]
        lines = every(Line, shapes)
        for dashed in every(Segments, shapes):
            first, *rest = strokes(dashed)
            if rest:
                lines.append(Line((tuple(first[0]), tuple(rest[-1][1])), dashed.colour, 1))
        weights, self._beside = dict.fromkeys(lines, ""), {name: [] for name in names}
        for text in texts:
            line = min(lines, key=lambda line: gap_to_line(Vector2(middle(text)), line))
            if text.words.isdigit() and gap_to_line(Vector2(middle(text)), line) < 3:
                weights[line] += text.words
            elif text.words not in names:
                self._beside[self._node_near(middle(text))].append(text)
        self.edges = [self._edge(line, weights[line]) for line in lines]

    def beside(self, pattern):
        """For each node, the texts of this kind that are nearer to it than to any other."""
        found = {
            name: spelt([t for t in texts if re.fullmatch(pattern, t.words)], self._shapes)
            for name, texts in self._beside.items()
        }
        return {name: words for name, words in found.items() if words}

    def coloured(self, colour):
        return {edge.ends for edge in self.edges if edge.colour == colour}

    def _node_near(self, point):
        return min(self.nodes, key=lambda name: gap_to_area(point, self.nodes[name].area))

    def _edge(self, line, weight):
        ends = strokes(line)[0][0], strokes(line)[-1][1]
        names = sorted(map(self._node_near, ends))
        for head in every(Polygon, self._shapes):
            tip, *base = sorted(
                head.points, key=lambda p: -sum(math.dist(p, q) for q in head.points)
            )
            foot = Vector2(base[0]).lerp(base[1], 0.5)
            if any(foot.distance_to(end) < 0.3 * foot.distance_to(tip) + 1 for end in ends):
                assert head.colour == line.colour
                names.sort(
                    key=lambda name: (Vector2(middle(self.nodes[name])) - foot).dot(tip - foot)
                )
                return SeenEdge(tuple(names), True, line.colour, weight)
        return SeenEdge(tuple(names), False, line.colour, weight)


def as_seen(network, pairs):
    return {tuple(pair if network.directed else sorted(pair)) for pair in pairs}


def check_graph(seen, network, theme):
    """All that does not depend on the search."""
    assert sorted((edge.ends, edge.has_arrow, edge.weight) for edge in seen.edges) == sorted(
        (*as_seen(network, [(tail, head)]), network.directed, f"{weight:g}")
        for tail, head, weight in network.edges
    )
    squares = [name for name, box in seen.nodes.items() if box.radius < box.area[3] / 3]
    assert squares == [network.goal]
    assert (seen.nodes[network.start].fill, seen.nodes[network.goal].fill) == (
        theme.start,
        theme.goal,
    )
    pixels = [middle(seen.nodes[name]) for name in network.nodes]
    check_places(pixels, map(network.positions.get, network.nodes))


def check_places(pixels, places):
    """The one is the other, enlarged and moved, with y going up."""
    pixels, places = np.array(pixels, float), np.array(list(places)) * (1, -1)
    pixels, places = pixels - pixels.mean(0), places - places.mean(0)
    assert np.abs(places * np.ptp(pixels) / np.ptp(places) - pixels).max() < 3
