"""The table of modes. The tabs, the keys, the help and a new session all follow from it."""

from pathviz.core.setup import Mode, Setup
from pathviz.ui.commands import explore_mode, graph_mode, path_mode, tour_mode
from pathviz.ui.commands.command import Command
from pathviz.ui.commands.mode_row import ModeTab
from pathviz.ui.workspace.autosave import Autosave
from pathviz.ui.workspace.session import Session

MODES = {
    Mode.PATH: path_mode.ROW,
    Mode.GRAPH: graph_mode.ROW,
    Mode.EXPLORE: explore_mode.ROW,
    Mode.TOUR: tour_mode.CITIES_ROW,
    Mode.MAZE_TOUR: tour_mode.MAZE_ROW,
}


def open_session(autosave: Autosave, setup: Setup | None = None) -> Session:
    return Session(autosave, {mode: row.rules for mode, row in MODES.items()}, setup or Setup())


def _tab(tab: ModeTab) -> Command:
    modes = [mode for mode, row in MODES.items() if row.tab == tab]
    return Command(
        tab.label,
        lambda session: None if session.mode in modes else session.set_mode(modes[0]),
        (tab.key,),
        active=lambda session: session.mode in modes,
    )


TABS = tuple(map(_tab, dict.fromkeys(row.tab for row in MODES.values())))
