"""Timing, peak memory, and holding a figure against its target."""

import gc
import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter

import numpy as np

import pathviz
from pathviz.core.editing import with_far_ends

DATA = Path(__file__).parent.parent.parent / "shared" / "data"
misses: list[str] = []


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The median time of the work."""
    times = []
    for _ in range(repeats):
        gc.collect()
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return float(np.median(times))


def in_turn(ours: Callable[[], object], theirs: Callable[[], object]) -> tuple[float, float]:
    """The median time of each. They take turns, so a slow spell of the machine hits both."""
    rounds = [(seconds(ours, 3), seconds(theirs)) for _ in range(5)]
    our_time, their_time = np.median(rounds, axis=0).tolist()
    return our_time, their_time


def peak_megabytes(work: Callable[..., object], *arguments: object) -> float:
    """The peak resident size of a fresh process that does the work."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_peak_after, work, *arguments).result()


def _peak_after(work: Callable[..., object], *arguments: object) -> float:
    work(*arguments)
    if sys.platform == "linux":  # there ru_maxrss starts from the parent's peak
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1e3
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def report(
    what: str, figure: float, unit: str, least: float = 0, most: float = np.inf, note: str = ""
) -> None:
    met = least <= figure <= most
    target = f"≥ {least:g}" if least else f"≤ {most:g}" if most < np.inf else "no target"
    print(
        f"  {what:<46}{figure:8.2f}{unit:<4}{target:<10}{'' if met else 'MISSED  '}{note}",
        flush=True,
    )
    if not met:
        misses.append(what)


def corner_to_corner(name: str) -> pathviz.Problem:
    return with_far_ends(pathviz.load_map(DATA / "movingai" / f"{name}.map"))


def open_map(side: int) -> pathviz.Problem:
    return pathviz.Problem(np.ones((side, side), np.uint8), (0, 0), ((side - 1, side - 1),))


def corridor(side: int) -> pathviz.Problem:
    terrain = np.ones((side, side), np.uint8)
    terrain[1::2] = 0
    terrain[1::4, -1] = terrain[3::4, 0] = 1
    return pathviz.Problem(terrain, (0, 0), ((0, side - 2),))
