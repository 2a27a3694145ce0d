"""Follow a student's code line by line, and note what each line changes."""

import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from numbers import Real
from time import perf_counter
from types import FrameType, FunctionType, ModuleType
from typing import Any, NamedTuple

from pathviz.core.graph import Node
from pathviz.student.grid import NO_NUMBER, Diary, Given, World, node_in, stored

MAX_LINES, MAX_SECONDS = 150_000, 4
SHOWN_ITEMS = 8
_CONTAINERS = (list, deque, set, dict)


class Link(NamedTuple):
    """A dictionary's value that is a node."""

    node: Node


Held = (
    int | Link | None
)  # for a node in a container: its number, its link, or just that it is there
Contents = dict[Node, Held]


class Moment(NamedTuple):
    """A line, and how things stand once it has run."""

    line: int
    calls: int  # entries in the diary
    variables: dict[str, str]
    focus: Node | None  # the node that a variable was last set to
    changes: dict[str, tuple[Contents, list[Node]]]  # in each container: set, and taken out


class Tracer:
    def __init__(self, file: str, world: World, diary: Diary) -> None:
        self._file, self._world, self._diary = file, world, diary
        self.moments: list[Moment] | None = []  # None once it has given up
        self._deadline = perf_counter() + MAX_SECONDS
        self._outermost: FrameType | None = None
        self._running: int | None = None  # the line
        self._copies: dict[str, tuple[Any, Contents]] = {}
        self._variables: dict[str, str] = {}
        self._focus: Node | None = None

    @contextmanager
    def following(self) -> Iterator[None]:
        sys.settrace(self._trace)
        try:
            yield
        finally:
            sys.settrace(None)

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if self.moments is None or code.co_filename != self._file or code.co_name.startswith("<"):
            return None  # a comprehension or a lambda is part of its line
        self._outermost = self._outermost or frame
        if len(self.moments) > MAX_LINES or perf_counter() > self._deadline:
            self.moments = None
        elif event == "line" or (event == "return" and frame is self._outermost):
            if self._running is not None:
                self.moments.append(self._moment(self._running, frame))
            self._running = frame.f_lineno
        return self._trace

    def _moment(self, line: int, frame: FrameType) -> Moment:
        assert self._outermost
        own = dict(_data(frame.f_locals))
        kept = dict(_data(frame.f_globals)) | dict(_data(self._outermost.f_locals))
        containers = dict(_containers(own | kept))
        variables = {name: _brief(value) for name, value in (own | containers).items()}
        for name, value in own.items():
            if variables[name] != self._variables.get(name):
                node = node_in(self._world, value)
                self._focus = self._focus if node is None else node
        self._variables = self._variables if variables == self._variables else variables
        changes = {
            name: change
            for name, value in containers.items()
            if (change := self._change(name, value))
        }
        return Moment(line, len(self._diary.calls), self._variables, self._focus, changes)

    def _change(self, name: str, container: Any) -> tuple[Contents, list[Node]] | None:
        copy, before = self._copies.get(name, (None, {}))
        with suppress(Exception):  # comparing runs the student's own __eq__
            if container == copy:
                return None
        if isinstance(container, dict) and isinstance(copy, dict) and len(container) >= len(copy):
            now = before | self._contents(
                {k: v for k, v in container.items() if copy.get(k, self) is not v}
            )
        elif isinstance(container, set) and isinstance(copy, set) and container >= copy:
            now = before | self._contents(container - copy)
        else:
            now = self._contents(container)
        self._copies[name] = container.copy(), now
        return dict(now.items() - before.items()), list(before.keys() - now.keys())

    def _contents(self, container: Any) -> Contents:
        if not isinstance(container, dict):
            return {node: None for item in container if (node := self._node_of(item)) is not None}
        nodes = ((node_in(self._world, key), value) for key, value in container.items())
        return {node: self._held(value) for node, value in nodes if node is not None}

    def _held(self, value: Any) -> Held:
        if isinstance(value, Real) and not isinstance(value, bool):
            return stored(value, self._world)
        if value is False:
            return NO_NUMBER
        node = node_in(self._world, value)
        return None if node is None else Link(node)

    def _node_of(self, item: Any, depth: int = 2) -> Node | None:
        """An entry of a queue may be a node, a tuple or an object with one, or a path to one."""
        if (node := node_in(self._world, item)) is not None or not depth:
            return node
        parts = item
        if isinstance(item, list):
            parts = item[-1:]
        elif not isinstance(item, tuple):
            parts = getattr(item, "__dict__", {}).values()
        found = (self._node_of(part, depth - 1) for part in islice(parts, 6))
        return next((node for node in found if node is not None), None)


def _data(scope: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in scope.items():
        is_code = isinstance(value, Given | FunctionType | ModuleType | type) or callable(value)
        if not is_code and not name.startswith(("__", ".")):
            yield name, value


def _containers(scope: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Also those inside an object, as in a queue.Queue or a class of one's own."""
    for name, value in scope.items():
        inside = (part for key, part in getattr(value, "__dict__", {}).items() if key[0] != "_")
        if (
            found := next(
                (each for each in (value, *inside) if isinstance(each, _CONTAINERS)), None
            )
        ) is not None:
            yield name, found


def _brief(value: Any) -> str:
    """Quick even for a large container: a dictionary shows its newest entries."""
    if isinstance(value, dict):
        newest = list(islice(reversed(value.items()), SHOWN_ITEMS // 2))[::-1]
        items = [f"{_short(key)}: {_short(each)}" for key, each in newest]
        if len(value) > len(items):
            items.insert(0, "…")
        return "{" + ", ".join(items) + "}"
    if isinstance(value, _CONTAINERS):
        items = list(map(_short, islice(value, SHOWN_ITEMS)))
        if len(value) > SHOWN_ITEMS:
            items.append("…")
        return ("{%s}" if isinstance(value, set) else "[%s]") % ", ".join(items)
    return _short(value)


def _short(value: Any) -> str:
    if isinstance(value, tuple):
        return "(" + ", ".join(map(_short, value[:4])) + (", …)" if len(value) > 4 else ")")
    if isinstance(value, list):
        last = [_short(each) for each in value[-1:] if not isinstance(each, list)]
        if len(value) > len(last):
            last.insert(0, "…")
        return "[" + ", ".join(last) + "]"
    if isinstance(value, float):
        return f"{value:.6g}"
    is_plain = (
        value is None or isinstance(value, str) or (isinstance(value, int) and abs(value) < 1e18)
    )
    return repr(value)[:40] if is_plain else f"<{type(value).__name__}>"
