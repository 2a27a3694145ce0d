"""Labelling from a stack: a step writes one label, perhaps over another."""

from typing import ClassVar

from pathviz.core.graph import Node
from pathviz.core.outcome import Ending
from pathviz.core.task import Task
from pathviz.i18n import later, number, tr, trn
from pathviz.narration.narrator import MAX_CHIPS, Narrator
from pathviz.narration.pseudocode import EACH_NEIGHBOUR, NO_PATH, ONE_MORE, WALK_DOWN, line
from pathviz.narration.question import Question
from pathviz.narration.questions import next_on_way_back
from pathviz.narration.source import ANSWER, NO_ANSWER, OPENING
from pathviz.narration.story import Chips, Figure, Legend, Words
from pathviz.playback import steps
from pathviz.playback.steps import Step

_NO_LABEL = line(0, later("if {b} has no label: no path"), NO_ANSWER)
_LOWERING = (
    line(1, EACH_NEIGHBOUR),
    line(2, later("if v has no label, or label(v) > label(u) + 1:"), "Write"),
    line(3, ONE_MORE, "Write"),
)
_STACKING = (
    line(0, later("label {a} with {zero}; stack ← [{a}]"), OPENING),
    line(0, later("while the stack is not empty:")),
    line(1, later("u ← take the newest")),
    *_LOWERING,
    line(3, later("p[v] ← u; v goes on the stack"), "Write"),
)


class Writing(Narrator):
    lights: ClassVar = {steps.Written: {"Write"}}
    work_name = later("writes")
    walks_downhill = True
    stack_name = later("Stack, top first")

    @classmethod
    def work_done(cls, work: int, task: Task) -> str:
        return trn("{n} label written", "{n} labels written", work)

    def tell(self, step: Step) -> Words | None:
        if not isinstance(step, steps.Written):
            return None
        new = step.label + self.zero
        if not step.old:
            text = tr("This cell had no label. It gets {k}, and we will go on from it.", k=new)
            return tr("Write {k}", k=new), text
        return tr("Overwrite {old} with {k}", old=step.old + self.zero, k=new), tr(
            "A shorter path has reached this cell, so everything beyond it must be done again."
        )

    def figures(self) -> list[Figure]:
        step = self.run.timeline.now
        labelled = step.labelled if isinstance(step, steps.Written) else len(self.task.starts)
        return [self.work(), (number(labelled), tr("labelled")), self.result()]

    def chips(self) -> Chips:
        run = self.run
        nodes = [] if run.position > run.search_end and self.has_run_dry() else self.stack()
        items = [f"{self.name(node)}  k = {(run.label(node) or 0) + self.zero}" for node in nodes]
        return Chips(tr(self.stack_name), items)

    def stack(self) -> list[Node]:
        return self.run.pending(MAX_CHIPS)

    def has_run_dry(self) -> bool:
        """Whether the search ended because its stack was empty."""
        return self.run.outcome.ending is not Ending.OVER_BUDGET

    def own_legend(self) -> Legend:
        return [
            ("labelled", tr("labelled")),
            ("rewritten", tr("overwritten")),
            ("tried", tr("path being tried")),
        ]

    def question(self) -> Question | None:
        return next_on_way_back(self) if self.walks_downhill else None


class Stack(Writing):
    title = later("Stack")
    opening = later(
        "We label from {a}, always going on from the newest cell. The budget is {budget} writes."
    )
    code = (*_STACKING, _NO_LABEL, WALK_DOWN)


class Recursion(Writing):
    title = later("Recursion")
    opening = later(
        "We label from {a} with a function that calls itself. The budget is {budget} writes."
    )
    code = (
        line(0, later("to spread from u:")),
        *_LOWERING,
        line(1, later("spread from each such v, last first")),
        line(0, later("label {a} with {zero}; spread from {a}"), OPENING),
        _NO_LABEL,
        WALK_DOWN,
    )
    stack_name = later("Calls under way, top first")

    def stack(self) -> list[Node]:
        """The call that wrote the latest label, and those that led to it."""
        timeline = self.run.timeline
        return self.run.route_from(int(timeline.nodes(timeline.position)[0]), MAX_CHIPS)[1:]


class StackEarly(Writing):
    title = later("Stack, stopping early")
    opening = later("A counter-example: we use a stack, and trust the first label that {b} gets.")
    code = (*_STACKING, line(3, later("if v is {b}: follow p back; stop"), ANSWER), NO_PATH)
    blind_spot = later(
        "A stack dives deep, so the first label that reaches a cell need not be its least."
    )
    walks_downhill = False

    def has_run_dry(self) -> bool:
        return self.run.outcome.ending is Ending.NO_PATH

    def tell(self, step: Step) -> Words | None:
        if isinstance(step, steps.Written) and self.node in self.task.goals:
            return tr("{b} is reached", b=self.b), tr(
                "{b} gets the label {k}, and we stop. "
                "What is still on the stack might have led to a smaller label.",
                b=self.b,
                k=step.label + self.zero,
            )
        return super().tell(step)

    def marks(self) -> set[str]:
        has_touched = isinstance(self.run.now, steps.Written) and self.node in self.task.goals
        return {*super().marks(), ANSWER} if has_touched else super().marks()
