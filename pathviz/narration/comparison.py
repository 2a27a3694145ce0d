"""Searches compared by work, length and cost; never by time."""

from collections.abc import Generator, Sequence

from pathviz.core.algorithms import SEARCHES, Search
from pathviz.core.outcome import Ending, Outcome, solved
from pathviz.core.problem import Problem
from pathviz.core.task import Task
from pathviz.i18n import number, tr
from pathviz.narration.amounts import cost_text, work_done, work_name
from pathviz.narration.methods import search_name
from pathviz.narration.narrator import Narrator
from pathviz.narration.story import NOTHING, Story
from pathviz.playback.search_run import SearchRun

Table = list[list[str]]


def race_story(work: int, narrators: Sequence[Narrator], names: list[str]) -> Story:
    done = [n.run.position > n.run.search_end for n in narrators]
    title = tr("Both have finished") if all(done) else tr("Work: {count}", count=work)
    sentences = [
        _standing(narrator, name)
        for narrator, name, over in zip(narrators, names, done, strict=True)
        if over
    ]
    if not all(done):
        first, second = (work_done(narrator.search, 1) for narrator in narrators)
        if first == second:
            pace = tr("Each step gives both searches the same work: {work}.", work=first)
        else:
            pace = tr(
                "Each step means {first} for one, and {second} for the other.",
                first=first,
                second=second,
            )
        sentences.insert(0, pace)
    legend = list({swatch: text for n in narrators for swatch, text in n.legend()}.items())
    return Story(title, "\n\n".join(sentences), legend=legend)


def scoreline(run: SearchRun) -> list[tuple[str, str]]:
    outcome = run.outcome
    return [
        (number(run.now.work), work_name(run.search)),
        (number(outcome.length) if run.has_path else NOTHING, tr("path length")),
        (cost_text(outcome.cost, run.task) if run.has_path else NOTHING, tr("path cost")),
    ]


def _standing(narrator: Narrator, name: str) -> str:
    run = narrator.run
    if run.has_path and not len(run.better_path()):
        work = work_done(run.search, run.outcome.work)
        return tr("{name}: found a path; {work}.", name=name, work=work)
    return tr("{place}: {cause}", place=name, cause=narrator.words()[1])


def all_searches(
    problem: Problem, from_goal: bool, extra: list[Search]
) -> Generator[float, None, Table]:
    """Run every search on the map, yielding the share done. The first row is the heading."""
    stand_ins = [search.node_by_node for search in SEARCHES.values()]
    searches = [search for search in SEARCHES.values() if search not in stand_ins] + extra
    outcomes = []
    for done, search in enumerate(searches):
        task = search.task(problem, from_goal)
        work = solved(search, task)
        try:
            while True:
                next(work)
                yield done / len(searches)
        except StopIteration as end:
            outcomes.append(end.value)
    cheapest = min((outcome.cost for outcome in outcomes if outcome.way_back), default=0)
    heading = [tr("algorithm"), tr("work"), tr("path length"), tr("path cost"), ""]
    return [heading, *(_row(s, task, o, cheapest) for s, o in zip(searches, outcomes, strict=True))]


def _row(search: Search, task: Task, outcome: Outcome, cheapest: int) -> list[str]:
    start = [search_name(search), work_done(search, outcome.work)]
    if outcome.ending is not Ending.FOUND:
        reasons = {Ending.OVER_BUDGET: tr("Out of budget"), Ending.FAILED: tr("Something is wrong")}
        reason = reasons.get(outcome.ending or Ending.NO_PATH, tr("No path"))
        return [*start, NOTHING, NOTHING, reason]
    extra = outcome.cost - cheapest
    verdict = tr("Costs {extra} more", extra=cost_text(extra, task)) if extra else tr("Cheapest")
    return [*start, number(outcome.length), cost_text(outcome.cost, task), verdict]
