"""Tell a file's format from its content, and read or write it."""

import re
from dataclasses import replace
from pathlib import Path

from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.tour.cities import Cities
from pathviz.formats import literals, picture, spreadsheet
from pathviz.formats.account import Account
from pathviz.formats.cities import saved_cities, tsplib
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import decode, in_one_form, not_text, plain_line_ends, read_bytes
from pathviz.formats.graphs import arrows, dictionary, dimacs, dot, gml, graphml, pajek, saved_graph
from pathviz.formats.graphs.oddities import examined
from pathviz.formats.graphs.weights import measured
from pathviz.formats.kinds import parse_table
from pathviz.formats.maps import line_drawing, micromouse, saved_map
from pathviz.formats.maps.gaps import with_gaps_as_ends
from pathviz.formats.maps.movingai import parse_movingai
from pathviz.formats.maps.scenarios import left_out, parse_scenarios
from pathviz.formats.reading import Content, Hints, Kind, Note, Opened, Option
from pathviz.formats.table import TextTable
from pathviz.i18n import later, tr

NO_HINTS = Hints()
MAX_LINES = 3_000_000  # more than the largest graph takes, in its longest format
_TOO_MANY_LINES = re.compile(rf"(?:\n*+[^\n]++){{{MAX_LINES + 1}}}+")  # empty ones cost nothing
_SELF_NAMED = (  # how each is told, and how it is read
    (graphml.is_xml, graphml.parse_graphml),
    (tsplib.is_tsplib, tsplib.parse_tsplib),
    (dot.is_dot, dot.parse_dot),
    (dimacs.is_dimacs, dimacs.parse_dimacs),
    (gml.is_gml, gml.parse_gml),
    (pajek.is_pajek, pajek.parse_pajek),
)
_AS_XLSX = later("{format} files are not read; save this one as .xlsx or .csv")
_AS_PICTURE = later("{format} files are not read; save the picture as JPEG or PNG")
_AS_TEXT = later("{format} files are not read; copy what you need from it, and paste it")
_ARCHIVE = later("this is a {format} archive; unpack it, and open a file from it")


class LessonFile(InputError):
    """A lesson where a map or cities were wanted. The window, which can give it, catches this."""

    def __init__(self, text: str) -> None:
        super().__init__(tr("this is a lesson; open it in the window"))
        self.text = text


def load(path: Path, hints: Hints = NO_HINTS) -> Opened:
    with blaming(path):
        return parse_bytes(read_bytes(path), path, Account(hints))


def parse(text: str, hints: Hints = NO_HINTS) -> Opened:
    account = Account(hints)
    return _settled(_text(plain_line_ends(text), account), account)


def parse_bytes(data: bytes, path: Path, account: Account) -> Opened:
    """The path says where to look for the files that go with this one."""
    return _settled(_bytes(data, path, account), account)


def _settled(opened: Opened, account: Account) -> Opened:
    if isinstance(opened.content, Network) and not opened.own_format:
        opened.content = measured(examined(opened.content, account), account)
    if isinstance(opened.content, Network) and account.hints.directed is not None:
        opened.content = replace(opened.content, directed=account.hints.directed)
    opened.notes = account.close()
    return opened


def _bytes(data: bytes, path: Path, account: Account) -> Opened:
    if picture.is_picture(data):
        return _picture(data, account)
    if micromouse.is_binary_maze(data):
        return Opened(micromouse.parse_binary_maze(data), is_contest=True)
    refuse_foreign(data)
    is_workbook = spreadsheet.is_workbook(data)
    text = spreadsheet.workbook_text(data, account) if is_workbook else decode(data)
    if _starts(text, r"version\s+[0-9.]+\s*\n\s*(\S+\s+){8}|version\s+[0-9.]+\s*\Z"):
        scenarios, faults = parse_scenarios(account.open(text), path.parent)
        account.use_span()
        account.notes += map(Note, left_out(faults))
        return Opened(scenarios[0].problem, scenarios=scenarios, states_moves=True)
    opened = _text(text, account)
    if isinstance(opened.content, Cities) and not opened.own_format and path.name:
        opened.content = _with_optimal_tour(opened.content, path, account)
    return opened


def _picture(data: bytes, account: Account) -> Opened:
    notes: list[str] = []
    problem = picture.parse_picture(data, notes, account.hints.pixels)
    account.notes += (Note(text, Option.PIXELS) for text in notes)
    return Opened(problem, has_no_ends=problem.start is None)


def _text(text: str, account: Account) -> Opened:
    """First the formats that announce themselves; whatever is left is some kind of table."""
    hints = account.hints
    if _TOO_MANY_LINES.match(text):
        raise InputError(tr("the file has more than {limit} lines", limit=MAX_LINES))
    if _starts(text, r"format\s*:\s*pathviz"):
        account.text = text
        return _own_format(text)
    if "\0" in text:
        raise not_text()
    if is_lesson(text):
        raise LessonFile(text)
    text = account.open(in_one_form(text))
    if "```" in text:  # the fences round a block that was copied from Markdown
        text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    if _starts(text, r"type\s+\S+\s+(height|width)\s"):
        return _moving_ai(text, account)
    for is_it, read in _SELF_NAMED:
        if is_it(text):
            return Opened(read(text, account))
    is_literal = literals.is_literal(text) and "[" not in hints.signs
    if is_literal and not arrows.has_links(TextTable(text)):  # which may stand under {A, B, C}
        return _literal(text, account)
    if not (hints.columns or hints.form) and line_drawing.is_line_drawing(text):
        return _drawn_maze(text, account)
    is_told = hints.kind or hints.columns or hints.signs
    if not is_told and micromouse.is_numbered_maze(text):
        account.use_span()
        return Opened(micromouse.parse_numbered_maze(text), is_contest=True)
    return parse_table(text, account)


def _own_format(text: str) -> Opened:
    """Each line of these is read, or refused."""
    if _starts(text, r"format\s*:\s*" + saved_cities.FAMILY):
        return Opened(saved_cities.parse_saved_cities(text), own_format=True)
    if _starts(text, r"format\s*:\s*" + saved_graph.FAMILY):
        return Opened(saved_graph.parse_saved_graph(text), own_format=True)
    problem = saved_map.parse_saved_map(text)
    return Opened(problem, own_format=True, states_moves=saved_map.states_moves(text))


def _moving_ai(text: str, account: Account) -> Opened:
    shores, start, goal = parse_movingai(text), account.hints.start, account.hints.goal
    account.use_span()
    if shores.is_water(start) and not shores.is_water(goal):
        account.guess(
            tr("This path starts in water and ends on land, so it may cross the shore either way.")
        )
    return Opened(shores.between(start, goal), has_no_ends=True)


def _literal(text: str, account: Account) -> Opened:
    value, hints = literals.parse_literal(text, account), account.hints
    is_told_table = hints.columns or hints.signs or hints.kind not in (None, Kind.GRAPH)
    if not is_told_table and (network := dictionary.graph_in(value, account)):
        account.choices.is_table, account.choices.kind = True, Kind.GRAPH
        return Opened(network)
    rows = Account(replace(hints, lines=()), account.choices)  # they are not the file's lines
    account.choices.has_own_rows = True
    try:
        opened = parse_table(rows.open(literals.as_table(value, account)), rows)
    except InputError as error:
        place = tr("row {row}", row=str(error.line))
        raise InputError(
            tr("{place}: {cause}", place=place, cause=error.cause) if error.line else error.cause
        ) from error
    account.notes += rows.close()
    return opened


def _drawn_maze(text: str, account: Account) -> Opened:
    drawn = line_drawing.parse_line_drawing(text, account)
    maze = with_gaps_as_ends(drawn, account)
    is_square = maze.width == maze.height and maze.width in (33, 65)
    is_contest = maze is drawn and (is_square or "o---" in text)
    if not (is_contest or (maze.start and maze.goals)):
        message = tr("An unmarked end was put as in a contest: A bottom left, B in the centre.")
        account.guess(message)
    return Opened(micromouse.with_contest_ends(maze), is_contest=is_contest)


def as_map(content: Content) -> Problem:
    if not isinstance(content, Problem):
        raise not_a_map(content)
    return content


def not_a_map(content: Content) -> InputError:
    if isinstance(content, Cities):
        return InputError(tr("this is a list of cities, not a map; try “pathviz tour”"))
    return InputError(tr("this is a graph, not a map; try “pathviz solve”"))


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


def _with_optimal_tour(cities: Cities, path: Path, account: Account) -> Cities:
    beside = path.with_suffix(".opt.tour")
    if not beside.is_file():
        return cities
    try:
        with blaming(beside):
            tour = tsplib.parse_tour(decode(read_bytes(beside)), len(cities))
    except InputError as error:  # the cities are still good without it
        account.guess(str(error))
        return cities
    return replace(cities, optimal_tour=tour)


def refuse_foreign(data: bytes) -> None:
    """A file that is known by its first bytes, and is not read: say what to save it as."""
    is_zip, is_office = data.startswith(b"PK\x03\x04"), data.startswith(b"\xd0\xcf\x11\xe0")
    brand = data[8:12] if data[4:8] == b"ftyp" else b""
    if is_office and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(tr("this file has a password; save a copy without one"))
    if is_zip and (b"xl/workbook.xml" in data or b"PK\x05\x06" not in data[-70_000:]):
        return  # a workbook, whole or cut short
    known = (
        (is_zip and b"opendocument.spreadsheet" in data, ".ods", _AS_XLSX),
        (is_zip and b"xl/workbook.bin" in data, ".xlsb", _AS_XLSX),
        (is_zip and b"Index/Document.iwa" in data, ".numbers", _AS_XLSX),
        (is_zip and b"word/document.xml" in data, ".docx", _AS_TEXT),
        (is_zip and b"opendocument.text" in data, ".odt", _AS_TEXT),
        (is_zip, "zip", _ARCHIVE),
        (data.startswith(b"\x1f\x8b"), "gzip", _ARCHIVE),
        (is_office and "WordDocument".encode("utf-16-le") in data, ".doc", _AS_TEXT),
        (is_office, ".xls", _AS_XLSX),
        (brand == b"avif", "AVIF", _AS_PICTURE),
        (brand[:2] == b"he" or brand in (b"mif1", b"msf1"), "HEIC", _AS_PICTURE),
        (data.startswith(b"%PDF-"), "PDF", _AS_PICTURE),
        (data.lstrip()[:1] == b"<" and b"<svg" in data[:1000], "SVG", _AS_PICTURE),
    )
    for is_it, name, advice in known:
        if is_it:
            raise InputError(tr(advice, format=name))
