"""The table of searches. A row says all that the menus, the recorder and the panel need."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from pathviz.core.board import Board
from pathviz.core.events import Events
from pathviz.core.flood import wide_rings
from pathviz.core.graph import INFINITY, Goals, Starts
from pathviz.core.heuristics import Guidance
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.searches.all_paths import all_paths
from pathviz.core.searches.astar import astar
from pathviz.core.searches.bellman_ford import bellman_ford
from pathviz.core.searches.bfs import bfs
from pathviz.core.searches.bidirectional import bidirectional
from pathviz.core.searches.dfs import dfs
from pathviz.core.searches.dijkstra import dijkstra
from pathviz.core.searches.extending import extending
from pathviz.core.searches.greedy import greedy
from pathviz.core.searches.growing_length import growing_length
from pathviz.core.searches.recursion import recursion
from pathviz.core.searches.rings import rings
from pathviz.core.searches.rings_by_cell import rings_by_cell
from pathviz.core.searches.stack import stack
from pathviz.core.searches.stack_early import stack_early
from pathviz.core.task import Task, grid_task, network_task

BUDGET = 500_000  # of work, for the searches that are meant to be slow
PATH_BUDGET = 3000  # of paths, where each is kept and checked from end to end
EDGE_BUDGET = 5_000_000  # of edges tried, for Bellman–Ford
LARGE_GRID = 10_000  # cells


class Family(Enum):
    """Searches of one family yield the same events, so they are recorded and drawn alike."""

    RINGS = auto()
    TWO_WAVES = auto()
    QUEUE = auto()
    PRIORITY = auto()
    CALLS = auto()
    ROUNDS = auto()
    TRIES = auto()
    WRITES = auto()
    STUDENT = auto()


class Promise(Enum):
    FEWEST_MOVES = auto()
    CHEAPEST = auto()
    SOME_PATH = auto()


class Priority(NamedTuple):
    """What a priority queue is sorted by: g, h or their sum."""

    uses_g: bool
    uses_h: bool

    def of(self, g: Any, h: Any) -> Any:
        """For two whole numbers, or two arrays of them."""
        return g * self.uses_g + h * self.uses_h


G, H, F = Priority(True, False), Priority(False, True), Priority(True, True)


@dataclass(frozen=True)
class Search:
    name: str
    algorithm: Callable[..., Events]
    family: Family
    promise: Promise = Promise.FEWEST_MOVES
    priority: Priority | None = None
    from_goal: bool | None = None  # where the algorithm itself fixes the direction
    budget: int = INFINITY
    walks_downhill: bool = False  # any neighbour labelled one less will do for the way back
    counts_paths: bool = False  # it meets every path that reaches the goal
    keeps_paths: bool = False  # those of one length, to make the next from
    on_networks: bool = False
    needs_goal: bool = False  # without one, the wavefront stands in
    refuses_negative: bool = False
    aliases: tuple[str, ...] = ()  # other names that people type
    twin: Callable[[Board, Starts, Goals], Events] | None = None  # quicker, on a large grid
    node_by_node: "Search | None" = None  # the same search in steps small enough for a race
    file: Path | None = None  # where a student's search is written
    set_task: str = ""  # the algorithm that a student's search is judged as
    line_by_line: "Search | None" = None  # a student's search, in steps of one line

    @property
    def uses_h(self) -> bool:
        return bool(self.priority and self.priority.uses_h)

    @property
    def has_queue(self) -> bool:
        return self.family in (Family.QUEUE, Family.PRIORITY)

    @property
    def in_rings(self) -> bool:
        return self.family in (Family.RINGS, Family.TWO_WAVES)

    @property
    def labels_are_costs(self) -> bool:
        return self.family in (Family.PRIORITY, Family.ROUNDS, Family.STUDENT)

    def task(
        self,
        world: Problem | Network,
        from_goal: bool = False,
        guidance: Guidance = Guidance(),  # noqa: B008  (it is frozen)
        cut_corners: bool = False,
    ) -> Task:
        if self.priority != F:
            guidance = replace(guidance, weight=1)
        if isinstance(world, Network):
            return network_task(world, guidance)
        from_goal = from_goal if self.from_goal is None else self.from_goal
        return grid_task(world, from_goal, guidance, cut_corners)

    def suited_to(self, network: Network) -> "Search":
        return WAVEFRONT if self.needs_goal and network.goal is None else self

    def runs_twin(self, task: Task) -> bool:
        return bool(self.twin) and isinstance(task.graph, Board) and task.graph.size > LARGE_GRID

    def events(self, task: Task) -> Events:
        if self.twin and self.runs_twin(task):
            return self.twin(task.board, task.starts, task.goals)
        if self.file:
            return self.algorithm(task)
        h = [task.guess] if self.uses_h else []
        return self.algorithm(task.graph, task.starts, task.goals, *h)


def _best_first(name: str, algorithm: Callable[..., Events], priority: Priority) -> Search:
    promise = Promise.CHEAPEST if priority.uses_g else Promise.SOME_PATH
    row = Search(name, algorithm, Family.PRIORITY, promise, priority, on_networks=True)
    return replace(row, refuses_negative=priority.uses_g)


BFS = Search("bfs", bfs, Family.QUEUE, on_networks=True, aliases=("breadth-first",))
DIJKSTRA = _best_first("dijkstra", dijkstra, G)
# With an h that is not consistent, a node may be taken again without end in sight.
ASTAR = replace(_best_first("astar", astar, F), aliases=("a*",), budget=50_000_000)
BELLMAN_FORD = Search(
    "bellman-ford",
    bellman_ford,
    Family.ROUNDS,
    Promise.CHEAPEST,
    budget=EDGE_BUDGET,
    on_networks=True,
)
_BY_CELL = Search("wavefront-cells", rings_by_cell, Family.QUEUE, walks_downhill=True)
WAVEFRONT = Search(
    "wavefront",
    rings,
    Family.RINGS,
    walks_downhill=True,
    on_networks=True,
    aliases=("lee", "rings"),
    twin=wide_rings,
    node_by_node=_BY_CELL,
)
_STACK = Search("stack", stack, Family.WRITES, from_goal=True, budget=BUDGET, walks_downhill=True)
SEARCHES = {
    search.name: search
    for search in (
        WAVEFRONT,
        _BY_CELL,
        Search("all-paths", all_paths, Family.TRIES, budget=BUDGET, counts_paths=True),
        Search("growing-length", growing_length, Family.TRIES, budget=BUDGET),
        Search("extending-paths", extending, Family.TRIES, budget=PATH_BUDGET, keeps_paths=True),
        _STACK,
        replace(_STACK, name="recursion", algorithm=recursion),
        Search("stack-early", stack_early, Family.WRITES, Promise.SOME_PATH, None, True, BUDGET),
        Search(
            "bidirectional",
            bidirectional,
            Family.TWO_WAVES,
            from_goal=False,
            on_networks=True,
            needs_goal=True,
        ),
        BFS,
        Search(
            "dfs", dfs, Family.CALLS, Promise.SOME_PATH, on_networks=True, aliases=("depth-first",)
        ),
        DIJKSTRA,
        ASTAR,
        _best_first("greedy", greedy, H),
        BELLMAN_FORD,
    )
}
NETWORK_SEARCHES = {name: search for name, search in SEARCHES.items() if search.on_networks}


def search_called(name: str) -> Search | None:
    """By its name as people write it: A*, BFS, Bellman–Ford."""

    def bare(words: str) -> str:
        return re.sub(r"['’]s\b|search$|algorithm$|[^a-z*]", "", words.lower())

    rows = SEARCHES.values()
    return next((row for row in rows if bare(name) in map(bare, (row.name, *row.aliases))), None)
