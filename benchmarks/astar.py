"""A* on an even sample of a .scen file, counting each side's set-up for each problem."""

from functools import partial

from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

import pathviz
from benchmarks.measure import DATA, report, seconds
from pathviz.formats.load import load


def with_pathfinding(problem: pathviz.Problem) -> None:
    grid = Grid(matrix=problem.terrain.tolist())
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)
    finder.find_path(grid.node(*problem.start), grid.node(*problem.goals[0]), grid)


def main() -> None:
    for name, count in (("den520d", 20), ("Berlin_0_1024", 6)):
        scenarios = load(DATA / "movingai" / f"{name}.map.scen").scenarios
        every = len(scenarios) // count
        problems = [scenario.problem for scenario in scenarios[every - 1 :: every]]
        ours = theirs = 0.0
        for problem in problems:  # in turn, so that a slow spell of the machine hits both
            ours += seconds(partial(pathviz.solve, problem, "astar"))
            theirs += seconds(partial(with_pathfinding, problem))
        note = f"{ours:.2f} s against {theirs:.2f} for {len(problems)} problems"
        report(f"{name}, faster than python-pathfinding", theirs / ours, "×", 3, note=note)
