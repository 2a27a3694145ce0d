"""Predict for a robot: where will its next plan take it first?"""

import numpy as np

from pathviz.core.board import Board
from pathviz.core.explore import events
from pathviz.core.explore.robot import KNOWN_WALL, UNKNOWN
from pathviz.core.flood import Flood
from pathviz.i18n import tr
from pathviz.narration.question import Question
from pathviz.playback.explore_run import ExploreRun


def explore_question(run: ExploreRun) -> Question | None:
    """Asked before the robot floods, for as long as it seeks the unknown or the goal."""
    timeline, strategy = run.timeline, run.options.strategy
    plan = timeline.first(events.Plan, start=timeline.position + 1)
    proof = timeline.first(events.Doubt, events.Proven)
    if plan is None or (proof is not None and proof < plan):
        return None
    flood = timeline.step(plan - 1)
    step = plan - 1 - (flood.ring + 1 if isinstance(flood, events.Spread) else 0)
    timeline.seek(step)
    beliefs = run.board.rows(timeline.marks)
    hoped = Flood(Board((beliefs != KNOWN_WALL).astype(np.uint8)))
    wanted = [run.board.index(goal) for goal in run.world.goals]
    if not strategy.seeks_goal:
        is_unknown = (timeline.marks == UNKNOWN) & hoped.dry_array
        wanted = np.flatnonzero(is_unknown).tolist()
    for _ in hoped.rings([cell for cell in wanted if hoped.is_open(cell)]):
        if hoped.labels[run.robot] >= 0:
            break
    nearer = hoped.labels[run.robot] - 1
    valid = [cell for cell in hoped.board.neighbours(run.robot) if hoped.labels[cell] == nearer]
    if strategy.seeks_goal:
        why = tr(
            "Any first move of a shortest route to the goal is right, if unknown cells count as"
            " floor."
        )
    else:
        why = tr("Any first move of a shortest route to an unknown cell is right.")
    prompt = tr("The robot must plan. Pick the cell next to it that it will try first.")
    return Question(step, plan, prompt, why, frozenset(run.board.cells(valid)))
