"""The keyboard's cursor, which does all that the mouse does."""

from pathviz.core.tour.cities import Point
from pathviz.render.grid_frame import GridFrame
from pathviz.render.view import Frame

CURSOR_PIXELS = 20  # one press of an arrow, on a plane


def moved_cursor(cursor: Point | None, frame: Frame, dx: int, dy: int) -> Point:
    """The first press only shows the cursor."""
    if isinstance(frame, GridFrame):
        problem = frame.problem
        x, y = (int(cursor[0]) + dx, int(cursor[1]) + dy) if cursor else problem.start or (0, 0)
        return min(max(x, 0), problem.width - 1) + 0.5, min(max(y, 0), problem.height - 1) + 0.5
    here = frame.pixel(cursor) if cursor else frame.pane.center
    moved = here[0] + dx * CURSOR_PIXELS, here[1] + dy * CURSOR_PIXELS
    return frame.point(moved if cursor and frame.pane.collidepoint(moved) else here)
