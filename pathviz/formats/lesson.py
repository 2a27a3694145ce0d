"""Lessons: TOML files of scenes. They hold data only, and can name no code to run."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any

from pathviz.core.editing import blank
from pathviz.core.networks.editing import with_ends
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.problem import MAX_STOPS, Problem
from pathviz.core.setup import Setup
from pathviz.core.tour.cities import random_cities
from pathviz.core.work import finish
from pathviz.formats import toml_table as toml
from pathviz.formats.errors import InputError, printable
from pathviz.formats.files import check_version
from pathviz.formats.graphs.checks import node_named
from pathviz.formats.lesson_keys import read_setup
from pathviz.formats.load import as_graph, as_map, load, parse, serialise
from pathviz.formats.reading import Content, Hints, Kind
from pathviz.formats.toml_table import TomlTable
from pathviz.i18n import LANGUAGES, language, tr

FAMILY = "pathviz-lesson"
MAX_SCENES = 200
MAX_TEXT = 400  # characters; more would not be legible on a projector
LANDMARKS = ("end", "way-back", "circle", "prove", "return", "race", "worse")

SOURCES = ("map", "graph", "cities", "random_cities", "file")
# A line, with any text of several lines that begins on it.
_LINE = re.compile(
    r'''(?:"""(?:\\.|.)*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\n])*"|#[^\n]*|[^\n])*+\n?''', re.DOTALL
)
AS_MAP = Hints(wanted=(Kind.MAP,), finds_ends=False)

Words = dict[str, str]  # by language


class Panel(Enum):
    """What stands beside the picture."""

    PSEUDOCODE = "pseudocode"
    PYTHON = "python"
    WORDS = "words"  # and no code
    NONE = "none"
    BLANK = "blank"  # it keeps its room, so that the picture stays as it is when it fills


@dataclass(frozen=True)
class Scene:
    content: Content
    setup: Setup
    steps: tuple[int | str, ...]  # where the scene opens, then where each click plays to
    caption: Words
    question: Words
    answer: Words
    panel: Panel = Panel.PSEUDOCODE
    file: str = field(default="", compare=False)  # where its content is from, if borrowed too
    is_stand_in: bool = False  # that file cannot be used, so an empty map holds its place
    question_at: int | str | None = None  # one of the steps; if none is named, the first
    answer_at: int | str | None = None  # likewise, the last
    hide_panel_until_answer: bool = False

    @property
    def asked_and_answered(self) -> tuple[int, int]:
        """As places in `steps`."""
        asked = 0 if self.question_at is None else self.steps.index(self.question_at)
        if self.answer_at is None:
            return asked, len(self.steps) - 1
        return asked, self.steps.index(self.answer_at, asked)


@dataclass(frozen=True)
class Lesson:
    title: Words
    scenes: tuple[Scene, ...]
    text: str  # as it is written, comments and all
    folder: Path  # where the files that it names are
    files: Mapping[str, Content]  # as they were read; the disk may have changed since

    @property
    def missing_files(self) -> list[str]:
        return list(dict.fromkeys(scene.file for scene in self.scenes if scene.is_stand_in))


def translated(words: Words) -> str:
    """A text that lacks the language may yet be in its catalogue."""
    english = words.get("en") or next(iter(words.values()), "")
    return words.get(language()) or (tr(english) if len(words) > 1 else english)


def written(content: Content | Lesson) -> str:
    """The text to save, for any kind of document."""
    return content.text if isinstance(content, Lesson) else serialise(content)


def parse_lesson(text: str, folder: Path, held: Mapping[str, Content] | None = None) -> Lesson:
    """`held` is given for a lesson that is already somebody's work, which no file may spoil.

    Those files are not read again, and a scene whose file cannot be used gets a stand-in.
    """
    try:
        data = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        detail, line, *_ = *re.split(r" \(at line (\d+), column \d+\)", str(error)), None
        message = tr("this is not valid TOML: {detail}", detail=printable(detail[:200]))
        raise InputError(message, int(line) if line else text.count("\n") + 1) from error
    top = TomlTable(data, "", text)
    check_version(top.required("format", toml.text), FAMILY, None)
    title = top.required("title", _words)
    tables = top.required("scene", _scene_tables)
    top.refuse_other_keys()

    scenes: list[Scene] = []
    files = dict(held or {})
    parts = blocks(text)
    line = 1 + parts[0].count("\n")
    for number, (data, block) in enumerate(
        zip(tables, [*parts[1:], *[""] * MAX_SCENES], strict=False), 1
    ):
        table = TomlTable(data, tr("scene {number}", number=number), block, line)
        earlier = scenes[-1] if scenes else None
        file = _file_of(table, earlier)
        try:
            scene = _scene(table, earlier, partial(_file_beside, folder, files))
        except InputError:
            if held is None or not file or file in held:
                raise
            scene = _stand_in(table, file)
        scenes.append(replace(scene, file=file))
        line += block.count("\n")
    for scene in scenes:
        if scene.is_stand_in:
            files.pop(scene.file, None)  # so that it is tried again
    return Lesson(title, tuple(scenes), text, folder, files)


def blocks(text: str) -> list[str]:
    """The top of the file, and then each scene with the comments just above it."""
    starts, comments_from, place = [0], None, 0
    for token in _LINE.finditer(text):
        if re.match(r"[ \t]*\[\[\s*scene\s*\]\]", token[0]):
            starts.append(place if comments_from is None else comments_from)
        is_comment = token[0].lstrip().startswith("#")
        comments_from = (place if comments_from is None else comments_from) if is_comment else None
        place = token.end()
    return [text[first:last] for first, last in zip(starts, [*starts[1:], None], strict=True)]


def _file_of(table: TomlTable, earlier: Scene | None) -> str:
    if earlier and table.data.keys().isdisjoint(SOURCES):
        return earlier.file
    return str(table.optional("file", toml.text, ""))


def _scene(table: TomlTable, earlier: Scene | None, read_file: Callable[[str], Content]) -> Scene:
    readers: dict[str, Callable[[Any], Content]] = {
        "map": lambda value: as_map(parse(toml.text(value), AS_MAP).content),
        "graph": lambda value: as_graph(parse(toml.text(value), Hints(Kind.GRAPH)).content),
        "cities": lambda value: parse(toml.text(value), Hints(wanted=(Kind.CITIES,))).content,
        "random_cities": lambda value: random_cities(toml.between(1, MAX_STOPS, int)(value), 1),
        "file": lambda value: read_file(toml.text(value)),
    }
    given = [key for key in SOURCES if key in table.data]
    if len(given) > 1 or (not given and earlier is None):
        raise table.error(", ".join(given or readers), tr("give exactly one of these"))
    if given:
        content = table.required(given[0], readers[given[0]])
    else:
        assert earlier
        if earlier.is_stand_in:
            return _stand_in(table, earlier.file)
        content = earlier.content

    if isinstance(content, Network):
        content = _adjusted_graph(table, content)
    setup = read_setup(table, content)
    if isinstance(content, Problem) and "moves" in table.data:
        content = replace(content, moves=table.required("moves", toml.one_of((4, 8))))
    scene = _with_words(table, content, setup)
    table.refuse_other_keys()
    return scene


def _stand_in(table: TomlTable, file: str) -> Scene:
    """Its other keys mean nothing without the file. They stay in the text, unread."""
    scene = _with_words(table, replace(blank(9, 5), title=file), Setup())
    return replace(scene, is_stand_in=True)


def _with_words(table: TomlTable, content: Content, setup: Setup) -> Scene:
    steps = table.optional("steps", _steps, (0, "end"))
    question_at = table.optional("question_at", step_among(steps), None)
    return Scene(
        content,
        setup,
        steps,
        table.required("caption", _words),
        table.optional("question", _words, {}),
        table.optional("answer", _words, {}),
        Panel(table.optional("panel", toml.one_of([each.value for each in Panel]), "pseudocode")),
        question_at=question_at,
        answer_at=table.optional("answer_at", step_among(steps, question_at), None),
        hide_panel_until_answer=table.optional("hide_panel_until_answer", toml.flag, False),
    )


def step_among(steps: Sequence[int | str], first: int | str | None = None) -> toml.Reader:
    """Reads one of a scene's steps, no earlier than `first`."""
    return toml.one_of(dict.fromkeys(steps if first is None else steps[steps.index(first) :]))


def _adjusted_graph(table: TomlTable, network: Network) -> Network:
    def node(value: Any) -> str | None:
        name = str(value) if type(value) is int else toml.text(value)
        return node_named(network, name) if name else None

    network = finish(laid_out(with_ends(network)))
    return replace(
        network,
        directed=table.optional("directed", toml.flag, network.directed),
        start=table.optional("start", node, network.start),
        goal=table.optional("goal", node, network.goal),
    )


def _file_beside(folder: Path, files: dict[str, Content], name: str) -> Content:
    if Path(name).name != name or not name.isprintable():
        raise InputError(tr("name a file in the lesson’s own folder"))
    if name not in files:
        files[name] = load(folder / name, Hints(wanted=(Kind.MAP, Kind.CITIES))).content
    return files[name]


def _scene_tables(value: Any) -> list[dict[str, Any]]:
    is_tables = isinstance(value, list) and all(isinstance(table, dict) for table in value)
    if not is_tables or not 1 <= len(value) <= MAX_SCENES:
        raise InputError(tr("expected from 1 to {limit} [[scene]] tables", limit=MAX_SCENES))
    return list(value)


def _words(value: Any) -> Words:
    """One text for all languages, or a table with one for each."""
    table = value if isinstance(value, dict) and value else {"en": value}
    words = {toml.one_of(LANGUAGES)(code): toml.text(text) for code, text in table.items()}
    if max(map(len, words.values())) > MAX_TEXT:
        raise InputError(tr("the text is longer than {limit} characters", limit=MAX_TEXT))
    return {code: re.sub(r"[ \t\r\n]+", " ", text).strip() for code, text in words.items()}


def _steps(value: Any) -> tuple[int | str, ...]:
    def is_step(step: Any) -> bool:
        return (type(step) is int and step >= 0) or (type(step) is str and step in LANDMARKS)

    if not isinstance(value, list) or not value or not all(map(is_step, value)):
        raise InputError(
            tr("expected a list of step numbers or of: {words}", words=", ".join(LANDMARKS))
        )
    return tuple(value)
