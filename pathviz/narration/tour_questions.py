"""Predict on a tour: whether a change for the worse is kept."""

from pathviz.core.tour.annealing import chance
from pathviz.i18n import tr
from pathviz.narration.question import Question
from pathviz.narration.tour_story import decision, stakes
from pathviz.playback.tour_run import TourRun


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
