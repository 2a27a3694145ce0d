"""Brute force: a step is one path tried."""

from abc import abstractmethod
from typing import ClassVar

from pathviz.core.task import Task
from pathviz.i18n import later, number, tr, trn
from pathviz.narration.narrator import Narrator
from pathviz.narration.pseudocode import NO_PATH, line
from pathviz.narration.source import ANSWER, NO_ANSWER, OPENING
from pathviz.narration.story import NOTHING, Figure, Legend, Words
from pathviz.playback import steps
from pathviz.playback.steps import Step

_TO_EXTEND = line(0, later("to extend a path:"))
_EACH_NEXT = later("for each next cell v not on it:")
_EXTEND = later("extend the path plus v")
LAST_TRY = later("The numbers shown are those of the last path tried.")


class Trying(Narrator):
    lights: ClassVar = {
        steps.Tried: {"Try"},
        steps.Arrived: {"Try", "Arrive"},
        steps.Kept: {"Try", "Arrive", "Keep"},
        steps.Deepened: {"Deepen"},
        steps.Exhausted: {"Exhaust"},
    }
    leftovers = LAST_TRY
    work_name = later("tries")
    bound_name = later("limit")

    @classmethod
    def work_done(cls, work: int, task: Task) -> str:
        return trn("{n} path tried", "{n} paths tried", work)

    @abstractmethod
    def between_tries(self, step: steps.Tried) -> Words: ...

    def tell(self, step: Step) -> Words | None:
        match step:
            case steps.Deepened() | steps.Exhausted():
                return self.between_tries(step)
            case steps.Arrived():
                return tr("Try {count}", count=step.work), self.on_arriving(step)
            case steps.Tried():
                return tr("Try {count}", count=step.work), self.on_the_way(step)
        return None

    def on_arriving(self, step: steps.Arrived) -> str:
        return tr("This path reaches {b}. No shorter one did, so it is a shortest path.", b=self.b)

    def on_the_way(self, step: steps.Tried) -> str:
        return tr(
            "This path has length {k}, and does not end at {b}. On we go.", b=self.b, k=step.length
        )

    def figures(self) -> list[Figure]:
        step = self.run.timeline.now
        arrivals, bound = (step.arrivals, step.bound) if isinstance(step, steps.Tried) else (0, 0)
        limit = number(bound) if bound else NOTHING, tr(self.bound_name)
        return [self.work(), (number(arrivals), tr("arrivals")), limit]

    def own_legend(self) -> Legend:
        return [("tried", tr("path being tried"))]


class AllPaths(Trying):
    title = later("All paths")
    opening = later(
        "Backtracking: we try every path from {a} that visits no cell twice. The budget is "
        "{budget} tries."
    )
    code = (
        _TO_EXTEND,
        line(1, later("if it ends at {b}:"), "Arrive"),
        line(2, later("if it beats best: best ← path"), "Keep"),
        line(2, later("return"), "Arrive"),
        line(1, _EACH_NEXT, "Try"),
        line(2, _EXTEND, "Try"),
        line(0, later("best ← none; extend [{a}]"), OPENING, "Exhaust"),
        line(0, later("if best is none: no path"), NO_ANSWER),
        line(0, later("answer with best"), ANSWER),
    )
    bound_name = later("best so far")

    def between_tries(self, step: steps.Tried) -> Words:
        return tr("Every path is tried"), tr(
            "Paths that reached {b}: {count}. Only now can we be sure of the best.",
            b=self.b,
            count=step.arrivals,
        )

    def on_arriving(self, step: steps.Arrived) -> str:
        b, k = self.b, step.length
        if isinstance(step, steps.Kept):
            return tr("This path reaches {b}, and its length, {k}, is the best so far.", b=b, k=k)
        return tr(
            "This path reaches {b}, but its length, {k}, does not beat {best}.",
            b=b,
            k=k,
            best=step.bound,
        )

    def own_legend(self) -> Legend:
        if len(self.run.better_path()):
            return super().own_legend()
        return [*super().own_legend(), ("better", tr("best so far"))]


class GrowingLength(Trying):
    title = later("Growing length")
    opening = later(
        "Iterative deepening: we try all paths of one move, then of two, and so on. The "
        "budget is {budget} tries."
    )
    code = (
        _TO_EXTEND,
        line(1, later("if it ends at {b}: answer with it"), "Arrive", ANSWER),
        line(1, later("if its length is limit: return")),
        line(1, _EACH_NEXT, "Try"),
        line(2, _EXTEND, "Try"),
        line(0, later("for limit ← 1, 2, 3, …:"), OPENING, "Deepen"),
        line(1, later("extend [{a}]"), "Deepen"),
        line(1, later("if none had length limit: no path"), NO_ANSWER),
    )

    def between_tries(self, step: steps.Tried) -> Words:
        return tr("Length {k}", k=step.bound), tr(
            "No shorter path reaches {b}. We start again, with a limit of {k}.",
            b=self.b,
            k=step.bound,
        )


class Extending(Trying):
    title = later("Extending paths")
    opening = later(
        "We keep all paths of one length from {a}, and extend each by a move. "
        "The budget is {budget} tries."
    )
    code = (
        line(0, later("kept ← the path of {a} alone"), OPENING),
        line(0, later("while kept is not empty:"), "Deepen"),
        line(1, later("if one ends at {b}: answer with it"), "Arrive", ANSWER),
        line(1, later("kept ← each of them plus one move, with no repeat"), "Try"),
        NO_PATH,
    )

    def between_tries(self, step: steps.Tried) -> Words:
        return tr("Length {k}", k=step.bound), tr(
            "Paths of length {shorter} that we have kept: {count}. "
            "Each path of length {k} is one of them, with one more move.",
            shorter=step.bound - 1,
            count=self.run.paths_kept(),
            k=step.bound,
        )

    def on_the_way(self, step: steps.Tried) -> str:
        return tr(
            "A kept path of length {shorter} gets one more move. We keep this one too.",
            shorter=step.length - 1,
        )
