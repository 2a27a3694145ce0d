"""From a search's events to the timeline's entries: one recorder for each family.

A step is entered only when the next begins, or the search ends, so it is whole and final.
"""

from collections.abc import Callable

from pathviz.core.algorithms import Family, Search
from pathviz.core.audit import audit
from pathviz.core.outcome import better_than, followed
from pathviz.core.task import Task
from pathviz.playback.log import Log
from pathviz.playback.recorders import labels, paths, student
from pathviz.playback.recorders.edges import edge_by_edge
from pathviz.playback.recorders.labels import Entries, Stream

_RECORDERS: dict[Family, Callable[[Task, Stream, Log], Entries]] = {
    Family.RINGS: labels.rings,
    Family.TWO_WAVES: labels.two_waves,
    Family.QUEUE: labels.queue,
    Family.PRIORITY: labels.priority_queue,
    Family.JUMPS: labels.jumps,
    Family.ROUNDS: labels.rounds,
    Family.WRITES: labels.writes,
    Family.CALLS: paths.calls,
    Family.TRIES: paths.tries,
    Family.DEEPENING: paths.deepening,
    Family.STUDENT: student.student,
}


def entries(search: Search, task: Task, log: Log, by_edge: bool = False) -> Entries:
    own = _RECORDERS[search.family](task, followed(search, task, log.outcome), log)
    yield from edge_by_edge(search, task, own) if by_edge else own
    better = yield from better_than(log.outcome, search, task)
    if search.is_counter_example(task.graph):
        log.audit = yield from audit(task)
    log.better = better
