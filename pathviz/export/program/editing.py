"""Editing a function by its syntax. What no rule touches stays as it is written, comments too."""

import ast
from collections.abc import Callable
from itertools import accumulate


class Function:
    """The source of one function."""

    def __init__(self, source: str) -> None:
        self._read(source.encode())

    def __str__(self) -> str:
        return self._bytes.decode()

    def text(self, node: ast.expr | ast.stmt) -> str:
        return self._bytes[self._span(node)].decode()

    def apply(self, rule: "Rule") -> None:
        """Put what the rule gives in the place of each node, until it gives None for them all."""
        for node in self.nodes:
            if isinstance(node, ast.expr | ast.stmt) and (new := rule(node, self)) is not None:
                self.replace(node, new)
                return self.apply(rule)

    def replace(self, node: ast.expr | ast.stmt, new: str) -> None:
        """A statement that is replaced by nothing takes its lines with it."""
        span = self._span(node)
        if not new and self._is_alone(node):
            new = "pass"
        elif not new:
            span = slice(self._starts[node.lineno - 1], self._starts[node.end_lineno or 0])
        self._read(self._bytes[: span.start] + new.encode() + self._bytes[span.stop :])

    def _read(self, source: bytes) -> None:
        self._bytes = source  # ast counts its columns in bytes
        self._starts = [0, *accumulate(map(len, source.splitlines(keepends=True)))]
        (definition,) = ast.parse(source).body
        assert isinstance(definition, ast.FunctionDef)
        self.definition, self.nodes = definition, list(ast.walk(definition))

    def _span(self, node: ast.expr | ast.stmt) -> slice:
        first = (getattr(node, "decorator_list", None) or [node])[0]
        start = self._starts[first.lineno - 1] + node.col_offset
        return slice(start, self._starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0))

    def _is_alone(self, statement: ast.AST) -> bool:
        blocks = (getattr(node, name, None) for node in self.nodes for name in ("body", "orelse"))
        return [statement] in blocks


Rule = Callable[[ast.AST, Function], str | None]
