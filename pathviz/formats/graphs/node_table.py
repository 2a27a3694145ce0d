"""A table of nodes with their coordinates, and then a table of edges."""

from dataclasses import replace
from itertools import islice

from pathviz.core.networks.network import MAX_EDGES, MAX_NODES, Network
from pathviz.formats import columns
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.graphs import edge_list
from pathviz.formats.graphs.checks import undirected_note
from pathviz.formats.graphs.edge_layout import MAX_HEADING
from pathviz.formats.graphs.records import network_of_records
from pathviz.formats.reading import Fit, Hints
from pathviz.formats.table import Row, Table, is_count, is_number
from pathviz.i18n import tr


def fit(table: Table) -> Fit:
    """The nodes' names are all different, and the rows after them use no others."""
    if max(map(len, table.sample), default=0) > 8:
        return Fit.NO
    above, nodes, below = _parts(table)
    between = next(
        (n for n, (_, c) in enumerate(below[:4]) if c[1:] and {*c[:2]} <= nodes.keys()), None
    )
    if len(nodes) < 3 or between is None:
        return Fit.NO
    edges = [cells for _, cells in below[between : between + 40]]
    points = [cells for _, cells in nodes.values()]
    counts = {cell for _, cells in above if is_count(cells) for cell in cells[:1]}
    is_marked = (  # or else it could be one list of edges between numbers
        between > 0
        or any(cells[0][:1].isalpha() or "." in cells[1] for cells in points)
        or len(edges[0]) != len(points[0])
        or (str(len(nodes)) in counts and not nodes.keys() >= {cells[1] for cells in points})
    )
    known = sum({*cells[:2]} <= nodes.keys() for cells in edges)
    return Fit.SURE if is_marked and known >= 0.7 * len(edges) else Fit.NO


def read(table: Table, hints: Hints, notes: list[str]) -> Network:
    above, nodes, below = _parts(table, whole=True)
    joined = edge_list.edges_in(below, table, notes)
    for name in (name for name in joined.nodes if name not in nodes):
        message = tr("there is no node “{name}” in the table of nodes", name=excerpt(name))
        raise InputError(message, next((line for line, cells in below if name in cells), None))
    width = len(next(iter(nodes.values())).cells)
    headings = [*(cells for _, cells in above), table.commented_heading(width)]
    heading = next(filter(columns.coordinates, headings), None)
    records = {}
    for name, (_, cells) in nodes.items():
        record = dict(zip("xyh", filter(is_number, cells[1:]), strict=False))
        record["label"] = next((cell for cell in cells[1:] if not is_number(cell)), "")
        records[name] = dict(zip(heading[1:], cells[1:], strict=False)) if heading else record
    if not (joined.directed or hints.directed):
        notes.append(undirected_note())
    edges = ((tail, head, {"weight": weight}) for tail, head, weight in joined.edges)
    placed = network_of_records(records, edges, notes)
    h = {placed.aliases.get(name, name): each for name, each in joined.h.items()}
    return replace(placed, directed=joined.directed, h=h or placed.h)


def _parts(table: Table, whole: bool = False) -> tuple[list[Row], dict[str, Row], list[Row]]:
    above: list[Row] = []
    nodes: dict[str, Row] = {}
    rows = islice(table.rows(), MAX_NODES + MAX_EDGES + 20)
    for row in rows:
        is_point = sum(map(is_number, row.cells[1:])) >= 2
        if is_point and row.cells[0] not in nodes:
            nodes[row.cells[0]] = row
        elif nodes or len(above) > MAX_HEADING:
            return above, nodes, [row, *islice(rows, None if whole else 50)]
        else:
            above.append(row)
    return above, nodes, []
