"""Words that are read from the back row: a step's, a scene's, and a warning under a graph."""

from pygame import Rect

from pathviz.narration.story import Story
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.figures import draw_figures
from pathviz.render.text import BOLD, LEGIBLE
from pathviz.render.theme import Colour

Caption = list[tuple[str, Colour]]
CAVEAT_TYPE, SMALLEST_TITLE = 18, 22
FIGURES_WIDTH = 400


def draw_band_card(canvas: Canvas, band: Rect) -> Rect:
    """Returns the room inside it."""
    canvas.box(band, canvas.theme.card, canvas.theme.rule, 12)
    return band.inflate(-canvas.px(32), -canvas.px(16))


def draw_title(canvas: Canvas, area: Rect, story: Story, size: int) -> int:
    """It shrinks a little, and then takes more lines. Returns where it ends."""
    px, theme = canvas.px, canvas.theme
    pixels = text.size_to_fit(story.title[:400], px(size), area.width, BOLD, px(SMALLEST_TITLE))
    lines = text.wrapped(story.title, pixels, area.width, BOLD)[:3]
    colour, pitch = theme.warning if story.warning else theme.text, round(1.16 * pixels)
    first = area.top + (px(18) if len(lines) == 1 else pitch // 2)
    for row, words in enumerate(lines):
        canvas.glyphs(words, (area.left, first + row * pitch), pixels, colour, BOLD, "midleft")
    return area.top + max(px(38), len(lines) * pitch + px(2))


def draw_told(canvas: Canvas, area: Rect, story: Story, title_room: int, has_figures: bool) -> None:
    """A step's title and sentence, in a band. Its figures give way to a long sentence."""
    px, words = canvas.px, story.text.replace("\n\n", " ")
    top = draw_title(canvas, Rect(area.topleft, (title_room, 0)), story, 28)
    room = Rect(area.left, top, area.width, area.bottom - top + px(6))
    beside = room.width - px(FIGURES_WIDTH + 24)
    lines = len(text.wrapped(words, px(LEGIBLE), beside))
    if has_figures and story.figures and lines * round(px(LEGIBLE) * text.LEADING) <= room.height:
        place = Rect(area.right - px(FIGURES_WIDTH), area.top + px(46), px(FIGURES_WIDTH), px(50))
        draw_figures(canvas, place, story.figures, LEGIBLE)
        room.width = beside
    canvas.paragraph(words, room, 26)


def draw_caption(
    canvas: Canvas, area: Rect, heading: str, heading_room: int, caption: Caption, size: int
) -> None:
    px, at = canvas.px, (area.left, area.top + canvas.px(12))
    canvas.label(heading, at, LEGIBLE, canvas.theme.muted, room=heading_room)
    body = Rect(area.left, area.top + px(30), area.width, area.height - px(30))
    canvas.paragraphs([(words, colour) for words, colour in caption if words], body, size)


def caveat_height(words: str, width: int, scale: float) -> int:
    size = round(CAVEAT_TYPE * scale)
    return len(text.wrapped(words, size, width)) * round(size * text.LEADING) if words else 0


def draw_caveat(canvas: Canvas, area: Rect, words: str) -> None:
    """At the foot of the area."""
    size, height = canvas.px(CAVEAT_TYPE), caveat_height(words, area.width, canvas.scale)
    lines, middle = text.wrapped(words, size, area.width), (area.centerx, area.bottom - height / 2)
    canvas.stacked(lines, middle, size, height / len(lines), canvas.theme.warning)
