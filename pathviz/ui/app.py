"""The state of the window, and its three phases: events, update and draw. It needs no display."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from time import perf_counter
from typing import Any

import pygame

from pathviz.core.problem import Problem
from pathviz.core.setup import Setup
from pathviz.formats.errors import InputError
from pathviz.i18n import tr
from pathviz.playback.document import Document
from pathviz.render.canvas import Canvas
from pathviz.render.theme import THEMES, Theme
from pathviz.render.view import Frame, View
from pathviz.ui.band import band_height
from pathviz.ui.commands import tools
from pathviz.ui.commands.command import Command
from pathviz.ui.commands.table import MODES
from pathviz.ui.dialogs.dialog import Dialog
from pathviz.ui.dialogs.menu import Menu
from pathviz.ui.input import Input
from pathviz.ui.keeper import Keeper
from pathviz.ui.layout import Layout, lay_out
from pathviz.ui.lesson_run import LessonRun
from pathviz.ui.library import FIRST_CITIES, FIRST_MAP
from pathviz.ui.pointer import Pointer
from pathviz.ui.quiz import Quiz
from pathviz.ui.screen import draw_screen
from pathviz.ui.settings import Settings
from pathviz.ui.students import Students
from pathviz.ui.widgets import Widgets
from pathviz.ui.workspace import Workspace

RECORDING_SECONDS = 0.001  # of each frame, however slow; `use_spare_time` adds what is left over
LEAST_SPARE_SECONDS = 0.005
EDIT_SECONDS = 0.003  # just after an edit
QUICK_EDIT_SECONDS = 0.03  # the same, on a map that can be solved whole in that time
QUICK_CELLS = 100_000
CHORE_SECONDS = 0.25
TOOLTIP_SECONDS = 0.5


class App:
    keeper: Keeper
    settings: Settings
    pointer: Pointer
    presenting: bool
    full_screen: bool

    def __init__(self, surface: pygame.Surface, keeper: Keeper, setup: Setup | None = None) -> None:
        self.surface, self.keeper, self.settings = surface, keeper, keeper.settings
        setup = replace(setup or Setup(), first_label=self.settings.first_label)
        self.home = Workspace(
            FIRST_MAP.document(), FIRST_CITIES.document(), setup, self.settings.speed
        )
        self.lesson: LessonRun | None = None
        self.quiz: Quiz | None = None
        self.dialog: Dialog | None = None
        self.pointer, self.input, self.students = Pointer(self), Input(self), Students()
        self.widgets = Widgets(self.canvas(), None)
        self.notice, self.notice_is_error = "", False
        self.presenting = self.full_screen = self.blanked = False
        self.running = self.just_started = True
        self.next_seed = 1
        self._clock = self._chores_at = self._touched_at = 0.0
        self._last_was_motion = False
        self._drawn: tuple[object, ...] = ()
        for search in (setup.search, setup.rival):
            if search and search.trouble:
                self.students.watch(search)
        self.recover()

    @property
    def work(self) -> Workspace:
        """A lesson has workspaces of its own, so it never disturbs the teacher's."""
        return self.lesson.work if self.lesson else self.home

    @property
    def documents(self) -> list[Document[Any]]:
        work: list[Document[Any]] = [
            self.home.map,
            self.home.cities,
            self.work.map,
            self.work.cities,
        ]
        return list(dict.fromkeys(work + (self.lesson.documents if self.lesson else [])))

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings.theme]

    @property
    def tooltip_is_due(self) -> bool:
        rested = self._last_was_motion and self._clock - self._touched_at > TOOLTIP_SECONDS
        spot = self.widgets.at(self.pointer.at)
        return rested and bool(spot and spot.tip)

    def canvas(self) -> Canvas:
        return Canvas(self.surface, self.theme)

    def layout(self) -> Layout:
        return lay_out(self.canvas(), self.presenting, band_height(self))

    def frames(self) -> Sequence[Frame]:
        return self.work.show.frames(self.layout().stage, self.canvas().scale, self.work.view)

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Do one frame's work. True if the surface was redrawn."""
        self._clock += seconds
        touched = False
        for event in events:
            touched, self._touched_at = True, self._clock
            self._last_was_motion = event.type == pygame.MOUSEMOTION
            with self.reporting():
                self.input.handle(event)
        with self.reporting():
            touched |= self._update(seconds)
        recording = self.work.player.recording
        state = (
            id(recording),
            recording.position,
            recording.last,
            recording.finished,
            self.work.player.playing,
            self.notice,
            self.tooltip_is_due,
            self.dialog is None,
        )
        if not touched and state == self._drawn:
            return False
        self._drawn = state
        self.draw()
        return True

    def use_spare_time(self, deadline: float) -> None:
        """Record until the next frame is due, rather than sleep."""
        if not self.pointer.stroke:  # a slow machine has none to spare, and must still get on
            deadline = max(deadline, perf_counter() + LEAST_SPARE_SECONDS)
        if not self.work.player.recording.finished:
            with self.reporting():
                self.work.player.recording.record(deadline)

    def draw(self) -> None:
        draw_screen(self)

    def run(self, command: Command) -> None:
        if command not in tools.CURSOR_MOVES:
            self.pointer.release()
        if command.enabled(self):
            self.tell("")
            command.run(self)
            self._fit_tool_to_mode()
            if self.quiz:
                self.quiz.follow(self.work)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.tell(str(error), is_error=True)

    def tell(self, notice: str, is_error: bool = False) -> None:
        self.notice, self.notice_is_error = notice, is_error

    def open_menu(self, opener: str, commands: list[Command]) -> None:
        self.dialog = Menu(self, opener, commands)

    def set_mode(self, mode: str) -> None:
        if mode != self.work.setup.mode:
            self.work.view = View()
            self.work.restart(mode=mode)
        self.end_quiz()
        self._fit_tool_to_mode()

    def end_quiz(self) -> None:
        self.quiz = None
        self.work.view.flags, self.work.view.hide_answer = {}, False

    def end_lesson(self) -> None:
        if self.lesson:
            self.lesson, self.presenting = None, False
            self.end_quiz()

    def recover(self) -> None:
        self.end_lesson()
        for document in self.keeper.recovery.orphans():
            self.home.install(document)
            self.tell(tr("Your unsaved work from last time is back."))
        if self.keeper.recovery.more_waiting:
            self.tell(tr("Some unsaved work is back. The Map menu brings back the rest."))
        for path in self.keeper.recovery.damaged:
            self.tell(tr("A recovery copy is damaged. It was kept as {name}", name=str(path)), True)
        self._fit_tool_to_mode()

    def quit(self) -> None:
        """Everything has been saved, or knowingly let go."""
        self.running = False

    def _update(self, seconds: float) -> bool:
        if self._clock - self._chores_at > CHORE_SECONDS and not self.pointer.stroke:
            self._chores_at = self._clock
            self.students.reload_saved(self.work)
            if error := self.keeper.keep(self.documents, self._clock):
                self.tell(
                    tr(
                        "No recovery copy can be kept, so save your work. {cause}", cause=str(error)
                    ),
                    True,
                )
        work, edited = self.work, self.work.is_stale
        content = work.document.content
        is_quick = edited and isinstance(content, Problem) and content.terrain.size <= QUICK_CELLS
        if self.lesson:
            self.lesson.keep_pace()
        before = work.player.position
        budget = QUICK_EDIT_SECONDS if is_quick else EDIT_SECONDS if edited else RECORDING_SECONDS
        deadline = perf_counter() + budget
        work.player.update(seconds, deadline, advance=not self.dialog and not self.blanked)
        if self.quiz:
            self.quiz.follow(work)
        self.just_started &= work.player.position == before == 0
        if not self.pointer.stroke and not edited:
            work.follow_lead(self.frames())
        return edited | bool(self.dialog and self.dialog.update())

    def _fit_tool_to_mode(self) -> None:
        offered = MODES[self.work.setup.mode].tools
        if not any(tool.active(self) for tool in offered):
            offered[0].run(self)
