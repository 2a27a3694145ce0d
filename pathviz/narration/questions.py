"""Questions that the class answers before the app does. Every valid answer counts."""

from pathviz.core.algorithms import Family
from pathviz.core.outcome import Ending
from pathviz.core.tour.annealing import chance
from pathviz.i18n import tr
from pathviz.narration.amounts import stated
from pathviz.narration.narrator import Narrator
from pathviz.narration.question import Question
from pathviz.narration.tour_story import decision, stakes
from pathviz.playback import steps
from pathviz.playback.tour_run import TourRun


def search_question(narrator: Narrator) -> Question | None:
    """About the next step, or the first after it that can be predicted."""
    run, search = narrator.run, narrator.search
    if not run.task.goals.isdisjoint(run.task.starts):
        return None
    step = run.position + 1
    if search.family is Family.CALLS:
        step = run.timeline.first(steps.Called, start=max(step, 2)) or run.last + 1
    elif not search.has_queue and not search.in_rings:
        step = max(step, run.search_end + 1)
    if step > run.last:
        return None
    match run.step(step):
        case steps.Taken():
            ask = _next_taken
        case steps.Grown() | steps.Stopped() if search.in_rings:
            ask = _next_ring
        case steps.Called():
            ask = _next_visited
        case steps.Traced() if search.walks_downhill:
            ask = _next_on_way_back
        case _:
            return None
    run.seek(step - 1)
    return ask(narrator, step)


def _next_ring(narrator: Narrator, step: int) -> Question:
    run, two_waves = narrator.run, narrator.search.family is Family.TWO_WAVES
    label = ((step + 1) // 2 if two_waves else step) + narrator.zero
    origin = narrator.b if two_waves and step % 2 == 0 else narrator.a
    is_empty = step > run.search_end and run.outcome.ending is Ending.NO_PATH
    return Question(
        step - 1,
        step,
        tr("Mark every cell of ring {k} round {a}. If it is empty, mark none.", k=label, a=origin),
        tr(
            "Ring {k} is every free neighbour of ring {previous} that this wavefront has not "
            "labelled.",
            k=label,
            previous=label - 1,
        ),
        frozenset(() if is_empty else run.task.board.cells(run.timeline.nodes(step))),
        wants_all=True,
    )


def _next_on_way_back(narrator: Narrator, step: int) -> Question:
    run = narrator.run
    here = run.outcome.way_back[step - run.search_end - 1]
    lower = (run.label(here) or 0) - 1
    valid = [near for near in run.task.graph.neighbours(here) if run.label(near) == lower]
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
        frozenset(run.task.board.cells(valid)),
    )


def _next_visited(narrator: Narrator, step: int) -> Question:
    return Question(
        step - 1,
        step,
        tr("Pick the cell that is visited next."),
        tr("Neighbours are tried up, right, down and left, and then diagonally."),
        frozenset(narrator.task.board.cells(narrator.run.timeline.nodes(step))),
    )


def _next_taken(narrator: Narrator, step: int) -> Question:
    run = narrator.run
    queue = run.queue(run.task.graph.size)
    least = queue[0].key
    if run.search.priority:
        why = tr(
            "The search takes the least value, here {value}. Any of the tied cells is right.",
            value=stated(narrator.key, least, run.task),
        )
    else:
        why = tr(
            "Any waiting cell with the least label, {k}, is right. The search takes the oldest.",
            k=least + narrator.zero,
        )
    return Question(
        step - 1,
        step,
        tr("Pick the waiting cell that the search takes next."),
        why,
        frozenset(run.task.board.cell(entry.node) for entry in queue if entry.key == least),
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
    return Question(
        step,
        step,
        prompt,
        decision(proposal)[0],
        choices=("✓ " + tr("Kept"), "✕ " + tr("Rejected")),
        right=0 if proposal.kept else 1,
        keys="YZ",
    )
