"""Jump point search (Harabor and Grastien, 2011): A* for a grid of equal costs with 8 moves.

Many paths across open floor cost the same. This follows only those that make their diagonal moves
first, so it can scan along straight lines, and queue only the cells where such a path may turn.
"""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush

from pathviz.core.board import Board
from pathviz.core.events import Begin, Events, Relax, Sweep, Take
from pathviz.core.graph import NOBODY, Goals, Guess, Node, PerNode, Starts, distances

Direction = tuple[int, int]  # across and down

COMPASS = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]


def jump_point(graph: Board, starts: Starts, goals: Goals, h: Guess) -> Events:
    best = distances(graph, starts)  # 0, or INFINITY
    parent = graph.table(NOBODY)
    queue = sorted((h(s), h(s), s) for s in starts)
    yield Begin(queue)
    while queue:
        f, _h, node = heappop(queue)
        if f > best[node] + h(node):
            continue  # a cheaper way has turned up
        yield Take(node)
        if node in goals:
            return cell_by_cell(graph, node, parent)
        for dx, dy in directions(graph, node, parent[node]):
            far = yield from scan(graph, node, dx, dy, goals)
            if far == NOBODY:
                continue
            weight = graph.cost_of(line(graph, node, far))
            g = best[node] + weight
            if g < best[far]:
                best[far], parent[far] = g, node
                rank = (g + h(far), h(far), far)
                heappush(queue, rank)
                yield Relax(far, node, g, weight, rank)
    return None  # there is no path


def directions(graph: Board, cell: Node, before: Node) -> list[Direction]:
    """Where to scan from a cell: onwards, and wherever a wall forces a turn."""
    wanted = COMPASS
    if before != NOBODY:
        dx, dy = graph.direction(before, cell)
        wanted = [(dx, dy), (dx, 0), (0, dy), *forced(graph, cell, dx, dy)]
    return [way for way in COMPASS if way in wanted and can_move(graph, cell, *way)]


def scan(graph: Board, start: Node, dx: int, dy: int, goals: Goals) -> Generator[Sweep, None, Node]:
    """Go one way to the next jump point, or give NOBODY at a wall."""
    cell, found = start, False
    while not found and can_move(graph, cell, dx, dy):
        cell = graph.moved(cell, dx, dy)
        found = cell in goals or forced(graph, cell, dx, dy) != []
        if dx and dy and not found:  # look along both sides
            across = yield from scan(graph, cell, dx, 0, goals)
            down = yield from scan(graph, cell, 0, dy, goals)
            found = across != NOBODY or down != NOBODY
    yield Sweep(start, cell, found)
    return cell if found else NOBODY


def forced(graph: Board, cell: Node, dx: int, dy: int) -> list[Direction]:
    """The turns that cannot be made as cheaply before this cell, since a wall is in the way."""
    turns = []
    if dx and dy:
        if graph.cut_corners and graph.is_wall(cell, -dx, 0):
            turns.append((-dx, dy))
        if graph.cut_corners and graph.is_wall(cell, 0, -dy):
            turns.append((dx, -dy))
    else:
        for x, y in (dy, dx), (-dy, -dx):  # its two sides
            if graph.cut_corners:
                if graph.is_wall(cell, x, y):
                    turns.append((x + dx, y + dy))
            elif graph.is_wall(cell, x - dx, y - dy):
                turns += [(x, y), (x + dx, y + dy)]
    return [turn for turn in turns if can_move(graph, cell, *turn)]


def can_move(graph: Board, cell: Node, dx: int, dy: int) -> bool:
    """Unless it may cut corners, a diagonal needs both cells beside it free."""
    if graph.is_wall(cell, dx, dy):
        return False
    if dx and dy and not graph.cut_corners:
        return not graph.is_wall(cell, dx, 0) and not graph.is_wall(cell, 0, dy)
    return True


def line(graph: Board, first: Node, last: Node) -> list[Node]:
    """The cells of a straight or diagonal line, with both its ends."""
    dx, dy = graph.direction(first, last)
    cells = [first]
    while cells[-1] != last:
        cells.append(graph.moved(cells[-1], dx, dy))
    return cells


def cell_by_cell(graph: Board, cell: Node, parent: PerNode) -> Iterator[Node]:
    """Walk back to a start, with the cells between each jump point and its parent."""
    while parent[cell] != NOBODY:
        yield from line(graph, cell, parent[cell])[:-1]
        cell = parent[cell]
    yield cell
