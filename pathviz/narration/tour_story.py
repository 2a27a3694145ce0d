"""The narration of simulated annealing, one proposal at a time."""

import math

from pathviz.core.problem import Cell
from pathviz.core.tour.annealing import Proposal, chance
from pathviz.core.tour.maze_stops import MazeStops
from pathviz.core.tour.moves import Move
from pathviz.i18n import later, number, tr, trn
from pathviz.narration.story import NOTHING, Listing, Story
from pathviz.playback.tour_run import TourRun

MOVE_NAMES = {
    Move.SWAP: later("Swap neighbours"),
    Move.REVERSE: later("Reverse a stretch"),
    Move.EXCHANGE: later("Exchange two stretches"),
    Move.SHIFT: later("Move a stretch"),
}
_CODE = later(
    "tour ← a random order\n"
    "repeat, as T falls:\n"
    "  propose a change; it adds Δ\n"
    "  if Δ ≤ 0: keep it\n"
    "  else if draw ≤ exp(−Δ/T): keep\n"
    "  else: reject it\n"
    "answer with the best tour seen"
)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def tour_story(run: TourRun, hide_verdict: bool = False) -> Story:
    if not run.lanes:
        return Story(tr("One moment"), tr("Measuring the distances between the stops…"))
    stage, proposal = run.lanes[0].at(run.position)
    length, best = stage.length, stage.best_length
    if proposal:
        worse = tr("Worse, but kept") if proposal.delta > 0 else tr("Kept")
        title = worse if proposal.kept else tr("Rejected")
        text, lit = stakes(proposal) if hide_verdict else decision(proposal)
        text = f"{tr(MOVE_NAMES[proposal.move])}. {text}"
        length -= proposal.delta * proposal.kept  # the picture shows the tour before the change
    elif run.position == 0:
        title, text, lit = tr("A random tour"), _opening(len(stage.tour)), 0
    else:
        title, text, lit, length = tr("The best tour"), _ending(run), 6, best
    warning = isinstance(run.stops, MazeStops) and bool(run.stops.unreachable) and not proposal
    if warning and isinstance(run.stops, MazeStops):
        text += " " + unreachable_stops(run.stops.unreachable)
    optimum = run.progress.optimum
    figures = [
        (amount(length), tr("tour length")),
        (amount(best), tr("best so far")),
        (NOTHING if optimum is None else gap(best, optimum), tr("over optimum")),
    ]
    legend = [("tour", tr("tour")), ("gone", tr("edge that goes")), ("come", tr("edge that comes"))]
    return Story(
        title,
        text,
        figures,
        Listing(tr(_CODE).splitlines(), (lit,)),
        legend=legend,
        warning=warning,
    )


def amount(value: float) -> str:
    """A length or temperature, to about four figures."""
    size = abs(value)
    return number(
        value,
        0 if size >= 1000 else 1 if size >= 100 else 2 if size >= 1 else 3 if size >= 0.1 else 6,
    )


def gap(length: float, optimum: float) -> str:
    return tr("{share}%", share=100 * (length / optimum - 1) if optimum else 0)


def odds(proposal: Proposal) -> tuple[str, str]:
    """The chance and the number drawn, with enough figures to tell them apart."""
    p = chance(proposal.delta, proposal.temperature)
    digits = next((d for d in range(3, 12) if round(p, d) != round(proposal.drawn, d)), 12)
    shown = number(p, digits) if p == 0 or round(p, digits) else "< " + number(10**-digits, digits)
    return shown, number(proposal.drawn, digits)


def tour_count(stops: int) -> str:
    """(n − 1)! / 2, since neither the first stop nor the direction matters."""
    if stops <= 13:
        return number(max(1, math.factorial(stops - 1) // 2))
    exponent, rest = divmod((math.lgamma(stops) - math.log(2)) / math.log(10), 1)
    return f"{number(10**rest, 1)} × 10{str(int(exponent)).translate(_RAISED)}"


def unreachable_stops(cells: list[Cell]) -> str:
    listed = ", ".join(map(str, cells[:4])) + ", …" * (len(cells) > 4)
    return tr("Left out, as no path leads there from A: {cells}.", cells=listed)


def _opening(stops: int) -> str:
    count = trn(
        "With {n} stop, the number of different tours is {count}.",
        "With {n} stops, the number of different tours is {count}.",
        stops,
        count=tour_count(stops),
    )
    return count + " " + tr("We start from any one, and try small changes.") * (stops > 3)


def stakes(proposal: Proposal) -> tuple[str, int]:
    p, drawn = odds(proposal)
    return tr(
        "The tour would grow by Δ = {delta}. At T = {t}, exp(−Δ/T) is {p}. "
        "The number drawn is {drawn}.",
        delta=amount(proposal.delta),
        t=amount(proposal.temperature),
        p=p,
        drawn=drawn,
    ), 2


def decision(proposal: Proposal) -> tuple[str, int]:
    delta = amount(proposal.delta)
    if proposal.delta < 0:
        return tr("Δ = {delta}: the tour gets shorter, so the change is kept.", delta=delta), 3
    if proposal.delta == 0:
        return tr("Δ = 0: the tour is no longer, so the change is kept."), 3
    if proposal.temperature == 0:
        return tr(
            "Δ = {delta}: the tour would grow. At T = 0 that is always rejected.", delta=delta
        ), 5
    facts = stakes(proposal)[0]
    if proposal.kept:
        return facts + " " + tr("That is no higher, so this worse tour is kept."), 4
    return facts + " " + tr("That is higher, so the change is rejected."), 5


def _cold_ending(cold: float, annealed: float) -> str:
    length = amount(cold)
    if cold > annealed * (1 + 1e-9):
        return tr("At T = 0, which never goes uphill, the search stuck at {length}.", length=length)
    return tr("T = 0 was lucky, and reached {length}. Try more stops.", length=length)


def _ending(run: TourRun) -> str:
    stage, optimum = run.lanes[0].stages[-1], run.progress.optimum
    sentences = [tr("The best tour seen has length {length}.", length=amount(stage.best_length))]
    if optimum is not None and stage.best_length <= optimum * (1 + 1e-9):
        sentences.append(tr("No tour is shorter."))
    elif optimum is not None:
        sentences.append(tr("The optimum is {length}.", length=amount(optimum)))
    if len(run.lanes) > 1:
        sentences.append(_cold_ending(run.lanes[1].stages[-1].best_length, stage.best_length))
    elif stage.number:
        sentences.append(tr("Worse tours kept on the way: {count}.", count=stage.worse_kept))
    return " ".join(sentences)
