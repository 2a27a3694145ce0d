"""What a search is asked: spread over a graph from the starts until a goal is reached."""

from collections.abc import Sequence
from dataclasses import dataclass

from pathviz.core.board import Board
from pathviz.core.estimate import Estimate
from pathviz.core.graph import Cost, Goals, Graph, Guess, Node, Starts
from pathviz.core.heuristics import Guidance, Heuristic, Measure
from pathviz.core.networks.adjacency import Adjacency, adjacency_of
from pathviz.core.networks.estimates import estimate, typed_estimate
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem


@dataclass(frozen=True)
class Task:
    graph: Graph
    starts: Starts
    goals: Goals  # with none, a search gives its whole tree
    h: Heuristic
    from_goal: bool = False  # the graph is reversed, and the starts are the user's goals
    percent: int = 100  # of h, in f = g + h
    idle_h: Heuristic | None = None  # typed on a graph with no goal, where the search goes by 0

    def h_as_given(self, node: Node) -> Cost:
        return (self.idle_h or self.h).of(node)

    def weighted(self, h: Cost) -> Cost:
        return h * self.percent // 100

    @property
    def guess(self) -> Guess:
        h = self.h.of
        return h if self.percent == 100 else lambda node: self.weighted(h(node))

    def in_travel_order(self, way_back: Sequence[Node]) -> Sequence[Node]:
        """Turn a path from a goal back to a start into one from A to B."""
        return way_back if self.from_goal else way_back[::-1]

    @property
    def digits(self) -> int:
        """How many decimal places of a cost are shown."""
        return max(self.graph.places(6), 2) if isinstance(self.graph, Adjacency) else 2

    @property
    def board(self) -> Board:
        """The graph of a task that was made from a map."""
        assert isinstance(self.graph, Board)
        return self.graph

    @property
    def named(self) -> Adjacency:
        """The graph of a task that was made from a network."""
        assert isinstance(self.graph, Adjacency)
        return self.graph


def grid_task(problem: Problem, from_goal: bool, guidance: Guidance, cut_corners: bool) -> Task:
    if problem.start is None or not problem.goals:
        raise ValueError("the map needs both a start and a goal")
    board = Board(problem.terrain, problem.moves, cut_corners)
    starts, goals = [board.index(problem.start)], [board.index(goal) for goal in problem.goals]
    if from_goal:
        board, starts, goals = board.reversed(), goals, starts
    h = Estimate(board, frozenset(goals), guidance.measure)
    return Task(board, starts, frozenset(goals), h, from_goal, round(100 * guidance.weight))


def network_task(network: Network, guidance: Guidance) -> Task:
    if network.start is None:
        raise ValueError("the graph needs a start")
    graph = adjacency_of(network)
    goals = frozenset(() if network.goal is None else [graph.number[network.goal]])
    h = estimate(network, graph, guidance.measure)
    is_typed = network.h and guidance.measure in (None, Measure.TYPED)
    idle_h = typed_estimate(network, graph) if is_typed and not goals else None
    starts = [graph.number[network.start]]
    return Task(graph, starts, goals, h, False, round(100 * guidance.weight), idle_h)
