"""Random graphs for worksheets: all different, free of crossings, and about equally hard."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

from pathviz.core.algorithms import WAVEFRONT, F, Family, G, H, Priority, Search
from pathviz.core.events import Begin, Call, Event, Relax, Return, Round, Take
from pathviz.core.graph import Node
from pathviz.core.networks.network import Edge, Network, letters
from pathviz.core.outcome import Outcome, cheapest_path, solved
from pathviz.core.task import Task
from pathviz.core.work import finish

Spot = tuple[int, int]  # column, and row from −1 to 1
HEAVIEST = 12
JITTER = 0.13


@dataclass
class Trial:
    """What a student would meet in tracing a search."""

    search: Search
    task: Task
    outcome: Outcome = field(default_factory=Outcome)
    labels: dict[Node, int] = field(default_factory=dict)
    keys: dict[Node, int] = field(default_factory=dict)  # in the priority queue
    taken: list[Node] = field(default_factory=list)
    overwritten: list[Node] = field(default_factory=list)
    returns: int = 0
    rounds: int = 0
    has_tie: bool = False

    def note(self, event: Event) -> None:
        match event:
            case Call(node):
                self.taken.append(node)
            case Begin(queue):
                self.keys = {rank[-1]: rank[0] for rank in queue}
            case Take(node):
                self.has_tie = self.has_tie or self._is_tied(node)
                self.taken.append(node)
            case Relax(node, _, cost, _, rank):
                if node in self.labels:
                    self.overwritten.append(node)
                self.labels[node], self.keys[node] = cost, rank[0]
            case Return():
                self.returns += 1
            case Round():
                self.rounds += 1

    @property
    def is_roundabout(self) -> bool:
        """Whether some other path has fewer edges."""
        return self.outcome.length > finish(solved(WAVEFRONT, self.task)).length

    @property
    def is_cheapest(self) -> bool:
        return self.outcome.cost == finish(cheapest_path(self.task)).cost

    def _is_tied(self, node: Node) -> bool:
        """Between any two nodes that wait, or between a way through this node and a known one."""
        if not self.search.priority:
            return False
        labels = self.labels
        keys = [key for each, key in self.keys.items() if each not in self.taken]
        ways = self.task.graph.edges(node)
        return len(set(keys)) < len(keys) or any(
            labels[node] + weight == labels.get(near) for near, weight in ways
        )


class Recipe(NamedTuple):
    columns: int  # of three nodes, between the start and the goal
    edges: int
    is_good: Callable[[Trial], bool]


def _suits_dijkstra(trial: Trial) -> bool:
    overwritten = trial.overwritten
    is_enough = len(trial.taken) == 8 and len(overwritten) in (3, 4) and len(set(overwritten)) > 1
    return is_enough and trial.is_roundabout


def _suits_astar(trial: Trial) -> bool:
    return len(trial.taken) in (6, 7) and len(trial.overwritten) in (1, 2) and trial.is_roundabout


_RINGS = Recipe(3, 15, lambda trial: trial.outcome.length in (4, 5))
RECIPES: dict[Priority | Family, Recipe] = {
    G: Recipe(2, 13, _suits_dijkstra),
    F: Recipe(2, 13, _suits_astar),
    H: Recipe(2, 13, lambda trial: len(trial.taken) in (4, 5) and not trial.is_cheapest),
    Family.QUEUE: Recipe(2, 11, lambda trial: len(trial.taken) == 8),
    Family.CALLS: Recipe(2, 11, lambda trial: len(trial.taken) > 6 and trial.returns in (2, 3)),
    Family.ROUNDS: Recipe(2, 12, lambda trial: trial.rounds == 4 and len(trial.overwritten) > 1),
    Family.RINGS: _RINGS,
    Family.TWO_WAVES: _RINGS,
}


def network_exercises(search: Search, seed: int, directed: bool = False) -> Iterator[Network]:
    random, recipe = Random(seed), RECIPES[search.priority or search.family]
    seen = set()
    while True:
        network = _attempt(search, recipe, directed, random)
        if not network or network.edges in seen:
            continue
        task = search.task(network)
        trial = Trial(search, task, labels=dict.fromkeys(task.starts, 0))
        trial.outcome = finish(solved(search, task, trial.note))
        if not trial.has_tie and recipe.is_good(trial):
            seen.add(network.edges)
            yield network


def _attempt(search: Search, recipe: Recipe, directed: bool, random: Random) -> Network | None:
    inner = [(x, y) for x in range(1, recipe.columns + 1) for y in (1, 0, -1)]
    spots = [(0, 0), *inner, (recipe.columns + 1, 0)]
    links = random.sample(_links(recipe.columns, random), recipe.edges)
    # No link leads left, so this puts every node on some path from the start to the goal.
    tails, heads = map(set, zip(*links, strict=True))
    if len(tails) < len(spots) - 1 or len(heads) < len(spots) - 1:
        return None
    nodes = letters(len(spots))
    start, *others, goal = nodes
    names = dict(zip(spots, [start, *random.sample(others, len(others)), goal], strict=True))
    edges = [
        Edge(
            names[tail], names[head], random.randint(1, HEAVIEST if search.labels_are_costs else 1)
        )
        for tail, head in links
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


def _links(columns: int, random: Random) -> list[tuple[Spot, Spot]]:
    """Along the rows and columns, and one diagonal of each square."""
    links: list[tuple[Spot, Spot]] = []
    for y in (1, 0, -1):
        links += pairwise([(0, 0), *((x, y) for x in range(1, columns + 1)), (columns + 1, 0)])
    for x in range(1, columns + 1):
        for y in (1, -1):
            links.append(random.choice((((x, 0), (x, y)), ((x, y), (x, 0)))))
            if x < columns:
                links.append(random.choice((((x, 0), (x + 1, y)), ((x, y), (x + 1, 0)))))
    return links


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
