"""One search as a recording, and the questions that pictures and narration ask about it.

The timeline holds the search itself. The steps after it follow from its outcome, and take no room.
"""

import math
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathviz.core.algorithms import Family, Search
from pathviz.core.graph import NOBODY, Cost, Node
from pathviz.core.networks.adjacency import Adjacency
from pathviz.core.outcome import Ending
from pathviz.core.task import Task
from pathviz.playback import steps
from pathviz.playback.log import PARENT_SHIFT, Log
from pathviz.playback.marks import FAR_WAVE, FLAG_BITS, WAITING, label_of, mark
from pathviz.playback.recorders import entries
from pathviz.playback.steps import Step
from pathviz.playback.timeline import RingNodes, RingTrack, Timeline, Track

NO_CELLS: NDArray[np.int32] = np.empty(0, np.int32)

# Which of a step's nodes it is about.
_ALL, _FIRST, _LAST, _NONE = slice(None), slice(1), slice(-1, None), slice(0)
_FOCUS: dict[type, slice] = {
    **dict.fromkeys((steps.Started, steps.Grown, steps.FarGrown), _ALL),
    **dict.fromkeys((steps.Taken, steps.GoalTaken, steps.Scanned, steps.Asked), _FIRST),
    **dict.fromkeys(steps.OF_EDGES, _FIRST),
    **dict.fromkeys((steps.Called, steps.Returned, steps.Written), _LAST),
    **dict.fromkeys((steps.Tried, steps.Arrived, steps.Kept, steps.Entered, steps.CutOff), _LAST),
    **dict.fromkeys((steps.Begun, steps.Deepened, steps.Exhausted, steps.Limited), _NONE),
}


class Change(NamedTuple):
    node: Node
    old: int | None  # None: it had no label
    new: int
    was_done: bool  # it had been taken already
    via: Cost  # the label of the node that made the offer
    weight: Cost  # of the edge from there


class SearchRun:
    checkpoint_every = 1

    def __init__(self, search: Search, task: Task, by_edge: bool = False) -> None:
        """With `by_edge`, each edge tried on a graph is a step, if the search can go so."""
        self.search, self.task, self.position = search, task, 0
        self.by_edge = by_edge and search.can_go_by_edge and isinstance(task.graph, Adjacency)
        self.log = Log()
        self.outcome = self.log.outcome
        self.unit = task.graph.unit if search.labels_are_costs else 1  # the label shown as 1
        size, item_bytes = task.graph.size, 8 if search.labels_are_costs else 4
        self._marks = (RingTrack if search.family is Family.RINGS else Track)(size, item_bytes)
        self.marks = self._marks.values
        # A node's link is the offer that it holds, or else its parent. Rings need none.
        self._links = Track(0 if search.in_rings else size, 4)
        self._has_offers = search.family in (Family.PRIORITY, Family.JUMPS, Family.ROUNDS)
        self.timeline = Timeline(
            entries(search, task, self.log, self.by_edge),
            self._marks,
            None if search.in_rings else self._links,
            nodes=RingNodes(size) if search.family is Family.RINGS else None,
            fields=3 if search.in_rings else 4,
            field_bytes=item_bytes,
        )

    @property
    def finished(self) -> bool:
        return self.timeline.finished

    @property
    def last(self) -> int:
        if self.outcome.ending is None:
            return self.search_end
        way_back = max(self.outcome.length, 1)
        is_outdone = self.log.better or (self.log.audit and self.log.audit.finds_fault)
        return self.search_end + way_back + (1 if is_outdone else 0)

    @property
    def search_end(self) -> int:
        """The last step before the way back, or before the reason that there is none."""
        return self.timeline.last

    def share_recorded(self) -> float:
        return 1 if self.finished else self.outcome.share_done(self.search, self.task)

    def record(self, deadline: float = math.inf) -> None:
        self.timeline.record(deadline)

    def towards(self, position: int) -> int:
        wanted = min(position, self.search_end)
        reached = self.timeline.towards(wanted)
        return position if reached == wanted else reached

    def seek(self, position: int) -> None:
        self.position = position
        self.timeline.seek(min(position, self.search_end))

    @property
    def now(self) -> Step:
        return self.step(self.position)

    def step(self, number: int) -> Step:
        outcome, after = self.outcome, number - self.search_end
        if after <= 0:
            return self.timeline.step(number)
        if after > max(outcome.length, 1):
            return steps.Outdone(outcome.work)
        if outcome.ending is not Ending.FOUND:
            return steps.Stopped(outcome.work)
        return steps.Traced(outcome.work, max(outcome.length - after, 0))

    def place_of(self, other: "SearchRun") -> int:
        """The step for the node that another run of this search has in hand, by edge or not."""
        if other.position > other.search_end:
            return self.search_end + other.position - other.search_end
        theirs, ours = (run.timeline.all_but(*steps.OF_EDGES) for run in (other, self))
        count = int(np.searchsorted(theirs, other.position, "right"))
        return int(ours[:count][-1])

    @property
    def parting(self) -> int | None:
        """The step at which a student's search goes wrong, once that is known."""
        if not self.finished or not (self.outcome.fault or self.log.better):
            return None
        told = self.log.program.parting if self.log.program else None
        return self.last if told is None else min(told, self.last)

    @property
    def has_just_arrived(self) -> bool:
        """Whether this is the last step of a search that found a path."""
        return self.outcome.ending is Ending.FOUND and self.position == self.search_end

    @property
    def has_path(self) -> bool:
        """Whether the way back has begun."""
        return self.outcome.ending is Ending.FOUND and self.position > self.search_end

    def label(self, node: Node) -> int | None:
        return label_of(int(self.marks[node]))

    def is_waiting(self, node: Node) -> bool:
        return bool(self.marks[node] & WAITING)

    def reached(self) -> int:
        return int(np.count_nonzero(self.marks))

    def parent(self, node: Node) -> Node:
        """The node before this one on the best way found so far, or NOBODY."""
        if self._has_offers:
            return self.log.offers.parent(self._offer(node))
        if not self.search.in_rings:
            return int(self._links.values[node]) - PARENT_SHIFT
        marks = self.marks.data
        wave = marks[node] & FAR_WAVE
        lower = mark((marks[node] >> FLAG_BITS) - 1, wave)
        behind = self.task.graph if wave else self.task.graph.reversed()
        return next((near for near in behind.neighbours(node) if marks[near] == lower), NOBODY)

    def route_from(self, node: Node, limit: int) -> list[Node]:
        """The best way found so far from a node back to a start, for at most so many moves."""
        route = [node]
        while len(route) <= limit and (node := self.parent(node)) != NOBODY:
            route.append(node)
        return route

    def focus(self) -> NDArray[np.int32]:
        """The nodes that this step is about: a whole ring, or one node."""
        match step := self.now:
            case steps.Ran(focus=node):
                return NO_CELLS if node == NOBODY else np.array([node], np.int32)
            case steps.Traced(left=left):
                return self.way_back()[-1:] if left else NO_CELLS
            case steps.Outdone() | steps.Stopped():
                return NO_CELLS
        return self.timeline.nodes(self.position)[_FOCUS[type(step)]]

    def edge_tried(self) -> tuple[Node, Node] | None:
        """The tail and the head of this step's edge, if it is about one."""
        if not isinstance(self.now, steps.EdgeTried):
            return None
        tail, head = self.timeline.nodes(self.position).tolist()
        return tail, head

    def labels_where_waves_met(self) -> dict[Node, tuple[int, int]]:
        """Each node that both waves have reached, with its labels from the start and the goal."""
        step = self.timeline.now
        if self.search.family is not Family.TWO_WAVES or not isinstance(step, steps.Grown):
            return {}
        if self.timeline.position < self.search_end:  # they stop as soon as they meet
            return {}
        met = {}
        for node, delta in self.timeline.changes(self.timeline.position, self._marks):
            if (old := label_of(int(self.marks[node]) - delta)) is not None:
                met[node] = (old, step.k) if isinstance(step, steps.FarGrown) else (step.k, old)
        return met

    def relaxed(self) -> list[Change]:
        """The labels that this step lowered, or gave for the first time."""
        if not isinstance(self.now, steps.Taken | steps.Scanned | steps.EdgeUsed):
            return []
        (taken, _), *deltas = self.timeline.changes(self.position, self._marks)
        marks = {node: int(self.marks[node]) for node in (taken, *dict(deltas))}
        changes = []
        for node, delta in reversed(deltas):  # undo them, last first
            new = marks[node]
            old = marks[node] = new - delta
            was_done = bool(old) and not old & WAITING
            via, weight = marks[taken] >> FLAG_BITS, self.log.offers.weight(self._offer(node))
            changes.append(Change(node, label_of(old), new >> FLAG_BITS, was_done, via, weight))
        return changes[::-1]

    def stack(self, count: int) -> list[Node]:
        """The newest calls of a depth-first search that are still under way, newest first."""
        step = self.timeline.now
        if self.search.family is not Family.CALLS or isinstance(step, steps.Started):
            return []
        route = self.route_from(int(self.timeline.nodes(self.timeline.position)[0]), count)
        return route[1:] if isinstance(step, steps.Returned) else route[:count]

    def pending(self, count: int) -> list[Node]:
        """The top of the stack of a search that writes labels, just after its latest write."""
        return self.log.pushes.stack_after(
            len(self.task.starts) - 1 + self.timeline.position, count
        )

    def parents(self) -> NDArray[np.intp]:
        """`parent` for every node of a network."""
        if self._has_offers:
            return self.log.offers.parents(self._links.values)
        if not self.search.in_rings:
            return np.asarray(self._links.values - PARENT_SHIFT, np.intp)
        ends = self.task.named.drawn
        ends = ends if self.task.named.directed else np.concatenate((ends, ends[:, ::-1]))
        tails, heads = self.marks[ends.T]
        is_far, rise = tails & FAR_WAVE > 0, np.where(tails, heads - tails, 0)
        links = np.concatenate(
            (
                ends[~is_far & (rise == mark(1) - mark(0))],
                ends[is_far & (rise == mark(0) - mark(1))][:, ::-1],
            )
        )
        parents = np.full(self.task.graph.size, self.task.graph.size, np.intp)
        np.minimum.at(parents, links[:, 1], links[:, 0])
        return np.where(parents < len(parents), parents, NOBODY)

    def way_back(self) -> NDArray[np.int32]:
        """As much of the path as has been traced, from the goal."""
        if not self.has_path:
            return NO_CELLS
        return np.asarray(self.outcome.way_back)[: self.position - self.search_end + 1]

    def better_path(self) -> Sequence[Node]:
        """A cheaper path than the one found, or one that a student's search overlooked."""
        if isinstance(self.now, steps.Outdone) and self.log.audit:
            return self.log.audit.cheaper
        if isinstance(self.now, steps.Outdone) and self.log.better:
            return self.log.better.cheapest.way_back
        if not isinstance(self.now, steps.Stopped):
            return ()
        return self.outcome.fault.overlooked if self.outcome.fault else ()

    def cycle(self) -> Sequence[Node]:
        """The negative cycle that this step shows. Its first node comes again at the end."""
        if isinstance(self.now, steps.Outdone) and self.log.audit:
            return self.log.audit.cycle
        return self.outcome.cycle if isinstance(self.now, steps.Stopped) else ()

    def best_so_far(self, limit: int) -> list[Node]:
        """The shortest path that brute force has met."""
        step = self.timeline.now
        best = isinstance(step, steps.Tried) and self.log.best_paths.get(step.bound)
        return list(islice(best.backwards(), limit)) if best and not self.has_path else []

    def paths_kept(self) -> int:
        """How many were tried in the round before the one that this step begins."""
        step = self.position - 1
        while isinstance(self.step(step), steps.Tried) and not isinstance(
            self.step(step), steps.Deepened
        ):
            step -= 1
        return self.position - 1 - step or len(self.task.starts)

    def path_being_tried(self, limit: int) -> list[Node]:
        if isinstance(self.now, steps.Called | steps.Returned | steps.EdgeTried):
            return self.stack(limit)
        is_trying = isinstance(self.now, steps.Tried | steps.Written | steps.Entered) and len(
            self.focus()
        )
        return self.route_from(int(self.focus()[0]), limit) if is_trying else []

    def queue(self, count: int) -> list[Node]:
        """The first nodes waiting, in the order in which they would be taken."""
        if self.log.joined:  # they are taken in the order in which they joined
            step = self.timeline.now
            assert isinstance(step, steps.Started | steps.Taken | steps.EdgeTried)
            taken = step.work + 1 if isinstance(step, steps.GoalTaken) else step.work
            return self.log.joined[taken : taken + min(count, step.waiting)].tolist()
        nodes = np.flatnonzero((self.marks.astype(np.uint8) & WAITING).astype(bool))
        order = self.log.offers.in_queue_order(self._links.values[nodes])
        return list(map(int, nodes[order[:count]]))

    def key(self, node: Node) -> Cost:
        """What the priority queue has this node sorted by."""
        return self.log.offers.key(self._offer(node))

    def _offer(self, node: Node) -> int:
        return int(self._links.values[node]) if self._has_offers else 0
