"""Lists of cities on a plane, or of places on the Earth, as a spreadsheet saves them."""

import math
import re
from collections.abc import Iterator
from itertools import islice, pairwise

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
MAX_UNNAMED = 8  # columns, among which a point is looked for without a heading
_TOTALS = "total totals totaux sum suma razem somme ogolem lacznie"
_SERIAL = re.compile(r"(\d+)(\.0*)?")
_ANGLE = re.compile(
    r"(?P<before>[NSEWO] ?)?(?P<degrees>[-−]?\d+(?:[.,]\d+)?) ?(?P<sign>[°º])? ?"
    r"(?:(?<=[°º ])(?P<minutes>\d+(?:[.,]\d+)?) ?['′’] ?)?"
    r"(?:(?<=['′’ ])(?P<seconds>\d+(?:[.,]\d+)?) ?(?:[\"″”]|'')? ?)?(?P<after>[NSEWO])?"
)


def fit(table: Table) -> Fit:
    above, body = _top_and_body(list(islice(_rows(table), SAMPLE)))
    if any(map(columns.coordinates, above)):
        return Fit.SURE
    found = [_unnamed_columns(cells) for _, cells in body]
    points = list(filter(None, found))
    if not points or 2 * len(points) < len(body):
        return Fit.NO
    misfits = [row.cells for row, xy in zip(body, found, strict=True) if xy != points[0]]
    has_map_row = any(len(cells) > 1 and max(map(len, cells)) == 1 for cells in misfits)
    return Fit.NO if has_map_row else Fit.LIKELY


def read(table: Table, hints: Hints, notes: list[str]) -> Cities:
    above, rows = _top_and_body(list(islice(_rows(table), MAX_STOPS + MAX_HEADING + 2)))
    check_stop_count(min(len(rows), 1), None)
    headings = [*above, table.commented_heading(len(rows[0].cells))]
    heading = next(filter(columns.coordinates, headings), [])
    x, y, on_earth = _point_columns(heading, rows, hints, table.separator)
    decimal = table.decimal_sign([cells[place] for _, cells in rows for place in (x, y)])
    points = [(_number(c[x], decimal, line), _number(c[y], decimal, line)) for line, c in rows]
    names = [_name(cells, heading, (x, y)) for _, cells in rows]
    if _is_totals(points, names[-1]):
        notes.append(tr("The last row holds the totals, so it was left out."))
        del points[-1], names[-1]
    check_stop_count(len(points), rows[-1].line)
    if on_earth and not hints.kind and _are_off_earth(points):
        notes.append(tr("These numbers are too large for degrees, so they were read as a plane."))
        on_earth = False
    if on_earth:
        _check_on_earth(points, rows)
    if not heading and _could_be_coordinates(names):
        notes.append(tr("The first of the three numbers in a row was read as the city’s name."))
    metric, title = "EARTH" if on_earth else "EXACT", _title(above, table.separator)
    return Cities(tuple(points), tuple(names) if any(names) else (), metric, title=title)


def _point_columns(
    heading: list[str], rows: list[Row], hints: Hints, separator: str
) -> tuple[int, int, bool]:
    """The columns of x and y, and whether they are longitude and latitude."""
    first = rows[0].cells
    usual = (1, 2) if len(first) == 3 else (0, 1)
    x, y, is_geographic = columns.coordinates(heading) or (
        *(_unnamed_columns(first) or usual),
        False,
    )
    widest = len(heading) or max(len(first), 2)
    for line, cells in rows:
        has_spare_number = not heading and sum(map(is_number, cells)) > 3
        if not max(x, y) < len(cells) <= widest or has_spare_number:
            shown = separator.replace("\t", " ")
            message = tr("expected “x{s}y” or “name{s}x{s}y”, the same on every line", s=shown)
            raise InputError(message, line)
    has_angles = any("°" in cells[x] or _hemisphere(cells[x]) for _, cells in rows)
    if hints.kind is Kind.CITIES or not (hints.kind is Kind.PLACES or is_geographic or has_angles):
        return x, y, False
    is_y_latitude = heading or any(_hemisphere(cells[y]) in ("N", "S") for _, cells in rows)
    return (x, y, True) if is_y_latitude else (y, x, True)


def _could_be_coordinates(names: list[str]) -> bool:
    """Numbers that do not count the rows, as in “x, y, cost”."""
    serials = [int(found[1][:9]) for name in names if (found := _SERIAL.fullmatch(name))]
    counts = len(serials) == len(names) and all(b == a + 1 for a, b in pairwise(serials))
    return all(map(is_number, names)) and not counts


def _title(above: list[list[str]], separator: str) -> str:
    titles = [cells[0] for cells in above if len(cells) == 1 and not is_count(cells)]
    if separator == " ":  # a title was cut into words, like the heading under it
        titles = [" ".join(cells) for cells in above[:-1] if not is_count(cells)] + titles
    return titles[0] if titles else ""


def could_be_places(cities: Cities) -> bool:
    """Latitude and longitude are seldom whole."""
    is_inside = all(abs(x) <= 90 and abs(y) <= 180 for x, y in cities.points)
    is_fine = sum(round(x, 1) != x or round(y, 1) != y for x, y in cities.points) > len(cities) / 2
    return cities.metric == "EXACT" and cities.weights is None and is_inside and is_fine


def _rows(table: Table) -> Iterator[Row]:
    for line, cells in table.rows():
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


def _top_and_body(rows: list[Row]) -> tuple[list[list[str]], list[Row]]:
    """Above the points may stand a title, their count, and the columns' names."""
    above: list[list[str]] = []
    for row in rows[:MAX_HEADING]:
        if not _is_top(row.cells, is_last=row is rows[-1]):
            break
        above.append(row.cells)
        if columns.coordinates(row.cells):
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


def _name(cells: list[str], heading: list[str], taken: tuple[int, int]) -> str:
    """From the column of names or, without one, the first that is not just a number."""
    named = [place for place in columns.columns(heading, columns.NAME) if place < len(cells)]
    others = [cells[place] for place in (*named, *range(len(cells))) if place not in taken]
    return min(filter(None, others), key=is_number, default="")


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
