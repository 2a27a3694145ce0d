"""Graph mode: the searches that run on a graph, and the table beside it."""

from dataclasses import replace

from pathviz.core.algorithms import NETWORK_SEARCHES, Search
from pathviz.core.setup import Sheet
from pathviz.i18n import later, tr
from pathviz.shows.graph_show import LIMITS
from pathviz.ui.commands import graph_editing as graphs
from pathviz.ui.commands import searching, teaching
from pathviz.ui.commands.command import Command, dropdown, option
from pathviz.ui.commands.mode_row import ModeRow, ModeTab
from pathviz.ui.workspace.session import Session

SHEET_NAMES = {
    Sheet.BY_STEP: later("Trace table, by step"),
    Sheet.BY_NODE: later("Trace table, by node"),
    Sheet.BOXES: later("Boxes at the nodes, as in an exam"),
    Sheet.MATRIX: later("Adjacency matrix"),
    Sheet.LIST: later("Adjacency list"),
    Sheet.NONE: later("No table"),
}


def _offered(session: Session) -> list[Search]:
    return [*NETWORK_SEARCHES.values(), *session.students.searches]


def _sheet(session: Session, sheet: Sheet) -> Command:
    label = tr(SHEET_NAMES[sheet])
    fits = sheet is Sheet.NONE or len(session.work.graph.content.nodes) <= LIMITS[sheet]
    words = label if fits else tr("{name} (up to {limit} nodes)", name=label, limit=LIMITS[sheet])
    choice = option(lambda _: words, lambda setup: replace(setup.graph, sheet=sheet), restart=False)
    return replace(choice, enabled=lambda _: fits)


SHEET_MENU = dropdown(later("Table"), "T", lambda session: [_sheet(session, s) for s in Sheet])
ROW = ModeRow(
    ModeTab(later("Graph"), "F6"),
    graphs.EDITING,
    methods=(searching.search_menu(_offered), searching.compare_menu(_offered), teaching.PREDICT),
    tools=(graphs.NODE, graphs.EDGE, graphs.ERASE, graphs.START, graphs.GOAL),
    options=(graphs.EDIT, graphs.DIRECTION_MENU, SHEET_MENU, searching.HEURISTIC_MENU),
    keys_only=(searching.TABLE,),
)
