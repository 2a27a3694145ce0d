"""Seeded networks that draw without crossings, and a small map as the network that it is."""

import math
from random import Random

from pathviz.core.board import Board
from pathviz.core.networks.network import Edge, Network, Point, in_order, letters
from pathviz.core.problem import Problem

MAX_GENERATED_NODES = 5000
MAX_CONVERTED_CELLS = 400
JITTER = 0.17  # of the spacing; this little leaves every four neighbours convex
EXTRA_EDGES = 0.7  # the chance of each edge that the spanning tree does not need


def random_network(count: int, seed: int, directed: bool = False) -> Network:
    """Nodes on a shaken lattice, joined along its sides and one diagonal of each square.

    Every node can be reached from the first, which is the start. The last is the goal.
    """
    random, names = Random(seed), letters(count)
    rows = max(1, min(count, round(math.sqrt(count / 1.7))))
    spots = [divmod(n, rows) for n in range(count)]
    points = [
        (
            round(1.25 * (x + random.uniform(-JITTER, JITTER)), 2),
            round(random.uniform(-JITTER, JITTER) - y, 2),
        )
        for x, y in spots
    ]
    candidates = _lattice_edges(spots, random)
    way_in = {head: tail for tail, head in sorted(candidates, key=lambda _: random.random())}
    edges = [
        Edge(names[tail], names[head], _weight(points[tail], points[head], random))
        for tail, head in candidates
        if way_in[head] == tail or random.random() < EXTRA_EDGES
    ]
    goal = names[-1] if count > 1 else None
    positions = dict(zip(names, points, strict=True))
    return Network(tuple(names), tuple(edges), directed, names[0], goal, positions=positions)


def _lattice_edges(spots: list[tuple[int, int]], random: Random) -> list[tuple[int, int]]:
    """Each leads from an earlier node to a later."""
    number = {spot: n for n, spot in enumerate(spots)}
    edges = []
    for x, y in spots:
        diagonal = random.choice((((x, y), (x + 1, y + 1)), ((x, y + 1), (x + 1, y))))
        for tail, head in (((x, y), (x, y + 1)), ((x, y), (x + 1, y)), diagonal):
            if tail in number and head in number:
                edges.append((number[tail], number[head]))
    return sorted(edges)


def _weight(here: Point, there: Point, random: Random) -> int:
    return round(math.dist(here, there) * random.uniform(1.5, 9))


def network_of(problem: Problem, cut_corners: bool = False) -> Network:
    """A node for each floor cell, named by its column and row, and an edge for each move.

    On terrain a move costs more one way than the other, so the network is then directed.
    """
    board = Board(problem.terrain, problem.moves, cut_corners)
    cells = [(x, y) for y in range(problem.height) for x in range(problem.width)]
    names = {board.index(cell): _cell_name(*cell) for cell in cells if problem.is_free(cell)}
    edges = [
        Edge(names[node], names[near], round(cost / board.unit, 2))
        for node in names
        for near, cost in board.edges(node)
        if board.has_terrain or node < near
    ]
    return Network(
        in_order(names.values()),
        tuple(edges),
        board.has_terrain,
        _cell_name(*problem.start) if problem.start else None,
        _cell_name(*problem.goals[0]) if problem.goals else None,
        problem.title,
        {_cell_name(x, y): (x, -y) for x, y in board.cells(names)},
    )


def _cell_name(x: int, y: int) -> str:
    return f"{x},{y}"
