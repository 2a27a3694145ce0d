"""What a negative weight did to Dijkstra's answer, as Bellman–Ford finds afterwards."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pathviz.core.algorithms import BELLMAN_FORD, DIJKSTRA
from pathviz.core.events import Event, Relax
from pathviz.core.graph import NOBODY, Cost, Node, way_back
from pathviz.core.outcome import Ending, solved
from pathviz.core.task import Task
from pathviz.core.tree import Tree
from pathviz.core.work import Slow


class TooSoon(NamedTuple):
    """A node was made final, though a way over a negative edge costs less."""

    node: Node
    final: Cost
    true: Cost
    edge: tuple[Node, Node]


class Audit(NamedTuple):
    cycle: list[Node]  # a negative one that the start can reach, and then there is no more to say
    cheaper: list[Node]  # a way back from the goal if its value is wrong, or else from another
    mistake: TooSoon | None  # the first along that way

    @property
    def finds_fault(self) -> bool:
        return bool(self.cycle or self.mistake)


def audit(task: Task) -> Slow[Audit | None]:
    """None if Bellman–Ford runs out of budget."""
    tree = Tree(task.starts)
    yield from solved(DIJKSTRA, task, tree.note)
    final = {node: tree.labels[node] for node in tree.order}
    true, parent = dict.fromkeys(task.starts, 0), task.graph.table(NOBODY)

    def note(event: Event) -> None:
        if isinstance(event, Relax):
            true[event.node], parent[event.node] = event.cost, event.parent

    outcome = yield from solved(BELLMAN_FORD, replace(task, goals=frozenset()), note)
    if outcome.ending is Ending.OVER_BUDGET:
        return None
    wrong = [node for node in final if final[node] > true[node]]
    if outcome.cycle or not wrong:
        return Audit(outcome.cycle, [], None)
    cheaper = list(way_back(min(task.goals.intersection(wrong), default=wrong[0]), parent))
    node = next(node for node in reversed(cheaper) if final.get(node, true[node]) > true[node])
    moves = pairwise(way_back(node, parent))
    edge = next((tail, head) for head, tail in moves if true[head] < true[tail])
    return Audit([], cheaper, TooSoon(node, final[node], true[node], edge))
