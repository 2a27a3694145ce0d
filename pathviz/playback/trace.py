"""A whole run on a network, node by node: what a trace table is written from."""

from collections.abc import Sequence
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
        if isinstance(step, steps.Taken | steps.Scanned | steps.Returned | steps.EdgeUsed):
            nodes = nodes[1:]  # the first keeps its label
        elif isinstance(step, steps.EdgeTried):
            nodes = []
        written = [
            Label(node, label, run.parent(node), run.key(node))
            for node in dict.fromkeys(nodes)
            if (label := run.label(node)) is not None
        ]
        rows.append(Row(step, taken[0] if taken else None, written))
    run.seek(place)
    return rows


def so_far(rows: Sequence[Row], position: int) -> list[Row]:
    """The rows up to a step, with those of edges joined to the row of the node that tried them."""
    joined: list[Row] = []
    for row in rows[: position + 1]:
        if not isinstance(edge := row.step, steps.EdgeTried):
            joined.append(row)
            continue
        step, node, written = joined[-1]
        written = written + row.written
        if isinstance(step, steps.Taken):
            step = step._replace(relaxed=len(written), waiting=edge.waiting)
        elif isinstance(step, steps.Scanned):
            step = step._replace(relaxed=len(written), work=edge.work)
        joined[-1] = Row(step, node, written)
    return joined
