"""The default annealer on every instance, as the median of five seeds, beside python-tsp's."""

import random
from statistics import median
from time import perf_counter

import numpy as np
from python_tsp.heuristics.simulated_annealing import solve_tsp_simulated_annealing

from benchmarks.measure import DATA, report
from pathviz.core.setup import TourOptions
from pathviz.core.tour.cities import Cities
from pathviz.core.work import finish
from pathviz.formats.load import load
from pathviz.playback.tour_run import TourRun

SEEDS = range(1, 6)


def ours(cities: Cities, seed: int) -> tuple[float, float]:
    start, run = perf_counter(), TourRun(cities, TourOptions(seed=seed))
    run.record()
    return run.lanes[0].stages[-1].best_length, perf_counter() - start


def theirs(cities: Cities, seed: int) -> tuple[float, float]:
    random.seed(seed)
    np.random.seed(seed)
    distances, start = finish(cities.distances()), perf_counter()
    return solve_tsp_simulated_annealing(distances)[1], perf_counter() - start


def main() -> None:
    rows = (line.split() for line in (DATA / "tsplib/optima.tsv").read_text().splitlines()[1:])
    optima = {name: int(length) for name, length in rows if name != "linhp318"}
    instances = {name: load(DATA / f"tsplib/{name}.tsp").content for name in optima}
    lengths, times = zip(*(theirs(instances["ch150"], seed) for seed in SEEDS), strict=True)
    allowance = median(times)
    report(
        "python-tsp on ch150, over the optimum",
        100 * (median(lengths) / optima["ch150"] - 1),
        "%",
        note=f"{allowance:.1f} s",
    )

    longest = {1: 0.0, 2: 0.0}
    for name, cities in sorted(instances.items(), key=lambda item: len(item[1])):
        lengths, times = zip(*(ours(cities, seed) for seed in SEEDS), strict=True)
        most = 1 if len(cities) <= 150 else 2 if len(cities) <= 450 else 3.5
        report(
            f"{name}, over the optimum",
            100 * (median(lengths) / optima[name] - 1),
            "%",
            most=most,
            note=f"{median(times):.1f} s",
        )
        group = 1 if len(cities) < 1000 else 2
        longest[group] = max(longest[group], *times)
    report("slowest run up to 450, against python-tsp", longest[1] / allowance, "×", most=1)
    report("slowest run at 1,000, against python-tsp", longest[2] / allowance, "×", most=2)
