"""Lists of cities on a plane, or of places on the Earth, as a spreadsheet saves them."""

import math
import re
from collections.abc import Collection, Iterator
from itertools import islice, pairwise

from pathviz.core.problem import MAX_STOPS
from pathviz.core.tour.cities import Cities, Point
from pathviz.formats import columns
from pathviz.formats.account import Account, spans
from pathviz.formats.cities.tsplib import check_stop_count
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, real_number
from pathviz.formats.reading import Fit, Hints, Kind, Option, Role
from pathviz.formats.table import (
    SAMPLE,
    Row,
    TextTable,
    decimal_sign,
    is_count,
    is_number,
    with_point,
)
from pathviz.i18n import tr

MAX_HEADING = 5  # rows
MAX_UNNAMED = 8  # columns, among which a point is looked for without a heading
_TOTALS = "total totals totaux sum suma razem somme ogolem lacznie"
_NAMED_POINT = re.compile(  # A(1,5 ; 2) or A(1.5, 2)
    r"(\w[\w ]{0,99}?) ?\( ?([-−]?[\d.,]+?) ?(?:;|,(?![^)]*;)) ?([-−]?[\d.,]+) ?\)"
)
_SERIAL = re.compile(r"(\d+)(\.0*)?")
_ANGLE = re.compile(
    r"(?P<before>[NSEWO] ?)?(?P<degrees>[-−]?\d+(?:[.,]\d+)?) ?(?P<sign>[°º])? ?"
    r"(?:(?<=[°º ])(?P<minutes>\d+(?:[.,]\d+)?) ?['′’] ?)?"
    r"(?:(?<=['′’ ])(?P<seconds>\d+(?:[.,]\d+)?) ?(?:[\"″”]|'')? ?)?(?P<after>[NSEWO])?"
)


def fit(table: TextTable) -> Fit:
    above, body = _top_and_body(list(islice(_rows(table), SAMPLE)))
    has_numbers = len(table.sample) == 1 or any(
        re.search(r"\d", cell) for _, cells in body for cell in cells
    )
    if has_numbers and any(_names_point(cells) for _, cells in above):
        return Fit.SURE
    found = [_unnamed_columns(cells) for _, cells in body]
    points = list(filter(None, found))
    if not points or 2 * len(points) < len(body):
        return Fit.NO
    misfits = [row.cells for row, xy in zip(body, found, strict=True) if xy != points[0]]
    has_map_row = any(len(cells) > 1 and max(map(len, cells)) == 1 for cells in misfits)
    return Fit.NO if has_map_row else Fit.LIKELY


def read(table: TextTable, account: Account) -> Cities:
    every_row = list(islice(_rows(table), MAX_STOPS + MAX_HEADING + 2))
    account.choices.show_columns(every_row, dict(enumerate(account.hints.columns)))
    above, rows = _top_and_body(every_row)
    check_stop_count(min(len(rows), 1), None)
    heading = _heading(above, rows, table, account)
    roles = _roles(heading, rows, account.hints)
    account.choices.show_columns(every_row, roles)
    places = {role: place for place, role in roles.items()}
    on_earth = Role.LAT in places
    x, y = (places[Role.LON], places[Role.LAT]) if on_earth else (places[Role.X], places[Role.Y])
    _check_widths(rows, heading, max(x, y), bool(account.hints.columns), table.separator)

    decimal = decimal_sign([cells[place] for _, cells in rows for place in (x, y)], table.separator)
    points = [(_number(c[x], decimal, line), _number(c[y], decimal, line)) for line, c in rows]
    names = [_cell(cells, places.get(Role.NAME)) for _, cells in rows]
    if _is_totals(points, names[-1]):
        account.guess(tr("The last row holds the totals, so it was left out."), Option.LINES)
        del points[-1], names[-1]
    check_stop_count(len(points), rows[-1].line)
    is_told = bool(account.hints.kind or account.hints.columns)
    if on_earth and not is_told and _are_off_earth(points):
        message = tr("These numbers are too large for degrees, so they were read as a plane.")
        account.guess(message, Option.COLUMNS)
        on_earth = False
    if on_earth:
        _check_on_earth(points, rows)
    if not heading and not account.hints.columns and _could_be_coordinates(names):
        message = tr("The first of the three numbers in a row was read as the city’s name.")
        account.guess(message, Option.COLUMNS)

    if twins := _repeats(points, rows):
        account.guess(tr("These lines repeat a place: {lines}.", lines=spans(twins)), Option.LINES)

    unread = list(columns.unread(heading, [cells for _, cells in rows], roles))
    if not heading and not account.hints.columns and unread:
        message = tr(
            "Columns {x} and {y} were read as the coordinates.", x=min(x, y) + 1, y=max(x, y) + 1
        )
        account.guess(message, Option.COLUMNS)

    account.use(line for line, _ in rows)
    account.use(line for line, cells in above if cells == [str(len(points))])
    account.not_used(unread)
    title = account.use_as_title(_titles(above, heading))
    metric = "EARTH" if on_earth else "EXACT"
    return Cities(tuple(points), tuple(names) if any(names) else (), metric, title=title)


def _repeats(points: list[Point], rows: list[Row]) -> list[int]:
    """A list often ends with its first city again."""
    first_lines: dict[Point, int] = {}
    pairs = zip(points, rows, strict=False)
    return [line for point, (line, _) in pairs if first_lines.setdefault(point, line) != line]


def _cell(cells: list[str], place: int | None) -> str:
    return "" if place is None or place >= len(cells) else cells[place]


def _names_point(cells: list[str]) -> bool:
    """Past an empty column may stand anything, such as a sheet's working."""
    own = cells[: cells.index("", 2)] if "" in cells[2:] else cells
    return columns.coordinates(cells) is not None and not any(map(is_number, own))


def _heading(above: list[Row], rows: list[Row], table: TextTable, account: Account) -> list[str]:
    """The row that names the coordinates or, under the user's roles, any that names the columns."""
    width = len(rows[0].cells)
    found = [row for row in (*above, *table.comments(width)) if _names_point(row.cells)]
    if account.hints.columns:
        found += [row for row in above[-1:] if len(row.cells) == width]
    account.use(line for line, _ in found[:1])
    return found[0].cells if found else []


def _roles(heading: list[str], rows: list[Row], hints: Hints) -> dict[int, Role]:
    if hints.columns:
        return dict(enumerate(hints.columns))
    first = rows[0].cells
    usual = (1, 2) if len(first) == 3 else (0, 1)
    x, y, is_geographic = columns.coordinates(heading) or (
        *(_unnamed_columns(first) or usual),
        False,
    )
    has_angles = any("°" in _cell(cells, x) or _hemisphere(_cell(cells, x)) for _, cells in rows)
    if hints.kind is Kind.CITIES or not (hints.kind is Kind.PLACES or is_geographic or has_angles):
        roles = {x: Role.X, y: Role.Y}
    elif heading or any(_hemisphere(_cell(cells, y)) in ("N", "S") for _, cells in rows):
        roles = {x: Role.LON, y: Role.LAT}
    else:
        roles = {x: Role.LAT, y: Role.LON}
    name = _name_column(heading, rows, roles)
    return roles if name is None else roles | {name: Role.NAME}


def _name_column(heading: list[str], rows: list[Row], taken: Collection[int]) -> int | None:
    """The column of names or, without one, the first that is not just numbers."""
    width = min(max(len(cells) for _, cells in rows), 200)
    others = [n for n in (*columns.columns(heading, columns.NAME), *range(width)) if n not in taken]
    values = {n: [cell for _, cells in rows[:SAMPLE] if (cell := _cell(cells, n))] for n in others}
    filled = [n for n in others if values[n] and "" not in heading[1 : n + 1]]  # not past a gap
    return min(filled, key=lambda n: all(map(is_number, values[n])), default=None)


def _check_widths(
    rows: list[Row], heading: list[str], last: int, is_told: bool, separator: str
) -> None:
    widest = len(heading) or max(len(rows[0].cells), 2)
    for line, cells in rows:
        has_spare_number = not heading and sum(map(is_number, cells)) > 3
        if len(cells) <= last or (not is_told and (len(cells) > widest or has_spare_number)):
            shown = separator.replace("\t", " ")
            message = tr("expected “x{s}y” or “name{s}x{s}y”, the same on every line", s=shown)
            raise InputError(message, line)


def _could_be_coordinates(names: list[str]) -> bool:
    """Numbers that do not count the rows, as in “x, y, cost”."""
    serials = [int(found[1][:9]) for name in names if (found := _SERIAL.fullmatch(name))]
    counts = len(serials) == len(names) and all(b == a + 1 for a, b in pairwise(serials))
    return all(map(is_number, names)) and not counts


def _titles(above: list[Row], heading: list[str]) -> list[Line]:
    """The first line of words."""
    words = [row for row in above if row.cells != heading and not is_count(row.cells)]
    return [(line, " ".join(cells)) for line, cells in words[:1]]


def could_be_places(cities: Cities) -> bool:
    """Latitude and longitude are seldom whole."""
    is_inside = all(abs(x) <= 90 and abs(y) <= 180 for x, y in cities.points)
    is_fine = sum(round(x, 1) != x or round(y, 1) != y for x, y in cities.points) > len(cities) / 2
    return cities.metric == "EXACT" and cities.weights is None and is_inside and is_fine


def _rows(table: TextTable) -> Iterator[Row]:
    for line, cells in table.rows():
        if point := _NAMED_POINT.fullmatch(table.separator.join(cells)):
            yield Row(line, list(point.groups()))
            continue
        if len(cells) <= MAX_UNNAMED and table.separator in (",", " "):
            cells = list(map(_without_brackets, cells))
        yield Row(line, _with_whole_name(cells) if table.separator == " " else cells)


def _without_brackets(cell: str) -> str:
    """Those round a point, as in “(2, 48)”. Round one number they may mean a minus."""
    bare = cell.strip("()[]:,")
    return bare if is_number(bare) and cell != f"({bare})" else cell


def _with_whole_name(cells: list[str]) -> list[str]:
    """Spaces cut a name such as “Le Mans” or “Depot 2” in two."""
    words = [cell for cell in cells if not _is_coordinate(cell)]
    if len(words) > 1 and len(cells) - len(words) >= 2:
        first = cells.index(words[0])
        return [*cells[:first], " ".join(words), *filter(_is_coordinate, cells[first:])]
    if len(words) == 1 and len(cells) > 3 and cells[0][1:2].isalpha():
        return [" ".join(cells[:-2]), *cells[-2:]]
    return cells


def _top_and_body(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Above the points may stand a title, their count, and the columns' names."""
    above: list[Row] = []
    for row in rows[:MAX_HEADING]:
        if not (_names_point(row.cells) or _is_top(row.cells, is_last=row is rows[-1])):
            break
        above.append(row)
        if _names_point(row.cells):
            break
    return above, rows[len(above) :]


def _is_top(cells: list[str], is_last: bool) -> bool:
    numbers = sum(map(_is_coordinate, cells))
    has_words = any(len(cell) > 1 or cell in "xyXY" for cell in cells)
    if numbers == 1:  # a count, or a title such as “Trip 2”
        return len(cells) == 1 or (has_words and not is_last)
    return numbers == 0 and has_words


def _is_coordinate(cell: str) -> bool:
    """A road called N7 is none."""
    return is_number(cell) or bool(_ANGLE.fullmatch(cell) and not cell.isalnum())


def _unnamed_columns(cells: list[str]) -> tuple[int, int] | None:
    """The only two numbers in the row, not counting a serial number."""
    places = [place for place, cell in enumerate(cells) if _is_coordinate(cell)]
    if len(places) == 3 and places[0] == 0 and _SERIAL.fullmatch(cells[0]):
        del places[0]
    if len(places) != 2 or places[1] != places[0] + 1 or len(cells) > MAX_UNNAMED:
        return None
    has_sign = any(len(cell) == 1 and not cell.isalnum() for cell in cells)
    has_empty_floor = "" in cells and max(map(len, cells)) == 1
    return None if has_sign or has_empty_floor else (places[0], places[1])


def _hemisphere(cell: str) -> str:
    angle = _ANGLE.fullmatch(cell)
    return (angle["before"] or angle["after"] or "").strip() if angle else ""


def _number(cell: str, decimal: str, line: int) -> float:
    if is_number(cell) or not (angle := _ANGLE.fullmatch(cell)):
        return real_number(with_point(cell, decimal, line), line)
    degrees, minutes, seconds = (
        real_number((angle[part] or "0").replace(",", ".").replace("−", "-"), line)
        for part in ("degrees", "minutes", "seconds")
    )
    size = abs(degrees) + minutes / 60 + seconds / 3600
    return -size if _hemisphere(cell) in ("S", "W", "O") else math.copysign(size, degrees)


def _is_totals(points: list[Point], name: str) -> bool:
    """A city may be called Somme, and a nameless point may happen to be the sum of the others."""
    if len(points) < 3 or not columns.columns([name], _TOTALS):
        return False
    sums = map(math.fsum, zip(*points[:-1], strict=True))
    return all(
        math.isclose(a, b, rel_tol=1e-4, abs_tol=0.011)
        for a, b in zip(sums, points[-1], strict=True)
    )


def _are_off_earth(points: list[Point]) -> bool:
    """Most of them, whichever column is the latitude: so it is no slip."""
    sizes = (sorted(map(abs, point)) for point in points)
    return 2 * sum(smaller > 90 or larger > 360 for smaller, larger in sizes) > len(points)


def _check_on_earth(points: list[Point], rows: list[Row]) -> None:
    for (longitude, latitude), (line, _) in zip(points, rows, strict=False):
        if abs(latitude) > 90 or abs(longitude) > 360:
            message = tr(
                "latitude {latitude}, longitude {longitude} is not on the Earth; "
                "are the columns the other way round, or on a plane?",
                latitude=excerpt(f"{latitude:g}"),
                longitude=excerpt(f"{longitude:g}"),
            )
            raise InputError(message, line)
