"""Graphs to test on, and the same graphs as networkx has them."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import networkx as nx
from hypothesis import strategies as st

import pathviz
from pathviz.core.networks.network import Edge, Network
from tests.support import ROOT


def example(name, **changes):
    return replace(pathviz.load_graph(ROOT / f"assets/graphs/{name}.txt"), **changes)


SEVEN_TOWNS = example("seven-towns")


@st.composite
def networks(draw, weights=(0, 1, 1, 2, 3, 5, 0.5, 2.25), goal=True):
    """Directed or not, often disconnected, with loops and parallel edges."""
    random = Random(draw(st.integers(0, 10**9)))
    names = tuple(str(n) for n in range(5, 5 + random.randint(1, 9)))  # so 9 comes before 10
    edges = tuple(
        Edge(random.choice(names), random.choice(names), random.choice(weights))
        for _ in range(random.randint(0, 3 * len(names)))
    )
    return Network(
        names,
        edges,
        random.random() < 0.5,
        random.choice(names),
        random.choice(names) if goal else None,
        positions={name: (random.randint(0, 9), random.randint(0, 5)) for name in names},
    )


def random_graph(seed, negative=False):
    """Nodes N7, N8 and so on, with ties, halves, loops, parallel edges, and an h that may be wrong.

    Of each eight seeds, one has no goal and one has a goal that cannot be reached.
    """
    random = Random(seed)
    names = tuple(f"N{n}" for n in range(7, 7 + random.randint(6, 9)))
    start, *_, goal = chain = random.sample(names, len(names))
    pairs = [*pairwise(chain), *(random.choices(names, k=2) for _ in range(len(names) + 2))]
    if seed % 8 == 5:
        pairs = [pair for pair in pairs if goal not in pair]
    pairs = [pair for pair in pairs if set(pair) != {start, goal}]
    weights = (1, 2) if seed % 4 == 2 else (0, 1, 2, 3, 4, 7, 12, 0.5, 2.5)
    height = {name: random.randint(0, 5) if negative else 0 for name in names}  # cancels on a cycle
    return Network(
        names,
        tuple(Edge(a, b, random.choice(weights) + height[a] - height[b]) for a, b in pairs),
        negative or seed % 3 == 1,
        start,
        None if seed % 8 == 3 else goal,
        positions={name: (n % 3, n // 3) for n, name in enumerate(names)},
        h={name: 0 if name == goal else random.randint(0, 2 * max(weights)) for name in names},
    )


def as_networkx(network):
    """Of parallel edges the cheapest is kept, and neighbours come in the order of their names."""
    graph, place = nx.DiGraph(), network.nodes.index
    graph.add_nodes_from(network.nodes)
    turned = [(head, tail, weight) for tail, head, weight in network.edges] * (not network.directed)
    edges = sorted([*network.edges, *turned], key=lambda edge: (place(edge[1]), -edge[2]))
    graph.add_weighted_edges_from(edges)
    return graph


def best_first(network, h=None, uses_g=True):
    """Yield each node taken, its g, what it relaxed as (node, old, new), and the queue after."""
    graph, h = as_networkx(network), h or dict.fromkeys(network.nodes, 0)
    g, waiting, taken = {network.start: 0}, {network.start}, set()

    def queue():
        keys = {node: g[node] * uses_g + h[node] for node in waiting}
        return sorted(keys.items(), key=lambda item: (item[1], network.nodes.index(item[0])))

    while waiting:
        node, relaxed = queue()[0][0], []
        waiting.remove(node)
        taken.add(node)
        for near in [] if node == network.goal else graph[node]:
            cost = g[node] + graph[node][near]["weight"]
            if cost < g.get(near, float("inf")) and (uses_g or near not in taken):
                relaxed.append((near, g.get(near), cost))
                g[near] = cost
                waiting.add(near)
        yield node, g[node], relaxed, queue()
        if node == network.goal:
            return
