"""Zoom, theme, language, the panel's tab and the presentation view."""

from dataclasses import replace
from functools import partial

from pathviz import i18n
from pathviz.core.setup import Focus
from pathviz.i18n import later, tr
from pathviz.render.graph_frame import GraphFrame
from pathviz.render.panel import Tab
from pathviz.ui.commands.command import Command, dropdown, fixed
from pathviz.ui.workspace.session import Session

ARROWS = {"←": (-1, 0), "→": (1, 0), "↑": (0, -1), "↓": (0, 1)}


def zoom(session: Session, factor: float) -> None:
    view = session.work.view
    for frame in session.frames()[:1]:
        frame.zoom(view, factor, frame.pixel(view.cursor) if view.cursor else frame.pane.center)


def pan(session: Session, dx: int, dy: int) -> None:
    for frame in session.frames()[:1]:
        frame.pan(session.work.view, (-dx * frame.pane.width / 8, -dy * frame.pane.height / 8))


def fit(session: Session) -> None:
    """A graph that is too large to be read whole goes from following the search to all of it."""
    view, frames = session.work.view, session.frames()
    followed = [frame for frame in frames if isinstance(frame, GraphFrame) and frame.is_following]
    view.fit()
    if followed:
        view.centre = followed[0].extent.width / 2, followed[0].extent.height / 2
        session.tell(tr("This is the whole graph. Press F again to follow the search."))


def back_out(session: Session) -> None:
    """Clickers send Esc, so it never quits, and leaves neither a lesson nor the full screen."""
    display, view = session.display, session.work.view
    if display.full_screen and not display.presenting and not view.cursor:
        session.tell(tr("F11 leaves the full screen."))
    view.cursor = None
    display.present(False)


def shows_python(session: Session) -> bool:
    return session.settings.tab is Tab.PYTHON


def switch_tab(session: Session) -> None:
    if session.work.show.focus in (Focus.GRAPH, Focus.TABLE):  # the code is out of sight
        session.work.configure(replace(session.work.setup.searching, focus=Focus.CODE))
    session.settings.choose_tab(Tab.PSEUDOCODE if shows_python(session) else Tab.PYTHON)


def has_tabs(session: Session) -> bool:
    story = session.story()
    return bool(story.python.lines and story.pseudocode.lines)


def _language(code: str) -> Command:
    return Command(
        fixed(i18n.LANGUAGES[code]),
        lambda session: session.settings.speak(code),
        active=lambda session: i18n.language() == code,
    )


def languages(session: Session) -> list[Command]:
    return list(map(_language, i18n.LANGUAGES))


PYTHON = Command(
    later("Show the Python code"), switch_tab, ("Tab",), active=shows_python, enabled=has_tabs
)
ZOOMING = (
    Command(later("Zoom in"), partial(zoom, factor=1.4), ("+", "="), repeats=True),
    Command(later("Zoom out"), partial(zoom, factor=1 / 1.4), ("-",), repeats=True),
    Command(later("Fit to the window"), fit, ("F", "0")),
    Command(
        later("Drag to move the view"),
        lambda session: session.toolbox.switch_panning(),
        ("Ctrl+P",),
        active=lambda session: session.toolbox.pans,
    ),
)
PROJECTING = (
    Command(
        later("Full screen"),
        lambda session: session.display.fill_screen(not session.display.full_screen),
        ("F11",),
        active=lambda session: session.display.full_screen,
    ),
    Command(
        later("Presentation view"),
        lambda session: session.display.present(True),  # a clicker sends Esc to leave
        ("F5", "Shift+F5"),
        active=lambda session: session.display.presenting,
    ),
    Command(later("Blank the screen"), lambda session: session.display.blank(True), (".",)),
    Command(
        later("Dark theme"),
        lambda session: session.settings.switch_theme(),
        ("D",),
        active=lambda session: session.settings.theme == "dark",
    ),
)
SHOWING = (
    Command(
        later("Labels start at 1"),
        lambda session: session.number_from(1 - session.work.setup.first_label),
        ("N",),
        active=lambda session: session.work.setup.first_label == 1,
    ),
    PYTHON,
)
LANGUAGE_MENU = dropdown(later("Language"), "L", languages, lambda session: i18n.language().upper())
BACK_OUT = Command(later("Leave the presentation view"), back_out, ("Esc",), fixed("✕"))
COMMANDS = (
    *PROJECTING,
    BACK_OUT,
    *SHOWING,
    *ZOOMING,
    *(
        Command(later("Move the view"), partial(pan, dx=dx, dy=dy), (f"Ctrl+{key}",), repeats=True)
        for key, (dx, dy) in ARROWS.items()
    ),
    LANGUAGE_MENU,
)
