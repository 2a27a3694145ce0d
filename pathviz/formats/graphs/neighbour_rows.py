"""A node and its neighbours in a row of plain cells: ``A B C``, ``A B 2 C 6`` or ``A 0 0 B 2``."""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from pathviz.formats.graphs.records import Record
from pathviz.formats.table import SAMPLE, is_count, is_number

Neighbour = tuple[str, str]  # its name, and any weight as written

_END_MARK = re.compile(r"-(1|9+)")
_IN_BRACKETS = re.compile(r"([^()]+?) ?\(([-−]?\d[^()]*)\)")  # B (2)
_OWN_NUMBERS = {1: "h", 2: "xy", 3: "xyh"}  # between a node and its first neighbour


class Listed(NamedTuple):
    node: str
    neighbours: list[Neighbour]
    record: Record | None = None


def look_like_lists(sample: list[list[str]]) -> bool:
    """Rows of all lengths, each for another node, that name one another."""
    written = sample[_top(sample) :]
    rows = list(map(_without_end_mark, written))
    nodes = {cells[0] for cells in rows}
    is_ragged = len(set(map(len, rows))) > 1
    if len(rows) < 3 or "" in nodes or len(nodes) < len(rows):
        return False
    if all(_IN_BRACKETS.fullmatch(cell) for cells in rows for cell in cells[1:]):
        return max(map(len, rows)) > 1
    is_weighed = _are_weighed(rows)
    if (max(map(len, rows)) <= 3) if is_weighed else not is_ragged:  # then they are edges
        return False
    lists = [[name for name, _ in _listed(cells, is_weighed).neighbours] for cells in rows]
    mentioned = [name for names in lists for name in names]
    if any(len({cells[0], *names}) <= len(names) for cells, names in zip(rows, lists, strict=True)):
        return False
    has_end_marks = all(_END_MARK.fullmatch(cells[-1]) for cells in written)
    if is_count(mentioned) and not has_end_marks and _could_be_edges(rows):
        return False
    known = sum(name in nodes for name in mentioned)
    goes_on = len(sample) == SAMPLE  # the nodes may have their rows further down
    return (goes_on and all(map(str.isalnum, mentioned))) or known >= 0.8 * len(mentioned) > 0


def listed_in(rows: list[list[str]]) -> Iterator[Listed | None]:
    """None for an empty row, a title, or the count of nodes."""
    rows = [_without_end_mark(list(filter(None, cells))) for cells in rows]
    top = _top(rows)
    is_weighed = _are_weighed(list(filter(None, rows[top:])))
    for place, cells in enumerate(rows):
        yield _listed(cells, is_weighed) if cells and place >= top else None


def _top(rows: list[list[str]]) -> int:
    """Past a title, the count of nodes, and a heading over cells such as “B (2)”."""
    top = len(list(takewhile(lambda cells: len(cells) < 2, rows)))
    have_brackets = [any(map(_IN_BRACKETS.fullmatch, cells)) for cells in rows[top : top + 2]]
    return top + 1 if have_brackets == [False, True] else top


def _are_weighed(rows: list[list[str]]) -> bool:
    """A number follows each neighbour. Among numbered nodes, some of those must be no node."""
    nodes = {cells[0] for cells in rows}
    if all(map(is_number, nodes)):
        are_pairs = all(len(cells) % 2 and nodes.issuperset(cells[1::2]) for cells in rows)
        is_ragged = len(set(map(len, rows))) > 1
        return are_pairs and is_ragged and not all(nodes.issuperset(cells[2::2]) for cells in rows)
    pairs = [list(dropwhile(is_number, cells[1:])) for cells in rows]
    return any(pairs) and all(
        len(cells) % 2 == 0 and all(map(is_number, cells[1::2])) for cells in pairs
    )


def _listed(cells: list[str], is_weighed: bool) -> Listed:
    node, *rest = cells
    if not is_weighed:
        return Listed(node, list(map(_with_weight, rest)))
    own = [] if is_number(node) else list(takewhile(is_number, rest))
    names = _OWN_NUMBERS.get(len(own)) or [str(place + 2) for place in range(len(own))]
    pairs = rest[len(own) :]
    neighbours = list(zip(pairs[::2], pairs[1::2], strict=False))
    return Listed(node, neighbours, dict(zip(names, own, strict=True)))


def _with_weight(cell: str) -> Neighbour:
    found = _IN_BRACKETS.fullmatch(cell)
    return (found[1], found[2]) if found else (cell, "")


def _could_be_edges(rows: list[list[str]]) -> bool:
    """Numbered edges look ragged too, under their counts or with a weight left out."""
    widths = set(map(len, rows[1:]))
    return len(widths) == 1 or widths == {2, 3}


def _without_end_mark(cells: list[str]) -> list[str]:
    return cells[:-1] if cells[1:] and _END_MARK.fullmatch(cells[-1]) else cells
