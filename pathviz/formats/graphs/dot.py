"""Graphviz's DOT. A weight is `weight`, or a numeric `label`; a node may have `h` and `pos`."""

import io
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from itertools import accumulate, product
from typing import Any

from pathviz.core.networks.editing import renamed
from pathviz.core.networks.network import MAX_NAME, Edge, Network, Point
from pathviz.formats.errors import InputError
from pathviz.formats.files import real_number
from pathviz.formats.graphs.checks import checked, node_named, weight_from
from pathviz.formats.graphs.saved_graph import plain
from pathviz.i18n import tr

MAX_DOT_EDGES = 5000  # the parser takes seconds for this many
MAX_DOT_CHARACTERS = 500_000
MAX_NESTING = 5  # its time doubles with each level of braces

_COMMENT = r"(?:\s|//[^\n]*|#[^\n]*|/\*.*?\*/)*+"
_STRING = r'"(?:[^"\\]|\\.)*+"'
_OPENING = re.compile(
    rf"^[ \t]*(strict\s+)?(di)?graph\b\s*(\w+|{_STRING})?{_COMMENT}\{{",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)

Attributes = dict[str, str]


def is_dot(text: str) -> bool:
    return _OPENING.search(text[:20_000]) is not None


def write_dot(network: Network) -> str:
    def listed(**values: str) -> str:
        return ", ".join(f"{key}={_quoted(value)}" for key, value in values.items() if value)

    kind, link = ("digraph", "->") if network.directed else ("graph", "--")
    lines = (
        [f"graph [{ends}]"]
        if (ends := listed(start_node=network.start or "", goal_node=network.goal or ""))
        else []
    )
    for name in network.nodes:
        at = network.positions.get(name)
        known = listed(
            h=plain(network.h.get(name)), pos=",".join(map(plain, at)) + "!" if at else ""
        )
        lines.append(_quoted(name) + f" [{known}]" * bool(known))
    # Graphviz lays out by `weight`, and wants it whole, so the weight goes in the label.
    lines += [
        f"{_quoted(tail)} {link} {_quoted(head)} [{listed(label=plain(weight))}]"
        for tail, head, weight in network.edges
    ]
    return (
        f"{kind} {_quoted(network.title)} {{\n" + "".join(f"  {line}\n" for line in lines) + "}\n"
    )


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def parse_dot(text: str) -> Network:
    opening = _OPENING.search(text)
    assert opening
    graph = _parsed("\n" * text.count("\n", 0, opening.start()) + text[opening.start() :])
    nodes: dict[str, Attributes] = {}
    settings = _unquoted_all(graph["attributes"])
    edges = list(_walk(graph, {"link": graph["type"].lower()}, nodes, settings))
    positions = {name: _point(given["pos"]) for name, given in nodes.items() if given.get("pos")}
    h = {name: weight_from(given["h"], None) for name, given in nodes.items() if given.get("h")}
    title = settings.get("label") or _unquoted(graph["name"]).removeprefix(
        "G" * (graph["name"] == "G")
    )
    network = checked(edges, nodes, graph["type"].lower() == "digraph", title, positions, h)
    start, goal = (
        node_named(network, settings[key]) if key in settings else None
        for key in ("start_node", "goal_node")
    )
    return _labelled(replace(network, start=start, goal=goal), nodes)


def _labelled(network: Network, nodes: dict[str, Attributes]) -> Network:
    """A node is called what Graphviz would write in it, unless two would then be alike."""
    labels = {name: given["label"] for name, given in nodes.items() if given.get("label")}
    is_plain = all(len(label) <= MAX_NAME and label[0] not in "<\\" for label in labels.values())
    if not is_plain or len({labels.get(name, name) for name in nodes}) < len(nodes):
        return network
    return replace(renamed(network, labels), aliases=labels)


def _parsed(text: str) -> dict[str, Any]:
    bare = re.sub(_STRING + "?", "", text[:MAX_DOT_CHARACTERS])
    if len(text) > MAX_DOT_CHARACTERS or len(re.findall("--|->", bare)) > MAX_DOT_EDGES:
        message = tr(
            "DOT is read up to {limit} edges and 500 kB; give a larger graph as a list of edges",
            limit=MAX_DOT_EDGES,
        )
        raise InputError(message)
    depths = accumulate(1 if brace == "{" else -1 for brace in re.findall("[{}]", bare))
    if max(depths, default=0) > MAX_NESTING:
        raise InputError(tr("braces are nested more than {limit} deep", limit=MAX_NESTING))
    import pydot  # only DOT pays for the import

    with redirect_stdout(io.StringIO()) as complaint, suppress(RecursionError, ValueError):
        if graphs := pydot.graph_from_dot_data(text):
            return dict(graphs[0].obj_dict)
    line = re.search(r"line:(\d+)", complaint.getvalue())
    raise InputError(tr("this is not valid DOT"), int(line[1]) if line else None)


def _walk(
    graph: dict[str, Any], defaults: Attributes, nodes: dict[str, Attributes], settings: Attributes
) -> Iterator[Edge]:
    """The edges in the order written. The nodes and the graph's settings are noted on the way."""
    kinds = ("nodes", "edges", "subgraphs")
    statements = [(kind, each) for kind in kinds for same in graph[kind].values() for each in same]
    for kind, statement in sorted(statements, key=lambda pair: pair[1].get("sequence") or 0):
        given = _unquoted_all(statement["attributes"])
        if kind == "subgraphs":
            yield from _walk(statement, defaults, nodes, {})
        elif kind == "edges":
            ends: list[dict[str, Attributes]] = [{}, {}]
            for end, point in zip(ends, statement["points"], strict=True):
                if isinstance(point, str):
                    end[_name(point)] = {}
                else:  # a -> {b c}
                    yield from _walk(point, defaults, end, {})
                nodes.update({name: nodes.get(name, {}) | end[name] for name in end})
            yield from _edges(ends[0], ends[1], defaults | given)
        elif (keyword := statement["name"].lower()) in ("node", "edge", "graph"):
            defaults = defaults | given if keyword == "edge" else defaults
            settings.update(given if keyword == "graph" else {})
        else:
            nodes.setdefault(_name(statement["name"]), {}).update(given)


def _edges(tails: Iterable[str], heads: Collection[str], given: Attributes) -> Iterator[Edge]:
    weight = 1.0
    if "weight" in given:
        weight = weight_from(given["weight"], None)
    elif amount := re.fullmatch(
        r"([-−]?[0-9.,]*[0-9](?:e[-+]?[0-9]+)?) ?[^\W\d]{0,4}", given.get("label", "")
    ):
        weight = weight_from(amount[1], None)
    way = given.get("dir", "forward")
    for tail, head in product(tails, heads):
        if way != "back":
            yield Edge(tail, head, weight)
        if way == "back" or (way in ("both", "none") and given["link"] == "digraph"):
            yield Edge(head, tail, weight)


def _name(written: str) -> str:
    """Without its port, as in a:north."""
    quoted = re.match(_STRING, written, re.DOTALL)
    return _unquoted(quoted[0] if quoted else written.split(":")[0])


def _unquoted(written: object) -> str:
    text = str(written)
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = re.sub(r'\\(["\\n])', lambda escape: escape[1].replace("n", " "), text[1:-1])
    return " ".join(text.split())


def _unquoted_all(attributes: dict[str, object]) -> Attributes:
    return {_unquoted(key).lower(): _unquoted(value) for key, value in attributes.items()}


def _point(text: str) -> Point:
    x, y, *_ = *text.rstrip("!").split(","), ""
    return real_number(x, None), real_number(y, None)
