"""Graphs as documents: their tools, and what New, Generate and Clear do to them."""

from dataclasses import replace
from functools import partial

from pathviz.core.networks.generators import MAX_GENERATED_NODES, random_network
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.work import Slow
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.render.graph_frame import GraphFrame
from pathviz.ui.commands import filing
from pathviz.ui.commands import graph_strokes as strokes
from pathviz.ui.commands.command import Command, dropdown
from pathviz.ui.commands.filing import seeded_form
from pathviz.ui.commands.graph_typing import edit_selected, retype
from pathviz.ui.commands.mode_row import MOUSE, Editing
from pathviz.ui.commands.tools import taking
from pathviz.ui.dialogs.requests import Form, Reply, RunJob, Then, whole_field
from pathviz.ui.workspace.background import in_background
from pathviz.ui.workspace.library import FIRST_GRAPH
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.toolbox import KEYBOARD, Click, Tool
from pathviz.ui.workspace.workspace import Kind


def new(session: Session) -> Reply:
    blank = Document(Network(directed=session.home.graph.content.directed))
    return filing.replace_with(session, blank, then=partial(session.toolbox.take, NODE.tool))


def generate(session: Session) -> Form:
    count = whole_field(tr("Number of nodes"), 10, 1, MAX_GENERATED_NODES)
    directed = session.work.graph.content.directed

    def make(nodes: int, seed: int) -> Slow[Network]:
        return in_background(partial(random_network, nodes, seed, directed=directed))

    return seeded_form(session, tr("Random graph"), [count], make, quick_size=200)


def clear(session: Session) -> None:
    network = session.work.graph.content
    session.work.start_over(Network(directed=network.directed) if network.nodes else network)


def double_click(session: Session, first: Click) -> Then | None:
    """It renames a node or sets a weight. The picture may have moved, so the first click aims."""
    assert isinstance(first.frame, GraphFrame)
    document, tool = session.work.graph, session.toolbox.tool
    thing = first.frame.node_at(first.at) or first.frame.edge_at(first.at)
    has_edited = document.content is not first.content

    def name_a_new_node() -> Reply:
        if not has_edited:  # the first click only ended the name before
            session.press(first.frame, first.at, KEYBOARD)
            session.toolbox.release()
        name = session.work.view.selected
        return None if name is None else retype(session, name, first.at, is_new=True)

    def retype_only(thing: str | int) -> Reply:
        if has_edited:  # the first click moved the start or the goal
            document.undo()
        return retype(session, thing, first.at)

    if tool is ERASE.tool:  # or the second click would erase what lay underneath
        return (lambda: None) if has_edited else None
    if tool is EDGE.tool and has_edited:  # one edge ends at this node, and the next begins
        return None
    if thing is None:
        return name_a_new_node if tool is NODE.tool else None
    return partial(retype_only, thing)


def set_directed(session: Session, directed: bool) -> None:
    document = session.work.graph
    if directed != document.content.directed:
        document.edit(replace(document.content, directed=directed))


def _direction_text(directed: bool) -> str:
    return tr("Directed") if directed else tr("Undirected")


def _direction(directed: bool) -> Command:
    return Command(
        lambda session: _direction_text(directed),
        partial(set_directed, directed=directed),
        active=lambda session: session.work.graph.content.directed == directed,
    )


def tidy(session: Session) -> RunJob:
    job = laid_out(replace(session.work.graph.content, positions={}))
    return RunJob(tr("Laying out the graph…"), job, session.work.start_over)


NODE = taking(Tool(later("Node"), strokes.place_node), "S")
EDGE = taking(Tool(later("Edge"), strokes.draw_edge, snaps=True), "W")
ERASE = taking(Tool(later("Erase"), strokes.erase, snaps=True), "E")
START = taking(Tool(later("Start"), strokes.place_start, snaps=True), "A")
GOAL = taking(Tool(later("Goal"), strokes.place_goal, snaps=True), "B")
EDIT = Command(
    later("Edit a name, an h or a weight"),
    edit_selected,
    ("R",),
    lambda session: tr("Edit…"),
    ends_typing=False,
)
DIRECTION_MENU = dropdown(
    later("Directed or not, and the layout"),
    "O",
    lambda session: [_direction(False), _direction(True), Command(later("Lay out again"), tidy)],
    lambda session: _direction_text(session.work.graph.content.directed),
)
EDITING = Editing(
    Kind(Network, FIRST_GRAPH, Network),
    ERASE.tool,
    new,
    generate,
    clear,
    answering=strokes.mark_answer,
    mouse=(
        *MOUSE,
        (later("Double click"), later("Rename a node, or set a weight")),
        (later("Click, then digits"), later("A node’s h, or an edge’s weight")),
    ),
    double_click=double_click,
)
