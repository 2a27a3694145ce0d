"""Presses on the picture. The system says which are double clicks, by its own timing."""

from math import dist

import pygame

from pathviz.core.tour.cities import Point
from pathviz.render.view import Frame
from pathviz.ui.commands.modes import MODES
from pathviz.ui.dialogs.requests import Reply, Then
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.toolbox import GRAB, NUDGE, Click


def is_repeated(event: pygame.Event) -> bool:
    return getattr(event, "clicks", 1) > 1


class Clicks:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._first: Click | None = None
        self._on_release: Then | None = None

    def forget(self) -> None:
        """Something has come between two clicks."""
        self._first = self._on_release = None

    def note(self, event: pygame.Event) -> None:
        """It may be the first of two."""
        self.forget()
        if event.button == pygame.BUTTON_LEFT and (frame := self._session.frame_at(event.pos)):
            self._first = Click(frame, event.pos, self._session.work.document.content)

    def press(self, frame: Frame, event: pygame.Event) -> None:
        session, pixel, button = self._session, event.pos, event.button
        wander = GRAB if getattr(event, "touch", False) else NUDGE

        def drag(to: Point) -> None:
            """A click, and then a drag: the tool is wanted after all."""
            if dist(to, pixel) > wander:
                self.forget()
                session.press(frame, pixel, button)
                if session.toolbox.stroke:
                    session.toolbox.stroke(to)

        if meant := self._as_double_click(event):
            self._on_release = meant
            session.toolbox.hold(drag, button)
        else:
            self.note(event)
            session.press(frame, pixel, button, erase=button == pygame.BUTTON_RIGHT)

    def release(self, pixel: Point) -> Reply:
        self._session.toolbox.release()
        meant, first = self._on_release, self._first
        if meant or (first and dist(pixel, first.at) > 2 * GRAB):  # a drag is not a click
            self.forget()
        return meant() if meant else None

    def _as_double_click(self, event: pygame.Event) -> Then | None:
        session, first = self._session, self._first
        handler = MODES[session.mode].editing.double_click
        if not (handler and first and is_repeated(event)) or session.quiz:
            return None
        is_near = getattr(event, "touch", False) or dist(event.pos, first.at) <= GRAB
        return handler(session, first) if is_near and event.button == pygame.BUTTON_LEFT else None
