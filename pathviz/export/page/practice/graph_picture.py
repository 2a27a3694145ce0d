"""A graph to practise on, laid out as the window would in a pane of a phone's shape."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

from pygame import Rect, Vector2

from pathviz.core.graph import Node
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.work import finish
from pathviz.export.page.markup import Html, tag
from pathviz.export.page.practice.picture import Picture
from pathviz.formats.errors import InputError
from pathviz.i18n import tr
from pathviz.narration.in_words import graph_in_words
from pathviz.render.canvas import frozen
from pathviz.render.graph_fitting import Fit, fitted
from pathviz.render.graph_layout import GraphLayout
from pathviz.render.graph_style import Form, Wording, styles_for, widest
from pathviz.render.graph_subject import Kind, Subject
from pathviz.render.graph_wires import arrowhead

# From the smallest up: a phone shrinks the larger ones to its width, and their type with them.
PANES = ((440, 320), (490, 380), (490, 580), (560, 760), (700, 920), (900, 1150))
ROOMY = 0.24  # the share of a pane that nodes and labels may cover; more would bend the graph
ARROW = 15


def graph_picture(
    network: Network, values: set[tuple[str, str]], has_weights: bool, has_h: bool
) -> Picture:
    # No badge is drawn round a value, and the room that its rim would take holds the “=”.
    room = widest(sorted(value.replace("=", "") for value, _ in values))
    wording = Wording(room, has_weights=has_weights)
    fit = _whole(network, wording)
    layout, graph = fit.layout, fit.subject.graph
    assert layout
    edge_of = {}
    for place, (tail, head) in enumerate(graph.drawn.tolist()):
        if graph.counts[place]:
            edge_of[tail, head] = place
            if not network.directed:
                edge_of[head, tail] = place
    places = range(len(network.edges))
    ends = {network.goal: "goal", network.start: "start"}
    pieces = [_halo(layout, graph.number[name], end) for name, end in ends.items() if name]
    pieces += [_edge(layout, place, network.directed) for place in places]
    pieces += [_weight(layout, place) for place in places if has_weights]
    pieces += [_node(layout, node, network) for node in range(graph.size)]
    return Picture(
        area=_used(layout),
        pieces=pieces,
        names=network.nodes,
        spot_of={node: node for node in range(graph.size)},
        edge_of=edge_of,
        columns=0,
        in_words=graph_in_words(network, has_weights, has_h),
        style=f"--value:{layout.style.size}px",
    )


def _whole(network: Network, wording: Wording) -> Fit:
    """Where its own positions leave it too crowded, it is laid out afresh."""
    for positions in (network.positions, {}):
        subject = Subject(finish(laid_out(replace(network, positions=positions))), wording)
        covered = subject.covered(styles_for(network.nodes, wording, 1)[-1])
        for pane in [pane for pane in PANES if covered <= ROOMY * prod(pane)] or PANES[-1:]:
            if (fit := fitted(subject, pane, 1)).is_whole:
                return fit
    raise InputError(
        tr(
            "this graph is too crowded for a phone, with every name and weight in sight; "
            "move its nodes apart, or remove some edges"
        )
    )


def _used(layout: GraphLayout) -> tuple[int, int, int, int]:
    bends = (Rect(point, (1, 1)) for wire in layout.wires.values() for point in wire.points)
    boxes = (box.inflate(10, 10) for box in layout.boxes.values())
    first, *others = *boxes, *layout.labels.values(), *bends
    return frozen(first.unionall(others).inflate(6, 6))


def _points(points: Sequence[Vector2]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _edge(layout: GraphLayout, place: int, is_directed: bool) -> Html:
    points = layout.wires[place].points
    head, shaft = arrowhead(points, ARROW) if is_directed else ([], points)
    return tag(
        "g",
        tag("polyline", points=_points(shaft)),
        tag("polygon", points=_points(head)) if head else "",
        class_="edge",
    )


def _weight(layout: GraphLayout, place: int) -> Html:
    _, words, label = layout.wires[place]
    text = tag("text", words, x=label.centerx, y=label.centery)
    return tag("g", _rect(label, 5, None), text, class_="weight")


def _halo(layout: GraphLayout, node: int, end: str) -> Html:
    """It lies under the edges, so that it hides no arrow."""
    corner = layout.style.radius // (3 if end == "goal" else 1)
    return _rect(layout.boxes[node].inflate(10, 10), corner + 5, f"halo {end}")


def _node(layout: GraphLayout, node: Node, network: Network) -> Html:
    name, box, style = network.nodes[node], layout.boxes[node], layout.style
    parts = [_rect(box, style.radius // (3 if name == network.goal else 1), "body")]
    label = layout.shown(Kind.LABEL, node)
    if style.form is Form.DISC:
        size = style.name_size(name)
        parts.append(tag("text", name, class_="name", x=box.centerx, y=box.centery, font_size=size))
    elif label:
        for words in style.name_lines(name):
            y = label.top + style.line // 2 + 2
            parts.append(tag("text", words, class_="beside", x=label.centerx, y=y))
            label = Rect(label.left, label.top + style.line, label.width, label.height - style.line)
    if label:
        parts.append(tag("text", class_="value", x=label.centerx, y=label.centery))
    return tag("g", *parts, class_="spot")


def _rect(area: Rect, corner: int, kind: str | None) -> Html:
    return tag("rect", class_=kind, x=area.x, y=area.y, width=area.w, height=area.h, rx=corner)
