"""Making a lesson: a view becomes a scene, and the scenes are arranged in a list."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter

from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.lesson import LANDMARKS, MAX_TEXT, Lesson, Panel, Scene, step_among, translated
from pathviz.formats.lesson_editing import in_order, with_scene
from pathviz.formats.lesson_keys import Keys, setup_keys
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.shows.choose import make_show
from pathviz.shows.show import Show
from pathviz.ui.commands import exports, filing
from pathviz.ui.commands.command import Command
from pathviz.ui.commands.export_job import lesson_at_hand
from pathviz.ui.commands.rewording import Rewording
from pathviz.ui.dialogs.requests import Arrange, Deed, Field, Form, Reply
from pathviz.ui.workspace.library import display_name
from pathviz.ui.workspace.session import Session

MAX_BEATS = 200
Step = int | str
Steps = Sequence[Step]


def add_scene(session: Session) -> Form:
    work = session.work
    content, keys = work.document.content, setup_keys(work.setup)
    keys |= {"panel": Panel.PYTHON.value} if session.panel is Panel.PYTHON else {}
    work.player.playing = False

    is_over = work.player.at_end and work.player.position > 0
    steps: Steps = ["end" if is_over else work.player.position]
    keys |= {"caption": "", "question": "", "answer": "", "steps": steps}

    def add(typed: Keys) -> None:
        draft = session.draft
        lesson = with_scene(draft.content if draft else None, content, keys | typed)
        if draft:
            draft.edit(lesson)
        else:
            session.draft = draft = Document(lesson)
            draft.mark_unsaved()
        words = tr(
            "Scene {n} is added. The Lessons menu has your lesson’s scenes.", n=len(lesson.scenes)
        )
        session.tell(words)

    return _scene_form(tr("Add this view as a scene"), ("", "", ""), steps, (None, None), add)


def _scene_form(
    title: str,
    words: Sequence[str],
    steps: Steps,
    timing: tuple[Step | None, Step | None],
    done: Callable[[Keys], Reply],
) -> Form:
    """`timing` is the question's step and the answer's."""
    names = {"caption": tr("Caption"), "question": tr("Question"), "answer": tr("Answer")}
    fields = {
        key: Field(name, text, _read_words)
        for (key, name), text in zip(names.items(), words, strict=True)
    }
    fields["steps"] = Field(tr("Steps"), _written(steps), _read_steps)
    fields["question_at"] = Field(tr("Ask at step"), _written(timing[:1]), _read_step)
    fields["answer_at"] = Field(tr("Answer at step"), _written(timing[1:]), _read_step)
    note = tr(
        "The scene opens at the first of its steps, and each click plays on to the next. "
        "For example: 0-4 7 {end}",
        end=tr("end"),
    )
    note += "\n" + tr("Unless you say otherwise, it asks at the first, and answers at the last.")

    def check(changes: Keys) -> Reply:
        """Here a mistake can be named by its field, and not by a line of the file."""
        now: Keys = {key: field.read(field.text) for key, field in fields.items()} | changes
        for key, first in (("question_at", None), ("answer_at", now["question_at"])):
            try:
                if now[key] is not None:
                    step_among(now["steps"], first)(now[key])
            except InputError as error:
                words = tr("{place}: {cause}", place=fields[key].label, cause=error.cause)
                raise InputError(words) from error
        return done(changes)

    return _form_of_changes(title, fields, check, note)


def _form_of_changes(
    title: str, fields: dict[str, Field], done: Callable[[Keys], Reply], note: str = ""
) -> Form:
    """A field that is left alone is not written back: it may show another language's words."""

    def submit(*values: object) -> Reply:
        read = zip(fields.items(), values, strict=True)
        return done({key: value for (key, field), value in read if value != field.read(field.text)})

    return Form(title, list(fields.values()), submit, note, is_wide=True)


def _read_words(typed: str) -> str:
    if len(typed) > MAX_TEXT:
        raise InputError(tr("the text is longer than {limit} characters", limit=MAX_TEXT))
    return typed.strip()


def _read_steps(typed: str) -> list[int | str]:
    steps: list[int | str] = []
    for word in re.findall(r"[^\s,;]+", re.sub(r"\s*[-–]\s*(?=\d)", "-", typed.lower())):
        if span := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", word):
            first, last = int(span[1]), int(span[2] or span[1])
            steps += range(first, max(first, min(last, first + MAX_BEATS)) + 1)
        elif word in (*LANDMARKS, tr("end")):
            steps.append("end" if word == tr("end") else word)
        else:
            raise InputError(tr("“{text}” is not a whole number", text=excerpt(word)))
    return steps[:MAX_BEATS] or [0]


def _read_step(typed: str) -> Step | None:
    steps = _read_steps(typed) if typed.strip() else [None]
    if len(steps) > 1:
        raise InputError(tr("give one step, or leave this empty"))
    return steps[0]


def _written(steps: Sequence[Step | None]) -> str:
    return " ".join(tr("end") if step == "end" else str(step) for step in steps if step is not None)


class SceneList:
    """Each deed is given the place of the chosen scene."""

    def __init__(self, session: Session, draft: Document[Lesson]) -> None:
        self.session, self.draft = session, draft

    def request(self) -> Arrange:
        session, draft = self.session, self.draft

        def count() -> int:
            return len(draft.content.scenes)

        tools = [
            Deed(tr("Edit…"), "Enter", self.edit),
            Deed("▲", "Ctrl+↑", partial(self.move, by=-1), lambda n: n > 0, shift=-1),
            Deed("▼", "Ctrl+↓", partial(self.move, by=1), lambda n: n < count() - 1, shift=1),
            Deed(tr("Remove"), "Delete", self.remove, lambda _: count() > 1),
            Deed("↶", "Ctrl+Z", lambda _: draft.undo(), lambda _: draft.can_undo),
            Deed("↷", "Ctrl+Y", lambda _: draft.redo(), lambda _: draft.can_redo),
            Deed(tr("Title…"), "T", self.name),
        ]
        endings = [
            Deed(
                tr("Give the lesson"),
                "F5",
                lambda _: filing.start_lesson(session, draft),
                closes=True,
            ),
            Deed(tr("Save"), "Ctrl+S", lambda _: filing.save(session, draft)),
            Deed(tr("Save as…"), "Ctrl+Shift+S", lambda _: filing.save_as(session, draft)),
            Deed(tr("Slides (PDF)…"), "X", lambda _: exports.export_lesson(session, draft)),
            Deed(tr("New lesson"), "Ctrl+N", self.put_away, closes=True),
        ]
        return Arrange(
            lambda: display_name(draft) + (" •" if draft.unsaved else ""),
            lambda: [translated(s.caption) or translated(s.question) for s in draft.content.scenes],
            lambda place: draft.content.scenes[place],
            _first_view,
            tools,
            endings,
        )

    def edit(self, place: int) -> Form:
        scene = self.draft.content.scenes[place]
        words = [translated(each) for each in (scene.caption, scene.question, scene.answer)]
        rewording = Rewording(self.session, self.draft, place)
        title, timing = tr("Scene {n}", n=place + 1), (scene.question_at, scene.answer_at)
        return _scene_form(title, words, scene.steps, timing, rewording.apply)

    def name(self, _: int) -> Form:
        field = Field(tr("Title"), translated(self.draft.content.title), _read_words)
        rewording = Rewording(self.session, self.draft, None)
        return _form_of_changes(tr("Title"), {"title": field}, rewording.apply)

    def move(self, place: int, by: int) -> None:
        order = list(range(len(self.draft.content.scenes)))
        order.insert(place + by, order.pop(place))
        self.draft.edit(in_order(self.draft.content, order))

    def remove(self, place: int) -> None:
        others = [n for n in range(len(self.draft.content.scenes)) if n != place]
        self.draft.edit(in_order(self.draft.content, others))

    def put_away(self, _: int) -> Reply:
        def begin() -> None:
            self.session.draft = None
            self.session.tell(tr("Set up a view, and add it as a scene from the Lessons menu."))

        return filing.protect(self.session, [self.draft], begin)


def _first_view(scene: Scene) -> Show:
    show, first = make_show(scene.content, scene.setup), scene.steps[0]
    show.recording.record(perf_counter() + 0.03)
    found = first if isinstance(first, int) else show.landmark(first, 0)
    show.recording.seek(show.recording.last if found is None else min(found, show.recording.last))
    return show


def list_scenes(session: Session) -> Arrange | None:
    """With no lesson of one's own, the bundled one that is being given becomes it."""
    session.draft = session.draft or lesson_at_hand(session)
    return SceneList(session, session.draft).request() if session.draft else None


ADD_SCENE = Command(later("Add this view as a scene…"), add_scene, ("Ctrl+K",))
SCENES = Command(
    later("My lesson’s scenes…"),
    list_scenes,
    ("Ctrl+L",),
    enabled=lambda session: lesson_at_hand(session) is not None,
)
