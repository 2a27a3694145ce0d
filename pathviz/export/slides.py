"""PDF slides: a step to a page, with its narration as real text."""

from pathlib import Path

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pathviz.export.images import go_to, to_pillow
from pathviz.export.job import Job, sample
from pathviz.export.pdf import document, line, paragraph
from pathviz.formats.files import replacing
from pathviz.i18n import tr
from pathviz.narration.story import Story
from pathviz.render.picture import picture
from pathviz.render.shows.show import Show
from pathviz.render.text import BOLD, MONO
from pathviz.render.theme import LIGHT, Theme
from pathviz.render.view import View

MAX_PAGES = 60
PAGE = (960, 540)
TEXT_LEFT, TEXT_WIDTH = 676, 260


def write_slides(show: Show, title: str, theme: Theme, path: Path, step: int | None = None) -> Job:
    """Slides are often printed, so they are light whatever the theme."""
    with replacing(path) as file:
        yield from go_to(show, step)
        steps = sample(show, MAX_PAGES) if step is None else [step]
        pdf = document(file, PAGE, title)
        for done, shown in enumerate(steps):
            show.recording.seek(shown)
            drawing = to_pillow(picture(show, (1650, 1150), "", LIGHT, narrated=False))
            pdf.drawImage(ImageReader(drawing), 8, 32, 660, 460)
            line(pdf, title, 16, 504, 18, 640, BOLD)
            line(
                pdf,
                tr("step {step} of {last}", step=shown, last=show.recording.last),
                16,
                16,
                10,
                640,
            )
            _narrate(pdf, show.story(View()))
            pdf.showPage()
            yield (done + 1) / len(steps)
        pdf.save()


def _narrate(pdf: Canvas, story: Story) -> None:
    line(pdf, story.title, TEXT_LEFT, 466, 22, TEXT_WIDTH, BOLD)
    paragraph(pdf, story.text, TEXT_LEFT, 438, 15 if len(story.text) < 220 else 12, TEXT_WIDTH)
    if story.chips:
        line(pdf, story.chips.caption, TEXT_LEFT, 244, 10, TEXT_WIDTH)
        line(pdf, "  |  ".join(story.chips.items[:6]), TEXT_LEFT, 224, 14, TEXT_WIDTH, BOLD)
    for place, (value, caption) in enumerate([] if story.chips else story.figures):
        room = TEXT_WIDTH / len(story.figures)
        line(pdf, value, TEXT_LEFT + place * room, 232, 18, room - 8, BOLD)
        line(pdf, caption, TEXT_LEFT + place * room, 216, 10, room - 6)
    size = min(12, TEXT_WIDTH / 0.61 / max(map(len, story.pseudocode.lines), default=1))
    for row, code in enumerate(story.pseudocode.lines):
        y = 190 - 19 * row
        if row in story.pseudocode.lit:
            pdf.setFillColorRGB(*(channel / 255 for channel in LIGHT.lit))
            pdf.rect(TEXT_LEFT - 6, y - 6, TEXT_WIDTH + 12, 19, stroke=0, fill=1)
            pdf.setFillGray(0)
            pdf.rect(TEXT_LEFT - 6, y - 6, 2, 19, stroke=0, fill=1)
        line(pdf, code, TEXT_LEFT, y, size, TEXT_WIDTH, MONO)
