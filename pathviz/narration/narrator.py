"""What the class is told of a search. Each of `families` fills in what is its own.

Nothing here speaks for a family: a step that it has no words for is an error.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar

from pathviz.core.algorithms import F, Search
from pathviz.core.board import Board
from pathviz.core.flaws import Inconsistent, TooHigh, flaws_of
from pathviz.core.graph import Node
from pathviz.core.heuristics import Measure
from pathviz.core.outcome import Better, Ending
from pathviz.core.task import Task
from pathviz.i18n import later, number, pair, tr, trn
from pathviz.narration import endings, pseudocode, verdict, way_back
from pathviz.narration.amounts import cost_text
from pathviz.narration.graph_words import flaw_text, name_of, wording
from pathviz.narration.helpers import links_of
from pathviz.narration.ledger import Ledger, Part
from pathviz.narration.question import Question, Spot
from pathviz.narration.sheets import INFINITE, Table
from pathviz.narration.source import ANSWER, EDGE, EDGE_USED, NO_ANSWER, OPENING, source_of
from pathviz.narration.story import NOTHING, Chips, Figure, Legend, Listing, Story, Words
from pathviz.narration.trace_table import Cells
from pathviz.playback import steps
from pathviz.playback.search_run import SearchRun
from pathviz.playback.steps import Step
from pathviz.playback.trace import Row

MAX_CHIPS = 12


class MapSheet(Enum):
    """The kinds of worksheet on a map."""

    RINGS = auto()
    COSTS = auto()
    MAZE = auto()


class Narrator(ABC):
    """In its texts, ``{a}`` is where the search starts and ``{b}`` where it ends."""

    title: ClassVar[str]
    opening: ClassVar[str]
    code: ClassVar[tuple[pseudocode.Line, ...]]
    lights: ClassVar[dict[type, set[str]]]  # for each kind of step, the marks of its lines
    blind_spot = ""  # why its path may be too long, if counting moves is not the reason
    leftovers = ""  # what its numbers mean when it stops with no path, if they are no distances
    work_name = later("expanded")
    walks_downhill = False  # any neighbour labelled one less will do for the way back
    map_sheet: MapSheet | None = None
    graph_rule = ""  # what a worksheet on a graph says to do; without one, there is none
    order_rule = later("Break ties {order}.")  # where, on that worksheet, the names decide

    def __init__(self, run: SearchRun, first_label: int = 0) -> None:
        self.run, self.search, self.task = run, run.search, run.task
        self.on_network = not isinstance(run.task.graph, Board)
        self.zero = 0 if run.search.labels_are_costs else first_label
        self.g = "d" if self.on_network and not run.search.uses_h else "g"  # the cost so far
        self.wording = wording(run.task)
        if self.on_network:
            self.a = self.name(run.task.starts[0])
            self.b = self.name(min(run.task.goals)) if run.task.goals else ""
        else:
            self.a, self.b = "BA" if run.task.from_goal else "AB"

    # What each family gives.

    @abstractmethod
    def tell(self, step: Step) -> Words | None:
        """The words for one of its own steps."""

    @abstractmethod
    def own_legend(self) -> Legend: ...

    def tell_edge(self, step: steps.EdgeTried) -> str:
        """What comes of trying one edge."""
        raise NotImplementedError(f"{self.search.name} has no words for {step!r}")

    def why_before(self, node: Node, after: Node) -> str:
        """On the way back on a graph."""
        if self.search.labels_are_costs:
            return way_back.by_subtraction(self.run, self.g, node, after)
        return way_back.by_counting(self.run, node, after, self.run.label(after) or 0)

    @classmethod
    def name_of(cls, search: Search) -> str:
        return tr(cls.title)

    @classmethod
    def work_done(cls, work: int, task: Task) -> str:
        if not isinstance(task.graph, Board):
            return trn("{n} node expanded", "{n} nodes expanded", work)
        return trn("{n} cell expanded", "{n} cells expanded", work)

    def figures(self) -> list[Figure]:
        return [self.work(), self.result()]

    def chips(self) -> Chips | None:
        """Its queue or its stack."""
        return None

    def question(self) -> Question | None:
        """Move on to the next step that the class can predict, and ask about it."""
        return None

    def by_step(self, rows: Sequence[Row]) -> Table:
        """Its trace on a graph, given a row for each step so far."""
        raise NotImplementedError(f"{self.search.name} has no table")

    def by_node(self, rows: Sequence[Row]) -> Table:
        return self.cells.by_node(rows, tr("Distance"))

    def sheet_rules(self, by_step: bool) -> tuple[list[str], str]:
        """For a worksheet on a graph: what to do, and how to fill in the table."""
        raise NotImplementedError(f"{self.search.name} has no worksheet")

    def most_rows(self) -> int:
        """That its table by step could need, on a graph of this size."""
        return self.task.graph.size

    def shown_on(self, node: Node) -> int | None:
        """The number that a cell of a map shows."""
        return self.run.label(node)

    def beside(self, node: Node) -> str:
        """The value that a node of a graph shows."""
        label = self.run.label(node)
        return INFINITE if label is None else self.as_value(node, label)

    def as_value(self, node: Node, label: int) -> str:
        """A label as its node shows it. The number comes last."""
        return self.amount(label)

    def ledger(self, rows: Sequence[Row], hides_order: bool) -> Ledger:
        """Its narrow table, at the step on show."""
        nodes = sorted(self.labelled(), key=lambda node: self.run.label(node) or 0)
        return Ledger([Part(tr("Reached"), nodes)], ["d"])

    def listed_values(self, node: Node, label: int) -> list[str]:
        """For the columns of that table."""
        return [self.amount(label)]

    def describe(self, node: Node, label: int) -> str:
        """What a cell's label means."""
        return tr("label {k}", k=label / self.run.unit + self.zero)

    @property
    def caveat(self) -> str:
        """A sentence to keep under the graph at every step, or nothing."""
        if self.task.idle_h and self.search.uses_h:
            return tr("There is no goal, so the search takes every h as 0.")
        return flaw_text(self.flaws[0], self.task) if self.flaws else ""

    def why_dearer(self, better: Better) -> str:
        if self.search.priority is F:
            return verdict.overestimates(self.task, tr(self.title))
        has_fewest_moves = self.run.outcome.length == better.fewest_moves
        if self.blind_spot and (self.search.priority or not has_fewest_moves):
            return tr(self.blind_spot)
        return verdict.counts_moves(self.task)

    # What is the same for all.

    def story(self) -> Story:
        marks, run = self.marks(), self.run
        when = pseudocode.When
        world = when.NETWORK if self.on_network else when.GRID
        case = {world, when.GOAL if self.task.goals else when.NO_GOAL}
        title, text = self.words()
        if self.leftovers and isinstance(run.now, steps.Stopped):
            text += " " + tr(self.leftovers)
        return Story(
            title,
            text,
            figures=self.figures(),
            pseudocode=pseudocode.written(self.code, marks, case, **self.terms()),
            python=self.python(marks),
            legend=self.legend(),
            warning=isinstance(run.now, steps.Outdone)
            or (isinstance(run.now, steps.Stopped) and run.outcome.ending is not Ending.WHOLE_TREE),
            chips=self.chips() if self.on_network else None,  # a map has them underneath
        )

    def words(self) -> Words:
        run, step = self.run, self.run.now
        if words := self.tell(step):
            return words
        match step:
            case steps.Started():
                text = tr(self.opening, budget=self.search.budget, **self.terms())
                is_measured = self.task.h.measure not in (Measure.TYPED, Measure.ZERO)
                if self.on_network and self.search.uses_h and is_measured:
                    text += " " + tr("No typed h is used: it is measured on the drawing.")
                return self.name_of(self.search), text
            case steps.EdgeTried():
                title = tr("Try the edge from {tail} to {head}", **self.edge_terms())
                return title, self.tell_edge(step)
            case steps.Traced() if self.on_network:
                return endings.way_back_on_network(run, step.left, self.why_before)
            case steps.Traced():
                first_label = self.zero if self.walks_downhill else None
                return endings.way_back_on_map(run, step.left, self.a, first_label)
            case steps.Outdone() if better := self.run.log.better:
                flaws = [flaw_text(flaw, self.task) for flaw in self.flaws[:1]]
                why = " ".join([self.why_dearer(better), *flaws])
                return verdict.not_cheapest(self.task, self.run.outcome, better.cheapest, why)
            case steps.Stopped() if self.on_network:
                return endings.stop_on_network(run, self.a, self.b)
            case steps.Stopped():
                return endings.stop_on_map(run)
        raise NotImplementedError(f"{self.search.name} has no words for {step!r}")

    def marks(self) -> set[str]:
        """What this step did, in the terms that light the lines of both listings."""
        match step := self.run.now:
            case steps.Started():
                return {OPENING}
            case steps.Outdone() if not self.run.has_path:
                return {NO_ANSWER}
            case steps.Traced() | steps.Outdone():
                return {ANSWER}
            case steps.Stopped() if self.run.outcome.ending is Ending.NEGATIVE_CYCLE:
                return {"NegativeCycle"}
            case steps.Stopped() if self.run.outcome.ending in (Ending.NO_PATH, Ending.WHOLE_TREE):
                return {NO_ANSWER, *self.lights.get(steps.Stopped, ())}
            case steps.Stopped():
                return set()
            case steps.EdgeUsed() | steps.EdgeFollowed():
                return {EDGE, pseudocode.COMPARE, EDGE_USED}
            case steps.EdgeTried():
                return {EDGE, pseudocode.COMPARE}
            case steps.Taken() | steps.Scanned() if step.relaxed:
                return {*self.lights[type(step)], "Relax"}
        return self.lights[type(step)]

    def python(self, marks: set[str]) -> Listing:
        is_twin = self.search.runs_twin(self.task)
        note = tr("on a map this large, a quicker twin does the same") if is_twin else ""
        listing = source_of(self.search.algorithm).listing(marks, note)
        return replace(listing, links=links_of(self.search.algorithm))

    def legend(self) -> Legend:
        entries, run = self.own_legend(), self.run
        if len(run.better_path()):
            entries.append(("better", tr("better path")))
        if not self.on_network:
            return [*entries, ("wall", tr("wall")), ("path", tr("path"))]
        if len(run.better_path()):
            return entries
        if len(run.cycle()):
            return [*entries, ("cycle", tr("negative cycle", **self.wording))]
        return [*entries, ("path", tr("path")) if run.has_path else ("tour", self.tree_name())]

    def tree_name(self) -> str:
        """What the edges from parents stand for."""
        return tr("best way so far") if self.search.labels_are_costs else tr("tree")

    def terms(self) -> dict[str, object]:
        """What fills the fields of its texts."""
        b = self.b or tr("the goal")
        return {"a": self.a, "b": b, "zero": self.zero, "g": self.g, **self.wording}

    def edge_terms(self) -> dict[str, object]:
        return {"tail": self.name(self.node), "head": self.name(self.head), **self.wording}

    def work(self) -> Figure:
        return number(self.run.now.work), tr(self.work_name, **self.wording)

    def all_work(self) -> list[Figure]:
        """With any that is not in the count by which searches are compared."""
        return [self.work()]

    def result(self) -> Figure:
        run = self.run
        if self.search.labels_are_costs and not self.search.file:
            cost = cost_text(run.outcome.cost, self.task)
            return cost if run.has_path else NOTHING, tr("path cost")
        return number(run.outcome.length) if run.has_path else NOTHING, tr("path length")

    @property
    def node(self) -> Node:
        """The one that this step is about."""
        return int(self.run.focus()[0])

    @property
    def head(self) -> Node:
        """Of the edge that this step tries."""
        edge = self.run.edge_tried()
        assert edge
        return edge[1]

    def edge_named(self, tail: Node, head: Node) -> tuple[str, str] | None:
        names = self.task.named.names if self.on_network else None
        return (names[tail], names[head]) if names else None

    def labelled(self) -> list[Node]:
        return [node for node in range(self.task.graph.size) if self.run.label(node) is not None]

    def name(self, node: Node) -> str:
        return name_of(node, self.task) if self.on_network else pair(self.task.board.cell(node))

    def spots(self, nodes: Sequence[Node]) -> frozenset[Spot]:
        if self.on_network:
            return frozenset(self.task.named.names[node] for node in nodes)
        return frozenset(self.task.board.cells(nodes))

    def amount(self, label: int) -> str:
        return cost_text(label, self.task) if self.search.labels_are_costs else number(label)

    def at_the_goal(self) -> str:
        if self.on_network:
            return tr("It is the goal, so the search stops.")
        return tr("It is {b}, so the search stops.", b=self.b)

    @cached_property
    def cells(self) -> Cells:
        return Cells(self.task, self.amount)

    @cached_property
    def flaws(self) -> list[TooHigh] | list[Inconsistent]:
        """A measured h cannot be wrong, so only a typed one is examined."""
        is_typed = self.task.h.measure is Measure.TYPED
        return flaws_of(self.task) if is_typed and self.search.priority is F else []
