"""One search as a recording, and the questions that pictures and narration ask about it.

The timeline holds the search itself. The steps after it follow from its outcome, and take no room.
"""

import math
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathviz.core.algorithms import F, Family, Search
from pathviz.core.graph import NOBODY, Cost, Node
from pathviz.core.outcome import Ending
from pathviz.core.task import Task
from pathviz.playback import steps
from pathviz.playback.marks import FAR_WAVE, FLAG_BITS, WAITING, label_of, mark
from pathviz.playback.recorders import PARENT_SHIFT, Log, entries
from pathviz.playback.steps import Step
from pathviz.playback.timeline import RingTrack, Timeline, Track

NO_CELLS: NDArray[np.int32] = np.empty(0, np.int32)


class Queued(NamedTuple):
    node: Node
    label: int
    key: Cost  # what the queue is sorted by


class Change(NamedTuple):
    node: Node
    old: int | None  # None: it had no label
    new: int
    was_done: bool  # it had been taken already


class SearchRun:
    checkpoint_every = 1

    def __init__(self, search: Search, task: Task) -> None:
        self.search, self.task, self.position = search, task, 0
        self.log = Log()
        self.outcome = self.log.outcome
        self.unit = task.graph.unit if search.labels_are_costs else 1  # the label shown as 1
        size, item_bytes = task.graph.size, 8 if search.labels_are_costs else 4
        self._marks = (RingTrack if search.family is Family.RINGS else Track)(size, item_bytes)
        self._parents = Track(size, 4)
        self.marks = self._marks.values
        self.timeline = Timeline(
            entries(search, task, self.log),
            self._marks,
            None if search.in_rings else self._parents,  # a ring's way back is downhill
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
        return self.search_end + max(self.outcome.length, 1) + bool(self.log.better)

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
        if outcome.ending is not Ending.FOUND:
            return steps.Stopped(outcome.work)
        if after > max(outcome.length, 1):
            return steps.Outdone(outcome.work)
        return steps.Traced(outcome.work, max(outcome.length - after, 0))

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
        if not self.search.in_rings:
            return int(self._parents.values[node]) - PARENT_SHIFT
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
        match self.now:
            case steps.Started() | steps.Grown() | steps.Called() | steps.Returned():
                return self.timeline.nodes(self.position)
            case steps.Taken() | steps.Asked() | steps.Scanned():
                return self.timeline.nodes(self.position)[:1]
            case steps.Ran(focus=node) if node != NOBODY:
                return np.array([node], np.int32)
            case steps.Deepened() | steps.Exhausted():
                return NO_CELLS
            case steps.Tried() | steps.Written():
                return self.timeline.nodes(self.position)[-1:]
            case steps.Traced(left=left) if left:
                return self.way_back()[-1:]
        return NO_CELLS

    def relaxed(self) -> list[Change]:
        """The labels that this step lowered, or gave for the first time."""
        if not isinstance(self.now, steps.Taken | steps.Scanned):
            return []
        changes, marks = [], dict[Node, int]()
        for node, delta in reversed(self.timeline.changes(self.position, self._marks)[1:]):
            new = marks.get(node, int(self.marks[node]))
            old = marks[node] = new - delta
            was_done = bool(old) and not old & WAITING
            changes.append(Change(node, label_of(old), new >> FLAG_BITS, was_done))
        return changes[::-1]

    def stack(self, count: int) -> list[Node]:
        """The newest calls of a depth-first search that are still under way, newest first."""
        step = self.timeline.now
        if not isinstance(step, steps.Called | steps.Returned):
            return []
        route = self.route_from(int(self.timeline.nodes(self.timeline.position)[0]), count)
        return route[1:] if isinstance(step, steps.Returned) else route[:count]

    def parents(self) -> NDArray[np.intp]:
        """`parent` for every node of a network."""
        if not self.search.in_rings:
            return np.asarray(self._parents.values - PARENT_SHIFT, np.intp)
        ends = self.task.named.drawn
        ends = ends if self.task.named.directed else np.concatenate((ends, ends[:, ::-1]))
        tails, heads = self.marks[ends.T]
        is_far, rise = tails & FAR_WAVE > 0, (heads - tails) * (tails != 0)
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
        if isinstance(self.now, steps.Outdone) and self.log.better:
            return self.log.better.cheapest.way_back
        if not isinstance(self.now, steps.Stopped):
            return ()
        return self.outcome.fault.overlooked if self.outcome.fault else ()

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
        if isinstance(self.now, steps.Called | steps.Returned):
            return self.stack(limit)
        is_trying = isinstance(self.now, steps.Tried | steps.Written) and len(self.focus())
        return self.route_from(int(self.focus()[0]), limit) if is_trying else []

    def queue(self, count: int) -> list[Queued]:
        """The first nodes waiting, in the order in which they would be taken."""
        step, priority = self.timeline.now, self.search.priority
        if not self.search.has_queue or not isinstance(step, steps.Started | steps.Taken):
            return []
        if priority is None:  # each step takes the one that joined first
            taken = self.timeline.position
            joined = self.log.joined[taken : taken + min(count, step.waiting)]
            nodes = np.asarray(joined if taken else self.task.starts[:count], np.intp)
            labels = keys = self.marks[nodes] >> FLAG_BITS
            return list(map(Queued, nodes.tolist(), labels.tolist(), keys.tolist()))
        nodes = np.flatnonzero((self.marks.astype(np.uint8) & WAITING).astype(bool))
        labels, h = self.marks[nodes] >> FLAG_BITS, self.task.weighted(self.task.h.of_many(nodes))
        keys, ties = priority.of(labels, h), h * self.task.graph.tie(1) * (priority == F)
        order = np.lexsort((ties, keys))[:count]
        return list(map(Queued, *(column[order].tolist() for column in (nodes, labels, keys))))
