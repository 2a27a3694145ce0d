"""The wavefront made quick for grids. `searches/rings.py` is the same thing, written to be read."""

from collections.abc import Collection, Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from pathviz.core import events
from pathviz.core.board import Board
from pathviz.core.graph import Goals, Starts

Ring = list[int] | NDArray[np.intp]
Cells = int | slice | NDArray[np.intp]

UNLABELLED = -1
BLOCKED = -2
_WET = np.array(False)  # NumPy stores this faster than False
WIDE_RING = 32  # from this many cells on, NumPy beats a plain loop
BURST = 16  # rings


class Flood:
    """A table of labels, over which rings spread and paths run downhill."""

    def __init__(self, board: Board) -> None:
        self.board = board
        # Floor with no label yet. At a byte a cell it stays in the cache, as the labels would not.
        self.dry_array = np.frombuffer(board.costs, np.uint8) > 0
        # Walls become BLOCKED, and floor UNLABELLED.
        self.array = np.add(self.dry_array, BLOCKED, dtype=np.int32)
        # The same memory, quicker to use one cell at a time.
        self.dry, self.labels = self.dry_array.data, self.array.data
        self._straight = list(map(np.array, board.straight))  # NumPy adds these faster than ints

    def rings(self, origins: list[int]) -> Iterator[Ring]:
        """Yield ring 0, ring 1, and so on, until a ring comes out empty."""
        ring: Ring = list(origins)
        for cell in origins:
            self.dry[cell], self.labels[cell] = False, 0
        label = 0
        while len(ring):
            yield ring
            label += 1
            if len(ring) < WIDE_RING:
                ring = self.grow_plain(as_list(ring), label)
            else:
                ring = self.grow_numpy(np.asarray(ring), label)

    def grow_plain(self, ring: list[int], label: int) -> list[int]:
        dry, labels, board = self.dry, self.labels, self.board
        grown = []
        for cell in ring:
            # Only a diagonal needs to know about the walls beside it.
            for move in self._moves_from(cell) if board.corners else board.straight:
                if dry[neighbour := cell + move]:
                    dry[neighbour], labels[neighbour] = False, label
                    grown.append(neighbour)
        return grown

    def grow_numpy(self, ring: NDArray[np.intp], label: int) -> NDArray[np.intp]:
        """The same as `grow_plain`, moving the whole ring in one direction at a time."""
        dry, labels = self.dry_array, self.array
        shifted = [ring + move for move in self._straight]
        for vertical, horizontal in self.board.corners:
            clear = (labels[ring + vertical] != BLOCKED) & (labels[ring + horizontal] != BLOCKED)
            shifted.append(ring[clear | self.board.cut_corners] + (vertical + horizontal))
        parts = []
        for cells in shifted:
            fresh = cells[dry[cells]]
            dry[fresh] = _WET
            parts.append(fresh)
        grown = np.concatenate(parts)
        labels[grown] = label
        return grown

    def downhill(self, cell: int) -> Iterator[int]:
        """The same as `graph.downhill`, without a list of neighbours for each cell."""
        labels, board = self.labels, self.board
        yield cell
        for label in reversed(range(labels[cell])):
            for move in self._moves_from(cell) if board.corners else board.straight:
                if labels[cell + move] == label:
                    cell += move
                    break
            yield cell

    def erase(self, rings: list[Ring]) -> None:
        """Take these rings' labels off again, without touching the rest of the table."""
        for ring in rings:
            if isinstance(ring, list):
                for cell in ring:
                    self.dry[cell], self.labels[cell] = True, UNLABELLED
            else:
                self.open(ring)

    def open(self, cells: Cells) -> None:
        self.dry_array[cells], self.array[cells] = True, UNLABELLED

    def block(self, cells: Cells) -> None:
        self.dry_array[cells], self.array[cells] = False, BLOCKED

    def is_open(self, cell: int) -> bool:
        return self.labels[cell] != BLOCKED

    def _moves_from(self, cell: int) -> list[int]:
        return [neighbour - cell for neighbour in self.board.neighbours(cell)]


def wide_rings(board: Board, starts: Starts, goals: Goals) -> events.Events:
    """The twin of `searches.rings.rings`. A property test holds the two equal."""
    flood, k = Flood(board), 0
    only_goal = min(goals) if len(goals) == 1 else None
    for k, ring in enumerate(_in_bursts(flood.rings(starts))):
        if k:
            yield events.Ring(k, ring)
        if only_goal and flood.labels[only_goal] != k:  # quicker than looking through the ring
            continue
        if (goal := first_among(ring, goals)) is not None:
            return flood.downhill(goal)
    yield events.Ring(k + 1, [])
    return None


def _in_bursts(rings: Iterator[Ring]) -> Iterator[Ring]:
    """Growing and recording each run quicker when they take turns less often."""
    while burst := list(islice(rings, BURST)):
        yield from burst


def as_list(ring: Ring) -> list[int]:
    return ring if isinstance(ring, list) else ring.tolist()


def first_among(ring: Ring, wanted: frozenset[int]) -> int | None:
    """The first wanted cell of the ring, in reading order."""
    found: Collection[int]
    if isinstance(ring, list) or len(wanted) > 4:
        found = wanted.intersection(as_list(ring))
    else:
        found = [cell for cell in wanted if np.count_nonzero(ring == cell)]
    return min(found) if found else None
