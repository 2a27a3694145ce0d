"""Maps as documents: their tools, and what New, Generate, Resize and Clear do to them."""

from dataclasses import replace
from functools import partial

from pathviz.core import editing
from pathviz.core.generators import MAX_GENERATED_SIDE, generating
from pathviz.core.problem import MAX_COST, MAX_SIDE, Problem
from pathviz.core.work import Shared
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.ui.commands import filing
from pathviz.ui.commands import map_strokes as strokes
from pathviz.ui.commands.command import Command, dropdown, fixed, menu
from pathviz.ui.commands.filing import seeded_form
from pathviz.ui.commands.mode_row import Editing
from pathviz.ui.commands.tools import ToolCommand, taking
from pathviz.ui.dialogs.requests import Field, Form, Menu, Reply, whole_field
from pathviz.ui.workspace.library import FIRST_MAP
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.toolbox import Tool
from pathviz.ui.workspace.workspace import Kind

COSTS = range(2, MAX_COST + 1)
GENERATOR_NAMES = {
    "depth-first": later("Depth-first maze"),
    "prim": later("Prim’s maze"),
    "division": later("Recursive division"),
    "loops": later("Maze with loops"),
    "scatter": later("Scattered walls"),
    "caves": later("Caves"),
    "terrain": later("Terrain"),
}


def _size_fields(width: int, height: int, limit: int) -> list[Field]:
    return [
        whole_field(tr("Width"), min(width, limit), 1, limit),
        whole_field(tr("Height"), min(height, limit), 1, limit),
    ]


def new(session: Session) -> Form:
    def make(width: int, height: int) -> Reply:
        return filing.replace_with(session, Document(editing.blank(width, height)))

    return Form(tr("New map"), _size_fields(24, 14, MAX_SIDE), make)


def resize(session: Session) -> Form:
    problem = session.work.map.content
    return Form(
        tr("Resize the map"),
        _size_fields(problem.width, problem.height, MAX_SIDE),
        lambda width, height: session.work.start_over(editing.resize(problem, width, height)),
    )


def clear(session: Session) -> None:
    session.work.start_over(editing.clear(session.work.map.content))


def generators(session: Session) -> Menu:
    items = [
        Command(label, partial(ask_to_generate, name=name))
        for name, label in GENERATOR_NAMES.items()
    ]
    return menu(session, filing.MENU_NAME, items)


def ask_to_generate(session: Session, name: str) -> Form:
    problem = session.work.map.content

    def make(width: int, height: int, seed: int) -> Shared[Problem]:
        made = yield from generating(name, width, height, seed)
        return replace(made, moves=problem.moves)

    # A maze fills its map only if both sides are odd.
    fields = _size_fields(
        max(problem.width | 1, 21), max(problem.height | 1, 11), MAX_GENERATED_SIDE
    )
    return seeded_form(session, tr(GENERATOR_NAMES[name]), fields, make, quick_size=5000)


def set_moves(session: Session, moves: int) -> None:
    """The moves are saved with a map, but trying them on an example is not work to protect."""
    document = session.work.map
    if moves != document.content.moves:
        document.edit(replace(document.content, moves=moves), is_work=document.path is not None)


def _moves_text(moves: int) -> str:
    return tr("4 moves") if moves == 4 else tr("8 moves")


def _moves(moves: int) -> Command:
    return Command(
        lambda session: _moves_text(moves),
        partial(set_moves, moves=moves),
        active=lambda session: session.work.map.content.moves == moves,
    )


def take_mud(session: Session, cost: int | None = None) -> Menu | None:
    """Chosen again, the brush offers its costs."""
    again = _holds_mud(session) and cost is None
    session.toolbox.take(MUD.tool, cost)
    return menu(session, MUD.name, map(_cost, COSTS)) if again else None


def _mud_face(session: Session) -> str:
    face = tr("Mud ×{cost}", cost=session.toolbox.cost)
    return f"{face} ▾" if _holds_mud(session) else face


def _holds_mud(session: Session) -> bool:
    return session.toolbox.tool is MUD.tool


def _cost(cost: int) -> Command:
    return Command(
        fixed(tr("Cost {cost}", cost=cost)),
        partial(take_mud, cost=cost),
        (str(cost),),
        active=lambda session: session.toolbox.cost == cost,
    )


WALL = taking(Tool(later("Wall"), strokes.paint_walls), "W")
ERASE = taking(Tool(later("Erase"), strokes.erase), "E")
START = taking(Tool(later("Place A"), strokes.place_start), "A", "A")
GOAL = taking(Tool(later("Place B"), strokes.place_goal), "B", "B")
STOP = taking(Tool(later("Stop"), strokes.place_stop), "S")
_BRUSH = Tool(later("Mud: terrain that costs more"), strokes.paint_mud)
MUD: ToolCommand = ToolCommand(
    _BRUSH.name,
    take_mud,
    ("T",),
    _mud_face,
    _holds_mud,
    tool=_BRUSH,
)
MUD_COSTS = [
    Command(later("Choose the mud’s cost"), partial(take_mud, cost=cost), (str(cost),))
    for cost in COSTS
]
MOVES = [_moves(4), _moves(8)]
MOVES_MENU = dropdown(
    later("Moves: 4 or 8"),
    "O",
    lambda session: MOVES,
    lambda session: _moves_text(session.work.map.content.moves),
)
EDITING = Editing(
    Kind(Problem, FIRST_MAP, partial(editing.blank, 18, 10)),
    ERASE.tool,
    new,
    generators,
    clear,
    resize,
    strokes.mark_answer,
    mouse=((later("Left button"), later("Use the tool, or drag A or B")),),
)
