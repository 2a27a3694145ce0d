"""Typing a node's name and h, or an edge's weight: in a form, or in its place on the graph."""

from functools import partial

from pathviz.core.networks import editing
from pathviz.core.networks.network import MAX_WEIGHT, Network, Point
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import typable, typed_number
from pathviz.formats.graphs.checks import check_name
from pathviz.i18n import tr
from pathviz.playback.document import Document
from pathviz.render.graph_frame import GraphFrame
from pathviz.ui.dialogs.requests import Field, Form, Retype, optional_real_field
from pathviz.ui.workspace.session import Session


def _name_field(network: Network, name: str) -> Field:
    def read(typed: str) -> str:
        new_name = check_name(typed)
        if new_name != name and new_name in network.nodes:
            raise InputError(tr("there is already a node “{name}”", name=excerpt(new_name)))
        return new_name

    return Field(tr("Name"), name, read)


def _weight_field(network: Network, place: int) -> Field:
    read = partial(typed_number, low=-MAX_WEIGHT, high=MAX_WEIGHT, kind=float)
    return Field(tr("Weight"), typable(network.edges[place].weight), read)


def _keep(document: Document[Network], edited: Network, same_stroke: bool = False) -> None:
    if edited is not document.content:
        document.edit(edited, same_stroke)


def _set_weight(document: Document[Network], place: int, weight: float) -> None:
    _keep(document, editing.set_weight(document.content, place, weight))


def edit_selected(session: Session) -> Form | None:
    selected, document = session.work.view.selected, session.work.graph
    session.work.stop_typing()
    network = document.content
    if selected is None:
        session.tell(tr("Click a node or an edge first, or simply double-click it."))
        return None
    if isinstance(selected, int):
        title, field = network.edge_name(network.edges[selected]), _weight_field(network, selected)
        return Form(title, [field], partial(_set_weight, document, selected))

    def done(name: str, h: float | None) -> None:
        _keep(document, editing.rename_node(editing.set_h(network, selected, h), selected, name))

    h = optional_real_field(
        tr("h, the estimate for A*"), network.h.get(selected), -MAX_WEIGHT, MAX_WEIGHT
    )
    return Form(tr("Node"), [_name_field(network, selected), h], done)


def retype(
    session: Session, thing: str | int, near: Point | None = None, is_new: bool = False
) -> Retype:
    """`near` tells which of two panes is meant. A new node and its name are one step of undo."""
    session.work.stop_typing()
    document, frame = session.work.graph, session.frame_at(near) or session.frames()[0]
    assert isinstance(frame, GraphFrame)
    network, at = document.content, frame.pixel_of(thing)
    if isinstance(thing, int):
        return Retype(at, _weight_field(network, thing), partial(_set_weight, document, thing))

    def rename(name: str) -> None:
        _keep(document, editing.rename_node(network, thing, name), same_stroke=is_new)

    return Retype(at, _name_field(network, thing), rename)
