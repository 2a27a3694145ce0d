"""PDF slides: a step to a page, as the window shows it."""

from pathlib import Path

from pathviz.core.work import part_of
from pathviz.export.images import PNG_SIZE, go_to
from pathviz.export.job import Job, recorded, sample
from pathviz.formats.files import replacing
from pathviz.formats.lesson import Lesson, Scene, translated
from pathviz.i18n import tr
from pathviz.render.painters.pdf import Pdf
from pathviz.render.theme import LIGHT, Theme
from pathviz.shows.choose import make_show
from pathviz.shows.picture import picture, scene_picture
from pathviz.shows.show import Show

WHOLE_UP_TO, SAMPLED_PAGES = 200, 60  # steps
PAGE = (960, 540)  # points


def write_slides(show: Show, title: str, theme: Theme, path: Path, step: int | None = None) -> Job:
    """Slides are often printed, so they are light whatever the theme."""
    with replacing(path) as file:
        yield from part_of(go_to(show, step), 0, 0.3)
        pages = WHOLE_UP_TO + 1 if show.recording.last <= WHOLE_UP_TO else SAMPLED_PAGES
        steps = sample(show, pages) if step is None else [step]
        pdf = Pdf(file, PAGE, title)
        for done, shown in enumerate(steps, 1):
            show.recording.seek(shown)
            slide = picture(show, PNG_SIZE, title, LIGHT)
            if step is None:
                place = tr("step {step} of {last}", step=shown, last=show.recording.last)
            else:  # the run was recorded no further, so its length is not known
                place = tr("step {step}", step=shown)
            slide.label(place, (slide.px(18), slide.area.bottom - slide.px(10)), 13, LIGHT.muted)
            pdf.add_page(slide)
            yield 0.3 + 0.7 * done / len(steps)
        pdf.save()


def write_lesson(lesson: Lesson, path: Path) -> Job:
    title, count = translated(lesson.title), len(lesson.scenes)
    with replacing(path) as file:
        pdf = Pdf(file, PAGE, title)
        for done, scene in enumerate(lesson.scenes):
            pages = _write_scene(pdf, scene, f"{done + 1} / {count}   {title}")
            yield from part_of(pages, done / count, (done + 1) / count)
        pdf.save()


def _write_scene(pdf: Pdf, scene: Scene, heading: str) -> Job:
    """The question comes with the first step, and its answer with all those that follow."""
    show, step = make_show(scene.content, scene.setup), 0
    asking = [(translated(scene.caption), LIGHT.text), (translated(scene.question), LIGHT.line)]
    telling = [(translated(scene.answer), LIGHT.better)] if translated(scene.answer) else asking
    beats = scene.steps * (2 if len(scene.steps) == 1 and telling is not asking else 1)
    for page, beat in enumerate(beats):
        if page < len(scene.steps):
            yield from part_of(
                recorded(show, beat if isinstance(beat, int) else None),
                page / len(beats),
                (page + 1) / len(beats),
            )
            found = beat if isinstance(beat, int) else show.landmark(beat, step)
            step = show.recording.last if found is None else min(found, show.recording.last)
        show.recording.seek(step)
        caption = telling if page else asking
        pdf.add_page(scene_picture(show, PNG_SIZE, scene.panel, heading, caption))
        yield (page + 1) / len(beats)
