"""Searches compared by work, length and cost; never by time."""

from collections.abc import Generator

from pathviz.core.algorithms import SEARCHES, Search
from pathviz.core.outcome import Outcome, outcome_of
from pathviz.core.problem import Problem
from pathviz.core.steps import Kind
from pathviz.i18n import number, tr
from pathviz.narration.methods import search_name
from pathviz.narration.search_story import SearchNarrator
from pathviz.narration.story import NOTHING, Story
from pathviz.narration.verdict import cost_text
from pathviz.playback.search_run import SearchRun

Table = list[list[str]]


def race_story(work: int, narrators: list[SearchNarrator], names: list[str]) -> Story:
    runs = [narrator.run for narrator in narrators]
    done = [run.timeline.position > run.search_end for run in runs]
    title = tr("Both have finished") if all(done) else tr("Work: {count}", count=work)
    sentences = [
        _standing(run, name) for run, name, over in zip(runs, names, done, strict=True) if over
    ]
    if not all(done):
        sentences.insert(0, tr("Each step lets both searches expand one more cell."))
    legend = list({swatch: text for n in narrators for swatch, text in n.legend()}.items())
    return Story(title, "\n\n".join(sentences), legend=legend)


def scoreline(run: SearchRun) -> list[tuple[str, str]]:
    return [
        (number(run.timeline.facts(run.timeline.position)[0]), tr("expanded")),
        (number(run.result[0]) if run.result else NOTHING, tr("path length")),
        (cost_text(run.result[1]) if run.result else NOTHING, tr("path cost")),
    ]


def _standing(run: SearchRun, name: str) -> str:
    facts = run.timeline.facts(run.timeline.position)
    if run.kind in (Kind.PATH, Kind.FOUND):
        return tr("{name}: found a path; cells expanded: {count}.", name=name, count=facts[0])
    return tr("{place}: {cause}", place=name, cause=SearchNarrator(run, 0).words()[1])


def all_searches(
    problem: Problem, from_goal: bool, extra: list[Search]
) -> Generator[float, None, Table]:
    """Run every search on the map, yielding the share done. The first row is the heading."""
    searches = [search for search in SEARCHES.values() if search.name != "wavefront-cells"] + extra
    outcomes = []
    for done, search in enumerate(searches):
        work = outcome_of(search.steps(search.task(problem, from_goal)))
        try:
            while True:
                next(work)
                yield done / len(searches)
        except StopIteration as end:
            outcomes.append(end.value)
    cheapest = min((outcome.cost for outcome in outcomes if outcome.way_back), default=0)
    heading = [tr("search"), tr("expanded"), tr("path length"), tr("path cost"), ""]
    return [heading, *(_row(s, o, cheapest) for s, o in zip(searches, outcomes, strict=True))]


def _row(search: Search, outcome: Outcome, cheapest: int) -> list[str]:
    start = [search_name(search), number(outcome.expanded)]
    if outcome.last_kind != Kind.FOUND:
        reasons = {Kind.OVER_BUDGET: tr("Out of budget"), Kind.FAILED: tr("Something is wrong")}
        return [*start, NOTHING, NOTHING, reasons.get(Kind(outcome.last_kind), tr("No path"))]
    extra = outcome.cost - cheapest
    verdict = tr("Costs {extra} more", extra=cost_text(extra)) if extra else tr("Cheapest")
    return [*start, number(outcome.length), cost_text(outcome.cost), verdict]
