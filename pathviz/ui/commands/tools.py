"""Taking up a tool, the keyboard's cursor, and undo."""

from dataclasses import dataclass
from functools import partial

from pathviz.i18n import later
from pathviz.render.graph_frame import GraphFrame
from pathviz.render.grid_frame import GridFrame
from pathviz.ui.commands.command import Command, fixed
from pathviz.ui.commands.view import ARROWS
from pathviz.ui.workspace.cursor import moved_cursor
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.toolbox import KEYBOARD, Tool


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
    view, frame, toolbox = session.work.view, session.frames()[0], session.toolbox
    view.cursor = moved_cursor(view.cursor, frame, dx, dy, toolbox.tool.snaps)
    if toolbox.stroke and toolbox.draws_by_keyboard:
        toolbox.stroke(frame.pixel(view.cursor))
    elif isinstance(frame, GridFrame):
        frame.keep_in_sight(view, view.cursor)


def press_at_cursor(session: Session, erase: bool = False) -> None:
    if cursor := session.work.view.cursor:
        frame = session.frames()[0]
        session.press(frame, frame.pixel(cursor), KEYBOARD, erase)
    else:
        move_cursor(session, 0, 0)


def erase_there(session: Session) -> None:
    view, (frame, *_) = session.work.view, session.frames()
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
