"""The drawing tools, the keyboard's cursor, and undo."""

from functools import partial
from typing import TYPE_CHECKING

from pathviz.core.problem import MAX_COST
from pathviz.i18n import later, tr
from pathviz.ui.commands.command import Command, fixed
from pathviz.ui.commands.view import ARROWS

if TYPE_CHECKING:
    from pathviz.ui.app import App


def take(app: "App", tool: str, cost: int | None = None) -> None:
    app.pointer.tool, app.pointer.cost = tool, cost or app.pointer.cost


def _tool(label: str, tool: str, key: str, face: str = "") -> Command:
    def in_hand(app: "App") -> bool:
        return app.pointer.tool == tool

    return Command(label, partial(take, tool=tool), (key,), fixed(face) if face else None, in_hand)


def take_mud(app: "App") -> None:
    """Chosen again, the brush offers its costs."""
    if app.pointer.tool == "mud":
        app.open_menu(MUD.name, [_cost(cost) for cost in COSTS])
    take(app, "mud")


def _cost(cost: int) -> Command:
    return Command(
        lambda app: tr("Cost {cost}", cost=cost),
        partial(take, tool="mud", cost=cost),
        (str(cost),),
        active=lambda app: app.pointer.cost == cost,
    )


def use_tool(app: "App") -> None:
    if app.quiz and not (app.work.view.cursor and app.quiz.open):
        app.quiz.go_on(app.work)
    else:
        app.pointer.press_at_cursor()


def move_cursor(app: "App", dx: int, dy: int) -> None:
    app.pointer.move_cursor(dx, dy)


COSTS = range(2, MAX_COST + 1)
WALL = _tool(later("Wall"), "wall", "W")
ERASE = _tool(later("Erase"), "erase", "E")
START = _tool(later("Place A"), "start", "A", "A")
GOAL = _tool(later("Place B"), "goal", "B", "B")
STOP = _tool(later("Stop"), "stop", "S")
CITY = _tool(later("City"), "city", "S")
MUD = Command(
    later("Mud: terrain that costs more"),
    take_mud,
    ("T",),
    lambda app: tr("Mud ×{cost}", cost=app.pointer.cost) + " ▾" * (app.pointer.tool == "mud"),
    lambda app: app.pointer.tool == "mud",
)
MUD_COSTS = [
    Command(later("Choose the mud’s cost"), partial(take, tool="mud", cost=cost), (str(cost),))
    for cost in COSTS
]
UNDO = Command(
    later("Undo"),
    lambda app: app.work.document.undo(),
    ("Ctrl+Z",),
    fixed("↶"),
    enabled=lambda app: app.work.document.can_undo,
    repeats=True,
)
REDO = Command(
    later("Redo"),
    lambda app: app.work.document.redo(),
    ("Ctrl+Y", "Ctrl+Shift+Z"),
    fixed("↷"),
    enabled=lambda app: app.work.document.can_redo,
    repeats=True,
)
CURSOR_MOVES = [
    Command(
        later("Move the cursor"),
        partial(move_cursor, dx=dx, dy=dy),
        (f"Shift+{key}",),
        repeats=True,
    )
    for key, (dx, dy) in ARROWS.items()
]
COMMANDS = (
    UNDO,
    REDO,
    *CURSOR_MOVES,
    Command(later("Use the tool there; hold to drag"), use_tool, ("Enter", "Shift+Enter")),
    Command(
        later("Erase there"),
        lambda app: app.pointer.press_at_cursor(erase=True),
        ("Delete", "Shift+Delete"),
    ),
)
