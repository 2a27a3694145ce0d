"""A table of nodes with their coordinates, and then a table of edges."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from pathviz.core.networks.network import MAX_EDGES, MAX_NODES, Network
from pathviz.formats import columns
from pathviz.formats.account import Account, spans
from pathviz.formats.graphs import edge_list
from pathviz.formats.graphs.checks import unknown_node
from pathviz.formats.graphs.edge_layout import MAX_HEADING, heading_in
from pathviz.formats.graphs.records import with_nodes
from pathviz.formats.reading import Fit, Option
from pathviz.formats.table import Row, TextTable, is_count, is_number
from pathviz.i18n import tr


class Parts(NamedTuple):
    above: list[Row]
    nodes: dict[str, Row]
    below: list[Row]


def fit(table: TextTable) -> Fit:
    """The nodes' names all differ, the rows after them use no others, and something parts them."""
    if max(map(len, table.sample), default=0) > 8:
        return Fit.NO
    above, nodes, below = parts = _parts(table)
    first = next((n for n, (_, c) in enumerate(below[:4]) if _joins(c, nodes)), None)
    if len(nodes) < 3 or first is None or heading_in([*above, *nodes.values()]) is not None:
        return Fit.NO
    edges = [cells for _, cells in below[first : first + 40]]
    are_known = sum(_joins(cells, nodes) for cells in edges) >= 0.7 * len(edges)
    return Fit.SURE if are_known and _are_two_tables(parts, first) else Fit.NO


def _joins(cells: list[str], nodes: dict[str, Row]) -> bool:
    return len(cells) > 1 and cells[0] in nodes and cells[1] in nodes


def _are_two_tables(parts: Parts, first: int) -> bool:
    """Rather than one list of edges between numbers."""
    above, nodes, below = parts
    points, edges = [row.cells for row in nodes.values()], [row.cells for row in below[first:]]
    if any(
        len(cells) < len(points[0]) or not any(map(is_number, cells)) for _, cells in below[:first]
    ):
        return True  # a count or a heading lies between
    if any(columns.coordinates(cells) for _, cells in above):
        return True
    if first or len(edges[0]) > 4 or all(cells[1] in nodes for cells in points):
        return False
    counts = [cells[0] for _, cells in above if is_count(cells)]
    is_counted = len(counts) <= 2 and str(len(nodes)) in counts
    are_words = all(not is_number(name) for name in nodes)
    has_fractions = any("." in cells[1] for cells in points)
    is_other_width = {len(points[0])}.isdisjoint(map(len, edges)) and len(edges) > 1
    return is_counted or are_words or has_fractions or is_other_width


def read(table: TextTable, account: Account) -> Network:
    above, nodes, below = _parts(table, whole=True)
    joined = edge_list.edges_in(below, table, account)
    for name in (name for name in joined.nodes if name not in nodes):
        raise unknown_node(name, next((line for line, cells in below if name in cells), None))
    width = len(next(iter(nodes.values())).cells)
    headings = [row for row in (*above, *table.comments(width)) if columns.coordinates(row.cells)]
    lines = [line for line, _ in nodes.values()]
    account.use([*lines, *(line for line, _ in headings[:1])])
    sizes = {str(len(nodes)), str(len(joined.edges))}
    account.use(line for line, cells in above if sizes.issuperset(cells))
    if not headings:
        message = tr("These lines were read as nodes and their x, y: {lines}.", lines=spans(lines))
        account.guess(message, Option.COLUMNS)
    heading = headings[0].cells[1:] if headings else []
    records = {name: _record(cells[1:], heading) for name, (_, cells) in nodes.items()}
    placed = with_nodes(records, joined.edges, joined.directed, account)
    h = {placed.aliases.get(name, name): each for name, each in joined.h.items()}
    return replace(placed, h=h or placed.h)


def _record(cells: list[str], heading: list[str]) -> dict[str, str]:
    if heading:
        return dict(zip(columns.names_of(heading, len(cells)), cells, strict=True))
    for_numbers, record = iter("xyh"), {}
    for place, cell in enumerate(cells, 2):
        name = next(for_numbers, "") if is_number(cell) else "label"
        record[name if name and name not in record else str(place)] = cell
    return record


def _parts(table: TextTable, whole: bool = False) -> Parts:
    above: list[Row] = []
    nodes: dict[str, Row] = {}
    rows = islice(table.rows(), MAX_NODES + MAX_EDGES + 20)
    for row in rows:
        is_point = sum(map(is_number, row.cells[1:])) >= 2
        if is_point and row.cells[0] not in nodes:
            nodes[row.cells[0]] = row
        elif nodes or len(above) > MAX_HEADING:
            return Parts(above, nodes, [row, *islice(rows, None if whole else 50)])
        else:
            above.append(row)
    return Parts(above, nodes, [])
