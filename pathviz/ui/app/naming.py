"""Letters typed just after a click on a node. Small ones are shortcuts; a capital begins a name."""

import pygame

from pathviz.i18n import tr
from pathviz.ui.commands.graph_typing import retype
from pathviz.ui.dialogs.requests import Reply
from pathviz.ui.workspace.session import Session

WORD = 3  # so many shortcuts in a row were meant as a name


class Naming:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._letters = 0  # in a row, since a node was clicked

    @property
    def _node(self) -> str | None:
        """The one that was clicked, unless it is being dragged or its h typed."""
        view = self._session.work.view
        is_free = not view.typed and not self._session.toolbox.stroke
        return view.selected if isinstance(view.selected, str) and is_free else None

    def takes(self, event: pygame.Event, chord: str) -> bool:
        """True if the key is no shortcut, since its text will begin a name."""
        is_letter = len(chord) == 1 and chord.isalpha()
        if is_letter and self._node and event.mod & pygame.KMOD_SHIFT:
            return True
        self._letters = self._letters + 1 if is_letter and (self._letters or self._node) else 0
        return False

    def forget(self) -> None:
        self._letters = 0

    def begin(self, text: str) -> Reply:
        """Text comes after its key. If that was a shortcut, the node is no longer chosen."""
        node = self._node
        if not node or not text[:1].isalpha():
            return None
        self.forget()
        return retype(self._session, node)

    def explain(self) -> None:
        if self._letters >= WORD:
            words = tr(
                "Small letters are shortcuts. To name a node, double-click it, "
                "or click it and begin with a capital."
            )
            self._session.tell(words)
