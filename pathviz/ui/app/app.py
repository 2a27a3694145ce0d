"""A frame's three phases: events, update and draw. It needs a surface, but no display."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter
from traceback import clear_frames

import pygame

from pathviz.formats.errors import InputError
from pathviz.i18n import tr
from pathviz.ui.app.input import Input
from pathviz.ui.app.screen import Screen
from pathviz.ui.dialogs.progress import Progress
from pathviz.ui.dialogs.stack import DialogStack
from pathviz.ui.workspace.background import is_large
from pathviz.ui.workspace.session import Session

LEAST_SPARE_SECONDS = 0.005
CHORE_SECONDS = 0.25
TOOLTIP_SECONDS = 0.5


class App:
    def __init__(self, surface: pygame.Surface, session: Session) -> None:
        self.session, self.dialogs = session, DialogStack()
        self.screen = Screen(session, self.dialogs, surface)
        self._input = Input(session, self.dialogs, self.screen)
        self._clock = self._chores_at = self._touched_at = 0.0
        self._last_was_motion = self._did_a_job = False
        self._drawn: tuple[object, ...] = ()

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Do one frame's work. True if the surface was redrawn."""
        self._clock += seconds
        touched = False
        for event in events:
            touched, self._touched_at = True, self._clock
            self._last_was_motion = event.type == pygame.MOUSEMOTION
            with self._reporting():
                self._input.handle(event)
            self.dialogs.move_on()
        with self._reporting():
            touched |= self._update(seconds)
        self.dialogs.move_on()
        player, tooltip = self.session.work.player, self._tooltip_is_due()
        state = (
            id(player.recording),
            player.recording.position,
            player.recording.last,
            player.recording.finished,
            player.playing,
            id(self.session.work),
            self.session.notice,
            tooltip,
            self.dialogs.top is None,
        )
        if not touched and state == self._drawn:
            return False
        self._drawn = state
        with self._reporting():
            self.screen.draw(tooltip)
        return True

    def use_spare_time(self, deadline: float) -> None:
        """Record until the next frame is due, rather than sleep."""
        if self._did_a_job:  # its last frame has its result to draw
            return
        # A slow machine has none to spare, and must still get on.
        if not self.session.toolbox.stroke:
            deadline = max(deadline, perf_counter() + LEAST_SPARE_SECONDS)
        with self._reporting():
            if not self.session.work.player.recording.finished:
                self.session.work.player.recording.record(deadline)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.session.tell(str(error), is_error=True)
        except MemoryError as error:
            clear_frames(error.__traceback__)  # they hold on to what took the memory
            self.session.work.drop_run()
            words = tr("There is not enough memory for this. Your work is kept, and can be saved.")
            self.session.tell(words, is_error=True)

    def _tooltip_is_due(self) -> bool:
        rested = self._last_was_motion and self._clock - self._touched_at > TOOLTIP_SECONDS
        spot = self.screen.widgets.at(self.screen.mouse)
        return rested and bool(spot and spot.tip)

    def _update(self, seconds: float) -> bool:
        session, dialog = self.session, self.dialogs.top
        was_at_a_job, self._did_a_job = self._did_a_job, isinstance(dialog, Progress)
        if self._did_a_job and not was_at_a_job and is_large(session.work.document.content):
            return True  # draw it first: beside the job's thread, that would take twice as long
        if self._clock - self._chores_at > CHORE_SECONDS and not session.toolbox.stroke:
            self._chores_at = self._clock
            session.do_chores(self._clock)
        edited = session.play_frame(seconds, advance=not dialog)
        return edited | bool(dialog and dialog.update())
