"""The narration of one search."""

from pathviz.core.board import STRAIGHT
from pathviz.core.searches.endings import BUDGET
from pathviz.core.steps import Kind
from pathviz.i18n import number, tr, trn
from pathviz.narration.methods import PRIORITY_NAMES, method_of, search_name
from pathviz.narration.story import NOTHING, Listing, Story
from pathviz.narration.verdict import cost_text, not_cheapest
from pathviz.playback.marks import FAR_WAVE
from pathviz.playback.search_run import WAY_BACK, SearchRun

Words = tuple[str, str]  # title and text
RINGED = ("wavefront", "bidirectional")
BRUTE_FORCE = ("all-paths", "growing-length")
STACKED = ("stack", "stack-early")


class SearchNarrator:
    def __init__(self, run: SearchRun, first_label: int) -> None:
        self.run, self.name = run, run.search.name
        self.zero = first_label if run.search.label_unit == 1 else 0
        self.a, self.b = "BA" if run.task.from_goal else "AB"

    def story(self) -> Story:
        run, method = self.run, method_of(self.run.search)
        key = PRIORITY_NAMES.get(self.name)
        code = method.code and tr(method.code, a=self.a, b=self.b, zero=self.zero, key=key)
        lines = code.splitlines()
        return Story(
            *self.words(),
            figures=self._figures(),
            pseudocode=Listing(
                lines, (len(lines) - 1,) if run.kind in WAY_BACK else method.lit.get(run.kind, ())
            ),
            legend=self.legend(),
            warning=run.kind in (Kind.NO_PATH, Kind.OVER_BUDGET, Kind.FAILED, Kind.NOT_CHEAPEST),
        )

    def words(self) -> Words:
        run = self.run
        facts = run.timeline.facts(run.timeline.position)
        match run.kind:
            case Kind.START:
                opening = method_of(run.search).opening
                text = tr(opening, a=self.a, b=self.b, zero=self.zero, budget=BUDGET)
                return search_name(run.search), text
            case Kind.RING | Kind.LAST_RING | Kind.FAR_RING:
                return self._ring(*facts[1:3])
            case Kind.TAKE | Kind.TAKE_TARGET:
                return self._take(*facts[1:3])
            case Kind.WRITE | Kind.TOUCH:
                return self._write(*facts[1:3])
            case Kind.PATH | Kind.FOUND:
                return self._way_back(*facts[1:])
            case Kind.NOT_CHEAPEST:
                return not_cheapest(run)
            case Kind.NO_PATH:
                return self._no_path()
            case Kind.OVER_BUDGET:
                return tr("Out of budget"), tr(
                    "The budget of {budget} is spent, and there is still no sure answer. "
                    "The wavefront would look at each cell just once.",
                    budget=BUDGET,
                )
            case Kind.FAILED:
                fault = run.search.trouble and run.search.trouble(run.task)
                return tr("Something is wrong"), str(fault.error) if fault else ""
        return self._try(*facts)

    def _ring(self, label: int, size: int) -> Words:
        run = self.run
        title = tr("Ring {k}", k=label + self.zero)
        is_far = run.timeline.marks[run.focus()[0]] & FAR_WAVE
        text = trn(
            "{n} new cell touches ring {previous}, so its distance from {a} is {distance}.",
            "{n} new cells touch ring {previous}, so their distance from {a} is {distance}.",
            size,
            previous=label + self.zero - 1,
            a=self.b if is_far else self.a,
            distance=label,
        )
        last = run.kind == Kind.LAST_RING
        if self.name == "bidirectional":
            then = tr("The waves overlap: stop.") if last else tr("The waves have not met yet.")
        elif last:
            then = tr("{b} is in this ring, so the flood stops.", b=self.b)
        else:
            then = tr("{b} is not reached, so the ring grows again.", b=self.b)
        return title, f"{text} {then}"

    def _take(self, label: int, queued: int) -> Words:
        run = self.run
        index = int(run.focus()[0])
        title = tr("Take {cell}", cell=run.board.cell(index))
        if run.search.trouble:
            return title, tr("Your code asks for the neighbours of this cell.")
        if run.search.priority is None:
            why = tr("It has waited longest, and its label is {k}.", k=label + self.zero)
        else:
            g, h = label / STRAIGHT, run.estimate.of(index) / STRAIGHT
            value = {"dijkstra": f"g = {number(g)}", "greedy": f"h = {number(h)}"}.get(
                self.name, f"f = {number(g)} + {number(h)} = {number(g + h)}"
            )
            why = tr("It has {value}, and no open cell has less.", value=value)
        if run.kind == Kind.TAKE_TARGET:
            then = tr("It is {b}, so the search stops.", b=self.b)
        elif queued:
            then = trn(
                "{n} neighbour gets a new label and waits.",
                "{n} neighbours get a new label and wait.",
                queued,
            )
        else:
            then = tr("It offers its neighbours nothing new.")
        return title, f"{why} {then}"

    def _write(self, label: int, old: int) -> Words:
        new = label + self.zero
        if self.run.kind == Kind.TOUCH:
            return tr("{b} is touched", b=self.b), tr(
                "{b} gets the label {k}, and we stop. But cells are still on the stack, "
                "and they might have led to a smaller label.",
                b=self.b,
                k=new,
            )
        if old < 0:
            text = tr("This cell had no label. It gets {k} and goes on top of the stack.", k=new)
            return tr("Write {k}", k=new), text
        return tr("Overwrite {old} with {k}", old=old + self.zero, k=new), tr(
            "A shorter route has reached this cell, so all that lies behind it must be done again."
        )

    def _try(self, tried: int, moves: int, arrived: int, bound: int) -> Words:
        match self.run.kind:
            case Kind.DEEPEN:
                text = tr(
                    "No shorter path reaches {b}. We start again, with a limit of {k}.",
                    b=self.b,
                    k=bound,
                )
                return tr("Length {k}", k=bound), text
            case Kind.EXHAUSTED:
                text = tr(
                    "Paths that reached {b}: {count}. Only now can we be sure of the best.",
                    b=self.b,
                    count=arrived,
                )
                return tr("Everything is tried"), text
            case Kind.NEW_BEST:
                text = tr(
                    "This path reaches {b}, and its length, {k}, is the best so far.",
                    b=self.b,
                    k=moves,
                )
            case Kind.ARRIVE if self.name == "all-paths":
                text = tr(
                    "This path reaches {b}, but its length, {k}, does not beat {best}.",
                    b=self.b,
                    k=moves,
                    best=bound,
                )
            case Kind.ARRIVE:
                text = tr(
                    "This path reaches {b}. All shorter ones have failed, so it is a shortest.",
                    b=self.b,
                )
            case _:
                text = tr(
                    "This path has length {k}, and does not end at {b}. On we go.",
                    b=self.b,
                    k=moves,
                )
        return tr("Try {count}", count=tried), text

    def _way_back(self, left: int, length: int, cost: int) -> Words:
        if length == 0:
            return tr("Already there"), tr("A and B are the same cell, so the path has no moves.")
        if left == 0:
            text = trn(
                "The path from A to B takes {n} move.",
                "The path from A to B takes {n} moves.",
                length,
            )
            if cost != length * STRAIGHT:
                text += " " + tr("It costs {cost}.", cost=cost_text(cost))
            return tr("Path found"), text
        if self.name.startswith("wavefront") or self.name in STACKED:
            k = left + self.zero
            return tr("Way back: {k}", k=k), tr(
                "From {above} we step to a neighbour labelled {k}. It is one move nearer to {a}.",
                above=k + 1,
                k=k,
                a=self.a,
            )
        text = tr("We follow the path back. Moves left to {a}: {k}.", a=self.a, k=left)
        return tr("Way back: {k}", k=left), text

    def _no_path(self) -> Words:
        if self.name in RINGED:
            text = tr("The next ring is empty. Walls part A from B, so there is no path.")
        else:
            text = tr("Nothing is left to try. Walls part A from B, so there is no path.")
        return tr("No path"), text

    def _figures(self) -> list[tuple[str, str]]:
        run = self.run
        work, _, second, third = run.timeline.facts(run.search_step)
        started = run.search_step > 0
        length = (run.result and number(run.result[0])) or NOTHING, tr("path length")
        if self.name in RINGED:
            return [(number(second), tr("in this ring")), (number(third), tr("labelled")), length]
        if self.name in BRUTE_FORCE:
            bound = tr("best so far") if self.name == "all-paths" else tr("limit")
            return [
                (number(work), tr("tries")),
                (number(second * started), tr("arrivals")),
                (number(third) if started and third >= 0 else NOTHING, bound),
            ]
        if self.name in STACKED:
            return [(number(work), tr("writes")), (number(third), tr("labelled")), length]
        if run.search.trouble:
            return [(number(work), tr("expanded")), length]
        if run.search.priority:
            length = cost_text(run.result[1]) if run.result else NOTHING, tr("path cost")
        return [(number(work), tr("expanded")), (number(third), tr("waiting")), length]

    def legend(self) -> list[tuple[str, str]]:
        search = self.run.search
        if self.name in RINGED:
            entries = [("current", tr("current ring")), ("labelled", tr("labelled"))]
        elif self.name in BRUTE_FORCE:
            entries = [("tried", tr("path being tried"))]
        elif self.name in STACKED:
            entries = [
                ("labelled", tr("labelled")),
                ("rewritten", tr("overwritten")),
                ("tried", tr("path being tried")),
            ]
        elif search.priority:
            entries = [("waiting", tr("open")), ("labelled", tr("closed"))]
        else:
            entries = [("waiting", tr("waiting")), ("labelled", tr("expanded"))]
        if self.name == "bidirectional":
            entries.append(("far", tr("wave from B")))
        if len(self.run.better_path()):
            entries.append(("better", tr("better path")))
        elif self.name == "all-paths":
            entries.append(("better", tr("best so far")))
        return [*entries, ("wall", tr("wall")), ("path", tr("path"))]

    def describe(self, cell: int) -> str:
        """What a labelled cell's number means."""
        run, label = self.run, self.run.label(cell)
        if label is None:
            return ""
        if run.search.priority:
            g, h = label / STRAIGHT, run.estimate.of(cell) / STRAIGHT
            return f"g = {number(g)}   h = {number(h)}   f = {number(g + h)}"
        if self.name.startswith("wavefront") or self.name == "bidirectional":
            return tr("distance {k}", k=label)
        return tr("label {k}", k=label / run.search.label_unit + self.zero)
