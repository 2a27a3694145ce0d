"""Taking up a tool, the keyboard's cursor, and undo."""

import math
from dataclasses import dataclass
from functools import partial

from pathviz.core.tour.cities import Point
from pathviz.i18n import later
from pathviz.render.graph_frame import GraphFrame
from pathviz.render.grid_frame import GridFrame
from pathviz.render.view import Frame
from pathviz.ui.commands.command import Command, fixed
from pathviz.ui.commands.view import ARROWS
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.toolbox import KEYBOARD, Tool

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


@dataclass(frozen=True, eq=False, kw_only=True)
class ToolCommand(Command):
    tool: Tool


def taking(tool: Tool, key: str, face: str = "") -> ToolCommand:
    return ToolCommand(
        tool.name,
        lambda session: session.toolbox.take(tool),
        (key,),
        fixed(face) if face else None,
        lambda session: session.toolbox.tool is tool,
        tool=tool,
    )


def move_cursor(session: Session, dx: int, dy: int) -> None:
    if not session.frames():  # a table has the screen
        return
    view, frame, toolbox = session.work.view, session.frames()[0], session.toolbox
    view.cursor = moved_cursor(view.cursor, frame, dx, dy, toolbox.tool.snaps)
    if toolbox.stroke and toolbox.draws_by_keyboard:
        toolbox.stroke(frame.pixel(view.cursor))
    elif isinstance(frame, GridFrame):
        frame.keep_in_sight(view, view.cursor)


def press_at_cursor(session: Session, erase: bool = False) -> None:
    if (cursor := session.work.view.cursor) and session.frames():
        frame = session.frames()[0]
        session.press(frame, frame.pixel(cursor), KEYBOARD, erase)
    else:
        move_cursor(session, 0, 0)


def erase_there(session: Session) -> None:
    view, frame = session.work.view, next(iter(session.frames()), None)
    if isinstance(frame, GraphFrame) and view.selected is not None and not view.cursor:
        session.press(frame, frame.pixel_of(view.selected), KEYBOARD, erase=True)
    else:
        press_at_cursor(session, erase=True)


def use_tool(session: Session) -> None:
    if session.work.view.typed or (session.work.typing and not session.work.view.cursor):
        session.work.stop_typing()
    elif session.quiz and not (session.work.view.cursor and session.quiz.open):
        session.quiz.go_on(session.work)
    else:
        press_at_cursor(session)


UNDO = Command(
    later("Undo"),
    lambda session: session.work.document.undo(),
    ("Ctrl+Z",),
    fixed("↶"),
    enabled=lambda session: session.work.document.can_undo,
    repeats=True,
)
REDO = Command(
    later("Redo"),
    lambda session: session.work.document.redo(),
    ("Ctrl+Y", "Ctrl+Shift+Z"),
    fixed("↷"),
    enabled=lambda session: session.work.document.can_redo,
    repeats=True,
)
COMMANDS = (
    UNDO,
    REDO,
    *(
        Command(
            later("Move the cursor"),
            partial(move_cursor, dx=dx, dy=dy),
            (f"Shift+{key}",),
            repeats=True,
            ends_stroke=False,
            ends_typing=False,
        )
        for key, (dx, dy) in ARROWS.items()
    ),
    Command(
        later("Use the tool there; hold to drag"),
        use_tool,
        ("Enter", "Shift+Enter"),
        ends_typing=False,
    ),
    Command(later("Erase there"), erase_there, ("Delete", "Shift+Delete"), ends_typing=False),
)
