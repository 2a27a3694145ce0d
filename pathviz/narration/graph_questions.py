"""Predict on a graph: which node is next, and what value it gives a neighbour."""

from dataclasses import replace

from pathviz.core.graph import NOBODY, Node
from pathviz.i18n import tr
from pathviz.narration.amounts import summed
from pathviz.narration.graph_story import GraphNarrator
from pathviz.narration.question import Question
from pathviz.playback import steps


def graph_question(narrator: GraphNarrator) -> Question | None:
    """About the next step that leaves something to work out."""
    run = narrator.run
    place = run.position
    for step in range(place + 1, min(run.search_end, place + 100) + 1):
        if question := _about(narrator, step):
            return question
    run.seek(place)
    return None


def _about(narrator: GraphNarrator, step: int) -> Question | None:
    run = narrator.run
    run.seek(step)
    now, focus, value = run.now, run.focus().tolist(), _new_value(narrator, step)
    parent = run.parent(focus[0]) if focus else NOBODY
    run.seek(step - 1)

    def pointing(prompt: str, why: str, valid: list[Node]) -> Question:
        names = frozenset(run.task.named.names[node] for node in valid)
        return Question(step - 1, step, prompt, why, names)

    match now:
        case steps.Grown(k=k):
            origin = narrator.b if isinstance(now, steps.FarGrown) else narrator.a
            prompt = tr("Mark every node of ring {k} round {a}.", k=k, a=origin)
            why = tr(
                "They are the neighbours of ring {k} that this wavefront has not labelled.", k=k - 1
            )
            return replace(pointing(prompt, why, focus), wants_all=True)
        case steps.Called() if parent != NOBODY:
            why = tr("It is the first unvisited neighbour of {node}.", node=narrator.name(parent))
            return pointing(tr("Pick the node that is visited next."), why, focus)
        case steps.Taken() if step > 1:
            queue, why = run.queue(run.task.graph.size), tr("It has waited longest.")
            tied = [entry.node for entry in queue if entry.key == queue[0].key]
            if run.search.priority:
                why = tr(
                    "It has the least {key}, {value}. Any of the tied nodes is right.",
                    key=narrator.key,
                    value=narrator.amount(queue[0].key),
                )
            prompt = tr("Pick the node that is taken next.")
            question = pointing(prompt, why, tied if run.search.priority else focus)
            return replace(question, reveal=step - 1, then=value) if value else question
    return value


def _new_value(narrator: GraphNarrator, step: int) -> Question | None:
    """The wrong choices are the usual slips: the old value, the weight alone, and their sum."""
    run = narrator.run
    now, changes = run.now, run.relaxed()
    if not changes or not run.search.labels_are_costs:
        return None
    assert isinstance(now, steps.Taken | steps.Scanned)
    change = max(changes, key=lambda change: change.old is not None)
    weight, unit = change.new - now.label, run.unit
    slips = [
        change.old,
        weight,
        (change.old or now.label) + weight,
        change.new + unit,
        change.new + 2 * unit,
    ]
    values = list(dict.fromkeys(v for v in (change.new, *slips) if v is not None))[:3]
    choices = tuple(dict.fromkeys(map(narrator.amount, sorted(values))))
    names = {"via": narrator.name(int(run.focus()[0])), "node": narrator.name(change.node)}
    return Question(
        step - 1,
        step,
        tr(
            "Now the edges from {via} are tried. What is {g}[{node}] afterwards?",
            g=narrator.g,
            **names,
        ),
        tr("Through {via}, {node} costs {sum}.", sum=summed(run.task, now.label, weight), **names),
        choices=choices,
        right=choices.index(narrator.amount(change.new)),
    )
