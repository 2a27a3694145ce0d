"""The thing being edited, with its undo history, and whether its file is still what it was."""

import hashlib
import os
import pickle
import zlib
from collections import deque
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from pathviz.formats.errors import InputError
from pathviz.formats.files import read_bytes

Content = TypeVar("Content")
History = deque[tuple[bytes, int]]

UNDO_LIMIT = 200
NO_FILE = ""

Stamp = tuple[int, int, int]


class Document(Generic[Content]):
    def __init__(
        self, content: Content, name: str = "", path: Path | None = None, data: bytes | None = None
    ) -> None:
        """`data` is what was read from the file, which may have changed again since."""
        self.content = content
        self.name = name
        self.path = path  # where Save writes; only ever a file in the app's own format
        self.fingerprint: str | None = None  # of that file as last read or written here, if known
        if path:
            self.fingerprint = fingerprint_of(path) if data is None else fingerprint(data)
        self.revision = 0
        self._saved_revision: int | None = 0
        self._revisions = count(1)
        self._past: History = deque(maxlen=UNDO_LIMIT)
        self._future: History = deque()

    @property
    def unsaved(self) -> bool:
        return self.revision != self._saved_revision

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def edit(self, content: Content, same_stroke: bool = False, is_work: bool = True) -> None:
        """Replace the content. A stroke is one undo step; what is not work needs no saving."""
        if not same_stroke:
            self._remember(self._past)
        self._future.clear()
        self.content = content
        if is_work or self.unsaved:
            self.revision = next(self._revisions)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def mark_saved(self, path: Path, file_fingerprint: str) -> None:
        self.path, self.name, self._saved_revision = path, path.name, self.revision
        self.fingerprint = file_fingerprint

    def mark_unsaved(self) -> None:
        self._saved_revision = None

    def _remember(self, history: History) -> None:
        # Compressed, a state of a large map takes kilobytes. These bytes never leave the process.
        history.append((zlib.compress(pickle.dumps(self.content, 5), 1), self.revision))

    def _travel(self, source: History, destination: History) -> None:
        if source:
            self._remember(destination)
            packed, self.revision = source.pop()
            self.content = pickle.loads(zlib.decompress(packed))


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint_of(path: Path) -> str:
    """Only the bytes count: a file can be touched, or changed and keep its size and time."""
    if not os.path.isfile(path):
        return NO_FILE
    try:
        return fingerprint(read_bytes(path))
    except (OSError, InputError):
        return f"unreadable {stamp_of(path)}"


def stamp_of(path: Path) -> Stamp | None:
    """A cheap hint that a file is worth reading again."""
    with suppress(OSError):
        facts = path.stat()
        return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size
    return None


def is_same_file(one: Path | None, other: Path | None) -> bool:
    with suppress(OSError):
        return one is not None and other is not None and one.samefile(other)
    return False
