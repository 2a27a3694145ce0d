"""What the families' questions share. Every valid answer counts."""

from collections.abc import Callable

from pathviz.core.graph import Cost
from pathviz.i18n import tr
from pathviz.narration.narrator import Narrator
from pathviz.narration.offers import compared, cost_through
from pathviz.narration.question import Question
from pathviz.playback import steps
from pathviz.playback.search_run import Change

LOOK_AHEAD = 100  # steps


def first_question(narrator: Narrator, about: Callable[[int], Question | None]) -> Question | None:
    """About the next step that leaves something to work out. Each is on show when it is asked."""
    run = narrator.run
    place = run.position
    for step in range(place + 1, min(run.search_end, place + LOOK_AHEAD) + 1):
        run.seek(step)
        if question := about(step):
            run.seek(question.step)
            return question
    run.seek(place)
    return None


def next_on_way_back(narrator: Narrator) -> Question | None:
    """On a map, for a search that walks downhill."""
    run = narrator.run
    step = max(run.position, run.search_end) + 1
    if step > run.last or not isinstance(run.step(step), steps.Traced) or not run.outcome.length:
        return None
    run.seek(step - 1)
    here = run.outcome.way_back[step - run.search_end - 1]
    lower = (run.label(here) or 0) - 1
    valid = [near for near in run.task.graph.neighbours(here) if run.label(near) == lower]
    k = lower + narrator.zero
    prompt = tr("The way back has come to the cell labelled {k}. Pick the next cell.", k=k + 1)
    why = tr("Any neighbour labelled {k} will do: each lies on a shortest path.", k=k)
    if len(valid) == 1:
        why = tr("It is the only neighbour labelled {k}.", k=k)
    return Question(step - 1, step, prompt, why, narrator.spots(valid))


def new_value(narrator: Narrator, step: int) -> Question | None:
    run = narrator.run
    if not (changes := run.relaxed() or _kept_value(narrator)):
        return None
    node, old, new, _, via, weight = max(changes, key=lambda change: change.old is not None)
    values = _choices(
        new, [old, via + weight], [weight, via, (old or via) + weight], run.unit, step + node
    )
    choices = tuple(dict.fromkeys(map(narrator.amount, sorted(values))))
    names = {"via": narrator.name(narrator.node), "node": narrator.name(node)}
    terms = names | narrator.terms()
    if run.by_edge:
        prompt = tr(
            "Now the edge from {via} to {node} is tried. What is {g}[{node}] afterwards?", **terms
        )
        why = compared(narrator, via, weight, old)
    else:
        prompt = tr("Now the edges from {via} are tried. What is {g}[{node}] afterwards?", **terms)
        why = tr(
            "Through {via}, {node} costs {sum}.", sum=cost_through(narrator, via, weight), **names
        )
    right, edge = choices.index(narrator.amount(new)), narrator.edge_named(narrator.node, node)
    return Question(step - 1, step, prompt, why, choices=choices, right=right, edge=edge)


def _choices(
    right: Cost, rivals: list[Cost | None], slips: list[Cost], unit: Cost, turn: int
) -> list[Cost]:
    """The value that loses the comparison is always offered, and then the usual slips.

    They are picked so that the right one is in turn the least, the middle and the greatest.
    """
    chosen = {right, *(value for value in rivals if value is not None)}
    carries = [right + error * unit for error in ((10, -10) if right > 20 * unit else ())]
    near = [right + error * unit for error in (1, -1, 2, -2)]
    wrong = [value for value in (*slips, *carries, *near) if value >= 0 or right < 0]
    for is_below in (turn % 3 > 0, turn % 3 > 1, False, False):
        side = [value for value in wrong if (value < right) == is_below and value not in chosen]
        if side and len(chosen) < 3:
            chosen.add(side[0])
    return list(chosen)


def _kept_value(narrator: Narrator) -> list[Change]:
    """An edge that fails to lower a waiting node is asked about too, so the sum may be wrong."""
    run, step, edge = narrator.run, narrator.run.now, narrator.run.edge_tried()
    if not (edge and isinstance(step, steps.EdgeTried) and run.is_waiting(edge[1])):
        return []
    value = run.label(edge[1]) or 0
    return [Change(edge[1], value, value, False, step.label, step.weight)]
