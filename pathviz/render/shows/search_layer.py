"""The picture of one search in one pane."""

from pygame import Rect

from pathviz.core.algorithms import Search
from pathviz.core.board import STRAIGHT
from pathviz.core.problem import Cell, Problem
from pathviz.core.setup import Setup
from pathviz.i18n import number
from pathviz.narration.grid_story import GridNarrator
from pathviz.playback.marks import NUMBERED
from pathviz.playback.search_run import SearchRun
from pathviz.render import markers, shades
from pathviz.render.canvas import Canvas
from pathviz.render.grid import Ground, draw_numbers, has_room_for_digits
from pathviz.render.grid_frame import GridFrame
from pathviz.render.theme import INK, mix
from pathviz.render.view import Frame, View

HOVER_ROUTE_LIMIT = 20_000  # moves; a longer route is drawn only this far
TRIED_LIMIT = 1500  # the same, for a path that changes at every step
AXIS_MARGINS = (34, 22)
DETAIL_FROM = 38  # pixels a cell, for g and h to fit beside f


class SearchLayer:
    def __init__(self, problem: Problem, search: Search, setup: Setup) -> None:
        self.run = SearchRun(search, setup.path.task(search, problem))
        self.narrator = GridNarrator(self.run, setup.first_label)
        self.problem, self.zero, self._has_axes = problem, self.narrator.zero, setup.path.axes
        self.shape, self.steps_expected = problem.width / problem.height, problem.terrain.size
        self._ground = Ground()
        self._hovered: tuple[tuple[int, int], list[int]] = ((0, 0), [])

    def frame(self, pane: Rect, scale: float, view: View) -> GridFrame:
        left, top = (round(margin * scale) * self._has_axes for margin in AXIS_MARGINS)
        inner = Rect(pane.left + left, pane.top + top, pane.width - left, pane.height - top)
        return GridFrame(inner, self.problem, view)

    def corner(self, frame: Frame) -> tuple[int, int]:
        """Where a heading may end."""
        left, top = Rect(frame.left, frame.top, 0, 0).clamp(frame.pane).topleft
        return left, top - frame.pane.height // 18 * self._has_axes

    def draw(self, canvas: Canvas, frame: Frame, view: View) -> None:
        assert isinstance(frame, GridFrame)
        if self._has_axes:
            markers.draw_axes(canvas, frame)
        run, board, theme = self.run, self.run.task.board, canvas.theme
        marks = frame.visible(board.rows(run.marks))
        rings_a_band = 1 if frame.scale >= 6 else round(12 / frame.scale)
        shaded = shades.of_marks(marks, run.unit * rings_a_band)
        frame.put(shaded, board, run.focus(), shades.CURRENT)
        with canvas.clipped(frame.pane):
            self._ground.draw(canvas, frame, shaded)
            if has_room_for_digits(canvas, frame):
                draw_numbers(canvas, frame, shaded, marks & NUMBERED > 0, self.write)
            if frame.scale >= 3:
                markers.draw_path(
                    canvas,
                    frame,
                    board,
                    run.path_being_tried(TRIED_LIMIT),
                    theme.accent,
                    self.write,
                )
            markers.draw_path(canvas, frame, board, run.way_back(), theme.path, self.write)
            if run.search.uses_h and frame.room >= DETAIL_FROM and not frame.thin:
                self._draw_g_and_h(canvas, frame, shaded)
            markers.draw_aside(
                canvas, frame, board, run.best_so_far(HOVER_ROUTE_LIMIT), theme.better, 1
            )
            markers.draw_aside(canvas, frame, board, run.better_path(), theme.better, 1)
            if isinstance(view.hover, tuple) and not view.hide_answer and not run.search.file:
                markers.draw_aside(canvas, frame, board, self._route(view.hover), theme.line, -1)
            markers.draw_ends(canvas, frame, self.write)
            markers.draw_pointers(canvas, frame, view)

    def write(self, cell: Cell) -> str:
        """A cell's number: its label or, in a best-first search, what the queue is sorted by."""
        run, index = self.run, self.run.task.board.index(cell)
        label = run.label(index)
        if label is None:
            return ""
        if not run.search.labels_are_costs:
            return str(label + self.zero)
        if run.search.priority:
            label = run.search.priority.of(label, run.task.guess(index))
        return number(label / STRAIGHT, 1)

    def _draw_g_and_h(self, canvas: Canvas, frame: GridFrame, shaded: shades.Shades) -> None:
        run, size = self.run, max(9, frame.room // 5)
        covered = {*run.way_back(), *run.task.starts, *run.task.goals}  # by a bead, A or B
        for y, x in zip(*shaded.nonzero(), strict=True):
            cell = frame.columns[x], frame.rows[y]
            if (index := run.task.board.index(cell)) in covered:
                continue
            area = frame.rect(cell).inflate(-frame.room // 5, -frame.room // 12)
            muted = mix(canvas.theme.text, canvas.theme.muted, 0.5)
            colour = INK if shaded[y, x] == shades.CURRENT else muted
            g, h = (run.label(index) or 0) / STRAIGHT, run.task.h.of(index) / STRAIGHT
            canvas.glyphs("g " + number(g, 1), area.topleft, size, colour, anchor="topleft")
            canvas.glyphs("h " + number(h, 1), area.bottomleft, size, colour, anchor="bottomleft")

    def _route(self, cell: Cell) -> list[int]:
        index = self.run.task.board.index(cell)
        # A ring's routes never change, but a later step of any other search may find a better one.
        key = index, int(self.run.marks[index]) if self.run.search.in_rings else self.run.position
        if key != self._hovered[0]:
            self._hovered = key, self.run.route_from(index, HOVER_ROUTE_LIMIT)
        return self._hovered[1]
