"""The one place that decides what a table of text is: a map, a graph or cities."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from pathviz.core.problem import Problem
from pathviz.core.tour.cities import Cities
from pathviz.formats.cities import city_list, distance_table
from pathviz.formats.files import filled_lines, numbered_lines
from pathviz.formats.graphs import edge_list, matrix, neighbours, node_table
from pathviz.formats.maps.gaps import with_gaps_as_ends
from pathviz.formats.maps.text_map import parse_text_map
from pathviz.formats.reading import Content, Fit, Hints, Kind, Opened
from pathviz.formats.table import SAMPLE, Table


class Format(NamedTuple):
    kind: Kind
    fit: Callable[[Table], Fit]
    read: Callable[[Table, Hints, list[str]], Content]


def _map_fit(table: Table) -> Fit:
    """Whether nearly every cell is one sign, and no end is marked twice."""
    rows = [cells for cells in table.sample if len(cells) > 1]
    rows = rows[next((n for n, row in enumerate(rows[:4]) if max(map(len, row)) < 3), 0) :]
    cells = [cell.upper() for row in rows for cell in row[len(row) > 4 :]]  # less an axis
    signs = sum(re.fullmatch(r"[\W\d_ABSGEX]?|-1", cell) is not None for cell in cells)
    starts = sum(cell.upper() in ("A", "S") for row in rows for cell in row)
    if signs < len(cells) - (len(cells) > 30) * max(2, len(rows[0]) if rows else 0):
        return Fit.NO
    return Fit.LIKELY if starts < 2 and rows and (len(rows[-1]) > 2 or starts) else Fit.POSSIBLE


def _read_map(table: Table, hints: Hints, notes: list[str]) -> Problem:
    problem = parse_text_map(numbered_lines(table.text), notes)
    return with_gaps_as_ends(problem, notes) if hints.finds_ends else problem


MAP = Format(Kind.MAP, _map_fit, _read_map)
EDGES = Format(Kind.GRAPH, edge_list.fit, edge_list.read)
CITIES = Format(Kind.CITIES, city_list.fit, city_list.read)
FORMATS = (  # of those that fit equally well, the first is taken
    Format(Kind.GRAPH, node_table.fit, node_table.read),
    Format(Kind.CITIES, distance_table.fit, distance_table.read),
    Format(Kind.GRAPH, matrix.fit, matrix.read),
    Format(Kind.GRAPH, neighbours.fit, neighbours.read),
    EDGES,
    MAP,
    CITIES,
)
USUAL = {Kind.MAP: MAP, Kind.GRAPH: EDGES, Kind.CITIES: CITIES}


def parse_table(text: str, hints: Hints) -> Opened:
    table, notes = Table(text), list[str]()
    fits = {MAP: Fit.SURE} if _is_drawing(text) else {each: each.fit(table) for each in FORMATS}
    chosen = _chosen(fits, hints)
    content = chosen.read(table, hints, notes)
    is_whole_map = (
        isinstance(content, Problem) and content.start and (content.goals or content.stops)
    )
    others = [each.kind for each, fit in fits.items() if fit and each.kind is not chosen.kind]
    if hints.kind or fits.get(chosen) is Fit.SURE or is_whole_map:
        others = []
    if (
        isinstance(content, Cities)
        and not hints.kind
        and city_list.could_be_places(content)
        and fits[chosen] is not Fit.SURE
    ):
        others.append(Kind.PLACES)
    return Opened(content, notes, list(dict.fromkeys(others)))


def _chosen(fits: dict[Format, Fit], hints: Hints) -> Format:
    ranked = sorted((each for each in fits if fits[each]), key=fits.__getitem__, reverse=True)
    if hints.kind is Kind.PLACES:
        return CITIES
    if hints.kind:
        return next((each for each in ranked if each.kind is hints.kind), USUAL[hints.kind])
    likely = [each for each in ranked if fits[each] >= Fit.LIKELY]
    sure = [each for each in likely if fits[each] is Fit.SURE]
    wanted = [each for each in sure or ranked if each.kind in hints.wanted]
    return (wanted or likely or [MAP])[0]


def _is_drawing(text: str) -> bool:
    """Mostly walls and floor, which no table of names and numbers is."""
    lines = [line[:500] for _, line in islice(filled_lines(text), SAMPLE)]
    rows = [
        line
        for line in lines
        if not re.fullmatch(r"[#%/]*[-=#*%|+: ]*[^\W\d_]{2}.*|[-=|+: ]*", line)
        or "XX" in line.upper()
    ]
    signs = re.sub(
        r"[\s,;\"]|[-+]?\d*\.\d+(?=[\s,;]|$)|-+>|--|-(?=\w)", "", "\n".join(rows), flags=re.M
    )
    walls = len(re.findall(r"[#%█*?xX_]|(?<!\d)\.|\.(?!\d)|-1", signs))
    return len(rows) > len(lines) / 2 and walls > 0.3 * len(signs)
