"""The narration of a robot's exploration."""

import numpy as np

from pathviz.core.explore.events import (
    Aim,
    Bump,
    Circling,
    Complete,
    Doubt,
    Finish,
    Move,
    NoPath,
    Plan,
    Proven,
    Race,
    Reached,
    Spread,
    Surprise,
    Touch,
    Wake,
)
from pathviz.core.explore.survey import Survey
from pathviz.i18n import later, number, tr, trn
from pathviz.narration.explore_scripts import SCRIPTS
from pathviz.narration.story import NOTHING, Listing, Story
from pathviz.playback.explore_run import ExploreRun

STRATEGY_NAMES = {strategy: script.name for strategy, script in SCRIPTS.items()}
_AIMS = {
    Aim.UNKNOWN_CELL: later(
        "A wavefront spreads over the robot’s own map, up to the first ring with an unknown cell."
    ),
    Aim.WAY_TO_GOAL: later("A wavefront spreads from B, as if every unknown cell were floor."),
    Aim.SHORTCUT: later(
        "Could a route be shorter? A wavefront spreads from B to A, "
        "as if every unknown cell were floor."
    ),
    Aim.DOUBTFUL_CELL: later(
        "A wavefront spreads from the robot, up to the nearest unknown cell of the hoped-for route."
    ),
    Aim.WAY_HOME: later("A wavefront spreads from A, over known floor, to find the way back."),
}


def explore_story(run: ExploreRun) -> Story:
    script = SCRIPTS[run.options.strategy]
    line, python = script.place(run.event, run.phase)
    return Story(
        *_words(run),
        _figures(run),
        Listing(tr(script.pseudocode).splitlines(), (line,)),
        python,
        _legend(run),
        warning=isinstance(run.event, NoPath),
    )


def _figures(run: ExploreRun) -> list[tuple[str, str]]:
    step, proven = run.timeline.position, run.proven_length
    figures = [
        (number(run.counted(run.moves_made(step))), tr("moves")),
        (tr("{share}%", share=int(run.share_known(step))), tr("floor known")),
    ]
    if run.options.strategy.proves_route:
        figures.append(
            (NOTHING if proven is None else number(run.counted(proven)), tr("proven route"))
        )
    return figures


def _legend(run: ExploreRun) -> list[tuple[str, str]]:
    legend = [
        ("fog", tr("unknown")),
        ("frontier", tr("frontier")),
        ("trail", tr("trail")),
        ("path", tr("plan")),
    ]
    if len(run.route()):
        is_hope = run.proven_length is None
        legend.append(("better", tr("hoped-for route") if is_hope else tr("proven route")))
    if run.shows_unreachable and run.truth and run.truth.unreachable.any():
        legend.append(("rewritten", tr("unreachable")))
    return legend


def _words(run: ExploreRun) -> tuple[str, str]:
    counted, script = run.counted, SCRIPTS[run.options.strategy]
    moves = counted(run.moves_made(run.timeline.position))
    match run.event:
        case Wake():
            return tr(script.name), f"{tr(script.problem)} {_opening(run.options.sight)}"
        case Touch():
            return tr("A wall"), tr("The robot turns left, and puts its right hand on the wall.")
        case Circling():
            return tr("Round in circles"), tr(
                "The robot has stood here before, facing the same way, so it would go round "
                "for ever. It lets go of the wall, and plans with a wavefront."
            )
        case Bump() if _goes_by_touch(run):
            return tr("Bump!"), tr("That cell is a wall. The robot marks it, and turns.")
        case Spread(ring=ring, aim=aim):
            return tr("Ring {k}", k=counted(ring) + run.first_label), tr(_AIMS[Aim(aim)])
        case Plan(length=length):
            return tr("A plan"), tr("The robot plans a route of length {k}.", k=counted(length))
        case Bump():
            return tr("Bump!"), tr("That cell is a wall. The robot marks it, and must plan again.")
        case Surprise():
            return tr("A surprise"), tr(
                "The robot sees a wall across its plan, and must plan again."
            )
        case Move(cells_learnt=learnt):
            return tr("Move {count}", count=moves), _moving(run, learnt)
        case Doubt(known_length=known, hoped_length=hope):
            return tr("Is there a shortcut?"), tr(
                "The known route has length {known}. Through unknown cells it might be {hope}, "
                "so the robot must look.",
                known=counted(known),
                hope=counted(hope),
            )
        case Proven(length=length):
            return tr("Proven"), tr(
                "The known route has length {k}. "
                "No route is shorter, even if all unknown cells are floor.",
                k=counted(length),
            )
        case Race():
            return tr("The fast run"), tr(
                "The robot is at the start, and knows every turn of the way."
            )
        case Complete():
            title = tr("All is known")
        case Finish() | Reached():
            title = tr("Finished")
        case NoPath():
            title = tr("No path")
    assert run.truth
    return title, summary(run.truth, moves, bool(run.world.goals), run.stride)


def _opening(sight: int) -> str:
    if sight == 0:
        return tr("The robot cannot see. It learns about a cell only by trying to enter it.")
    if sight == 1:
        return tr("The robot sees only the four cells next to it. Under the fog, it knows nothing.")
    return tr("The robot can see to a distance of {k}, but not through walls.", k=sight)


def _goes_by_touch(run: ExploreRun) -> bool:
    return run.options.strategy.follows_wall and not isinstance(run.phase, Circling)


def _moving(run: ExploreRun, news: int) -> str:
    if isinstance(run.phase, Touch):
        return tr("The robot goes right if it can; or else ahead, or left, or back.")
    if _goes_by_touch(run):
        return tr("The robot walks straight on, to find a wall.")
    if isinstance(run.phase, Race):
        return tr("The robot races along the proven route.")
    if isinstance(run.phase, Proven):
        return tr("The robot walks back to the start.")
    if news:
        return trn(
            "The robot moves on, and discovers {n} cell.",
            "The robot moves on, and discovers {n} cells.",
            news,
        )
    return tr("The robot follows its plan over floor that it knows.")


def summary(truth: Survey, moves: int, has_goal: bool, stride: int = 1) -> str:
    sentences = [trn("The robot made {n} move.", "The robot made {n} moves.", moves)]
    if truth.shortest is not None:
        sentences.append(tr("The shortest route to B has length {k}.", k=truth.shortest // stride))
    elif has_goal:
        sentences.append(tr("There is no path to B."))
    rooms = slice(stride - 1, None, stride)
    if unreachable := int(np.count_nonzero(truth.unreachable[rooms, rooms])):
        sentences.append(
            trn(
                "{n} floor cell cannot be reached.",
                "{n} floor cells cannot be reached.",
                unreachable,
            )
        )
    else:
        sentences.append(tr("All of the floor can be reached."))
    return " ".join(sentences)
