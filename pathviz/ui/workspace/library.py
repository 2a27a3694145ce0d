"""The bundled maps, graphs, cities and lessons."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pathviz.core.algorithms import SEARCHES, Search
from pathviz.core.explore.strategies import FRONTIER, MICROMOUSE, Strategy
from pathviz.core.setup import Mode, Setup
from pathviz.formats.lesson import Lesson, translated
from pathviz.formats.load import load
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.resources import ASSETS


class Example(NamedTuple):
    file: str
    name: str
    mode: Mode = Mode.PATH
    search: Search | None = None  # what it was drawn to show
    strategy: Strategy | None = None

    def document(self) -> Document[Any]:
        return Document(
            load(ASSETS / ("graphs" if self.mode is Mode.GRAPH else "maps") / self.file).content,
            self.name,
        )

    def adjust(self, setup: Setup) -> Setup:
        setup = replace(setup, mode=self.mode)
        if self.search:
            setup = setup.using(replace(setup.searching, search=self.search, rival=None))
        if self.strategy:
            setup = setup.using(replace(setup.explore, strategy=self.strategy))
        return setup


FIRST_MAP = Example("detour.txt", later("Two obstacles"))
FIRST_CITIES = Example("poland.csv", later("Twelve Polish cities"), Mode.TOUR)
FIRST_GRAPH = Example("seven-towns.txt", later("Seven towns"), Mode.GRAPH, SEARCHES["dijkstra"])
EXAMPLES = (
    FIRST_MAP,
    Example("worked.txt", later("Worked example, 5×5")),
    Example("spiral.txt", later("Spiral")),
    Example("rooms.txt", later("Rooms")),
    Example("no-path.txt", later("No way through")),
    Example("stack-trap.txt", later("The stack’s wrong answer"), search=SEARCHES["stack-early"]),
    Example("marsh.txt", later("Marsh"), search=SEARCHES["astar"]),
    Example("pillars.txt", later("A hall with pillars"), search=SEARCHES["jump-point"]),
    Example("unknown.txt", later("One unknown cell"), Mode.EXPLORE, strategy=FRONTIER),
    Example("contest.txt", later("Micromouse maze"), Mode.EXPLORE, strategy=MICROMOUSE),
    Example("errands.txt", later("Errands"), Mode.MAZE_TOUR),
    FIRST_CITIES,
    FIRST_GRAPH,
    Example("friends.txt", later("Friends, with no weights"), Mode.GRAPH, SEARCHES["bfs"]),
    Example("one-way.txt", later("One-way streets"), Mode.GRAPH, SEARCHES["dijkstra"]),
    Example("too-high.txt", later("An h that is too high"), Mode.GRAPH, SEARCHES["astar"]),
    Example(
        "inconsistent.txt", later("An h that is not consistent"), Mode.GRAPH, SEARCHES["astar"]
    ),
    Example("refund.txt", later("A negative weight"), Mode.GRAPH, SEARCHES["bellman-ford"]),
    Example("seven-towns.txt", later("A limit that rises"), Mode.GRAPH, SEARCHES["ida-star"]),
)


# In the order of the unit in docs/teaching.md. Teachers' notes name a lesson by its number, so
# that never changes.
UNIT = (1, 2, 9, 6, 7, 3, 8, 4, 5)


def lesson_files() -> list[Path]:
    return sorted((ASSETS / "lessons").glob("*.toml"), key=lambda path: UNIT.index(number_of(path)))


def number_of(lesson_file: Path) -> int:
    return int(lesson_file.name.partition("-")[0])


def display_name(document: Document[Any]) -> str:
    if isinstance(document.content, Lesson):
        return translated(document.content.title) or tr("Untitled")
    is_example = any(example.name == document.name for example in EXAMPLES)
    name = tr(document.name) if is_example and not document.path else document.name
    return str(document.content.title or name or tr("Untitled"))
