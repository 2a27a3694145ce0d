"""Depth-first search: a step is a call, or its return."""

from collections.abc import Sequence
from typing import ClassVar

from pathviz.core.graph import NOBODY, Node
from pathviz.i18n import later, number, tr
from pathviz.narration.ledger import Ledger, Part
from pathviz.narration.narrator import MAX_CHIPS, Narrator
from pathviz.narration.pseudocode import AT_GOAL, COMPARE, EACH_NEIGHBOUR, NO_PATH, TREE, line
from pathviz.narration.question import Question
from pathviz.narration.sheets import Entry, Style, Table
from pathviz.narration.source import ANSWER, EDGE, EDGE_USED, OPENING
from pathviz.narration.story import Chips, Figure, Legend, Words
from pathviz.narration.trace_table import rows_by_node
from pathviz.playback import steps
from pathviz.playback.steps import Step
from pathviz.playback.trace import Row


class DepthFirst(Narrator):
    title = later("Depth-first")
    opening = later(
        "Depth-first search: from {a} we go as deep as we can, and turn back only where "
        "nothing is new."
    )
    code = (
        line(0, later("to visit u:"), "Call"),
        line(1, later("mark u as visited"), "Call"),
        AT_GOAL,
        line(1, EACH_NEIGHBOUR, EDGE),
        line(2, later("if v is not visited:"), COMPARE),
        line(3, later("p[v] ← u; visit v"), EDGE_USED),
        line(1, later("return"), "Return"),
        line(0, later("visit {a}"), OPENING),
        NO_PATH,
        TREE,
    )
    lights: ClassVar = {steps.Called: {"Call"}, steps.Returned: {"Return"}}
    blind_spot = later("Depth-first search keeps the first path that it finds.")
    graph_rule = later(
        "Use depth-first search: go to the first unvisited neighbour, "
        "and return when there is none."
    )
    order_rule = later("Try neighbours {order}.")

    def tell(self, step: Step) -> Words | None:
        match step:
            case steps.Called():
                text = self._why_visited(step)
                if self.node in self.task.goals:
                    text += " " + self.at_the_goal()
                return tr("Visit {node}", node=self.name(self.node)), text
            case steps.Returned():
                return tr("Return from {node}", node=self.name(self.node)), self._why_left()
        return None

    def tell_edge(self, step: steps.EdgeTried) -> str:
        if isinstance(step, steps.EdgeFollowed):
            return tr("{head} is not visited yet, so we go on to it.", **self.edge_terms())
        return tr("{head} is already visited, so nothing changes.", **self.edge_terms())

    def why_before(self, node: Node, after: Node) -> str:
        return tr(
            "{after} was visited from {node}, which is just under it on the stack.",
            node=self.name(node),
            after=self.name(after),
        )

    def _why_visited(self, step: steps.Called) -> str:
        parent = self.run.parent(self.node)
        if not self.on_network:
            k = step.depth + self.zero
            return tr("We go on to the first unvisited cell, at depth {k}.", k=k)
        if parent == NOBODY:
            return tr("The first call is for the start.")
        return tr(
            "{node} is the first unvisited neighbour of {via}, so we go deeper.",
            node=self.name(self.node),
            via=self.name(parent),
        )

    def _why_left(self) -> str:
        if not self.on_network:
            return tr("This cell has no unvisited neighbour left, so its call ends.")
        node, parent = self.name(self.node), self.run.parent(self.node)
        text = tr("{node} has no unvisited neighbour left, so its call ends.", node=node)
        if parent != NOBODY:
            text += " " + tr("We are back in {node}.", node=self.name(parent))
        return text

    def marks(self) -> set[str]:
        return {*super().marks(), ANSWER} if self.run.has_just_arrived else super().marks()

    def figures(self) -> list[Figure]:
        step = self.run.timeline.now
        if isinstance(step, steps.EdgeTried):
            calls = step.waiting
        elif isinstance(step, steps.Called | steps.Returned):
            calls = step.depth + 1 if isinstance(step, steps.Called) else step.depth
        else:
            return super().figures()
        return [self.work(), (number(calls), tr("on the stack")), self.result()]

    def own_legend(self) -> Legend:
        if self.on_network:
            return [
                ("node-waiting", tr("on the stack")),
                ("node-done", tr("finished", **self.wording)),
            ]
        return [("tried", tr("on the stack")), ("labelled", tr("finished", **self.wording))]

    def chips(self) -> Chips:
        stack = self.run.stack(MAX_CHIPS)
        return Chips(tr("Stack, top first"), [self.name(node) for node in stack])

    def beside(self, node: Node) -> str:
        return ""  # its depths are no distances

    def as_value(self, node: Node, label: int) -> str:
        return ""

    def ledger(self, rows: Sequence[Row], hides_order: bool) -> Ledger:
        stack = self.run.stack(self.task.graph.size)
        turns = {row.taken: turn for turn, row in enumerate(rows)}
        finished = sorted(set(self.labelled()) - set(stack), key=lambda n: turns.get(n, len(rows)))
        if not self.run.position:
            return Ledger([Part(tr("Stack, top first"), [])], [tr("Depth")])
        parts = Part(tr("Stack, top first"), stack), Part(tr("Finished with"), finished)
        return Ledger(parts, [tr("Depth")])

    def question(self) -> Question | None:
        run = self.run
        ahead = 2 if run.by_edge else 1  # by edge, the step before a visit names its node
        step = run.timeline.first(steps.Called, start=max(run.position + ahead, 2))
        if step is None:
            return None
        run.seek(step)
        node, parent = self.node, run.parent(self.node)
        run.seek(step - ahead)
        if self.on_network:
            prompt = tr("Pick the node that is visited next.")
            why = tr("It is the first unvisited neighbour of {node}.", node=self.name(parent))
        else:
            prompt = tr("Pick the cell that is visited next.")
            why = tr("Neighbours are tried up, right, down and left, and then diagonally.")
        return Question(step - ahead, step, prompt, why, self.spots([node]))

    def by_step(self, rows: Sequence[Row]) -> Table:
        stack: list[Node] = []
        visited: list[Node] = []
        cells, table = self.cells, []
        for step, node, _ in rows[1:]:
            if isinstance(step, steps.Called) and node is not None:
                stack.append(node)
                visited.append(node)
                what = tr("visit {node}", node=cells.names[node])
            else:
                what = tr("return from {node}", node=cells.names[stack.pop()])
            table.append(
                [Entry(what, Style.NAME), cells.listed(stack[::-1]), cells.listed(visited)]
            )
        return Table([tr("Step"), tr("Stack, top first"), tr("Visited")], table, len(table) - 1)

    def by_node(self, rows: Sequence[Row]) -> Table:
        return self.cells.by_node(rows, tr("Depth"), counts_turns=True)

    def sheet_rules(self, by_step: bool) -> tuple[list[str], str]:
        rules = [tr(self.graph_rule)]
        if self.task.goals:
            rules.append(tr("Stop when you visit {b}.", b=self.b))
        if by_step:
            return rules, tr("Fill in a row for each visit and each return.")
        return rules, rows_by_node(tr("In the last column, number the nodes as you visit them."))

    def most_rows(self) -> int:
        return 2 * self.task.graph.size
