"""Explore mode: the strategy, the sight, and what is shown."""

from dataclasses import replace

from pathviz.core.explore.strategies import Strategy
from pathviz.i18n import later, tr
from pathviz.narration.explore_story import STRATEGY_NAMES
from pathviz.shows.explore_show import ExploreShow
from pathviz.ui.commands import map_editing as maps
from pathviz.ui.commands import teaching
from pathviz.ui.commands.command import Command, dropdown, fixed, option, switch
from pathviz.ui.commands.mode_row import ModeRow, ModeTab
from pathviz.ui.workspace.session import Session

SIGHTS = (0, 1, 2, 3, 5, 10, 30)


def _sight_text(sight: int) -> str:
    return tr("sight {k}", k=sight) if sight else tr("touch only")


def _sight(sight: int) -> Command:
    return option(fixed(_sight_text(sight)), lambda setup: replace(setup.explore, sight=sight))


def _strategy(strategy: Strategy) -> Command:
    return option(STRATEGY_NAMES[strategy], lambda setup: replace(setup.explore, strategy=strategy))


def switch_floods(session: Session) -> None:
    """Without the floods the steps have other numbers, so keep the place by the moves made."""
    work, options = session.work, session.work.setup.explore
    before, was_playing, at_end = work.show, work.player.playing, work.player.at_end
    work.configure(replace(options, floods=not options.floods))
    if isinstance(before, ExploreShow) and isinstance(work.show, ExploreShow) and not at_end:
        work.player.go_to(0)
        work.record_ahead()
        work.player.go_to(work.show.step_after_moves(before.moves_made()))
        if was_playing:
            work.player.play()


STRATEGY_MENU = dropdown(
    later("Choose the algorithm"),
    "H",
    lambda session: list(map(_strategy, STRATEGY_NAMES)),
    lambda session: tr(STRATEGY_NAMES[session.work.setup.explore.strategy]),
)
SIGHT_MENU = dropdown(
    later("How far the robot sees"),
    "O",
    lambda session: list(map(_sight, SIGHTS)),
    lambda session: _sight_text(session.work.setup.explore.sight),
)
FLOODS = Command(
    later("Show wavefronts"),
    switch_floods,
    ("R",),
    active=lambda session: session.work.setup.explore.floods,
)
ROBOT_ONLY = switch(
    later("Robot’s view only"),
    "C",
    lambda setup: setup.explore.robot_only,
    lambda setup: replace(setup.explore, robot_only=not setup.explore.robot_only),
)
ROW = ModeRow(
    ModeTab(later("Explore"), "F3"),
    maps.EDITING,
    methods=(STRATEGY_MENU, teaching.PREDICT),
    tools=(maps.WALL, maps.ERASE, maps.START, maps.GOAL),
    options=(SIGHT_MENU, FLOODS, ROBOT_ONLY),
)
