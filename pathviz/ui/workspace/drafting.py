"""The teacher's own lesson follows its file, when that is saved from elsewhere."""

from pathviz.formats.errors import blaming
from pathviz.formats.files import decode, read_bytes
from pathviz.formats.lesson import Lesson, parse_lesson
from pathviz.i18n import tr
from pathviz.playback.document import Document, stamp_of


class LessonWatch:
    def __init__(self) -> None:
        self._tried: object = None  # so that a mistake is reported once

    def reload(self, draft: Document[Lesson]) -> str:
        """Gives a notice, or none. A mistake raises `InputError`, and changes nothing."""
        stamp = stamp_of(draft.path)
        if not draft.path or not draft.was_changed_elsewhere or stamp == self._tried:
            return ""
        self._tried, was_unsaved = stamp, draft.unsaved
        with blaming(draft.path):
            draft.edit(parse_lesson(decode(read_bytes(draft.path)), draft.path.parent))
        draft.mark_saved(draft.path)
        if was_unsaved:
            return tr(
                "The lesson’s file was changed elsewhere. "
                "Undo, in its list of scenes, brings back your own changes."
            )
        return tr("The lesson’s file has changed, and was read again.")
