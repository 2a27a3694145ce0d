"""Graphs as lists of edges: ``A B 2``, ``A-B 2``, ``A -> B 2``, or a table with a heading."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from pathviz.core.networks.network import Edge, Network
from pathviz.formats import columns
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.graphs.checks import check_edge_count, checked, undirected_note, weight_from
from pathviz.formats.reading import Fit, Hints
from pathviz.formats.table import SAMPLE, Row, Table, is_count, is_number, with_point
from pathviz.i18n import tr

_ARROWS = ("->", "-->", "=>", "→")
_LINKS = (r"<-+>|↔|-+>|=>|→|--|—| [-–] |–", r"(?<=\w)-(?=\w)")  # a hyphen may be part of a name
_WEIGHT = r"(?:[\s,;:=(\[]+([-−]?[\d.,]*\d(?:e[-+]?\d+)?) ?(?:km|min|m|h)?[)\]]?)?[\s;,.]*"
_PYTHON_WEIGHT = re.compile(r"\{'weight': ([^{},]+)\}|\{\}")  # as networkx writes it
MAX_HEADING = 6  # rows


@dataclass
class Layout:
    """What the top of a list says about the rest."""

    first: int = 0  # the row of the first edge
    title: str = ""
    ends: tuple[int, int] = (0, 1)
    heading: list[str] | None = None
    count: int | None = None  # of edges


def fit(table: Table) -> Fit:
    if any(map(_is_heading, table.sample[:MAX_HEADING])) or _link(table):
        return Fit.SURE
    rows = list(islice(_rows(table), SAMPLE))
    body = [cells for _, cells in rows[_layout(rows).first :] if len(cells) > 1]
    edges = [cells for cells in body if _could_be_edge(cells)]
    is_worded = 2 * sum(not is_number(cells[1]) for cells in edges) > len(edges)
    if not edges or len(edges) < len(body) * (0.6 if is_worded else 0.9):
        return Fit.NO
    if is_worded:
        return Fit.LIKELY if len(edges) > 1 or len(edges[0]) == 3 else Fit.POSSIBLE
    # As points, the first column would not repeat, and the second would have other numbers.
    tails, heads = ([cells[n] for cells in edges] for n in (0, 1))
    repeats = len(set(tails)) < len(tails) or set(heads[:-1]) <= set(tails)
    is_numbered = is_count(tails + heads) and all(map(str.__ne__, tails, heads))
    is_dense = is_numbered and max(map(int, tails + heads)) <= 1 + len({*tails, *heads})
    is_likely = len(edges) > 2 and is_numbered and (is_dense or (repeats and len(edges[0]) == 3))
    return Fit.LIKELY if is_likely else Fit.POSSIBLE


def read(table: Table, hints: Hints, notes: list[str]) -> Network:
    has_arrows = bool(_link(table)) and any(arrow in table.text for arrow in _ARROWS)
    network = edges_in(list(_limited(_rows(table, has_arrows))), table, notes)
    if not (has_arrows or network.directed or hints.directed):
        notes.append(undirected_note())
    return replace(network, directed=has_arrows or network.directed)


def edges_in(rows: list[Row], table: Table, notes: list[str]) -> Network:
    layout = _layout(rows)
    body = _counted(rows[layout.first :], layout, notes)
    (tail, head), weight = layout.ends, _weight_column(body, layout, notes)
    decimal = table.decimal_sign([cell for _, cells in body for cell in cells[weight : weight + 1]])
    is_worded = not any(is_number(cell) for _, c in body[:3] for cell in c[tail : head + 1])
    edges, lone, h, bare = list[Edge](), list[str](), dict[str, float](), list[int]()
    for line, cells in body:
        if len(cells) == 1 and not layout.heading:
            lone += cells
        elif len(cells) <= max(tail, head) or not (cells[tail] and cells[head]):
            raise InputError(tr("expected an edge, such as “A B 2”"), line)
        elif len(cells) > weight and cells[weight]:
            amount = weight_from(with_point(cells[weight], decimal, line), line)
            edges.append(Edge(cells[tail], cells[head], amount))
        elif is_worded and not layout.heading and edges and is_number(cells[1]) and not bare:
            h[cells[0]] = weight_from(cells[1], line)
        else:
            edges.append(Edge(cells[tail], cells[head]))
            bare.append(line)
    if not edges:
        raise InputError(tr("there are no edges in this file"))
    if 0 < len(bare) < len(edges):
        notes.append(tr("Line {line} has no weight, so it was given 1.", line=str(bare[0])))
    if h:
        notes.append(tr("A name with one number was read as a node and its h."))
    kinds = {cell.lower() for cell in body[0].cells} if layout.heading else set()
    return checked(edges, [*lone, *h], "directed" in kinds, layout.title, h=h)


def _limited(rows: Iterable[Row]) -> Iterator[Row]:
    for count, row in enumerate(rows):
        check_edge_count(count // 2 - MAX_HEADING, row.line)  # `checked` is exact
        yield row


def _link(table: Table) -> re.Pattern[str] | None:
    """The pattern of a whole line, where a sign stands between the two names."""
    lines = [line.strip() for _, line in islice(table.lines(), SAMPLE) if len(line) < 300]
    for link in _LINKS:
        name = r"\w[^,;\t:]*?" if link == _LINKS[0] else r"\w+"
        pattern = re.compile(rf"\"?({name})\"?\s*({link})\s*\"?({name})\"?{_WEIGHT}")
        found = sum(bool(pattern.fullmatch(line)) for line in lines)
        if found and found >= max(len(lines) - MAX_HEADING, 0.6 * len(lines)):
            return pattern
    return None


def _rows(table: Table, has_arrows: bool = False) -> Iterator[Row]:
    if not (pattern := _link(table)):
        plain = _PYTHON_WEIGHT.sub(r"\1", table.text) if "{" in table.text else table.text
        yield from (table if plain == table.text else Table(plain)).rows()
        return
    is_top = True
    for number, line in table.lines():
        if found := len(line) < 300 and pattern.fullmatch(line.strip()):
            tail, link, head, weight = (part and " ".join(part.split()) for part in found.groups())
            is_top, amount = False, [weight] if weight else []
            yield Row(number, [tail, head, *amount])
            if has_arrows and link not in _ARROWS:
                yield Row(number, [head, tail, *amount])
        elif is_top or re.fullmatch(r"\s*\w+(\s+[\d.,]+)?\s*", line):
            yield Row(number, [" ".join(line.split())] if is_top else line.split())
        else:
            raise InputError(tr("expected an edge, such as “A B 2”"), number)


def _is_heading(cells: list[str]) -> bool:
    is_words = not any(map(is_number, cells)) and max(map(len, cells)) > 1
    return is_words and columns.ends(cells) is not None and len(cells) < 60


def _could_be_edge(cells: list[str]) -> bool:
    are_names = all(
        re.search(r"[^\W_]", cell) and (cell.isdigit() or not is_number(cell)) for cell in cells[:2]
    )
    if len(cells) > 3:
        return are_names and len(cells) < 9 and min(map(len, cells[:2])) > 1 > is_number(cells[1])
    return are_names and all(map(is_number, cells[2:]))


def _layout(rows: list[Row]) -> Layout:
    """Pass over a title, counts and a heading."""
    top = [cells for _, cells in rows[:MAX_HEADING]]
    names = Counter(cell for _, cells in rows[:5000] for cell in cells[:2])
    later = [cells for _, cells in rows[1:SAMPLE]]
    is_weighed = 2 * sum(len(c) > 2 and is_number(c[-1]) for c in later) > len(later)
    longest = max((len(cell) for cells in later[-5:] for cell in cells[:2]), default=99)
    layout = Layout()
    for place, cells in enumerate(top[: len(rows) - 1]):
        is_unique = all(names[cell] == 1 for cell in cells[:2])
        has_number = any(map(is_number, cells))
        if is_unique and (
            _is_heading(cells)
            or (columns.is_numbered_pair(cells) and not has_number and _names_kind(cells, later))
        ):
            return replace(
                layout, first=place + 1, heading=cells, ends=columns.ends(cells) or (0, 1)
            )
        if is_count(cells) and _are_counts(cells, rows[place + 1 :], is_weighed):
            layout.count = int(cells[-1 if len(cells) < 3 else 1]) if place or cells[1:] else None
        elif (
            is_unique
            and is_weighed
            and not has_number
            and len(cells) == len(later[-1])
            and all(map(is_number, top[min(place + 1, len(top) - 1)][-1:]))
        ):
            return replace(layout, first=place + 1, heading=cells)
        elif is_unique and _is_title(cells, is_weighed, longest):
            layout.title = f"{layout.title} {' '.join(cells)}"
        else:
            break
        layout.first = place + 1
    return layout


def _names_kind(cells: list[str], later: list[list[str]]) -> bool:
    """“Town A” is a node, not a column, if other rows begin the same way."""
    return not any(row[0].startswith(cells[0][:-1]) for row in later if row is not cells)


def _is_title(cells: list[str], is_weighed: bool, longest_name: int) -> bool:
    is_long = max(map(len, cells[:2])) > 2 >= longest_name
    lacks_weight = is_weighed and not (len(cells) > 2 and is_number(cells[-1]))
    return len(cells) == 1 or lacks_weight or is_long or (len(cells) > 2 and not is_weighed)


def _are_counts(cells: list[str], rest: list[Row], is_weighed: bool) -> bool:
    """As in “7 12”: 7 nodes, and 12 edges to follow."""
    if len(cells) == 1 or (len(cells) == 2 and is_weighed) or len(cells) > len(rest[0].cells) > 1:
        return True
    if not any(len(rest) - int(cell) in (0, 1) for cell in cells[1:]):
        return not is_count(rest[0].cells[:2])
    nodes = {name for _, later in rest for name in later[:2]}
    return int(cells[0]) >= len(nodes) and len(rest) in map(int, cells[1:])


def _counted(body: list[Row], layout: Layout, notes: list[str]) -> list[Row]:
    """Exercises often end with a question, in a shorter row than the edges."""
    count = layout.count
    if count and count < len(body) and len(body[count].cells) != len(body[0].cells):
        message = tr(
            "The edges end before line {line}, so the rest was left out.",
            line=str(body[count].line),
        )
        notes.append(message)
        return body[:count]
    return body


def _weight_column(body: list[Row], layout: Layout, notes: list[str]) -> int:
    """Past the last column, where there is none."""
    width, heading = max((len(cells) for _, cells in body), default=0), layout.heading or []
    if not heading and width <= 3:
        return 2
    if not heading and len({len(cells) for _, cells in body} - {1}) > 1:
        line = next(line for line, cells in body if len(cells) == width)
        raise InputError(
            tr("this row has too many fields; if a name has spaces, put commas between the fields"),
            line,
        )
    named = [
        place for place in columns.columns(heading, columns.WEIGHT) if place not in layout.ends
    ]
    numeric = [
        place
        for place in range(width)
        if place not in (*layout.ends, *columns.columns(heading, columns.NO_WEIGHT))
        and all(is_number(cell) for _, cells in body[:SAMPLE] for cell in cells[place : place + 1])
    ]
    if not (found := named or numeric):
        return width + len(heading)
    if len(named) != 1:
        name = excerpt(heading[found[0]]) if heading[found[0] :] else str(found[0] + 1)
        notes.append(tr("Column “{name}” was read as the weights.", name=name))
    return found[0]
