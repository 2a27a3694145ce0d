"""How far the robot walks, and how its cost grows with the maze."""

import tracemalloc
from functools import partial

import pathviz
from benchmarks.measure import DATA, report, seconds
from pathviz.core.explore.strategies import FRONTIER, MICROMOUSE, Strategy
from pathviz.core.generators import generate
from pathviz.core.setup import ExploreOptions
from pathviz.playback.explore_run import ExploreRun


def record(world: pathviz.Problem, strategy: Strategy) -> ExploreRun:
    run = ExploreRun(world, world.start, ExploreOptions(strategy))
    run.timeline.record()
    return run


def peak_bytes(world: pathviz.Problem, strategy: Strategy) -> int:
    tracemalloc.start()
    record(world, strategy)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    ratios = []
    for path in sorted(DATA.glob("micromouse/*/*")):
        run = record(pathviz.load_map(path), FRONTIER)
        ratios.append(run.moves_made(run.timeline.last) / run.truth.reachable)
    report(
        "frontier, most moves for each reachable cell",
        max(ratios),
        "",
        most=2,
        note=f"least {min(ratios):.2f}",
    )

    for strategy, kind in (
        (FRONTIER, "depth-first"),
        (FRONTIER, "prim"),
        (FRONTIER, "loops"),
        (MICROMOUSE, "prim"),
    ):
        worlds = [generate(kind, side, side, 1) for side in (64, 256)]
        small, large = (seconds(partial(record, world, strategy), 3) for world in worlds)
        report(
            f"{strategy.name}, {kind}, 256 against 64: time",
            large / small,
            "×",
            most=25,
            note=f"{large:.2f} s",
        )
        small, large = (peak_bytes(world, strategy) for world in worlds)
        report(
            f"{strategy.name}, {kind}, 256 against 64: memory",
            large / small,
            "×",
            most=25,
            note=f"{large / 1e6:.0f} MB",
        )
