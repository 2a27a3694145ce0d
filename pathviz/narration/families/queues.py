"""The searches that take one node a step from a queue, and the two whose queue is plain."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from pathviz.core.graph import Node
from pathviz.i18n import later, number, tr, trn
from pathviz.narration.graph_words import listed
from pathviz.narration.ledger import Ledger, Part
from pathviz.narration.narrator import MAX_CHIPS, MapSheet, Narrator
from pathviz.narration.offers import edges_to_come
from pathviz.narration.pseudocode import (
    AT_GOAL,
    LOOK,
    NO_PATH,
    ONE_MORE,
    TREE,
    UNTIL_LABELLED,
    WALK_DOWN,
    line,
)
from pathviz.narration.question import Question
from pathviz.narration.questions import first_question, next_on_way_back
from pathviz.narration.sheets import Entry, Table
from pathviz.narration.source import ANSWER, EDGE, EDGE_USED, NO_ANSWER, OPENING
from pathviz.narration.story import Chips, Figure, Legend, Words
from pathviz.narration.trace_table import rows_by_node
from pathviz.playback import steps
from pathviz.playback.steps import Step
from pathviz.playback.trace import Label, Row


class Taking(Narrator):
    lights: ClassVar = {steps.Taken: {"Take", LOOK}, steps.GoalTaken: {"Take", ANSWER}}

    @abstractmethod
    def why_taken(self, step: steps.Taken) -> str: ...

    @abstractmethod
    def value_of(self, node: Node) -> int:
        """What a node waits with. Any with the least could rightly be taken next."""

    @abstractmethod
    def why_next(self, least: int, is_tied: bool) -> str: ...

    def tell(self, step: Step) -> Words | None:
        if not isinstance(step, steps.Taken):
            return None
        if isinstance(step, steps.GoalTaken):
            then = self.at_the_goal()
        else:
            then = edges_to_come(self) if self.run.by_edge else self.what_follows(step)
        title = tr("Take {cell}", cell=self.name(self.node))
        if self.on_network:
            title = tr("Take {node}, at {value}", node=self.name(self.node), value=self.taken_at())
        return title, f"{self.why_taken(step)} {then}"

    def taken_at(self) -> str:
        return self.amount(self.value_of(self.node))

    def marks(self) -> set[str]:
        return super().marks() - {LOOK} if self.run.by_edge else super().marks()

    def what_follows(self, step: steps.Taken) -> str:
        if not step.relaxed:
            return tr("It offers its neighbours nothing new.")
        return trn(
            "{n} neighbour gets a new label and waits.",
            "{n} neighbours get a new label and wait.",
            step.relaxed,
        )

    def figures(self) -> list[Figure]:
        step = self.run.timeline.now
        assert isinstance(step, steps.Started | steps.Taken | steps.EdgeTried)
        return [self.work(), (number(step.waiting), tr("waiting")), self.result()]

    def own_legend(self) -> Legend:
        if not self.on_network:
            return [("waiting", tr("waiting")), ("labelled", tr("expanded"))]
        now, waiting = ("node-now", tr("taken now")), ("node-waiting", tr("waiting"))
        return [now, waiting, ("node-done", self.done_name())]

    def done_name(self) -> str:
        return tr("taken before")

    def question(self) -> Question | None:
        if not self.task.goals.isdisjoint(self.task.starts):
            return None
        return first_question(self, self.about)

    def about(self, step: int) -> Question | None:
        """Which node is next. On a graph it is too plain that the start comes first."""
        if (self.on_network and step == 1) or self.run.edge_tried():
            return None
        self.run.seek(step - 1)
        valid = self.could_be_next()
        prompt = tr("Pick the waiting cell that the search takes next.")
        if self.on_network:
            prompt = tr("Pick the node that is taken next.")
        why = self.why_next(self.value_of(valid[0]), len(valid) > 1)
        if self.on_network:
            why = tr("{node} is next.", node=self.name(valid[0])) + " " + why
        return Question(step - 1, step, prompt, why, self.spots(valid))

    def could_be_next(self) -> list[Node]:
        queue = self.run.queue(self.task.graph.size)
        least = self.value_of(queue[0])
        return [node for node in queue if self.value_of(node) == least]

    def in_table(self, label: Label) -> str:
        return self.amount(label.value)

    def by_step(self, rows: Sequence[Row]) -> Table:
        """A row for each node taken, with the value of every node that waits after it."""
        cells, known, table = self.cells, {label.node: label for label in rows[0].written}, []
        waiting = list(known)
        for row in rows[1:] or rows:
            if row.taken is not None:
                waiting.remove(row.taken)
                known |= {label.node: label for label in row.written}
                waiting += [label.node for label in row.written if label.node not in waiting]
            entries = cells.of_all(known, row, self.in_table)
            for node in known.keys() - {row.taken, *waiting}:
                entries[node] = Entry("")
            table.append([cells.named(row.taken), *entries, *self.queue_column(waiting)])
        return Table([tr("Taken"), *cells.names], table, len(table) - 1, cells.columns)

    def queue_column(self, waiting: list[Node]) -> list[Entry]:
        return []

    def by_node(self, rows: Sequence[Row]) -> Table:
        return self.cells.by_node(rows, *self.value_names(), counts_turns=True)

    def ledger(self, rows: Sequence[Row], hides_order: bool) -> Ledger:
        """Its second part is the queue."""
        run, turns = self.run, {row.taken: turn for turn, row in enumerate(rows)}
        taken = [node for node in self.labelled() if not run.is_waiting(node)]
        taken.sort(key=lambda node: turns.get(node, len(rows)))
        queue = run.queue(self.task.graph.size)
        waiting = (
            Part(tr("Waiting"), sorted(queue)) if hides_order else Part(self.queue_name(), queue)
        )
        return Ledger([Part(tr("Taken"), taken), waiting], self.ledger_columns())

    @abstractmethod
    def queue_name(self) -> str: ...

    def ledger_columns(self) -> list[str]:
        return ["d"]

    def value_names(self) -> list[str]:
        return [tr("Distance")]

    def value_formula(self) -> str:
        return tr("Distance").lower()

    def sheet_rules(self, by_step: bool) -> tuple[list[str], str]:
        rules = [tr(self.graph_rule, f=self.value_formula())]
        if self.task.goals:
            rules.append(tr("Stop when you take {b}.", b=self.b))
        if by_step:
            return rules, tr(
                "Fill in a row for each node taken: the values after that step ({value}), "
                "with the previous node in brackets.",
                value=self.value_formula(),
            )
        turns = tr("In the last column, number the nodes as you take them.")
        if self.search.labels_are_costs:
            return rules, rows_by_node(tr("When a value changes, cross the old one out."), turns)
        return rules, rows_by_node(turns)


class BreadthFirst(Taking):
    title = later("Breadth-first")
    opening = later(
        "Breadth-first search: {a} gets the label {zero} and joins a queue. "
        "We always take the oldest."
    )
    code = (
        line(0, later("label {a} with {zero}; queue ← [{a}]"), OPENING),
        line(0, later("while the queue is not empty:")),
        line(1, later("u ← take the oldest"), "Take"),
        AT_GOAL,
        line(1, later("for each unlabelled neighbour v:"), LOOK, EDGE),
        line(2, ONE_MORE, "Relax", EDGE_USED),
        line(2, later("p[v] ← u; v joins the queue"), "Relax", EDGE_USED),
        NO_PATH,
        TREE,
    )
    map_sheet = MapSheet.RINGS  # on paper, they write the same numbers
    graph_rule = later(
        "Use breadth-first search: take the node at the front of the queue, and add its "
        "unlabelled neighbours at the back, labelling them as they join."
    )
    order_rule = later("Try neighbours {order}.")

    def value_of(self, node: Node) -> int:
        return self.run.label(node) or 0

    def why_taken(self, step: steps.Taken) -> str:
        if self.on_network:
            return tr("It has waited longest.")
        return tr("It has waited longest, and its label is {k}.", k=step.label + self.zero)

    def what_follows(self, step: steps.Taken) -> str:
        if not self.on_network:
            return super().what_follows(step)
        if not (changes := self.run.relaxed()):
            return tr("It has no new neighbour.")
        return tr(
            "Its new neighbours get {k} and join the queue: {nodes}.",
            k=changes[0].new,
            nodes=listed([self.name(change.node) for change in changes]),
        )

    def tell_edge(self, step: steps.EdgeTried) -> str:
        node, k = self.name(self.head), self.value_of(self.head)
        if not isinstance(step, steps.EdgeUsed):
            return tr("{node} already has the label {k}, so nothing changes.", node=node, k=k)
        return tr(
            "{node} has no label yet, so it gets {label} + 1 = {k} and joins the queue.",
            node=node,
            label=step.label,
            k=k,
        )

    def chips(self) -> Chips:
        queue = self.run.queue(MAX_CHIPS)
        if self.on_network:
            return Chips(tr("Queue, oldest first"), [self.name(node) for node in queue])
        items = [f"{self.name(node)}  k = {self.value_of(node) + self.zero}" for node in queue]
        return Chips(tr("Next in the queue"), items)

    def queue_name(self) -> str:
        return tr("Waiting, oldest first")

    def describe(self, node: Node, label: int) -> str:
        return tr("distance {k}", k=label)

    def could_be_next(self) -> list[Node]:
        """A graph's queue can be followed by hand, so there only its front is right."""
        return self.run.queue(1) if self.on_network else super().could_be_next()

    def why_next(self, least: int, is_tied: bool) -> str:
        if self.on_network:
            return tr("It has waited longest.")
        if not is_tied:
            return tr("It has waited longest, and its label is {k}.", k=least + self.zero)
        return tr(
            "Any waiting cell with the least label, {k}, is right. The search takes the oldest.",
            k=least + self.zero,
        )

    def by_step(self, rows: Sequence[Row]) -> Table:
        table = super().by_step(rows)
        table.heading.append(tr("Queue"))
        return table

    def queue_column(self, waiting: list[Node]) -> list[Entry]:
        return [self.cells.listed(waiting)]


class RingsByCell(BreadthFirst):
    title = later("Wavefront, cell by cell")
    opening = later(
        "{a} gets the label {zero} and joins a queue. First in, first out: that makes the rings."
    )
    code = (
        line(0, later("label {a} with {zero}; queue ← [{a}]"), OPENING),
        UNTIL_LABELLED,
        line(1, later("if the queue is empty: no path"), NO_ANSWER),
        line(1, later("repeat (length of queue) times:")),
        line(2, later("u ← take the oldest"), "Take"),
        line(2, later("for each unlabelled neighbour v:"), LOOK),
        line(3, ONE_MORE, "Relax"),
        line(3, later("v joins the queue"), "Relax"),
        WALK_DOWN,
    )
    walks_downhill = True

    def question(self) -> Question | None:
        return super().question() or next_on_way_back(self)
