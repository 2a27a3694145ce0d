"""A lesson as a web page: its clicks, and some of the steps that the window plays between them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pathviz.core.setup import Focus, Mode
from pathviz.core.work import Shared, part_of
from pathviz.export.job import Job
from pathviz.export.page.frames import Slots
from pathviz.export.page.markup import joined, tag
from pathviz.export.page.player import Player, Stop
from pathviz.export.page.step_slots import StepSlots
from pathviz.export.slides import numbered_steps
from pathviz.formats.errors import InputError
from pathviz.formats.files import replacing
from pathviz.formats.lesson import Lesson, Scene, translated
from pathviz.formats.lesson_clicks import Click, clicks_of
from pathviz.i18n import tr
from pathviz.shows.choose import make_show

MAX_CLICKS = 1000
MAX_BETWEEN = 6  # steps on the way from one click to the next


class Moment(NamedTuple):
    step: int
    click: Click
    answered: Click  # what it becomes once the answer has been asked for
    is_click: bool = True


def write_lesson_page(lesson: Lesson, path: Path) -> Job:
    if sum(len(clicks_of(scene)) for scene in lesson.scenes) > MAX_CLICKS:
        message = tr(
            "a web page holds a lesson of at most {limit} clicks; split this one in two",
            limit=MAX_CLICKS,
        )
        raise InputError(message)
    with replacing(path) as file:
        player, count, slots = Player(), len(lesson.scenes), None
        stops: list[Stop] = []
        for number, scene in enumerate(lesson.scenes):
            before = lesson.scenes[number - 1]
            if not slots or (scene.content, scene.setup) != (before.content, before.setup):
                show = make_show(scene.content, scene.setup)
                slots = StepSlots(show, player.painter, _focus_of(scene))
            work = _stops_of(scene, number, slots, player)
            stops += yield from part_of(work, number / count, (number + 1) / count)
        note = tr("Where the run goes a long way at one click, only some of its steps are shown.")
        has_passed = any(not stop.is_click for stop in stops)
        file.write(player.page(translated(lesson.title), stops, note if has_passed else ""))


def _focus_of(scene: Scene) -> Focus | None:
    """The window keeps a table beside a graph that has the screen, and a caption may cite it."""
    focus = scene.setup.searching.focus if scene.setup.mode in (Mode.PATH, Mode.GRAPH) else None
    return Focus.TABLE if focus is Focus.GRAPH else focus


def _stops_of(scene: Scene, number: int, slots: StepSlots, player: Player) -> Shared[list[Stop]]:
    steps = yield from part_of(numbered_steps(scene, slots.show), 0, 0.5)
    every = slots.show.recording.checkpoint_every
    moments, stops = list(_moments(scene, steps, every)), []
    for step, click, answered, is_click in moments:
        if not is_click and player.pieces.is_heavy:
            continue
        clicks = [click] if answered == click else [click, answered]
        place: Slots = {"place": [joined([tr("step {step}", step=step)])]}
        frames = [
            player.pieces.frame(own | place | _words(each))
            for each, own in zip(clicks, slots.at(step, [c.panel for c in clicks]), strict=True)
        ]
        other = frames[1] if answered != click else None
        stops.append(Stop(frames[0], other, number, is_click, bool(answered.answer)))
        yield 0.5 + 0.5 * len(stops) / len(moments)
    return stops


def _moments(scene: Scene, steps: Sequence[int], every: int) -> Iterator[Moment]:
    """An answer is no place of its own, so neither playing nor scrubbing can come upon it."""
    clicks = clicks_of(scene)
    answers = {click.place: click for click in clicks if click.answer}
    before = None
    for click in (click for click in clicks if not click.answer):
        unanswered = click._replace(panel=clicks[0].panel)
        if before and scene.steps[click.place] != "worse":  # the window leaps there
            question = click.question if before.question else ""  # a new one waits for its picture
            passing = [each._replace(question=question) for each in (unanswered, click)]
            for step in _between(steps[before.place], steps[click.place], every):
                yield Moment(step, passing[0], passing[1], is_click=False)
        yield Moment(steps[click.place], unanswered, answers.get(click.place, click))
        before = click


def _between(first: int, last: int, every: int) -> list[int]:
    """Evenly spread. On a long way they are checkpoints, which need no replay."""
    if last <= first:
        return []
    steps = np.linspace(first, last, MAX_BETWEEN + 2).round().astype(int)
    if last - first > every * MAX_BETWEEN:
        steps -= (steps - 1) % every
    return sorted({step for step in steps[1:-1].tolist() if first < step < last})


def _words(click: Click) -> Slots:
    parts = {"caption": click.caption, "question": click.question, "answer": click.answer}
    return {"lesson": [tag("p", words, class_=kind) for kind, words in parts.items() if words]}
