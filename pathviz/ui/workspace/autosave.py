"""Writes the settings and the recovery copies to disk, soon after they change."""

from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pathviz.formats.errors import InputError
from pathviz.playback.document import Document
from pathviz.ui.workspace.background import is_large, started
from pathviz.ui.workspace.recovery import Recovery
from pathviz.ui.workspace.settings import Settings

RETRY_SECONDS = 10


class Autosave:
    def __init__(self, folder: Path) -> None:
        self._settings_file = folder / "settings.json"
        self.settings = Settings.load(self._settings_file)
        self._written = replace(self.settings)
        self.recovery = Recovery(folder / "recovery")
        self._failed_at: float | None = None
        self._writing: Future[None] | None = None

    def keep(self, documents: list[Document[Any]], now: float) -> InputError | None:
        """Returns the error, the first time that the copies cannot be written."""
        if self.settings != self._written:
            self.settings.save(self._settings_file)
            self._written = replace(self.settings)
        resting = self._failed_at is not None and now - self._failed_at < RETRY_SECONDS
        if not self._writing and not resting and self.recovery.is_behind(documents):
            self._writing = started(partial(self.recovery.keep, documents))
            if not any(each.unsaved and is_large(each.content) for each in documents):
                self.wait()
        if not self._writing or not self._writing.done():
            return None
        writing, self._writing = self._writing, None
        try:
            writing.result()
        except InputError as error:
            is_news, self._failed_at = self._failed_at is None, now
            return error if is_news else None
        self._failed_at = None
        return None

    def wait(self) -> None:
        """A large copy is written beside the window's loop. Nothing else may touch it till then."""
        wait([self._writing] if self._writing else [])

    def close(self, documents: list[Document[Any]]) -> None:
        self.settings.save(self._settings_file)
        self.wait()
        with suppress(InputError):
            self.recovery.keep(documents)
