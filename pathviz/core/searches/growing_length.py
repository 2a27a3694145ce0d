"""Iterative deepening: try all paths of one move, then of two. The first to arrive is shortest."""

from pathviz.core.events import Arrive, Deepen, Events, Try
from pathviz.core.graph import Goals, Graph, Starts
from pathviz.core.searches.simple_paths import simple_paths


def growing_length(graph: Graph, starts: Starts, goals: Goals) -> Events:
    limit = longest = 0
    while longest == limit:  # some path is that long
        limit += 1
        paths = simple_paths(graph, starts, goals, limit)
        yield Deepen(limit)
        for path in paths:
            longest = max(longest, path.length)
            yield Try(path)
            if path.end in goals:
                yield Arrive()
                return path.backwards()
    return None  # there is no path
