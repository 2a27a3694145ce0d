"""What a search is asked: spread over a graph from the starts until a goal is reached."""

from collections.abc import Sequence
from dataclasses import dataclass

from pathviz.core.board import Board
from pathviz.core.estimate import Estimate
from pathviz.core.graph import Goals, Graph, Node, Starts
from pathviz.core.problem import Problem


@dataclass(frozen=True)
class Task:
    graph: Graph
    starts: Starts
    goals: Goals
    h: Estimate
    from_goal: bool = False  # the graph is reversed, and the starts are the user's goals

    def in_travel_order(self, way_back: Sequence[Node]) -> Sequence[Node]:
        """Turn a path from a goal back to a start into one from A to B."""
        return way_back if self.from_goal else way_back[::-1]

    @property
    def board(self) -> Board:
        """The graph of a task that was made from a map."""
        assert isinstance(self.graph, Board)
        return self.graph


def grid_task(problem: Problem, from_goal: bool = False) -> Task:
    if problem.start is None or not problem.goals:
        raise ValueError("the map needs both a start and a goal")
    board = Board(problem.terrain, problem.moves)
    starts, goals = [board.index(problem.start)], [board.index(goal) for goal in problem.goals]
    if from_goal:
        board, starts, goals = board.reversed(), goals, starts
    return Task(board, starts, frozenset(goals), Estimate(board, frozenset(goals)), from_goal)
