"""JSON, and lists and dictionaries pasted from a program. They are parsed, and never run."""

import ast
import json
import math
import re
import textwrap
import warnings
from contextlib import suppress
from typing import Any

from pathviz.formats.account import Account, line_at
from pathviz.formats.columns import MAX_COLUMNS
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import in_one_form, plain_name
from pathviz.formats.table import written
from pathviz.i18n import tr

MAX_PYTHON = 2_000_000  # characters; Python's parser needs hundreds of bytes for each
_TARGET = r"""[\w.:\[\]'", ]{1,60}=[ \t]*+"""  # as in data["roads"] =
_OPENING = re.compile(rf"^[ \t]*+(?:{_TARGET})?(?:[\w.]+\()*(?:[\[{{]|dict\()", re.MULTILINE)
_WRAPPERS = ("array", "list", "set", "frozenset", "tuple", "Graph", "DiGraph")
_NAMES = {"inf": math.inf, "infinity": math.inf, "maxsize": math.inf, "null": None}


class Undirected(dict[Any, Any]):
    """Lists of neighbours inside UndirectedGraph(…), which adds the ways back."""


def is_literal(text: str) -> bool:
    """It may follow a title, comments or imports, but no row of a table or a map."""
    found = _OPENING.search(text[:3000])
    return bool(found) and bool(re.search(r"[\]})][\s;,]*$", text[-3000:], re.M))


def parse_literal(text: str, account: Account) -> Any:
    """The first list or dictionary in the text."""
    found = _OPENING.search(text)
    assert found
    start = text.rfind("\n", 0, found.start() + 1) + 1
    first_line = line_at(text, start)
    try:
        with suppress(json.JSONDecodeError):
            value = json.loads(text[start:], object_pairs_hook=_without_repeats)
            account.use_span(first_line)
            return value
        if len(text) > MAX_PYTHON:
            raise InputError(tr("this is not valid JSON, and Python is read only up to 2 MB"))
        source = re.sub(r"^\s*(const|let|var) ", "", textwrap.dedent(text[start:]).lstrip())
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse("\n" * (first_line - 1) + source).body
        rows = [each.value for each in statements if isinstance(each, ast.Expr)]
        if len(rows) > 1 and len(rows) == len(statements):  # pasted without their outer brackets
            account.use_span(first_line, statements[-1].end_lineno)
            return [_value(_without_comma(row)) for row in rows]
        account.use_span(first_line, statements[0].end_lineno)
        return _value(getattr(statements[0], "value", statements[0]))
    except InputError:
        raise
    except SyntaxError as error:
        message = tr("this is not a whole list or dictionary; check its brackets and commas")
        raise InputError(message, error.lineno) from None
    except (RecursionError, MemoryError, TypeError, IndexError, ValueError):
        raise unknown_shape() from None


def _without_comma(row: ast.expr) -> ast.expr:
    return row.elts[0] if isinstance(row, ast.Tuple) and len(row.elts) == 1 else row


def _without_repeats(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    """A parser would keep only the last value of a key, and say nothing."""
    value: dict[Any, Any] = {}
    for key, each in pairs:
        if value.setdefault(key, each) != each:
            raise InputError(tr("the key “{key}” is given twice", key=excerpt(str(key))))
    return value


def unknown_shape() -> InputError:
    return InputError(tr("this list or dictionary is not a map, a graph or a table"))


def as_table(value: Any, account: Account) -> str:
    """The text of nested lists, of a list of objects, or of names with their points."""
    if isinstance(value, dict):
        value = _rows_in(value, account)
    if not value or not isinstance(value, list):
        raise unknown_shape()
    if all(isinstance(row, str) for row in value):
        return in_one_form("\n".join(value))
    if all(isinstance(row, dict) for row in value):
        records = list(map(flattened, value))
        keys = list(dict.fromkeys(key for record in records for key in record))
        account.not_used(keys[MAX_COLUMNS:])
        heading = keys[:MAX_COLUMNS]
        return written([heading, *([record.get(key) for key in heading] for record in records)])
    if all(isinstance(row, list) for row in value):
        return written(map(_cells, value))
    raise unknown_shape()


def flattened(record: dict[Any, Any], depth: int = 4) -> dict[str, Any]:
    """With the keys of the objects inside it, as GeoJSON and others have them."""
    inner = {key: _sole(each) for key, each in record.items()}
    flat = {str(key): each for key, each in inner.items() if not isinstance(each, dict)}
    if record.get("type") == "Point" and isinstance(flat.get("coordinates"), list):
        flat |= dict(zip(("longitude", "latitude"), flat.pop("coordinates"), strict=False))
    for each in inner.values():
        if isinstance(each, dict) and depth:
            flat |= flattened(each, depth - 1)
    return flat


def name_of(value: Any) -> str:
    if isinstance(value, tuple | list):  # a cell of a grid
        return ",".join(map(str, value))
    return plain_name(value)


def flag_of(value: Any) -> bool | None:
    return {"true": True, "1": True, "false": False, "0": False}.get(str(value).lower())


def _sole(value: Any) -> Any:
    """A list of one object is that object."""
    is_sole = isinstance(value, list) and len(value) == 1 and isinstance(value[0], dict)
    return value[0] if is_sole else value


def _rows_in(value: dict[Any, Any], account: Account) -> Any:
    if tables := [key for key, each in value.items() if _is_nested(each)]:
        longest = max(tables, key=lambda key: len(value[key]))
        account.not_used(str(key) for key in value if key != longest)
        return value[longest]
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
            parts = [_value(item, is_key) for item in items]
            return tuple(parts) if is_key else parts
        case ast.Dict(keys, values) if all(keys):
            pairs = zip(filter(None, keys), values, strict=True)
            return _without_repeats([(_value(key, True), _value(each)) for key, each in pairs])
        case ast.Call(ast.Name("dict"), [], keywords):
            return {keyword.arg: _value(keyword.value) for keyword in keywords}
        case ast.Call(ast.Name("float"), [ast.Constant("inf" | "Inf" | "infinity")]):
            return math.inf
        case ast.Call(ast.Name("UndirectedGraph") | ast.Attribute(attr="UndirectedGraph"), [lists]):
            return Undirected(_value(lists))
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
