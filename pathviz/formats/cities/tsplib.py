"""TSPLIB instances and tours."""

import re
from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np

from pathviz.core.problem import MAX_STOPS
from pathviz.core.scaling import fitted
from pathviz.core.tour.cities import METRICS, Cities, Floats, Point
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, filled_lines, real_number, whole_number
from pathviz.formats.header import Header, choice
from pathviz.i18n import tr

_ENTRY = re.compile(r"([A-Za-z_]+)\s*(?::(.*))?")
_KEYWORD = re.compile(r"(DIMENSION|EDGE_WEIGHT_TYPE)\s*:|(NODE_COORD|TOUR)_SECTION", re.IGNORECASE)
_SECTIONS = ("NODE_COORD_SECTION", "DISPLAY_DATA_SECTION", "EDGE_WEIGHT_SECTION", "TOUR_SECTION")
# The columns that the file lists for row r of n.
_LAYOUTS: dict[str, Callable[[int, int], slice]] = {
    "FULL_MATRIX": lambda r, n: slice(0, n),
    "UPPER_ROW": lambda r, n: slice(r + 1, n),
    "LOWER_ROW": lambda r, n: slice(0, r),
    "UPPER_DIAG_ROW": lambda r, n: slice(r, n),
    "LOWER_DIAG_ROW": lambda r, n: slice(0, r + 1),
}
_LAYOUTS |= {  # one triangle by columns is the other by rows
    f"{one}_{diagonal}COL": _LAYOUTS[f"{other}_{diagonal}ROW"]
    for one, other in (("UPPER", "LOWER"), ("LOWER", "UPPER"))
    for diagonal in ("", "DIAG_")
}


def is_tsplib(text: str) -> bool:
    return any(_KEYWORD.match(line) for _, line in islice(filled_lines(text), 40))


def parse_tsplib(text: str, account: Account) -> Cities:
    header, sections = _split(text, "TSP")
    for key in ("DIMENSION", "EDGE_WEIGHT_TYPE"):
        if key not in header:
            raise InputError(tr("{key} is missing", key=key))
    count = whole_number(header["DIMENSION"][1], header["DIMENSION"][0])
    kinds = [*(metric for metric in METRICS if metric not in ("EXACT", "EARTH")), "EXPLICIT"]
    metric = choice(header, "EDGE_WEIGHT_TYPE", kinds)
    title = " ".join(header.get("NAME", (0, ""))[1].split())

    needed = "EDGE_WEIGHT_SECTION" if metric == "EXPLICIT" else "NODE_COORD_SECTION"
    if not sections.get(needed):
        raise InputError(tr("{key} is missing", key=needed))
    drawn = sections.get("DISPLAY_DATA_SECTION") or sections.get("NODE_COORD_SECTION") or []
    read = [*sections[needed], *drawn] if metric == "EXPLICIT" else sections[needed]
    account.use(number for number, _ in read)
    account.use(number for number, line in filled_lines(text) if _is_entry(line))
    if metric != "EXPLICIT":
        return Cities(_points(sections[needed], count), metric=metric, title=title)
    weights = _weights(sections[needed], count, choice(header, "EDGE_WEIGHT_FORMAT", _LAYOUTS))
    return Cities(_points(drawn, count) if drawn else fitted(weights), weights=weights, title=title)


def _is_entry(line: str) -> bool:
    return _ENTRY.fullmatch(line) is not None and (
        ":" in line or line.upper() in (*_SECTIONS, "EOF")
    )


def parse_tour(text: str, count: int) -> tuple[int, ...]:
    lines = _split(text, "TOUR")[1].get("TOUR_SECTION", [])
    words = (word for _, line in lines for word in line.split() if word != "-1")
    return checked_tour(list(islice(words, count + 1)), count, lines[0][0] if lines else None)


def checked_tour(words: list[str], count: int, line: int | None) -> tuple[int, ...]:
    tour = tuple(whole_number(word, line) - 1 for word in words)
    if sorted(tour) != list(range(count)):
        raise InputError(tr("the tour must list each stop from 1 to {n} once", n=count), line)
    return tour


def write_tour(tour: Sequence[int], title: str, length: float) -> str:
    header = [
        f"NAME : {' '.join(title.split()) or 'tour'}",
        f"COMMENT : {length:.15g}",
        "TYPE : TOUR",
        f"DIMENSION : {len(tour)}",
        "TOUR_SECTION",
    ]
    return "\n".join([*header, *(str(city + 1) for city in tour), "-1", "EOF", ""])


def check_stop_count(count: int, line: int | None) -> None:
    if not 1 <= count <= MAX_STOPS:
        raise InputError(tr("a tour needs from 1 to {limit} stops", limit=MAX_STOPS), line)


def _split(text: str, expected_type: str) -> tuple[Header, dict[str, list[Line]]]:
    header: Header = {}
    sections: dict[str, list[Line]] = {}
    section: list[Line] | None = None
    for number, line in filled_lines(text):
        entry = _ENTRY.fullmatch(line)
        key, value = (entry[1].upper(), (entry[2] or "").strip()) if entry else ("", "")
        if key == "EOF":
            break
        if key == "FIXED_EDGES_SECTION":
            raise InputError(
                tr("instances with fixed edges (FIXED_EDGES_SECTION) are not supported"), number
            )
        if key in _SECTIONS:
            section = sections.setdefault(key, [])
        elif key.endswith("_SECTION"):
            raise InputError(tr("{key} is not supported", key=excerpt(key)), number)
        elif entry and entry[2] is not None:
            header[key] = number, value
            if key == "TYPE" and value.upper().split()[:1] != [expected_type]:
                message = tr(
                    "its TYPE is {found}, not {wanted}", found=excerpt(value), wanted=expected_type
                )
                raise InputError(message, number)
            if key == "DIMENSION":
                check_stop_count(whole_number(value, number), number)
        elif section is not None:
            section.append((number, line))
            if section is not sections.get("EDGE_WEIGHT_SECTION"):
                check_stop_count(max(1, len(section) - 2), number)
        elif header:  # above the header, a line of words is only a title
            raise InputError(tr("expected “KEY : value” or the name of a section"), number)
    return header, sections


def _points(lines: list[Line], count: int) -> tuple[Point, ...]:
    points: dict[int, Point] = {}
    for number, line in lines:
        fields = line.split(None, 3)
        if len(fields) != 3:
            raise InputError(tr("expected {n} fields on this line", n=3), number)
        city = whole_number(fields[0], number)
        if city in points or not 1 <= city <= count:
            message = tr("stop {city} is listed twice, or is not from 1 to {n}", city=city, n=count)
            raise InputError(message, number)
        points[city] = real_number(fields[1], number), real_number(fields[2], number)
    _check_count(len(points), count, lines)
    return tuple(points[city] for city in sorted(points))


def _weights(lines: list[Line], count: int, layout: str) -> Floats:
    words = ((match[0], number) for number, line in lines for match in re.finditer(r"\S+", line))
    stream = np.fromiter((real_number(word, number) for word, number in words), float)
    spans = [_LAYOUTS[layout](row, count) for row in range(count)]
    _check_count(len(stream), sum(span.stop - span.start for span in spans), lines)

    weights = np.zeros((count, count))
    for row, span in enumerate(spans):
        weights[row, span], stream = np.split(stream, [span.stop - span.start])
    return checked_weights(weights if layout == "FULL_MATRIX" else weights + weights.T, lines[0][0])


def checked_weights(weights: Floats, line: int | None) -> Floats:
    np.fill_diagonal(weights, 0)
    if (weights != weights.T).any() or (weights < 0).any():
        raise InputError(tr("distances must be the same both ways, and not negative"), line)
    return weights


def _check_count(found: int, wanted: int, lines: list[Line]) -> None:
    if found != wanted:
        message = tr(
            "entries in this section: {found}, but DIMENSION calls for {wanted}; "
            "is the file cut short?",
            found=found,
            wanted=wanted,
        )
        raise InputError(message, lines[-1][0])
