"""Writing a document over its file, unless that file holds something that nobody has seen."""

import os
from concurrent.futures import wait
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pathviz.core.work import Slow
from pathviz.formats.files import replacing
from pathviz.formats.lesson import Lesson, written
from pathviz.formats.reading import Content
from pathviz.playback.file_state import NO_FILE, fingerprint, fingerprint_of, stamp_of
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
