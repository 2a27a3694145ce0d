"""The narration of simulated annealing, one proposal at a time."""

import math
from typing import NamedTuple

from pathviz.core.problem import Cell
from pathviz.core.tour.annealing import accept, anneal, chance, cool, propose
from pathviz.core.tour.maze_stops import MazeStops
from pathviz.core.tour.moves import Move
from pathviz.core.tour.schedule import STAGE
from pathviz.core.tour.stages import Proposal
from pathviz.i18n import later, number, tr, trn
from pathviz.narration.source import source_of
from pathviz.narration.story import NOTHING, Listing, Story
from pathviz.playback.tour_run import TourRun

MOVE_NAMES = {
    Move.SWAP: later("Swap neighbours"),
    Move.REVERSE: later("Reverse a stretch"),
    Move.EXCHANGE: later("Exchange two stretches"),
    Move.SHIFT: later("Move a stretch"),
}
_PSEUDOCODE = later(
    "tour ← a random order\n"
    "repeat, as T falls:\n"
    "  propose a change that adds Δ\n"
    "  if Δ ≤ 0: keep it\n"
    "  else if draw ≤ exp(−Δ/T):\n"
    "    keep it\n"
    "  else: reject it\n"
    "answer with the best tour seen"
)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Lit(NamedTuple):
    """The lines that a step runs: of the pseudocode by number, and of the Python by a snippet."""

    pseudocode: tuple[int, ...]
    python: tuple[str, ...]


_START = Lit((0,), ("def anneal",))
_PROPOSED = Lit((2,), ("= propose",))
_NOT_WORSE = Lit((3,), ("if accept", "delta <= 0", "tour.apply"))
_LUCKY = Lit((4, 5), (*_NOT_WORSE.python, "exp("))
_REJECTED = Lit((6,), ("if accept", "delta <= 0", "exp("))
_COOLED = Lit((1,), ("= cool", "plan.cooling"))
_END = Lit((7,), ())


def tour_story(run: TourRun, hide_verdict: bool = False) -> Story:
    if not run.lanes:
        return Story(tr("One moment"), tr("Measuring the distances between the stops…"))
    stage, proposal = run.lanes[0].at(run.position)
    length, best = stage.length, stage.best_length
    if proposal:
        title = tr("Is the change kept?") if hide_verdict else _verdict(proposal)
        text, lit = stakes(proposal) if hide_verdict else decision(proposal)
        text = f"{tr(MOVE_NAMES[proposal.move])}. {text}"
        if proposal.kept:  # the picture shows the tour before the change
            length -= proposal.delta
        if run.position % STAGE == 1 and run.position > STAGE:
            lit = Lit(_COOLED.pseudocode + lit.pseudocode, _COOLED.python + lit.python)
    elif run.position == 0:
        title, text, lit = tr("A random tour"), _opening(len(stage.tour)), _START
    else:
        title, text, lit, length = tr("The best tour"), _ending(run), _END, best
    left_out = run.stops.unreachable if isinstance(run.stops, MazeStops) and not proposal else []
    if left_out:
        text += " " + unreachable_stops(left_out)
    optimum = run.progress.optimum
    figures = [
        (amount(length), tr("tour length")),
        (amount(best), tr("best so far")),
        (NOTHING if optimum is None else gap(best, optimum), tr("over optimum")),
    ]
    return Story(
        title,
        text,
        figures,
        Listing(tr(_PSEUDOCODE).splitlines(), lit.pseudocode),
        source_of(anneal, propose, accept, chance, cool).showing(*lit.python),
        [("tour", tr("tour")), ("gone", tr("edge removed")), ("come", tr("edge added"))],
        warning=bool(left_out),
    )


def amount(value: float) -> str:
    """A length or temperature, to about four figures."""
    return number(value, _decimals(value))


def equation(name: str, value: float) -> str:
    """Such as "Δ = 12", or "Δ ≈ 12.35" where the number is rounded."""
    is_exact = math.isclose(value, round(value, _decimals(value)))
    return _related(name, "=" if is_exact else "≈", amount(value))


def _decimals(value: float) -> int:
    for least, decimals in ((1000, 0), (100, 1), (1, 2), (0.1, 3)):
        if abs(value) >= least:
            return decimals
    return 6


def _related(name: str, sign: str, value: str) -> str:
    return f"{name}\u00a0{sign}\u00a0{value}"


def gap(length: float, optimum: float) -> str:
    return tr("{share}%", share=100 * (length / optimum - 1) if optimum else 0)


def odds(proposal: Proposal) -> tuple[str, str]:
    """The chance and the number drawn, with enough figures to tell them apart."""
    p = chance(proposal.delta, proposal.temperature)
    digits = next((d for d in range(3, 12) if round(p, d) != round(proposal.drawn, d)), 12)
    if proposal.temperature == 0:
        sign, shown = "=", 0.0
    elif round(p, digits):
        sign, shown = "≈", p
    else:
        sign, shown = "<", 10**-digits
    return _related("exp(−Δ/T)", sign, number(shown, digits)), number(proposal.drawn, digits)


def tour_count(stops: int) -> str:
    """(n − 1)! / 2, since neither the first stop nor the direction matters."""
    if stops <= 13:
        return number(max(1, math.factorial(stops - 1) // 2))
    logarithm = (math.lgamma(stops) - math.log(2)) / math.log(10)
    exponent, rest = divmod(logarithm, 1)
    figures, carry = f"{10**rest:.1e}".split("e")  # 9.96 rounds up to the next power
    power = str(int(exponent) + int(carry)).translate(_RAISED)
    return f"≈\u00a0{number(float(figures))} × 10{power}"


def unreachable_stops(cells: list[Cell]) -> str:
    listed = ", ".join(tr("{cell}", cell=cell) for cell in cells[:4])
    if len(cells) > 4:
        listed += ", …"
    return tr("Left out, as no path leads there from A: {cells}.", cells=listed)


def _opening(stops: int) -> str:
    count = trn(
        "With {n} stop, the number of different tours is {count}.",
        "With {n} stops, the number of different tours is {count}.",
        stops,
        count=tour_count(stops),
    )
    problem = tr("The task is to find the shortest round trip through all the stops.")
    if stops <= 3:  # there is only one tour
        return f"{problem} {count}"
    return " ".join([problem, count, tr("We start from any one, and try small changes.")])


def stakes(proposal: Proposal) -> tuple[str, Lit]:
    p, drawn = odds(proposal)
    return tr(
        "The tour would grow by {delta}. At {t}, the chance is {p}. The number drawn is {drawn}.",
        delta=equation("Δ", proposal.delta),
        t=equation("T", proposal.temperature),
        p=p,
        drawn=drawn,
    ), _PROPOSED


def decision(proposal: Proposal) -> tuple[str, Lit]:
    delta = equation("Δ", proposal.delta)
    if proposal.delta < 0:
        return tr("{delta}: the tour gets shorter, so the change is kept.", delta=delta), _NOT_WORSE
    if proposal.delta == 0:
        return tr("Δ = 0: the length stays the same, so the change is kept."), _NOT_WORSE
    if proposal.temperature == 0:
        text = tr("{delta}: the tour would grow. At T = 0 that is always rejected.", delta=delta)
        return text, _REJECTED
    facts, _ = stakes(proposal)
    if proposal.kept:
        return facts + " " + tr("That is lower, so this worse tour is kept."), _LUCKY
    return facts + " " + tr("That is higher, so the change is rejected."), _REJECTED


def _verdict(proposal: Proposal) -> str:
    if not proposal.kept:
        return tr("Rejected")
    return tr("Worse, but kept") if proposal.delta > 0 else tr("Kept")


def _cold_ending(cold: float, annealed: float) -> str:
    length = amount(cold)
    if cold > annealed * (1 + 1e-9):
        return tr(
            "At T = 0, which never goes uphill, the search got stuck at {length}.", length=length
        )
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
