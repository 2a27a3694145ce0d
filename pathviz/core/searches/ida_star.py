"""IDA*: depth-first search, cut off where f = g + h passes a limit that rises round by round.

It keeps only the path that it is on, so it needs almost no memory, and repeats much of its work.
"""

from pathviz.core.depth import any_depth
from pathviz.core.events import Cut, Deepen, Enter, Events, Path
from pathviz.core.graph import INFINITY, Goals, Graph, Guess, Node, Starts


def ida_star(graph: Graph, starts: Starts, goals: Goals, h: Guess) -> Events:
    limit = min(h(start) for start in starts)
    least_cut = INFINITY
    on_path: set[Node] = set()

    @any_depth
    def visit(path: Path) -> Events:
        nonlocal least_cut
        f = path.cost + h(path.end)
        if f > limit:
            least_cut = min(least_cut, f)
            yield Cut(path, f)
            return None
        yield Enter(path, f)
        if path.end in goals:
            return path.backwards()
        on_path.add(path.end)
        for near, weight in graph.edges(path.end):
            if near not in on_path:
                longer = path.plus(near, weight)
                found = yield from visit(longer)
                if found:
                    return found
        on_path.remove(path.end)
        return None

    while limit < INFINITY:
        yield Deepen(limit)
        for start in starts:
            found = yield from visit(Path(start))
            if found:
                return found
        limit, least_cut = least_cut, INFINITY
    return None  # there is no path
