"""The bytes of a file or of the clipboard, read at once if they are few and as a job if not."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from pathviz.core.editing import with_far_ends
from pathviz.core.networks.editing import with_ends
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.work import finish
from pathviz.formats.errors import blaming
from pathviz.formats.files import read_bytes
from pathviz.formats.lesson import Lesson, parse_lesson
from pathviz.formats.load import NO_HINTS, LessonFile, parse_bytes, text_of
from pathviz.formats.picture import is_picture
from pathviz.formats.reading import Hints, Opened
from pathviz.i18n import tr
from pathviz.ui.dialogs.requests import Reply, RunJob
from pathviz.ui.workspace.background import in_background

QUICK_BYTES = 4000


@dataclass(frozen=True)
class Brought:
    data: bytes
    path: Path = Path()  # it has no name if it was pasted

    @classmethod
    def from_file(cls, path: Path) -> "Brought":
        with blaming(path):
            return cls(read_bytes(path), path)

    @cached_property
    def text(self) -> str:
        return text_of(self.data)

    @property
    def is_quick(self) -> bool:
        """A few bytes of a picture or a workbook can unpack to millions."""
        is_packed = is_picture(self.data) or self.data.startswith(b"PK")
        return len(self.data) <= QUICK_BYTES and not is_packed

    def reading(self, hints: Hints, done: Callable[[Opened | Lesson], Reply]) -> Reply:
        job = RunJob(tr("Opening…"), in_background(partial(self.read, hints)), done)
        return job.unless_quick(self.is_quick)

    def read(self, hints: Hints = NO_HINTS) -> Opened | Lesson:
        """Ready to be drawn and played."""
        with blaming(self.path if self.path.name else Path(tr("Clipboard"))):
            try:
                opened = parse_bytes(self.data, self.path, hints)
            except LessonFile as lesson:
                return parse_lesson(lesson.text, self.path.parent)
        if isinstance(network := opened.content, Network):
            network = network if opened.own_format else with_ends(network)
            opened.content = finish(
                laid_out(replace(network, directed=network.directed or hints.directed))
            )
        if opened.has_no_ends and isinstance(opened.content, Problem):
            opened.content = with_far_ends(opened.content)
        if (opened.notes or opened.others) and not is_picture(self.data):
            _ = self.text  # for the preview, while this is still a job
        return opened
