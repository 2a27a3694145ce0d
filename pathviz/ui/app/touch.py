"""Two fingers move and zoom the view. One finger is the mouse, and never comes here alone."""

from math import dist
from typing import Any

import pygame

from pathviz.core.tour.cities import Point
from pathviz.playback.document import Document
from pathviz.ui.workspace.session import Session

EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)


class Fingers:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._places: dict[int, Point] = {}
        self._before: tuple[Document[Any], object] | None = None

    @property
    def are_two(self) -> bool:
        return len(self._places) > 1

    def note_press(self) -> None:
        """The first finger draws before the second lands, and that must be taken back."""
        document = self._session.work.document
        self._before = document, document.content

    def lift(self) -> None:
        self._places.clear()

    def handle(self, event: pygame.Event, size: tuple[int, int]) -> None:
        before = list(self._places.values())
        if event.type == pygame.FINGERUP:
            self._places.pop(event.finger_id, None)
            return
        self._places[event.finger_id] = event.x * size[0], event.y * size[1]
        if len(self._places) == 2 and len(before) == 1:
            self._take_back_stroke()
        elif len(self._places) == len(before) == 2:
            self._follow(before, list(self._places.values()))

    def _take_back_stroke(self) -> None:
        toolbox = self._session.toolbox
        if toolbox.stroke and self._before:
            toolbox.release()
            document, content = self._before
            if document.content is not content:
                document.undo()

    def _follow(self, before: list[Point], after: list[Point]) -> None:
        session, view = self._session, self._session.work.view
        (x, y), middle = _middle(before), _middle(after)
        if frame := session.frame_at((x, y)):
            frame.zoom(view, max(dist(*after), 1) / max(dist(*before), 1), (x, y))
            session.frames()[0].pan(view, (middle[0] - x, middle[1] - y))


def _middle(places: list[Point]) -> Point:
    (x1, y1), (x2, y2) = places
    return (x1 + x2) / 2, (y1 + y2) / 2
