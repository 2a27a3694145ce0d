"""PDF slides: a step to a page, with its narration as real text."""

from pathlib import Path

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pathviz.core.work import part_of
from pathviz.export.images import go_to, to_pillow
from pathviz.export.job import Job, recorded, sample
from pathviz.export.pdf import LEADING, document, line, paragraph, wrapped
from pathviz.formats.files import replacing
from pathviz.formats.lesson import Lesson, Panel, Scene, translated
from pathviz.i18n import tr
from pathviz.narration.story import Story
from pathviz.render.text import BOLD, MONO
from pathviz.render.theme import LIGHT, Colour, Theme
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from pathviz.shows.picture import picture
from pathviz.shows.show import Show

WHOLE_UP_TO, SAMPLED_PAGES = 200, 60  # steps
PAGE = (960, 540)
TEXT_LEFT, TEXT_WIDTH = 676, 268
CAPTION_HEIGHT = 104


def write_slides(show: Show, title: str, theme: Theme, path: Path, step: int | None = None) -> Job:
    """Slides are often printed, so they are light whatever the theme."""
    with replacing(path) as file:
        yield from part_of(go_to(show, step), 0, 0.3)
        pages = WHOLE_UP_TO + 1 if show.recording.last <= WHOLE_UP_TO else SAMPLED_PAGES
        steps = sample(show, pages) if step is None else [step]
        pdf = document(file, PAGE, title)
        for done, shown in enumerate(steps, 1):
            show.recording.seek(shown)
            _draw_step(pdf, show, title, Panel.PSEUDOCODE, bottom=32)
            place = tr("step {step} of {last}", step=shown, last=show.recording.last)
            line(pdf, place, 16, 16, 10, 640)
            pdf.showPage()
            yield 0.3 + 0.7 * done / len(steps)
        pdf.save()


def write_lesson(lesson: Lesson, path: Path) -> Job:
    title, count = translated(lesson.title), len(lesson.scenes)
    with replacing(path) as file:
        pdf = document(file, PAGE, title)
        for done, scene in enumerate(lesson.scenes):
            pages = _write_scene(pdf, scene, f"{done + 1} / {count}   {title}")
            yield from part_of(pages, done / count, (done + 1) / count)
        pdf.save()


def _write_scene(pdf: Canvas, scene: Scene, heading: str) -> Job:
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
        _draw_step(pdf, show, heading, scene.panel, bottom=CAPTION_HEIGHT + 8)
        _caption(pdf, telling if page else asking)
        pdf.showPage()
        yield (page + 1) / len(beats)


def _draw_step(pdf: Canvas, show: Show, title: str, panel: Panel, bottom: int) -> None:
    width, height = PAGE[0] - 16 if panel is Panel.NONE else 660, 492 - bottom
    size = round(width * 2.5), round(height * 2.5)
    drawing = to_pillow(picture(show, size, "", LIGHT, narrated=False))
    pdf.drawImage(ImageReader(drawing), 8, bottom, width, height)
    line(pdf, title, 16, 504, 18, 640, BOLD)
    if panel is not Panel.NONE:
        _narrate(pdf, show.story(View()), bottom)


def _caption(pdf: Canvas, parts: list[tuple[str, Colour]]) -> None:
    room = PAGE[0] - 32
    for size in range(20, 7, -1):
        rows = [(row, colour) for words, colour in parts for row in wrapped(words, size, room)]
        if len(rows) * LEADING * size <= CAPTION_HEIGHT - 8:
            break
    for n, (row, colour) in enumerate(rows):
        _ink(pdf, colour)
        line(pdf, row, 16, CAPTION_HEIGHT - size - n * LEADING * size, size, room)


def _narrate(pdf: Canvas, story: Story, bottom: int) -> None:
    """From the bottom up: the pseudocode, the queue or the figures, and then the words."""
    code = story.pseudocode
    size = min(12, TEXT_WIDTH / 0.61 / max(map(len, code.lines), default=1))
    pitch = 1.4 * size
    top = bottom + pitch * len(code.lines)
    for row, words in enumerate(code.lines):
        y = top - pitch * (row + 1)
        if row in code.lit:
            _ink(pdf, LIGHT.lit)
            pdf.rect(TEXT_LEFT - 6, y, TEXT_WIDTH + 12, pitch, stroke=0, fill=1)
            pdf.setFillGray(0)
            pdf.rect(TEXT_LEFT - 6, y, 2, pitch, stroke=0, fill=1)
        line(pdf, words, TEXT_LEFT, y + 0.35 * size, size, TEXT_WIDTH, MONO)
    if story.chips:
        line(pdf, story.chips.caption, TEXT_LEFT, top + 34, 10, TEXT_WIDTH)
        line(pdf, "  |  ".join(story.chips.items[:6]), TEXT_LEFT, top + 14, 14, TEXT_WIDTH, BOLD)
    for place, (value, caption) in enumerate([] if story.chips else story.figures):
        room = TEXT_WIDTH / len(story.figures)
        line(pdf, value, TEXT_LEFT + place * room, top + 28, 18, room - 8, BOLD)
        line(pdf, caption, TEXT_LEFT + place * room, top + 13, 10, room - 6)
    line(pdf, story.title, TEXT_LEFT, 502, 22, TEXT_WIDTH, BOLD)
    heights = {n: len(wrapped(story.text, n, TEXT_WIDTH)) * LEADING * n for n in range(16, 7, -1)}
    size = next((n for n, height in heights.items() if height <= 440 - top), 8)
    paragraph(pdf, story.text, TEXT_LEFT, 474, size, TEXT_WIDTH)


def _ink(pdf: Canvas, colour: Colour) -> None:
    pdf.setFillColorRGB(*(channel / 255 for channel in colour))
