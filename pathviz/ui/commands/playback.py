"""Playing, stepping, and what a clicker's two buttons do."""

from functools import partial

from pathviz.i18n import later, tr
from pathviz.playback.player import END, SPEEDS
from pathviz.shows.show import Still
from pathviz.ui.commands.command import Command, fixed
from pathviz.ui.workspace.session import Session


def step(session: Session, count: int) -> None:
    if session.quiz and count > 0:
        session.quiz.go_on(session.work)
    else:
        session.work.player.step(count)


def click(session: Session, count: int) -> None:
    if not session.lesson or session.quiz:
        step(session, count)
    elif count > 0:
        session.lesson.forward()
    else:
        session.lesson.back()


def set_speed(session: Session, notch: int) -> None:
    session.set_speed(SPEEDS[min(max(notch, 0), len(SPEEDS) - 1)])


def change_speed(session: Session, notches: int) -> None:
    set_speed(session, SPEEDS.index(session.work.player.speed) + notches)


def play(session: Session) -> None:
    if session.quiz:
        session.quiz.go_on(session.work)
    else:
        session.work.player.toggle()


PLAY = Command(
    later("Play or pause"),
    play,
    ("Space",),
    lambda session: "▮▮ " + tr("Pause") if session.work.player.playing else "▶ " + tr("Play"),
    active=lambda session: True,
    enabled=lambda session: not isinstance(session.work.player.recording, Still),
)
FORWARD = Command(later("Step forward"), partial(step, count=1), ("→",), fixed("▶"), repeats=True)
BACK = Command(later("Step back"), partial(step, count=-1), ("←",), fixed("◀"), repeats=True)
FIRST = Command(
    later("Go to the start"), lambda session: session.work.player.go_to(0), ("Home",), fixed("|◀")
)
LAST = Command(
    later("Go to the end"), lambda session: session.work.player.go_to(END), ("End",), fixed("▶|")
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
