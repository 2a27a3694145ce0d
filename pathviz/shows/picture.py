"""Whole pictures: one step with its panel, and the presentation view that lessons are given in."""

from pygame import Rect

from pathviz.formats.lesson import Panel
from pathviz.formats.lesson_clicks import Click
from pathviz.narration.story import Story
from pathviz.render.canvas import Canvas
from pathviz.render.panel import WIDTHS, Tab, draw_panel, draw_presented
from pathviz.render.text import BOLD
from pathviz.render.theme import LIGHT, Colour, Theme
from pathviz.render.view import View
from pathviz.shows.show import Show, cut_bottom

PRESENTED_WIDTHS = {Tab.PSEUDOCODE: 430, Tab.PYTHON: 600}
SCENE_BAND, SCENE_TYPE = 156, 27  # in the presentation view

Caption = list[tuple[str, Colour]]


def picture(show: Show, size: tuple[int, int], title: str, theme: Theme = LIGHT) -> Canvas:
    canvas = Canvas(size, theme)
    canvas.fill(canvas.area, theme.page)
    px = canvas.px
    stage = canvas.area.inflate(-px(36), -px(36))
    if title:
        canvas.label(title, (stage.left, stage.top + px(12)), 24, face=BOLD, room=stage.width)
        stage = Rect(stage.left, stage.top + px(40), stage.width, stage.height - px(40))
    width = px(WIDTHS[Tab.PSEUDOCODE])
    draw_panel(
        canvas, Rect(stage.right - width, stage.top, width, stage.height), show.story(View())
    )
    stage.width -= width + px(18)
    show.draw(canvas, stage, View())
    return canvas


def scene_picture(
    show: Show, size: tuple[int, int], panel: Panel, heading: str, caption: Caption
) -> Canvas:
    """A lesson's scene as the window presents it, without the buttons."""
    canvas, story = Canvas(size, LIGHT), show.story(View())
    canvas.fill(canvas.area, LIGHT.page)
    tab = tab_for(panel, story)
    stage, side, band = presented_areas(canvas, canvas.px(SCENE_BAND), tab)
    show.draw(canvas, stage, View())
    if tab:
        draw_presented(canvas, side, story, tab, is_told_below=False)
    inner = draw_band_card(canvas, band)
    draw_caption(canvas, inner, heading, inner.width, caption, SCENE_TYPE)
    return canvas


def caption_of(click: Click, theme: Theme) -> Caption:
    return [(click.caption, theme.text), (click.question, theme.line), (click.answer, theme.better)]


def tab_for(panel: Panel, story: Story) -> Tab | None:
    if panel is Panel.NONE:
        return None
    if story.python.lines and not story.pseudocode.lines:  # a student's own
        return Tab.PYTHON
    return Tab(panel.value) if story.python.lines else Tab.PSEUDOCODE


def presented_areas(canvas: Canvas, band_height: int, tab: Tab | None) -> tuple[Rect, Rect, Rect]:
    """The stage, the panel beside it and the band under both. With no tab, there is no panel."""
    px = canvas.px
    above, band = cut_bottom(canvas.area.inflate(-2 * px(14), -2 * px(12)), band_height, px(10))
    width, gap = (px(PRESENTED_WIDTHS[tab]), px(12)) if tab else (0, 0)
    side = Rect(above.right - width, above.top, width, above.height)
    return Rect(above.topleft, (above.width - width - gap, above.height)), side, band


def draw_band_card(canvas: Canvas, band: Rect) -> Rect:
    """Returns the room inside it."""
    canvas.box(band, canvas.theme.card, canvas.theme.rule, 12)
    return band.inflate(-canvas.px(32), -canvas.px(16))


def draw_caption(
    canvas: Canvas, area: Rect, heading: str, heading_room: int, caption: Caption, size: int
) -> None:
    px = canvas.px
    canvas.label(heading, (area.left, area.top + px(12)), 15, canvas.theme.muted, room=heading_room)
    body = Rect(area.left, area.top + px(30), area.width, area.height - px(30))
    canvas.paragraphs([(words, colour) for words, colour in caption if words], body, size)
