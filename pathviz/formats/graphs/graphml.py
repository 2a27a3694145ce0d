"""GraphML, with its defaults and nested graphs, and as yEd writes it."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from pathviz.core.networks.network import Network
from pathviz.formats import columns
from pathviz.formats.account import Account, line_at
from pathviz.formats.errors import InputError, excerpt, printable
from pathviz.formats.files import plain_name
from pathviz.formats.graphs.checks import (
    check_attribute_count,
    check_edge_count,
    check_node_count,
    unknown_node,
)
from pathviz.formats.graphs.records import (
    Link,
    by_arrowheads,
    network_of,
    note_arrowheads,
    turned_up,
)
from pathviz.i18n import tr

_XML = re.compile(r"\s*+<\?xml|.{0,5000}?<(\w+:)?graphml\b", re.DOTALL)


def is_xml(text: str) -> bool:
    return _XML.match(text) is not None


def parse_graphml(text: str, account: Account) -> Network:
    check_edge_count(len(re.findall(r"<(?:\w+:)?edge\b", text)))
    check_node_count(len(re.findall(r"<(?:\w+:)?node\b", text)))
    root = _parsed(text)
    account.use_span()
    if not (graphs := root.findall("{*}graph")):
        message = tr("this is XML (“{name}”), but holds no GraphML graph", name=_tag(root))
        raise InputError(message)
    graph = graphs[0]
    if len(graphs) > 1:
        account.guess(tr("The file holds {count} graphs. The first was read.", count=len(graphs)))
    if graph.find(".//{*}hyperedge") is not None:
        raise InputError(tr("an edge must join two nodes, and this file has hyperedges"))
    keys = _Keys(root)
    stated, links, nodes, groups = list[Link](), list[Link](), {}, set[str]()
    for part in [graph, *graph.findall(".//{*}graph")]:
        is_directed = (part.get("edgedefault") or graph.get("edgedefault")) == "directed"
        for node in part.findall("{*}node"):
            nodes[name := plain_name(node.get("id", ""))] = keys.record(node) | _drawn_node(node)
            if node.find("{*}graph") is not None:
                groups.add(name)
        for edge in part.findall("{*}edge"):
            tail, head = (plain_name(edge.get(end, "")) for end in ("source", "target"))
            is_one_way = (
                edge.get("directed") or edge.get("isDirect", str(is_directed))
            ).lower() in ("true", "1")
            stated.append(Link(tail, head, keys.record(edge) | _label(edge), is_one_way))
            links.append(_as_drawn(stated[-1], edge))
    ends = {end for link in links for end in link[:2]}
    if "" in ends:
        raise unknown_node("", None)
    note_arrowheads(stated, links, account)
    account.not_used([*sorted(groups - ends), *keys.record(graph)])
    nodes = {name: record for name, record in nodes.items() if name in ends or name not in groups}
    return network_of(nodes, links, account)


def _parsed(text: str) -> Element:
    try:
        return fromstring(text.lstrip())
    except DefusedXmlException:  # a few entities can expand to gigabytes
        raise InputError(tr("XML that defines entities is not read")) from None
    except (ParseError, ValueError) as error:
        detail, line, *_ = *re.split(r": line (\d+)", str(error)), "1"
        message = tr(
            "this is not valid {format}: {detail}", format="GraphML", detail=printable(detail)
        )
        above = line_at(text, len(text) - len(text.lstrip())) - 1
        raise InputError(message, above + int(line)) from error


class _Keys:
    """The attributes that a file declares."""

    def __init__(self, root: Element) -> None:
        self._names: dict[str, str] = {}
        self._defaults: dict[str, dict[str, str]] = {"node": {}, "edge": {}}
        for key in root.findall("{*}key"):
            name = self._names[key.get("id", "")] = key.get("attr.name") or key.get("id", "")
            for kind, defaults in self._defaults.items():
                value = key.findtext("{*}default", "").strip()
                is_weight = columns.column([name], columns.WEIGHT) is not None
                if (
                    value
                    and key.get("for", "all") in (kind, "all")
                    and not (is_weight and kind == "node")
                ):
                    defaults[name] = value
                    check_attribute_count(len(defaults))

    def record(self, element: Element) -> dict[str, str]:
        """Also what some programs write in the tag itself, as in <edge weight="2">."""
        own = ("id", "source", "target", "directed", "isDirect", "edgedefault")
        record = self._defaults.get(_tag(element), {}) | {
            name: value for name, value in element.items() if name not in own
        }
        for data in element.findall("{*}data"):
            is_drawing = data.find(".//{*}NodeLabel") is not None or bool(_label(element))
            value = (data.text or "") if is_drawing else " ".join(data.itertext())
            if value := value.strip():
                record[self._names.get(key := data.get("key", ""), key)] = value
        return record


def _tag(element: Element) -> str:
    return excerpt(element.tag.rpartition("}")[2])


def _label(element: Element) -> dict[str, str]:
    """All that yEd writes on a node or an edge."""
    tags = ("NodeLabel", "EdgeLabel", "Label.Text")
    labels = (label for tag in tags for label in element.iterfind(f"{{*}}data//{{*}}{tag}"))
    text = plain_name(" ".join(label.text or "" for label in labels))
    return {"label": text} if text else {}


def _drawn_node(node: Element) -> dict[str, str]:
    box = node.find("{*}data//{*}Geometry")
    at = {} if box is None else {"x": box.get("x", ""), "y": turned_up(box.get("y", ""))}
    return _label(node) | at


def _as_drawn(link: Link, edge: Element) -> Link:
    """yEd calls every graph directed, and only its arrowheads tell."""
    arrows = edge.find("{*}data//{*}Arrows")
    if arrows is None:
        return link
    return by_arrowheads(link, *(arrows.get(end, "none") != "none" for end in ("source", "target")))
