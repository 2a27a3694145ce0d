"""From a search's events to the timeline's entries: one recorder for each family.

A step is entered only when the next begins, or the search ends, so it is whole and final.
"""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from pathviz.core import events
from pathviz.core.algorithms import Family, Search
from pathviz.core.events import Event, Path, Relax, Ring, Take
from pathviz.core.graph import NOBODY, Node
from pathviz.core.outcome import Better, Outcome, better_than, followed
from pathviz.core.task import Task
from pathviz.playback import steps
from pathviz.playback.marks import FAR_WAVE, FLAG_BITS, NUMBERED, REWRITTEN, SEEN, WAITING, mark
from pathviz.playback.steps import Step
from pathviz.playback.timeline import Entry

Entries = Iterator[Entry[Step] | None]
Stream = Iterator[Event | None]

PARENT_SHIFT = -NOBODY  # a parent is stored plus this, so that an untouched node has none


@dataclass
class Log:
    """What is learnt of a run beside its steps."""

    outcome: Outcome = field(default_factory=Outcome)
    better: Better | None = None
    joined: "array[int]" = field(default_factory=lambda: array("i"))  # the queue, in order
    best_paths: dict[int, Path] = field(default_factory=dict)  # by length
    program: events.Program | None = None
    variables: list[dict[str, str]] = field(default_factory=lambda: [{}])  # after each line


def entries(search: Search, task: Task, log: Log) -> Entries:
    yield from _RECORDERS[search.family](task, followed(search, task, log.outcome), log)
    log.better = yield from better_than(log.outcome, search, task)


def _start(task: Task, first_mark: int) -> Entry[Step]:
    return steps.Started(0, len(task.starts)), task.starts, first_mark, None


def _rings(task: Task, stream: Stream, log: Log) -> Entries:
    yield _start(task, mark(0))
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


def _two_waves(task: Task, stream: Stream, log: Log) -> Entries:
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
        held = (step, nodes, mark(ring.k, FAR_WAVE * ring.wave), None) if len(nodes) else None
    yield held


def _queue(task: Task, stream: Stream, log: Log) -> Entries:
    yield _start(task, mark(0, WAITING))
    frontier = dict.fromkeys(task.starts, (0, NOBODY + PARENT_SHIFT))  # label and parent
    log.joined.fromlist(task.starts)
    joined, queued, done = log.joined.append, mark(0, WAITING), mark(0)
    nodes: list[Node] = []
    marks: list[int] = []
    parents: list[int] = []
    taken = label = 0
    for event in stream:
        if type(event) is Relax:
            node, cost, parent = event.node, event.cost, event.parent + PARENT_SHIFT
            frontier[node] = cost, parent
            joined(node)
            nodes.append(node)
            marks.append(cost << FLAG_BITS | queued)
            parents.append(parent)
        elif type(event) is Take:
            if taken:
                step = steps.Taken(taken, label, len(nodes) - 1, len(frontier))
                yield step, nodes, marks, parents
            taken += 1
            label, parent = frontier.pop(event.node)
            nodes, marks, parents = [event.node], [label << FLAG_BITS | done], [parent]
        else:
            yield None
    if taken:
        kind = steps.GoalTaken if nodes[0] in task.goals else steps.Taken
        yield kind(log.outcome.work, label, len(nodes) - 1, len(frontier)), nodes, marks, parents


def _calls(task: Task, stream: Stream, log: Log) -> Entries:
    yield _start(task, SEEN)
    stack: list[Node] = [NOBODY]
    held: Entry[Step] | None = None
    for event in stream:
        match event:
            case events.Call(node, parent):
                yield held
                depth = len(stack) - 1
                called = steps.Called(log.outcome.work - (node in task.goals), depth)
                held = called, [node], mark(depth, WAITING), parent + PARENT_SHIFT
                stack.append(node)
            case events.Return(node):
                yield held
                stack.pop()
                depth = len(stack) - 1
                held = steps.Returned(log.outcome.work, depth), [node], mark(depth), None
            case _:
                yield None
    yield held


def _rounds(task: Task, stream: Stream, log: Log) -> Entries:
    """A node that is still at ∞ can offer nothing, so it gets no step."""
    yield _start(task, mark(0))
    known = dict.fromkeys(task.starts, (0, NOBODY + PARENT_SHIFT))  # label and parent
    changes: list[tuple[Node, int, int]] = []  # the node scanned, then those that it relaxed
    step: steps.Begun | steps.Scanned | None = None
    number = 0

    def entry() -> Entry[Step] | None:
        nodes, labels, parents = zip(*changes, strict=True) if changes else ((), (), ())
        told = step._replace(relaxed=len(nodes) - 1) if isinstance(step, steps.Scanned) else step
        return told and (told, nodes, [mark(label) for label in labels], parents)

    for event in stream:
        match event:
            case Relax(node, parent, cost):
                known[node] = cost, parent + PARENT_SHIFT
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


def _tries(task: Task, stream: Stream, log: Log) -> Entries:
    yield _start(task, mark(0))
    outcome, bound = log.outcome, 0
    path = Path(task.starts[0])
    held: Entry[Step] | None = None
    for event in stream:
        match event:
            case None:
                yield None
            case events.Arrive() | events.Keep() if held:
                if is_best := isinstance(event, events.Keep):
                    bound, log.best_paths[path.length] = path.length, path
                kind = steps.Kept if is_best else steps.Arrived
                held = kind(outcome.work, path.length, outcome.arrivals, bound), *held[1:]
            case events.Try(longer):
                yield held
                step = steps.Tried(outcome.work, longer.length, outcome.arrivals, bound)
                held, path = _redrawn(step, path, _parting(longer, path)), longer
            case events.Deepen(bound):
                yield held
                held = _redrawn(steps.Deepened(outcome.work, 0, 0, bound), path, [])
                path = Path(task.starts[0])
            case events.Exhaust():
                yield held
                best = [log.best_paths[bound]]
                while (before := best[-1].before) and before.length:
                    best.append(before)
                step = steps.Exhausted(outcome.work, bound, outcome.arrivals, bound)
                held = _redrawn(step, path, best[::-1])
    yield held


def _parting(new: Path, old: Path) -> list[Path]:
    """The new path's nodes, from where it leaves the old one."""
    ends = [new]
    while (new := new.before or new).length:
        while old.before and old.length > new.length:
            old = old.before
        if old is new:
            break
        ends.append(new)
    return ends[::-1]


def _redrawn(step: Step, old: Path, new_ends: list[Path]) -> Entry[Step]:
    """Rub out as much of the old path as is given up, and number the new nodes."""
    shared, gone = new_ends[0].length - 1 if new_ends else 0, []
    while old.before and old.length > shared:
        gone.append(old.end)
        old = old.before
    blank = [0] * len(gone)
    return (
        step,
        gone + [path.end for path in new_ends],
        blank + [mark(path.length) for path in new_ends],
        blank + [path.before.end + PARENT_SHIFT for path in new_ends if path.before],
    )


def _writes(task: Task, stream: Stream, log: Log) -> Entries:
    yield _start(task, mark(0))
    labels = dict.fromkeys(task.starts, 0)
    held: Entry[Step] | None = None
    for event in stream:
        if not isinstance(event, Relax):
            yield None
            continue
        yield held
        old, labels[event.node] = labels.get(event.node, 0), event.cost
        step = steps.Written(log.outcome.work, event.cost, old, len(labels))
        new_mark = mark(event.cost, REWRITTEN if old else 0)
        held = step, [event.node], new_mark, event.parent + PARENT_SHIFT
    yield held


def _student(task: Task, stream: Stream, log: Log) -> Entries:
    """One step for each call to `neighbours`, with the labels that were written after it."""
    yield _start(task, 0)
    marks: dict[Node, int] = {}
    touched: list[Node] = []  # since the last step; the node asked about comes first
    early: list[Node] = []  # labelled before any call
    asked = 0

    def entry() -> Entry[Step] | None:
        return (steps.Asked(asked), touched, [marks[n] for n in touched], None) if asked else None

    for event in stream:
        match event:
            case events.Program():
                log.program = event
            case events.Line():
                log.variables.append(event.variables)
                yield _ran(event, log.outcome.work)
            case Take(node):
                yield entry()
                fresh = [near for near in task.graph.neighbours(node) if near not in marks]
                marks.update(dict.fromkeys(fresh, SEEN | WAITING))
                marks[node] = marks.get(node, SEEN) & ~WAITING
                touched, early, asked = [node, *fresh, *early], [], asked + 1
            case events.Note(node, value):
                flags = marks.get(node, SEEN | WAITING) & (SEEN | WAITING)
                marks[node] = flags if value is None else value << FLAG_BITS | NUMBERED | flags
                (touched or early).append(node)
            case _:
                yield None
    yield entry()


def _ran(line: events.Line, work: int) -> Entry[Step]:
    def marked(node: events.Drawn) -> int:
        flags = SEEN * (node.is_seen or node.is_waiting) | WAITING * node.is_waiting
        return flags if node.value is None else mark(node.value, flags)

    return (
        steps.Ran(work, line.number, NOBODY if line.focus is None else line.focus),
        [each.node for each in line.changes],
        list(map(marked, line.changes)),
        [each.parent + PARENT_SHIFT for each in line.changes],
    )


_RECORDERS: dict[Family, Callable[[Task, Stream, Log], Entries]] = {
    Family.RINGS: _rings,
    Family.TWO_WAVES: _two_waves,
    Family.QUEUE: _queue,
    Family.PRIORITY: _queue,
    Family.CALLS: _calls,
    Family.ROUNDS: _rounds,
    Family.TRIES: _tries,
    Family.WRITES: _writes,
    Family.STUDENT: _student,
}
