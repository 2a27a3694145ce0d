"""One edge at a time: a node's step is split into its own, and one for each edge that it tries.

A search tells only of the edges that change something. It tries them in the graph's order, so the
others are known too, and its source stays as plain as the textbook's.
"""

from collections.abc import Iterator, Sequence
from typing import cast

from pathviz.core.algorithms import Family, Search
from pathviz.core.graph import Cost, Node
from pathviz.core.task import Task
from pathviz.playback import steps
from pathviz.playback.marks import FLAG_BITS
from pathviz.playback.recorders.labels import Entries


def edge_by_edge(search: Search, task: Task, entries: Entries) -> Entries:
    return (_between_calls if search.family is Family.CALLS else _after_each_node)(task, entries)


def _after_each_node(task: Task, entries: Entries) -> Entries:
    waiting = set(task.starts)
    for entry in entries:
        step = entry and entry[0]
        if (
            not entry
            or not isinstance(step, steps.Taken | steps.Scanned)
            or isinstance(step, steps.GoalTaken)
        ):
            yield entry
        else:
            nodes, marks, links = cast(tuple[Sequence[int], ...], entry[1:])
            yield from _split(task, step, list(zip(nodes, marks, links, strict=True)), waiting)


def _split(
    task: Task,
    step: steps.Taken | steps.Scanned,
    changes: list[tuple[Node, int, int]],
    waiting: set[Node],
) -> Entries:
    """The changes are the new mark and link of the node in hand, and then of those it relaxed."""
    (tail, mark, link), *relaxed = changes
    new = {head: (head_mark, head_link) for head, head_mark, head_link in relaxed}
    edges = task.graph.edges(tail)
    waiting.discard(tail)
    if isinstance(step, steps.Scanned):  # its work is counted in edges
        step, work_each = step._replace(work=step.work - len(edges), relaxed=0), 1
    else:
        step, work_each = step._replace(relaxed=0, waiting=len(waiting)), 0
    yield step, [tail], [mark], [link]
    for count, (head, weight) in enumerate(edges, 1):
        work, label = step.work + count * work_each, mark >> FLAG_BITS
        if head not in new:
            yield steps.EdgeTried(work, label, weight, len(waiting)), [tail, head], None, None
            continue
        waiting.add(head)
        used = steps.EdgeUsed(work, label, weight, len(waiting))
        yield used, [tail, head], [mark, new[head][0]], [link, new[head][1]]
        if head == tail:  # a negative loop has lowered the node in hand
            mark, link = new[head]


def _between_calls(task: Task, entries: Entries) -> Entries:
    calls: list[tuple[Node, Iterator[tuple[Node, Cost]]]] = []  # each with its untried edges
    work = 0
    for entry in entries:
        if entry and isinstance(step := entry[0], steps.Called | steps.Returned):
            node, is_call = int(entry[1][0]), isinstance(step, steps.Called)
            for head, weight in calls[-1][1] if calls else ():
                is_followed = is_call and head == node
                kind = steps.EdgeFollowed if is_followed else steps.EdgeTried
                yield (
                    kind(work, len(calls) - 1, weight, len(calls)),
                    [calls[-1][0], head],
                    None,
                    None,
                )
                if is_followed:
                    break
            if is_call:
                calls.append((node, iter(task.graph.edges(node))))
            else:
                calls.pop()
            work = step.work
        yield entry
