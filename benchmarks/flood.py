"""A whole flood and its way back, recorded, against peers that record nothing."""

from functools import partial

import tcod.path
from pathfinding.core.grid import Grid
from pathfinding.finder.breadth_first import BreadthFirstFinder

from benchmarks.measure import corner_to_corner, in_turn, open_map, report, seconds
from pathviz import Problem
from pathviz.core.algorithms import WAVEFRONT
from pathviz.playback.search_run import SearchRun


def ours(problem: Problem) -> None:
    SearchRun(WAVEFRONT, WAVEFRONT.task(problem)).record()


def with_tcod(problem: Problem) -> None:
    distance = tcod.path.maxarray(problem.terrain.shape)
    distance[problem.start[::-1]] = 0
    tcod.path.dijkstra2d(distance, problem.terrain, 1, 0, out=distance)


def with_pathfinding(problem: Problem) -> None:
    grid = Grid(matrix=problem.terrain.tolist())
    BreadthFirstFinder().find_path(grid.node(*problem.start), grid.node(*problem.goals[0]), grid)


def searching_alone(problem: Problem) -> float:
    """python-pathfinding's time without the building of its grid."""
    grid = Grid(matrix=problem.terrain.tolist())
    ends = grid.node(*problem.start), grid.node(*problem.goals[0])
    return seconds(partial(BreadthFirstFinder().find_path, *ends, grid))


def main() -> None:
    for name, problem, times_pathfinding, times_tcod in (
        ("open 1024×1024", open_map(1024), 100, 3),
        ("Berlin_0_1024", corner_to_corner("Berlin_0_1024"), 100, 3),
        ("maze512-1-0", corner_to_corner("maze512-1-0"), 12, 0),
    ):
        for peer, work, least in (
            ("python-pathfinding", with_pathfinding, times_pathfinding),
            ("tcod", with_tcod, times_tcod),
        ):
            time, theirs = in_turn(partial(ours, problem), partial(work, problem))
            note = f"{time * 1000:.0f} ms against {theirs * 1000:.0f}"
            report(f"{name}, faster than {peer}", theirs / time, "×", least, note=note)
        alone = searching_alone(problem) / seconds(partial(ours, problem), 3)
        report(f"{name}, the same without its set-up", alone, "×")
