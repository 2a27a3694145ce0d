"""Depth-first search: go to the first unvisited neighbour, and return when there is none.

The stack holds what each recursive call would remember: its node, and the neighbours that it has
yet to try. So this is the recursive search, with no limit on its depth.
"""

from pathviz.core.events import Call, Events, Return
from pathviz.core.graph import NOBODY, Goals, Graph, Starts


def dfs(graph: Graph, starts: Starts, goals: Goals) -> Events:
    visited = graph.table(False)
    stack = [(NOBODY, iter(starts))]
    while stack:
        node, untried = stack[-1]  # the newest
        fresh = (n for n in untried if not visited[n])
        if (near := next(fresh, None)) is not None:
            visited[near] = True
            stack.append((near, iter(graph.neighbours(near))))
            yield Call(near, node)
            if near in goals:
                return [n for n, _ in reversed(stack[1:])]
        else:
            stack.pop()
            if stack:
                yield Return(node)
    return None  # there is no path
