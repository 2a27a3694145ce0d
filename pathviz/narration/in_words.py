"""A map or a graph in sentences, for whoever cannot see its picture."""

from itertools import groupby

from pathviz.core.networks.adjacency import adjacency_of
from pathviz.core.networks.network import Network
from pathviz.core.problem import FLOOR, WALL, Problem
from pathviz.i18n import number, pair, tr

MAX_NODES, MAX_CELLS = 200, 2000  # past these, nobody would listen to the end


def graph_in_words(network: Network, has_weights: bool, has_h: bool) -> list[str]:
    graph, directed = adjacency_of(network), network.directed
    counts = {"nodes": graph.size, "edges": len(network.edges), "directed": directed}
    lines = [tr("Nodes: {nodes}. Edges: {edges}.", **counts)]
    if network.start is not None:
        lines.append(tr("The start is {node}.", node=network.start))
    if network.goal is not None:
        lines.append(tr("The goal is {node}.", node=network.goal))
    for node, name in enumerate(graph.names if graph.size <= MAX_NODES else ()):
        if has_h and name in network.h:
            name = f"{name} (h = {number(network.h[name], 6)})"
        ends = [
            f"{graph.names[near]} ({number(weight / graph.unit, graph.places(6))})"
            if has_weights
            else graph.names[near]
            for near, weight in graph.edges(node)
        ]
        if not ends:
            lines.append(tr("No edge leaves {node}.", node=name, directed=directed))
        else:
            terms = {"node": name, "ends": "; ".join(ends), "directed": directed}
            lines.append(tr("Edges from {node}: {ends}.", **terms))
    return lines


def map_in_words(problem: Problem, has_terrain: bool = True) -> list[str]:
    lines = [
        tr(
            "Columns: {width}. Rows: {height}. A cell is named by its column and then its row, "
            "from {corner} at the top left.",
            width=problem.width,
            height=problem.height,
            corner=(0, 0),
        )
    ]
    ends = [("A", problem.start)] if problem.start else []
    ends += [("B", goal) for goal in problem.goals[:MAX_NODES]]
    lines += [tr("{end} is at {cell}.", end=end, cell=pair(cell)) for end, cell in ends]
    if problem.terrain.size <= MAX_CELLS:
        terrain = problem.terrain if has_terrain else problem.terrain.clip(WALL, FLOOR)
        for y, row in enumerate(terrain.tolist()):
            lines.append(tr("Row {y}: {runs}.", y=y, runs=_runs(row)))
    return lines


def _runs(row: list[int]) -> str:
    runs = []
    for cost, run in groupby(range(len(row)), row.__getitem__):
        first, *rest = run
        what = {WALL: tr("wall"), FLOOR: tr("floor")}.get(cost) or tr("cost {cost}", cost=cost)
        runs.append(f"{first}–{rest[-1]} {what}" if rest else f"{first} {what}")
    return "; ".join(runs)
