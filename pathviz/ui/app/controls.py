"""Commands as buttons."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pathviz.ui.commands.command import Command
from pathviz.ui.widgets import keys
from pathviz.ui.widgets.widgets import Button, Widgets
from pathviz.ui.workspace.session import Session


class Controls(NamedTuple):
    """What the bars are drawn from, and with."""

    session: Session
    widgets: Widgets
    run: Callable[[Command], None]

    def buttons(self, commands: Iterable[Command]) -> list[Button]:
        session = self.session
        return [
            Button(
                command.face(session) if command.face else command.words(session),
                partial(self.run, command),
                command.name,
                self.tip(command),
                command.active(session),
                command.enabled(session),
            )
            for command in commands
            if command.shown(session)
        ]

    def tip(self, command: Command) -> str:
        words = command.words(self.session)
        return f"{words}  ({keys.written(command.keys[0])})" if command.keys else words
