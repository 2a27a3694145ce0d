"""A whole run on a network, node by node: what a trace table is written from."""

from typing import NamedTuple

from pathviz.core.graph import Node
from pathviz.playback import steps
from pathviz.playback.search_run import SearchRun
from pathviz.playback.steps import Step


class Label(NamedTuple):
    node: Node
    value: int
    parent: Node
    key: int  # in a priority queue


class Row(NamedTuple):
    step: Step
    taken: Node | None
    written: list[Label]


def trace_of(run: SearchRun, limit: int) -> list[Row]:
    """A row for each step of the search that is recorded so far, up to the limit."""
    place, rows = run.position, []
    for number in range(min(run.search_end, limit) + 1):
        run.seek(number)
        step, nodes = run.now, run.timeline.nodes(number).tolist()
        taken = None if isinstance(step, steps.Started | steps.Grown) else run.focus().tolist()
        if isinstance(step, steps.Taken | steps.Scanned | steps.Returned):
            nodes = nodes[1:]  # the first keeps its label
        written = [
            Label(node, label, run.parent(node), run.key(node))
            for node in dict.fromkeys(nodes)
            if (label := run.label(node)) is not None
        ]
        rows.append(Row(step, taken[0] if taken else None, written))
    run.seek(place)
    return rows
