"""IDA*: a step sets a round's limit, or holds one path's f against it."""

from collections.abc import Sequence
from typing import ClassVar

from pathviz.core.graph import NOBODY, Node
from pathviz.core.outcome import Ending
from pathviz.core.task import Task
from pathviz.i18n import later, tr, trn
from pathviz.narration.amounts import f_formula, f_worked_out, g_h_and_f, g_h_f_values, stated
from pathviz.narration.families.tries import LAST_TRY
from pathviz.narration.ledger import Ledger, Part
from pathviz.narration.narrator import Narrator
from pathviz.narration.pseudocode import line
from pathviz.narration.question import Question
from pathviz.narration.questions import first_question
from pathviz.narration.sheets import Entry, Style, Table
from pathviz.narration.source import ANSWER, NO_ANSWER, OPENING
from pathviz.narration.story import NOTHING, Figure, Legend, Words
from pathviz.playback import steps
from pathviz.playback.steps import Step
from pathviz.playback.trace import Row


class IdaStar(Narrator):
    title = later("IDA*")
    opening = later(
        "Depth-first search from {a}, cut off where f = {key} passes a limit. The limit rises "
        "round by round, and only one path is kept. The budget is {budget} tries."
    )
    code = (
        line(0, later("to try a path that ends at u:"), "Enter", "Cut"),
        line(1, later("if {key} > limit: cut it off; return"), "Enter", "Cut"),
        line(1, later("if u is {b}: answer with the path"), ANSWER),
        line(1, later("for each neighbour v not on it:"), "on"),
        line(2, later("try the path plus v"), "on"),
        line(0, later("limit ← the f of {a}"), OPENING),
        line(0, later("while limit < ∞:"), "Deepen"),
        line(1, later("try [{a}]"), "Deepen"),
        line(1, later("limit ← the least f cut off, or ∞"), "raise", NO_ANSWER),
        line(0, later("no path"), NO_ANSWER),
    )
    lights: ClassVar = {steps.Limited: {"Deepen"}, steps.Entered: {"Enter"}, steps.CutOff: {"Cut"}}
    leftovers = LAST_TRY
    work_name = later("tries")

    @classmethod
    def work_done(cls, work: int, task: Task) -> str:
        return trn("{n} path tried", "{n} paths tried", work)

    def terms(self) -> dict[str, object]:
        return {**super().terms(), "key": f_formula(self.task, "·")}

    def tell(self, step: Step) -> Words | None:
        match step:
            case steps.Limited():
                title = tr("Round {k}: limit {limit}", k=step.round, limit=self.amount(step.limit))
                return title, self._why_this_limit(step)
            case steps.CutOff():
                title = tr("Cut off at {node}", node=self.name(self.node))
                least = tr(
                    "The least f cut off in this round is {f}.", f=self.amount(step.least_cut)
                )
                return title, f"{self._verdict(step)} {least}"
            case steps.Entered():
                then = self._onwards()
                return tr(
                    "Visit {node}", node=self.name(self.node)
                ), f"{self._verdict(step)} {then}"
            case steps.Stopped() if self.run.outcome.ending is Ending.NO_PATH:
                return tr("No path"), tr(
                    "This round cut nothing off, so every path from {a} has been tried, "
                    "and none reaches {b}.",
                    a=self.a,
                    b=self.b,
                )
        return None

    def _why_this_limit(self, step: steps.Limited) -> str:
        if step.round == 1:
            return tr("The first limit is the f of {a}, where g is 0.", a=self.a)
        return tr(
            "No path reached {b} within the last limit. The least f that was cut off is the new "
            "one, and we start again from {a}.",
            a=self.a,
            b=self.b,
        )

    def _verdict(self, step: steps.Entered) -> str:
        f = f_worked_out(self.task, self.node, self.run.label(self.node) or 0)
        limit = self.amount(step.limit)
        if not isinstance(step, steps.CutOff):
            return tr("This path has {f}, which is within the limit, {limit}.", f=f, limit=limit)
        if self.amount(step.f) == limit:
            return tr("This path has {f}, which is over the limit by too little to show.", f=f)
        return tr("This path has {f}, which is over the limit, {limit}.", f=f, limit=limit)

    def _onwards(self) -> str:
        if self.node in self.task.goals:
            return tr("It ends at {b}, so the search stops.", b=self.b)
        if all(map(self.run.is_waiting, self.task.graph.neighbours(self.node))):
            return tr("It has no neighbour off the path, so we turn back.")
        return tr("We go on from it.")

    def marks(self) -> set[str]:
        step = self.run.now
        if type(step) is steps.Entered:
            return {"Enter", ANSWER if self.node in self.task.goals else "on"}
        if isinstance(step, steps.Limited) and step.round > 1:
            return {"Deepen", "raise"}
        return super().marks()

    def figures(self) -> list[Figure]:
        step = self.run.timeline.now
        limit = NOTHING if isinstance(step, steps.Started) else self.amount(_limit(step))
        return [self.work(), (limit, tr("limit")), self.result()]

    def own_legend(self) -> Legend:
        if self.on_network:
            return [("node-now", tr("tried now")), ("node-waiting", tr("on the path"))]
        return [
            ("current", tr("tried now")),
            ("waiting", tr("on the path")),
            ("tried", tr("path being tried")),
        ]

    def tree_name(self) -> str:
        return tr("path being tried")

    def shown_on(self, node: Node) -> int | None:
        g = self.run.label(node)
        return None if g is None else g + self.task.guess(node)

    def beside(self, node: Node) -> str:
        return "" if self.run.label(node) is None else super().beside(node)

    def as_value(self, node: Node, label: int) -> str:
        return f"f {g_h_f_values(self.task, node, label)[2]}"

    def ledger(self, rows: Sequence[Row], hides_order: bool) -> Ledger:
        """It keeps nothing but the path that it is on."""
        tip = self.run.timeline.nodes(self.run.timeline.position)[-1:].tolist()
        is_on_a_path = isinstance(self.run.timeline.now, steps.Entered)
        path = self.run.route_from(tip[0], self.task.graph.size)[::-1] if is_on_a_path else []
        return Ledger([Part(tr("Path"), path)], ["g", "h", "f"], has_unreached=False)

    def listed_values(self, node: Node, label: int) -> list[str]:
        return g_h_f_values(self.task, node, label)

    def describe(self, node: Node, label: int) -> str:
        return g_h_and_f(self.task, node, label)

    def question(self) -> Question | None:
        return first_question(self, self._about)

    def _about(self, number: int) -> Question | None:
        """Whether the next path is cut off. It is asked before its f is on show."""
        step, run = self.run.now, self.run
        if not isinstance(step, steps.Entered) or run.parent(self.node) == NOBODY:
            return None
        prompt = tr(
            "The limit is {limit}. Next, the path goes from {via} to {node}, at {g} with {h}. "
            "Is it cut off?",
            limit=self.amount(step.limit),
            via=self.name(run.parent(self.node)),
            node=self.name(self.node),
            g=stated("g", run.label(self.node) or 0, self.task),
            h=stated("h", self.task.h.of(self.node), self.task),
        )
        choices = tr("It is cut off"), tr("It is within the limit")
        right = 0 if isinstance(step, steps.CutOff) else 1
        why, edge = self._verdict(step), self.edge_named(run.parent(self.node), self.node)
        return Question(number - 1, number, prompt, why, choices=choices, right=right, edge=edge)

    def by_step(self, rows: Sequence[Row]) -> Table:
        """A row for each path tried."""
        path: list[Node] = []
        table = []
        for step, node, written in rows:
            if isinstance(step, steps.Entered) and node is not None:
                label = written[-1]
                path = [] if label.parent == NOBODY else path[: path.index(label.parent) + 1]
                path.append(node)
                numbers = label.value, self.task.h.of(node), step.f
                table.append(
                    [
                        Entry(self.amount(step.limit), Style.NAME),
                        self.cells.listed(path),
                        *(Entry(self.amount(value)) for value in numbers),
                        Entry(tr("cut off") if isinstance(step, steps.CutOff) else ""),
                    ]
                )
        lit = len(table) - 1 if isinstance(rows[-1].step, steps.Entered) else None
        return Table([tr("Limit"), tr("Path"), "g", "h", "f", ""], table, lit)

    def by_node(self, rows: Sequence[Row]) -> Table:
        """It keeps nothing for each node."""
        return self.by_step(rows)


def _limit(step: Step) -> int:
    assert isinstance(step, steps.Limited | steps.Entered)
    return step.limit
