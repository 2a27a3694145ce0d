"""The narration of a search on a graph."""

from dataclasses import replace
from functools import cached_property

from pathviz.core.algorithms import F, Family, G
from pathviz.core.flaws import Inconsistent, TooHigh, flaws_of
from pathviz.core.graph import NOBODY, Node
from pathviz.core.heuristics import Measure
from pathviz.core.outcome import Ending
from pathviz.formats.graphs.checks import cycle_error
from pathviz.i18n import number, tr, trn
from pathviz.narration.amounts import cost_text, summed
from pathviz.narration.graph_words import flaw_text, listed, name_of, route_found, sentence
from pathviz.narration.narrator import Narrator, Words
from pathviz.narration.story import Chips, Story
from pathviz.narration.verdict import not_cheapest
from pathviz.playback import steps
from pathviz.playback.search_run import Change, SearchRun

MAX_CHIPS = 12
SPELT_OUT = 2  # of the values that one step overwrites; the rest are only counted


class GraphNarrator(Narrator):
    on_network = True

    def __init__(self, run: SearchRun) -> None:
        super().__init__(run, first_label=0)
        self.a = self.name(run.task.starts[0])
        self.b = self.name(min(run.task.goals)) if run.task.goals else ""
        self.g = "g" if run.search.uses_h else "d"

    def name(self, node: Node) -> str:
        return name_of(node, self.task)

    def amount(self, label: int) -> str:
        return cost_text(label, self.task) if self.search.labels_are_costs else number(label)

    @cached_property
    def flaws(self) -> list[TooHigh] | list[Inconsistent]:
        """A measured h cannot be wrong, so only a typed one is examined."""
        is_typed = self.task.h.measure is Measure.TYPED
        return flaws_of(self.task) if is_typed and self.search.priority == F else []

    def story(self) -> Story:
        story = super().story()
        return replace(story, chips=self._chips())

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
                return self._round(step.round)
            case steps.Scanned():
                title = tr("Round {k}: from {node}", k=step.round, node=self.name(self._node))
                return title, self._offers(step.label)
            case steps.Traced():
                return self._way_back(step.left)
            case steps.Outdone() if run.log.better:
                title, text = not_cheapest(self.search, self.task, run.outcome, run.log.better)
                return title, " ".join([text, *(flaw_text(f, self.task) for f in self.flaws[:1])])
        return self._stop()

    @property
    def _node(self) -> Node:
        return int(self.run.focus()[0])

    def _ring(self, ring: steps.Grown) -> Words:
        text = tr(
            "Ring {k} round {a} holds the new neighbours of ring {previous}: {nodes}.",
            k=ring.k,
            a=self.b if isinstance(ring, steps.FarGrown) else self.a,
            previous=ring.k - 1,
            nodes=listed([self.name(node) for node in sorted(self.run.focus().tolist())]),
        )
        if self.run.has_just_arrived and self.search.family is Family.TWO_WAVES:
            text += " " + tr("The wavefronts meet: stop.")
        elif self.run.has_just_arrived:
            text += " " + tr("{b} is in this ring, so the wavefront stops.", b=self.b)
        return tr("Ring {k}", k=ring.k), text

    def _take(self, step: steps.Taken) -> Words:
        task, priority, node = self.task, self.search.priority, self._node
        value = self.amount(step.label)
        if priority is None:
            why = tr("It has waited longest.")
        elif priority == G:
            why = tr("No waiting node is nearer, so {value} is final.", value=value)
        else:
            value = self.amount(priority.of(step.label, task.guess(node)))
            why = tr("It has {value}, and no waiting node has less.", value=self.ranking(node))
        if isinstance(step, steps.GoalTaken):
            then = tr("It is the goal, so the search stops.")
        else:
            then = self._offers(step.label) if priority else self._joining()
        return tr("Take {node}, at {value}", node=self.name(node), value=value), f"{why} {then}"

    def _joining(self) -> str:
        if not (changes := self.run.relaxed()):
            return tr("It has no new neighbour.")
        return tr(
            "Its new neighbours get {k} and join the queue: {nodes}.",
            k=changes[0].new,
            nodes=listed([self.name(change.node) for change in changes]),
        )

    def _offers(self, label: int) -> str:
        """What the edges of the node taken have done for its neighbours."""
        changes = self.run.relaxed()
        better = [change for change in changes if change.old is not None]
        sentences = [self._beats(label, change) for change in better[:SPELT_OUT]]
        if more := len(better[SPELT_OUT:]):
            sentences.append(trn("{n} more value falls.", "{n} more values fall.", more))
        first = [(self.name(c.node), self.amount(c.new)) for c in changes if c.old is None]
        if len(first) == 1:
            ((node, value),) = first
            sentences.append(
                tr("{node} is reached for the first time, at {value}.", node=node, value=value)
            )
        elif first:
            each = [tr("{node} at {value}", node=node, value=value) for node, value in first]
            sentences.append(tr("Reached for the first time: {nodes}.", nodes=listed(each)))
        return " ".join(sentences) or self._in_vain(label)

    def _beats(self, label: int, change: Change) -> str:
        text = tr(
            "Through {via}, {node} costs {sum}, which beats {old}.",
            via=self.name(self._node),
            node=self.name(change.node),
            sum=summed(self.task, label, change.new - label),
            old=self.amount(change.old or 0),
        )
        if change.was_done and self.search.priority:
            text += " " + tr("So {node} must be taken again.", node=self.name(change.node))
        return text

    def _in_vain(self, label: int) -> str:
        """Name an edge that fails, and for choice one to a node that still waits."""
        run, node = self.run, self._node
        edges = [
            (not run.is_waiting(near), near, weight, old)
            for near, weight in self.task.graph.edges(node)
            if (old := run.label(near)) is not None and old <= label + weight
            if near not in (node, run.parent(node))
        ]
        if not edges:
            return tr("No neighbour gets a better value.")
        _, near, weight, old = min(edges)
        return tr(
            "Nothing changes: through {via}, {node} would cost {sum}, which does not beat {old}.",
            via=self.name(node),
            node=self.name(near),
            sum=summed(self.task, label, weight),
            old=self.amount(old),
        )

    def _call(self, step: steps.Called | steps.Returned) -> Words:
        node, parent = self.name(self._node), self.run.parent(self._node)
        if isinstance(step, steps.Returned):
            text = tr("{node} has no unvisited neighbour left, so its call ends.", node=node)
            if parent != NOBODY:
                text += " " + tr("We are back in {node}.", node=self.name(parent))
            return tr("Return from {node}", node=node), text
        if parent == NOBODY:
            text = tr("The first call is for the start.")
        else:
            text = tr(
                "{node} is the first unvisited neighbour of {via}, so we go deeper.",
                node=node,
                via=self.name(parent),
            )
        if self.run.has_just_arrived:
            text += " " + tr("It is the goal, so the search stops.")
        return tr("Visit {node}", node=node), text

    def _round(self, k: int) -> Words:
        if k == 1:
            return tr("Round {k}", k=k), tr("We try every edge, in the order of the nodes’ names.")
        return tr("Round {k}", k=k), tr(
            "The last round changed a value, so we try every edge again."
        )

    def _way_back(self, left: int) -> Words:
        run = self.run
        if run.outcome.length == 0:
            return tr("Already there"), tr("The start is the goal, so the path has no edges.")
        if left == 0:
            return tr("Path found"), route_found(run.outcome, self.task)
        after, node = map(self.name, run.way_back()[-2:].tolist())
        text = tr("On the path, {node} comes just before {after}.", node=node, after=after)
        return tr("Way back: {k}", k=node), text

    def _stop(self) -> Words:
        outcome = self.run.outcome
        if outcome.fault:
            return tr("Something is wrong"), str(outcome.fault)
        if outcome.ending is Ending.NEGATIVE_CYCLE:
            return tr("A negative cycle"), sentence(cycle_error(self.task, outcome.cycle).cause)
        if outcome.ending is Ending.OVER_BUDGET:
            return tr("Out of budget"), tr(
                "The budget is spent, and there is still no sure answer."
            )
        if outcome.ending is Ending.NO_PATH:
            text = tr(
                "Everything that can be reached from {a} is done, and {b} was not found.",
                a=self.a,
                b=self.b,
            )
            return tr("No path"), text
        return tr("The whole tree"), tr(
            "With no goal, the search goes as far as it can. Nodes reached: {count} of {total}.",
            count=self.run.reached(),
            total=self.task.graph.size,
        )

    def _chips(self) -> Chips | None:
        run = self.run
        if self.search.family is Family.CALLS:
            return Chips(tr("Stack, newest first"), [self.name(n) for n in run.stack(MAX_CHIPS)])
        if not self.search.has_queue:
            return None
        queue = run.queue(MAX_CHIPS)
        if not self.search.priority:
            return Chips(tr("Queue, oldest first"), [self.name(entry.node) for entry in queue])
        chips = [f"{self.name(entry.node)}  {self.amount(entry.key)}" for entry in queue]
        return Chips(tr("Priority queue"), chips)

    def legend(self) -> list[tuple[str, str]]:
        is_dijkstra = self.search.priority == G
        entries = {
            Family.RINGS: [("node-now", tr("current ring")), ("node-done", tr("reached"))],
            Family.TWO_WAVES: [("node-done", self.a), ("node-far", self.b)],
            Family.CALLS: [("node-waiting", tr("on the stack")), ("node-done", tr("finished"))],
            Family.ROUNDS: [("node-now", tr("its edges now")), ("node-done", tr("reached"))],
        }.get(self.search.family) or [
            ("node-now", tr("taken now")),
            ("node-waiting", tr("waiting")),
            ("node-done", tr("final") if is_dijkstra else tr("taken before")),
        ]
        if len(self.run.better_path()):
            return [*entries, ("better", tr("better path"))]
        if self.run.has_path:
            return [*entries, ("path", tr("path"))]
        return [
            *entries,
            ("tour", tr("best way so far") if self.search.labels_are_costs else tr("tree")),
        ]
