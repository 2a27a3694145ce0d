"""Random graphs for worksheets: all different, free of crossings, and about equally hard."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from pathviz.core.algorithms import Family, Search
from pathviz.core.exercises.graph_recipes import HEAVIEST, Recipe, recipe_for
from pathviz.core.exercises.level import Level
from pathviz.core.exercises.trial import tried
from pathviz.core.networks.network import Edge, Network, letters

JITTER = 0.13


def network_exercises(
    search: Search, seed: int, directed: bool = False, level: Level = Level.NORMAL
) -> Iterator[Network]:
    random, recipe = Random(seed), recipe_for(search, level, directed)
    seen = set()
    lengths: list[int] = []  # that are still to come, before any comes again
    while True:
        lengths = lengths or list(recipe.lengths)
        network = _attempt(search, recipe, directed, random)
        if not network or network.edges in seen:
            continue
        trial = tried(search, network)
        if trial.has_tie or not recipe.is_good(trial):
            continue
        if lengths:
            if trial.outcome.length not in lengths:
                continue
            lengths.remove(trial.outcome.length)
        seen.add(network.edges)
        yield network


def _attempt(search: Search, recipe: Recipe, directed: bool, random: Random) -> Network | None:
    if not (plan := recipe.shape.plan(random)):
        return None
    nodes = letters(len(plan.spots))
    start, *others, goal = nodes
    names = dict(zip(plan.spots, [start, *random.sample(others, len(others)), goal], strict=True))
    heaviest = recipe.heaviest if search.labels_are_costs else 1
    edges = [
        Edge(names[tail], names[head], random.randint(1, heaviest)) for tail, head in plan.links
    ]
    if directed and search.family is Family.ROUNDS:  # with no cycle at all, none is negative
        edges[0] = edges[0]._replace(weight=-random.randint(1, 4))
    positions = {
        name: (
            round(1.9 * x + random.uniform(-JITTER, JITTER), 2),
            round(y + random.uniform(-JITTER, JITTER), 2),
        )
        for (x, y), name in names.items()
    }
    ordered = sorted(
        e if directed or e.tail < e.head else Edge(e.head, e.tail, e.weight) for e in edges
    )
    network = Network(tuple(nodes), tuple(ordered), directed, start, goal, positions=positions)
    return replace(network, h=consistent_h(network, goal, random)) if search.uses_h else network


def consistent_h(network: Network, goal: str, random: Random) -> dict[str, float]:
    """The distances to the goal if every edge were somewhat lighter."""
    lighter = [
        (tail, head, max(1, round(weight * random.uniform(0.45, 1))))
        for tail, head, weight in network.edges
    ]
    lighter += [(head, tail, weight) for tail, head, weight in lighter if not network.directed]
    h: dict[str, float] = dict.fromkeys(network.nodes, HEAVIEST * len(network.nodes))
    h[goal] = 0
    for _ in network.nodes:
        for tail, head, weight in lighter:
            h[tail] = min(h[tail], weight + h[head])
    return h
