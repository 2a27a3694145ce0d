"""The one place that decides what a table of text is: a map, a graph or cities.

The user's word comes first, then the file's own heading, and only then a guess.
"""

from collections.abc import Callable
from typing import NamedTuple

from pathviz.core.problem import Problem
from pathviz.core.tour.cities import Cities
from pathviz.formats import number_matrix
from pathviz.formats.account import Account
from pathviz.formats.cities import city_list, distance_table
from pathviz.formats.errors import InputError
from pathviz.formats.graphs import edge_list, matrix, neighbours, node_table
from pathviz.formats.maps import detection, micromouse
from pathviz.formats.maps.gaps import with_gaps_as_ends
from pathviz.formats.maps.stream import rows_of_stream
from pathviz.formats.maps.text_map import parse_text_map
from pathviz.formats.reading import (
    Content,
    Fit,
    GraphForm,
    Hints,
    Kind,
    Opened,
    Option,
    Role,
    kind_of,
)
from pathviz.formats.table import SAMPLE, TextTable
from pathviz.i18n import tr


class Format(NamedTuple):
    kind: Kind
    fit: Callable[[TextTable], Fit]
    read: Callable[[TextTable, Account], Content]
    form: GraphForm | None = None


def _read_map(table: TextTable, account: Account) -> Problem:
    problem = parse_text_map(table.text, account)
    return with_gaps_as_ends(problem, account) if account.hints.finds_ends else problem


MAP = Format(Kind.MAP, detection.fit, _read_map)
EDGES = Format(Kind.GRAPH, edge_list.fit, edge_list.read, GraphForm.EDGES)
CITIES = Format(Kind.CITIES, city_list.fit, city_list.read)
DISTANCES = Format(Kind.CITIES, distance_table.fit, distance_table.read)
MATRIX = Format(Kind.GRAPH, matrix.fit, matrix.read, GraphForm.MATRIX)
FORMATS = (  # of those that fit equally well, the first is taken
    Format(Kind.GRAPH, node_table.fit, node_table.read),
    DISTANCES,
    MATRIX,
    Format(Kind.GRAPH, neighbours.fit, neighbours.read, GraphForm.NEIGHBOURS),
    EDGES,
    MAP,
    CITIES,
)
USUAL = {Kind.MAP: MAP, Kind.GRAPH: EDGES, Kind.CITIES: CITIES}
POINTS = ({Role.X, Role.Y}, {Role.LAT, Role.LON})


def parse_table(text: str, account: Account) -> Opened:
    table, choices = TextTable(text), account.choices
    choices.is_table = True
    told = _told(table, account)
    if told in (None, MAP) and micromouse.is_table_of_rooms(table):
        choices.kind = Kind.MAP
        return Opened(micromouse.parse_table_of_rooms(table, account), has_no_ends=True)
    fits = {told: Fit.SURE} if told else _fits(table, account.hints)
    chosen = told or _best(fits, account.hints) or _last_resort(table, fits, account)
    choices.kind, choices.form = chosen.kind, chosen.form
    content = chosen.read(table, account)
    choices.kind = kind_of(content)
    if chosen is not MAP:
        account.use(table.wrapped)
    is_whole_map = (
        isinstance(content, Problem) and content.start and (content.goals or content.stops)
    )
    if account.hints.kind or fits.get(chosen) is Fit.SURE or is_whole_map:
        return Opened(content)
    others = [each.kind for each, fit in fits.items() if fit and each.kind is not chosen.kind]
    if isinstance(content, Cities) and city_list.could_be_places(content):
        others.append(Kind.PLACES)
    return Opened(content, others=list(dict.fromkeys(others)))


def _told(table: TextTable, account: Account) -> Format | None:
    hints = account.hints
    if hints.columns:
        _show_columns(table, account)
        return _with_roles([role for role in hints.columns if role is not Role.SKIP])
    if hints.form:
        return next(each for each in FORMATS if each.form is hints.form)
    if hints.kind is Kind.MAP or (hints.signs and not hints.kind):
        return MAP
    return CITIES if hints.kind is Kind.PLACES else None


def _with_roles(roles: list[Role]) -> Format:
    if len(set(roles)) == len(roles):
        if set(roles) - {Role.WEIGHT} == {Role.FROM, Role.TO}:
            return EDGES
        if set(roles) - {Role.NAME} in POINTS:
            return CITIES
    message = tr(
        "edges need one column “from” and one “to”, and may have “weight”; "
        "cities need “x” and “y”, or “lat” and “lon”, and may have “name”"
    )
    raise InputError(message)


def _fits(table: TextTable, hints: Hints) -> dict[Format, Fit]:
    if not hints.kind and rows_of_stream(table.text):
        return {MAP: Fit.SURE}
    is_said = hints.kind or edge_list.has_heading(table)
    if not is_said and detection.is_surely_a_map(table.text, hints.wanted):
        rivals = [] if Kind.MAP in hints.wanted else [f for f in FORMATS if f.kind in hints.wanted]
        if all(each.fit(table) < Fit.LIKELY for each in rivals):
            return {MAP: Fit.SURE}
    if number_matrix.has_names(table) and number_matrix.glance(
        table
    ):  # its heading names no roles, but nodes
        return {each: each.fit(table) for each in (DISTANCES, MATRIX, MAP)}
    return {each: each.fit(table) for each in FORMATS}


def _best(fits: dict[Format, Fit], hints: Hints) -> Format | None:
    ranked = sorted((each for each in fits if fits[each]), key=fits.__getitem__, reverse=True)
    if hints.kind:
        return next((each for each in ranked if each.kind is hints.kind), USUAL[hints.kind])
    if hints.weights and fits.get(EDGES):
        return next(each for each in ranked if each.kind is Kind.GRAPH)
    likely = [each for each in ranked if fits[each] >= Fit.LIKELY]
    sure = [each for each in likely if fits[each] is Fit.SURE]
    wanted = [each for each in sure or ranked if each.kind in hints.wanted[:1]]
    return next(iter(wanted or likely), None)


def _last_resort(table: TextTable, fits: dict[Format, Fit], account: Account) -> Format:
    """Nothing fits well. A map's reader has the best words for a slip, if this could be a map."""
    wanted = account.hints.wanted
    is_worded = not fits[MAP] and detection.is_no_map(table)
    needs_graph = wanted == (Kind.GRAPH,) and not fits[MAP]
    if not (is_worded or needs_graph) or _reads_as_map(table, account):
        return MAP
    if needs_graph:
        account.guess(tr("No usual layout fits, so each line was read as an edge."), Option.COLUMNS)
        return EDGES
    if possible := [each for each in fits if fits[each]]:
        return possible[0]
    _show_columns(table, account)
    message = tr(
        "this table is not a map, edges such as “A B 2”, a square matrix, "
        "or cities such as “name,x,y”"
    )
    raise InputError(message)


def _reads_as_map(table: TextTable, account: Account) -> bool:
    trial = Account(account.hints)
    trial.open(table.text)
    try:
        _read_map(table, trial)
    except InputError:
        return False
    return True


def _show_columns(table: TextTable, account: Account) -> None:
    rows = [row for row, _ in zip(table.rows(), range(SAMPLE), strict=False)]
    account.choices.show_columns(rows, dict(enumerate(account.hints.columns)))
