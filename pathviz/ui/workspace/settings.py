"""The choices that are remembered from one start to the next."""

import json
from collections.abc import Container
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pathviz.formats.errors import InputError
from pathviz.formats.files import decode, read_bytes, write_text
from pathviz.i18n import LANGUAGES, set_language
from pathviz.playback.player import SPEEDS
from pathviz.render.panel import Tab
from pathviz.render.theme import THEMES

SMALLEST_WINDOW = (1024, 600)
MAX_RECENT = 11
_ALLOWED: dict[str, Container[object]] = {
    "language": LANGUAGES,
    "theme": THEMES,
    "speed": SPEEDS,
    "first_label": (0, 1),
    "paper": ("a4", "letter"),
    "panel": [tab.value for tab in Tab],
    "width": range(SMALLEST_WINDOW[0], 8000),
    "height": range(SMALLEST_WINDOW[1], 5000),
}


@dataclass
class Settings:
    language: str = ""  # empty: follow the system
    theme: str = "light"
    speed: int = 4
    first_label: int = 0
    paper: str = "a4"
    width: int = 1280
    height: int = 720
    folder: str = ""  # where the file dialog last was
    panel: str = Tab.PSEUDOCODE.value
    recent: list[str] = field(default_factory=list)  # files, the newest first

    @property
    def tab(self) -> Tab:
        return Tab(self.panel)

    def choose_tab(self, tab: Tab) -> None:
        self.panel = tab.value

    def speak(self, code: str) -> None:
        self.language = code
        set_language(code)

    def switch_theme(self) -> None:
        self.theme = "light" if self.theme == "dark" else "dark"

    def switch_paper(self) -> None:
        self.paper = "a4" if self.paper == "letter" else "letter"

    def remember_folder(self, folder: Path) -> None:
        self.folder = str(folder)

    def remember_file(self, file: Path) -> None:
        self.recent = list(dict.fromkeys([str(file.absolute()), *self.recent]))[:MAX_RECENT]

    def remember_size(self, size: tuple[int, int]) -> None:
        self.width, self.height = size

    @classmethod
    def load(cls, path: Path) -> "Settings":
        """Whatever is missing or damaged keeps its default."""
        settings = cls()
        with suppress(OSError, ValueError, RecursionError, AttributeError):
            saved = json.loads(decode(read_bytes(path)))
            for name, default in asdict(settings).items():
                value = saved.get(name)
                if type(value) is type(default) and value in _ALLOWED.get(name, [value]):
                    setattr(settings, name, value)
        settings.recent = [file for file in settings.recent if isinstance(file, str)]
        return settings

    def save(self, path: Path) -> None:
        """Settings are a convenience: failing to keep them is not worth interrupting a class."""
        with suppress(OSError, InputError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_text(path, json.dumps({"format": 1, **asdict(self)}, indent=1))
