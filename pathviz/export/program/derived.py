"""A search, and all that it takes from its own file, in plain Python and the user's language."""

import ast
import inspect
import re
import symtable
from collections.abc import Callable, Container
from functools import cache, lru_cache
from types import ModuleType

from pathviz.export.program.plain import plain
from pathviz.export.program.writing import part
from pathviz.i18n import language, tr


def derived_parts(
    function: Callable[..., object], known: Container[str], needs_order: bool, is_tree: bool
) -> dict[str, str]:
    """By name: the function first, and then the imports, constants and helpers that it needs."""
    parts: dict[str, str] = {}

    def add(function: Callable[..., object], is_tree: bool = False) -> None:
        module = inspect.getmodule(function)
        assert module
        source = plain(function, needs_order, is_tree).source
        about = (inspect.getdoc(function) or inspect.getdoc(module) or "").partition("\n")[0]
        parts[function.__name__] = part(_translated(about), re.sub(" *# (.*)", _comment, source))
        for name in names_in(source):
            if name in parts or name in known or not hasattr(module, name):
                continue
            value = getattr(module, name)
            if inspect.isfunction(value) and value.__module__.startswith("pathviz."):
                add(value)
            else:
                parts[name] = _statements(module)[name]

    add(function, is_tree)
    return parts


@lru_cache
def names_in(code: str) -> list[str]:
    """The global names that it reads."""
    scopes, names = [symtable.symtable(code, "program", "exec")], []
    for scope in scopes:
        scopes += scope.get_children()
        symbols = scope.get_symbols()
        names += [each.get_name() for each in symbols if each.is_global() and each.is_referenced()]
    return names


@cache
def _statements(module: ModuleType) -> dict[str, str]:
    """For each constant, and each name from the standard library, the line that gives it."""
    statements = {}
    for statement in ast.parse(inspect.getsource(module)).body:
        match statement:
            case ast.Assign([ast.Name(name)]):
                statements[name] = ast.unparse(statement)
            case ast.Import(names) | ast.ImportFrom(_, names):
                if "pathviz" not in (line := ast.unparse(statement)):
                    statements |= {each.asname or each.name: line for each in names}
    return statements


def _comment(match: re.Match[str]) -> str:
    words = _translated(match[1])
    return words and match[0].replace(match[1], words)


def _translated(words: str) -> str:
    """Nothing, rather than English in another language's program."""
    if not words or language() == "en":
        return words
    return "" if tr(words) == words else tr(words).replace("\u00a0", " ")
