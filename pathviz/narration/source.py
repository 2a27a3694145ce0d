"""An algorithm's own source as a listing, with the lines behind each event read off its syntax."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Collection, Iterator
from functools import cache

from pathviz.i18n import later, tr
from pathviz.narration.story import Listing

Function = Callable[..., object]

# The marks that light lines, beside the name of each event that a function yields.
OPENING = "opening"  # what runs before the first event
ANSWER = "answer"  # a return with a value
NO_ANSWER = "no answer"  # return None

# The comments in the functions on show. They alone are translated.
COMMENTS = (
    later("0, or INFINITY"),
    later("there is no path"),
    later("a cheaper way has turned up"),
    later("it calls itself"),
    later("one ring"),
    later("some path is that long"),
    later("the newest"),
    later("the oldest"),
    later("too soon!"),
)


class Source:
    """Functions as they are written, less their docstrings and the types in their first lines."""

    def __init__(self, *functions: Function) -> None:
        self.lines: list[str] = []
        self._lit: dict[str, set[int]] = {}
        for function in functions:
            self._add(function)
        self._lit.setdefault(NO_ANSWER, self._lit.get(ANSWER, set()))  # one return may give either

    def listing(self, marks: Collection[str], note: str = "") -> Listing:
        return Listing(
            self._translated(), {n for mark in marks for n in self._lit.get(mark, ())}, note
        )

    def showing(self, *snippets: str) -> Listing:
        """With the lines lit that hold these snippets, for code that yields no events."""
        lit = {n for n, line in enumerate(self.lines) if any(part in line for part in snippets)}
        return Listing(self._translated(), lit)

    def _translated(self) -> list[str]:
        parts = (line.partition("# ") for line in self.lines)
        return [code + sign + (comment and tr(comment)) for code, sign, comment in parts]

    def _add(self, function: Function) -> None:
        written = textwrap.dedent(inspect.getsource(function))
        (definition,) = ast.parse(written).body
        assert isinstance(definition, ast.FunctionDef)
        body = definition.body[bool(ast.get_docstring(definition)) :]
        arguments = ", ".join(argument.arg for argument in definition.args.args)
        self.lines += [*[""] * bool(self.lines), f"def {definition.name}({arguments}):"]
        shift = len(self.lines) - body[0].lineno
        self.lines += written.splitlines()[body[0].lineno - 1 :]
        for mark, lines in (_opening(body), *_marks(body, [], in_loop=False)):
            self._lit.setdefault(mark, set()).update(line + shift for line in lines)


@cache
def source_of(*functions: Function) -> Source:
    return Source(*functions)


def _opening(body: list[ast.stmt]) -> tuple[str, list[int]]:
    first = next((part for part in body if any(map(_mark, ast.walk(part)))), body[0])
    return OPENING, list(range(body[0].lineno, first.lineno))


def _marks(
    block: list[ast.stmt], tests: list[int], in_loop: bool
) -> Iterator[tuple[str, list[int]]]:
    """Each yield or return, with the plain statements before it and the tests round it."""
    since: list[int] = []
    for statement in block:
        if isinstance(statement, ast.FunctionDef):
            yield from _marks(statement.body, [], in_loop=True)
            continue
        if isinstance(statement, ast.If | ast.For | ast.While):
            head = list(range(statement.lineno, statement.body[0].lineno))
            is_main_loop = not in_loop and not isinstance(statement, ast.If)
            inner = [] if is_main_loop else tests + head
            yield from _marks(statement.body, inner, in_loop or is_main_loop)
            yield from _marks(statement.orelse, inner, in_loop)
            if isinstance(statement, ast.For) and not any(map(_mark, ast.walk(statement))):
                since += range(statement.lineno, (statement.end_lineno or 0) + 1)
            continue
        own = list(range(statement.lineno, (statement.end_lineno or 0) + 1))
        if mark := next(filter(None, map(_mark, ast.walk(statement))), ""):
            yield mark, tests + own + since * (mark not in (ANSWER, NO_ANSWER))
            since = []
        elif in_loop:
            since += own


def _mark(node: ast.AST) -> str:
    match node:
        case ast.Yield(ast.Call(ast.Name(event))) | ast.Raise(ast.Call(ast.Name(event))):
            return event
        case ast.Return(None | ast.Constant(None)):
            return NO_ANSWER
        case ast.Return():
            return ANSWER
    return ""
