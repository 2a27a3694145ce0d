"""The options of Path mode: the search, its rival, the moves and the direction."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pathviz.core.algorithms import SEARCHES, Search
from pathviz.formats.files import write_text
from pathviz.i18n import later, tr
from pathviz.narration.comparison import all_searches
from pathviz.narration.methods import search_name
from pathviz.resources import STARTER
from pathviz.ui import filing
from pathviz.ui.commands.command import Command, dropdown, fixed, option
from pathviz.ui.dialogs.file_chooser import FileChooser
from pathviz.ui.dialogs.progress import Progress
from pathviz.ui.dialogs.sheets import SearchTable

if TYPE_CHECKING:
    from pathviz.ui.app import App


def _choices(app: "App", field: str) -> list[Command]:
    searches: list[Search] = [*SEARCHES.values(), *app.students.searches]
    return [option(fixed(search_name(search)), field, search) for search in searches]


def searches(app: "App") -> list[Command]:
    return [
        *_choices(app, "search"),
        Command(later("Open a search of your own…"), open_student),
        Command(later("Write a starter for one…"), write_starter),
    ]


def rivals(app: "App") -> list[Command]:
    return [option(later("No comparison"), "rival", None), *_choices(app, "rival"), TABLE]


def open_student(app: "App") -> None:
    app.dialog = FileChooser(
        app, tr("Run a Python file that you trust"), partial(filing.run_student, app), suffix=".py"
    )


def write_starter(app: "App") -> None:
    def write(path: Path) -> None:
        write_text(path, STARTER.read_text("utf-8"))
        filing.run_student(app, path)

    app.dialog = FileChooser(app, tr("Save the starter"), write, "mine.py")


def show_table(app: "App") -> None:
    def done(table: list[list[str]]) -> None:
        app.dialog = SearchTable(app, table)

    job = all_searches(app.work.map.content, app.work.setup.from_goal, app.students.searches)
    app.dialog = Progress(app, tr("Running every search…"), job, done)


def set_moves(app: "App", moves: int) -> None:
    """The moves are saved with a map, but trying them on an example is not work to protect."""
    document = app.work.map
    if moves != document.content.moves:
        document.edit(replace(document.content, moves=moves), is_work=document.path is not None)


def moves_text(moves: int) -> str:
    return tr("4 moves") if moves == 4 else tr("8 moves")


def _moves(moves: int) -> Command:
    return Command(
        fixed(moves_text(moves)),
        partial(set_moves, moves=moves),
        active=lambda app: app.work.map.content.moves == moves,
    )


def direction_text(app: "App") -> str:
    setup = app.work.setup
    fixed_way = setup.search.from_goal
    return tr("from B") if (setup.from_goal if fixed_way is None else fixed_way) else tr("from A")


def has_ends(app: "App") -> bool:
    problem = app.work.map.content
    return bool(problem.start and problem.goals)


TABLE = Command(later("Table of all the searches"), show_table, ("Ctrl+T",), enabled=has_ends)
SEARCH_MENU = dropdown(
    later("Choose the method"), "H", searches, lambda app: search_name(app.work.setup.search)[:28]
)
COMPARE_MENU = replace(
    dropdown(later("Compare"), "C", rivals), active=lambda app: app.work.setup.rival is not None
)
MOVES_MENU = dropdown(
    later("Moves: 4 or 8"),
    "O",
    lambda app: [_moves(4), _moves(8)],
    lambda app: moves_text(app.work.map.content.moves),
)
DIRECTION_MENU = replace(
    dropdown(
        later("Search from A or from B"),
        "R",
        lambda app: [
            option(later("from A"), "from_goal", False, False),
            option(later("from B"), "from_goal", True, False),
        ],
        direction_text,
    ),
    enabled=lambda app: app.work.setup.search.from_goal is None,
)
