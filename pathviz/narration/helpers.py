"""The helpers that a listing calls, each with a page of its own a click away."""

import inspect
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from pathviz.core.board import Board
from pathviz.core.events import Path
from pathviz.core.graph import Graph
from pathviz.core.heuristics import Heuristic
from pathviz.i18n import tr
from pathviz.narration.source import Function, source_of
from pathviz.narration.story import Listing

_CALL = re.compile(r"(?<!def )\b(\w+\.)?(\w+)\(")


@cache
def links_of(function: Function) -> dict[str, Callable[[], Listing]]:
    links: dict[str, Callable[[], Listing]] = {}
    for owner, name in _CALL.findall("\n".join(source_of(function).lines)):
        helper = vars(Path).get(name) if owner else function.__globals__.get(name)
        if inspect.isfunction(helper) and helper is not function:
            links[name] = partial(_with_source, helper)
        elif owner == "graph.":
            links[name] = partial(_in_words, vars(Graph).get(name) or vars(Board)[name])
        elif name == "h":
            links[name] = partial(_in_words, Heuristic.of)
    return links


def _in_words(method: Function) -> Listing:
    """A map and a graph each answer in their own way, so only what it gives is told."""
    return Listing(note=tr(" ".join((inspect.getdoc(method) or "").split())))


def _with_source(function: Function) -> Listing:
    lines = source_of(function).listing(()).lines
    return replace(_in_words(function), lines=lines, links=links_of(function))
