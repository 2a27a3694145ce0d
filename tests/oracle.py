"""The searches once more, as slow and plain as can be, on networkx and exact arithmetic.

Each gives what happened at every step. Nothing here is shared with the product.
"""

import math
from dataclasses import dataclass, field
from itertools import count

import networkx as nx

from tests.support import graph

CLOCKWISE = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]


class World:
    """A map as seen from where a search starts."""

    def __init__(self, problem, from_goal=False, cut_corners=False):
        self.problem, moves = problem, graph(problem, cut_corners)
        self.graph = moves.reverse() if from_goal else moves
        ends = [problem.start], list(problem.goals)
        self.starts, self.goals = ends[::-1] if from_goal else ends

    def near(self, cell):
        around = [(cell[0] + dx, cell[1] + dy) for dx, dy in CLOCKWISE]
        return [near for near in around if near in self.graph[cell]]

    def weight(self, here, there):
        return self.graph[here][there]["cost"]

    def h(self, cell):
        dx, dy = (min(abs(cell[i] - goal[i]) for goal in self.goals) for i in (0, 1))
        return dx + dy if self.problem.moves == 4 else abs(dx - dy) + min(dx, dy) * math.sqrt(2)


@dataclass
class Moment:
    what: str
    work: int
    labels: dict
    cell: tuple = None
    facts: dict = field(default_factory=dict)


def reading_order(cell):
    return cell[::-1]


def rings(world):
    labels, ring, work = dict.fromkeys(world.starts, 0), set(world.starts), 0
    for k in count(1):
        if ring & set(world.goals):
            return
        work += len(ring)
        if not (ring := {near for cell in ring for near in world.near(cell)} - set(labels)):
            return
        labels |= dict.fromkeys(ring, k)
        last = bool(ring & set(world.goals))
        facts = {"k": k, "ring": ring, "last": last, "wave": 0}
        yield Moment("ring", work, dict(labels), None, facts)


def two_waves(world):
    waves, work = [dict.fromkeys(world.starts, 0), dict.fromkeys(world.goals, 0)], 0
    for turn in count():
        if waves[0].keys() & waves[1].keys():
            return
        wave, other, k = waves[turn % 2], waves[1 - turn % 2], turn // 2 + 1
        inner = [cell for cell in wave if wave[cell] == k - 1]
        work += len(inner)
        if not (ring := {near for cell in inner for near in world.near(cell)} - set(wave)):
            return
        wave |= dict.fromkeys(ring, k)
        facts = {"k": k, "ring": ring, "last": bool(ring & set(other)), "wave": turn % 2}
        yield Moment("ring", work, other | wave, None, facts)


def by_cell(world):
    labels, queue = dict.fromkeys(world.starts, 0), list(world.starts)
    for work in count(1):
        nearest = min((labels[goal] for goal in world.goals if goal in labels), default=math.inf)
        if not queue or labels[queue[0]] == nearest:
            return
        cell = queue.pop(0)
        fresh = [near for near in world.near(cell) if near not in labels]
        labels |= dict.fromkeys(fresh, labels[cell] + 1)
        queue += fresh
        yield Moment("take", work, dict(labels), cell, {"fresh": fresh, "queue": list(queue)})


def best_first(world, key):
    g, waiting, taken = dict.fromkeys(world.starts, 0), set(world.starts), set()

    def value(cell):
        return {"g": g[cell], "h": world.h(cell), "f": g[cell] + world.h(cell)}[key]

    def rank(cell):
        return round(value(cell), 6), round(world.h(cell), 6) * (key == "f"), reading_order(cell)

    while waiting:
        cell = min(waiting, key=rank)
        waiting.remove(cell)
        is_goal, fresh = cell in world.goals, []
        for near in [] if is_goal else world.near(cell):
            cost = g[cell] + world.weight(cell, near)
            if near not in taken and cost < g.get(near, math.inf) - 1e-9:
                g[near] = cost
                fresh.append(near)
        taken |= set() if is_goal else {cell}
        waiting |= set(fresh)
        facts = {"fresh": fresh, "queue": sorted(waiting, key=rank), "key": key, "g": dict(g)}
        yield Moment(
            "goal" if is_goal else "take", len(taken), {c: value(c) for c in g}, cell, facts
        )
        if is_goal:
            return


def paths(world, limit=math.inf):
    def onward(path):
        for near in world.near(path[-1]):
            if near not in path and near not in world.starts:
                yield [*path, near]
                if near not in world.goals and len(path) < limit:
                    yield from onward([*path, near])

    for start in world.starts:
        yield from onward([start])


def _numbered(world, path):
    return dict.fromkeys(world.starts, 0) | {cell: k for k, cell in enumerate(path)}


def all_paths(world):
    best, arrivals, work = [], 0, 0
    for work, path in enumerate(paths(world), 1):
        what = "try"
        if path[-1] in world.goals:
            arrivals, what = arrivals + 1, "beaten"
            if not best or len(path) < len(best):
                best, what = path, "best"
        facts = {"path": path, "arrivals": arrivals, "bound": len(best) - 1, "best": best}
        yield Moment(what, work, _numbered(world, path), path[-1], facts)
    if best:
        yield Moment("exhausted", work, _numbered(world, best), None, facts)


def growing_length(world):
    work = 0
    for limit in count(1):
        yield Moment("deepen", work, _numbered(world, []), None, {"arrivals": 0, "bound": limit})
        for path in paths(world, limit):
            work, arrived = work + 1, path[-1] in world.goals
            facts = {"path": path, "arrivals": int(arrived), "bound": limit}
            yield Moment(
                "first" if arrived else "try", work, _numbered(world, path), path[-1], facts
            )
            if arrived:
                return
        if all(len(path) <= limit for path in paths(world, limit)):
            return


def extending(world):
    work = 0
    for length in count(1):
        kept = (
            sum(len(path) == length for path in paths(world, length - 1))
            if length > 1
            else len(world.starts)
        )
        if not kept:
            return
        yield Moment(
            "extend",
            work,
            _numbered(world, []),
            None,
            {"arrivals": 0, "bound": length, "kept": kept},
        )
        for path in (path for path in paths(world, length) if len(path) == length + 1):
            work, arrived = work + 1, path[-1] in world.goals
            facts = {"path": path, "arrivals": int(arrived), "bound": length}
            yield Moment(
                "first" if arrived else "longer", work, _numbered(world, path), path[-1], facts
            )
            if arrived:
                return


def stack(world, early=False):
    labels, pending, work = dict.fromkeys(world.starts, 0), list(world.starts), 0
    while pending:
        cell = pending.pop()
        for near in world.near(cell):
            if labels[cell] + 1 < (old := labels.get(near, math.inf)):
                labels[near], work = labels[cell] + 1, work + 1
                pending.append(near)
                touched = early and near in world.goals
                what = "touch" if touched else "write" if old == math.inf else "overwrite"
                yield Moment(what, work, dict(labels), near, {"old": old})
                if touched:
                    return


def breadth_first(world):
    labels, queue = dict.fromkeys(world.starts, 0), list(world.starts)
    for work in count(1):
        if not queue:
            return
        cell = queue.pop(0)
        if cell in world.goals:
            yield Moment("goal", work - 1, labels, cell, {"fresh": [], "queue": queue})
            return
        fresh = [near for near in world.near(cell) if near not in labels]
        labels |= dict.fromkeys(fresh, labels[cell] + 1)
        queue += fresh
        yield Moment("take", work, dict(labels), cell, {"fresh": fresh, "queue": list(queue)})


def depth_first(world):
    labels = {}

    def visit(path):
        labels[path[-1]], is_goal = len(path) - 1, path[-1] in world.goals
        what = "last call" if is_goal else "call"
        yield Moment(what, len(labels) - is_goal, dict(labels), path[-1], {"stack": path})
        for near in world.near(path[-1]):
            yield from () if near in labels else visit([*path, near])
        yield Moment("return", len(labels), dict(labels), path[-1], {"stack": path[:-1]})

    for start in world.starts:
        for moment in () if start in labels else visit([start]):
            yield moment
            if moment.what == "last call":
                return


def bellman_ford(world):
    g, work = dict.fromkeys(world.starts, 0), 0
    for number in count(1):
        before = dict(g)
        yield Moment("round", work, before, None, {"round": number})
        for cell in sorted(world.graph, key=reading_order):
            work += len(world.near(cell))
            if cell in g:
                offers = {near: g[cell] + world.weight(cell, near) for near in world.near(cell)}
                fresh = {n: cost for n, cost in offers.items() if cost < g.get(n, math.inf) - 1e-9}
                g |= fresh
                yield Moment("scan", work, dict(g), cell, {"round": number, "fresh": fresh})
        if g == before:
            return


def ida_star(world):
    work = 0

    def attempt(path, g):
        nonlocal work
        work, f = work + 1, g[path[-1]] + world.h(path[-1])
        onward = [near for near in world.near(path[-1]) if near not in path]
        what = "reach" if path[-1] in world.goals else "enter" if onward else "dead end"
        if f > limit + 1e-9:
            what, onward = "cut", []
            cut.append(f)
        facts = {"limit": limit, "key": "f", "g": g, "least": min(cut, default=None)}
        yield Moment(what, work, {c: g[c] + world.h(c) for c in g}, path[-1], facts)
        for near in onward:
            yield from attempt(
                [*path, near], g | {near: g[path[-1]] + world.weight(path[-1], near)}
            )

    limit = min(map(world.h, world.starts))
    for number in count(1):
        cut, g = [], dict.fromkeys(world.starts, 0)
        facts = {"limit": limit, "number": number, "key": "f", "g": g}
        yield Moment("limit", work, {cell: world.h(cell) for cell in g}, None, facts)
        for start in world.starts:
            for moment in attempt([start], {start: 0}):
                yield moment
                if moment.what == "reach":
                    return
        if not cut:
            return
        limit = min(cut)


def direction(here, there):
    return tuple((b > a) - (b < a) for a, b in zip(here, there, strict=True))


def unpruned(world, cell, way):
    """Harabor and Grastien's rule itself: a neighbour goes if a way round the cell is as good.

    After a diagonal move, the way round must be better.
    """
    before = cell[0] - way[0], cell[1] - way[1]
    around = [(cell[0] + dx, cell[1] + dy) for dx, dy in CLOCKWISE]
    detours = nx.shortest_path_length(world.graph.subgraph(around), before, weight="cost")
    slack = -1e-9 if all(way) else 1e-9
    return [
        direction(cell, near)
        for near in world.near(cell)
        if detours.get(near, math.inf) > math.hypot(*way) + math.dist(cell, near) + slack
    ]


def scanned(world, cell, way, lines):
    """The jump point that way, if any. Each line looked along is added to the list."""
    first, natural, found = cell, {way, (way[0], 0), (0, way[1])}, False
    while not found and (cell[0] + way[0], cell[1] + way[1]) in world.graph[cell]:
        cell = cell[0] + way[0], cell[1] + way[1]
        found = cell in world.goals or bool(set(unpruned(world, cell, way)) - natural)
        if all(way) and not found:
            sides = [scanned(world, cell, side, lines) for side in ((way[0], 0), (0, way[1]))]
            found = any(sides)
    if cell != first:
        lines.append((first, cell))
    return cell if found else None


def jump_points(world, cell, parent, lines):
    ways = unpruned(world, cell, direction(parent, cell)) if parent else CLOCKWISE
    return [far for way in ways if (far := scanned(world, cell, way, lines))]


def cells_along(lines):
    return sum(max(abs(a - b) for a, b in zip(*line, strict=True)) for line in lines)


def jump_point(world):
    g, waiting, parent, work, so_far = dict.fromkeys(world.starts, 0), set(world.starts), {}, 0, []

    def rank(cell):
        return round(g[cell] + world.h(cell), 6), round(world.h(cell), 6), reading_order(cell)

    while waiting:
        waiting.remove(cell := min(waiting, key=rank))
        is_goal, fresh, lines = cell in world.goals, [], []
        found = [] if is_goal else jump_points(world, cell, parent.get(cell), lines)
        for far in found:
            if g[cell] + math.dist(cell, far) < g.get(far, math.inf) - 1e-9:
                g[far], parent[far] = g[cell] + math.dist(cell, far), cell
                fresh.append(far)
        waiting, work, so_far = waiting | set(fresh), work + (not is_goal), so_far + lines
        facts = {"fresh": fresh, "queue": sorted(waiting, key=rank), "key": "f", "g": dict(g)}
        facts |= {"lines": lines, "all lines": so_far, "found": found}
        yield Moment(
            "goal" if is_goal else "jump", work, {c: g[c] + world.h(c) for c in g}, cell, facts
        )
        if is_goal:
            return


ORACLES = {
    "ida-star": ida_star,
    "jump-point": jump_point,
    "bfs": breadth_first,
    "dfs": depth_first,
    "bellman-ford": bellman_ford,
    "wavefront": rings,
    "wavefront-cells": by_cell,
    "all-paths": all_paths,
    "growing-length": growing_length,
    "extending-paths": extending,
    "stack": stack,
    "recursion": stack,
    "stack-early": lambda world: stack(world, early=True),
    "bidirectional": two_waves,
    "dijkstra": lambda world: best_first(world, "g"),
    "astar": lambda world: best_first(world, "f"),
    "greedy": lambda world: best_first(world, "h"),
}
