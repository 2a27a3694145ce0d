"""What lies before a student who carries out a search: all that is written so far."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from pathviz.core.algorithms import Family
from pathviz.core.graph import NOBODY, Cost, Node
from pathviz.i18n import language, later, number, tr
from pathviz.narration.amounts import is_exact
from pathviz.narration.narrator import Narrator
from pathviz.narration.practice.turns import Link, Remark, Sequel, State, Turn, Written
from pathviz.narration.sheets import INFINITE, Entry, Style

ROOT_TWO_ERROR = 0.0031  # of a diagonal's cost, for a student who takes √2 as 1.41


@cache
def _translated(sentences: tuple[str, ...], code: str, on_graph: bool, directed: bool) -> str:
    """`code` keeps the languages apart in the cache."""
    left_open = {name: f"{{{name}}}" for name in re.findall(r"\{(\w+)\}", " ".join(sentences))}
    terms = {"on_graph": on_graph, "directed": directed, **left_open}
    return " ".join(tr(text, **terms) for text in sentences if text)


class Desk:
    """Whatever is written belongs to the sequel of the latest turn, or else to the opening."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.task, self.search = narrator, narrator.task, narrator.search
        self.on_graph = narrator.on_network
        self.name = cache(narrator.name)
        self.amount = cache(narrator.amount)
        self.turns: list[Turn] = []
        self.opening = self._sequel = Sequel(Remark(""))
        self.labels: dict[Node, Cost] = {}
        self.parents: dict[Node, Node] = {}
        self.waiting: dict[Node, None] = {}  # in the order in which they joined
        self.values: set[tuple[str, str]] = set()
        self._history: dict[Node, list[tuple[Cost, Node]]] = defaultdict(list)
        self._turns_taken: dict[Node, list[str]] = defaultdict(list)
        self._taken = 0
        for node in range(self.task.graph.size if self.on_graph else 0):
            self._sequel.written.append(self.written(node, State.NEW))

    def say(self, *sentences: str, **fields: str) -> Remark:
        """The sentences are English ones, marked with `later`. Empty ones are left out."""
        case = language(), self.on_graph, self.narrator.wording["directed"]
        return Remark(_translated(sentences, *case), fields)

    def either(self, on_graph: str, on_map: str) -> str:
        return on_graph if self.on_graph else on_map

    def ask(self, turn: Turn, sequel: Sequel) -> None:
        self.turns.append(turn)
        self._sequel = sequel

    def reach(self, node: Node, label: Cost, parent: Node = NOBODY) -> None:
        if self.parents.get(node, NOBODY) != NOBODY:
            self._sequel.links.append(Link(self.parents[node], node, State.NEW))
        if parent != NOBODY:
            self._sequel.links.append(Link(parent, node, State.DONE))
        self.labels[node], self.parents[node], self.waiting[node] = label, parent, None
        self._history[node].append((label, parent))
        self.show(node, State.WAITING)

    def number_next(self, node: Node) -> None:
        """In the table's last column."""
        self._taken += 1
        self._turns_taken[node].append(str(self._taken))

    def finish(self, node: Node) -> None:
        del self.waiting[node]
        self.show(node, State.DONE)

    def show(self, node: Node, state: State) -> None:
        self._sequel.written.append(self.written(node, state))

    def written(self, node: Node, state: State) -> Written:
        self.values.add(value := self._value_of(node))
        return Written(node, state, *value, self._row(node) if self.on_graph else ())

    def _value_of(self, node: Node) -> tuple[str, str]:
        """What it waits with, and how that is made up."""
        g = self.labels.get(node)
        if self.search.uses_h and g is None:
            return f"h={self.amount(self.task.h.of(node))}", ""
        if g is None or self.search.family is Family.CALLS:
            return "", ""
        if not self.search.uses_h:
            return self.amount(g + self.narrator.zero), ""
        h = self.task.guess(node)
        return self.key_text(g + h), "" if self.on_graph else f"{self.amount(g)}+{self.amount(h)}"

    def key_text(self, key: Cost) -> str:
        """On a graph, f stands where h stood, so it is named."""
        return f"f={self.amount(key)}" if self.on_graph and self.search.uses_h else self.amount(key)

    def typed(self, cost: Cost) -> float:
        """As a student would type it."""
        return round(cost / self.task.graph.unit, self.task.digits)

    def leeway(self, *parts: Cost, diagonal: Cost = 0) -> float:
        """How far a sum of these parts may be out, when each is read as it is shown."""
        rounded = [part for part in parts if not is_exact(part, self.task)]
        if not rounded:
            return 0
        by_rounding: float = (len(rounded) + 1) / 2 / 10**self.task.digits
        if not self.on_graph and not is_exact(diagonal, self.task):
            return round(by_rounding + ROOT_TWO_ERROR * self.typed(diagonal), 3)
        return by_rounding

    def listed(self, nodes: Sequence[Node]) -> str:
        return ", ".join(map(self.name, nodes))

    def not_beside(self) -> str:
        """Of the node chosen, when it is no neighbour of the one in hand."""
        return self.either(
            later("No edge leads from {via} to {it}."), later("{it} is not one move from {via}.")
        )

    @property
    def heading(self) -> list[str]:
        if self.search.in_rings:
            return [tr("Node"), tr("Ring")]
        if self.search.uses_h:
            return [tr("Node"), "g", "h", "f", tr("Previous"), tr("Taken")]
        value = tr("Depth") if self.search.family is Family.CALLS else tr("Distance")
        return [tr("Node"), value, tr("Previous"), tr("Taken")]

    @property
    def legend(self) -> dict[State, str]:
        wording = self.narrator.wording
        if self.search.in_rings:
            waiting, done = tr("current ring"), tr("labelled", **wording)
        elif self.search.family is Family.CALLS:
            waiting, done = tr("on the stack"), tr("finished", **wording)
        else:
            waiting, done = tr("waiting"), tr("already taken", **wording)
        new = tr("not reached", **wording)
        return {State.NEW: new, State.WAITING: waiting, State.DONE: done, State.PATH: tr("path")}

    def _row(self, node: Node) -> list[Entry]:
        name, history = Entry(self.task.named.names[node], Style.NAME), self._history[node]
        if self.search.in_rings:
            return [name, Entry(number(history[0][0] + self.narrator.zero) if history else "")]
        values = [_overwritten([self.amount(g) for g, _ in history], INFINITE)]
        if self.search.uses_h:
            h = self.task.guess(node)
            values.append(Entry(self.amount(self.task.h.of(node))))
            values.append(_overwritten([self.amount(g + h) for g, _ in history], INFINITE))
        previous = [self.name(parent) for _, parent in history if parent != NOBODY]
        return [name, *values, _overwritten(previous), _overwritten(self._turns_taken[node])]


def _overwritten(texts: Sequence[str], if_none: str = "") -> Entry:
    return Entry(texts[-1], struck=tuple(texts[:-1])) if texts else Entry(if_none, Style.MUTED)
