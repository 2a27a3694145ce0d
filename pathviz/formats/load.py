"""Tell a file's format from its content, and read or write it."""

import re
from dataclasses import replace
from pathlib import Path

from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.tour.cities import Cities
from pathviz.formats import literals, picture, spreadsheet
from pathviz.formats.cities import saved_cities, tsplib
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import decode, not_text, read_bytes
from pathviz.formats.graphs import dictionary, dimacs, dot, edge_list, interchange, saved_graph
from pathviz.formats.kinds import parse_table
from pathviz.formats.maps import line_drawing, micromouse, saved_map
from pathviz.formats.maps.gaps import with_gaps_as_ends
from pathviz.formats.maps.movingai import parse_movingai
from pathviz.formats.maps.scenarios import left_out, parse_scenarios
from pathviz.formats.reading import Content, Hints, Opened
from pathviz.formats.table import Table
from pathviz.i18n import tr

NO_HINTS = Hints()
MAX_LINES = 3_000_000  # more than the largest graph takes, in its longest format
_TOO_MANY_LINES = re.compile(rf"(?:\n*+[^\n]++){{{MAX_LINES + 1}}}+")  # empty ones cost nothing


class LessonFile(InputError):
    """A lesson where a map or cities were wanted. The window, which can give it, catches this."""

    def __init__(self, text: str) -> None:
        super().__init__(tr("this is a lesson; open it in the window"))
        self.text = text


def load(path: Path, hints: Hints = NO_HINTS) -> Opened:
    with blaming(path):
        return parse_bytes(read_bytes(path), path, hints)


def parse_bytes(data: bytes, path: Path, hints: Hints = NO_HINTS) -> Opened:
    """The path says where to look for the files that go with this one."""
    notes: list[str] = []
    if picture.is_picture(data):
        problem = picture.parse_picture(data, notes, hints.pixels)
        return Opened(problem, notes, has_no_ends=problem.start is None)
    if micromouse.is_binary_maze(data):
        return Opened(micromouse.parse_binary_maze(data), is_contest=True)
    text = text_of(data)
    if _starts(text, r"version\s+[0-9.]+\s*$"):
        scenarios, faults = parse_scenarios(text, path.parent)
        return Opened(
            scenarios[0].problem, left_out(faults), scenarios=scenarios, states_moves=True
        )
    opened = parse(text, hints)
    if isinstance(opened.content, Cities) and not opened.own_format and path.name:
        opened.content = _with_optimal_tour(opened.content, path, opened.notes)
    return opened


def text_of(data: bytes) -> str:
    return spreadsheet.workbook_text(data) if spreadsheet.is_workbook(data) else decode(data)


def parse(text: str, hints: Hints = NO_HINTS) -> Opened:
    """First the formats that announce themselves; whatever is left is some kind of table."""
    notes: list[str] = []
    if _TOO_MANY_LINES.match(text):
        raise InputError(tr("the file has more than {limit} lines", limit=MAX_LINES))
    if _starts(text, r"format\s*:\s*" + saved_cities.FAMILY):
        return Opened(saved_cities.parse_saved_cities(text), own_format=True)
    if _starts(text, r"format\s*:\s*" + saved_graph.FAMILY):
        return Opened(saved_graph.parse_saved_graph(text), own_format=True)
    if _starts(text, r"format\s*:"):
        problem = saved_map.parse_saved_map(text, notes)
        return Opened(problem, notes, own_format=True, states_moves=saved_map.states_moves(text))
    if "\0" in text:
        raise not_text()
    if is_lesson(text):
        raise LessonFile(text)
    if "```" in text:  # the fences round a block that was copied from Markdown
        text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    if _starts(text, r"type\s+\S+\s+(height|width)\s"):
        return _moving_ai(text, hints)
    if tsplib.is_tsplib(text):
        return Opened(tsplib.parse_tsplib(text))
    if dot.is_dot(text):
        return Opened(dot.parse_dot(text))
    if dimacs.is_dimacs(text):
        return Opened(dimacs.parse_dimacs(text))
    if interchange.format_of(text):
        return Opened(interchange.parse_interchange(text, notes), notes)
    if literals.is_literal(text) and not edge_list.has_links(Table(text)):  # under {A, B, C}
        return _literal(text, hints)
    if line_drawing.is_line_drawing(text):
        return _drawn_maze(text)
    if not hints.kind and micromouse.is_numbered_maze(text):
        return Opened(micromouse.parse_numbered_maze(text), is_contest=True)
    return parse_table(text, hints)


def _moving_ai(text: str, hints: Hints) -> Opened:
    shores = parse_movingai(text)
    lands = shores.is_water(hints.start) and not shores.is_water(hints.goal)
    note = tr("This path starts in water and ends on land, so it may cross the shore either way.")
    return Opened(shores.between(hints.start, hints.goal), [note] * lands, has_no_ends=True)


def _literal(text: str, hints: Hints) -> Opened:
    value, notes = literals.parse_literal(text), list[str]()
    if network := dictionary.graph_in(value, notes):
        if "UndirectedGraph(" in text:  # which adds the ways back
            return Opened(replace(network, directed=False))
        return Opened(network, notes)
    try:
        return parse_table(literals.as_table(value), hints)
    except InputError as error:  # its rows are not the file's lines
        place = tr("row {row}", row=str(error.line))
        raise InputError(
            tr("{place}: {cause}", place=place, cause=error.cause) if error.line else error.cause
        ) from error


def _drawn_maze(text: str) -> Opened:
    notes: list[str] = []
    maze = with_gaps_as_ends(line_drawing.parse_line_drawing(text), notes)
    is_square = maze.width == maze.height and maze.width in (33, 65)
    is_contest = not notes and (is_square or "o---" in text)
    if not (is_contest or (maze.start and maze.goals)):
        notes.append(tr("An unmarked end was put as in a contest: A bottom left, B in the centre."))
    return Opened(micromouse.with_contest_ends(maze), notes, is_contest=is_contest)


def as_map(content: Content) -> Problem:
    if isinstance(content, Cities):
        raise InputError(tr("this is a list of cities, not a map; try “pathviz tour”"))
    if isinstance(content, Network):
        raise InputError(tr("this is a graph, not a map; try “pathviz solve”"))
    return content


def as_graph(content: Content) -> Network:
    if not isinstance(content, Network):
        raise InputError(tr("this is not a graph"))
    return content


def is_lesson(text: str) -> bool:
    pattern = r"""^[ \t]*(format\s*=\s*["']|\[\[scene\]\])"""
    return re.search(pattern, text[:20_000], re.MULTILINE) is not None


def serialise(content: Content) -> str:
    if isinstance(content, Network):
        return saved_graph.write_graph(content)
    return (
        saved_cities.write_cities(content)
        if isinstance(content, Cities)
        else saved_map.write_map(content)
    )


def _starts(text: str, pattern: str) -> bool:
    return re.match(r"\s*+" + pattern, text, re.IGNORECASE | re.MULTILINE) is not None


def _with_optimal_tour(cities: Cities, path: Path, notes: list[str]) -> Cities:
    beside = path.with_suffix(".opt.tour")
    if not beside.is_file():
        return cities
    try:
        with blaming(beside):
            tour = tsplib.parse_tour(decode(read_bytes(beside)), len(cities))
    except InputError as error:  # the cities are still good without it
        notes.append(str(error))
        return cities
    return replace(cities, optimal_tour=tour)
