"""The recorder of a student's own search."""

from pathviz.core import events
from pathviz.core.events import Take
from pathviz.core.graph import NOBODY, Node
from pathviz.core.task import Task
from pathviz.playback import steps
from pathviz.playback.log import PARENT_SHIFT, Log
from pathviz.playback.marks import FLAG_BITS, NUMBERED, SEEN, WAITING, mark
from pathviz.playback.recorders.labels import Entries, Stream, started
from pathviz.playback.steps import Step
from pathviz.playback.timeline import Entry


def student(task: Task, stream: Stream, log: Log) -> Entries:
    """One step for each call to `neighbours`, with the labels that were written after it."""
    yield started(task, 0)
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
        flags = SEEN if node.is_seen else 0
        if node.is_waiting:
            flags = SEEN | WAITING
        return flags if node.value is None else mark(node.value, flags)

    return (
        steps.Ran(work, line.number, NOBODY if line.focus is None else line.focus),
        [each.node for each in line.changes],
        list(map(marked, line.changes)),
        [each.parent + PARENT_SHIFT for each in line.changes],
    )
