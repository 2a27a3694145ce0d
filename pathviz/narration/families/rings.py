"""The wavefront, and two of them: a step is a whole ring."""

from collections.abc import Sequence
from typing import ClassVar

from pathviz.core.graph import Node
from pathviz.core.outcome import Ending
from pathviz.i18n import later, number, tr, trn
from pathviz.narration import way_back
from pathviz.narration.graph_words import listed
from pathviz.narration.ledger import Ledger, Part
from pathviz.narration.narrator import MapSheet, Narrator
from pathviz.narration.pseudocode import UNTIL_LABELLED, WALK_DOWN, When, line
from pathviz.narration.question import Question
from pathviz.narration.questions import next_on_way_back
from pathviz.narration.sheets import Entry, Style, Table
from pathviz.narration.source import ANSWER, NO_ANSWER, OPENING
from pathviz.narration.story import Figure, Legend, Words
from pathviz.narration.trace_table import UNREACHED, rows_by_node
from pathviz.playback import steps
from pathviz.playback.marks import FAR_WAVE
from pathviz.playback.steps import Step
from pathviz.playback.trace import Row


class InRings(Narrator):
    lights: ClassVar = {
        steps.Grown: {"Ring", "label"},
        steps.FarGrown: {"Ring", "label"},
        steps.Stopped: {"Ring"},  # the empty one
    }

    def tell(self, step: Step) -> Words | None:
        if not isinstance(step, steps.Grown):
            return None
        ring, k = self.run.focus(), step.k + self.zero
        origin = self.b if isinstance(step, steps.FarGrown) else self.a
        if self.on_network:
            text = tr(
                "Ring {k} round {a} holds the new neighbours of ring {previous}: {nodes}.",
                k=k,
                a=origin,
                previous=k - 1,
                nodes=listed([self.name(node) for node in sorted(ring.tolist())]),
            )
        else:
            text = trn(
                "{n} new cell touches ring {previous}, so its distance from {a} is {distance}.",
                "{n} new cells touch ring {previous}, so their distance from {a} is {distance}.",
                len(ring),
                previous=k - 1,
                a=origin,
                distance=step.k,
            )
        if self.run.has_just_arrived or not self.on_network:
            text += " " + self.whether_it_stops()
        return tr("Ring {k}", k=k), text

    def whether_it_stops(self) -> str:
        if self.run.has_just_arrived:
            return tr("{b} is in this ring, so the wavefront stops.", b=self.b)
        return tr("{b} is not reached yet, so the wavefront goes on.", b=self.b)

    def ring_of(self, step: int) -> tuple[int, str]:
        """The ring that a step grows, and the node that it lies round."""
        return step, self.a

    def figures(self) -> list[Figure]:
        timeline = self.run.timeline
        step, size = timeline.now, len(timeline.nodes(timeline.position))
        if isinstance(step, steps.Started):
            size = labelled = step.waiting
        else:
            assert isinstance(step, steps.Grown)
            labelled = step.labelled
        if isinstance(self.run.now, steps.Stopped):
            size = 0
        return [
            (number(size), tr("in this ring")),
            (number(labelled), tr("labelled", **self.wording)),
            self.result(),
        ]

    def own_legend(self) -> Legend:
        if self.on_network:
            return [("node-now", tr("current ring")), ("node-done", tr("reached"))]
        return [("current", tr("current ring")), ("labelled", tr("labelled", **self.wording))]

    def describe(self, node: Node, label: int) -> str:
        return tr("distance {k}", k=label)

    def question(self) -> Question | None:
        run = self.run
        step = run.position + 1
        is_empty = step == run.search_end + 1 and run.outcome.ending is Ending.NO_PATH
        if step > run.search_end and (self.on_network or not is_empty):
            return next_on_way_back(self) if self.walks_downhill and not self.on_network else None
        k, origin = self.ring_of(step)
        k += self.zero
        if self.on_network:
            prompt = tr("Mark every node of ring {k} round {a}.", k=k, a=origin)
            why = tr(
                "They are the neighbours of ring {k} that this wavefront has not labelled.", k=k - 1
            )
        else:
            prompt = tr(
                "Mark every cell of ring {k} round {a}. If it is empty, mark none.", k=k, a=origin
            )
            why = tr(
                "Ring {k} is every free neighbour of ring {previous} that this wavefront has not "
                "labelled.",
                k=k,
                previous=k - 1,
            )
        ring = [] if is_empty else run.timeline.nodes(step).tolist()
        return Question(step - 1, step, prompt, why, self.spots(ring), wants_all=True)

    def by_step(self, rows: Sequence[Row]) -> Table:
        table = [
            [
                Entry(str(step.k if isinstance(step, steps.Grown) else 0), Style.NAME),
                self.cells.listed(sorted(label.node for label in written)),
            ]
            for step, _, written in rows
        ]
        return Table([tr("Ring"), tr("Nodes")], table, len(table) - 1)

    def sheet_rules(self, by_step: bool) -> tuple[list[str], str]:
        rows = tr("Fill in a row for each ring, from ring 0.") if by_step else rows_by_node()
        return [tr(self.graph_rule)], rows

    def most_rows(self) -> int:
        return self.task.graph.size + 1


class Rings(InRings):
    title = later("Wavefront")
    opening = later("{a} gets the label {zero}. Each new ring will lie one move further from it.")
    code = (
        line(0, later("label {a} with {zero}; ring ← {{{a}}}; k ← {zero}"), OPENING),
        UNTIL_LABELLED,
        line(0, later("while ring is not empty:"), NO_ANSWER, when=When.NO_GOAL),
        line(1, later("ring ← the free, unlabelled neighbours of ring"), "Ring", when=When.GRID),
        line(1, later("ring ← its unlabelled neighbours"), "Ring", when=When.NETWORK),
        line(1, later("if ring is empty: no path"), NO_ANSWER, when=When.GOAL),
        line(1, later("k ← k + 1; label ring with k"), "label"),
        WALK_DOWN,
    )
    walks_downhill = True
    map_sheet = MapSheet.RINGS
    graph_rule = later(
        "Use the wavefront: ring 0 is the start, and each new ring holds the last one’s "
        "neighbours that are in no ring yet."
    )

    def sheet_rules(self, by_step: bool) -> tuple[list[str], str]:
        rules, rows = super().sheet_rules(by_step)
        if self.task.goals:
            return [*rules, tr("Stop after a ring that holds {b}, or is empty.", b=self.b)], rows
        return [*rules, tr("Stop at an empty ring.")], rows

    def tell(self, step: Step) -> Words | None:
        if isinstance(step, steps.Started) and self.on_network:
            return tr(self.title), tr(
                "{a} gets the label 0. Each new ring will lie one edge further from it.",
                **self.terms(),
            )
        return super().tell(step)


class TwoWaves(InRings):
    title = later("Two wavefronts")
    opening = later(
        "One wavefront starts from {a} and one from {b}. They take turns to grow by a ring."
    )
    code = (
        line(0, later("start wavefronts at {a} and at {b}"), OPENING),
        line(0, later("while the wavefronts have not met:")),
        line(1, later("the one whose turn it is grows by a ring"), "Ring"),
        line(1, later("if ring is empty: no path"), NO_ANSWER),
        line(0, later("join the two ways down"), ANSWER),
    )
    graph_rule = later(
        "Use two wavefronts: grow a whole ring round the start, then one backwards round the "
        "goal, and so on in turn. Stop when they share a node, or a ring is empty."
    )

    def whether_it_stops(self) -> str:
        if self.run.has_just_arrived:
            return tr("The wavefronts meet: stop.")
        return tr("The wavefronts have not met yet.")

    def ring_of(self, step: int) -> tuple[int, str]:
        return (step + 1) // 2, self.a if step % 2 else self.b

    def beside(self, node: Node) -> str:
        if both := self.run.labels_where_waves_met().get(node):
            return " + ".join(map(number, both))
        return super().beside(node)

    def ledger(self, rows: Sequence[Row], hides_order: bool) -> Ledger:
        """A node where the waves have met is listed under the one that came last."""
        ((_, nodes),) = super().ledger(rows, hides_order).parts
        far = [node for node in nodes if self.run.marks[node] & FAR_WAVE]
        waves = (self.a, [node for node in nodes if node not in far]), (self.b, far)
        return Ledger([Part(tr("Around {node}", node=end), wave) for end, wave in waves], ["d"])

    def describe(self, node: Node, label: int) -> str:
        if both := self.run.labels_where_waves_met().get(node):
            return tr("distance {near} from A and {far} from B", near=both[0], far=both[1])
        return super().describe(node, label)

    def why_before(self, node: Node, after: Node) -> str:
        run, met = self.run, self.run.labels_where_waves_met()
        if after in met or not run.marks[after] & FAR_WAVE:
            k = met[after][0] if after in met else run.label(after) or 0
            return way_back.by_counting(run, node, after, k)
        return tr(
            "Counted from {b}, {after} has the label {k}, and an edge leads to it from {node}, "
            "labelled {k} + 1 = {more}.",
            node=self.name(node),
            after=self.name(after),
            k=(k := run.label(after) or 0),
            more=k + 1,
            **self.terms(),
        )

    def by_node(self, rows: Sequence[Row]) -> Table:
        """Each wave has its own columns, so a node where they meet keeps both its labels."""
        waves = [[UNREACHED, Entry("")] * 2 for _ in self.cells.names]
        waves[self.task.starts[0]][0] = waves[min(self.task.goals)][2] = Entry("0")
        for row in rows[1:]:
            column = 2 if isinstance(row.step, steps.FarGrown) else 0
            style = Style.FRESH if row is rows[-1] else Style.PLAIN
            for label in row.written:
                texts = self.amount(label.value), self.cells.named(label.parent).text
                waves[label.node][column : column + 2] = [Entry(text, style) for text in texts]
        heading = [
            tr("From {a}", a=self.a),
            tr("Previous"),
            tr("To {b}", b=self.b),
            tr("Next node"),
        ]
        table = [[self.cells.named(node), *entries] for node, entries in enumerate(waves)]
        return Table([tr("Node"), *heading], table, row_of={n: n for n in range(len(table))})

    def own_legend(self) -> Legend:
        if self.on_network:
            return [("node-done", self.a), ("node-far", self.b)]
        return [*super().own_legend(), ("far", tr("wavefront from B"))]

    def by_step(self, rows: Sequence[Row]) -> Table:
        table = super().by_step(rows)
        table.heading.insert(1, tr("Round the node"))
        for row, entries in zip(rows, table.rows, strict=True):
            ends = self.task.goals if isinstance(row.step, steps.FarGrown) else self.task.starts
            is_first = isinstance(row.step, steps.Started)
            entries.insert(1, entries[-1] if is_first else self.cells.listed(list(ends)))
        return table
