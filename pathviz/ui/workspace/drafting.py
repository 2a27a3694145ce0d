"""The teacher's own lesson follows its file, when that is saved from elsewhere."""

import os

from pathviz.formats.errors import blaming
from pathviz.formats.files import decode, read_bytes
from pathviz.formats.lesson import Lesson, parse_lesson
from pathviz.i18n import tr
from pathviz.playback.document import Document
from pathviz.playback.file_state import Stamp, fingerprint, stamp_of


class LessonWatch:
    def __init__(self) -> None:
        self._seen: tuple[Document[Lesson], Stamp] | None = None  # so each change is told once

    def reload(self, draft: Document[Lesson]) -> str:
        """Gives a notice, or none. A mistake raises `InputError`, and changes nothing."""
        path = draft.path
        if not path or not os.path.isfile(path) or draft.fingerprint is None:
            return ""
        stamp = stamp_of(path)
        if stamp is None or self._seen == (draft, stamp):
            return ""
        self._seen = draft, stamp
        with blaming(path):
            data = read_bytes(path)
            if fingerprint(data) == draft.fingerprint:
                return ""
            if draft.unsaved:
                return tr(
                    "The lesson’s file was changed elsewhere. "
                    "Your unsaved scenes are kept, and Save will ask what to do."
                )
            draft.edit(parse_lesson(decode(data), path.parent))
        draft.mark_saved(path, fingerprint(data))
        return tr("The lesson’s file has changed, and was read again.")
