"""Graphs given a node to a line: ``A: B(2), C(6)``, ``1  2,7  3,9`` or just ``A B C D``."""

import re
from itertools import dropwhile

from pathviz.core.networks.network import Edge, Network
from pathviz.formats.errors import InputError
from pathviz.formats.graphs.checks import (
    check_edge_count,
    checked,
    folded_if_symmetric,
    weight_from,
)
from pathviz.formats.reading import Fit, Hints
from pathviz.formats.table import LONGEST_LINE, SAMPLE, Table, is_count
from pathviz.i18n import tr

Neighbour = tuple[str, str]  # its name, and the weight as written

_NAME = r"\w[\w .'-]{0,99}?"
_LISTED = re.compile(rf"\s*+({_NAME})\s*+(:|->|→)([^:>]*+(?::\s*+[-\d][^:>]*+)*+)")  # A: B, C
_PAIRS = re.compile(r"\s*+(\d++)((?:\s++\d++,\d++)*+)\s*+")  # 1  2,7  3,9
_BEFORE_WEIGHT = r" ?[(:=] ?|, ?(?=[-\d.]{1,30}\))| (?=[-\d.]{1,30} ?(?:[,;]|$))"
_WEIGHED = re.compile(rf"\b({_NAME})(?:{_BEFORE_WEIGHT})([-\d.]+)")  # B(2), B:2, (B, 2) or B 2
_END_MARK = re.compile(r"-(1|9+)")


def fit(table: Table) -> Fit:
    lines = [line for _, line in table.head if len(line) <= LONGEST_LINE]
    if _are_pairs(lines) or _are_listed(lines):
        return Fit.SURE
    return Fit.LIKELY if _are_bare(table.sample) else Fit.NO


def read(table: Table, hints: Hints, notes: list[str]) -> Network:
    is_bare = fit(table) is not Fit.SURE
    if is_bare:
        notes.append(tr("Each line was read as a node and its neighbours."))
    nodes, edges, title = list[str](), list[Edge](), ""
    for number, line in table.lines():
        if len(line) > LONGEST_LINE:
            raise InputError(tr("this line is too long for a table"), number)
        if found := _bare(table.cells(line), not nodes) if is_bare else _marked(line):
            node, neighbours = found
            nodes.append(node)
            edges += (Edge(node, near, weight_from(weight, number)) for near, weight in neighbours)
        elif nodes:
            raise InputError(tr("expected a node and its neighbours, such as “A: B, C”"), number)
        elif not is_count(line.split()):
            title = line.strip(",; ")
        check_edge_count(max(len(nodes), len(edges)) // 2, number)
    edges, directed = folded_if_symmetric(edges, notes)
    return checked(edges, nodes, directed, title)


def _are_most(found: int, lines: list[str]) -> bool:
    return found >= max(2, 0.7 * len(lines))


def _are_pairs(lines: list[str]) -> bool:
    """Rows of equal length are rather numbers with decimal commas."""
    found = [each for line in lines if (each := _PAIRS.fullmatch(line)) and each[2]]
    is_each_once = len({each[1] for each in found}) == len(found)
    is_ragged = len({len(each[2].split()) for each in found}) > 1
    return _are_most(len(found), lines) and is_each_once and is_ragged


def _are_listed(lines: list[str]) -> bool:
    """Rather than “Pau: 3, 4”, which is a city, or “A -> B”, which is one edge."""
    found = [each.groups() for line in lines if (each := _LISTED.fullmatch(line))]
    nodes = {node for node, _, _ in found}
    mentioned = {word for _, _, rest in found for word in re.findall(r"\w+", rest)}
    has_lists = any(sign == ":" or re.search(r",\s*+\D", rest) for _, sign, rest in found)
    return _are_most(len(found), lines) and has_lists and len(nodes & mentioned) > 1


def _are_bare(sample: list[list[str]]) -> bool:
    """Rows of all lengths, each for another node, that name one another."""
    written = list(dropwhile(lambda cells: len(cells) < 2, sample))
    rows = list(map(_without_end_mark, written))
    nodes = {cells[0] for cells in rows}
    mentioned = [cell for cells in rows for cell in cells[1:]]
    has_repeats = len(nodes) < len(rows) or any(len(set(cells)) < len(cells) for cells in rows)
    is_ragged = len(set(map(len, rows))) > 1
    if len(rows) < 3 or has_repeats or not is_ragged or not all(map(str.isalnum, mentioned)):
        return False
    has_end_marks = all(_END_MARK.fullmatch(cells[-1]) for cells in written)
    if is_count(mentioned) and not has_end_marks and _could_be_edges(rows):
        return False
    known = sum(cell in nodes for cell in mentioned)
    goes_on = len(sample) == SAMPLE  # the nodes may have their rows further down
    return goes_on or known >= 0.8 * len(mentioned)


def _could_be_edges(rows: list[list[str]]) -> bool:
    """Numbered edges look ragged too, under their counts or with a weight left out."""
    widths = set(map(len, rows[1:]))
    return len(widths) == 1 or widths == {2, 3}


def _without_end_mark(cells: list[str]) -> list[str]:
    return cells[:-1] if cells[1:] and _END_MARK.fullmatch(cells[-1]) else cells


def _bare(cells: list[str], is_first: bool) -> tuple[str, list[Neighbour]] | None:
    if not cells or (is_first and len(cells) < 2):  # a title, or the count of nodes
        return None
    node, *names = _without_end_mark(cells)
    return node, [(name, "1") for name in names]


def _marked(line: str) -> tuple[str, list[Neighbour]] | None:
    if found := _PAIRS.fullmatch(line):
        return found[1], re.findall(r"(\d+),(\d+)", found[2])
    if found := _LISTED.fullmatch(line):
        return " ".join(found[1].split()), _neighbours(found[3])
    return None


def _neighbours(written: str) -> list[Neighbour]:
    text = " ".join(re.sub(r"[\[\]{}'\"]", "", written).split())
    is_numbers = re.fullmatch(r"[\d ,;]*", text)
    if not is_numbers and (weighed := _WEIGHED.findall(text)):
        others = re.findall(r"\w+", _WEIGHED.sub("", text))  # “B(2), C” has no weight for C
        plain = [(name, "1") for name in others if name not in ("km", "min")]
        return [(name.strip(), weight) for name, weight in weighed] + plain
    names = re.split(" ?[,;] ?" if re.search("[,;]", text) else " ", text)
    return [(name, "1") for name in names if name not in ("", "-")]
