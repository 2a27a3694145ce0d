"""Backtracking: every path that visits no node twice."""

from collections.abc import Iterator

from pathviz.core.events import Path
from pathviz.core.graph import INFINITY, Goals, Graph, Starts


def simple_paths(
    graph: Graph, starts: Starts, goals: Goals, limit: int = INFINITY
) -> Iterator[Path]:
    """Each is yielded before those that extend it. None goes on past a goal or the limit."""
    on_path = set(starts)
    for start in starts:
        stack = [(Path(start), iter(graph.neighbours(start)))]
        while stack:
            path, untried = stack[-1]
            for node in untried:
                if node not in on_path:
                    longer = Path(node, path, path.length + 1)
                    yield longer
                    if longer.length < limit and node not in goals:
                        on_path.add(node)
                        stack.append((longer, iter(graph.neighbours(node))))
                        break
            else:  # a dead end: back up
                stack.pop()
                if stack:
                    on_path.remove(path.end)
