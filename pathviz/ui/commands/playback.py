"""Playing, stepping, and what a clicker's two buttons do."""

from functools import partial
from typing import TYPE_CHECKING

from pathviz.i18n import later, tr
from pathviz.playback.player import END, SPEEDS
from pathviz.render.shows.show import Still
from pathviz.ui.commands.command import Command, fixed

if TYPE_CHECKING:
    from pathviz.ui.app import App


def step(app: "App", count: int) -> None:
    if app.quiz and count > 0:
        app.quiz.go_on(app.work)
    else:
        app.work.player.step(count)


def click(app: "App", count: int) -> None:
    if app.lesson and not app.quiz:
        (app.lesson.forward if count > 0 else app.lesson.back)()
    else:
        step(app, count)


def set_speed(app: "App", notch: int) -> None:
    work = app.work
    work.player.speed = SPEEDS[min(max(notch, 0), len(SPEEDS) - 1)]
    if work.show.pace <= 8:  # a speed chosen for a huge run would be wrong for the next small one
        work.usual_speed = app.settings.speed = work.player.speed


def change_speed(app: "App", notches: int) -> None:
    set_speed(app, SPEEDS.index(app.work.player.speed) + notches)


def play(app: "App") -> None:
    if app.quiz:
        app.quiz.go_on(app.work)
    else:
        app.work.player.toggle()


PLAY = Command(
    later("Play or pause"),
    play,
    ("Space",),
    lambda app: "▮▮ " + tr("Pause") if app.work.player.playing else "▶ " + tr("Play"),
    active=lambda app: True,
    enabled=lambda app: not isinstance(app.work.player.recording, Still),
)
FORWARD = Command(later("Step forward"), partial(step, count=1), ("→",), fixed("▶"), repeats=True)
BACK = Command(later("Step back"), partial(step, count=-1), ("←",), fixed("◀"), repeats=True)
FIRST = Command(
    later("Go to the start"), lambda app: app.work.player.go_to(0), ("Home",), fixed("|◀")
)
LAST = Command(
    later("Go to the end"), lambda app: app.work.player.go_to(END), ("End",), fixed("▶|")
)
NEXT = Command(
    later("Clicker: forward"), partial(click, count=1), ("PgDn",), fixed("▶"), repeats=True
)
PREVIOUS = Command(
    later("Clicker: back"), partial(click, count=-1), ("PgUp",), fixed("◀"), repeats=True
)
FASTER = Command(later("Faster"), partial(change_speed, notches=1), ("↑",), repeats=True)
SLOWER = Command(later("Slower"), partial(change_speed, notches=-1), ("↓",), repeats=True)

TRANSPORT = (FIRST, BACK, PLAY, FORWARD, LAST)
COMMANDS = (PLAY, FORWARD, BACK, NEXT, PREVIOUS, FIRST, LAST, FASTER, SLOWER)
