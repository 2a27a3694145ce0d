"""A question that the class answers before the app does: by pointing, or from a few choices."""

from dataclasses import dataclass

from pathviz.core.problem import Cell

Spot = Cell | str  # a cell of a map, or the name of a node


@dataclass(frozen=True)
class Question:
    step: int  # on show while the class thinks
    reveal: int  # on show with the feedback
    prompt: str
    why: str
    valid: frozenset[Spot] = frozenset()
    wants_all: bool = False  # mark every valid spot, rather than any one
    choices: tuple[str, ...] = ()
    right: int = 0  # among the choices
    keys: str = "1234"  # that pick them
    edge: tuple[str, str] | None = None  # that it is about, by the names of its tail and head
    then: "Question | None" = None
