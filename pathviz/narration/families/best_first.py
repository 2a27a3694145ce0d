"""The searches with a priority queue: Dijkstra's, A* and greedy."""

from abc import abstractmethod
from dataclasses import replace

from pathviz.core.graph import Node
from pathviz.i18n import later, tr
from pathviz.narration import counter_example
from pathviz.narration.amounts import (
    equals,
    f_formula,
    f_worked_out,
    g_h_and_f,
    g_h_f_values,
    stated,
)
from pathviz.narration.families.queues import Taking
from pathviz.narration.narrator import MAX_CHIPS, MapSheet
from pathviz.narration.offers import offers, one_offer
from pathviz.narration.pseudocode import (
    AT_GOAL,
    COMPARE,
    EACH_NEIGHBOUR,
    LOOK,
    NO_PATH,
    TREE,
    Line,
    line,
)
from pathviz.narration.question import Question
from pathviz.narration.questions import new_value
from pathviz.narration.source import EDGE, EDGE_USED, OPENING
from pathviz.narration.story import Chips, Words
from pathviz.playback import steps
from pathviz.playback.steps import Step
from pathviz.playback.trace import Label

TAKE_THE_LEAST = (
    line(0, later("{g}[{a}] ← 0, all others ∞; {a} waits"), OPENING),
    line(0, later("while anything is waiting:")),
    line(1, later("u ← take the one with least {key}"), "Take"),
    AT_GOAL,
)
RELAX = (
    line(2, later("if {g}[u] + w(u,v) < {g}[v]:"), COMPARE),
    line(3, later("{g}[v] ← {g}[u] + w(u,v)"), "Relax", EDGE_USED),
    line(3, later("p[v] ← u; v waits"), "Relax", EDGE_USED),
)
NOT_YET_TAKEN = later("for each neighbour v not yet taken:")


def _listing(looking: str) -> tuple[Line, ...]:
    return (*TAKE_THE_LEAST, line(1, looking, LOOK, EDGE), *RELAX, NO_PATH, TREE)


class BestFirst(Taking):
    takes_once = True  # a node that is taken is never offered another value

    @property
    @abstractmethod
    def letter(self) -> str:
        """Of what the queue is sorted by."""

    @property
    def key(self) -> str:
        """The same, as a formula."""
        return self.letter

    def terms(self) -> dict[str, object]:
        return {**super().terms(), "key": self.key}

    def marks(self) -> set[str]:
        marks = super().marks()
        if self.run.edge_tried() and self.is_closed(self.head):
            return marks - {COMPARE}
        return marks | {COMPARE} if LOOK in marks and self.makes_offers() else marks

    def makes_offers(self) -> bool:
        """Whether the node taken leads anywhere that may still change."""
        return not all(map(self.is_closed, self.task.graph.neighbours(self.node)))

    def is_closed(self, node: Node) -> bool:
        is_taken = self.run.label(node) is not None and not self.run.is_waiting(node)
        return self.takes_once and is_taken

    def value_of(self, node: Node) -> int:
        return self.run.key(node)

    def shown_on(self, node: Node) -> int | None:
        return None if self.run.label(node) is None else self.value_of(node)

    def ranking(self, node: Node) -> str:
        return stated(self.letter, self.value_of(node), self.task)

    def why_taken(self, step: steps.Taken) -> str:
        value = self.ranking(self.node)
        if self.on_network:
            return tr("It has {value}, and no waiting node has less.", value=value)
        return tr("It has {value}, and no waiting cell has less.", value=value)

    def what_follows(self, step: steps.Taken) -> str:
        return offers(self, step.label) if self.on_network else super().what_follows(step)

    def taken_at(self) -> str:
        return stated(self.letter, self.value_of(self.node), self.task)

    def tell_edge(self, step: steps.EdgeTried) -> str:
        if isinstance(step, steps.EdgeUsed):
            then = self.after_lowering()
        elif self.is_closed(self.head):
            return f"{self.why_closed()} {self._had_it_been_tried(step)}"
        else:
            then = tr("Nothing changes.")
        return f"{one_offer(self, step)} {then}".rstrip()

    def after_lowering(self) -> str:
        """What follows when this step's edge has given its head a value."""
        if self.run.relaxed()[0].old is not None:
            return ""
        return tr("{head} is reached for the first time.", **self.edge_terms())

    def why_closed(self) -> str:
        return tr("{head} is already taken, so it is skipped.", **self.edge_terms())

    def _had_it_been_tried(self, step: steps.EdgeTried) -> str:
        if step.label + step.weight < (self.run.label(self.head) or 0):
            return tr("Yet {comparison}", comparison=one_offer(self, step))
        return tr("Nothing is lost: {comparison}", comparison=one_offer(self, step))

    def chips(self) -> Chips:
        queue = [(self.name(node), self.value_of(node)) for node in self.run.queue(MAX_CHIPS)]
        if self.on_network:
            items = [f"{name}  {self.amount(key)}" for name, key in queue]
            return Chips(tr("Priority queue, by {key}", key=self.letter), items)
        items = [f"{name}  {stated(self.letter, key, self.task)}" for name, key in queue]
        return Chips(tr("Next in the queue"), items)

    def queue_name(self) -> str:
        return tr("Waiting, least {key} first", key=self.letter)

    def about(self, step: int) -> Question | None:
        """On a graph, what a neighbour gets is asked too."""
        value = new_value(self, step) if self.on_network else None
        which = super().about(step)
        if which and value:
            return replace(which, reveal=step - 1, then=value)
        return which or value

    def why_next(self, least: int, is_tied: bool) -> str:
        if self.on_network:
            why = tr("It has the least {key}, {value}.", key=self.key, value=self.amount(least))
            return why + " " + tr("Any of the tied nodes is right.") if is_tied else why
        value = stated(self.key, least, self.task)
        why = tr("The search takes the least value, here {value}.", value=value)
        return why + " " + tr("Any of the tied cells is right.") if is_tied else why


class Dijkstra(BestFirst):
    title = later("Dijkstra")
    opening = later(
        "{g} is the cost of the best path found from {a}. We always take the least {g}."
    )
    code = _listing(NOT_YET_TAKEN)
    map_sheet = MapSheet.COSTS
    graph_rule = later(
        "Use Dijkstra’s algorithm: always take the waiting node with the least distance. "
        "Replace a value only by a smaller one."
    )

    @property
    def letter(self) -> str:
        return self.g

    @property
    def is_counter_example(self) -> bool:
        return self.search.is_counter_example(self.task.graph)

    @property
    def caveat(self) -> str:
        if self.is_counter_example:
            return tr("A counter-example: with a negative weight, Dijkstra may be wrong.")
        return super().caveat

    def tell(self, step: Step) -> Words | None:
        if isinstance(step, steps.Started) and self.is_counter_example:
            return tr(self.title), counter_example.opening(self)
        if isinstance(step, steps.Outdone) and self.run.log.audit:
            return counter_example.gone_wrong(self, self.run.log.audit)
        return super().tell(step)

    def words(self) -> Words:
        (title, text), run = super().words(), self.run
        if run.log.audit and not run.log.audit.finds_fault and run.position == run.last:
            text += " " + tr("This time Dijkstra happens to be right.")
        return title, text

    def why_taken(self, step: steps.Taken) -> str:
        if not self.on_network:
            return super().why_taken(step)
        value = self.amount(step.label)
        if self.is_counter_example:
            return tr("No waiting node has less, so Dijkstra treats {value} as final.", value=value)
        return tr("No waiting node is nearer, so {value} is final.", value=value)

    def what_follows(self, step: steps.Taken) -> str:
        if self.is_counter_example:
            return offers(self, step.label, counter_example.passed_over(self, step.label))
        return super().what_follows(step)

    def taken_at(self) -> str:
        return self.amount(self.value_of(self.node))  # there is nothing to mistake it for

    def why_closed(self) -> str:
        return tr("{head} is already final, so it is skipped.", **self.edge_terms())

    def done_name(self) -> str:
        return tr("treated as final") if self.is_counter_example else tr("final")

    def describe(self, node: Node, label: int) -> str:
        return stated("g", label, self.task)


class Greedy(BestFirst):
    title = later("Greedy")
    opening = later(
        "h is an estimate of the distance to {b}. We always take the least h, whatever the "
        "cost so far."
    )
    code = _listing(NOT_YET_TAKEN)
    blind_spot = later("Greedy search looks only ahead, and forgets what the way has cost.")
    graph_rule = later(
        "Use greedy search: always take the waiting node with the least h. A node that is "
        "still waiting keeps the cheapest path to it found so far."
    )
    letter = "h"

    def after_lowering(self) -> str:
        return tr("{head} waits with {value}.", value=self.ranking(self.head), **self.edge_terms())

    def describe(self, node: Node, label: int) -> str:
        return f"{stated('g', label, self.task)}   {stated('h', self.task.h.of(node), self.task)}"

    def in_table(self, label: Label) -> str:
        return self.amount(label.key)

    def value_names(self) -> list[str]:
        return ["g", "h"]

    def as_value(self, node: Node, label: int) -> str:
        return f"g {self.amount(label)}"

    def ledger_columns(self) -> list[str]:
        return self.value_names()

    def listed_values(self, node: Node, label: int) -> list[str]:
        return g_h_f_values(self.task, node, label)[:2]

    def value_formula(self) -> str:
        return "h"


class AStar(BestFirst):
    title = later("A*")
    opening = later(
        "g is the cost from {a}, and h an estimate of the rest. We always take the least f = {key}."
    )
    code = _listing(EACH_NEIGHBOUR)
    map_sheet: MapSheet | None = MapSheet.COSTS
    graph_rule = later(
        "Use A*: always take the waiting node with the least f = {f}, where g is the cost so "
        "far. A node waits again if a cheaper way to it turns up."
    )
    letter = "f"
    takes_once = False

    @property
    def key(self) -> str:
        return f_formula(self.task, "·")

    def ranking(self, node: Node) -> str:
        return f_worked_out(self.task, node, self.run.label(node) or 0)

    def after_lowering(self) -> str:
        if self.run.relaxed()[0].was_done:
            text = later("So {value}, and {head} must be taken again.")
        else:
            text = later("So {value}.")
        return tr(text, value=self.ranking(self.head), **self.edge_terms())

    def describe(self, node: Node, label: int) -> str:
        return g_h_and_f(self.task, node, label)

    def in_table(self, label: Label) -> str:
        g, h = label.value, self.task.guess(label.node)
        sign = equals(self.task, g, h)
        return f"{self.amount(g)}+{self.amount(h)}{sign}{self.amount(label.key)}"

    def value_names(self) -> list[str]:
        return ["g", "h", "f"]

    def as_value(self, node: Node, label: int) -> str:
        return f"f {g_h_f_values(self.task, node, label)[2]}"

    def ledger_columns(self) -> list[str]:
        return self.value_names()

    def listed_values(self, node: Node, label: int) -> list[str]:
        return g_h_f_values(self.task, node, label)

    def value_formula(self) -> str:
        return f_formula(self.task)
