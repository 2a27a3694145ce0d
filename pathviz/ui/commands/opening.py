"""Opening a file, or what is pasted. Where a guess was made, a preview comes first."""

import io
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import pygame

from pathviz.core.algorithms import SEARCHES
from pathviz.core.editing import with_far_ends
from pathviz.core.explore.strategies import FRONTIER, MICROMOUSE
from pathviz.core.networks.editing import with_ends
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, Setup, natural_mode
from pathviz.core.work import finish
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import read_bytes
from pathviz.formats.graphs.checks import undirected_note
from pathviz.formats.lesson import Lesson, parse_lesson
from pathviz.formats.load import NO_HINTS, LessonFile, parse_bytes, text_of
from pathviz.formats.picture import is_picture
from pathviz.formats.reading import Hints, Kind, Opened
from pathviz.i18n import later, tr
from pathviz.narration.contents import read_as
from pathviz.playback.document import Document
from pathviz.student.search import is_student_file
from pathviz.ui.commands import filing, marking
from pathviz.ui.dialogs.requests import Confirm, Preview, Reply, RunJob, Then
from pathviz.ui.workspace.background import in_background
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.workspace import Adjust, unchanged

QUICK_BYTES = 4000
AS_KIND = {
    Kind.MAP: later("As a map"),
    Kind.GRAPH: later("As a graph"),
    Kind.CITIES: later("As cities"),
    Kind.PLACES: later("As places on the Earth"),
}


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


def open_path(session: Session, path: Path) -> Reply:
    """The file is read first, so a bad one changes nothing."""
    if path.is_dir():
        return marking.ask_task(session, path)
    if not is_student_file(path.name):
        return offer(session, Brought.from_file(path))
    message = tr(
        "“{name}” is a program. It will run with all your rights on this computer.", name=path.name
    )
    run = partial(run_student, session, path)
    return Confirm(tr("Run it as a search?"), message, [(tr("Run"), run)])


def run_student(session: Session, path: Path) -> None:
    search = session.load_student(path)
    if session.mode is not Mode.GRAPH:
        session.set_mode(Mode.PATH)
    session.work.restart(replace(session.work.setup.searching, search=search))


def paste(session: Session) -> Reply:
    """A spreadsheet copies its cells both as text and as a picture, so text comes first."""
    if (text := pygame.scrap.get_text()).strip():
        return offer(session, Brought(text.encode("utf-8-sig", "replace")))
    from PIL import Image, ImageGrab

    try:
        copied = ImageGrab.grabclipboard()
    except (NotImplementedError, OSError):
        raise InputError(
            tr("there is no text to paste, and on Linux a picture needs xclip or wl-paste")
        ) from None
    if isinstance(copied, Image.Image):
        copied.save(file := io.BytesIO(), "PNG", compress_level=1)
        return offer(session, Brought(file.getvalue()))
    if copied:
        return open_path(session, Path(copied[0]))
    raise InputError(tr("there is nothing to paste; copy a map, a table or a picture first"))


def offer(session: Session, brought: Brought) -> Reply:
    return brought.reading(NO_HINTS, partial(consider, session, brought, hints=NO_HINTS))


def consider(
    session: Session,
    brought: Brought,
    opened: Opened | Lesson,
    hints: Hints,
    insist: Adjust = unchanged,
) -> Reply:
    """`insist` has the last word on the setup, after what suits the file."""
    if brought.path.name:
        session.settings.remember_file(brought.path)
    if isinstance(opened, Lesson):
        path = brought.path.absolute() if brought.path.name else None
        return filing.open_lesson(session, Document(opened, brought.path.name, path))
    if opened.scenarios:
        shown = filing.show_scenario(
            session, opened.scenarios, 0, lambda setup: insist(_for_scenarios(setup))
        )
        session.tell(" ".join(opened.notes))
        return shown
    if opened.own_format or not (opened.notes or opened.others):
        return _take_in(session, brought.path, opened, insist)
    return _preview(session, brought, opened, [hints, *_other_ways(brought, opened, hints)], insist)


def _other_ways(brought: Brought, opened: Opened, hints: Hints) -> list[Hints]:
    ways = [replace(hints, kind=kind) for kind in opened.others]
    if is_picture(brought.data) and not hints.pixels:
        ways.append(replace(hints, pixels=True))
    if undirected_note() in opened.notes or Kind.GRAPH in opened.others:
        ways.append(replace(hints, kind=Kind.GRAPH, directed=True))
    return ways


def _preview(
    session: Session,
    brought: Brought,
    opened: Opened,
    ways: list[Hints],
    insist: Adjust,
    shown: int = 0,
) -> Preview:
    def read_again(way: int) -> Reply:
        return brought.reading(ways[way], partial(show_again, way))

    def show_again(way: int, other: Opened | Lesson) -> Preview:
        assert isinstance(other, Opened)
        return _preview(session, brought, other, ways, insist if way == 0 else unchanged, way)

    def label(way: int) -> str:
        hints = ways[way]
        if way and hints.pixels != ways[0].pixels:
            return tr("A pixel to a cell")
        if way and hints.directed != ways[0].directed:
            return tr("As a directed graph")
        return tr(AS_KIND[hints.kind]) if way and hints.kind else tr("As at first")

    others: list[tuple[str, Then]] = [
        (label(n), partial(read_again, n)) for n in range(len(ways)) if n != shown
    ]
    return Preview(
        brought.path.name or tr("Clipboard"),
        " ".join([read_as(opened.content), *opened.notes, *_picked_ends(opened)]),
        brought.data if is_picture(brought.data) else brought.text[:20_000],
        opened.content,
        partial(_take_in, session, brought.path, replace(opened, notes=[]), insist),
        others,
    )


def _picked_ends(opened: Opened) -> list[str]:
    return [
        tr("This file marks no A or B, so they were put in opposite corners.")
    ] * opened.has_no_ends


def _take_in(session: Session, path: Path, opened: Opened, insist: Adjust) -> Reply:
    document = Document(
        opened.content, path.name, path.absolute() if opened.own_format and path.name else None
    )
    if not path.name:
        document.mark_unsaved()
    return filing.replace_with(
        session,
        document,
        lambda setup: insist(suited(opened, setup)),
        then=partial(session.tell, " ".join(opened.notes + _picked_ends(opened))),
        states_moves=opened.states_moves,
    )


def _for_scenarios(setup: Setup) -> Setup:
    """The published lengths are the cheapest, so the search must find such paths."""
    return replace(setup, mode=Mode.PATH).using(replace(setup.path, search=SEARCHES["astar"]))


def suited(opened: Opened, setup: Setup) -> Setup:
    if not isinstance(problem := opened.content, Problem):
        return setup
    if problem.thin_walls:
        setup = setup.using(replace(setup.explore, strategy=MICROMOUSE))
        return replace(setup, mode=Mode.EXPLORE if opened.is_contest else Mode.PATH)
    mode = natural_mode(problem)
    if mode is Mode.EXPLORE:
        setup = setup.using(replace(setup.explore, strategy=FRONTIER))
    return setup if mode is Mode.PATH else replace(setup, mode=mode)
