"""Drawing a graph: with names and weights where they can be read, and as dots where not."""

from pygame import Rect

from pathviz.core.scaling import Floats
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.graph_frame import GraphFrame
from pathviz.render.graph_look import Ink, Look, State, node_colours
from pathviz.render.graph_nodes import NodeDrawing
from pathviz.render.graph_subject import Kind
from pathviz.render.graph_wires import arrowhead
from pathviz.render.shapes import Box, Segments, Stamps
from pathviz.render.theme import WHITE, Colour, Theme, mix
from pathviz.render.view import View

MAX_LINES = 12_000  # of one kind; past this they would fill the pane, so a sample stands for them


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


def draw_graph(canvas: Canvas, frame: GraphFrame, look: Look, view: View) -> None:
    with canvas.clipped(frame.pane):
        if view.rubber_band:
            canvas.lines(view.rubber_band, canvas.theme.line, canvas.px(3), dashed=True)
        if frame.is_detailed:
            _draw_wires(canvas, frame, look)
            _draw_weights(canvas, frame, look, view)
            NodeDrawing(canvas, frame, look, view).draw()
        else:
            _draw_dots(canvas, frame, look)
        if view.cursor:
            canvas.cursor(frame.pixel(view.cursor))


def _draw_wires(canvas: Canvas, frame: GraphFrame, look: Look) -> None:
    layout, pens = frame.layout, _pens(canvas.theme)
    unit = min(1.25 * layout.style.size, 2 * frame.radius)  # small nodes have bold lines too
    for place in sorted(layout.wires, key=look.inks.item):
        ink = Ink(look.inks[place])
        colour, width = pens[ink][0], max(1, round(pens[ink][1] * unit))
        points = layout.wires[place].points
        if frame.network.directed:
            head, points = arrowhead(points, 0.5 * unit + 1.3 * width + 2)
            if head:
                canvas.polygon(head, colour)
        canvas.lines(points, colour, width, ink is Ink.BETTER and width >= 3 and len(points) == 2)


def _draw_weights(canvas: Canvas, frame: GraphFrame, look: Look, view: View) -> None:
    layout, theme, size = frame.layout, canvas.theme, frame.layout.style.size
    for place, (_, words, label) in layout.wires.items():
        if view.selected == place:
            words = view.typed or words
            label = Rect(0, 0, text.width(words, size) + 20, size + 10).move_to(center=label.center)
            canvas.box(label, theme.lit, theme.line, 6)
        elif layout.shown(Kind.WEIGHT, place) and frame.pane.contains(label):
            canvas.box(label, canvas.ground, radius=5)
        else:
            continue
        face = text.BOLD if look.inks[place] >= Ink.NOW else text.REGULAR
        canvas.glyphs(words, label.center, size, theme.text, face)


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
