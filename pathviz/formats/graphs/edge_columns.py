"""The columns of a list of edges beside the two ends: weights, their units, and directions."""

import re
from collections.abc import Iterable
from itertools import islice

from pathviz.formats import columns
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.graphs.weights import Fields, starts_with_number, weights_of
from pathviz.formats.reading import Option, Role
from pathviz.formats.table import SAMPLE, Row
from pathviz.i18n import tr

UNIT = re.compile(r"k?m|cm|mi|miles?|s|sec\w*|min\w*|h|hours?|godz\w*|heures?", re.IGNORECASE)
_WAYS = {"directed": True, "undirected": False, "mutual": False}  # in Gephi's column “Type”


def read_other_columns(
    rows: list[Row], heading: list[str], roles: dict[int, Role], separator: str, account: Account
) -> tuple[list[float], list[bool]]:
    """Each edge's weight and, if a column tells, whether it leads one way."""
    width = min(max(len(cells) for _, cells in rows), columns.MAX_COLUMNS)
    names, choices = columns.names_of(heading, width), account.choices
    fields = _fields(rows, names, roles)
    ways = _take_ways(fields, rows)
    try:
        usual = _weight_column(fields, names, heading, rows, account)
        return weights_of(fields, usual, [line for line, _ in rows], account, separator), ways
    finally:  # a refusal, too, shows which column it was about
        if choices.weight in names:
            choices.show_columns(choices.rows, roles | {names.index(choices.weight): Role.WEIGHT})


def _fields(rows: list[Row], names: list[str], roles: dict[int, Role]) -> Fields:
    """The columns that are not the ends, nor skipped. A column of units joins the one before."""
    fields: Fields = {}
    for place, name in enumerate(names):
        values = {n: c[place] for n, (_, c) in enumerate(rows) if len(c) > place and c[place]}
        amounts = fields.get(names[place - 1]) if place else None
        if (
            amounts
            and values
            and place not in roles
            and all(map(UNIT.fullmatch, set(values.values())))
        ):
            amounts.update(
                {n: f"{amounts[n]} {unit}" for n, unit in values.items() if n in amounts}
            )
        elif values and roles.get(place, Role.WEIGHT) is Role.WEIGHT:
            fields[name] = values
    return fields


def _take_ways(fields: Fields, rows: list[Row]) -> list[bool]:
    for name, values in fields.items():
        if len(values) == len(rows) and all(cell.lower() in _WAYS for cell in values.values()):
            return [_WAYS[cell.lower()] for cell in fields.pop(name).values()]
    return []


def _weight_column(
    fields: Fields, names: list[str], heading: list[str], rows: list[Row], account: Account
) -> Fields:
    """By the user's roles, by the heading, or else the first that holds numbers."""
    hints = account.hints
    if hints.weights is not None:
        return {}
    if hints.columns:
        pairs = zip(names, hints.columns, strict=False)
        found = [name for name, role in pairs if role is Role.WEIGHT and name in fields]
    elif heading:
        found = [
            heading[n] for n in columns.columns(heading, columns.WEIGHT) if heading[n] in fields
        ]
    else:
        _check_even(rows, len(names))
        found = list(fields) if len(fields) == 1 and "3" in fields else []
    if (
        not found
        and (empty := columns.column(heading, columns.WEIGHT)) is not None
        and not hints.columns
    ):
        account.guess(tr("Column “{name}” is empty.", name=excerpt(heading[empty])), Option.WEIGHTS)
    if not found and not hints.columns:
        serials = [heading[place] for place in columns.columns(heading, columns.NO_WEIGHT)]
        numeric = (name for name, values in fields.items() if _are_amounts(values.values()))
        found = [name for name in numeric if name not in serials]
        for name in found[:1]:
            message = tr("Column “{name}” was read as the weights.", name=excerpt(name))
            account.guess(message, Option.WEIGHTS)
    account.choices.weight = next(iter(found), None)
    return {name: fields[name] for name in found[:1]}


def _are_amounts(cells: Iterable[str]) -> bool:
    sample = list(islice(cells, SAMPLE))
    return 2 * sum(map(starts_with_number, sample)) > len(sample)


def _check_even(rows: list[Row], width: int) -> None:
    has_units = all(len(cells) < 4 or UNIT.fullmatch(cells[3]) for _, cells in rows)
    if width > 3 and not has_units and any(len(cells) < width for _, cells in rows):
        raise InputError(
            tr("this row has too many fields; if a name has spaces, put commas between the fields"),
            next(line for line, cells in rows if len(cells) >= width),
        )
