"""Writes the settings and the recovery copies to disk, soon after they change."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pathviz.formats.errors import InputError
from pathviz.playback.document import Document
from pathviz.ui.workspace.recovery import Recovery
from pathviz.ui.workspace.settings import Settings

RETRY_SECONDS = 10


class Keeper:
    def __init__(self, folder: Path) -> None:
        self._settings_file = folder / "settings.json"
        self.settings = Settings.load(self._settings_file)
        self._written = replace(self.settings)
        self.recovery = Recovery(folder / "recovery")
        self._failed_at: float | None = None

    def keep(self, documents: list[Document[Any]], now: float) -> InputError | None:
        """Returns the error, the first time that the copies cannot be written."""
        if self.settings != self._written:
            self.settings.save(self._settings_file)
            self._written = replace(self.settings)
        resting = self._failed_at is not None and now - self._failed_at < RETRY_SECONDS
        if not resting and self.recovery.is_behind(documents):
            try:
                self.recovery.keep(documents)
            except InputError as error:
                is_news, self._failed_at = self._failed_at is None, now
                return error if is_news else None
            self._failed_at = None
        return None

    def close(self, documents: list[Document[Any]]) -> None:
        self.settings.save(self._settings_file)
        with suppress(InputError):
            self.recovery.keep(documents)
