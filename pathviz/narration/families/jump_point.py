"""Jump point search: A*, whose neighbours are the jump points that its scans find."""

from typing import ClassVar

from pathviz.core.graph import INFINITY
from pathviz.core.task import Task
from pathviz.i18n import later, number, tr, trn
from pathviz.narration.families.best_first import RELAX, TAKE_THE_LEAST, AStar
from pathviz.narration.pseudocode import LOOK, NO_PATH, line
from pathviz.narration.source import ANSWER
from pathviz.narration.story import Figure, Legend
from pathviz.playback import steps


class JumpPoint(AStar):
    title = later("Jump point search")
    opening = later(
        "This is A*, but it scans along straight lines and queues only jump points: {b}, a cell "
        "where a wall forces a turn, or one on a diagonal from which a scan finds such a cell."
    )
    code = (
        *TAKE_THE_LEAST,
        line(1, later("scan from u, onwards and in forced turns"), "scan"),
        line(1, later("for each jump point v found:"), "scan"),
        *RELAX,
        NO_PATH,
    )
    lights: ClassVar = {steps.Taken: {"Take", "scan", LOOK}, steps.GoalTaken: {"Take", ANSWER}}
    map_sheet = None

    @classmethod
    def work_done(cls, work: int, task: Task) -> str:
        return trn("{n} jump point expanded", "{n} jump points expanded", work)

    def makes_offers(self) -> bool:
        step = self.run.position
        return any(sweep.found for sweep in self.run.log.sweeps.of_steps(step, step, INFINITY))

    def what_follows(self, step: steps.Taken) -> str:
        so_far, position = self.run.log.sweeps.cells, self.run.position
        if so_far[position] == so_far[position - 1]:
            return tr("Every way onwards is blocked, so there is nothing to scan.")
        scanned = trn(
            "The scans from it look at {n} cell.",
            "The scans from it look at {n} cells.",
            so_far[position] - so_far[position - 1],
        )
        if not step.relaxed:
            return scanned + " " + tr("They find no new or cheaper way to a jump point.")
        found = trn(
            "{n} jump point gets a new label and waits.",
            "{n} jump points get a new label and wait.",
            step.relaxed,
        )
        return f"{scanned} {found}"

    def all_work(self) -> list[Figure]:
        scanned = self.run.log.sweeps.cells[self.run.timeline.position]
        return [self.work(), (number(scanned), tr("scanned"))]

    def figures(self) -> list[Figure]:
        return [*self.all_work(), self.result()]

    def own_legend(self) -> Legend:
        return [
            *super().own_legend(),
            ("tried", tr("scanned now")),
            ("swept", tr("scanned before")),
        ]
