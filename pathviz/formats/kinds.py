"""The one place that decides what a table of text is: a map, a graph or cities."""

from collections.abc import Callable
from typing import NamedTuple

from pathviz.core.problem import Problem
from pathviz.core.tour.cities import Cities
from pathviz.formats.cities import city_list, distance_table
from pathviz.formats.errors import InputError
from pathviz.formats.files import numbered_lines
from pathviz.formats.graphs import edge_list, matrix, neighbours, node_table
from pathviz.formats.maps import likeness
from pathviz.formats.maps.gaps import with_gaps_as_ends
from pathviz.formats.maps.text_map import parse_text_map
from pathviz.formats.reading import Content, Fit, Hints, Kind, Opened
from pathviz.formats.table import Table
from pathviz.i18n import tr


class Format(NamedTuple):
    kind: Kind
    fit: Callable[[Table], Fit]
    read: Callable[[Table, Hints, list[str]], Content]


def _read_map(table: Table, hints: Hints, notes: list[str]) -> Problem:
    problem = parse_text_map(numbered_lines(table.text), notes)
    return with_gaps_as_ends(problem, notes) if hints.finds_ends else problem


MAP = Format(Kind.MAP, likeness.fit, _read_map)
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
    table = Table(text)
    is_map = hints.kind is None and likeness.is_surely_a_map(text, hints.wanted)
    fits = {MAP: Fit.SURE} if is_map else {each: each.fit(table) for each in FORMATS}
    chosen = _chosen(fits, hints)
    try:
        return _read_as(chosen, table, fits, hints)
    except InputError:
        was_last_resort = chosen is MAP and not fits[MAP] and not hints.kind
        if not (was_last_resort and likeness.is_no_map(table)):
            raise
    if possible := [each for each in fits if fits[each]]:
        return _read_as(possible[0], table, fits, hints)
    message = tr(
        "this table is not a map, edges such as “A B 2”, a square matrix, "
        "or cities such as “name,x,y”"
    )
    raise InputError(message)


def _read_as(chosen: Format, table: Table, fits: dict[Format, Fit], hints: Hints) -> Opened:
    notes: list[str] = []
    content = chosen.read(table, hints, notes)
    is_whole_map = (
        isinstance(content, Problem) and content.start and (content.goals or content.stops)
    )
    if hints.kind or fits[chosen] is Fit.SURE or is_whole_map:
        return Opened(content, notes)
    others = [each.kind for each, fit in fits.items() if fit and each.kind is not chosen.kind]
    if isinstance(content, Cities) and city_list.could_be_places(content):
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
    wanted = [each for each in sure or ranked if each.kind in hints.wanted[:1]]
    return (wanted or likely or [MAP])[0]
