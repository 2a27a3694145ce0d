"""Depth-first search: go to the first unvisited neighbour, and return when there is none."""

from pathviz.core.depth import any_depth
from pathviz.core.events import Call, Events, Return
from pathviz.core.graph import NOBODY, Goals, Graph, Node, Starts, way_back


def dfs(graph: Graph, starts: Starts, goals: Goals) -> Events:
    visited, parent = graph.table(False), graph.table(NOBODY)

    @any_depth
    def visit(node: Node) -> Events:
        visited[node] = True
        yield Call(node, parent[node])
        if node in goals:
            return way_back(node, parent)
        for near in graph.neighbours(node):
            if not visited[near]:
                parent[near] = node
                found = yield from visit(near)
                if found:
                    return found
        yield Return(node)
        return None

    for start in starts:
        if not visited[start]:
            found = yield from visit(start)
            if found:
                return found
    return None  # there is no path
