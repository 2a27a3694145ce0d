"""A number typed straight onto the picture, such as an edge's weight. Each key counts at once."""

import re
from collections.abc import Callable
from contextlib import suppress

from pathviz.formats.errors import InputError
from pathviz.formats.graphs.checks import weight_from
from pathviz.render.view import View


class Typing:
    def __init__(self, view: View, selected: str | int, apply: Callable[[float], None]) -> None:
        self._view, self._apply = view, apply
        view.selected, view.typed = selected, ""

    def takes(self, chord: str) -> bool:
        """Use the key if it belongs to the number."""
        typed = self._view.typed
        if chord == "Delete" and typed:
            typed = typed[:-1]
        elif re.fullmatch(r"-?([0-9]+[.,]?[0-9]*)?", typed + chord):
            typed += chord
        else:
            return False
        with suppress(InputError):  # too large: the key is ignored
            if typed.strip("-"):
                self._apply(weight_from(typed, None))
            self._view.typed = typed[:16]
        return True

    def end(self) -> None:
        self._view.selected, self._view.typed = None, ""
