"""Putting what was typed in a form into a lesson, which may have been read again meanwhile."""

from functools import partial

from pathviz.formats.lesson import Lesson
from pathviz.formats.lesson_editing import WORDS, place_in, with_copy, with_keys, written_keys
from pathviz.formats.lesson_keys import Keys
from pathviz.i18n import language, tr
from pathviz.playback.document import Document
from pathviz.ui.dialogs.requests import Confirm, Reply
from pathviz.ui.workspace.session import Session


class Rewording:
    """Of a scene, or with None of the title. It is made as the form opens."""

    def __init__(self, session: Session, draft: Document[Lesson], scene: int | None) -> None:
        self._session, self._draft, self._scene = session, draft, scene
        self._opened = draft.content

    def apply(self, changes: Keys) -> Reply:
        """`changes` has only the fields that were changed."""
        if not changes:
            return None
        lesson = self._draft.content
        if self._scene is not None:
            place = place_in(lesson, self._opened, self._scene)
            if place is not None:
                return self._write(place, changes)
            self._add_as_new(self._scene, changes)
            return None
        if lesson.title == self._opened.title:
            return self._write(None, changes)
        message = tr("The title was changed elsewhere while you typed.")
        return Confirm(tr("Title"), message, [(tr("Replace"), partial(self._write, None, changes))])

    def _add_as_new(self, scene: int, changes: Keys) -> None:
        """Both versions are kept, so there is nothing to ask."""
        lesson = with_copy(self._draft.content, with_keys(self._opened, scene, changes), scene)
        self._draft.edit(lesson)
        words = tr(
            "That scene was changed or removed elsewhere, so yours is added as scene {n}.",
            n=len(lesson.scenes),
        )
        self._session.tell(words)

    def _write(self, place: int | None, changes: Keys) -> Reply:
        before = written_keys(self._draft.content, place)
        lesson = with_keys(self._draft.content, place, changes)
        after = written_keys(lesson, place)
        if after != before:
            self._draft.edit(lesson)
        typed = {key: text for key, text in changes.items() if key in WORDS}
        alone = {
            key: {language(): text}
            for key, text in typed.items()
            if _may_mean_every_language(before.get(key), text)
        }
        if not alone:
            if any(not text and after.get(key) for key, text in typed.items()):
                words = tr("The words in other languages are kept, and are shown instead.")
                self._session.tell(words)
            return None
        remove = partial(Rewording(self._session, self._draft, place).apply, alone)
        return Confirm(
            tr("Keep the earlier words?"),
            tr("They are not marked as being in this language, so they may serve another."),
            [(tr("Keep them"), lambda: None), (tr("Remove them"), remove)],
        )


def _may_mean_every_language(written: object, typed: object) -> bool:
    """The words on show were not this language's own, and were typed over or cleared."""
    if not written or not isinstance(typed, str):
        return False
    if isinstance(written, dict):  # typing over another language's words is translating them
        return not typed and not written.get(language())
    return language() != "en"  # a single text counts as English, but may be in any language
