"""The trace of a search on a graph, as schools write it: by step, or by node."""

from collections.abc import Sequence

from pathviz.core.algorithms import F, Family, H, Search
from pathviz.core.graph import NOBODY, Node
from pathviz.core.task import Task
from pathviz.i18n import number, tr
from pathviz.narration.amounts import cost_text, equals
from pathviz.narration.sheets import INFINITE, Entry, Style, Table
from pathviz.playback import steps
from pathviz.playback.trace import Label, Row

_UNREACHED = Entry(INFINITE, Style.MUTED)


class TraceTables:
    """Each layout is given the rows of the steps so far. The last is the step on show."""

    def __init__(self, search: Search, task: Task) -> None:
        self.search, self.task, self.names = search, task, task.named.names

    def by_step(self, rows: Sequence[Row]) -> Table:
        if self.search.in_rings:
            return self._by_ring(rows)
        if self.search.family is Family.CALLS:
            return self._by_call(rows)
        return self._by_round(rows) if self.search.family is Family.ROUNDS else self._by_take(rows)

    def by_node(self, rows: Sequence[Row]) -> Table:
        history: list[list[Label]] = [[] for _ in self.names]
        turns: list[list[int]] = [[] for _ in self.names]
        takes = [row.taken for row in rows if isinstance(row.step, steps.Taken | steps.Called)]
        for turn, node in enumerate(takes, 1):
            turns[node or 0].append(turn)
        for row in rows[self.search.family is Family.CALLS :]:
            for label in row.written:
                history[label.node].append(label)
        fresh = {label.node for label in rows[-1].written} if len(rows) > 1 else set()
        counts_turns = self.search.has_queue or self.search.family is Family.CALLS
        table = []
        for node, labels in enumerate(history):
            style = Style.FRESH if node in fresh else Style.PLAIN
            previous = [self._name(label.parent) for label in labels]
            order = [_overwritten(list(map(str, turns[node])), Style.PLAIN)] * counts_turns
            values = self._values(node, labels, style)
            table.append([self._named(node), *values, _overwritten(previous, style), *order])
        heading = [tr("Node"), *self._value_names(), tr("Previous"), *[tr("Taken")] * counts_turns]
        return Table(heading, table, rows[-1].taken, {}, {n: n for n in range(len(table))})

    def _value_names(self) -> list[str]:
        if self.search.uses_h:
            return ["g", "h", "f"] if self.search.priority == F else ["g", "h"]
        return [tr("Depth") if self.search.family is Family.CALLS else tr("Distance")]

    def _values(self, node: Node, labels: list[Label], style: Style) -> list[Entry]:
        def column(extra: int) -> Entry:
            texts = [self._amount(label.value + extra) for label in labels]
            return _overwritten(texts, style) if texts else _UNREACHED

        if not self.search.uses_h:
            return [column(0)]
        h = Entry(self._amount(self.task.h.of(node)))
        return [column(0), h, column(self.task.guess(node))][: len(self._value_names())]

    def _by_take(self, rows: Sequence[Row]) -> Table:
        """A row for each node taken, with every node's value after it."""
        known = {label.node: label for label in rows[0].written}
        waiting, table = list(known), []
        for row in rows[1:] or rows:
            if row.taken is not None:
                waiting.remove(row.taken)
                known |= {label.node: label for label in row.written}
                waiting += [label.node for label in row.written if label.node not in waiting]
            entries = [self._cell(known.get(node), row) for node in range(len(self.names))]
            for node in known.keys() - {row.taken, *waiting}:
                entries[node] = Entry("")
            queue = [Entry(self._listed(waiting))] * (self.search.family is Family.QUEUE)
            table.append([self._named(row.taken), *entries, *queue])
        heading = [tr("Taken"), *self.names, *[tr("Queue")] * (self.search.family is Family.QUEUE)]
        return Table(heading, table, len(table) - 1, self._columns())

    def _by_round(self, rows: Sequence[Row]) -> Table:
        rounds: list[list[Label]] = []
        for row in rows:
            rounds += [[]] * isinstance(row.step, steps.Started | steps.Begun)
            rounds[-1] = rounds[-1] + row.written
        known: dict[Node, Label] = {}
        table = []
        for k, written in enumerate(rounds):
            known |= {label.node: label for label in written}
            row = Row(steps.Begun(0, k), None, written if k else [])
            entries = [self._cell(known.get(node), row) for node in range(len(self.names))]
            table.append([Entry(str(k), Style.NAME), *entries])
        return Table([tr("Round"), *self.names], table, len(table) - 1, self._columns())

    def _by_call(self, rows: Sequence[Row]) -> Table:
        stack: list[Node] = []
        visited: list[Node] = []
        table = []
        for step, node, _ in rows[1:]:
            if isinstance(step, steps.Called) and node is not None:
                stack, visited = [*stack, node], [*visited, node]
                what = tr("visit {node}", node=self.names[node])
            else:
                what = tr("return from {node}", node=self.names[stack.pop()])
            lists = (Entry(self._listed(nodes)) for nodes in (stack, visited))
            table.append([Entry(what, Style.NAME), *lists])
        return Table([tr("Step"), tr("Stack"), tr("Visited")], table, len(table) - 1)

    def _by_ring(self, rows: Sequence[Row]) -> Table:
        table = []
        for step, _, written in rows:
            k = step.k if isinstance(step, steps.Grown) else 0
            ends = self.task.goals if isinstance(step, steps.FarGrown) else self.task.starts
            nodes = sorted(label.node for label in written)
            origin = [Entry(self._listed(list(ends) if k else nodes))] * self.search.needs_goal
            table.append([Entry(str(k), Style.NAME), *origin, Entry(self._listed(nodes))])
        heading = [tr("Ring"), *[tr("Round the node")] * self.search.needs_goal, tr("Nodes")]
        return Table(heading, table, len(table) - 1)

    def _cell(self, label: Label | None, row: Row) -> Entry:
        if label is None:
            return _UNREACHED
        text, h = self._amount(label.value), self.task.guess(label.node)
        if self.search.priority == F:
            sign = equals(self.task, label.value, h)
            text = f"{text}+{self._amount(h)}{sign}{self._amount(label.value + h)}"
        elif self.search.priority == H:
            text = self._amount(h)
        text += f" ({self.names[label.parent]})" if label.parent != NOBODY else ""
        if label.node == row.taken:
            return Entry(text, Style.FINAL)
        return Entry(text, Style.FRESH if label in row.written else Style.PLAIN)

    def _amount(self, value: int) -> str:
        return cost_text(value, self.task) if self.search.labels_are_costs else number(value)

    def _name(self, node: Node | None) -> str:
        return "" if node is None or node == NOBODY else self.names[node]

    def _named(self, node: Node | None) -> Entry:
        return Entry(self._name(node), Style.NAME)

    def _listed(self, nodes: Sequence[Node]) -> str:
        names = [self.names[node] for node in nodes]
        return (", " if any(" " in name for name in names) else " ").join(names)

    def _columns(self) -> dict[Node, int]:
        return {node: node + 1 for node in range(len(self.names))}


def _overwritten(texts: list[str], style: Style) -> Entry:
    return Entry(texts[-1] if texts else "", style, tuple(filter(None, texts[:-1])))
