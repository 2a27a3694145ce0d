"""Copies of unsaved work, brought back after a kill or a crash.

Each copy is an ordinary saved file, locked by the window that owns it. The system drops the lock
when that process dies, so a copy that can be locked is an orphan, and one that cannot belongs to
another open window.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

from filelock import BaseFileLock, FileLock

from pathviz.formats.errors import blaming
from pathviz.playback.document import Document
from pathviz.ui.workspace.recovery_copy import read_copy, record_of, write_copy

State = tuple[int, Path | None, str | None]


def _state(document: Document[Any]) -> State:
    return document.revision, document.path, document.fingerprint


@dataclass
class _Copy:
    path: Path
    lock: BaseFileLock
    state: State | None = None  # of the document, when it was last written

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink(missing_ok=True)
            record_of(self.path).unlink(missing_ok=True)
            self.lock.release()
            Path(self.lock.lock_file).unlink(missing_ok=True)


class Recovery:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.damaged: list[Path] = []
        self.more_waiting = False
        self._copies: dict[Document[Any], _Copy] = {}

    def orphans(self, taken: Collection[type] = ()) -> Iterator[Document[Any]]:
        """The newest document left behind, of each kind not taken. Any others wait their turn."""
        kinds = set(taken)
        self.damaged, self.more_waiting = [], False
        for path in self._newest_first():
            with suppress(OSError):  # a refused lock is one too
                lock, document = _lock(path), read_copy(path)
                if document is None:
                    # Set aside rather than deleted: someone may yet rescue part of its text.
                    self.damaged.append(path.replace(path.with_suffix(".damaged")))
                    lock.release()
                elif type(document.content) in kinds:
                    self.more_waiting = True
                    lock.release()
                else:
                    kinds.add(type(document.content))
                    self._copies[document] = _Copy(path, lock, _state(document))
                    yield document

    def is_behind(self, documents: list[Document[Any]]) -> bool:
        wanted = {document: _state(document) for document in documents if document.unsaved}
        return wanted != {document: copy.state for document, copy in self._copies.items()}

    def keep(self, documents: list[Document[Any]]) -> None:
        """Hold a copy of each of these that is unsaved, and of nothing else."""
        unsaved = [document for document in documents if document.unsaved]
        for document in [document for document in self._copies if document not in unsaved]:
            self._copies.pop(document).delete()
        for document in unsaved:
            with blaming(self.folder):
                if document not in self._copies:
                    self.folder.mkdir(parents=True, exist_ok=True)
                    path = self.folder / f"{uuid4().hex}.txt"
                    self._copies[document] = _Copy(path, _lock(path))
            copy = self._copies[document]
            if copy.state != (state := _state(document)):  # it may be edited meanwhile
                write_copy(copy.path, document)
                copy.state = state

    def _newest_first(self) -> list[Path]:
        with suppress(OSError):
            return sorted(self.folder.glob("*.txt"), key=lambda path: -path.stat().st_mtime)
        return []


def _lock(path: Path) -> BaseFileLock:
    lock = FileLock(path.with_suffix(".lock"), thread_local=False)
    lock.acquire(blocking=False)
    return lock
