"""Iterative deepening: try all paths of one move, then of two. The first to arrive is shortest."""

from pathviz.core.depth import any_depth
from pathviz.core.events import Arrive, Deepen, Events, Path, Try
from pathviz.core.graph import Goals, Graph, Starts


def growing_length(graph: Graph, starts: Starts, goals: Goals) -> Events:
    limit, lengths, on_path = 0, {0}, set(starts)

    @any_depth
    def extend(path: Path) -> Events:
        lengths.add(path.length)
        if path.end in goals:
            yield Arrive()
            return path.backwards()
        if path.length == limit:
            return None
        for near in graph.neighbours(path.end):
            if near not in on_path:
                longer = path.plus(near)
                yield Try(longer)
                on_path.add(near)
                found = yield from extend(longer)
                if found:
                    return found
                on_path.remove(near)
        return None

    while limit in lengths:  # some path is that long
        limit += 1
        yield Deepen(limit)
        for start in starts:
            found = yield from extend(Path(start))
            if found:
                return found
    return None  # there is no path
