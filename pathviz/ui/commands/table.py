"""Which key runs which command, and the menus and the help that depend on the mode."""

from collections.abc import Iterable

from pathviz.core.setup import Mode
from pathviz.i18n import later, tr
from pathviz.ui.commands import exports, map_menu, playback, teaching, tools, view
from pathviz.ui.commands.command import Command, Entry, dropdown, fixed
from pathviz.ui.commands.modes import MODES, TABS
from pathviz.ui.dialogs.requests import KeyPage, ShowKeys
from pathviz.ui.widgets import keys
from pathviz.ui.workspace.session import Session


def show_help(session: Session) -> ShowKeys:
    """It opens on the page of the mode on show."""
    answering = "1…4 Y Z", tr("Answer in Predict")
    playing = [
        [
            (tr("Playback"), _rows(session, playback.COMMANDS)),
            (tr("Modes"), _rows(session, (*TABS, HELP))),
        ],
        [(tr("View"), _rows(session, (VIEW_MENU, *view.COMMANDS)))],
    ]
    filing = [
        [(tr("Files"), _rows(session, (*map_menu.COMMANDS, exports.EXPORT_MENU)))],
        [(tr("Lessons"), [*_rows(session, teaching.COMMANDS), answering])],
    ]
    pages = [
        *(_mode_page(session, tab) for tab in TABS),
        KeyPage(tr("Playback and view"), playing),
        KeyPage(tr("Files and lessons"), filing),
    ]
    return ShowKeys(pages, next(n for n, tab in enumerate(TABS) if tab.active(session)))


def _mode_page(session: Session, tab: Command) -> KeyPage:
    """Of the modes that share a tab, it gives the one on show, or else the first."""
    candidates = MODES[session.mode], *MODES.values()
    row, name = next(row for row in candidates if row.tab.label == tab.name), tab.words(session)
    mouse = [
        *((tr(gesture), tr(effect)) for gesture, effect in row.editing.mouse),
        (tr("Right button"), tr("Erase")),
        (tr("Wheel"), tr("Zoom; press it to move the view")),
    ]
    left = [
        (tr("Playback"), _rows(session, (playback.PLAY, playback.FORWARD, playback.BACK))),
        (name, _rows(session, (each for each in row.commands if each not in row.tools))),
    ]
    right = [(tr("Mouse"), mouse), (tr("Editing"), _rows(session, (*row.tools, *tools.COMMANDS)))]
    return KeyPage(name, [left, right])


def _rows(session: Session, commands: Iterable[Command]) -> list[tuple[str, str]]:
    chords: dict[str, list[str]] = {}
    for command in commands:
        chords.setdefault(command.words(session), []).append(keys.written(command.keys[0]))
    return [(_together(written), words) for words, written in chords.items()]


def _together(chords: list[str]) -> str:
    """Keys that do the same thing, as "Shift+←→↑↓", "Ctrl+PgUp/PgDn" or "2…9"."""
    if len(chords) > 4:
        return f"{chords[0]}…{chords[-1]}"
    others = (chord.rpartition("+")[2] for chord in chords[1:])
    return chords[0] + "".join(key if key in view.ARROWS else f"/{key}" for key in others)


def _views(session: Session) -> list[Entry]:
    return [
        tr("What is shown"),
        *MODES[session.mode].views,
        *view.SHOWING,
        tr("At the projector"),
        *view.PROJECTING,
        tr("Zoom"),
        *view.ZOOMING,
    ]


VIEW_MENU = dropdown(later("View"), "V", _views)
HELP = Command(later("Help"), show_help, ("?", "F1"), fixed("?"))
MENUS = (
    teaching.LESSONS_MENU,
    map_menu.MAP_MENU,
    exports.EXPORT_MENU,
    VIEW_MENU,
    view.LANGUAGE_MENU,
    HELP,
)
_EVERYWHERE = (
    *playback.COMMANDS,
    *tools.COMMANDS,
    VIEW_MENU,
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
