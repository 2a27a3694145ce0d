"""PDF slides: a step to a page, as the window shows it."""

from collections.abc import Generator
from pathlib import Path

from pathviz.core.work import part_of
from pathviz.export.images import PNG_SIZE, go_to
from pathviz.export.job import Job, recorded, sample
from pathviz.formats.files import replacing
from pathviz.formats.lesson import Lesson, Scene, translated
from pathviz.formats.lesson_clicks import clicks_of
from pathviz.i18n import tr
from pathviz.render.painters.pdf import Pdf
from pathviz.render.theme import LIGHT, Theme
from pathviz.shows.choose import make_show
from pathviz.shows.picture import caption_of, picture, scene_picture
from pathviz.shows.show import Show

WHOLE_UP_TO, SAMPLED_PAGES = 200, 60  # steps
PAGE = (960, 540)  # points


def write_slides(show: Show, title: str, theme: Theme, path: Path, step: int | None = None) -> Job:
    """Slides are often printed, so they are light whatever the theme."""
    with replacing(path) as file:
        yield from part_of(go_to(show, step), 0, 0.3)
        steps = steps_to_show(show) if step is None else [step]
        pdf = Pdf(file, PAGE, title)
        for done, shown in enumerate(steps, 1):
            show.recording.seek(shown)
            if step is None:
                place = tr("step {step} of {last}", step=shown, last=show.recording.last)
            else:  # the run was recorded no further, so its length is not known
                place = tr("step {step}", step=shown)
            pdf.add_page(picture(show, PNG_SIZE, title, LIGHT, place))
            yield 0.3 + 0.7 * done / len(steps)
        pdf.save()


def steps_to_show(show: Show) -> list[int]:
    """Every step of a short run, or a sample of a long one."""
    return sample(show, WHOLE_UP_TO + 1 if show.recording.last <= WHOLE_UP_TO else SAMPLED_PAGES)


def write_lesson(lesson: Lesson, path: Path) -> Job:
    title, count = translated(lesson.title), len(lesson.scenes)
    with replacing(path) as file:
        pdf = Pdf(file, PAGE, title)
        for done, scene in enumerate(lesson.scenes):
            pages = _write_scene(pdf, scene, f"{done + 1} / {count}   {title}")
            yield from part_of(pages, done / count, (done + 1) / count)
        pdf.save()


def _write_scene(pdf: Pdf, scene: Scene, heading: str) -> Job:
    """A page for each click."""
    show, clicks = make_show(scene.content, scene.setup), clicks_of(scene)
    steps = yield from part_of(numbered_steps(scene, show), 0, 0.5)
    for done, click in enumerate(clicks, 1):
        show.recording.seek(steps[click.place])
        pdf.add_page(scene_picture(show, PNG_SIZE, click.panel, heading, caption_of(click, LIGHT)))
        yield 0.5 + 0.5 * done / len(clicks)


def numbered_steps(scene: Scene, show: Show) -> Generator[float, None, list[int]]:
    """Record as much as the scene needs, and give the number of each of its steps."""
    steps: list[int] = []
    for done, step in enumerate(scene.steps):
        recording = recorded(show, step if isinstance(step, int) else None)
        yield from part_of(recording, done / len(scene.steps), (done + 1) / len(scene.steps))
        found = step if isinstance(step, int) else show.landmark(step, steps[-1] if steps else 0)
        steps.append(show.recording.last if found is None else min(found, show.recording.last))
    return steps
