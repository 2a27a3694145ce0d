"""A run as a web page: every step of a short one, and a sample of a long one."""

from pathlib import Path

from pathviz.core.setup import Focus
from pathviz.core.work import part_of
from pathviz.export.images import go_to
from pathviz.export.job import Job, recorded
from pathviz.export.page.frames import Frame
from pathviz.export.page.markup import joined
from pathviz.export.page.player import Player, Stop
from pathviz.export.page.step_slots import StepSlots
from pathviz.export.slides import steps_to_show
from pathviz.formats.files import replacing
from pathviz.formats.lesson import Panel
from pathviz.i18n import tr
from pathviz.shows.show import Show


def write_run_page(
    show: Show, title: str, path: Path, step: int | None = None, focus: Focus | None = None
) -> Job:
    """The page opens at `step`, or else at the first. With no title, it takes its file’s name."""
    with replacing(path) as file:
        yield from part_of(recorded(show), 0, 0.4)
        yield from part_of(go_to(show, step or 0), 0.4, 0.4)
        player, last = Player(), show.recording.last
        slots, wanted = StepSlots(show, player.painter, focus), steps_to_show(show)
        frames: dict[int, Frame] = {}
        # Coarse first, so that a run of heavy pictures can stop at a sample that is still even.
        for stride in (16, 8, 4, 2, 1):
            if player.pieces.is_heavy:
                break
            for shown in sorted({*wanted[::stride], last, step or 0} - frames.keys()):
                (own,) = slots.at(shown, [Panel.PSEUDOCODE])
                place = tr("step {step} of {last}", step=shown, last=last)
                frames[shown] = player.pieces.frame(own | {"place": [joined([place])]})
                yield 0.4 + 0.6 * len(frames) / (len(wanted) + 2)
        steps, note = sorted(frames), ""
        if len(steps) <= last:
            note = tr(
                "This run is long, so the page shows only some of its steps: {shown} of {last}.",
                shown=len(steps) - 1,
                last=last,
            )
        stops = [Stop(frames[shown]) for shown in steps]
        file.write(player.page(title or path.stem, stops, note, steps.index(step or 0)))
