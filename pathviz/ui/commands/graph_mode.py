"""Graph mode: the searches that run on a graph, and the table beside it."""

from dataclasses import replace

from pathviz.core.algorithms import NETWORK_SEARCHES, Search
from pathviz.core.setup import Sheet
from pathviz.i18n import later, tr
from pathviz.narration.boxes import has_boxes
from pathviz.shows.graph_tables import most_nodes
from pathviz.ui.commands import focus, searching, teaching
from pathviz.ui.commands import graph_editing as graphs
from pathviz.ui.commands.by_edge import BY_EDGE
from pathviz.ui.commands.command import Command, dropdown, fixed, option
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
    label, limit, work = tr(SHEET_NAMES[sheet]), most_nodes(sheet), session.work
    why_not = ""
    if sheet is not Sheet.NONE and len(work.graph.content.nodes) > limit:
        why_not = tr("{name} (up to {limit} nodes)", name=label, limit=limit)
    elif sheet is Sheet.BOXES and not has_boxes(work.setup.graph.search):
        why_not = tr("{name} (Dijkstra, breadth-first)", name=label)
    change = option(fixed(why_not or label), lambda s: replace(s.graph, sheet=sheet), restart=False)

    def choose(session: Session) -> None:
        change.action(session)
        focus.reveal(session, sheet)

    return replace(change, action=choose, enabled=lambda _: not why_not)


SHEET_MENU = dropdown(later("Table"), "T", lambda session: [_sheet(session, s) for s in Sheet])
ROW = ModeRow(
    ModeTab(later("Graph"), "F6"),
    graphs.EDITING,
    methods=(searching.search_menu(_offered), searching.compare_menu(_offered), teaching.PREDICT),
    tools=(graphs.NODE, graphs.EDGE, graphs.ERASE, graphs.START, graphs.GOAL),
    options=(graphs.EDIT, graphs.DIRECTION_MENU, SHEET_MENU, searching.HEURISTIC_MENU),
    keys_only=(searching.TABLE, focus.NEXT, *focus.SCROLLING),
    views=(*focus.CHOICES, BY_EDGE),
)
