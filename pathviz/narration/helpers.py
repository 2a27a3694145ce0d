"""The helpers that a listing calls, and its unusual words, each with a page a click away."""

import inspect
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from pathviz.core.board import Board
from pathviz.core.events import Path
from pathviz.core.graph import Graph
from pathviz.core.heuristics import Heuristic
from pathviz.i18n import later, tr
from pathviz.narration.source import Function, source_of
from pathviz.narration.story import Listing

_CALL = re.compile(r"(?<!def )\b(\w+\.)?(\w+)\(")
_WORDS = {
    "yield": later(
        "“yield” tells the window what has just happened, so that it can draw a step. The search "
        "would work without these lines. “yield from f()” is a plain call of f, which passes its "
        "news on."
    ),
    "nonlocal": later("This variable belongs to the outer function, so all the calls share it."),
    "NOBODY": later("No node at all, such as the parent of a start."),
    "INFINITY": later("A number greater than any cost: ∞."),
    "COMPASS": later("The eight moves, each as (dx, dy)."),
    "Path": later(
        "Path(start) has no moves yet. A path has its last node, “end”, its number of moves, "
        "“length”, and its “cost”."
    ),
}


@cache
def links_of(function: Function) -> dict[str, Callable[[], Listing]]:
    """A helper is named with its brackets, as “scan()”, and any other word without."""
    code = "\n".join(source_of(function).lines)
    links: dict[str, Callable[[], Listing]] = {
        word: partial(_about, word) for word in re.findall(r"\w+", code) if word in _WORDS
    }
    for owner, name in _CALL.findall(code):
        helper = vars(Path).get(name) if owner else function.__globals__.get(name)
        if inspect.isfunction(helper) and helper is not function:
            links[name + "()"] = partial(_with_source, helper)
        elif owner == "graph.":
            links[name + "()"] = partial(_in_words, vars(Graph).get(name) or vars(Board)[name])
        elif name == "h":
            links[name + "()"] = partial(_in_words, Heuristic.of)
    return links


def _about(word: str) -> Listing:
    return Listing(note=tr(_WORDS[word]))


def _in_words(method: Function) -> Listing:
    """A map and a graph each answer in their own way, so only what it gives is told."""
    return Listing(note=tr(" ".join((inspect.getdoc(method) or "").split())))


def _with_source(function: Function) -> Listing:
    lines = source_of(function).listing(()).lines
    return replace(_in_words(function), lines=lines, links=links_of(function))
