"""Comments and values, as they are written in a program."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

WIDTH = 88


@dataclass(frozen=True)
class World:
    """A map or a graph, as pieces of a program."""

    data: str  # what a student edits
    parts: dict[str, str]  # helpers and constants by name; only those in use are written
    needs_order: bool  # Python would not sort its nodes as pathviz does
    unit: str  # the name of the cost that is shown as 1; empty where that is 1
    goals: str  # a list of them, as Python
    route: str  # `path`, as Python that gives it in words
    last_line: str = ""  # of the report on a path
    has_ascii_names: bool = True


@lru_cache
def comment(words: str) -> str:
    """Whatever the words hold, they stay inside the comment."""
    safe = "".join(sign if sign.isprintable() or sign == "\u00a0" else " " for sign in words)
    lines = textwrap.wrap(safe, WIDTH - 2)
    return "".join(f"# {line}\n" for line in lines).replace("\u00a0", " ")


def part(words: str, code: str) -> str:
    """Code under a comment."""
    return comment(words) + textwrap.dedent(code).strip("\n")


def quoted(text: str) -> str:
    written = repr(text)
    return written if '"' in text else f'"{written[1:-1]}"'


def said(words: str) -> str:
    """Words for the program to print."""
    return quoted(words.replace("\u00a0", " "))


def amount(value: float) -> str:
    return str(int(value)) if value == int(value) else repr(float(value))


def listed(opening: str, items: Iterable[str], closing: str, indent: str = "") -> str:
    """On one line if they fit, or else filling as many as they need."""
    items = list(items)
    if len(line := indent + opening + ", ".join(items) + closing) <= WIDTH:
        return line
    lines = [indent + opening]
    for item in items:
        if len(lines) == 1 or len(lines[-1]) + len(item) + 2 > WIDTH:
            lines.append(indent + "   ")
        lines[-1] += f" {item},"
    return "\n".join([*lines, indent + closing])
