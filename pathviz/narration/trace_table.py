"""What the families' trace tables are made of. A table is given a row for each step so far."""

from collections.abc import Callable, Sequence

from pathviz.core.graph import NOBODY, Node
from pathviz.core.task import Task
from pathviz.i18n import tr
from pathviz.narration.sheets import INFINITE, Entry, Style, Table
from pathviz.playback import steps
from pathviz.playback.trace import Label, Row

UNREACHED = Entry(INFINITE, Style.MUTED)


class Cells:
    def __init__(self, task: Task, amount: Callable[[int], str]) -> None:
        self.task, self.names, self.amount = task, task.named.names, amount
        self.columns = {node: node + 1 for node in range(len(self.names))}

    def by_node(self, rows: Sequence[Row], *values: str, counts_turns: bool = False) -> Table:
        """A row for each node, overwritten in place. The values are its label, then h and f."""
        history: list[list[Label]] = [[] for _ in self.names]
        turns: list[list[str]] = [[] for _ in self.names]
        takes = [row.taken for row in rows if isinstance(row.step, steps.Taken | steps.Called)]
        for turn, node in enumerate(takes, 1):
            turns[node or 0].append(str(turn))
        for row in rows:
            for label in row.written:
                history[label.node].append(label)
        fresh = {label.node for label in rows[-1].written} if len(rows) > 1 else set()
        heading, table = [tr("Node"), *values, tr("Previous")], []
        for node, labels in enumerate(history):
            style = Style.FRESH if node in fresh else Style.PLAIN
            previous = _overwritten([self._name(label.parent) for label in labels], style)
            numbers = self._values(node, labels, style)[: len(values)]
            table.append([self.named(node), *numbers, previous])
            if counts_turns:
                table[-1].append(_overwritten(turns[node], Style.PLAIN))
        if counts_turns:
            heading.append(tr("Taken"))
        return Table(heading, table, rows[-1].taken, {}, {n: n for n in range(len(table))})

    def of_all(
        self, known: dict[Node, Label], row: Row, text: Callable[[Label], str]
    ) -> list[Entry]:
        """Each node's value after a step, with the node before it."""
        entries = [UNREACHED] * len(self.names)
        for node, label in known.items():
            parent = "" if label.parent == NOBODY else f" ({self.names[label.parent]})"
            style = Style.FRESH if label in row.written else Style.PLAIN
            entries[node] = Entry(text(label) + parent, Style.FINAL if node == row.taken else style)
        return entries

    def named(self, node: Node | None) -> Entry:
        return Entry(self._name(node), Style.NAME)

    def listed(self, nodes: Sequence[Node]) -> Entry:
        names = [self.names[node] for node in nodes]
        return Entry((", " if any(" " in name for name in names) else " ").join(names))

    def _values(self, node: Node, labels: list[Label], style: Style) -> list[Entry]:
        h = Entry(self.amount(self.task.h.of(node)))
        if not labels:
            return [UNREACHED, h, UNREACHED]
        g = _overwritten([self.amount(label.value) for label in labels], style)
        return [g, h, _overwritten([self.amount(label.key) for label in labels], style)]

    def _name(self, node: Node | None) -> str:
        return "" if node is None or node == NOBODY else self.names[node]


def rows_by_node(*more: str) -> str:
    """How to fill in a worksheet's table by node."""
    return " ".join([tr("Fill in the row of each node that you reach."), *more])


def _overwritten(texts: list[str], style: Style) -> Entry:
    return Entry(texts[-1] if texts else "", style, tuple(filter(None, texts[:-1])))
