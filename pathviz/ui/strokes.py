"""What a press and drag on the map or the plane does. Each stroke is one step of undo."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from pathviz.core import editing
from pathviz.core.problem import WALL, Cell, Problem
from pathviz.core.tour.cities import Cities, Point
from pathviz.formats.errors import InputError
from pathviz.i18n import tr
from pathviz.playback.document import Document
from pathviz.render.grid_frame import GridFrame
from pathviz.render.shows.cities_show import from_screen, on_screen
from pathviz.render.view import Frame
from pathviz.ui.quiz import Quiz
from pathviz.ui.workspace import Workspace

Stroke = Callable[[Point], None]  # called with each pixel that the pointer comes to

GRAB = 14  # pixels within which a city, or a marker on a large map, can be picked up


def editor(document: Document[Any]) -> Callable[[Any], None]:
    started = False

    def edit(content: Any) -> None:
        nonlocal started
        if content is not document.content:
            document.edit(content, same_stroke=started)
            started = True

    return edit


def along(frame: GridFrame, at: Point, visit: Callable[[list[Cell]], None]) -> Stroke:
    """Visit every cell between one pointer event and the next, however fast the hand."""
    last = frame.cell_at(at)

    def move(pixel: Point) -> None:
        nonlocal last
        cells, last = editing.line(last, frame.cell_at(pixel)), frame.cell_at(pixel)
        visit(
            [
                cell
                for cell in cells
                if frame.problem.contains(cell)
                and frame.pane.colliderect(frame.rect(cell).inflate(2, 2))
            ]
        )

    return move


def map_stroke(work: Workspace, frame: GridFrame, at: Point, tool: str, cost: int) -> Stroke:
    document, edit = work.map, editor(work.map)
    base = document.content
    if place := _placer(base, frame, at, tool, work.setup.mode == "maze-tour"):
        # Always from the map as it was: a marker passes over walls and stops, and harms none.
        def drag(pixel: Point) -> None:
            cell = frame.room_at(pixel)
            if (
                base.is_free(cell)
                and (moved := place(cell)).landmarks != document.content.landmarks
            ):
                edit(moved)

        return drag
    if tool == "erase":
        return along(frame, at, lambda cells: edit(editing.erase(document.content, cells)))
    value = WALL if tool == "wall" else cost
    return along(frame, at, lambda cells: edit(editing.paint(document.content, cells, value)))


def _placer(
    base: Problem, frame: GridFrame, at: Point, tool: str, touring: bool
) -> Callable[[Cell], Problem] | None:
    """Pressing on a marker drags it, whichever tool but the eraser is in hand."""

    def grabbed(cells: tuple[Cell, ...]) -> Cell | None:
        for cell in cells:
            is_near = frame.scale < 8 and math.dist(frame.middle(cell), at) <= GRAB
            if is_near or cell == frame.cell_at(at):
                return cell
        return None

    goal, stop = (None, grabbed(base.stops)) if touring else (grabbed(base.goals), None)
    on_start = base.start and grabbed((base.start,))
    if tool == "erase":
        return None
    if tool == "start" or (on_start and tool not in ("goal", "stop")):
        return lambda cell: editing.move_start(base, cell)
    if tool == "goal" or goal:
        return lambda cell: editing.move_goal(base, cell, goal)
    if tool == "stop" or stop:
        return lambda cell: editing.move_stop(base, cell, stop)
    return None


def city_stroke(work: Workspace, frame: Frame, at: Point, tool: str) -> Stroke:
    document, edit = work.cities, editor(work.cities)
    if document.content.weights is not None:
        raise InputError(
            tr("These cities cannot be edited: the file gives their distances outright.")
        )
    work.view.extent = frame.extent

    def city_near(pixel: Point) -> int | None:
        gaps = np.hypot(*(on_screen(document.content) - frame.point(pixel)).T) * frame.scale
        return int(gaps.argmin()) if len(gaps) and gaps.min() <= GRAB else None

    def spot(pixel: Point) -> Point:
        """No more decimals than the pointer can mean."""
        inside = frame.pane.inflate(-4, -4)
        x: float = min(max(pixel[0], inside.left), inside.right)
        y: float = min(max(pixel[1], inside.top), inside.bottom)
        digits = max(0, math.ceil(math.log10(frame.scale)))
        x, y = from_screen(document.content, frame.point((x, y)))
        return round(x, digits) + 0.0, round(y, digits) + 0.0

    def rub_out(pixel: Point) -> None:
        if pixel == at and (city := city_near(pixel)) is not None and document.content is base:
            edit(base.without_city(city))

    base: Cities = document.content
    if tool == "erase":
        return rub_out
    held = city_near(at)
    if held is None:
        edit(base.with_city(spot(at)))
        held = len(base)
    last = at

    def drag(pixel: Point) -> None:
        nonlocal last
        if pixel != last and held < len(document.content):
            edit(document.content.with_city_moved(held, spot(pixel)))
        last = pixel

    return drag


def answer_stroke(work: Workspace, quiz: Quiz, frame: GridFrame, at: Point, unmark: bool) -> Stroke:
    wanted = not unmark and not quiz.is_picked(frame.cell_at(at))

    def mark(cells: list[Cell]) -> None:
        for cell in filter(frame.problem.is_free, cells):
            quiz.pick(work, cell, wanted)

    return along(frame, at, mark)
