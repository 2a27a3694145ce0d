"""The bundled maps, cities and lessons."""

from pathlib import Path
from typing import Any, NamedTuple

from pathviz.formats.load import load
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.resources import ASSETS


class Example(NamedTuple):
    file: str
    name: str
    mode: str = "path"
    search: str = ""  # the search that it was drawn to show

    def document(self) -> Document[Any]:
        return Document(load(ASSETS / "maps" / self.file).content, self.name)


FIRST_MAP = Example("detour.txt", later("Two obstacles"))
FIRST_CITIES = Example("poland.csv", later("Twelve Polish cities"), "tour")
EXAMPLES = (
    FIRST_MAP,
    Example("worked.txt", later("Worked example, 5×5")),
    Example("spiral.txt", later("Spiral")),
    Example("rooms.txt", later("Rooms")),
    Example("no-path.txt", later("No way through")),
    Example("stack-trap.txt", later("The stack’s wrong answer"), search="stack-early"),
    Example("marsh.txt", later("Marsh"), search="astar"),
    Example("unknown.txt", later("One unknown cell"), "explore"),
    Example("contest.txt", later("Micromouse maze"), "explore"),
    Example("errands.txt", later("Errands"), "maze-tour"),
    FIRST_CITIES,
)


def lesson_files() -> list[Path]:
    return sorted((ASSETS / "lessons").glob("*.toml"))


def display_name(document: Document[Any]) -> str:
    is_example = any(example.name == document.name for example in EXAMPLES)
    name = tr(document.name) if is_example and not document.path else document.name
    return str(document.content.title or name or tr("Untitled"))
