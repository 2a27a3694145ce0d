"""Questions that the class answers before the app does. Every valid answer counts."""

from dataclasses import dataclass

from pathviz.core.board import STRAIGHT
from pathviz.core.problem import Cell
from pathviz.core.steps import Kind
from pathviz.core.tour.annealing import chance
from pathviz.i18n import number, tr
from pathviz.narration.methods import PRIORITY_NAMES
from pathviz.narration.search_story import RINGED, SearchNarrator
from pathviz.narration.tour_story import decision, stakes
from pathviz.playback.tour_run import TourRun


@dataclass(frozen=True)
class Question:
    step: int  # on show while the class thinks
    reveal: int  # on show with the feedback
    prompt: str
    why: str
    valid: frozenset[Cell] = frozenset()
    wants_all: bool = False  # mark every valid cell, rather than any one
    kept: bool | None = None  # the answer, where the question is about a proposal


def search_question(narrator: SearchNarrator) -> Question | None:
    run, name = narrator.run, narrator.name
    kinds = [Kind.TAKE, Kind.TAKE_TARGET] if run.search.has_queue else []
    if name in RINGED:
        kinds += [Kind.RING, Kind.FAR_RING, Kind.LAST_RING, Kind.NO_PATH]
    if name in ("wavefront", "wavefront-cells", "stack"):
        kinds += [Kind.PATH, Kind.FOUND]
    step = run.timeline.first(*kinds, start=run.timeline.position + 1)
    if step is None or not run.task.targets.isdisjoint(run.task.origins):
        return None
    run.timeline.seek(step - 1)
    if run.timeline.kind(step) in (Kind.TAKE, Kind.TAKE_TARGET):
        return _next_taken(narrator, step)
    if run.timeline.kind(step) in (Kind.PATH, Kind.FOUND):
        return _next_on_way_back(narrator, step)
    return _next_ring(narrator, step)


def _next_ring(narrator: SearchNarrator, step: int) -> Question:
    run, two_waves = narrator.run, narrator.name == "bidirectional"
    label = ((step + 1) // 2 if two_waves else step) + narrator.zero
    origin = narrator.b if two_waves and step % 2 == 0 else narrator.a
    return Question(
        step - 1,
        step,
        tr("Mark every cell of ring {k} round {a}. If it is empty, mark none.", k=label, a=origin),
        tr(
            "Ring {k} is every free neighbour of ring {previous} that this wave has not labelled.",
            k=label,
            previous=label - 1,
        ),
        frozenset(run.board.cells(run.timeline.cells(step))),
        wants_all=True,
    )


def _next_on_way_back(narrator: SearchNarrator, step: int) -> Question:
    run = narrator.run
    is_first = step == run.search_end + 1
    here = int(run.timeline.cells(step)[0] if is_first else run.timeline.cells(step - 1)[-1])
    lower = (run.label(here) or 0) - 1
    valid = [near for near in run.board.neighbours(here) if run.label(near) == lower]
    return Question(
        step - 1,
        step,
        tr(
            "The way back has come to the cell labelled {k}. Pick the next cell.",
            k=lower + 1 + narrator.zero,
        ),
        tr(
            "Any neighbour labelled {k} will do: each lies on a shortest path.",
            k=lower + narrator.zero,
        ),
        frozenset(run.board.cells(valid)),
    )


def _next_taken(narrator: SearchNarrator, step: int) -> Question:
    run, priority = narrator.run, narrator.run.search.priority
    queue = [(priority(g, h) if priority else g, cell) for cell, g, h in run.queue(run.board.size)]
    least = queue[0][0]
    if priority:
        why = tr(
            "It takes the least {key}, here {value}. "
            "Any tie counts; the search prefers the lower h.",
            key=PRIORITY_NAMES[narrator.name],
            value=number(least / STRAIGHT),
        )
    else:
        why = tr(
            "Any waiting cell with the least label, {k}, counts. The queue takes the oldest.",
            k=least + narrator.zero,
        )
    return Question(
        step - 1,
        step,
        tr("Pick the open cell that the search takes next."),
        why,
        frozenset(run.board.cell(cell) for key, cell in queue if key == least),
    )


def tour_question(run: TourRun) -> Question | None:
    """The next proposal that lengthens the tour; if one is near, one with a real chance."""
    worse = []
    for step in range(run.position + 1, min(run.position + 60, run.last) + 1):
        proposal = run.lanes[0].at(step)[1]
        if proposal and proposal.delta > 0:
            worse.append((step, proposal))
            if chance(proposal.delta, proposal.temperature) > 0.1:
                worse = worse[-1:]
                break
    if not worse:
        return None
    step, proposal = worse[0]
    prompt = stakes(proposal)[0] + " " + tr("Is the change kept?")
    return Question(step, step, prompt, decision(proposal)[0], kept=proposal.kept)
