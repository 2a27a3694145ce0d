"""The recorders of the searches that follow one path at a time."""

from pathviz.core import events
from pathviz.core.events import Path
from pathviz.core.graph import INFINITY, NOBODY, Node
from pathviz.core.task import Task
from pathviz.playback import steps
from pathviz.playback.log import PARENT_SHIFT, Log
from pathviz.playback.marks import SEEN, WAITING, mark
from pathviz.playback.recorders.labels import Entries, Stream, started
from pathviz.playback.steps import Step
from pathviz.playback.timeline import Entry


def calls(task: Task, stream: Stream, log: Log) -> Entries:
    yield started(task, SEEN)
    stack: list[Node] = [NOBODY]
    held: Entry[Step] | None = None
    for event in stream:
        match event:
            case events.Call(node, parent):
                yield held
                depth = len(stack) - 1
                work = log.outcome.work
                called = steps.Called(work - 1 if node in task.goals else work, depth)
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


def tries(task: Task, stream: Stream, log: Log) -> Entries:
    yield started(task, mark(0))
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


def deepening(task: Task, stream: Stream, log: Log) -> Entries:
    """Only the path in hand has labels, as that is all that the search remembers."""
    yield started(task, mark(0, WAITING))
    drawn, outcome = list(task.starts), log.outcome
    held: Entry[Step] | None = None
    number = limit = least_cut = 0
    for event in stream:
        match event:
            case events.Deepen(limit):
                yield held
                number, least_cut = number + 1, INFINITY
                marks = [0] * len(drawn) + [mark(0, WAITING)] * len(task.starts)
                held = steps.Limited(outcome.work, limit, number), drawn + task.starts, marks, 0
                drawn = list(task.starts)
            case events.Enter(path, f) | events.Cut(path, f):
                yield held
                kind: type[steps.Entered | steps.CutOff] = steps.Entered
                if isinstance(event, events.Cut):
                    kind, least_cut = steps.CutOff, min(least_cut, f)
                gone, drawn[path.length :] = drawn[path.length :], [path.end]
                blank, parent = [0] * len(gone), path.before.end if path.before else NOBODY
                held = (
                    kind(outcome.work, f, limit, least_cut),
                    [*gone, path.end],
                    [*blank, mark(path.cost, WAITING)],
                    [*blank, parent + PARENT_SHIFT],
                )
            case _:
                yield None
    yield held
