"""Fitting a graph into a pane, in the largest type that leaves every label in the clear.

Where even the smallest does not, it is laid out on a larger plane, of which the pane shows a part.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from pygame import Rect

from pathviz.core.scaling import Floats
from pathviz.render.easing import Rooms
from pathviz.render.graph_layout import GraphLayout
from pathviz.render.graph_style import Form, Size, Style, styles_for
from pathviz.render.graph_subject import Subject

# The share of a pane that nodes and labels may cover: at ease, and at most in each style.
EASY, FULLEST = 0.17, (0.19, 0.21, 0.28, 0.42)
MAX_EASED_NODES, MAX_EASED_EDGES = 60, 150
SHOWN_WHOLE = 26  # nodes; more, packed as tightly, would be a blur of numbers
MAX_FOLLOWED = 400  # nodes; of a larger graph, the shape of the whole search says more
MAX_STRETCH = 3
SPARE = 1.5  # times the least distance between nodes
EMS_TO_A_BLEMISH = 12  # moving nodes so far in all is as bad as one line behind a label
EFFORT = 20_000  # for one style; an attempt takes about the square of the number of edges
ATTEMPTS, LAST_ATTEMPTS = 6, 16


class Projection(NamedTuple):
    """From a graph's own positions to a plane."""

    scale: Floats
    offset: Floats

    def of(self, subject: Subject) -> Floats:
        return np.asarray(subject.positions * self.scale + self.offset)


class Fit(NamedTuple):
    subject: Subject
    plane: Rect
    zoom: float  # how many times the pane's size the plane is
    projection: Projection
    points: Floats  # on the plane
    style: Style
    layout: GraphLayout | None  # a large graph is laid out only where it is seen

    @property
    def is_whole(self) -> bool:
        """Whether the pane shows all of it, with nothing hidden."""
        return self.zoom == 1 and self.layout is not None and self.layout.is_clear


def is_at_ease(subject: Subject, size: Size, scale: float) -> bool:
    """A quick guess at whether it fits in more than the smallest type. It ignores positions."""
    if not _is_small(subject):
        return False
    style = styles_for(subject.network.nodes, subject.wording, scale)[-2]
    return subject.covered(style) <= EASY * size[0] * size[1]


def fitted(subject: Subject, size: Size, scale: float) -> Fit:
    pane, count = Rect((0, 0), size), subject.graph.size
    styles = styles_for(subject.network.nodes[:MAX_FOLLOWED], subject.wording, scale)
    style = styles[-1]
    starts = _starts(subject, pane, styles) if _is_small(subject) else []
    if starts and (best := _best(starts)).is_whole:
        return best
    zoom = 1.0
    if count <= MAX_FOLLOWED:
        needed = subject.covered(style) / EASY
        zoom = max(1.2, math.sqrt(needed / max(size[0] * size[1], 1)))
        if _is_small(subject):
            return _enlarged(subject, pane, zoom, style)
        apart = subject.spacing * _projection(subject, pane, (style.radius,) * 2, 1).scale[0]
        zoom = min(max(zoom, 0.9 * math.sqrt(needed / max(count, 1)) / apart), 30)
    plane = Rect(0, 0, size[0] * zoom, size[1] * zoom)
    projection = _projection(subject, plane, (2 * style.radius * zoom,) * 2, 1)
    return Fit(subject, plane, zoom, projection, projection.of(subject), style, None)


def refitted(old: Fit, subject: Subject, size: Size, scale: float, in_haste: bool) -> Fit:
    """After an edit, all stays where it was unless it then hides something."""
    plane = Rect(0, 0, size[0] * old.zoom, size[1] * old.zoom)
    points = old.projection.of(subject)
    styles = styles_for(subject.network.nodes[:MAX_FOLLOWED], subject.wording, scale)
    styles = [style for style in styles if style.size <= old.style.size] or styles
    styles = styles[styles.index(old.style) :] if old.style in styles else styles
    fit = Fit(subject, plane, old.zoom, old.projection, points, styles[0], None)
    if not old.layout or not _is_small(subject):
        return fit._replace(style=styles[-1])
    before, now = old.subject.network, subject.network
    for node, name in enumerate(now.nodes):
        if before.positions.get(name) == now.positions[name]:
            points[node] = old.points[old.subject.graph.number[name]]
    layout = GraphLayout(subject, fit.style, points, plane, earlier=old.layout.choices)
    if in_haste or layout.is_clear:
        return fit._replace(layout=layout)
    best = _best([fit._replace(style=style) for style in styles])
    if best.zoom == 1 and not best.is_whole and (afresh := fitted(subject, size, scale)).is_whole:
        return afresh
    return best


def _is_small(subject: Subject) -> bool:
    return subject.graph.size <= MAX_EASED_NODES and len(subject.graph.drawn) <= MAX_EASED_EDGES


def _enlarged(subject: Subject, pane: Rect, zoom: float, style: Style) -> Fit:
    for more in (1, 1.4, 2):
        plane = Rect(0, 0, pane.width * zoom * more, pane.height * zoom * more)
        projection = _projection(subject, plane, _margins(subject, style), MAX_STRETCH)
        points = projection.of(subject)
        fit = _best([Fit(subject, plane, zoom * more, projection, points, style, None)])
        if fit.layout and fit.layout.is_clear:
            break
    return fit


def _starts(subject: Subject, pane: Rect, styles: Sequence[Style]) -> list[Fit]:
    """In each style that has a chance: true to shape if it has room to spare, or else stretched."""
    starts = []
    for style, fullest in zip(styles, FULLEST, strict=True):
        share = subject.covered(style) / max(pane.width * pane.height, 1)
        if share <= (fullest if subject.graph.size <= SHOWN_WHOLE else min(fullest, 1.3 * EASY)):
            margins = _margins(subject, style)
            projection = _projection(subject, pane, margins, 1)
            if Rooms(subject, style).slack(projection.of(subject)) < SPARE or share > EASY:
                projection = _projection(subject, pane, margins, MAX_STRETCH)
            starts.append(Fit(subject, pane, 1, projection, projection.of(subject), style, None))
    return starts


class _Try(NamedTuple):
    troubled: int
    flaws: float  # its blemishes, and how far its nodes have been moved
    fit: Fit


def _best(starts: Sequence[Fit]) -> Fit:
    """The first that comes out well or, failing that, the least bad. Each try asks for less."""
    graph = starts[0].subject.graph
    count, affordable = graph.size, max(2, EFFORT // max(len(graph.drawn), 1) ** 2)
    best = _Try(count + 1, math.inf, starts[0])
    for start in starts:
        is_large = start.style.size > 1.2 * start.style.least
        attempts = ATTEMPTS // 2 if is_large else ATTEMPTS
        tries = _ever_further_apart(start)
        for attempt in range(min(LAST_ATTEMPTS if start is starts[-1] else attempts, affordable)):
            best = min(best, next(tries), key=lambda each: each[:2])
            tolerated = count / 8 if is_large else count / 6 + attempt / 2
            if start.style.form is Form.DISC:  # a small badge on a line is no cause to redraw
                tolerated += 1.5
            if not best.troubled and (best.flaws <= tolerated or attempt >= attempts):
                return best.fit
        if not best.troubled and not is_large and best.flaws <= count / 2.5:
            break
    return best.fit


def _ever_further_apart(start: Fit) -> Iterator[_Try]:
    rooms, points = Rooms(start.subject, start.style), start.points
    if rooms.slack(points) < 1:
        points = rooms.eased(points, start.plane)
    while True:
        layout = GraphLayout(start.subject, start.style, points, start.plane)
        moved = np.abs(points - start.points).sum() / start.style.size
        flaws = layout.blemishes + moved / EMS_TO_A_BLEMISH
        yield _Try(len(layout.troubled), flaws, start._replace(points=points, layout=layout))
        rooms.widen(layout.blemished if layout.is_clear else layout.troubled)
        rooms.widen(layout.troubled)
        points = rooms.eased(points, start.plane)


def _margins(subject: Subject, style: Style) -> tuple[float, float]:
    """For the outer nodes themselves, and their labels."""
    names, wording = subject.network.nodes or ("A",), subject.wording
    width, height = np.max([style.body(name, wording) for name in names], axis=0) / 2
    across, down = np.mean([style.label(name, wording) or (0, 0) for name in names], axis=0)
    if style.form is Form.BOX:
        return width + style.size / 2, height + style.size / 2
    if style.form is Form.DOT:
        return width + across, height + down / 2
    return max(width + 1.6 * style.size, across / 2), height + max(down + 3, style.line)


def _projection(
    subject: Subject, plane: Rect, margins: tuple[float, float], stretch: float
) -> Projection:
    """A few nodes get room to grow."""
    positions, low, span = subject.positions, np.zeros(2), np.array([8.0, 2.0])
    if len(positions):
        low, span = positions.min(0), np.ptp(positions, axis=0)
    spacing = subject.spacing
    room = np.maximum(np.subtract(plane.size, np.multiply(margins, 2)), np.divide(plane.size, 2))
    scale = np.maximum(room, 1) / np.maximum(span, (2.5 * spacing, 0.6 * spacing))
    scale = np.minimum(scale, stretch * scale.min())
    return Projection(scale, np.divide(plane.size, 2) - (low + span / 2) * scale)
