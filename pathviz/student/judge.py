"""Whether a search is the algorithm that was set, judged from its calls and its answer.

Only what no right version could do counts against it.
"""

from collections.abc import Mapping, Sequence
from enum import Enum

from pathviz.core.board import Board
from pathviz.core.graph import INFINITY, Cost, Node
from pathviz.core.task import Task
from pathviz.i18n import tr
from pathviz.student.grid import Name, World, name_in
from pathviz.student.review import Finding
from pathviz.student.trail import Trail, Visit


class Assignment(Enum):
    BFS = "bfs"
    DFS = "dfs"
    DIJKSTRA = "dijkstra"
    ASTAR = "astar"

    @property
    def is_weighted(self) -> bool:
        return self in (Assignment.DIJKSTRA, Assignment.ASTAR)


class Judge:
    """`found` is the cost of a legal answer, and `least` the cheapest; both None without a path."""

    def __init__(
        self,
        task: Task,
        calls: Sequence[Node],
        asked_costs: bool,
        found: Cost | None,
        least: Cost | None,
    ) -> None:
        assert isinstance(task.graph, World)
        self.task, self.world, self.trail = task, task.graph, Trail(task, calls)
        self.found, self.is_dear = found, found is not None and least is not None and found > least
        self.ignores_costs = not asked_costs and not task.graph.every_move_costs_one

    def finding(self, assignment: Assignment, h_must_help: bool) -> Finding | None:
        trail = self.trail
        if trail.origin == trail.target or not trail.searching:
            return None
        visits = trail.searching if assignment.is_weighted else trail.until_sighted
        if leap := trail.first_leap(visits):
            return self._scanning(leap) if assignment.is_weighted else None
        match assignment:
            case Assignment.BFS:
                return self._breadth_first(visits)
            case Assignment.DFS:
                return self._depth_first(visits)
            case Assignment.DIJKSTRA:
                return self._dijkstra(visits)
        return self._astar(h_must_help)

    def _name(self, node: Node) -> Name:
        return name_in(self.world, node)

    def _amount(self, cost: Cost) -> float:
        return cost / self.world.unit

    def _scanning(self, leap: Visit) -> Finding | None:
        """Once over the map may be a copy of it. Round after round is another algorithm."""
        nodes = [node for _, node in self.trail.visits]
        if len(nodes) < 3 * len(set(nodes)) and not self.trail.was_surveyed:
            return None
        if len(nodes) < 1.5 * len(set(nodes)):
            return None
        cause = tr(
            "wrong order: it goes over the whole map again and again; "
            "always take the cheapest waiting node"
        )
        return Finding("order", cause, leap.call)

    def _breadth_first(self, visits: list[Visit]) -> Finding | None:
        trail = self.trail
        if slip := self._out_of_order(visits, self._edges_away()):
            visit, passed = slip
            names = {"node": self._name(visit.node), "other": self._name(passed)}
            if trail.is_one_sweep and not self.is_dear:
                return None
            if self._not_depth_first(visits) is None:
                cause = tr(
                    "a stack for a queue: it takes {node}, the newest, "
                    "while {other} is nearer and still waits; take the oldest first",
                    **names,
                )
                return Finding("stack", cause, visit.call)
            cause = tr(
                "wrong order: it takes {node} while {other} is nearer and still waits", **names
            )
            return Finding("order", cause, visit.call)
        if again := trail.first_repeat(visits):
            cause = tr(
                "{node} is expanded a second time; mark a node when it joins the queue, "
                "not when it leaves",
                node=self._name(again.node),
            )
            return Finding("repeats", cause, again.call)
        return None

    def _edges_away(self) -> dict[Node, int]:
        away, ring = {self.trail.origin: 0}, [self.trail.origin]
        for node in ring:
            fresh = [near for near in self.world.neighbours(node) if near not in away]
            away |= dict.fromkeys(fresh, away[node] + 1)
            ring += fresh
        return away

    def _out_of_order(
        self, visits: list[Visit], rank: Mapping[Node, int]
    ) -> tuple[Visit, Node] | None:
        """The first visit that passes over a waiting node of lower rank, and that node."""
        for visit, waiting in self.trail.choices(visits):
            least = min(waiting, key=lambda node: (rank[node], node), default=visit.node)
            if rank[least] < min(rank[visit.node], rank.get(self.trail.target, INFINITY)):
                return visit, least
        return None

    def _depth_first(self, visits: list[Visit]) -> Finding | None:
        names = [self._name(node) for _, node in self.trail.visits]
        is_scan = self.trail.is_one_sweep and names in (
            sorted(names),
            sorted(names, key=lambda name: name[::-1]),
        )
        if is_scan or not (visit := self._not_depth_first(visits)):
            return None
        if not self._out_of_order(visits, self._edges_away()):
            cause = tr(
                "a queue for a stack: it goes back to {node} while it could go deeper; "
                "take the newest first",
                node=self._name(visit.node),
            )
            return Finding("queue", cause, visit.call)
        cause = tr(
            "wrong order: it goes back to {node} while it could go deeper",
            node=self._name(visit.node),
        )
        return Finding("order", cause, visit.call)

    def _not_depth_first(self, visits: list[Visit]) -> Visit | None:
        """Textbooks mark a node either as it is visited, or as it goes on the stack."""
        slips = [self._shallow_visit(visits, marks_early) for marks_early in (False, True)]
        return max(slip for slip in slips if slip) if all(slips) else None

    def _shallow_visit(self, visits: list[Visit], marks_early: bool) -> Visit | None:
        marked, stack = {self.trail.origin, self.trail.target}, [{self.trail.origin}]
        done: set[Node] = set()
        for visit, _ in self.trail.choices(visits):
            while stack[-1] <= done:
                stack.pop()
            if visit.node not in stack[-1]:
                return visit
            done.add(visit.node)
            stack.append(set(self.world.neighbours(visit.node)) - marked)
            marked |= stack[-1] if marks_early else set()
        return None

    def _dijkstra(self, visits: list[Visit]) -> Finding | None:
        trail = self.trail
        slip = self._out_of_order(visits, trail.distances)
        if slip and (self.is_dear or not trail.is_one_sweep):
            # It may charge for leaving a cell, or be in order by costs that it never lowered.
            others = trail.distances_on(self.world.reversed()), trail.first_costs
            if all(
                self._out_of_order(visits, rank)
                for rank in others
                if rank.keys() >= trail.first_costs.keys()
            ):
                visit, passed = slip
                cause = tr(
                    "wrong order: it takes {node}, at cost {cost}, "
                    "while {other} waits at {less}; always take the cheapest",
                    node=self._name(visit.node),
                    cost=self._amount(trail.distances[visit.node]),
                    other=self._name(passed),
                    less=self._amount(trail.distances[passed]),
                )
                return self._blind(visit.call) or Finding("order", cause, visit.call)
        return (
            (self._blind(None) or self._never_lowers() or self._stops_early())
            if self.is_dear
            else None
        )

    def _astar(self, h_must_help: bool) -> Finding | None:
        trail, h = self.trail, self.task.h.of
        if self.is_dear:
            is_unguided = not any(map(h, trail.first_costs))
            early = self._stops_early() if is_unguided else None
            if finding := self._blind(None) or self._never_lowers() or early:
                return finding
        if self.found is None or trail.is_backwards or trail.was_surveyed:
            return None
        if too_high := self._too_high(self.found):
            return self._blind(None) or too_high
        return self._no_help(self.found) if h_must_help else None

    def _blind(self, call: int | None) -> Finding | None:
        cause = tr(
            "terrain or weights are ignored: it never asks what a move costs; add cost(a, b), not 1"
        )
        return Finding("terrain", cause, call) if self.ignores_costs else None

    def _never_lowers(self) -> Finding | None:
        offered, lowered = self.trail.lowerings()
        slip = lowered.get(self.trail.target)
        if not slip or self.found is None or offered >= self.found:
            return None
        cause = tr(
            "a waiting cost is never lowered: {node} offers {other} a cheaper way, "
            "but it keeps its old cost or its old parent",
            node=self._name(slip[0].node),
            other=self._name(slip[1]),
        )
        return Finding("no-update", cause, slip[0].call)

    def _stops_early(self) -> Finding | None:
        trail = self.trail
        if trail.until_sighted != trail.searching:
            return None
        cause = tr(
            "it stops when the goal is first reached, while a cheaper way is still waiting; "
            "stop when the goal is taken from the queue"
        )
        return Finding("early-stop", cause)

    def _too_high(self, found: Cost) -> Finding | None:
        """With an h that is never too high, a node whose f is below the answer must be taken."""
        trail, h, unit = self.trail, self.task.h.of, self.world.unit
        if isinstance(self.world, Board):  # there, one may stop on seeing the goal
            found -= (self.world.costs[trail.target] - 1) * unit
        taken = {node for _, node in trail.visits} | {trail.target}
        left = [(g + h(node), node) for node, g in trail.first_costs.items() if node not in taken]
        f, node = min(left, default=(INFINITY, 0))
        if f < found:
            cause = tr(
                "the heuristic is too high, or g is left out: it never takes {node}, "
                "whose g + h is {f}, and answers with a cost of {cost}",
                node=self._name(node),
                f=self._amount(f),
                cost=self._amount(self.found or 0),
            )
            return Finding("h-too-high", cause)
        cause = tr(
            "the heuristic is too high, or g is left out: "
            "a node is taken before the cheapest way to it is found"
        )
        return Finding("h-too-high", cause) if self.is_dear else None

    def _no_help(self, found: Cost) -> Finding | None:
        """It takes all that Dijkstra must, though some of that is far out of the way."""
        trail, h = self.trail, self.task.h.of
        last_but_one = min(
            trail.distances.get(near, INFINITY)
            for near in self.world.reversed().neighbours(trail.target)
        )
        nearer = {node for node, g in trail.distances.items() if g < last_but_one}
        needless = [
            v
            for v in trail.searching
            if v.node in nearer
            and trail.distances[v.node] + h(v.node) > found + 4 * self.world.unit
        ]
        if not needless or not nearer <= {node for _, node in trail.visits}:
            return None
        cause = tr(
            "the heuristic does not help: it takes all that Dijkstra would, even {node}; "
            "is h zero, or missing from the queue’s order?",
            node=self._name(needless[0].node),
        )
        return Finding("h-zero", cause, needless[0].call)
