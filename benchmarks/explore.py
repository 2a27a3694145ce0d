"""How far the robot walks, and how its cost grows with the maze."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from unittest.mock import patch

import pathviz
from benchmarks.measure import DATA, report, seconds
from pathviz.core.explore.strategies import FRONTIER, MICROMOUSE, Strategy
from pathviz.core.flood import Flood, Ring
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


def cells_labelled(world: pathviz.Problem) -> int:
    total, rings = 0, Flood.rings

    def counted(flood: Flood, origins: list[int]) -> Iterator[Ring]:
        nonlocal total
        for ring in rings(flood, origins):
            total += len(ring)
            yield ring

    with patch.object(Flood, "rings", counted):
        record(world, MICROMOUSE)
    return total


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
        what, note = f"{strategy.name}, {kind}, 256 against 64: time", f"{large:.2f} s"
        if strategy is MICROMOUSE:  # as taught, it floods afresh at each surprise
            few, many = map(cells_labelled, worlds)
            report(what, large / small, "×", note=note)
            each = f"{large / many * 1e9:.0f} ns, for {many:,} cells"
            report(
                "the same, for each cell labelled",
                large / many / (small / few),
                "×",
                most=1.5,
                note=each,
            )
        else:
            report(what, large / small, "×", most=25, note=note)
        small, large = (peak_bytes(world, strategy) for world in worlds)
        report(
            f"{strategy.name}, {kind}, 256 against 64: memory",
            large / small,
            "×",
            most=25,
            note=f"{large / 1e6:.0f} MB",
        )
