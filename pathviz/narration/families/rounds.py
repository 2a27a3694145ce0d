"""Bellman–Ford: a step begins a round, or tries the edges from one node."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from pathviz.core.graph import Node
from pathviz.core.task import Task
from pathviz.i18n import later, tr, trn
from pathviz.narration.amounts import stated
from pathviz.narration.graph_words import wording
from pathviz.narration.narrator import Narrator
from pathviz.narration.offers import edges_to_come, offers, one_offer
from pathviz.narration.pseudocode import COMPARE, TREE, When, line
from pathviz.narration.question import Question
from pathviz.narration.questions import first_question, new_value
from pathviz.narration.sheets import Entry, Style, Table
from pathviz.narration.source import ANSWER, EDGE, EDGE_USED, NO_ANSWER, OPENING
from pathviz.narration.story import Legend, Words
from pathviz.narration.trace_table import rows_by_node
from pathviz.playback import steps
from pathviz.playback.steps import Step
from pathviz.playback.trace import Label, Row


class BellmanFord(Narrator):
    title = later("Bellman–Ford")
    opening = later(
        "{a} gets 0. We try every edge, round after round, until a round changes nothing."
    )
    code = (
        line(0, later("{g}[{a}] ← 0, all others ∞"), OPENING),
        line(0, later("repeat for n rounds (n nodes):"), "Round"),
        line(1, later("for each edge from u to v:"), "Scan", EDGE),
        line(2, later("if {g}[u] + w(u,v) < {g}[v]:"), COMPARE),
        line(3, later("{g}[v] ← {g}[u] + w(u,v); p[v] ← u"), "Relax", EDGE_USED),
        line(1, later("if no {g} has changed:")),
        line(2, later("if {g}[{b}] is ∞: no path"), NO_ANSWER, when=When.GOAL),
        line(2, later("follow p back from {b}; stop"), ANSWER, when=When.GOAL),
        TREE._replace(depth=2),
        line(0, later("there is a negative cycle"), "NegativeCycle"),
    )
    lights: ClassVar = {steps.Begun: {"Round"}, steps.Scanned: {"Scan"}}
    work_name = later("edges tried")
    graph_rule = later(
        "Use the Bellman–Ford algorithm: in each round go through the nodes and try every "
        "edge from each, using new values at once. Stop after a round that changes nothing."
    )
    order_rule = later("Go through the nodes {order}.")

    @classmethod
    def work_done(cls, work: int, task: Task) -> str:
        return trn("{n} edge tried", "{n} edges tried", work, **wording(task))

    def tell(self, step: Step) -> Words | None:
        match step:
            case steps.Begun():
                return tr("Round {k}", k=step.round), self._why_a_round(step.round)
            case steps.Scanned():
                title = tr("Round {k}: from {node}", k=step.round, node=self.name(self.node))
                if self.run.by_edge:
                    value = stated(self.g, step.label, self.task)
                    return title, tr("It has {value}.", value=value) + " " + edges_to_come(self)
                if self.on_network:
                    return title, offers(self, step.label)
                return title, tr(
                    "It has {value}. Neighbours that get a lower g: {count}.",
                    value=stated("g", step.label, self.task),
                    count=step.relaxed,
                )
        return None

    def tell_edge(self, step: steps.EdgeTried) -> str:
        text = one_offer(self, step)
        return text if isinstance(step, steps.EdgeUsed) else text + " " + tr("Nothing changes.")

    def marks(self) -> set[str]:
        tries_all = isinstance(self.run.now, steps.Scanned) and not self.run.by_edge
        return super().marks() | {COMPARE} if tries_all else super().marks()

    def _why_a_round(self, k: int) -> str:
        if not self.on_network:
            return tr("We try every move from every cell that has a label.")
        if k == 1:
            return tr("We try every edge, in the order of the nodes’ names.", **self.wording)
        return tr("The last round changed a value, so we try every edge again.", **self.wording)

    def own_legend(self) -> Legend:
        if self.on_network:
            return [("node-now", tr("its edges now", **self.wording)), ("node-done", tr("reached"))]
        return [("labelled", tr("labelled"))]

    def describe(self, node: Node, label: int) -> str:
        return stated("g", label, self.task)

    def question(self) -> Question | None:
        return first_question(self, partial(new_value, self)) if self.on_network else None

    def by_step(self, rows: Sequence[Row]) -> Table:
        """A row for each round."""
        rounds: list[list[Label]] = []
        for row in rows:
            if not isinstance(row.step, steps.Scanned):
                rounds.append([])
            rounds[-1] += row.written
        known: dict[Node, Label] = {}
        cells, table = self.cells, []
        for k, written in enumerate(rounds):
            known |= {label.node: label for label in written}
            row = Row(steps.Begun(0, k), None, written if k else [])
            entries = cells.of_all(known, row, lambda label: self.amount(label.value))
            table.append([Entry(str(k), Style.NAME), *entries])
        return Table([tr("Round"), *cells.names], table, len(table) - 1, cells.columns)

    def sheet_rules(self, by_step: bool) -> tuple[list[str], str]:
        rows = rows_by_node(tr("When a value changes, cross the old one out."))
        if by_step:
            rows = tr(
                "Fill in a row for each round, from round 0: each node’s distance after it, "
                "with the previous node in brackets."
            )
        return [tr(self.graph_rule, **self.wording)], rows

    def most_rows(self) -> int:
        return self.task.graph.size + 1
