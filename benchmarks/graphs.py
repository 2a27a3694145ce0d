"""A recorded Dijkstra on a large graph, against networkx's, which records nothing."""

import tempfile
import tracemalloc
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import networkx as nx

from benchmarks.measure import in_turn, report
from pathviz.core.algorithms import DIJKSTRA
from pathviz.core.networks.generators import random_network
from pathviz.core.networks.network import Edge, Network
from pathviz.formats.load import load, parse
from pathviz.playback.search_run import SearchRun


def scattered(nodes: int, edges: int) -> Network:
    random, names = Random(1), tuple(map(str, range(nodes)))
    ends = ((random.choice(names), random.choice(names)) for _ in range(edges))
    return Network(names, tuple(Edge(*pair, random.randint(1, 99)) for pair in ends), start="0")


def record(network: Network) -> None:
    SearchRun(DIJKSTRA, DIJKSTRA.task(network)).record()


def peak_bytes(network: Network) -> int:
    tracemalloc.start()
    record(network)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    for name, network in (
        ("20,000 random nodes", scattered(20_000, 100_000)),
        ("a planar graph", replace(random_network(42_000, 1), goal=None)),
    ):
        graph = nx.Graph()
        graph.add_weighted_edges_from(network.edges)
        record(network)  # neither side's building of its graph is counted
        peer = partial(nx.dijkstra_predecessor_and_distance, graph, network.start)
        ours, theirs = in_turn(partial(record, network), peer)
        note = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f}, {len(network.edges)} edges"
        report(f"{name}, against networkx", ours / theirs, "×", most=2, note=note)
    small, large = (peak_bytes(scattered(edges // 5, edges)) for edges in (25_000, 200_000))
    report("memory, with 8× the edges", large / small, "×", most=9, note=f"{large / 1e6:.0f} MB")

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "edges.txt")
        path.write_text("".join(f"{a} {b} {w}\n" for a, b, w in scattered(40_000, 200_000).edges))
        ours, theirs = in_turn(partial(load, path), partial(nx.read_weighted_edgelist, path))
    note = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f}"
    report("reading 200,000 edges, against networkx", ours / theirs, "×", most=3, note=note)

    edges = scattered(20_000, 100_000).edges
    listed = "".join(f"{a} {b} {w}\n" for a, b, w in edges)
    dot = "graph {\n" + "".join(f'  {a} -- {b} [label="{w}"];\n' for a, b, w in edges) + "}\n"
    ours, theirs = in_turn(partial(parse, dot), partial(parse, listed))
    note = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f}"
    report("100,000 edges in DOT, against a list", ours / theirs, "×", most=10, note=note)
