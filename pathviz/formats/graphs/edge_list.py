"""Graphs as lists of edges: ``A B 2``, ``A-B 2``, ``A -> B 2``, or a table with a heading."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from pathviz.core.networks.network import Edge, Network
from pathviz.core.problem import MAX_STOPS
from pathviz.formats.errors import InputError
from pathviz.formats.graphs.checks import check_edge_count, checked, undirected_note, weight_from
from pathviz.formats.graphs.edge_layout import (
    MAX_HEADING,
    counted,
    layout_of,
    names_ends,
    weight_column,
)
from pathviz.formats.reading import Fit, Hints
from pathviz.formats.table import SAMPLE, Row, Table, is_count, is_number, with_point
from pathviz.i18n import tr

_ARROWS = ("->", "-->", "=>", "→")
_NAME = r"\w(?:(?!--)[^,;:>→|])*?"
_LINK = r"(?P<link><-+>|↔|-+>|=>|→|--+|—| [-–] |–)"
_AMOUNT = r"(?P<weight>[-−]?[\d.,]*\d(?:e[-+]?\d+)?) ?(?:km|min|m|h)?"
_SHAPES = [  # of a whole line: its names, what stands between them, and what follows
    re.compile(rf'"?(?P<tail>{name})"?\s*{between}\s*"?(?P<head>{name})"?{after}[\s;,.]*')
    for name, between, after in (
        (r"\w+", rf"--? ?{_AMOUNT} ?{_LINK}", ""),  # A -- 2 --> B
        (r"\w+", rf"{_LINK} ?\|{_AMOUNT}\|", ""),  # A -->|2| B
        (_NAME, _LINK, rf"(?:[\s,;:=(\[]+{_AMOUNT}[)\]]?)?"),  # Le Mans -> Pau: 2
        (r"\w+", r"(?<=\w)(?P<link>-)(?=\w)", rf"(?:(?:[\s,;:=(\[]+|-){_AMOUNT}[)\]]?)?"),  # A-B 2
    )
]
_PYTHON_WEIGHT = re.compile(r"\{'weight': ([^{},]+)\}|\{\}")  # as networkx writes it


def fit(table: Table) -> Fit:
    if any(map(names_ends, table.sample[:MAX_HEADING])) or has_links(table):
        return Fit.SURE
    rows = list(islice(_rows(table), SAMPLE))
    layout = layout_of(rows)
    body = [cells for _, cells in rows[layout.first :] if len(cells) > 1]
    edges = [cells for cells in body if _could_be_edge(cells[: 2 if layout.heading else None])]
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
    is_too_long_for_a_tour = len(edges[0]) == 3 and table.text.count("\n") > MAX_STOPS + SAMPLE
    return Fit.LIKELY if is_likely or is_too_long_for_a_tour else Fit.POSSIBLE


def read(table: Table, hints: Hints, notes: list[str]) -> Network:
    has_arrows = has_links(table) and bool(re.search(r"[^<-]-+>|=>|→", table.text))
    network = edges_in(list(_limited(_rows(table, has_arrows))), table, notes)
    if not (has_arrows or network.directed or hints.directed):
        notes.append(undirected_note())
    return replace(network, directed=has_arrows or network.directed)


def edges_in(rows: list[Row], table: Table, notes: list[str]) -> Network:
    layout = layout_of(rows)
    body = counted(rows[layout.first :], layout, notes)
    (tail, head), weight = layout.ends, weight_column(body, layout, notes)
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


def has_links(table: Table) -> bool:
    """Whether a sign stands between the two names."""
    return _shape(table) is not None


def _shape(table: Table) -> re.Pattern[str] | None:
    lines = [" ".join(line.split()) for _, line in table.head if len(line) < 300]
    for shape in _SHAPES:
        found = sum(bool(shape.fullmatch(line)) for line in lines)
        if found and found >= max(len(lines) - MAX_HEADING, 0.6 * len(lines)):
            return shape
    return None


def _rows(table: Table, has_arrows: bool = False) -> Iterator[Row]:
    if not (shape := _shape(table)):
        plain = _PYTHON_WEIGHT.sub(r"\1", table.text) if "{" in table.text else table.text
        yield from (table if plain == table.text else Table(plain)).rows()
        return
    is_top = True
    for number, line in table.lines():
        if found := len(line) < 300 and shape.fullmatch(" ".join(line.split())):
            tail, head = found["tail"].strip(), found["head"].strip()
            link, weight = found["link"], found["weight"]
            is_top, amount = False, [weight] if weight else []
            yield Row(number, [tail, head, *amount])
            if has_arrows and link not in _ARROWS:
                yield Row(number, [head, tail, *amount])
        elif is_top or re.fullmatch(r"\s*+\w++(\s+[\d.,]+)?\s*", line):
            yield Row(number, [" ".join(line.split())] if is_top else line.split())
        else:
            raise InputError(tr("expected an edge, such as “A B 2”"), number)


def _could_be_edge(cells: list[str]) -> bool:
    are_names = all(
        re.search(r"[^\W_]", cell) and (cell.isdigit() or not is_number(cell)) for cell in cells[:2]
    )
    if len(cells) > 3:
        return are_names and len(cells) < 9 and min(map(len, cells[:2])) > 1 > is_number(cells[1])
    return are_names and all(map(is_number, cells[2:]))
