"""The recorders of the searches that spread labels from node to node."""

from collections.abc import Iterator

import numpy as np

from pathviz.core import events
from pathviz.core.events import Event, Relax, Ring, Take
from pathviz.core.graph import NOBODY, Node
from pathviz.core.task import Task
from pathviz.playback import steps
from pathviz.playback.log import PARENT_SHIFT, Log
from pathviz.playback.marks import FAR_WAVE, FLAG_BITS, REWRITTEN, WAITING, mark
from pathviz.playback.steps import Step
from pathviz.playback.timeline import Entry

Entries = Iterator[Entry[Step] | None]
Stream = Iterator[Event | None]

NO_PARENT = NOBODY + PARENT_SHIFT


def started(task: Task, first_mark: int) -> Entry[Step]:
    return steps.Started(0, len(task.starts)), task.starts, first_mark, None


def rings(task: Task, stream: Stream, log: Log) -> Entries:
    yield started(task, mark(0))
    held: Entry[Step] | None = None
    for ring in stream:
        if type(ring) is not Ring:
            yield None
            continue
        yield held
        work, size = log.outcome.work, len(ring.nodes)
        step = steps.Grown(work, ring.k, work + size)
        held = (step, ring.nodes, mark(ring.k), None) if size else None
    yield held


def two_waves(task: Task, stream: Stream, log: Log) -> Entries:
    ends = [*task.starts, *sorted(task.goals)]
    marks = [mark(0)] * len(task.starts) + [mark(0, FAR_WAVE)] * len(task.goals)
    yield steps.Started(0, len(set(ends))), ends, marks, None
    seen = np.zeros(task.graph.size, bool)
    seen[ends], labelled = True, len(set(ends))
    held: Entry[Step] | None = None
    for ring in stream:
        if type(ring) is not Ring:
            yield None
            continue
        yield held
        nodes = np.asarray(ring.nodes, np.intp)
        labelled += len(nodes) - int(np.count_nonzero(seen[nodes]))
        seen[nodes] = True
        step = (steps.FarGrown if ring.wave else steps.Grown)(log.outcome.work, ring.k, labelled)
        held = (
            (step, nodes, mark(ring.k, FAR_WAVE if ring.wave else 0), None) if len(nodes) else None
        )
    yield held


def queue(task: Task, stream: Stream, log: Log) -> Entries:
    yield started(task, mark(0, WAITING))
    log.joined.fromlist(task.starts)
    yield from _takes(task, stream, log, dict.fromkeys(task.starts, NO_PARENT))


def priority_queue(task: Task, stream: Stream, log: Log) -> Entries:
    begin = next(stream)
    assert isinstance(begin, events.Begin)
    offers = {rank[-1]: log.offers.add(NOBODY, 0, rank) for rank in begin.queue}
    yield steps.Started(0, len(offers)), list(offers), mark(0, WAITING), list(offers.values())
    yield from _takes(task, stream, log, offers)


def jumps(task: Task, stream: Stream, log: Log) -> Entries:
    def with_sweeps_logged() -> Stream:
        for event in stream:
            if type(event) is Take:
                log.sweeps.begin_step()
            elif type(event) is events.Sweep and event.first != event.last:
                log.sweeps.add(event, task.board.moves_between(event.first, event.last))
            yield event

    return priority_queue(task, with_sweeps_logged(), log)


def _takes(task: Task, stream: Stream, log: Log, first_links: dict[Node, int]) -> Entries:
    """A step for each node taken. A node's link is its offer or, in a plain queue, its parent."""
    frontier = {start: (0, link) for start, link in first_links.items()}
    is_plain, queued, done = bool(log.joined), mark(0, WAITING), mark(0)
    nodes: list[Node] = []
    marks: list[int] = []
    links: list[int] = []
    taken = label = 0
    for event in stream:
        if type(event) is Relax:
            node, cost = event.node, event.cost
            if is_plain:
                log.joined.append(node)
                link = event.parent + PARENT_SHIFT
            else:
                link = log.offers.add(event.parent, event.weight, event.rank)
            frontier[node] = cost, link
            nodes.append(node)
            marks.append(cost << FLAG_BITS | queued)
            links.append(link)
        elif type(event) is Take:
            if taken:
                yield steps.Taken(taken, label, len(nodes) - 1, len(frontier)), nodes, marks, links
            taken += 1
            label, link = frontier.pop(event.node)
            nodes, marks, links = [event.node], [label << FLAG_BITS | done], [link]
        else:
            yield None
    if taken:
        kind = steps.GoalTaken if nodes[0] in task.goals else steps.Taken
        yield kind(log.outcome.work, label, len(nodes) - 1, len(frontier)), nodes, marks, links


def rounds(task: Task, stream: Stream, log: Log) -> Entries:
    """A node that is still at ∞ can offer nothing, so it gets no step."""
    yield started(task, mark(0))
    known = dict.fromkeys(task.starts, (0, 0))  # label and offer
    changes: list[tuple[Node, int, int]] = []  # the node scanned, then those that it relaxed
    step: steps.Begun | steps.Scanned | None = None
    number = 0

    def entry() -> Entry[Step] | None:
        if not isinstance(step, steps.Scanned):
            return step and (step, (), None, None)
        nodes, labels, offers = zip(*changes, strict=True)
        marks = [mark(label) for label in labels]
        return step._replace(relaxed=len(nodes) - 1), nodes, marks, offers

    for event in stream:
        match event:
            case Relax(node, parent, cost, weight, rank):
                known[node] = cost, log.offers.add(parent, weight, rank)
                changes.append((node, *known[node]))
            case events.Round(number):
                yield entry()
                step, changes = steps.Begun(log.outcome.work, number), []
            case events.Scan(node) if node in known:
                yield entry()
                step = steps.Scanned(log.outcome.work, known[node][0], 0, number)
                changes = [(node, *known[node])]
            case _:
                yield None
    yield entry()


def writes(task: Task, stream: Stream, log: Log) -> Entries:
    for start in task.starts:
        log.pushes.push(start)
    yield started(task, mark(0))
    labels, in_hand = dict.fromkeys(task.starts, 0), NOBODY
    held: Entry[Step] | None = None
    for event in stream:
        if not isinstance(event, Relax):
            yield None
            continue
        yield held
        while in_hand != event.parent:  # a node that writes nothing leaves the stack unseen
            in_hand = log.pushes.pop()
        log.pushes.push(event.node)
        old, labels[event.node] = labels.get(event.node, 0), event.cost
        step = steps.Written(log.outcome.work, event.cost, old, len(labels))
        new_mark = mark(event.cost, REWRITTEN if old else 0)
        held = step, [event.node], new_mark, event.parent + PARENT_SHIFT
    yield held
