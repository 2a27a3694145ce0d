"""Graphviz's DOT. A weight is `weight`, a numeric `label` or `len`; a node may have `h`, `pos`."""

from dataclasses import replace

from pathviz.core.networks.network import Network
from pathviz.formats.account import Account, spans
from pathviz.formats.graphs.checks import node_named
from pathviz.formats.graphs.dot_syntax import Attributes, DotEdge, DotGraph, find_graph
from pathviz.formats.graphs.records import Link, by_arrowheads, network_of, note_arrowheads
from pathviz.formats.graphs.saved_graph import plain
from pathviz.i18n import tr

_ARROWHEADS = {  # at the tail and at the head
    "forward": (False, True),
    "back": (True, False),
    "both": (True, True),
    "none": (False, False),
}
_DRAWING = (  # numbers that only say how an edge looks
    "arrowsize color colorscheme fillcolor fontcolor fontname fontsize head_lp id key labelangle "
    "labeldistance labelfontsize lhead lp ltail pos style tail_lp xlp"
)


def is_dot(text: str) -> bool:
    return find_graph(text[:100_000]) is not None


def parse_dot(text: str, account: Account) -> Network:
    graph = DotGraph(text, find_graph(text) or 0)
    account.use_span(graph.first_line, graph.last_line)
    if hidden := [edge.line for edge in graph.edges if _is_invisible(edge)]:
        account.guess(
            tr("Invisible edges were left out. Their lines: {lines}.", lines=spans(hidden))
        )
    stated = [
        Link(edge.tail, edge.head, edge.attributes, graph.is_directed, edge.line)
        for edge in graph.edges
        if not _is_invisible(edge)
    ]
    links = list(map(_as_drawn, stated))
    note_arrowheads(stated, links, account)
    nodes = {name: _node_record(name, given) for name, given in graph.nodes.items()}
    network = network_of(nodes, links, account, label_is_second=True, not_weights=_DRAWING.split())
    account.not_used(
        key for given in graph.nodes.values() for key in given if key not in ("label", "h", "pos")
    )
    start, goal = (
        node_named(network, graph.settings[key]) if key in graph.settings else None
        for key in ("start_node", "goal_node")
    )
    return replace(
        network,
        directed=network.directed or (graph.is_directed and not links),
        title=graph.settings.get("label") or ("" if graph.name == "G" else graph.name),
        start=start,
        goal=goal,
    )


def _is_invisible(edge: DotEdge) -> bool:
    return "invis" in edge.attributes.get("style", "")


def _as_drawn(link: Link) -> Link:
    given = link.record
    if "dir" not in given and "arrowhead" not in given:
        return link
    at_tail, at_head = _ARROWHEADS.get(given.get("dir", ""), (False, link.is_one_way))
    rest = {key: given[key] for key in given if key not in ("dir", "arrowhead", "arrowtail")}
    drawn = by_arrowheads(
        link,
        at_tail and given.get("arrowtail") != "none",
        at_head and given.get("arrowhead") != "none",
    )
    return link if drawn == link else drawn._replace(record=rest)


def _node_record(name: str, given: Attributes) -> Attributes:
    record = {key: given[key] for key in ("label", "h") if given.get(key)}
    if "label" in record:
        record["label"] = record["label"].replace("\\N", name)
    if given.get("pos"):
        record["x"], record["y"], *_ = *given["pos"].rstrip("!").replace(" ", "").split(","), ""
    return record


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
        lines.append(f"{_quoted(name)} [{known}]" if known else _quoted(name))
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
