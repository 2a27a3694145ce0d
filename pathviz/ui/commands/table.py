"""Which commands each mode has, which key runs which, and the help that lists them all."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from pathviz.i18n import later, tr
from pathviz.ui import keys
from pathviz.ui.commands import explore_mode as explore
from pathviz.ui.commands import exports, maps, playback, teaching, tools, view
from pathviz.ui.commands import path_mode as path
from pathviz.ui.commands import tour_mode as tour
from pathviz.ui.commands.command import Command, fixed
from pathviz.ui.dialogs.sheets import Help, Section

if TYPE_CHECKING:
    from pathviz.ui.app import App


class Mode(NamedTuple):
    methods: tuple[Command, ...]  # in the top bar
    tools: tuple[Command, ...]
    options: tuple[Command, ...]
    keys_only: tuple[Command, ...] = ()


_TOUR_METHODS = (tour.PLACE_MENU, tour.VERSUS_COLD, teaching.PREDICT)
_TOUR_OPTIONS = (tour.MOVES_MENU, tour.TEMPERATURE, tour.NEXT_WORSE)
MODES = {
    "path": Mode(
        (path.SEARCH_MENU, path.COMPARE_MENU, teaching.PREDICT),
        (tools.WALL, tools.ERASE, tools.MUD, tools.START, tools.GOAL),
        (path.MOVES_MENU, path.DIRECTION_MENU),
        (path.TABLE, *tools.MUD_COSTS),
    ),
    "explore": Mode(
        (explore.STRATEGY_MENU,),
        (tools.WALL, tools.ERASE, tools.START, tools.GOAL),
        (explore.SIGHT_MENU, explore.FLOODS, explore.ROBOT_ONLY),
        (teaching.NO_QUESTIONS,),
    ),
    "tour": Mode(_TOUR_METHODS, (tools.CITY, tools.ERASE), _TOUR_OPTIONS),
    "maze-tour": Mode(
        _TOUR_METHODS,
        (tools.STOP, tools.WALL, tools.ERASE, tools.START),
        (path.MOVES_MENU, *_TOUR_OPTIONS),
    ),
}


def _tab(label: str, key: str, *modes: str) -> Command:
    def is_open(app: "App") -> bool:
        return app.work.setup.mode in modes

    return Command(
        label, lambda app: None if is_open(app) else app.set_mode(modes[0]), (key,), active=is_open
    )


def show_help(app: "App") -> None:
    def section(heading: str, commands: Iterable[Command]) -> Section:
        chords: dict[str, list[str]] = {}
        for command in dict.fromkeys(commands):
            chords.setdefault(command.words(app), []).append(keys.written(command.keys[0]))
        return heading, [(_together(written), words) for words, written in chords.items()]

    mouse = [
        (tr("Left button"), tr("Use the tool, or drag A or B")),
        (tr("Right button"), tr("Erase")),
        (tr("Wheel"), tr("Zoom; press it to move the view")),
    ]
    all_tools = (tool for mode in MODES.values() for tool in mode.tools)
    app.dialog = Help(
        app,
        [
            [
                section(tr("Playback"), playback.COMMANDS),
                section(tr("Editing"), (*all_tools, *tools.MUD_COSTS, *tools.COMMANDS)),
                (tr("Mouse"), mouse),
            ],
            [
                section(tr("View"), (*view.COMMANDS, HELP)),
                section(tr("Files"), (*maps.COMMANDS, exports.EXPORT_MENU)),
            ],
            [
                section(tr("Modes and lessons"), (*TABS, path.SEARCH_MENU, *teaching.COMMANDS)),
                section(tr("Path"), (path.COMPARE_MENU, path.TABLE, *MODES["path"].options)),
                section(tr("Explore"), MODES["explore"].options),
                section(tr("Tour"), (tour.VERSUS_COLD, *_TOUR_OPTIONS)),
            ],
        ],
    )


def _together(chords: list[str]) -> str:
    """Keys that do the same thing, as "Shift+←→↑↓" or "2…9"."""
    if len(chords) > 4:
        return f"{chords[0]}…{chords[-1]}"
    return chords[0] + "".join(chord[-1] for chord in chords[1:])


TABS = (
    _tab(later("Path"), "F2", "path"),
    _tab(later("Explore"), "F3", "explore"),
    _tab(later("Tour"), "F4", "tour", "maze-tour"),
)
HELP = Command(later("Help"), show_help, ("?", "F1"), fixed("?"))
MENUS = (
    teaching.LESSONS_MENU,
    maps.MAP_MENU,
    exports.EXPORT_MENU,
    view.VIEW_MENU,
    view.LANGUAGE_MENU,
    HELP,
)
_EVERYWHERE = (
    *playback.COMMANDS,
    *tools.COMMANDS,
    *view.COMMANDS,
    *maps.COMMANDS,
    *TABS,
    HELP,
    exports.EXPORT_MENU,
    *(command for command in teaching.COMMANDS if command is not teaching.PREDICT),
)


def commands_in(mode: str) -> list[Command]:
    return [*_EVERYWHERE, *(command for group in MODES[mode] for command in group)]


def command_for(chord: str, mode: str) -> Command | None:
    return next((command for command in commands_in(mode) if chord in command.keys), None)
