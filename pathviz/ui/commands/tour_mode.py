"""Tour mode: cities or a maze, the moves, and the temperature."""

from dataclasses import replace
from functools import partial

from pathviz.core.setup import COOLING_RANGE, MAX_SEED, MAX_TEMPERATURE, Mode
from pathviz.core.tour.moves import Move
from pathviz.i18n import later, number, tr
from pathviz.narration.tour_story import MOVE_NAMES, amount
from pathviz.shows.tour_show import TourShow
from pathviz.ui.commands import city_editing as cities
from pathviz.ui.commands import map_editing as maps
from pathviz.ui.commands import teaching
from pathviz.ui.commands.command import Command, dropdown, switch
from pathviz.ui.commands.mode_row import ModeRow, ModeTab
from pathviz.ui.dialogs.requests import Form, optional_real_field, whole_field
from pathviz.ui.workspace.session import Session

PLACES = {Mode.TOUR: later("Between cities"), Mode.MAZE_TOUR: later("Through the maze")}


def _place(mode: Mode) -> Command:
    return Command(
        PLACES[mode],
        lambda session: session.set_mode(mode),
        active=lambda session: session.mode is mode,
    )


def _move(move: Move) -> Command:
    return Command(
        MOVE_NAMES[move],
        partial(switch_move, move=move),
        active=lambda session: move in session.work.setup.tour.moves,
        enabled=lambda session: session.work.setup.tour.moves != {move},  # one must stay on
    )


def switch_move(session: Session, move: Move) -> None:
    options = session.work.setup.tour
    session.work.restart(replace(options, moves=options.moves ^ {move}))


def ask_temperature(session: Session) -> Form:
    options, show = session.work.setup.tour, session.work.show
    fields = [
        optional_real_field(tr("Starting temperature"), options.temperature, 0, MAX_TEMPERATURE),
        optional_real_field(tr("Cooling, % per 1,000 proposals"), options.cooling, *COOLING_RANGE),
        whole_field(tr("Seed"), options.seed, 0, MAX_SEED),
    ]
    note = tr("Leave a field empty, and a value is chosen to suit the stops.")
    if isinstance(show, TourShow) and show.run.lanes:
        schedule = show.run.lanes[0].annealer.schedule
        note += " " + tr(
            "Now T starts at {t} and falls by {fall}%.",
            t=amount(schedule.start),
            fall=number(100 - 100 * schedule.cooling),
        )

    def done(temperature: float | None, cooling: float | None, seed: int) -> None:
        session.work.restart(replace(options, temperature=temperature, cooling=cooling, seed=seed))

    return Form(tr("Annealing"), fields, done, note)


def next_worse(session: Session) -> None:
    work = session.work
    if work.show.landmark("worse", work.player.position) is None:
        work.record_ahead()
    if (step := work.show.landmark("worse", work.player.position)) is None:
        session.tell(tr("No worse tour is kept after this step."))
    else:
        work.player.go_to(step)


PLACE_MENU = dropdown(
    later("Choose the algorithm"),
    "H",
    lambda session: [_place(mode) for mode in PLACES],
    lambda session: tr(PLACES[session.mode]),
)
MOVES_MENU = dropdown(later("Changes"), "U", lambda session: [_move(move) for move in Move])
TEMPERATURE = Command(later("Temperature…"), ask_temperature, ("R",))
VERSUS_COLD = switch(
    later("Compare with T = 0"),
    "C",
    lambda setup: setup.tour.versus_cold,
    lambda setup: replace(setup.tour, versus_cold=not setup.tour.versus_cold),
)
NEXT_WORSE = Command(
    later("Next worse tour kept"),
    next_worse,
    ("J",),
    lambda session: "▶ " + tr("Worse, but kept"),
    repeats=True,
)
CITIES_ROW = ModeRow(
    ModeTab(later("Tour"), "F4"),
    cities.EDITING,
    methods=(PLACE_MENU, VERSUS_COLD, teaching.PREDICT),
    tools=(cities.CITY, cities.ERASE),
    options=(MOVES_MENU, TEMPERATURE, NEXT_WORSE),
)
MAZE_ROW = CITIES_ROW._replace(
    editing=maps.EDITING,
    tools=(maps.STOP, maps.WALL, maps.ERASE, maps.START),
    options=(maps.MOVES_MENU, *CITIES_ROW.options),
)
