"""All that a search knows of its world. A grid is one such graph."""

from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from typing import Protocol

Node = int  # of two nodes that tie, the lower goes first
Cost = int  # whole, so that equal costs compare equal
Starts = list[Node]
Goals = frozenset[Node]
PerNode = MutableSequence[int]  # a number for each node
Guess = Callable[[Node], Cost]  # the heuristic h

INFINITY = 2**62
NOBODY = -1  # the parent of a start


class Graph(Protocol):
    size: int  # every node is less than this
    unit: Cost  # the cost that is shown as 1

    def tails(self) -> Iterable[Node]:
        """In order, every node that an edge leaves."""

    def neighbours(self, node: Node) -> Sequence[Node]:
        """The nodes that are one move from this one, always in the same order."""

    def edges(self, node: Node) -> Sequence[tuple[Node, Cost]]:
        """Each neighbour of this node, with the weight of the edge to it."""

    def reversed(self) -> "Graph":
        """The graph with every edge turned round."""

    def table(self, value: int) -> PerNode:
        """A table with this value for every node."""

    def tie(self, h: Cost) -> Cost:
        """Of two nodes with equal f, A* takes the one for which this is less.

        On a map it is h, so the cell nearer the goal wins. On a graph it is 0, so names decide.
        """

    def cost_of(self, path: Sequence[Node]) -> Cost:
        """The sum of the weights along a path."""

    @property
    def every_move_costs_one(self) -> bool: ...


def distances(graph: Graph, starts: Iterable[Node]) -> PerNode:
    """0 at the starts, and infinity everywhere else."""
    table = graph.table(INFINITY)
    for start in starts:
        table[start] = 0
    return table


def way_back(node: Node, parent: Sequence[Node]) -> Iterator[Node]:
    """Walk from a node to a start, from parent to parent."""
    while node != NOBODY:
        yield node
        node = parent[node]


def way_to(goals: Goals, best: PerNode, parent: PerNode) -> Iterator[Node] | None:
    """The way back from the goal with the least value, or None if no goal was reached."""
    reached = [(best[goal], goal) for goal in goals if best[goal] < INFINITY]
    if not reached:
        return None
    _least, goal = min(reached)
    return way_back(goal, parent)


def downhill(graph: Graph, node: Node, label: Sequence[int]) -> Iterator[Node]:
    """Walk from a node to a start, always to the first neighbour labelled one less."""
    behind = graph.reversed().neighbours
    yield node
    for k in reversed(range(label[node])):
        for near in behind(node):
            if label[near] == k:
                node = near
                break
        yield node
