"""Tables beside a graph: its trace in both school layouts, its matrix and its lists."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from pathviz.core.graph import Node
from pathviz.core.networks.adjacency import Adjacency
from pathviz.i18n import number, tr

INFINITE = "∞"


class Style(Enum):
    PLAIN = auto()
    NAME = auto()
    MUTED = auto()
    FRESH = auto()  # written in this row, or at this step
    FINAL = auto()
    KEY = auto()  # what a queue is sorted by
    SECTION = auto()  # alone in its row, over the rows that follow


class Entry(NamedTuple):
    text: str
    style: Style = Style.PLAIN
    struck: tuple[str, ...] = ()  # the values that it has replaced


@dataclass
class Table:
    heading: list[str]
    rows: list[list[Entry]]
    lit: int | None = None  # the row of this step
    column_of: dict[Node, int] = field(default_factory=dict)
    row_of: dict[Node, int] = field(default_factory=dict)
    is_list: bool = False  # names stand at the left, and numbers at the right
    rests_at: int = 0  # the row to keep in sight while none is lit


def _weight(graph: Adjacency, cost: int) -> str:
    return number(cost / graph.unit, graph.places(6))


def matrix(graph: Adjacency, lit: Node | None = None) -> Table:
    rows = []
    for node, name in enumerate(graph.names):
        weights = {near: Entry(_weight(graph, cost)) for near, cost in graph.edges(node)}
        entries = (weights.get(near, Entry("–", Style.MUTED)) for near in range(graph.size))
        rows.append([Entry(name, Style.NAME), *entries])
    nodes = range(graph.size)
    return Table(["", *graph.names], rows, lit, {n: n + 1 for n in nodes}, {n: n for n in nodes})


def adjacency_lists(graph: Adjacency, lit: Node | None = None) -> Table:
    is_weighted = not graph.every_move_costs_one
    between = ", " if any(" " in name for name in graph.names) else "  "

    def listed(node: Node) -> str:
        if not is_weighted:
            return between.join(graph.names[near] for near in graph.neighbours(node))
        edges = graph.edges(node)
        return "  ".join(f"{graph.names[near]} ({_weight(graph, cost)})" for near, cost in edges)

    rows = [[Entry(name, Style.NAME), Entry(listed(n))] for n, name in enumerate(graph.names)]
    return Table([tr("Node"), tr("Neighbours")], rows, lit, {}, {n: n for n in range(graph.size)})


def as_text(table: Table) -> str:
    """A final value stands in brackets, and a struck one between tildes."""

    def written(entry: Entry) -> str:
        text = f"[{entry.text}]" if entry.style is Style.FINAL else entry.text
        return " ".join([*(f"~~{old}~~" for old in entry.struck), text])

    rows = [table.heading, *(list(map(written, row)) for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(" | ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
