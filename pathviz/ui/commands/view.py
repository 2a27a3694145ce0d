"""Zoom, theme, language and the presentation view."""

from functools import partial
from typing import TYPE_CHECKING

from pathviz import i18n
from pathviz.i18n import later
from pathviz.ui.commands.command import Command, dropdown, fixed

if TYPE_CHECKING:
    from pathviz.ui.app import App

ARROWS = {"←": (-1, 0), "→": (1, 0), "↑": (0, -1), "↓": (0, 1)}


def zoom(app: "App", factor: float) -> None:
    frame, view = app.frames()[0], app.work.view
    frame.zoom(view, factor, frame.pixel(view.cursor) if view.cursor else frame.pane.center)


def pan(app: "App", dx: int, dy: int) -> None:
    frame = app.frames()[0]
    frame.pan(app.work.view, (-dx * frame.pane.width / 8, -dy * frame.pane.height / 8))


def toggle(app: "App", flag: str) -> None:
    setattr(app, flag, not getattr(app, flag))


def back_out(app: "App") -> None:
    """Clickers send Esc, so it never quits, and never leaves a lesson."""
    if app.work.view.cursor:
        app.work.view.cursor = None
    elif app.presenting:
        app.presenting = False
    else:
        app.full_screen = False


def switch_theme(app: "App") -> None:
    app.settings.theme = "light" if app.settings.theme == "dark" else "dark"


def switch_numbering(app: "App") -> None:
    app.settings.first_label = 1 - app.work.setup.first_label
    app.work.configure(first_label=app.settings.first_label)


def speak(app: "App", code: str) -> None:
    app.settings.language = code
    i18n.set_language(code)


def languages(app: "App") -> list[Command]:
    return [
        Command(
            fixed(name),
            partial(speak, code=code),
            active=partial(lambda code, _: i18n.language() == code, code),
        )
        for code, name in i18n.LANGUAGES.items()
    ]


ITEMS = [
    Command(later("Zoom in"), partial(zoom, factor=1.4), ("+", "="), repeats=True),
    Command(later("Zoom out"), partial(zoom, factor=1 / 1.4), ("-",), repeats=True),
    Command(later("Fit to the window"), lambda app: app.work.view.fit(), ("F", "0")),
    Command(
        later("Full screen"),
        partial(toggle, flag="full_screen"),
        ("F11",),
        active=lambda app: app.full_screen,
    ),
    Command(
        later("Presentation view"),
        partial(toggle, flag="presenting"),
        ("F5", "Shift+F5"),
        active=lambda app: app.presenting,
    ),
    Command(
        later("Dark theme"), switch_theme, ("D",), active=lambda app: app.settings.theme == "dark"
    ),
    Command(
        later("Number from 1"),
        switch_numbering,
        ("N",),
        active=lambda app: app.work.setup.first_label == 1,
    ),
]
VIEW_MENU = dropdown(later("View"), "V", lambda app: ITEMS)
LANGUAGE_MENU = dropdown(later("Language"), "L", languages, lambda app: i18n.language().upper())
BACK_OUT = Command(later("Leave the presentation view"), back_out, ("Esc",), fixed("✕"))
COMMANDS = (
    VIEW_MENU,
    *ITEMS,
    *(
        Command(later("Move the view"), partial(pan, dx=dx, dy=dy), (f"Ctrl+{key}",), repeats=True)
        for key, (dx, dy) in ARROWS.items()
    ),
    Command(later("Blank the screen"), partial(toggle, flag="blanked"), (".",)),
    BACK_OUT,
    LANGUAGE_MENU,
)
