"""Copies of unsaved work, brought back after a kill or a crash.

Each copy is an ordinary saved file, locked by the window that owns it. The system drops the lock
when that process dies, so a copy that can be locked is an orphan, and one that cannot belongs to
another open window.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

from filelock import BaseFileLock, FileLock

from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import write_text
from pathviz.formats.lesson import Lesson, parse_lesson, written
from pathviz.formats.load import LessonFile, load
from pathviz.formats.reading import Content
from pathviz.playback.document import Document


@dataclass
class _Copy:
    path: Path
    lock: BaseFileLock
    revision: int | None = None  # of the document, when it was last written

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink(missing_ok=True)
            self.path.with_suffix(".json").unlink(missing_ok=True)
            self.lock.release()
            Path(self.lock.lock_file).unlink(missing_ok=True)


class Recovery:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.damaged: list[Path] = []
        self.more_waiting = False
        self._copies: dict[Document[Any], _Copy] = {}

    def orphans(self) -> Iterator[Document[Any]]:
        """The newest document of each kind that was left behind. Any others wait their turn."""
        kinds: set[type] = set()
        self.damaged, self.more_waiting = [], False
        for path in self._newest_first():
            with suppress(OSError):  # a refused lock is one too
                copy = _Copy(path, _lock(path))
                content = self._read(path)
                if content is None or type(content) in kinds:
                    self.more_waiting |= content is not None
                    copy.lock.release()
                    continue
                kinds.add(type(content))
                document = Document(content, *_origin(path))
                document.mark_unsaved()
                copy.revision, self._copies[document] = document.revision, copy
                yield document

    def is_behind(self, documents: list[Document[Any]]) -> bool:
        wanted = {document: document.revision for document in documents if document.unsaved}
        return wanted != {document: copy.revision for document, copy in self._copies.items()}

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
            if copy.revision != (revision := document.revision):  # it may be edited meanwhile
                write_text(copy.path, written(document.content))
                origin = {"name": document.name, "path": str(document.path or "")}
                write_text(copy.path.with_suffix(".json"), json.dumps(origin))
                copy.revision = revision

    def _newest_first(self) -> list[Path]:
        with suppress(OSError):
            return sorted(self.folder.glob("*.txt"), key=lambda path: -path.stat().st_mtime)
        return []

    def _read(self, path: Path) -> Content | Lesson | None:
        with suppress(InputError):
            try:
                if (opened := load(path)).own_format:
                    return opened.content
            except LessonFile as lesson:
                return parse_lesson(lesson.text, (_origin(path)[1] or Path()).parent)
        # Set aside rather than deleted: it is text, and someone may yet rescue part of it.
        self.damaged.append(path.replace(path.with_suffix(".damaged")))
        return None


def _origin(copy: Path) -> tuple[str, Path | None]:
    """The document's name and file. The work is still good without them."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        origin = json.loads(copy.with_suffix(".json").read_bytes())
        return str(origin["name"]), Path(origin["path"]) if origin["path"] else None
    return "", None


def _lock(path: Path) -> BaseFileLock:
    lock = FileLock(path.with_suffix(".lock"), thread_local=False)
    lock.acquire(blocking=False)
    return lock
