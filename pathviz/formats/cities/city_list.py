"""Lists of cities on a plane, or of places on the Earth, as a spreadsheet saves them."""

import math
import re
from collections.abc import Iterator
from itertools import islice

from pathviz.core.problem import MAX_STOPS
from pathviz.core.tour.cities import Cities, Point
from pathviz.formats import columns
from pathviz.formats.cities.tsplib import check_stop_count
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import real_number
from pathviz.formats.reading import Fit, Hints, Kind
from pathviz.formats.table import SAMPLE, Row, Table, is_count, is_number, with_point
from pathviz.i18n import tr

MAX_HEADING = 5  # rows
_ANGLE = re.compile(
    r"(?P<before>[NSEWO] ?)?(?P<degrees>[-−]?\d+(?:[.,]\d+)?) ?(?P<sign>[°º])? ?"
    r"(?:(?<=[°º ])(?P<minutes>\d+(?:[.,]\d+)?) ?['′’] ?)?"
    r"(?:(?<=['′’ ])(?P<seconds>\d+(?:[.,]\d+)?) ?(?:[\"″”]|'')? ?)?(?P<after>[NSEWO])?"
)


def fit(table: Table) -> Fit:
    rows = list(islice(_rows(table), SAMPLE))
    above, body = _top_and_body(rows)
    if any(map(columns.coordinates, above)):
        return Fit.SURE
    points = [cells for _, cells in body if _unnamed_columns(cells)]
    if not points or 2 * len(points) < len(body):
        return Fit.NO
    usual = _unnamed_columns(points[0])
    is_map_row = (_unnamed_columns(c) != usual and max(map(len, c)) == 1 for _, c in body if c[1:])
    return Fit.NO if any(is_map_row) else Fit.LIKELY


def read(table: Table, hints: Hints, notes: list[str]) -> Cities:
    above, rows = _top_and_body(list(islice(_rows(table), MAX_STOPS + MAX_HEADING + 2)))
    check_stop_count(min(len(rows), 1), None)
    heading = next(filter(columns.coordinates, above), [])
    named = columns.coordinates(heading)
    x, y = named[:2] if named else _unnamed_columns(rows[0].cells) or (0, 1)
    widest = len(heading) or max(len(rows[0].cells), 2)
    for line, cells in rows:
        if not max(x, y) < len(cells) <= widest:
            shown = table.separator.replace("\t", " ")
            message = tr("expected “x{s}y” or “name{s}x{s}y”, the same on every line", s=shown)
            raise InputError(message, line)

    signs = "".join(_hemisphere(cells[y]) for _, cells in rows)
    is_angled = any("°" in cells[x] or _hemisphere(cells[x]) for _, cells in rows)
    on_earth = hints.kind is Kind.PLACES or (
        hints.kind is not Kind.CITIES and (is_angled or bool(named and named[2]))
    )
    if on_earth and not named and "N" not in signs and "S" not in signs:
        x, y = y, x  # latitude comes first
    decimal = table.decimal_sign([cells[place] for _, cells in rows for place in (x, y)])
    points = [(_number(c[x], decimal, line), _number(c[y], decimal, line)) for line, c in rows]
    names = [_name(cells, heading, (x, y)) for _, cells in rows]
    if _is_totals(points, names[-1]):
        notes.append(tr("The last row holds the totals, so it was left out."))
        del points[-1], names[-1]
    check_stop_count(len(points), rows[-1].line)
    if on_earth:
        _check_on_earth(points, rows)
    title = next((cells[0] for cells in above if len(cells) == 1 and not is_count(cells)), "")
    if table.separator == " ":
        title = next((" ".join(c) for c in above[:-1] if not is_count(c)), title)
    metric = "EARTH" if on_earth else "EXACT"
    return Cities(tuple(points), tuple(names) if any(names) else (), metric, title=title)


def could_be_places(cities: Cities) -> bool:
    """Latitude and longitude are seldom whole."""
    is_inside = all(abs(x) <= 90 and abs(y) <= 180 for x, y in cities.points)
    is_fine = sum(round(x, 1) != x or round(y, 1) != y for x, y in cities.points) > len(cities) / 2
    return cities.metric == "EXACT" and cities.weights is None and is_inside and is_fine


def _rows(table: Table) -> Iterator[Row]:
    for line, cells in table.rows():
        if len(cells) < 9 and table.separator in ", ":  # as in “Paris: (2, 48)”
            cells = [
                cell.strip("()[]:,") if is_number(cell.strip("()[]:,")) else cell for cell in cells
            ]
        words = [cell for cell in cells if not _is_coordinate(cell)]
        if table.separator == " " and len(words) > 1 and len(cells) - len(words) >= 2:
            first = cells.index(words[0])  # a name of several words
            cells = [*cells[:first], " ".join(words), *filter(_is_coordinate, cells[first:])]
        elif (
            table.separator == " "
            and len(cells) > 3
            and cells[0][1:2].isalpha()
            and len(words) == 1
        ):
            cells = [" ".join(cells[:-2]), *cells[-2:]]
        yield Row(line, cells)


def _top_and_body(rows: list[Row]) -> tuple[list[list[str]], list[Row]]:
    """Above the points may stand a title, their count, and the columns' names."""
    above: list[list[str]] = []
    for place, (_, cells) in enumerate(rows[:MAX_HEADING]):
        numbers = sum(map(_is_coordinate, cells))
        is_words = numbers < 2 and any(len(cell) > 1 or cell in "xyXY" for cell in cells)
        is_top = (is_words and (not numbers or place + 1 < len(rows))) or (
            len(cells) == 1 and numbers == 1
        )
        if not is_top or any(map(columns.coordinates, above)):
            break
        above.append(cells)
    return above, rows[len(above) :]


def _is_coordinate(cell: str) -> bool:
    """A road called N7 is none."""
    return is_number(cell) or bool(_ANGLE.fullmatch(cell) and not cell.isalnum())


def _unnamed_columns(cells: list[str]) -> tuple[int, int] | None:
    """The only two numbers in the row, not counting a serial number."""
    places = [place for place, cell in enumerate(cells) if _is_coordinate(cell)]
    if len(places) == 3 and places[0] == 0 and cells[0].isdigit():
        del places[0]
    is_point = len(places) == 2 and places[1] == places[0] + 1 and len(cells) < 9
    are_names = all(len(cell) > 1 or cell.isalnum() for cell in cells if cell) and (
        all(cells) or len(max(cells, key=len)) > 1
    )
    return (places[0], places[1]) if is_point and are_names else None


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


def _name(cells: list[str], heading: list[str], taken: tuple[int, int]) -> str:
    """From the column of names or, without one, the first that is not just a number."""
    named = [place for place in columns.columns(heading, columns.NAME) if place < len(cells)]
    others = [cells[place] for place in (*named, *range(len(cells))) if place not in taken]
    return min(filter(None, others), key=is_number, default="")


def _is_totals(points: list[Point], name: str) -> bool:
    """A city may be called Somme, and a nameless point may happen to be the sum of the others."""
    if len(points) < 3 or not columns.columns(
        [name], "total totals totaux sum suma razem somme ogolem lacznie"
    ):
        return False
    sums = map(math.fsum, zip(*points[:-1], strict=True))
    return all(
        math.isclose(a, b, rel_tol=1e-4, abs_tol=0.011)
        for a, b in zip(sums, points[-1], strict=True)
    )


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
