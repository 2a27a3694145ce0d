"""Path mode: the search, its rival and the direction."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pathviz.core.algorithms import SEARCHES, Search
from pathviz.formats.files import write_text
from pathviz.i18n import later, tr
from pathviz.narration.comparison import all_searches
from pathviz.narration.methods import search_name
from pathviz.resources import STARTER
from pathviz.ui.commands import filing, teaching
from pathviz.ui.commands import map_editing as maps
from pathviz.ui.commands.command import Command, dropdown, fixed, option
from pathviz.ui.commands.mode_row import ModeRow, ModeTab
from pathviz.ui.dialogs.requests import ChooseFile, RunJob, ShowTable
from pathviz.ui.workspace.session import Session


def _offered(session: Session) -> list[Search]:
    return [*SEARCHES.values(), *session.students.searches]


def _search(search: Search) -> Command:
    return option(fixed(search_name(search)), lambda setup: replace(setup.path, search=search))


def _rival(rival: Search | None) -> Command:
    label = search_name(rival) if rival else tr("No comparison")
    return option(fixed(label), lambda setup: replace(setup.path, rival=rival))


def _direction(label: str, from_goal: bool) -> Command:
    return option(label, lambda setup: replace(setup.path, from_goal=from_goal), restart=False)


def searches(session: Session) -> list[Command]:
    return [
        *map(_search, _offered(session)),
        Command(later("Open a search of your own…"), open_student),
        Command(later("Write a starter for one…"), write_starter),
    ]


def rivals(session: Session) -> list[Command]:
    return [_rival(None), *map(_rival, _offered(session)), TABLE]


def open_student(session: Session) -> ChooseFile:
    title = tr("Run a Python file that you trust")
    return filing.choose_file(session, title, partial(filing.run_student, session), suffix=".py")


def write_starter(session: Session) -> ChooseFile:
    def write(path: Path) -> None:
        write_text(path, STARTER.read_text("utf-8"))
        filing.run_student(session, path)

    return filing.choose_file(session, tr("Save the starter"), write, "mine.py")


def show_table(session: Session) -> RunJob:
    work = session.work
    return RunJob(
        tr("Running every search…"),
        all_searches(work.map.content, work.setup.path.from_goal, session.students.searches),
        partial(ShowTable, tr("All the searches on this map")),
    )


def direction_text(session: Session) -> str:
    options = session.work.setup.path
    fixed_way = options.search.from_goal
    return tr("from B") if (options.from_goal if fixed_way is None else fixed_way) else tr("from A")


def has_ends(session: Session) -> bool:
    problem = session.work.map.content
    return bool(problem.start and problem.goals)


TABLE = Command(later("Table of all the searches"), show_table, ("Ctrl+T",), enabled=has_ends)
SEARCH_MENU = dropdown(
    later("Choose the method"),
    "H",
    searches,
    lambda session: search_name(session.work.setup.path.search)[:28],
)
COMPARE_MENU = replace(
    dropdown(later("Compare"), "C", rivals),
    active=lambda session: session.work.setup.path.rival is not None,
)
DIRECTION_MENU = replace(
    dropdown(
        later("Search from A or from B"),
        "R",
        lambda session: [_direction(later("from A"), False), _direction(later("from B"), True)],
        direction_text,
    ),
    enabled=lambda session: session.work.setup.path.search.from_goal is None,
)
ROW = ModeRow(
    ModeTab(later("Path"), "F2"),
    maps.EDITING,
    methods=(SEARCH_MENU, COMPARE_MENU, teaching.PREDICT),
    tools=(maps.WALL, maps.ERASE, maps.MUD, maps.START, maps.GOAL),
    options=(maps.MOVES_MENU, DIRECTION_MENU),
    keys_only=(TABLE, *maps.MUD_COSTS),
)
