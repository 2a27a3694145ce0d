"""The narration of a search on a map."""

from pathviz.core.algorithms import F, Family, G
from pathviz.core.graph import Node
from pathviz.core.outcome import Ending
from pathviz.i18n import pair, tr, trn
from pathviz.narration.amounts import stated
from pathviz.narration.narrator import Narrator, Words
from pathviz.narration.verdict import not_cheapest, path_found
from pathviz.playback import steps
from pathviz.playback.search_run import SearchRun


class GridNarrator(Narrator):
    def __init__(self, run: SearchRun, first_label: int) -> None:
        super().__init__(run, first_label)
        self.a, self.b = "BA" if run.task.from_goal else "AB"

    def name(self, node: Node) -> str:
        return pair(self.task.board.cell(node))

    def usual_words(self) -> Words:
        run = self.run
        match step := run.now:
            case steps.Started():
                return self.opening()
            case steps.Grown():
                return self._ring(step)
            case steps.Taken():
                return self._take(step)
            case steps.Called() | steps.Returned():
                return self._call(step)
            case steps.Begun():
                return tr("Round {k}", k=step.round), tr(
                    "We try every move from every cell that has a label."
                )
            case steps.Scanned():
                return self._scan(step)
            case steps.Written():
                return self._write(step)
            case steps.Tried():
                return self._try(step)
            case steps.Traced():
                return self._way_back(step.left)
            case steps.Outdone() if run.log.better:
                return not_cheapest(self.search, self.task, run.outcome, run.log.better)
        return self._stop()

    def _ring(self, ring: steps.Grown) -> Words:
        text = trn(
            "{n} new cell touches ring {previous}, so its distance from {a} is {distance}.",
            "{n} new cells touch ring {previous}, so their distance from {a} is {distance}.",
            len(self.run.focus()),
            previous=ring.k + self.zero - 1,
            a=self.b if isinstance(ring, steps.FarGrown) else self.a,
            distance=ring.k,
        )
        is_last = self.run.has_just_arrived
        if self.search.family is Family.TWO_WAVES:
            then = (
                tr("The wavefronts meet: stop.")
                if is_last
                else tr("The wavefronts have not met yet.")
            )
        elif is_last:
            then = tr("{b} is in this ring, so the wavefront stops.", b=self.b)
        else:
            then = tr("{b} is not reached yet, so the wavefront goes on.", b=self.b)
        return tr("Ring {k}", k=ring.k + self.zero), f"{text} {then}"

    def _taking(self) -> str:
        return tr("Take {cell}", cell=self.task.board.cell(int(self.run.focus()[0])))

    def _take(self, step: steps.Taken) -> Words:
        if self.search.priority is None:
            why = tr("It has waited longest, and its label is {k}.", k=step.label + self.zero)
        else:
            value = self.ranking(int(self.run.focus()[0]))
            why = tr("It has {value}, and no waiting cell has less.", value=value)
        if isinstance(step, steps.GoalTaken):
            then = tr("It is {b}, so the search stops.", b=self.b)
        elif step.relaxed:
            then = trn(
                "{n} neighbour gets a new label and waits.",
                "{n} neighbours get a new label and wait.",
                step.relaxed,
            )
        else:
            then = tr("It offers its neighbours nothing new.")
        return self._taking(), f"{why} {then}"

    def _call(self, step: steps.Called | steps.Returned) -> Words:
        cell = self.task.board.cell(int(self.run.focus()[0]))
        if isinstance(step, steps.Returned):
            text = tr("This cell has no unvisited neighbour left, so its call ends.")
            return tr("Return from {node}", node=cell), text
        text = tr("We go on to the first unvisited cell, at depth {k}.", k=step.depth + self.zero)
        if self.run.has_just_arrived:
            text += " " + tr("It is {b}, so the search stops.", b=self.b)
        return tr("Visit {node}", node=cell), text

    def _scan(self, step: steps.Scanned) -> Words:
        cell = self.task.board.cell(int(self.run.focus()[0]))
        value = stated("g", step.label, self.task)
        text = tr(
            "It has {value}. Neighbours that get a lower g: {count}.",
            value=value,
            count=step.relaxed,
        )
        return tr("Round {k}: from {node}", k=step.round, node=cell), text

    def _write(self, step: steps.Written) -> Words:
        new = step.label + self.zero
        if self.has_touched:
            return tr("{b} is reached", b=self.b), tr(
                "{b} gets the label {k}, and we stop. "
                "What is still on the stack might have led to a smaller label.",
                b=self.b,
                k=new,
            )
        if not step.old:
            text = tr("This cell had no label. It gets {k}, and we will go on from it.", k=new)
            return tr("Write {k}", k=new), text
        return tr("Overwrite {old} with {k}", old=step.old + self.zero, k=new), tr(
            "A shorter path has reached this cell, so everything beyond it must be done again."
        )

    def _try(self, step: steps.Tried) -> Words:
        b = self.b
        match step:
            case steps.Deepened() if self.search.keeps_paths:
                text = tr(
                    "Paths of length {shorter} that we have kept: {count}. "
                    "Each path of length {k} is one of them, with one more move.",
                    shorter=step.bound - 1,
                    count=self.run.paths_kept(),
                    k=step.bound,
                )
                return tr("Length {k}", k=step.bound), text
            case steps.Deepened():
                text = tr(
                    "No shorter path reaches {b}. We start again, with a limit of {k}.",
                    b=b,
                    k=step.bound,
                )
                return tr("Length {k}", k=step.bound), text
            case steps.Exhausted():
                return tr("Every path is tried"), tr(
                    "Paths that reached {b}: {count}. Only now can we be sure of the best.",
                    b=b,
                    count=step.arrivals,
                )
            case steps.Kept():
                text = tr(
                    "This path reaches {b}, and its length, {k}, is the best so far.",
                    b=b,
                    k=step.length,
                )
            case steps.Arrived() if self.search.counts_paths:
                text = tr(
                    "This path reaches {b}, but its length, {k}, does not beat {best}.",
                    b=b,
                    k=step.length,
                    best=step.bound,
                )
            case steps.Arrived():
                text = tr(
                    "This path reaches {b}. No shorter one did, so it is a shortest path.", b=b
                )
            case _ if self.search.keeps_paths:
                text = tr(
                    "A kept path of length {shorter} gets one more move. We keep this one too.",
                    shorter=step.length - 1,
                )
            case _:
                text = tr(
                    "This path has length {k}, and does not end at {b}. On we go.",
                    b=b,
                    k=step.length,
                )
        return tr("Try {count}", count=step.work), text

    def _way_back(self, left: int) -> Words:
        if self.run.outcome.length == 0:
            return tr("Already there"), tr("A and B are the same cell, so the path has no moves.")
        if left == 0:
            return tr("Path found"), path_found(self.run.outcome, self.task, self.search)
        if self.search.walks_downhill:
            k = left + self.zero
            return tr("Way back: {k}", k=k), tr(
                "From {above} we step to a neighbour labelled {k}. It is one move nearer to {a}.",
                above=k + 1,
                k=k,
                a=self.a,
            )
        text = tr("We follow the path back. Moves left to {a}: {k}.", a=self.a, k=left)
        return tr("Way back: {k}", k=left), text

    def _stop(self) -> Words:
        outcome = self.run.outcome
        if outcome.ending is Ending.OVER_BUDGET:
            return tr("Out of budget"), tr(
                "The budget of {budget} is spent, and there is still no sure answer. "
                "The wavefront would look at each cell just once.",
                budget=self.search.budget,
            )
        why = (
            tr("The next ring is empty.") if self.search.in_rings else tr("Nothing is left to try.")
        )
        return tr("No path"), why + " " + tr("Walls separate A from B, so there is no path.")

    def legend(self) -> list[tuple[str, str]]:
        rings = [("current", tr("current ring")), ("labelled", tr("labelled"))]
        tried = ("tried", tr("path being tried"))
        entries = {
            Family.RINGS: rings,
            Family.TWO_WAVES: [*rings, ("far", tr("wavefront from B"))],
            Family.TRIES: [tried],
            Family.CALLS: [("tried", tr("on the stack")), ("labelled", tr("finished"))],
            Family.ROUNDS: [("labelled", tr("labelled"))],
            Family.WRITES: [("labelled", tr("labelled")), ("rewritten", tr("overwritten")), tried],
        }.get(self.search.family, [("waiting", tr("waiting")), ("labelled", tr("expanded"))])
        if len(self.run.better_path()):
            entries.append(("better", tr("better path")))
        elif self.search.counts_paths:
            entries.append(("better", tr("best so far")))
        return [*entries, ("wall", tr("wall")), ("path", tr("path"))]

    def describe(self, node: Node) -> str:
        """What a labelled cell's number means."""
        task, priority, label = self.task, self.search.priority, self.run.label(node)
        if label is None:
            return ""
        if priority:
            h = task.h.of(node)
            values = {"g": label} if priority == G else {"g": label, "h": h}
            if priority == F:
                values["f"] = label + task.guess(node)
            return "   ".join(stated(name, value, task) for name, value in values.items())
        if self.search.family is Family.ROUNDS:
            return stated("g", label, task)
        if self.search.in_rings or self.search.has_queue:
            return tr("distance {k}", k=label)
        return tr("label {k}", k=label / self.run.unit + self.zero)
