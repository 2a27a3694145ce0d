"""A whole flood and its way back, recorded, against peers that record nothing."""

from functools import partial

import tcod.path
from pathfinding.core.grid import Grid
from pathfinding.finder.breadth_first import BreadthFirstFinder

from benchmarks.measure import corner_to_corner, open_map, report, seconds
from pathviz import Problem
from pathviz.core.algorithms import SEARCHES
from pathviz.playback.search_run import SearchRun


def ours(problem: Problem) -> None:
    SearchRun(problem, SEARCHES["wavefront"]).timeline.record()


def with_tcod(problem: Problem) -> None:
    distance = tcod.path.maxarray(problem.terrain.shape)
    distance[problem.start[::-1]] = 0
    tcod.path.dijkstra2d(distance, problem.terrain, 1, 0, out=distance)


def with_pathfinding(problem: Problem) -> None:
    grid = Grid(matrix=problem.terrain.tolist())
    BreadthFirstFinder().find_path(grid.node(*problem.start), grid.node(*problem.goals[0]), grid)


def main() -> None:
    for name, problem, times_pathfinding, times_tcod in (
        ("open 1024×1024", open_map(1024), 100, 2),
        ("Berlin_0_1024", corner_to_corner("Berlin_0_1024"), 100, 2),
        ("maze512-1-0", corner_to_corner("maze512-1-0"), 12, 0),
    ):
        time = seconds(partial(ours, problem), 7)
        for peer, work, repeats, least in (
            ("python-pathfinding", with_pathfinding, 1, times_pathfinding),
            ("tcod", with_tcod, 7, times_tcod),
        ):
            theirs = seconds(partial(work, problem), repeats)
            note = f"{time * 1000:.0f} ms against {theirs * 1000:.0f}"
            report(f"{name}, faster than {peer}", theirs / time, "×", least, note=note)
