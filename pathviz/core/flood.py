"""Lee's wavefront: ring k + 1 is every free, unlabelled neighbour of ring k."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from pathviz.core.board import Board

Ring = list[int] | NDArray[np.intp]

UNLABELLED = -1
BLOCKED = -2
WIDE_RING = 48  # from this many cells on, NumPy beats a plain loop


class Flood:
    """A table of labels, over which rings spread and paths run downhill."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.array = (np.frombuffer(board.costs, np.uint8) > 0).astype(np.int32)
        self.array += BLOCKED  # walls become BLOCKED, and floor UNLABELLED
        self.labels = self.array.data  # the same memory, quicker to use one cell at a time

    def rings(self, origins: list[int]) -> Iterator[Ring]:
        """Yield ring 0, ring 1, and so on, until a ring comes out empty."""
        ring: Ring = list(origins)
        for cell in origins:
            self.labels[cell] = 0
        label = 0
        while len(ring):
            yield ring
            label += 1
            if len(ring) < WIDE_RING:
                ring = self.grow_plain(as_list(ring), label)
            else:
                ring = self.grow_numpy(np.asarray(ring), label)

    def grow_plain(self, ring: list[int], label: int) -> list[int]:
        labels, board = self.labels, self.board
        grown = []
        for cell in ring:
            # With four moves the labels alone tell where the walls are.
            for move in self._moves_from(cell) if board.corners else board.straight:
                if labels[cell + move] == UNLABELLED:
                    labels[cell + move] = label
                    grown.append(cell + move)
        return grown

    def grow_numpy(self, ring: NDArray[np.intp], label: int) -> NDArray[np.intp]:
        """The same as `grow_plain`, moving the whole ring in one direction at a time."""
        labels = self.array
        shifted = [ring + move for move in self.board.straight]
        for vertical, horizontal in self.board.corners:
            clear = (labels[ring + vertical] != BLOCKED) & (labels[ring + horizontal] != BLOCKED)
            shifted.append(ring[clear] + (vertical + horizontal))
        grown = []
        for cells in shifted:
            fresh = cells[labels[cells] == UNLABELLED]
            labels[fresh] = label
            grown.append(fresh)
        return np.concatenate(grown)

    def downhill(self, cell: int) -> Iterator[int]:
        """Walk from a labelled cell to an origin, always to a neighbour labelled one less."""
        labels = self.labels
        yield cell
        for label in reversed(range(labels[cell])):
            for neighbour in self.board.neighbours(cell):
                if labels[neighbour] == label:
                    cell = neighbour
                    break
            yield cell

    def erase(self, rings: list[Ring]) -> None:
        """Take these rings' labels off again, without touching the rest of the table."""
        for ring in rings:
            if isinstance(ring, list):
                for cell in ring:
                    self.labels[cell] = UNLABELLED
            else:
                self.array[ring] = UNLABELLED

    def is_open(self, cell: int) -> bool:
        return self.labels[cell] != BLOCKED

    def _moves_from(self, cell: int) -> list[int]:
        return [neighbour - cell for neighbour in self.board.neighbours(cell)]


def as_list(ring: Ring) -> list[int]:
    return ring if isinstance(ring, list) else ring.tolist()


def first_among(ring: Ring, wanted: frozenset[int]) -> int | None:
    """The first wanted cell of the ring, in reading order."""
    if isinstance(ring, list) or len(wanted) > 4:
        found = wanted.intersection(as_list(ring))
    else:
        found = frozenset(cell for cell in wanted if cell in ring)
    return min(found) if found else None
