"""What is learnt of a run beside its steps, straight from its events."""

from array import array
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pathviz.core.audit import Audit
from pathviz.core.events import Path, Program, Rank, Sweep
from pathviz.core.graph import NOBODY, Cost, Node
from pathviz.core.outcome import Better, Outcome

PARENT_SHIFT = -NOBODY  # a parent is stored plus this, so that an untouched node has none


class Offers:
    """Each way to a node that a search accepted: its last edge, and its place in the queue.

    They are numbered from 1, and a track of the timeline says which one each node holds.
    """

    def __init__(self) -> None:
        self._rows = array("q", [NOBODY, 0, 0, 0])  # parent, weight, key and tie

    def add(self, parent: Node, weight: Cost, rank: Rank) -> int:
        self._rows.fromlist([parent, weight, rank[0], rank[1]])
        return len(self._rows) // 4 - 1

    def parent(self, offer: int) -> Node:
        return self._rows[4 * offer]

    def weight(self, offer: int) -> Cost:
        return self._rows[4 * offer + 1]

    def key(self, offer: int) -> Cost:
        return self._rows[4 * offer + 2]

    def parents(self, offers: NDArray[np.signedinteger]) -> NDArray[np.intp]:
        return self._rows_of(offers)[:, 0].astype(np.intp)

    def in_queue_order(self, offers: NDArray[np.signedinteger]) -> NDArray[np.intp]:
        """The places of these, from the least rank up. Equal ones keep their order."""
        rows = self._rows_of(offers)
        return np.lexsort((rows[:, 3], rows[:, 2]))

    def _rows_of(self, offers: NDArray[np.signedinteger]) -> NDArray[np.int64]:
        return np.frombuffer(self._rows, np.int64).reshape(-1, 4).take(offers, axis=0)


class Pushes:
    """Every node that went on a stack, with the push that lay under it. They count from 0."""

    def __init__(self) -> None:
        self._nodes, self._under = array("i"), array("i")
        self._top = NOBODY

    def push(self, node: Node) -> None:
        self._nodes.append(node)
        self._under.append(self._top)
        self._top = len(self._nodes) - 1

    def pop(self) -> Node:
        node, self._top = self._nodes[self._top], self._under[self._top]
        return node

    def stack_after(self, push: int, count: int) -> list[Node]:
        """So many nodes, from the top down."""
        nodes: list[Node] = []
        while push != NOBODY and len(nodes) < count:
            nodes.append(self._nodes[push])
            push = self._under[push]
        return nodes


class Sweeps:
    """The lines along which jump point search has looked, step by step."""

    def __init__(self) -> None:
        self._lines = array("i")  # first, last and found
        self._ends = array("q", [0])  # for each step, where its lines end
        self.cells = array("q", [0])  # looked at, up to the end of each step

    def begin_step(self) -> None:
        self._ends.append(self._ends[-1])
        self.cells.append(self.cells[-1])

    def add(self, sweep: Sweep, cells: int) -> None:
        self._lines.fromlist([sweep.first, sweep.last, sweep.found])
        self._ends[-1] += 3
        self.cells[-1] += cells

    def of_steps(self, first: int, last: int, limit: int) -> list[Sweep]:
        """The newest lines of a run of steps, up to the limit."""
        end = self._ends[max(last, 0)]
        start = max(self._ends[max(first - 1, 0)], end - 3 * limit)
        lines = self._lines
        return [Sweep(lines[n], lines[n + 1], bool(lines[n + 2])) for n in range(start, end, 3)]


@dataclass
class Log:
    outcome: Outcome = field(default_factory=Outcome)
    better: Better | None = None
    audit: Audit | None = None  # of a counter-example
    pushes: Pushes = field(default_factory=Pushes)
    joined: "array[int]" = field(default_factory=lambda: array("i"))  # a plain queue, in order
    offers: Offers = field(default_factory=Offers)
    sweeps: Sweeps = field(default_factory=Sweeps)
    best_paths: dict[int, Path] = field(default_factory=dict)  # by length
    program: Program | None = None
    variables: list[dict[str, str]] = field(default_factory=lambda: [{}])  # after each line
