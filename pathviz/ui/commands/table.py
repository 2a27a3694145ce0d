"""Which key runs which command, and the help that lists them all."""

from collections.abc import Iterable

from pathviz.core.setup import Mode
from pathviz.i18n import later, tr
from pathviz.ui.commands import exports, map_menu, playback, teaching, tools, view
from pathviz.ui.commands.command import Command, fixed
from pathviz.ui.commands.modes import MODES, TABS
from pathviz.ui.dialogs.requests import Section, ShowKeys
from pathviz.ui.widgets import keys
from pathviz.ui.workspace.session import Session


def show_help(session: Session) -> ShowKeys:
    listed: set[str] = set()

    def section(heading: str, commands: Iterable[Command]) -> Section:
        """What an earlier section has listed is left out."""
        chords: dict[str, list[str]] = {}
        for command in commands:
            if (words := command.words(session)) not in listed:
                chords.setdefault(words, []).append(keys.written(command.keys[0]))
        listed.update(chords)
        return heading, [(_together(written), words) for words, written in chords.items()]

    mouse = [
        (tr("Left button"), tr("Use the tool, or drag A or B")),
        (tr("Right button"), tr("Erase")),
        (tr("Wheel"), tr("Zoom; press it to move the view")),
    ]
    rows = MODES.values()
    all_tools = (tool for row in rows for tool in row.tools)
    choosers = (row.methods[0] for row in rows)
    lessons = section(tr("Modes and lessons"), (*TABS, *choosers, *teaching.COMMANDS))
    return ShowKeys(
        [
            [
                section(tr("Playback"), playback.COMMANDS),
                section(tr("Editing"), (*all_tools, *tools.COMMANDS)),
                (tr("Mouse"), mouse),
            ],
            [
                section(tr("View"), (*view.COMMANDS, HELP)),
                section(tr("Files"), (*map_menu.COMMANDS, exports.EXPORT_MENU)),
            ],
            [
                (lessons[0], [*lessons[1], ("1…4 Y Z", tr("Answer in Predict"))]),
                *(section(tab.words(session), _under(tab)) for tab in TABS),
            ],
        ]
    )


def _under(tab: Command) -> list[Command]:
    return [each for row in MODES.values() if row.tab.label == tab.name for each in row.commands]


def _together(chords: list[str]) -> str:
    """Keys that do the same thing, as "Shift+←→↑↓" or "2…9"."""
    chords = list(dict.fromkeys(chords))
    if len(chords) > 4:
        return f"{chords[0]}…{chords[-1]}"
    return chords[0] + "".join(chord[-1] for chord in chords[1:])


HELP = Command(later("Help"), show_help, ("?", "F1"), fixed("?"))
MENUS = (
    teaching.LESSONS_MENU,
    map_menu.MAP_MENU,
    exports.EXPORT_MENU,
    view.VIEW_MENU,
    view.LANGUAGE_MENU,
    HELP,
)
_EVERYWHERE = (
    *playback.COMMANDS,
    *tools.COMMANDS,
    *view.COMMANDS,
    *map_menu.COMMANDS,
    *TABS,
    HELP,
    exports.EXPORT_MENU,
    *(command for command in teaching.COMMANDS if command is not teaching.PREDICT),
)


def commands_in(mode: Mode) -> list[Command]:
    return [*_EVERYWHERE, *MODES[mode].commands]


def command_for(chord: str, mode: Mode) -> Command | None:
    return next((command for command in commands_in(mode) if chord in command.keys), None)
