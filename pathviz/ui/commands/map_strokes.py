"""What a press and drag on a map does."""

import math
from collections.abc import Callable

from pathviz.core import editing
from pathviz.core.problem import WALL, Cell, Problem
from pathviz.core.setup import Mode
from pathviz.core.tour.cities import Point
from pathviz.render.grid_frame import GridFrame
from pathviz.ui.workspace.quiz import Quiz
from pathviz.ui.workspace.toolbox import GRAB, Press, Stroke, editor


def paint_walls(press: Press) -> Stroke:
    return _drag_marker(press) or _paint(press, WALL)


def paint_mud(press: Press) -> Stroke:
    return _drag_marker(press) or _paint(press, press.cost)


def erase(press: Press) -> Stroke:
    document, edit = press.work.map, editor(press.work.map)
    return _along(press, lambda cells: edit(editing.erase(document.content, cells)))


def place_start(press: Press) -> Stroke:
    return _drag(press, editing.move_start)


def place_goal(press: Press) -> Stroke:
    goal = _grabbed(press, press.work.map.content.goals)
    return _drag(press, lambda base, cell: editing.move_goal(base, cell, goal))


def place_stop(press: Press) -> Stroke:
    stop = _grabbed(press, press.work.map.content.stops)
    return _drag(press, lambda base, cell: editing.move_stop(base, cell, stop))


def mark_answer(press: Press, quiz: Quiz, unmark: bool) -> Stroke:
    frame = _grid(press)
    wanted = not unmark and not quiz.is_picked(frame.cell_at(press.at))

    def mark(cells: list[Cell]) -> None:
        for cell in filter(frame.problem.is_free, cells):
            quiz.pick(press.work, cell, wanted)

    return _along(press, mark)


def _grid(press: Press) -> GridFrame:
    assert isinstance(press.frame, GridFrame)
    return press.frame


def _paint(press: Press, value: int) -> Stroke:
    document, edit = press.work.map, editor(press.work.map)
    return _along(press, lambda cells: edit(editing.paint(document.content, cells, value)))


def _along(press: Press, visit: Callable[[list[Cell]], None]) -> Stroke:
    """Visit every cell between one pointer event and the next, however fast the hand."""
    frame = _grid(press)
    last = frame.cell_at(press.at)

    def in_sight(cell: Cell) -> bool:
        return frame.problem.contains(cell) and frame.pane.colliderect(
            frame.rect(cell).inflate(2, 2)
        )

    def move(pixel: Point) -> None:
        nonlocal last
        cells, last = editing.line(last, frame.cell_at(pixel)), frame.cell_at(pixel)
        visit(list(filter(in_sight, cells)))

    return move


def _drag_marker(press: Press) -> Stroke | None:
    """Pressing on a marker with a brush drags it."""
    problem = press.work.map.content
    if problem.start and _grabbed(press, (problem.start,)):
        return place_start(press)
    if press.work.setup.mode is Mode.MAZE_TOUR:
        return place_stop(press) if _grabbed(press, problem.stops) else None
    return place_goal(press) if _grabbed(press, problem.goals) else None


def _grabbed(press: Press, cells: tuple[Cell, ...]) -> Cell | None:
    frame = _grid(press)
    for cell in cells:
        is_near = frame.scale < 8 and math.dist(frame.middle(cell), press.at) <= GRAB
        if is_near or cell == frame.cell_at(press.at):
            return cell
    return None


def _drag(press: Press, place: Callable[[Problem, Cell], Problem]) -> Stroke:
    """Always from the map as it was: a marker passes over walls and stops, and harms none."""
    document, frame = press.work.map, _grid(press)
    base, edit = document.content, editor(document)

    def drag(pixel: Point) -> None:
        if base.is_free(cell := frame.room_at(pixel)):
            moved = place(base, cell)
            if moved.landmarks != document.content.landmarks:
                edit(moved)

    return drag
