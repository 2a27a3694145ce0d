"""How far the robot walks, and how its cost grows with the maze."""

import tracemalloc
from functools import partial

import pathviz
from benchmarks.measure import DATA, report, seconds
from pathviz.core.explore.strategies import explore
from pathviz.core.generators import generate
from pathviz.core.setup import Setup
from pathviz.playback.explore_run import ExploreRun


def record(world: pathviz.Problem, strategy: str) -> None:
    ExploreRun(world, world.start, Setup(strategy=strategy)).timeline.record()


def peak_bytes(world: pathviz.Problem, strategy: str) -> int:
    tracemalloc.start()
    record(world, strategy)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    ratios = []
    for path in sorted(DATA.glob("micromouse/*/*")):
        *_, last = filter(None, explore(pathviz.load_map(path), "frontier", 1))
        ratios.append(last.facts[0] / last.facts[2])
    report(
        "frontier, most moves for each reachable cell",
        max(ratios),
        "",
        most=2,
        note=f"least {min(ratios):.2f}",
    )

    for strategy, kind in (
        ("frontier", "depth-first"),
        ("frontier", "prim"),
        ("frontier", "loops"),
        ("micromouse", "prim"),
    ):
        worlds = [generate(kind, side, side, 1) for side in (64, 256)]
        small, large = (seconds(partial(record, world, strategy), 3) for world in worlds)
        report(
            f"{strategy}, {kind}, 256 against 64: time",
            large / small,
            "×",
            most=25,
            note=f"{large:.2f} s",
        )
        small, large = (peak_bytes(world, strategy) for world in worlds)
        report(
            f"{strategy}, {kind}, 256 against 64: memory",
            large / small,
            "×",
            most=25,
            note=f"{large / 1e6:.0f} MB",
        )
