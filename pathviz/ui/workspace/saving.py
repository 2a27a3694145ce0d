"""A document and its file: saving over nothing unseen, and following changes made elsewhere."""

import os
from concurrent.futures import wait
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pathviz.core.work import Slow
from pathviz.formats.errors import blaming
from pathviz.formats.files import decode, read_bytes, replacing
from pathviz.formats.lesson import Lesson, parse_lesson, written
from pathviz.formats.reading import Content
from pathviz.i18n import tr
from pathviz.playback.document import (
    NO_FILE,
    Document,
    Stamp,
    fingerprint,
    fingerprint_of,
    stamp_of,
)
from pathviz.ui.workspace.background import in_background, started


class Written(NamedTuple):
    is_saved: bool
    found: str  # the fingerprint of what the file now holds


class _ChangedElsewhere(Exception):
    """Leaves `replacing` without its swap."""


def writing(content: Content | Lesson, path: Path, expected: str | None) -> Slow[Written]:
    """The old file stays whole until the last moment, so this can be cancelled."""
    data = yield from in_background(lambda: written(content).encode(errors="replace"))
    own = yield from in_background(lambda: fingerprint(data))
    try:
        with replacing(path) as file:
            yield from _storing(data, file)
            found = yield from _last_look(path)
            if found not in (NO_FILE, expected, own):
                raise _ChangedElsewhere
    except _ChangedElsewhere:
        return Written(False, found)
    return Written(True, own)


def _storing(data: bytes, file: BinaryIO) -> Slow[None]:
    def store() -> None:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())

    storing = started(store)
    try:
        yield from in_background(storing.result)
    finally:
        wait([storing])  # the draft cannot be removed while it is being written


def _last_look(path: Path) -> Slow[str]:
    """A large file takes frames to read, and may change even in those."""
    stamp = stamp_of(path)
    found = yield from in_background(lambda: fingerprint_of(path))
    return found if stamp_of(path) == stamp else fingerprint_of(path)


class LessonWatch:
    """The teacher's own lesson follows its file, when that is saved from elsewhere."""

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
