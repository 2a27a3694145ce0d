"""The narration of a student's own search: their file, its variables, and where it goes wrong."""

from dataclasses import replace

from pathviz.i18n import tr
from pathviz.narration.story import Listing, Story
from pathviz.playback import steps
from pathviz.playback.search_run import SearchRun

SWATCHES = ("waiting", "labelled", "", "")  # for the queue, the set, the numbers and the parents


def own_words(run: SearchRun, place: str) -> tuple[str, str] | None:
    """For the steps that only a student's search has. `place` names the node in hand."""
    step, fault, program = run.now, run.outcome.fault, run.log.program
    if fault and run.position == run.parting and not isinstance(step, steps.Stopped):
        return tr("Here it goes wrong"), str(fault)
    match step:
        case steps.Stopped() if fault:
            return tr("Something is wrong"), str(fault)
        case steps.Ran(line=line):
            return tr("Line {line}", line=str(line)), ""
        case steps.Asked():
            return tr("Take {cell}", cell=place), tr(
                "Your code asks for the neighbours of this node."
            )
        case steps.Started() if run.search.file and program and program.lines:
            if program.by_line:
                text = tr("Each step runs one line. Saving the file runs it again.")
            else:
                text = tr(
                    "This run is too long to follow line by line, "
                    "so each step is one call to neighbours."
                )
            return run.search.file.name, text
    return None


def with_their_code(story: Story, run: SearchRun) -> Story:
    if not (program := run.log.program) or not program.lines:
        return story
    step, fault = run.timeline.now, run.outcome.fault
    line = step.line if isinstance(step, steps.Ran) else 0
    if isinstance(run.now, steps.Stopped) and fault:
        line = getattr(fault.error, "line", None) or line
    swatches = dict(reversed(list(zip(program.roles, SWATCHES, strict=False))))
    values = run.log.variables[min(run.timeline.position, len(run.log.variables) - 1)]
    names = sorted(values, key=lambda name: (name not in swatches, name in ("start", "goal")))
    note = "" if program.by_line else tr("a step for each call")
    return replace(
        story,
        python=Listing(program.lines, {line - 1}, note),
        variables=[(swatches.get(name, ""), f"{name} = {values[name]}") for name in names],
        warning=story.warning or bool(fault and run.position == run.parting),
    )
