"""Graphs as lists of edges: ``A B 2``, ``A-B 2``, ``A -> B 2``, or a table with a heading."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import TypeVar

from pathviz.core.networks.network import Edge, Network
from pathviz.core.problem import MAX_STOPS
from pathviz.formats import columns
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError
from pathviz.formats.files import Line
from pathviz.formats.graphs import direction
from pathviz.formats.graphs.arrows import has_links, read_arrows
from pathviz.formats.graphs.checks import check_edge_count, checked, weight_from
from pathviz.formats.graphs.edge_columns import UNIT, read_other_columns
from pathviz.formats.graphs.edge_layout import (
    MAX_HEADING,
    Layout,
    layout_of,
    layout_under,
    names_ends,
)
from pathviz.formats.graphs.weights import is_amount
from pathviz.formats.reading import Fit, Option, Role
from pathviz.formats.table import SAMPLE, Row, TextTable, is_count, is_number
from pathviz.i18n import tr

Numbered = TypeVar("Numbered", Row, Line)

_PYTHON_WEIGHT = re.compile(r"\{'weight': ([^{},]+)\}|\{\}")  # as networkx writes it


def has_heading(table: TextTable) -> bool:
    """One such as “from, to”, over rows as wide. No map has that for a title."""
    for cells, below in pairwise(table.sample[: MAX_HEADING + 1]):
        if names_ends(cells) and len(cells) == len(below) and (ends := columns.ends(cells)):
            return abs(ends[0] - ends[1]) == 1 and min(len(cells[n]) for n in ends) > 1
    return False


def fit(table: TextTable) -> Fit:
    if has_links(table):
        return Fit.SURE
    rows = list(map(_without_comment, islice(_plain(table).rows(), SAMPLE)))
    layout = layout_of(rows)
    if layout.heading and names_ends(layout.heading.cells):
        return Fit.SURE
    body = [cells for _, cells in rows[layout.first :] if len(cells) > 1]
    edges = [cells for cells in body if _could_be_edge(cells[:2] if layout.heading else cells)]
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


def _could_be_edge(cells: list[str]) -> bool:
    if not all(map(_could_be_name, cells[:2])):
        return False
    if len(cells) <= 3:
        return all(map(is_amount, cells[2:]))
    has_unit = len(cells) == 4 and is_number(cells[2]) and UNIT.fullmatch(cells[3]) is not None
    has_long_names = min(map(len, cells[:2])) > 1 and not is_number(cells[1])
    return has_unit or (has_long_names and len(cells) < 9)


def _could_be_name(cell: str) -> bool:
    """Not a fraction, a piece of “A: B(2, 3)”, or the signs of a map."""
    is_fraction = is_number(cell) and not cell.isalnum()
    is_piece = cell.endswith(":") or cell.count("(") != cell.count(")")
    return not (is_fraction or is_piece) and re.search(r"[^\W_]|[^\x00-\u25ff]", cell) is not None


def read(table: TextTable, account: Account) -> Network:
    if has_links(table):
        rows, one_way, above = read_arrows(table, _limited(table.lines()))
        return _network(above + rows, layout_under(above), one_way, table, account)
    return edges_in(list(_limited(_plain(table).rows())), table, account)


def _plain(table: TextTable) -> TextTable:
    text = _PYTHON_WEIGHT.sub(r"\1", table.text) if "{" in table.text else table.text
    return table if text == table.text else TextTable(text)


def _limited(rows: Iterable[Numbered]) -> Iterator[Numbered]:
    for count, row in enumerate(rows):
        check_edge_count(count // 2 - MAX_HEADING, row[0])  # `checked` is exact
        yield row


def edges_in(rows: list[Row], table: TextTable, account: Account) -> Network:
    if "#" in table.text:
        whole, rows = rows, list(map(_without_comment, rows))
        rests = (old.cells[len(new.cells) :] for old, new in zip(whole, rows, strict=True))
        account.not_used(" ".join(rest) for rest in rests if rest)
    layout = layout_of(_in_usual_order(rows, dict(enumerate(account.hints.columns))))
    like_edges = [row for row in layout.counts if len(row.cells) == len(rows[-1].cells)]
    if account.hints.lines and like_edges:  # the user has asked for that line
        line = like_edges[0].line
        account.guess(
            tr("Line {line} was read as an edge, not as counts.", line=str(line)), Option.LINES
        )
        layout = layout_under([row for row in rows[: layout.first] if row.line < line])
    return _network(rows, layout, set(), table, account)


def _without_comment(row: Row) -> Row:
    """As in “A B 2 # a bridge”."""
    return Row(row.line, row.cells[: row.cells.index("#", 2)]) if "#" in row.cells[2:-1] else row


def _network(
    rows: list[Row], layout: Layout, one_way: set[int], table: TextTable, account: Account
) -> Network:
    """`one_way` has the lines with an arrow."""
    told = dict(enumerate(account.hints.columns))
    body = _up_to_count(rows[layout.first :], layout.edge_count)
    heading = _heading(rows, layout, table, account)
    roles = told or dict(zip(columns.ends(heading) or (0, 1), (Role.FROM, Role.TO), strict=True))
    named = [] if told else columns.columns(heading, columns.WEIGHT)
    account.choices.show_columns(rows, dict.fromkeys(named[:1], Role.WEIGHT) | roles)
    tail, head = (_place(role, roles) or 0 for role in (Role.FROM, Role.TO))
    listed, lone = _with_lists_spelt_out(body, tail, head)
    edge_rows, more, h = _sorted_out(listed, (tail, head), is_bare=not (heading or told))
    if not edge_rows:
        raise InputError(tr("there are no edges in this file"))

    for line, cells in edge_rows[:1]:
        if not heading and any(cells[n].count("(") > cells[n].count(")") for n in (tail, head)):
            raise InputError(tr("expected an edge, such as “A B 2”"), line)  # it is a program

    weights, ways = read_other_columns(edge_rows, heading, roles, table.separator, account)
    edges = [Edge(c[tail], c[head], w) for (_, c), w in zip(edge_rows, weights, strict=True)]
    if ways or one_way:
        arrows = ways or [line in one_way for line, _ in edge_rows]
        edges, directed = direction.as_stated(edges, arrows, account)
    elif listed is not body:
        edges, directed = direction.of_neighbours(edges, account)
    else:
        edges, directed = direction.of_list(edges, account)
    if h:
        account.guess(tr("A name with one number was read as a node and its h."), Option.LINES)

    account.use(line for line, _ in (*body, *layout.nodes))
    title = account.use_as_title([(line, " ".join(cells)) for line, cells in layout.titles])
    lone += [*more, *(cells[0] for _, cells in layout.nodes)]
    network = checked(edges, [*lone, *h], directed, title, h=h)
    _claim_counts(layout, {len(network.nodes), len(edge_rows)}, len(edge_rows[0].cells), account)
    return network


def _place(role: Role, roles: dict[int, Role]) -> int | None:
    return next((place for place, each in roles.items() if each is role), None)


def _in_usual_order(rows: list[Row], told: dict[int, Role]) -> list[Row]:
    """As tail, head and weight, so that a title or a heading is told as in any other list."""
    order = [
        n for role in (Role.FROM, Role.TO, Role.WEIGHT) if (n := _place(role, told)) is not None
    ]
    if not order:
        return rows
    return [
        Row(line, [cells[n] for n in order] if len(cells) > max(order) else cells)
        for line, cells in rows
    ]


def _up_to_count(body: list[Row], count: int | None) -> list[Row]:
    """Exercises often end with a question, in a row of another length than the edges."""
    if count and count < len(body) and len(body[count].cells) != len(body[0].cells):
        return body[:count]
    return body


def _heading(rows: list[Row], layout: Layout, table: TextTable, account: Account) -> list[str]:
    if layout.heading:
        line, cells = rows[layout.first - 1]
        if layout.is_heading_a_guess:
            account.guess(tr("Line {line} was read as a heading.", line=str(line)), Option.LINES)
    else:
        comments = table.comments(len(rows[-1].cells)) if rows else ()
        line, cells = next((row for row in comments if names_ends(row.cells)), (0, []))
    account.use([line])
    return cells


def _with_lists_spelt_out(body: list[Row], tail: int, head: int) -> tuple[list[Row], list[str]]:
    """A cell may list all of a node's neighbours, as in “B, C”. Gives the rows, and those nodes."""
    lists = [cells[head] for _, cells in body[:SAMPLE] if cells[head:] and "," in cells[head]]
    nodes = dict.fromkeys(cells[tail] for _, cells in body if cells[tail:]) if lists else {}
    if not any(nodes.keys() >= set(re.split(", ?", cell)) for cell in lists):
        return body, []
    rows = [
        Row(line, [*cells[:head], name, *cells[head + 1 :]])
        for line, cells in body
        for name in re.split(", ?", "".join(cells[head : head + 1]))
        if name
    ]
    return rows, list(nodes)


def _sorted_out(
    body: list[Row], ends: tuple[int, int], is_bare: bool
) -> tuple[list[Row], list[str], dict[str, float]]:
    """The edges. A list with no heading may also have lone nodes, and end with each node's h."""
    edges, lone, h = list[Row](), list[str](), dict[str, float]()
    last_weighed = max((line for line, cells in body if cells[2:]), default=0)
    is_worded = not any(is_number(cell) for _, cells in body if cells[2:] for cell in cells[:2])
    for row in body:
        line, cells = row
        if is_bare and len(cells) == 1:
            lone += cells
        elif len(cells) <= max(ends) or not (cells[ends[0]] and cells[ends[1]]):
            raise InputError(tr("expected an edge, such as “A B 2”"), line)
        elif is_bare and is_worded and 0 < last_weighed < line and is_number(cells[1]):
            h[cells[0]] = weight_from(cells[1], line)
        else:
            edges.append(row)
    return edges, lone, h


def _claim_counts(layout: Layout, sizes: set[int], width: int, account: Account) -> None:
    """Counts that are not true, or that could as well be an edge, are named as left out."""
    for line, cells in layout.counts:
        if len(cells) != width and sizes.issuperset(map(int, cells)):
            account.use([line])
