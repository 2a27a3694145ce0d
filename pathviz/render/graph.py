"""Drawing a graph: with names and weights where they can be read, and as dots where not."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from pathviz.core.scaling import Floats
from pathviz.i18n import tr
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.graph_frame import GraphFrame
from pathviz.render.graph_layout import GraphLayout, Wire
from pathviz.render.markers import flag_style
from pathviz.render.shapes import Box, Segments, Stamps
from pathviz.render.theme import INK, WHITE, Colour, Theme, mix
from pathviz.render.view import View

MAX_LINES = 12_000  # of one kind; past this they would fill the pane, so a sample stands for them


class State(IntEnum):
    UNREACHED = 0
    DONE = 1
    FAR = 2  # labelled by the second of two waves
    WAITING = 3
    NOW = 4


class Ink(IntEnum):
    """How an edge is drawn. The later lie on top."""

    PLAIN = 0
    TREE = 1
    NOW = 2
    BETTER = 3
    PATH = 4
    WRONG = 5


class Value(NamedTuple):
    text: str
    old: str = ""  # struck out beside it


@dataclass
class Look:
    states: NDArray[np.uint8]
    inks: NDArray[np.uint8]  # for each edge of the network
    values: dict[int, Value] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    flawed: frozenset[int] = frozenset()  # whose note is a warning
    shows_weights: bool = True
    names_ends: bool = True  # with the words “start” and “goal”, where they have no other note


def node_colours(theme: Theme, state: State) -> tuple[Colour, Colour | None]:
    """Fill and rim. States differ in their rims too, so they survive greyscale."""
    return {
        State.UNREACHED: (theme.card, mix(theme.rule, theme.muted, 0.5)),
        State.DONE: (mix(*theme.near_wave, 0.5), None),
        State.FAR: (mix(*theme.far_wave, 0.6), None),
        State.WAITING: (theme.card, theme.line),
        State.NOW: (theme.current, theme.current_edge),
    }[state]


def _pens(theme: Theme) -> dict[Ink, tuple[Colour, float]]:
    """A colour, and a width in radii."""
    return {
        Ink.PLAIN: (mix(theme.rule, theme.muted, 0.42), 0.085),
        Ink.TREE: (theme.line, 0.19),
        Ink.NOW: (theme.current, 0.28),
        Ink.BETTER: (theme.better, 0.2),
        Ink.PATH: (theme.path, 0.32),
        Ink.WRONG: (theme.warning, 0.28),
    }


def draw_graph(canvas: Canvas, frame: GraphFrame, look: Look, view: View, ground: Colour) -> None:
    with canvas.clipped(frame.pane):
        if view.rubber_band:
            canvas.lines(view.rubber_band, canvas.theme.line, canvas.px(3), dashed=True)
        if frame.is_detailed:
            _draw_wires(canvas, frame, look, view, ground)
            for node, box in frame.layout.boxes.items():
                _draw_node(canvas, frame, look, view, node, box)
        else:
            _draw_dots(canvas, frame, look)
        if view.cursor:
            canvas.cursor(frame.pixel(view.cursor))


def _draw_wires(canvas: Canvas, frame: GraphFrame, look: Look, view: View, ground: Colour) -> None:
    layout, theme, pens = frame.layout, canvas.theme, _pens(canvas.theme)
    for place in sorted(layout.wires, key=look.inks.item):
        ink = Ink(look.inks[place])
        width = max(1, round(pens[ink][1] * frame.radius))
        _draw_wire(canvas, frame, layout.wires[place], pens[ink][0], width, ink is Ink.BETTER)
    for place, (_, words, label) in layout.wires.items():
        face = text.BOLD if look.inks[place] >= Ink.NOW else layout.weight_face
        if view.selected == place:
            words = view.typed or words
            label = label.inflate(text.width(words, layout.weight_size) - label.width + 20, 8)
            canvas.box(label, theme.lit, theme.line, 6)
        elif look.shows_weights:
            canvas.box(label, ground, radius=5)
        else:
            continue
        canvas.glyphs(words, label.center, layout.weight_size, theme.text, face)


def _draw_wire(
    canvas: Canvas, frame: GraphFrame, wire: Wire, colour: Colour, width: int, dashed: bool
) -> None:
    points = wire.points
    if frame.network.directed and (back := points[max(-3, -len(points))] - points[-1]):
        back.scale_to_length(frame.radius * 0.5 + width * 1.3 + 2)
        tip = points[-1]
        canvas.polygon([tip, tip + back.rotate(22), tip + back.rotate(-22)], colour)
        shaft = [point for point in points[:-1] if point.distance_to(tip) > back.length()]
        points = [*shaft, tip + back * 0.8]
    canvas.lines(points, colour, width, dashed and width >= 3 and len(points) == 2)


def _draw_node(
    canvas: Canvas, frame: GraphFrame, look: Look, view: View, node: int, box: Rect
) -> None:
    theme, network, radius = canvas.theme, frame.network, frame.radius
    name, state = network.nodes[node], State(look.states[node])
    (fill, rim), ink = node_colours(theme, state), INK if state is State.NOW else theme.text
    if name in (network.start, network.goal):
        fill, ink = theme.start if name == network.start else theme.goal, WHITE
        rim = theme.current if state is State.NOW else None
    corner = radius // 3 if name == network.goal else radius
    if name in (view.selected, view.hover):
        halo = box.inflate(radius // 2, radius // 2)
        edge = theme.line if name == view.selected else None
        canvas.tile(halo, theme.lit, edge, 2, corner + radius // 4)
    border = max(1, radius // (12 if state is State.UNREACHED else 7))
    canvas.tile(box, fill, rim, border, corner)
    _draw_name(canvas, frame.layout, node, name, ink)
    if node in look.values:
        _draw_value(canvas, frame.layout, node, look.values[node])
    _draw_note(canvas, frame, look, view, node)
    if name in view.flags:
        colour, sign = flag_style(theme, view.flags[name])
        canvas.tile(box.inflate(6, 6), None, colour, max(2, radius // 7), corner + 3)
        canvas.disc(box.topleft, radius // 2, colour)
        canvas.glyphs(sign, box.topleft, round(radius * 0.7), theme.card, text.BOLD)


def _draw_name(canvas: Canvas, layout: GraphLayout, node: int, name: str, ink: Colour) -> None:
    """A long name shrinks, then wraps, and is at last cut."""
    box, least = layout.boxes[node], layout.smallest_type
    room = box.width - layout.radius // 4
    size = text.size_to_fit(name, layout.name_sizes[node], room, text.BOLD, least)
    lines: tuple[str, ...] = (name,)
    if text.width(name, size, text.BOLD) > room:
        lines = text.wrapped(name, size, box.width - layout.radius, text.BOLD)
        if len(lines) * size > 0.85 * box.height:
            lines = (canvas.shortened(name, size, box.width, text.BOLD),)
    canvas.stacked(lines, box.center, size, size, ink, text.BOLD)


def _draw_value(canvas: Canvas, layout: GraphLayout, node: int, value: Value) -> None:
    theme, room, box = canvas.theme, layout.values[node], layout.boxes[node]
    size = layout.type_size(room.height * 0.68)
    width = max(text.width(value.text, size, text.BOLD) + size * 0.7, room.height * 1.15)
    is_on_the_right = room.centerx > box.right
    if is_on_the_right:
        left: float = room.left
    elif room.centerx < box.left:
        left = room.right - width
    else:
        left = room.centerx - width / 2
    badge = Rect(left, room.top, width, room.height)
    fill, edge = (theme.lit, theme.current) if value.old else (theme.card, theme.rule)
    canvas.box(badge, fill, edge, 6)
    canvas.glyphs(value.text, badge.center, size, theme.text, text.BOLD)
    if value.old and is_on_the_right:
        canvas.struck(value.old, (badge.right + 6, badge.centery), round(size * 0.85), "midleft")
    elif value.old:
        canvas.struck(value.old, (badge.left - 6, badge.centery), round(size * 0.85), "midright")


def _draw_note(canvas: Canvas, frame: GraphFrame, look: Look, view: View, node: int) -> None:
    network, theme, room = frame.network, canvas.theme, frame.layout.notes[node]
    name = network.nodes[node]
    ends = {network.goal: tr("goal"), network.start: tr("start")} if look.names_ends else {}
    words = look.notes.get(node) or ends.get(name, "")
    if name == view.selected and view.typed:
        words = f"h = {view.typed}"
    size = frame.layout.note_size
    if words and node in look.flawed:
        canvas.glyphs(f"{words} !", room.center, size, theme.warning, text.BOLD)
    elif words:
        canvas.glyphs(words, room.center, size, theme.muted)


def _draw_dots(canvas: Canvas, frame: GraphFrame, look: Look) -> None:
    theme, radius = canvas.theme, frame.radius
    ends = frame.pixels[frame.graph.drawn].reshape(-1, 4)
    for ink, (colour, share) in _pens(theme).items():
        width = max(1, round(share * radius)) + (2 if ink >= Ink.BETTER else 0)
        if ink is Ink.PLAIN:
            if not frame.plain_edges or frame.plain_edges.colour != colour:
                frame.plain_edges = Segments(_sample(ends), colour, width, is_kept=True)
            canvas.add(frame.plain_edges)
        elif ink in look.inks:
            canvas.add(Segments(_sample(ends[look.inks == ink]), colour, width))
    for state in State:
        fill, rim = node_colours(theme, state)
        size = radius + 2 if state is State.NOW else radius
        dot = Box(
            (-size, -size, 2 * size, 2 * size), rim or mix(fill, theme.line, 0.4), radius=size
        )
        centres = frame.pixels[frame.in_view & (look.states == state)]
        if len(centres):
            canvas.add(Stamps(dot, _sample(centres)))
    for name, colour in ((frame.network.start, theme.start), (frame.network.goal, theme.goal)):
        if name is not None:
            canvas.disc(frame.pixel_of(name), max(radius, canvas.px(8)), colour, WHITE)


def _sample(rows: Floats) -> Floats:
    return rows[:: 1 + len(rows) // MAX_LINES]
