"""A search's own source, as plain Python over a dict of dicts: no events, and no types."""

import ast
import builtins
import inspect
import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from pathviz.core import events
from pathviz.export.program.editing import Function

# What a search asks of its graph: {0} is the graph, and {1} the arguments.
_METHODS = {
    "neighbours": "{0}[{1}]",
    "edges": "{0}[{1}].items()",
    "tails": "{0}",
    "table": "dict.fromkeys({0}, {1})",
    "reversed": "turned_round({0})",
    "cost_of": "cost_of({0}, {1})",
    "tie": "tie_break({1})",
    "is_wall": "is_wall({0}, {1})",
    "moved": "moved({1})",
    "direction": "direction({1})",
}
_ATTRIBUTES = {"size": "len({0})", "cut_corners": "CUT_CORNERS"}


class Plain(NamedTuple):
    source: str
    goes_deep: bool  # it calls itself once for each node of a path
    table: str  # what it returns where there is no goal to find


@cache
def plain(original: Callable[..., object], needs_order: bool, is_tree: bool = False) -> Plain:
    """With `needs_order`, Python would not sort the nodes as pathviz does."""
    written = inspect.getsource(original)
    function = Function(written)
    returns = function.definition.returns
    if returns and function.text(returns).startswith("Iterator"):
        function = _as_list(function)
    for rule in (_without_types, _without_events, _on_dicts):
        function.apply(rule)
    table = _table_in(function) if is_tree else ""
    if is_tree:
        function.apply(_without_goals)
        function.apply(lambda node, function: _giving(table, node, function))
        source = re.sub(rf"(return {table})  #.*", r"\1", str(function))
        function = Function(source.replace(", goals", "", 1))
    function.apply(_without_unused)
    source = str(function)
    return Plain(with_order(source) if needs_order else source, "@any_depth" in written, table)


def _as_list(function: Function) -> Function:
    """A helper that yields nodes gathers them instead."""
    first = function.definition.body[1 if ast.get_docstring(function.definition) else 0]
    lines = str(function).splitlines()
    lines.insert(first.lineno - 1, "    nodes = []")
    function = Function("\n".join([*lines, "    return nodes\n"]))
    function.apply(_gathering)
    return function


def _gathering(node: ast.AST, function: Function) -> str | None:
    match node:
        case ast.Expr(ast.Yield(ast.expr() as value)):
            return f"nodes.append({function.text(value)})"
        case ast.Expr(ast.YieldFrom(values)):
            return f"nodes.extend({function.text(values)})"
        case ast.Return(None):
            return "return nodes"
    return None


def _without_types(node: ast.AST, function: Function) -> str | None:
    match node:
        case ast.FunctionDef(name, ast.arguments(args=arguments), returns=ast.expr() as returns):
            body = function.text(node).split(function.text(returns) + ":\n", 1)[1]
            return f"def {name}({', '.join(each.arg for each in arguments)}):\n{body}"
        case ast.AnnAssign(target, value=value):
            return f"{function.text(target)} = {function.text(value)}" if value else ""
        case ast.Expr(ast.Constant(str())):  # a docstring
            return ""
    return None


def _without_events(node: ast.AST, function: Function) -> str | None:
    match node:
        case ast.Expr(ast.Yield(ast.Call(ast.Name(name)))) if hasattr(events, name):
            return ""
        case ast.Expr(ast.Yield(None | ast.Constant(None))):
            return ""
        case ast.YieldFrom(call):
            return function.text(call)
    return None


def _on_dicts(node: ast.AST, function: Function) -> str | None:
    match node:
        case ast.Call(ast.Attribute(graph, name), arguments) if name in _METHODS:
            listed = ", ".join(map(function.text, arguments))
            return _METHODS[name].format(function.text(graph), listed)
        case ast.Attribute(graph, name) if name in _ATTRIBUTES:
            return _ATTRIBUTES[name].format(function.text(graph))
    return None


def _table_in(function: Function) -> str:
    """Its first table with a value for each node: the distances, or else what it has visited."""
    tables = (
        name
        for node in function.nodes
        for name, value in _assigned(node)
        if function.text(value).startswith(("distances(", "dict.fromkeys("))
    )
    return next(tables)


def _without_goals(node: ast.AST, function: Function) -> str | None:
    match node:
        case ast.If(ast.Compare(_, [ast.In()], [ast.Name("goals")]), orelse=[]):
            return ""
        case ast.If(ast.Name(found), [ast.Return(ast.Name(given))], []) if found == given:
            return ""
        case ast.Call(ast.Attribute(ast.Name("goals"), "isdisjoint")):
            return "True"
    body = function.definition.body
    if node in body and any(map(_never_ends, body[: body.index(node)])):
        return ""
    return None


def _never_ends(statement: ast.stmt) -> bool:
    is_forever = isinstance(statement, ast.While) and ast.unparse(statement.test) == "True"
    return is_forever and not any(isinstance(node, ast.Break) for node in ast.walk(statement))


def _giving(table: str, node: ast.AST, function: Function) -> str | None:
    if not isinstance(node, ast.Return) or function.text(node) == f"return {table}":
        return None
    inner = (part for part in function.definition.body if isinstance(part, ast.FunctionDef))
    return None if any(node in ast.walk(part) for part in inner) else f"return {table}"


def _without_unused(node: ast.AST, function: Function) -> str | None:
    """Drop the variables that only events read, and a last `return None` that only mypy needs."""
    if isinstance(node, ast.FunctionDef):
        returns = {ast.unparse(part) for part in ast.walk(node) if isinstance(part, ast.Return)}
        if returns == {"return None"} and isinstance(node.body[-1], ast.Return):
            return function.text(node).rpartition("\n")[0]
    pairs = _assigned(node)
    kept = [(name, value) for name, value in pairs if _acts(value) or _is_read(name, function)]
    if len(kept) < len(pairs):
        names = ", ".join(name for name, _ in kept)
        return names and f"{names} = {', '.join(function.text(value) for _, value in kept)}"
    if len(pairs) == 1 and not _is_read(pairs[0][0], function):
        return function.text(pairs[0][1])
    return None


def _assigned(node: ast.AST) -> list[tuple[str, ast.expr]]:
    match node:
        case ast.Assign([ast.Name(name)], value):
            return [(name, value)]
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            names = [target.id for target in targets if isinstance(target, ast.Name)]
            return list(zip(names, values, strict=True)) if len(names) == len(values) else []
    return []


def _is_read(name: str, function: Function) -> bool:
    """Other than to work out its own next value."""
    values = (value for node in function.nodes for to, value in _assigned(node) if to == name)
    own = {node for value in values for node in ast.walk(value)}
    for node in function.nodes:
        match node:
            case ast.Name(read, ast.Load()) if read == name and node not in own:
                return True
            case ast.AugAssign(ast.Name(read)) if read == name:
                return True
            case ast.Nonlocal(names) if name in names:
                return True
    return False


def _acts(value: ast.expr) -> bool:
    """Whether it may change something, as `queue.pop()` does."""
    calls = (node for node in ast.walk(value) if isinstance(node, ast.Call))
    return any(not hasattr(builtins, ast.unparse(call.func)) for call in calls)


@cache
def with_order(source: str) -> str:
    """Wherever two nodes are compared, compare their `order` instead."""
    function = Function(source)
    function.apply(_ordering)
    return str(function)


def _ordering(node: ast.AST, function: Function) -> str | None:
    match node:
        case ast.Call(ast.Name("min" | "max" | "sorted" as name), [nodes], []):
            if not isinstance(nodes, ast.GeneratorExp | ast.ListComp):
                return f"{name}({function.text(nodes)}, key=order)"
        case ast.Tuple([*_, key, last]) if node in _queue_entries(function):
            place = "_order" if isinstance(node.ctx, ast.Store) else f"order({function.text(last)})"
            if function.text(key) != place:
                before, own, after = function.text(node).rpartition(function.text(last))
                return f"{before}{place}, {own}{after}"
    return None


def _queue_entries(function: Function) -> list[ast.expr]:
    """The tuples that go into a heap or come out of it. Each ends with its node."""
    entries: list[ast.expr] = []
    names = set()
    for node in function.nodes:
        match node:
            case ast.Assign([entry], ast.Call(ast.Name("heappop"))):
                entries.append(entry)
            case ast.Call(ast.Name("heappush"), [queue, entry]):
                entries.append(entry)
                names |= {function.text(queue), function.text(entry)}
    values = (value for node in function.nodes for name, value in _assigned(node) if name in names)
    return entries + [n for value in values for n in ast.walk(value) if isinstance(n, ast.Tuple)]
