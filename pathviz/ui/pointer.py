"""The mouse over the stage, and the keyboard's cursor, which does the same things."""

from typing import TYPE_CHECKING

from pathviz.core.tour.cities import Point
from pathviz.render.grid_frame import GridFrame
from pathviz.render.view import Frame
from pathviz.ui.strokes import Stroke, answer_stroke, city_stroke, map_stroke

if TYPE_CHECKING:
    from pathviz.ui.app import App

CURSOR_PIXELS = 20  # one press of an arrow, among cities


class Pointer:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.at: Point | None = None  # None while the mouse is outside the window
        self.tool, self.cost = "wall", 5
        self.stroke: Stroke | None = None
        self.held_by = 0  # the mouse button that holds the stroke, or 0 for the keyboard

    def frame_at(self, pixel: Point | None) -> Frame | None:
        return next((f for f in self._app.frames() if pixel and f.pane.collidepoint(pixel)), None)

    def press(self, frame: Frame, pixel: Point, button: int, erase: bool = False) -> None:
        app, tool = self._app, "erase" if erase else self.tool
        self.stroke = None
        if not isinstance(frame, GridFrame):
            stroke = None if app.quiz else city_stroke(app.work, frame, pixel, tool)
        elif app.quiz:
            stroke = answer_stroke(app.work, app.quiz, frame, pixel, erase)
        else:
            stroke = map_stroke(app.work, frame, pixel, tool, self.cost)
        if stroke:
            self.hold(stroke, button)
            stroke(pixel)

    def start_pan(self, frame: Frame, pixel: Point, button: int) -> None:
        last = pixel

        def pan(to: Point) -> None:
            nonlocal last
            frame.pan(self._app.work.view, (to[0] - last[0], to[1] - last[1]))
            last = to

        self.hold(pan, button)

    def hold(self, stroke: Stroke, button: int) -> None:
        self.stroke, self.held_by = stroke, button

    def release(self) -> None:
        self.stroke = None

    def move_cursor(self, dx: int, dy: int) -> None:
        """The first press only shows the cursor."""
        view, frame = self._app.work.view, self._app.frames()[0]
        if isinstance(frame, GridFrame):
            problem = frame.problem
            x, y = (
                (int(view.cursor[0]) + dx, int(view.cursor[1]) + dy)
                if view.cursor
                else problem.start or (0, 0)
            )
            view.cursor = (
                min(max(x, 0), problem.width - 1) + 0.5,
                min(max(y, 0), problem.height - 1) + 0.5,
            )
        else:
            here = frame.pixel(view.cursor) if view.cursor else frame.pane.center
            moved = here[0] + dx * CURSOR_PIXELS, here[1] + dy * CURSOR_PIXELS
            view.cursor = frame.point(
                moved if view.cursor and frame.pane.collidepoint(moved) else here
            )
        if self.stroke and not self.held_by:
            self.stroke(frame.pixel(view.cursor))
        elif isinstance(frame, GridFrame):
            frame.keep_in_sight(view, view.cursor)

    def press_at_cursor(self, erase: bool = False) -> None:
        if cursor := self._app.work.view.cursor:
            frame = self._app.frames()[0]
            self.press(frame, frame.pixel(cursor), 0, erase)
        else:
            self.move_cursor(0, 0)
