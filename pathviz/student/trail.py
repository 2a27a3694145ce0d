"""The order in which a student's search asked for neighbours, and what follows from it.

Right searches differ in many ways, so much is forgiven here before anything is judged.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from pathviz.core.algorithms import DIJKSTRA
from pathviz.core.graph import INFINITY, Cost, Graph, Node
from pathviz.core.outcome import solved
from pathviz.core.task import Task
from pathviz.core.tree import Tree
from pathviz.core.work import finish


class Visit(NamedTuple):
    call: int
    node: Node


class Trail:
    def __init__(self, task: Task, calls: Sequence[Node]) -> None:
        self.task, self.graph = task, task.graph
        self.origin, self.target = task.starts[0], min(task.goals)
        # Asking twice running is one visit.
        runs = groupby(enumerate(calls), key=lambda call: call[1])
        self.visits = [Visit(next(same)[0], node) for node, same in runs]
        self.is_backwards = bool(calls) and calls[0] == self.target
        if self.is_backwards:
            self.origin, self.target = self.target, self.origin
        self.distances = self.distances_on(self.graph)
        nodes = [node for _, node in self.visits]
        # Then it may only be copying the graph, to search its own copy unseen.
        self.is_one_sweep = len(set(nodes)) == len(nodes) and set(nodes) >= self.distances.keys()
        self.was_surveyed = self._skip_survey()

    def distances_on(self, graph: Graph) -> dict[Node, Cost]:
        tree = Tree([self.origin])
        whole = replace(self.task, graph=graph, starts=[self.origin], goals=frozenset())
        finish(solved(DIJKSTRA, whole, tree.note))
        return tree.labels

    def _skip_survey(self) -> bool:
        """Some first visit everything, to list the nodes, and only then begin to search."""
        unseen = set(self.distances)
        for place, (_, node) in enumerate(self.visits):
            if not unseen and node == self.origin:
                self.visits = self.visits[place:]
                return True
            unseen.discard(node)
        return False

    @cached_property
    def searching(self) -> list[Visit]:
        """Up to the target. What comes after that may be the way back."""
        end = next((n for n, (_, node) in enumerate(self.visits) if node == self.target), None)
        return self.visits[:end]

    @cached_property
    def until_sighted(self) -> list[Visit]:
        """Up to the first visit that shows the target."""
        beside = (
            n + 1
            for n, (_, node) in enumerate(self.searching)
            if self.target in self.graph.neighbours(node)
        )
        return self.searching[: next(beside, None)]

    def first_leap(self, visits: list[Visit]) -> Visit | None:
        """A visit to a node that none before had shown, as in a scan of the whole map."""
        shown = {self.origin}
        for visit in visits:
            if visit.node not in shown:
                return visit
            shown.update(self.graph.neighbours(visit.node))
        return None

    def choices(self, visits: list[Visit]) -> Iterator[tuple[Visit, set[Node]]]:
        """Each first visit, with the nodes that it leaves waiting."""
        done, waiting = {self.target}, {self.origin}
        for visit in visits:
            if visit.node in waiting:
                waiting.remove(visit.node)
                done.add(visit.node)
                yield visit, waiting
                waiting.update(set(self.graph.neighbours(visit.node)) - done)

    def first_repeat(self, visits: list[Visit]) -> Visit | None:
        """Coming back to an unmarked start does no harm."""
        done = set()
        for visit in visits:
            if visit.node in done and visit.node != self.origin:
                return visit
            done.add(visit.node)
        return None

    @cached_property
    def first_costs(self) -> dict[Node, Cost]:
        """Each node's cost by the way in which it was first reached. No search holds more."""
        costs = {self.origin: 0}
        for (_, node), _ in self.choices(self.searching):
            for near, weight in self.graph.edges(node):
                costs.setdefault(near, costs[node] + weight)
        return costs

    def lowerings(self) -> tuple[Cost, dict[Node, tuple[Visit, Node] | None]]:
        """The least cost that these visits offered the target; and on the way to each node,
        the first visit that lowered a waiting cost, with the node whose cost it was."""
        costs, done = {self.origin: 0}, set()
        lowered: dict[Node, tuple[Visit, Node] | None] = {self.origin: None}
        for visit, _ in self.choices(self.searching):
            done.add(node := visit.node)
            for near, weight in self.graph.edges(node):
                if near not in done and costs[node] + weight < costs.get(near, INFINITY):
                    lowered[near] = lowered[node] or ((visit, near) if near in costs else None)
                    costs[near] = costs[node] + weight
        return costs.get(self.target, INFINITY), lowered
