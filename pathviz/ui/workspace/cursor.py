"""The keyboard's cursor, which does all that the mouse does."""

import math

from pathviz.core.tour.cities import Point
from pathviz.render.graph_frame import GraphFrame
from pathviz.render.grid_frame import GridFrame
from pathviz.render.view import Frame

CURSOR_PIXELS = 20  # one press of an arrow, on a plane


def moved_cursor(cursor: Point | None, frame: Frame, dx: int, dy: int, snaps: bool) -> Point:
    """The first press only shows the cursor."""
    if isinstance(frame, GridFrame):
        problem = frame.problem
        x, y = (int(cursor[0]) + dx, int(cursor[1]) + dy) if cursor else problem.start or (0, 0)
        return min(max(x, 0), problem.width - 1) + 0.5, min(max(y, 0), problem.height - 1) + 0.5
    here = frame.pixel(cursor) if cursor else frame.pane.center
    if snaps and isinstance(frame, GraphFrame) and frame.is_detailed and frame.layout.boxes:
        direction = (dx, dy) if cursor else (0, 0)
        return frame.point(_next_thing(frame, here, *direction))
    moved = here[0] + dx * CURSOR_PIXELS, here[1] + dy * CURSOR_PIXELS
    return frame.point(moved if cursor and frame.pane.collidepoint(moved) else here)


def _next_thing(frame: GraphFrame, here: Point, dx: int, dy: int) -> Point:
    """The nearest node or weight that lies that way."""
    layout = frame.layout
    things = [*layout.boxes.values(), *(wire.label for wire in layout.wires.values())]

    def effort(thing: Point) -> float:
        x, y = thing[0] - here[0], thing[1] - here[1]
        ahead, aside = x * dx + y * dy, abs(x * dy - y * dx)
        if not dx and not dy:
            return math.hypot(x, y)
        return ahead + 2 * aside if ahead > 1 else math.inf

    best = min((thing.center for thing in things), key=effort)
    return best if effort(best) < math.inf else here
