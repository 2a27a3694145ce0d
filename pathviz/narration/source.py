"""An algorithm's own source as a listing, with the lines behind each event read off its syntax."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Collection, Iterator
from functools import cache

from pathviz.i18n import tr
from pathviz.narration.story import Listing

Function = Callable[..., object]

# The marks that light lines, beside the name of each event that a function yields,
# and of each function that it yields from.
OPENING = "opening"  # what runs before the first event
ANSWER = "answer"  # a return with a value
NO_ANSWER = "no answer"  # return None
EDGE = "edge"  # the loop over a node's edges, as far as its test
EDGE_USED = "edge used"  # what follows if an edge passes that test


class Source:
    """Functions as they are written, less their docstrings, decorators and types."""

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
        written = _plainly(textwrap.dedent(inspect.getsource(function)))
        (definition,) = ast.parse(written).body
        assert isinstance(definition, ast.FunctionDef)
        if self.lines:
            self.lines.append("")
        shift = len(self.lines) - 1
        self.lines += written.splitlines()
        body = definition.body
        for mark, lines in (_opening(body), *_marks(body, [], in_loop=False), *_edges(definition)):
            self._lit.setdefault(mark, set()).update(line + shift for line in lines)


@cache
def source_of(*functions: Function) -> Source:
    return Source(*functions)


def _plainly(written: str) -> str:
    lines: list[str | None] = list(written.splitlines())
    for node in ast.walk(ast.parse(written)):
        match node:
            case ast.FunctionDef(name, arguments, body, decorators):
                first = decorators[0].lineno if decorators else node.lineno
                code = body[1] if ast.get_docstring(node) else body[0]
                names = ", ".join(argument.arg for argument in arguments.args)
                head = " " * node.col_offset + f"def {name}({names}):"
                lines[first - 1 : code.lineno - 1] = [head, *[None] * (code.lineno - first - 1)]
            case ast.AnnAssign(annotation=annotation):
                line = lines[node.lineno - 1] or ""
                lines[node.lineno - 1] = line.replace(f": {ast.unparse(annotation)}", "", 1)
    return "\n".join(line for line in lines if line is not None)


def _opening(body: list[ast.stmt]) -> tuple[str, list[int]]:
    """The plain statements before the first that may yield a step."""
    lines: list[int] = []
    for statement in body:
        if isinstance(statement, ast.FunctionDef):
            continue
        if set(map(_mark, ast.walk(statement))) - {"", "Begin"}:
            break
        lines += _lines(statement)
    return OPENING, lines


def _edges(function: ast.FunctionDef) -> Iterator[tuple[str, list[int]]]:
    for loop in ast.walk(function):
        match loop:
            case ast.For(
                ast.Name("near") | ast.Tuple([ast.Name("near"), _]), body=[*_, ast.If() as test]
            ):
                yield EDGE, list(range(loop.lineno, test.body[0].lineno))
                own = (part for part in test.body if "return" not in ast.unparse(part))
                yield EDGE_USED, [line for part in own for line in _lines(part)]


def _lines(statement: ast.stmt) -> list[int]:
    return list(range(statement.lineno, (statement.end_lineno or 0) + 1))


def _marks(
    block: list[ast.stmt], tests: list[int], in_loop: bool
) -> Iterator[tuple[str, list[int]]]:
    """Each yield or return, with the plain statements before it and the tests round it."""
    since: list[int] = []
    for statement in block:
        if isinstance(statement, ast.FunctionDef):
            # A call that gives nothing back has not ended the search.
            inside = _marks(statement.body, [], in_loop=True)
            yield from ((mark, lines) for mark, lines in inside if mark != NO_ANSWER)
            continue
        if isinstance(statement, ast.If | ast.For | ast.While):
            head = list(range(statement.lineno, statement.body[0].lineno))
            is_main_loop = not in_loop and not isinstance(statement, ast.If)
            inner = [] if is_main_loop else tests + head
            if isinstance(statement, ast.If):
                inner += since  # what it tests is worked out just before
            yield from _marks(statement.body, inner, in_loop or is_main_loop)
            yield from _marks(statement.orelse, inner, in_loop)
            if isinstance(statement, ast.For) and not any(map(_mark, ast.walk(statement))):
                since += _lines(statement)
            elif isinstance(statement, ast.If) and in_loop:
                since += head  # what follows has got past this test
            continue
        own = _lines(statement)
        if mark := next(filter(None, map(_mark, ast.walk(statement))), ""):
            yield mark, tests + own if mark in (ANSWER, NO_ANSWER) else tests + own + since
            since = []
        elif in_loop and not isinstance(statement, ast.Nonlocal):
            since += own


def _mark(node: ast.AST) -> str:
    match node:
        case ast.Yield(ast.Call(ast.Name(event))) | ast.Raise(ast.Call(ast.Name(event))):
            return event
        case ast.YieldFrom(ast.Call(ast.Name(function))):
            return function
        case ast.Return(None | ast.Constant(None)):
            return NO_ANSWER
        case ast.Return():
            return ANSWER
    return ""
