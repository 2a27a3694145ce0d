"""On a graph, each edge that is tried may be a step of its own."""

from dataclasses import replace

from pathviz.core.setup import Mode
from pathviz.i18n import later, tr
from pathviz.playback.search_run import SearchRun
from pathviz.ui.commands.command import Command
from pathviz.ui.workspace.session import Session


def _applies(session: Session) -> bool:
    work = session.work
    if work.setup.mode is not Mode.GRAPH or work.setup.graph.rival:
        return False
    return work.setup.graph.search.suited_to(work.graph.content).can_go_by_edge


def _toggle(session: Session) -> None:
    work = session.work
    before = work.show.recording
    work.configure(replace(work.setup.graph, by_edge=not work.setup.graph.by_edge))
    work.record_ahead()
    if isinstance(before, SearchRun) and isinstance(run := work.show.recording, SearchRun):
        work.player.go_to(run.place_of(before))


BY_EDGE = Command(
    later("One edge at a time"),
    _toggle,
    ("J",),
    lambda session: tr("By edge", directed=session.work.graph.content.directed),
    active=lambda session: session.work.setup.graph.by_edge and _applies(session),
    enabled=_applies,
)
