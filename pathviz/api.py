"""The functions behind ``import pathviz``, in plain (x, y) cells and the names of nodes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from pathviz.core.algorithms import SEARCHES, WAVEFRONT, Family, Search, search_called
from pathviz.core.events import Ring
from pathviz.core.heuristics import GRID_MEASURES, MAX_WEIGHT_OF_H, Guidance, Measure
from pathviz.core.networks.network import Network
from pathviz.core.outcome import Ending, Outcome, solved
from pathviz.core.problem import Cell, Problem
from pathviz.core.task import Task
from pathviz.core.tree import Tree
from pathviz.core.work import finish
from pathviz.formats.errors import blaming
from pathviz.formats.graphs.checks import check_suits, cycle_error, node_named
from pathviz.formats.load import as_graph, as_map, load, parse
from pathviz.formats.maps.checks import check_fits
from pathviz.formats.reading import Hints, Kind


@dataclass(frozen=True)
class Solution:
    """The result of a search. Without a path, `path` is empty and `length` and `cost` are None."""

    path: tuple[Cell, ...]  # from A to B, with both ends
    length: int | None  # in moves
    cost: float | None  # counting terrain, and √2 for a diagonal
    expanded: int
    over_budget: bool

    @property
    def found(self) -> bool:
        return bool(self.path)


@dataclass(frozen=True)
class GraphSolution:
    """The same on a graph, by the names of its nodes."""

    path: tuple[str, ...]
    length: int | None  # in edges
    cost: float | None
    expanded: int
    over_budget: bool
    order: tuple[str, ...]  # the nodes as they were taken
    distances: Mapping[str, float]  # each label that the search has settled

    @property
    def found(self) -> bool:
        return bool(self.path)


def load_map(path: str | PathLike[str], *, pixels: bool = True) -> Problem:
    """Read a map in any supported format, or raise `InputError`.

    A picture has a cell for each pixel. With ``pixels=False``, the maze printed in it is read.
    """
    with blaming(Path(path)):
        return as_map(load(Path(path), Hints(wanted=(Kind.MAP,), pixels=pixels)).content)


def parse_map(text: str) -> Problem:
    """Read a map from a string, or raise `InputError`."""
    return as_map(parse(text, Hints(wanted=(Kind.MAP,))).content)


def load_graph(path: str | PathLike[str], *, directed: bool = False) -> Network:
    """Read a graph in any supported format. It is directed if the file or the caller says so."""
    with blaming(Path(path)):
        return _directed(as_graph(load(Path(path), Hints(Kind.GRAPH)).content), directed)


def parse_graph(text: str, *, directed: bool = False) -> Network:
    """The same, from a string."""
    return _directed(as_graph(parse(text, Hints(Kind.GRAPH)).content), directed)


def _directed(network: Network, directed: bool) -> Network:
    return replace(network, directed=True) if directed else network


def rings(problem: Problem, *, from_goal: bool = False) -> Iterator[tuple[Cell, ...]]:
    """Yield ring 0, ring 1 and so on, each in reading order, up to the one with the other end."""
    task = WAVEFRONT.task(problem, from_goal)
    yield tuple(task.board.cells(task.starts))
    for ring in WAVEFRONT.events(task):
        if isinstance(ring, Ring) and len(ring.nodes):
            yield tuple(task.board.cells(sorted(ring.nodes)))


def solve(
    problem: Problem,
    algorithm: str = "wavefront",
    *,
    from_goal: bool = False,
    heuristic: str | None = None,
    weight: float = 1,
    cut_corners: bool = False,
) -> Solution:
    """Run a search on a map to its end. The names are those of ``pathviz solve``."""
    search = _search(algorithm)
    check_fits(problem, search)
    guidance = _guidance(heuristic, weight, GRID_MEASURES)
    task = search.task(problem, from_goal, guidance, cut_corners)
    return solution_of(task, finish(solved(search, task)))


def solve_graph(
    graph: Network,
    algorithm: str = "dijkstra",
    *,
    start: str | None = None,
    goal: str | None = None,
    heuristic: str | None = None,
    weight: float = 1,
) -> GraphSolution:
    """Run a search on a graph. With no goal, here or in the graph, it gives its whole tree."""
    graph = replace(
        graph,
        start=graph.start if start is None else node_named(graph, str(start)),
        goal=graph.goal if goal is None else node_named(graph, str(goal)),
    )
    search = _search(algorithm).suited_to(graph)
    check_suits(graph, search)
    task = search.task(graph, guidance=_guidance(heuristic, weight, tuple(Measure)))
    tree = Tree(task.starts)
    outcome = finish(solved(search, task, tree.note))
    if outcome.ending is Ending.NEGATIVE_CYCLE:
        raise cycle_error(task, outcome.cycle)
    return graph_solution_of(search, task, outcome, tree)


def _search(name: str) -> Search:
    if not (search := search_called(name)):
        raise ValueError(f"unknown algorithm {name!r}; choose from {', '.join(SEARCHES)}")
    return search


def _guidance(heuristic: str | None, weight: float, measures: tuple[Measure, ...]) -> Guidance:
    names = [measure.value for measure in measures]
    if heuristic is not None and heuristic.lower() not in names:
        raise ValueError(f"unknown heuristic {heuristic!r}; choose from {', '.join(names)}")
    if not 0 <= weight <= MAX_WEIGHT_OF_H:
        raise ValueError(f"the weight must be from 0 to {MAX_WEIGHT_OF_H}, not {weight!r}")
    return Guidance(Measure(heuristic.lower()) if heuristic else None, weight)


def solution_of(task: Task, outcome: Outcome) -> Solution:
    path = tuple(task.board.cells(task.in_travel_order(outcome.way_back)))
    return Solution(
        path=path,
        length=outcome.length if path else None,
        cost=round(outcome.cost / task.graph.unit, 7) if path else None,
        expanded=outcome.work,
        over_budget=outcome.ending is Ending.OVER_BUDGET,
    )


def graph_solution_of(search: Search, task: Task, outcome: Outcome, tree: Tree) -> GraphSolution:
    names, unit = task.named.names, task.graph.unit
    order = [*task.starts, *tree.order] if search.in_rings else tree.order
    settled = {
        Family.PRIORITY: set(order),  # what waits may yet be lowered
        Family.DEEPENING: {*task.starts, *outcome.way_back},  # it keeps only its path
    }.get(search.family, set(tree.labels))
    scale = unit if search.labels_are_costs else 1
    return GraphSolution(
        path=tuple(names[node] for node in outcome.way_back[::-1]),
        length=outcome.length if outcome.way_back else None,
        cost=outcome.cost / unit if outcome.way_back else None,
        expanded=outcome.work,
        over_budget=outcome.ending is Ending.OVER_BUDGET,
        order=tuple(names[node] for node in order),
        distances={names[node]: tree.labels[node] / scale for node in sorted(settled)},
    )
