"""Tell a file's format from its content, and read or write it."""

import re
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path

from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.tour.cities import Cities
from pathviz.formats import (
    city_list,
    dot,
    edge_list,
    micromouse,
    picture,
    saved_cities,
    saved_graph,
    tsplib,
)
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import decode, numbered_lines, read_bytes
from pathviz.formats.movingai import parse_movingai
from pathviz.formats.saved_map import parse_saved_map, states_moves, write_map
from pathviz.formats.scenarios import Scenario, parse_scenarios
from pathviz.formats.text_map import parse_text_map
from pathviz.i18n import tr

Content = Problem | Network | Cities


class Kind(Enum):
    """What a file is to be read as."""

    MAP = "map"
    GRAPH = "graph"
    CITIES = "cities"


@dataclass
class Opened:
    content: Content
    notes: list[str] = field(default_factory=list)  # guesses that the user should hear of
    own_format: bool = False  # so Save may write over the file
    has_no_ends: bool = False  # the format marks no A and B, so the window picks them
    scenarios: list[Scenario] = field(default_factory=list)
    states_moves: bool = False  # or else the window keeps the moves that are in use


class LessonFile(InputError):
    """A lesson where a map or cities were wanted. The window, which can give it, catches this."""

    def __init__(self, text: str) -> None:
        super().__init__(tr("this is a lesson; open it in the window"))
        self.text = text


def load(path: Path, kind: Kind | None = None) -> Opened:
    with blaming(path):
        data = read_bytes(path)
        if picture.is_picture(data):
            problem = picture.parse_picture(data, [], pixels=True)
            return Opened(problem, has_no_ends=problem.start is None)
        text = decode(data)
        if _starts(text, r"version\s+[0-9.]+\s*$"):
            scenarios = parse_scenarios(text, path.parent)
            return Opened(scenarios[0].problem, scenarios=scenarios, states_moves=True)
        opened = parse(text, kind)
        if isinstance(opened.content, Cities) and not opened.own_format:
            opened.content = _with_optimal_tour(opened.content, path, opened.notes)
        return opened


def parse(text: str, kind: Kind | None = None) -> Opened:
    notes: list[str] = []
    if is_lesson(text):
        raise LessonFile(text)
    if _starts(text, r"format\s*:\s*" + saved_cities.FAMILY):
        return Opened(saved_cities.parse_saved_cities(text), own_format=True)
    if _starts(text, r"format\s*:\s*" + saved_graph.FAMILY):
        return Opened(saved_graph.parse_saved_graph(text), own_format=True)
    if dot.is_dot(text):
        return Opened(dot.parse_dot(text))
    if _starts(text, r"format\s*:"):
        problem = parse_saved_map(text, notes)
        return Opened(problem, notes, own_format=True, states_moves=states_moves(text))
    if _starts(text, r"type\s+\S+\s+(height|width)\s"):
        return Opened(parse_movingai(text), has_no_ends=True)
    if tsplib.is_tsplib(text):
        return Opened(tsplib.parse_tsplib(text))
    if micromouse.is_drawn_maze(text):
        return Opened(micromouse.parse_drawn_maze(text))
    if micromouse.is_numbered_maze(text):
        return Opened(micromouse.parse_numbered_maze(text))
    if kind is Kind.GRAPH:
        return Opened(edge_list.parse_edge_list(text, notes), notes)
    if city_list.is_city_list(text):
        return Opened(city_list.parse_city_list(numbered_lines(text)))
    if kind is None and edge_list.is_edge_list(text):
        return Opened(edge_list.parse_edge_list(text, notes), notes)
    return Opened(parse_text_map(numbered_lines(text), notes), notes)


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


def check_drawable(content: Content) -> None:
    if isinstance(content, Cities) and content.weights is not None and not content.points:
        raise InputError(
            tr(
                "this instance gives only distances, so there is nothing to draw; "
                "“pathviz tour” solves it"
            )
        )


def is_lesson(text: str) -> bool:
    pattern = r"""^[ \t]*(format\s*=\s*["']|\[\[scene\]\])"""
    return re.search(pattern, text[:20_000], re.MULTILINE) is not None


def serialise(content: Content) -> str:
    if isinstance(content, Network):
        return saved_graph.write_graph(content)
    return saved_cities.write_cities(content) if isinstance(content, Cities) else write_map(content)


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
