"""Each path of length k + 1 extends one of length k, so keep those instead of finding them again.

Keep only one for each node, and what is left is the wavefront's ring.
"""

from pathviz.core.events import Arrive, Deepen, Events, Path, Try
from pathviz.core.graph import Goals, Graph, Starts


def extending(graph: Graph, starts: Starts, goals: Goals) -> Events:
    paths, k = [Path(start) for start in starts], 0
    while paths:
        kept, paths, k = paths, [], k + 1
        yield Deepen(k)
        for path in kept:
            for near in graph.neighbours(path.end):
                if near not in path.backwards():
                    paths.append(path.plus(near))
                    yield Try(paths[-1])
                    if near in goals:
                        yield Arrive()
                        return paths[-1].backwards()
    return None  # there is no path
