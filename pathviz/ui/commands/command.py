"""One thing that the user can do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from pathviz.core.setup import ModeOptions, Setup
from pathviz.i18n import tr
from pathviz.ui.dialogs.requests import Item, Menu, Reply
from pathviz.ui.workspace.session import Session

Action = Callable[[Session], Reply]
Words = Callable[[Session], str]
Change = Callable[[Setup], ModeOptions]


@dataclass(frozen=True, eq=False)
class Command:
    label: str | Words  # a plain string is translated when it is shown
    action: Action
    keys: tuple[str, ...] = ()
    face: Words | None = None  # what its button says, if not the label
    active: Callable[[Session], bool] = lambda session: False
    enabled: Callable[[Session], bool] = lambda session: True
    repeats: bool = False  # while its key is held
    ends_stroke: bool = True
    ends_typing: bool = True
    shown: Callable[[Session], bool] = lambda session: True  # in its bar or menu

    def run(self, session: Session) -> Reply:
        if self.ends_stroke:
            session.toolbox.release()
        if self.ends_typing:
            session.work.stop_typing()
        if not self.enabled(session):
            return None
        session.tell("")
        request = self.action(session)
        session.catch_up()
        return request

    def words(self, session: Session) -> str:
        return tr(self.label) if isinstance(self.label, str) else self.label(session)

    @property
    def name(self) -> str:
        """The same in every language."""
        return self.label if isinstance(self.label, str) else ""


def fixed(words: str) -> Words:
    """A label or face that needs no translating: a sign, or the user's own text."""
    return lambda session: words


Entry = Command | str  # words are the heading of the commands that follow them
RULE = ""  # begins a group that needs no heading


def menu(session: Session, opener: str, entries: Iterable[Entry]) -> Menu:
    """A heading with nothing under it is left out."""
    items, heading = [], None
    for entry in entries:
        if isinstance(entry, str):
            heading = entry
        elif entry.shown(session):
            words, run = entry.words(session), partial(entry.run, session)
            active, enabled = entry.active(session), entry.enabled(session)
            items.append(Item(words, run, entry.keys, active, enabled, heading))
            heading = None
    return Menu(opener, items)


def dropdown(
    label: str, key: str, items: Callable[[Session], Iterable[Entry]], face: Words | None = None
) -> Command:
    return Command(
        label,
        lambda session: menu(session, label, items(session)),
        (key,),
        lambda session: (face(session) if face else tr(label)) + " ▾",
    )


def switch(label: str, key: str, is_on: Callable[[Setup], bool], flip: Change) -> Command:
    """Turns one of a mode's options on and off."""
    return Command(
        label,
        lambda session: session.work.configure(flip(session.work.setup)),
        (key,),
        active=lambda session: is_on(session.work.setup),
    )


def option(label: str | Words, change: Change, restart: bool = True) -> Command:
    """Gives one of a mode's options a value. It is ticked where it would change nothing."""

    def choose(session: Session) -> None:
        work = session.work
        if restart:
            work.restart(change(work.setup))
        else:
            work.configure(change(work.setup))

    def is_chosen(session: Session) -> bool:
        setup = session.work.setup
        return setup.using(change(setup)) == setup

    return Command(label, choose, active=is_chosen)
