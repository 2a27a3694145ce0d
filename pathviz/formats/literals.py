"""JSON, and lists and dictionaries pasted from a program. They are parsed, and never run."""

import ast
import json
import math
import re
import textwrap
import warnings
from contextlib import suppress
from typing import Any

from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.table import written
from pathviz.i18n import tr

MAX_PYTHON = 2_000_000  # characters; Python's parser needs hundreds of bytes for each
_TARGET = r"""[\w.:\[\]'", ]{1,60}=[ \t]*+"""  # as in data["roads"] =
_OPENING = re.compile(rf"^[ \t]*+(?:{_TARGET})?(?:[\w.]+\()*(?:[\[{{]|dict\()", re.MULTILINE)
_WRAPPERS = ("array", "list", "set", "frozenset", "tuple", "Graph", "DiGraph", "UndirectedGraph")
_NAMES = {"inf": math.inf, "infinity": math.inf, "maxsize": math.inf, "null": None}


def is_literal(text: str) -> bool:
    """It may follow a title, comments or imports, but no row of a table or a map."""
    found = _OPENING.search(text[:3000])
    return bool(found) and bool(re.search(r"[\]})][\s;,]*$", text[-3000:], re.M))


def parse_literal(text: str) -> Any:
    """The first list or dictionary in the text."""
    found = _OPENING.search(text)
    assert found
    start = text.rfind("\n", 0, found.start() + 1) + 1
    try:
        with suppress(ValueError):
            return json.loads(text[start:])
        if len(text) > MAX_PYTHON:
            raise InputError(tr("this is not valid JSON, and Python is read only up to 2 MB"))
        source = re.sub(r"^\s*(const|let|var) ", "", textwrap.dedent(text[start:]).lstrip())
        with warnings.catch_warnings(action="ignore"):
            return _first_value(ast.parse("\n" * text.count("\n", 0, start) + source).body)
    except SyntaxError as error:
        message = tr("this is not a whole list or dictionary; check its brackets and commas")
        raise InputError(message, error.lineno) from None
    except (RecursionError, MemoryError, TypeError, IndexError):
        raise unknown_shape() from None


def _first_value(statements: list[ast.stmt]) -> Any:
    """Rows pasted without their outer brackets are a statement each."""
    if statements[1:] and all(isinstance(each, ast.Expr) for each in statements):
        rows = [each.value for each in statements if isinstance(each, ast.Expr)]
        is_wrapped = (isinstance(row, ast.Tuple) and len(row.elts) == 1 for row in rows)
        return [
            _value(row)[0] if wrapped else _value(row)
            for row, wrapped in zip(rows, is_wrapped, strict=True)
        ]
    return _value(getattr(statements[0], "value", statements[0]))


def unknown_shape() -> InputError:
    return InputError(tr("this list or dictionary is not a map, a graph or a table"))


def as_table(value: Any) -> str:
    """The text of nested lists, of a list of objects, or of names with their points."""
    if isinstance(value, dict):
        value = _rows_in(value)
    if not value or not isinstance(value, list):
        raise unknown_shape()
    if all(isinstance(row, str) for row in value):
        return "\n".join(value)
    if all(isinstance(row, dict) for row in value):
        records = list(map(flattened, value))
        heading = list(dict.fromkeys(key for record in records[:100] for key in record))[:200]
        return written([heading, *([record.get(key) for key in heading] for record in records)])
    if all(isinstance(row, list) for row in value):
        return written(map(_cells, value))
    raise unknown_shape()


def flattened(record: dict[Any, Any]) -> dict[str, Any]:
    """With the keys of the objects inside it, as GeoJSON and others have them."""
    flat = {str(key): each for key, each in record.items() if not isinstance(each, dict | list)}
    for inner in (each for each in record.values() if isinstance(each, dict)):
        flat |= {str(key): each for key, each in inner.items() if not isinstance(each, dict | list)}
        if inner.get("type") == "Point" and isinstance(point := inner.get("coordinates"), list):
            flat |= dict(zip(("longitude", "latitude"), point, strict=False))
    return flat


def _rows_in(value: dict[Any, Any]) -> Any:
    if tables := [each for each in value.values() if _is_nested(each)]:
        return max(tables, key=len)
    if all(isinstance(each, dict) for each in value.values()):
        return [{"name": name, **each} for name, each in value.items()]
    return [[name, each] for name, each in value.items()]


def _is_nested(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], list | dict | str)


def _cells(row: list[Any]) -> list[Any]:
    """("Paris", (2, 48)) and ("A", "B", {"weight": 2}) are rows too."""
    cells: list[Any] = []
    for cell in row:
        inner = list(cell.values()) if isinstance(cell, dict) else cell
        cells += inner if isinstance(inner, list) else [inner]
    return [int(cell) if isinstance(cell, bool) else cell for cell in cells]


def _value(node: ast.AST, is_key: bool = False) -> Any:
    match node:
        case ast.Constant(str() | int() | float() | None as value):
            return value
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return (tuple if is_key else list)(_value(item, is_key) for item in items)
        case ast.Dict(keys, values) if all(keys):
            return {_value(k, True): _value(v) for k, v in zip(keys, values, strict=True) if k}
        case ast.Call(ast.Name("dict"), [], keywords):
            return {keyword.arg: _value(keyword.value) for keyword in keywords}
        case ast.Call(ast.Name("float"), [ast.Constant("inf" | "Inf" | "infinity")]):
            return math.inf
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), given) if name in _WRAPPERS:
            return _value(given[0]) if given else []
        case ast.Name(name) | ast.Attribute(attr=name) if name.lower() in _NAMES:
            return _NAMES[name.lower()]
        case ast.Name(name):  # such as a node's name without its quotes
            return name
    message = tr(
        "“{text}” is code, and only plain values are read", text=excerpt(ast.unparse(node))
    )
    raise InputError(message, getattr(node, "lineno", None))
