"""The options of Explore mode: the strategy, the sight, and what is shown."""

from typing import TYPE_CHECKING

from pathviz.i18n import later, tr
from pathviz.narration.explore_story import STRATEGY_NAMES
from pathviz.render.shows.explore_show import ExploreShow
from pathviz.ui.commands.command import Command, dropdown, fixed, option, switch

if TYPE_CHECKING:
    from pathviz.ui.app import App


def sight_text(sight: int) -> str:
    return tr("sight {k}", k=sight) if sight else tr("touch only")


def switch_floods(app: "App") -> None:
    """Without the floods the steps have other numbers, so keep the place by the moves made."""
    work = app.work
    before, was_playing, at_end = work.show, work.player.playing, work.player.at_end
    work.configure(floods=not work.setup.floods)
    if isinstance(before, ExploreShow) and isinstance(work.show, ExploreShow) and not at_end:
        work.player.go_to(0)
        work.record_ahead()
        moves = before.run.timeline.facts(before.recording.position)[0]
        work.player.go_to(work.show.run.step_after_moves(moves))
        if was_playing:
            work.player.play()


STRATEGY_MENU = dropdown(
    later("Choose the method"),
    "H",
    lambda app: [option(label, "strategy", name) for name, label in STRATEGY_NAMES.items()],
    lambda app: tr(STRATEGY_NAMES[app.work.setup.strategy]),
)
SIGHT_MENU = dropdown(
    later("How far the robot sees"),
    "O",
    lambda app: [
        option(fixed(sight_text(sight)), "sight", sight) for sight in (0, 1, 2, 3, 5, 10, 30)
    ],
    lambda app: sight_text(app.work.setup.sight),
)
FLOODS = Command(
    later("Show floods"), switch_floods, ("R",), active=lambda app: app.work.setup.floods
)
ROBOT_ONLY = switch(later("Robot’s view only"), "C", "robot_only")
