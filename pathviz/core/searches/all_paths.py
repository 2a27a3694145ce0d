"""Try every path that visits no node twice, and keep the shortest."""

from pathviz.core.events import Arrive, Events, Exhaust, Keep, Try
from pathviz.core.graph import Goals, Graph, Starts
from pathviz.core.searches.simple_paths import simple_paths


def all_paths(graph: Graph, starts: Starts, goals: Goals) -> Events:
    best = None
    for path in simple_paths(graph, starts, goals):
        yield Try(path)
        if path.end in goals:
            yield Arrive()
            if not best or path.length < best.length:
                best = path
                yield Keep()
    if not best:
        return None  # there is no path
    yield Exhaust()
    return best.backwards()
