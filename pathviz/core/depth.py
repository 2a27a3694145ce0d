"""Recursion as deep as a map is large. Python itself stops at about a thousand calls."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pathviz.core.board import Board
from pathviz.core.events import Call, Event, Events, Return
from pathviz.core.graph import NOBODY, Goals, Node, Starts, way_back

Argument = TypeVar("Argument")

_WAITING = Event()  # what a call yields while a call of its own is under way


def any_depth(function: Callable[[Argument], Events]) -> Callable[[Argument], Events]:
    """For a generator that calls itself. The outermost call keeps the others in a list."""
    calls: list[Any] = []

    def call(argument: Argument) -> Events:
        calls.append(function(argument))
        result: Iterable[Node] | None = None
        if len(calls) > 1:
            result = yield _WAITING
            return result
        while calls:
            try:
                event, result = calls[-1].send(result), None
            except StopIteration as end:
                calls.pop()
                event, result = None, end.value
            if event is not _WAITING:
                yield event
        return result

    return call


def dfs_without_calls(board: Board, starts: Starts, goals: Goals) -> Events:
    """The twin of `searches.dfs.dfs`. It returns by the parents, so a call takes no memory."""
    visited, parent = board.table(False), board.table(NOBODY)
    for start in starts:
        node = NOBODY if visited[start] else start
        while node != NOBODY:
            if not visited[node]:
                visited[node] = True
                yield Call(node, parent[node])
                if node in goals:
                    return way_back(node, parent)
            for near in board.neighbours(node):
                if not visited[near]:
                    parent[near], node = node, near
                    break
            else:
                yield Return(node)
                node = parent[node]
    return None
