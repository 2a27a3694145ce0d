"""The options of Tour mode: cities or a maze, the moves, and the temperature."""

from functools import partial
from typing import TYPE_CHECKING

from pathviz.core.setup import COOLING_RANGE, MAX_SEED, MAX_TEMPERATURE
from pathviz.core.tour.moves import Move
from pathviz.i18n import later, number, tr
from pathviz.narration.tour_story import MOVE_NAMES, amount
from pathviz.render.shows.tour_show import TourShow
from pathviz.ui.commands.command import Command, dropdown, switch
from pathviz.ui.dialogs.form import Field, Form

if TYPE_CHECKING:
    from pathviz.ui.app import App

PLACES = {"tour": later("Between cities"), "maze-tour": later("Through the maze")}


def _place(mode: str) -> Command:
    return Command(
        PLACES[mode], lambda app: app.set_mode(mode), active=lambda app: app.work.setup.mode == mode
    )


def _move(move: Move) -> Command:
    return Command(
        MOVE_NAMES[move],
        partial(switch_move, move=move),
        active=lambda app: move in app.work.setup.tour_moves,
        enabled=lambda app: app.work.setup.tour_moves != {move},  # one must stay on
    )


def switch_move(app: "App", move: Move) -> None:
    app.work.restart(tour_moves=app.work.setup.tour_moves ^ {move})


def ask_temperature(app: "App") -> None:
    setup, show = app.work.setup, app.work.show
    fields = [
        Field(
            tr("Starting temperature"), setup.temperature, 0, MAX_TEMPERATURE, float, optional=True
        ),
        Field(
            tr("Cooling, % each 1,000 proposals"),
            setup.cooling,
            *COOLING_RANGE,
            float,
            optional=True,
        ),
        Field(tr("Seed"), setup.seed, 0, MAX_SEED),
    ]
    note = tr("An empty field is chosen to suit the stops.")
    if isinstance(show, TourShow) and show.run.lanes:
        schedule = show.run.lanes[0].annealer.schedule
        note += " " + tr(
            "Now T starts at {t} and falls by {fall}%.",
            t=amount(schedule.start),
            fall=number(100 - 100 * schedule.cooling),
        )

    def done(temperature: float | None, cooling: float | None, seed: int) -> None:
        app.work.restart(temperature=temperature, cooling=cooling, seed=seed)

    app.dialog = Form(app, tr("Annealing"), fields, done, note)


def next_worse(app: "App") -> None:
    work = app.work
    if work.show.landmark("worse", work.player.position) is None:
        work.record_ahead()
    if (step := work.show.landmark("worse", work.player.position)) is None:
        app.tell(tr("No worse tour is kept after this step."))
    else:
        work.player.go_to(step)


PLACE_MENU = dropdown(
    later("Choose the method"),
    "H",
    lambda app: [_place(mode) for mode in PLACES],
    lambda app: tr(PLACES[app.work.setup.mode]),
)
MOVES_MENU = dropdown(later("Changes"), "U", lambda app: [_move(move) for move in Move])
TEMPERATURE = Command(later("Temperature…"), ask_temperature, ("R",))
VERSUS_COLD = switch(later("Compare with T = 0"), "C", "versus_cold")
NEXT_WORSE = Command(
    later("Next worse tour kept"),
    next_worse,
    ("J",),
    lambda app: "▶ " + tr("Worse, but kept"),
    repeats=True,
)
