"""The narration of a robot's exploration."""

import numpy as np

from pathviz.core.explore.robot import Act
from pathviz.core.explore.strategies import FRONTIER, MICROMOUSE
from pathviz.core.explore.survey import Survey
from pathviz.i18n import later, number, tr, trn
from pathviz.narration.story import NOTHING, Listing, Story
from pathviz.playback.explore_run import ExploreRun

STRATEGY_NAMES = {FRONTIER: later("Map everything"), MICROMOUSE: later("Micromouse")}
_CODE = {
    FRONTIER: later(
        "repeat:\n"
        "  flood over known floor, up to\n"
        "    a ring with an unknown cell\n"
        "  if there is none: all is known\n"
        "  plan the way to that cell\n"
        "  walk, and learn on the way"
    ),
    MICROMOUSE: later(
        "until the goal is reached:\n"
        "  flood as if unknown were floor\n"
        "  walk downhill until blocked\n"
        "while unknown may hide a shortcut:\n"
        "  go and look\n"
        "return to the start\n"
        "run the proven route"
    ),
}


def explore_story(run: ExploreRun) -> Story:
    moves = run.timeline.facts(run.timeline.position)[0]
    proof = run.timeline.latest(Act.PROVEN)
    figures = [
        (number(moves), tr("moves")),
        (tr("{share}%", share=int(run.share_known(run.timeline.position))), tr("floor known")),
    ]
    if run.options.strategy is MICROMOUSE:
        figures.append(
            (number(run.timeline.facts(proof)[3]) if proof else NOTHING, tr("proven route"))
        )
    legend = [
        ("fog", tr("unknown")),
        ("frontier", tr("frontier")),
        ("trail", tr("trail")),
        ("path", tr("plan")),
    ]
    if len(run.route()):
        legend.append(("better", tr("proven route") if proof else tr("hoped-for route")))
    if run.act == Act.COMPLETE and run.truth and run.truth.unreachable.any():
        legend.append(("rewritten", tr("unreachable")))
    code = tr(_CODE[run.options.strategy]).splitlines()
    return Story(
        *_words(run),
        figures,
        Listing(code, _lit(run)),
        legend=legend,
        warning=run.act == Act.NO_PATH,
    )


def _lit(run: ExploreRun) -> tuple[int, ...]:
    act, flooding = run.act, run.act in (Act.FLOOD, Act.RING, Act.NO_PATH)
    if act == Act.WAKE:
        return (0,)
    if run.options.strategy is FRONTIER:
        return (1, 2) if flooding else {Act.PLAN: (4,), Act.COMPLETE: (3,)}.get(act, (5,))
    if run.phase == Act.WAKE:
        return (1,) if flooding else (2,)
    return (
        (3,) if act == Act.DOUBT else {Act.DOUBT: (4,), Act.PROVEN: (5,), Act.RACE: (6,)}[run.phase]
    )


def _words(run: ExploreRun) -> tuple[str, str]:
    moves, _, _, fact = run.timeline.facts(run.timeline.position)
    match run.act:
        case Act.WAKE:
            return tr(STRATEGY_NAMES[run.options.strategy]), _opening(run.options.sight)
        case Act.FLOOD | Act.RING:
            return tr("Ring {k}", k=fact + run.first_label), _flooding(run)
        case Act.PLAN:
            return tr("A plan"), trn(
                "The flood gives a way of {n} move.", "The flood gives a way of {n} moves.", fact
            )
        case Act.BUMP:
            return tr("Bump!"), tr("That cell is a wall. The robot marks it, and must plan again.")
        case Act.SURPRISE:
            return tr("A surprise"), tr(
                "The robot sees a wall across its plan, and must plan again."
            )
        case Act.MOVE:
            return tr("Move {count}", count=moves), _moving(run, fact)
        case Act.DOUBT:
            return tr("Is there a shortcut?"), tr(
                "The known route has length {known}. Through unknown cells it might be {hope}, "
                "so the robot must look.",
                known=fact,
                hope=len(run.route()) - 1,
            )
        case Act.PROVEN:
            return tr("Proven"), tr(
                "The known route has length {k}. "
                "No route is shorter, even if all unknown cells are floor.",
                k=fact,
            )
        case Act.RACE:
            return tr("The fast run"), tr(
                "The robot is at the start, and knows every turn of the way."
            )
    return _ending(run, moves)


def _opening(sight: int) -> str:
    if sight == 0:
        return tr("The robot cannot see. It learns about a cell only by trying to enter it.")
    if sight == 1:
        return tr("The robot sees only the four cells next to it. Under the fog, it knows nothing.")
    return tr("The robot’s sight reaches to a distance of {k}, but not through walls.", k=sight)


def _flooding(run: ExploreRun) -> str:
    timeline = run.timeline
    origin = timeline.cells(timeline.latest(Act.FLOOD) or 0)[0]
    if run.options.strategy is FRONTIER:
        return tr("The robot floods its own map. It stops at the first ring with an unknown cell.")
    if run.phase == Act.PROVEN:
        return tr("The robot floods from the start, over known floor, to find the way home.")
    if run.board.cell(origin) in run.world.goals and origin != run.robot:
        return tr("The robot floods from the goal, hoping that every unknown cell is floor.")
    return tr(
        "The robot floods its own map, to learn where a shortcut could be and how to get there."
    )


def _moving(run: ExploreRun, news: int) -> str:
    if run.phase == Act.RACE:
        return tr("The robot races along the proven route.")
    if run.phase == Act.PROVEN:
        return tr("The robot walks back to the start.")
    if news:
        return trn(
            "The robot moves on, and learns about {n} cell.",
            "The robot moves on, and learns about {n} cells.",
            news,
        )
    return tr("The robot follows its plan over floor that it knows.")


def _ending(run: ExploreRun, moves: int) -> tuple[str, str]:
    title = {Act.COMPLETE: tr("All is known"), Act.FINISH: tr("Finished")}.get(
        run.act, tr("No path")
    )
    return title, summary(run.truth, moves, bool(run.world.goals)) if run.truth else ""


def summary(truth: Survey, moves: int, has_goal: bool) -> str:
    sentences = [trn("The robot walked {n} move.", "The robot walked {n} moves.", moves)]
    if truth.shortest is not None:
        sentences.append(tr("The shortest route to B takes {k}.", k=truth.shortest))
    elif has_goal:
        sentences.append(tr("There is no path to B."))
    if unreachable := int(np.count_nonzero(truth.unreachable)):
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
