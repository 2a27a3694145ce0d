"""The tool in hand, and the stroke that it is making."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pathviz.core.tour.cities import Point
from pathviz.playback.document import Document
from pathviz.render.view import Frame
from pathviz.ui.workspace.workspace import Workspace

Stroke = Callable[[Point], None]  # called with each pixel that the pointer comes to

KEYBOARD = 0  # in place of a mouse button
GRAB = 14  # pixels within which a small thing can be picked up
NUDGE = 4  # pixels that a click may wander before it is a drag


class Press(NamedTuple):
    """Where a stroke begins."""

    work: Workspace
    frame: Frame
    at: Point
    cost: int  # of the terrain on the brush
    selected: str | int | None = None  # until this press


class Click(NamedTuple):
    """How things stood before a click, in case it is the first of two."""

    frame: Frame
    at: Point
    content: object


@dataclass(frozen=True)
class Drag:
    """A stroke that has something left to do when it is let go."""

    move: Stroke
    let_go: Callable[[], None]

    def __call__(self, pixel: Point) -> None:
        self.move(pixel)


class Tool(NamedTuple):
    name: str  # a tool stays in hand in any mode that has one of the same name
    begin: Callable[[Press], Stroke]
    snaps: bool = False  # the keyboard's cursor jumps between nodes and weights


class Toolbox:
    def __init__(self, tool: Tool) -> None:
        self.tool, self.cost = tool, 5
        self.stroke: Stroke | None = None
        self.held_by = KEYBOARD
        self.pans = False  # for a board that knows only one finger

    @property
    def draws_by_keyboard(self) -> bool:
        return self.stroke is not None and self.held_by == KEYBOARD

    def take(self, tool: Tool, cost: int | None = None) -> None:
        self.tool, self.cost, self.pans = tool, cost or self.cost, False

    def switch_panning(self) -> None:
        self.pans = not self.pans

    def keep_to(self, offered: Sequence[Tool]) -> None:
        self.tool = next((tool for tool in offered if tool.name == self.tool.name), offered[0])

    def hold(self, stroke: Stroke, button: int) -> None:
        self.stroke, self.held_by = stroke, button

    def release(self) -> None:
        stroke, self.stroke = self.stroke, None
        if isinstance(stroke, Drag):
            stroke.let_go()


def editor(document: Document[Any]) -> Callable[[Any], None]:
    """Edits the document so that all the changes of one stroke are one step of undo."""
    started = False

    def edit(content: Any) -> None:
        nonlocal started
        if content is not document.content:
            document.edit(content, same_stroke=started)
            started = True

    return edit
