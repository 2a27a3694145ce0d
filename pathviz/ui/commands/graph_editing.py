"""Graphs as documents: their tools and forms, and what New, Generate and Clear do to them."""

from dataclasses import replace
from functools import partial

from pathviz.core.networks import editing
from pathviz.core.networks.generators import MAX_GENERATED_NODES, random_network
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import MAX_WEIGHT, Network
from pathviz.core.work import Slow
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import typable, typed_number
from pathviz.formats.graphs.checks import check_name
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.ui.commands import filing
from pathviz.ui.commands import graph_strokes as strokes
from pathviz.ui.commands.command import Command, dropdown
from pathviz.ui.commands.filing import seeded_form
from pathviz.ui.commands.mode_row import Editing
from pathviz.ui.commands.tools import taking
from pathviz.ui.dialogs.requests import Field, Form, Reply, RunJob, optional_real_field, whole_field
from pathviz.ui.workspace.background import in_background
from pathviz.ui.workspace.library import FIRST_GRAPH
from pathviz.ui.workspace.session import Session
from pathviz.ui.workspace.toolbox import Tool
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


def edit_selected(session: Session) -> Form | None:
    selected = session.work.view.selected
    session.work.stop_typing()
    if selected is None:
        session.tell(tr("Click a node or an edge first."))
        return None
    return (
        _node_form(session, selected)
        if isinstance(selected, str)
        else _edge_form(session, selected)
    )


def _node_form(session: Session, name: str) -> Form:
    document = session.work.graph
    network = document.content

    def read_name(typed: str) -> str:
        new_name = check_name(typed)
        if new_name != name and new_name in network.nodes:
            raise InputError(tr("there is already a node “{name}”", name=excerpt(new_name)))
        return new_name

    def done(new_name: str, h: float | None) -> None:
        edited = editing.rename_node(editing.set_h(network, name, h), name, new_name)
        if edited is not network:
            document.edit(edited)

    h = optional_real_field(
        tr("h, the estimate for A*"), network.h.get(name), -MAX_WEIGHT, MAX_WEIGHT
    )
    return Form(tr("Node"), [Field(tr("Name"), name, read_name), h], done)


def _edge_form(session: Session, place: int) -> Form:
    document = session.work.graph
    network, edge = document.content, document.content.edges[place]

    def done(weight: float) -> None:
        if (edited := editing.set_weight(network, place, weight)) is not network:
            document.edit(edited)

    read = partial(typed_number, low=-MAX_WEIGHT, high=MAX_WEIGHT, kind=float)
    return Form(network.edge_name(edge), [Field(tr("Weight"), typable(edge.weight), read)], done)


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
    Kind(Network, FIRST_GRAPH, Network), ERASE.tool, new, generate, clear, None, strokes.mark_answer
)
