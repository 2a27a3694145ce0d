"""Two wavefronts, one from each end, that take turns to grow by a whole ring.

Whole rings make the first meeting a shortest path: had a shorter one existed, the two
waves would have overlapped a turn earlier. Taking turns cell by cell loses that promise.
"""

from itertools import chain, count

from pathviz.core.board import Task
from pathviz.core.flood import Flood, as_list
from pathviz.core.searches.endings import stop, way_back
from pathviz.core.steps import FAR_WAVE, Kind, Step, Steps, mark


def bidirectional(task: Task) -> Steps:
    near, far = floods = Flood(task.board), Flood(task.board)
    waves = near.rings(task.origins), far.rings(sorted(task.targets))
    rings = [as_list(next(wave)) for wave in waves]
    ends = rings[0] + rings[1]
    marks = [mark(0)] * len(rings[0]) + [mark(0, FAR_WAVE)] * len(rings[1])
    yield Step(Kind.START, ends, marks, (0, 0, len(ends), len(ends)))

    meeting = [cell for cell in task.origins if cell in task.targets]
    expanded, labelled = 0, len(ends)
    for turn in count():
        if meeting:
            break
        side, label = turn % 2, turn // 2 + 1
        expanded += len(rings[side])
        ring = rings[side] = as_list(next(waves[side], []))
        if not ring:
            yield stop(Kind.NO_PATH, expanded)
            return
        other_labels = floods[1 - side].labels
        meeting = [cell for cell in ring if other_labels[cell] >= 0]
        labelled += len(ring) - len(meeting)
        kind = Kind.LAST_RING if meeting else (Kind.RING, Kind.FAR_RING)[side]
        yield Step(kind, ring, mark(label, FAR_WAVE * side), (expanded, label, len(ring), labelled))

    middle = min(meeting)
    to_target = list(far.downhill(middle))
    yield from way_back(task, chain(to_target[:0:-1], near.downhill(middle)), expanded)
