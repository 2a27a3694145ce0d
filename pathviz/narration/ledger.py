"""A narrow table for the side of a large graph: the nodes that are done, then those that wait."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pathviz.core.graph import Node
from pathviz.i18n import trn
from pathviz.narration.sheets import Entry, Style, Table


class Part(NamedTuple):
    title: str
    nodes: Sequence[Node]


class Ledger(NamedTuple):
    parts: Sequence[Part]
    columns: Sequence[str]  # the last decides the order
    has_unreached: bool = True  # a node that is in no part has not been reached

    def table(
        self, names: Sequence[str], values: Callable[[Node], list[str]], lit: Node | None
    ) -> Table:
        """The first part's title heads the table, and each other has a row."""
        rows: list[list[Entry]] = []
        row_of, second_part = {}, 0
        for part in self.parts:
            if part is not self.parts[0]:
                second_part = len(rows)
                rows.append([Entry(part.title, Style.SECTION)])
            for node in part.nodes:
                *others, key = values(node)
                row_of[node] = len(rows)
                rows.append(
                    [Entry(names[node], Style.NAME), *map(Entry, others), Entry(key, Style.KEY)]
                )
        if self.has_unreached and (left := len(names) - len(row_of)):
            words = trn("{n} node is not reached", "{n} nodes are not reached", left)
            rows.append([Entry(words, Style.SECTION)])
        heading = [self.parts[0].title, *self.columns]
        lit_row = row_of.get(-1 if lit is None else lit)
        return Table(heading, rows, lit_row, {}, row_of, is_list=True, rests_at=second_part)
