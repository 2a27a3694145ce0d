"""Grid mode: the search, its rival and the direction."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from pathviz.core.algorithms import BFS, SEARCHES, Search
from pathviz.core.networks.generators import MAX_CONVERTED_CELLS, network_of
from pathviz.core.setup import GraphOptions, Sheet
from pathviz.formats.errors import InputError
from pathviz.formats.files import write_text
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.resources import STARTER
from pathviz.ui.commands import filing, focus, opening, searching, teaching
from pathviz.ui.commands import map_editing as maps
from pathviz.ui.commands.command import RULE, Command, dropdown, menu, option, switch
from pathviz.ui.commands.mode_row import ModeRow, ModeTab
from pathviz.ui.dialogs.requests import ChooseFile, Reply
from pathviz.ui.workspace.session import Session


def _offered(session: Session) -> list[Search]:
    return [*SEARCHES.values(), *session.students.searches]


def _direction(label: str, from_goal: bool) -> Command:
    return option(label, lambda setup: replace(setup.path, from_goal=from_goal), restart=False)


def open_student(session: Session) -> ChooseFile:
    title = tr("Run a Python file that you trust")
    return filing.choose_file(session, title, partial(opening.run_student, session), suffix=".py")


def write_starter(session: Session) -> ChooseFile:
    def write(path: Path) -> None:
        write_text(path, STARTER.read_text("utf-8"))
        opening.run_student(session, path)

    return filing.choose_file(session, tr("Save the starter"), write, "mine.py")


def direction_text(session: Session) -> str:
    options = session.work.setup.path
    fixed_way = options.search.from_goal
    return tr("from B") if (options.from_goal if fixed_way is None else fixed_way) else tr("from A")


def as_a_graph(session: Session) -> Reply:
    """The same search goes on there, to show that a map is a graph."""
    problem, path = session.work.map.content, session.work.setup.path
    if np.count_nonzero(problem.terrain) > MAX_CONVERTED_CELLS:
        raise InputError(
            tr("a map of up to {limit} floor cells can become a graph", limit=MAX_CONVERTED_CELLS)
        )
    search = path.search if path.search.on_networks else BFS
    options = GraphOptions(search, sheet=Sheet.NONE)
    document = Document(network_of(problem, path.cut_corners))
    return filing.replace_with(session, document, lambda setup: setup.using(options))


SEARCH_MENU = searching.search_menu(
    _offered,
    Command(later("Open a search of your own…"), open_student),
    Command(later("Write a starter for one…"), write_starter),
)
CORNERS = switch(
    later("Diagonals may cut corners"),
    "Y",
    lambda setup: setup.path.cut_corners,
    lambda setup: replace(setup.path, cut_corners=not setup.path.cut_corners),
)
AXES = switch(
    later("Number the rows and columns"),
    "Z",
    lambda setup: setup.path.axes,
    lambda setup: replace(setup.path, axes=not setup.path.axes),
)
INFINITY = option(
    later("Show ∞ where there is no label"),
    lambda setup: replace(setup.path, infinity=not setup.path.infinity),
    restart=False,
)
RING_PATHS = option(
    later("Show a path to each cell of the ring"),
    lambda setup: replace(setup.path, ring_paths=not setup.path.ring_paths),
    restart=False,
)
VIEWS = (
    AXES,
    replace(INFINITY, active=lambda session: session.work.setup.path.infinity),
    replace(RING_PATHS, active=lambda session: session.work.setup.path.ring_paths),
)
AS_GRAPH = Command(later("Turn this map into its graph"), as_a_graph, ("J",))
# They are in the View menu, but O is a released key for them.
_MORE = Command(later("More on the map…"), lambda session: menu(session, "", VIEWS))
MOVES_MENU = replace(
    maps.MOVES_MENU,
    action=lambda session: menu(session, maps.MOVES_MENU.name, [*maps.MOVES, CORNERS, RULE, _MORE]),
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
    ModeTab(later("Grid"), "F2"),
    maps.EDITING,
    methods=(SEARCH_MENU, searching.compare_menu(_offered), teaching.PREDICT),
    tools=(maps.WALL, maps.ERASE, maps.MUD, maps.START, maps.GOAL),
    options=(MOVES_MENU, DIRECTION_MENU, searching.HEURISTIC_MENU),
    keys_only=(searching.TABLE, CORNERS, focus.NEXT, *maps.MUD_COSTS),
    views=(*focus.CHOICES, *VIEWS),
    files=(AS_GRAPH,),
)
