"""Giving a lesson. Each click is one beat: it plays on, shows the answer or opens a scene."""

from collections.abc import Mapping
from typing import Any

from pathviz.core.setup import Mode
from pathviz.formats.lesson import Lesson, Scene
from pathviz.formats.lesson_clicks import Click, clicks_of
from pathviz.i18n import tr
from pathviz.playback.document import Document
from pathviz.playback.player import END, speed_for
from pathviz.ui.workspace.workspace import Kind, Workspace

BEAT_SECONDS = 7  # the longest that one click should play for


def _document(scene: Scene, number: int) -> Document[Any]:
    return Document(scene.content, tr("Scene {n}", n=number + 1))


class LessonRun:
    number: int  # of the scene
    beat: int  # which of its clicks
    work: Workspace
    _playing_from: int | None

    def __init__(self, source: Document[Lesson], kinds: Mapping[Mode, Kind], number: int) -> None:
        self.source, self.lesson, self._kinds = source, source.content, kinds
        # Each scene has its own documents, so a "what if?" spoils no later caption.
        self._own = [[_document(scene, n)] for n, scene in enumerate(self.lesson.scenes)]
        self._left_over: list[Document[Any]] = []  # drawn on, in scenes that have changed since
        self._enter(number)

    @property
    def documents(self) -> list[Document[Any]]:
        return [document for own in self._own for document in own] + self._left_over

    def catch_up(self) -> None:
        """Follow an edit of the lesson, and keep the place."""
        if self.lesson is self.source.content:
            return
        old, shown, beat = (
            list(zip(self.lesson.scenes, self._own, strict=True)),
            self.scene,
            self.beat,
        )
        self.lesson, self._own = self.source.content, []
        for n, scene in enumerate(self.lesson.scenes):
            same = next((k for k, (was, _) in enumerate(old) if was.content == scene.content), None)
            self._own.append([_document(scene, n)] if same is None else old.pop(same)[1])
        self._left_over += [document for _, own in old for document in own if document.unsaved]
        scenes = self.lesson.scenes
        self._enter(scenes.index(shown) if shown in scenes else min(self.number, len(scenes) - 1))
        self._jump_to(min(beat, self.last_beat))

    @property
    def scene(self) -> Scene:
        return self.lesson.scenes[self.number]

    @property
    def _clicks(self) -> list[Click]:
        return clicks_of(self.scene)

    @property
    def last_beat(self) -> int:
        return len(self._clicks) - 1

    @property
    def over(self) -> bool:
        return self.number == len(self._own) - 1 and self.beat == self.last_beat

    @property
    def click(self) -> Click:
        """The words on show. A new question waits until the run has come to its picture."""
        clicks = self._clicks
        if self._is_on_its_way and not clicks[self.beat - 1].question:
            return clicks[self.beat]._replace(question="")
        return clicks[self.beat]

    @property
    def _is_on_its_way(self) -> bool:
        return self.work.player.playing and self._playing_from is not None

    def forward(self) -> None:
        place = self.click.place
        if self._is_on_its_way:  # an impatient click skips ahead
            self._jump_to(self.beat)
        elif self.beat < self.last_beat:
            self.beat += 1
            if self.click.place != place:
                self._play_to(self.click.place)
        elif not self.over:
            self._enter(self.number + 1)

    def back(self) -> None:
        if self.beat == 0 and self.number > 0:
            self._enter(self.number - 1)
            self._jump_to(self.last_beat)
        else:
            self._jump_to(max(self.beat - 1, 0))

    def _jump_to(self, beat: int) -> None:
        self.beat = beat
        self.work.player.go_to(self._step(self._clicks[beat].place))

    def keep_pace(self) -> None:
        """A beat's length is known only as it is recorded, so the speed follows it."""
        player = self.work.player
        if not player.playing:
            self._playing_from = None
        elif self._playing_from is not None:
            steps = min(player.until, player.recording.last) - self._playing_from
            player.cruise = 0
            player.speed = max(4, speed_for(steps, BEAT_SECONDS))

    def _enter(self, number: int) -> None:
        self.number, self.beat = number, 0
        self._playing_from = None
        self.work = Workspace(self._kinds, self._own[number], self.scene.setup, 4)
        self._own[number] = self.work.documents  # the blanks of other kinds can be drawn on too
        self.work.player.go_to(self._step(0))

    def _play_to(self, place: int) -> None:
        player, step = self.work.player, self._step(place)
        if player.at_end or step <= player.position + 1 or self.scene.steps[place] == "worse":
            player.go_to(step)
        else:
            self._playing_from = player.position
            player.play(until=step)

    def _step(self, place: int) -> int:
        step = self.scene.steps[place]
        if isinstance(step, int):
            return step
        if step == "end":
            return END
        self.work.record_ahead()
        found = self.work.show.landmark(step, after=self._step(place - 1) if place else 0)
        return END if found is None else found
