"""The bundled lessons, by places such as "7.4", and what each of their clicks shows."""

from dataclasses import replace

from pathviz.core.work import finish
from pathviz.export.slides import numbered_steps
from pathviz.formats.lesson_clicks import clicks_of
from pathviz.narration.amounts import cost_text
from pathviz.shows.choose import make_show
from pathviz.ui.commands.teaching import bundled
from pathviz.ui.workspace.library import lesson_files, number_of

LESSONS = {number_of(path): bundled(path) for path in lesson_files()}


def scene(place, *quotes):
    """The quotes tie a test to the words that it holds true."""
    lesson, number = map(int, place.split("."))
    found = LESSONS[lesson].scenes[number - 1]
    words = " ".join(each.get("en", "") for each in (found.caption, found.question, found.answer))
    assert all(quote in words for quote in quotes)
    return found


def played(chosen, step=None, **tour):
    setup = chosen.setup.using(replace(chosen.setup.tour, **tour))
    show = make_show(chosen.content, setup)
    while not show.recording.finished and (step is None or show.recording.last <= step):
        show.recording.record(0)
    show.recording.seek(show.recording.last if step is None else step)
    return show


def clicked_through(chosen, is_wanted=bool):
    """Each click that is wanted, with the show at its step. The run is recorded no further."""
    show, clicks = make_show(chosen.content, chosen.setup), [*filter(is_wanted, clicks_of(chosen))]
    needed = replace(chosen, steps=chosen.steps[: clicks[-1].place + 1])
    steps = finish(numbered_steps(needed, show))
    for click in clicks:
        show.recording.seek(steps[click.place])
        yield click, show


def labels_of(run):
    """On a graph, by name."""
    names = run.task.named.names
    labels = {name: run.label(node) for node, name in enumerate(names)}
    written = cost_text if run.search.labels_are_costs else lambda label, _: label
    return {name: int(written(k, run.task)) for name, k in labels.items() if k is not None}
