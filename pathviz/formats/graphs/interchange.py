"""GraphML, GML and Pajek, which networkx parses."""

import re
import warnings
from dataclasses import replace
from typing import Any

from pathviz.core.networks.network import Network
from pathviz.formats.errors import InputError, printable
from pathviz.formats.graphs.checks import check_edge_count
from pathviz.formats.graphs.records import network_of_records
from pathviz.i18n import tr

_OPENINGS = {
    "GraphML": re.compile(r"<(\w+:)?graphml\b"),
    "GML": re.compile(r"^[ \t]*graph\s*\[\s", re.MULTILINE),
    "Pajek": re.compile(r"^\*vertices\s+\d{1,6}\b", re.MULTILINE | re.IGNORECASE),
}


def format_of(text: str) -> str | None:
    return next((name for name, opening in _OPENINGS.items() if opening.search(text[:5000])), None)


def parse_interchange(text: str, notes: list[str]) -> Network:
    if "<!ENTITY" in text:  # a few of them can expand to gigabytes
        raise InputError(tr("XML that defines entities is not read"))
    check_edge_count(len(re.findall(r"<edge\b|\bedge\s*\[", text)))
    graph = _parsed(text.lstrip(), format_of(text))
    for_nodes, for_edges = (graph.graph.get(f"{part}_default", {}) for part in ("node", "edge"))
    nodes = {key: for_nodes | record for key, record in graph.nodes.items()}
    edges = ((tail, head, for_edges | record) for tail, head, record in graph.edges(data=True))
    return replace(network_of_records(nodes, edges, notes), directed=graph.is_directed())


def _parsed(text: str, name: str | None) -> Any:
    import networkx as nx  # only these formats pay for the import

    try:
        with warnings.catch_warnings(action="ignore"):
            if name == "GraphML":
                return nx.parse_graphml(text, force_multigraph=True)
            return nx.parse_gml(text, label="id") if name == "GML" else nx.parse_pajek(text)
    except Exception as error:  # its parsers let through whatever bad input causes
        detail = printable(str(error)[:120])
        raise InputError(
            tr("this is not valid {format}: {detail}", format=name, detail=detail)
        ) from error
