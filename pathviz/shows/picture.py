"""Whole pictures: one step with its panel, and the presentation view that lessons are given in."""

from pygame import Rect

from pathviz.core.setup import Focus
from pathviz.formats.lesson import Panel
from pathviz.formats.lesson_clicks import Click
from pathviz.narration.story import Story
from pathviz.render.band import Caption, draw_band_card, draw_caption, draw_told
from pathviz.render.canvas import Canvas
from pathviz.render.panel import MARGINS, Plan, Tab, draw_panel
from pathviz.render.text import BOLD, LEGIBLE
from pathviz.render.theme import LIGHT, Theme
from pathviz.render.view import View
from pathviz.shows.show import Show, cut_bottom

# The panel's widths: usually, and when the code has the screen. Python needs room to be read.
WIDTHS = {Tab.PSEUDOCODE: (364, 600), Tab.PYTHON: (600, 720)}
PRESENTED_WIDTHS = {Tab.PSEUDOCODE: (430, 700), Tab.PYTHON: (640, 790)}
SIDE_TABLE_WIDTHS, NARROW_WIDTH = (300, 400), 290
PLACE_WIDTH = 220  # for the number of a slide's step
SCENE_BAND, SCENE_TYPE, STORY_BAND = 156, 27, 122  # in the presentation view


def picture(
    show: Show, size: tuple[int, int], title: str, theme: Theme = LIGHT, place: str = ""
) -> Canvas:
    """A graph is laid out as it is presented. `place` says which step this is."""
    canvas, story, view = Canvas(size, theme), show.story(View()), View()
    canvas.fill(canvas.area, theme.page)
    px, is_presented = canvas.px, show.focus is not None
    area = presented_area(canvas) if is_presented else canvas.area.inflate(-px(36), -px(36))
    if title:
        canvas.label(title, (area.left, area.top + px(10)), 24, face=BOLD, room=area.width)
        area = Rect(area.left, area.top + px(32), area.width, area.height - px(32))
    plan = plan_for(show, story, Panel.PSEUDOCODE, is_presented, is_told_below=is_presented)
    band_height = px(STORY_BAND) if is_presented else 0
    stage, side, band = presented_areas(canvas, area, band_height, panel_width(show, story, plan))
    _draw_with_panel(canvas, show, stage, side, story, plan, view)
    if band:
        inner = draw_band_card(canvas, band)
        draw_told(canvas, inner, story, inner.width - px(PLACE_WIDTH), has_figures(show))
        at = inner.right, inner.top + px(16)
        canvas.label(place, at, LEGIBLE, theme.muted, anchor="midright")
    else:
        canvas.label(place, (px(18), canvas.area.bottom - px(10)), 13, theme.muted)
    return canvas


def scene_picture(
    show: Show, size: tuple[int, int], panel: Panel, heading: str, caption: Caption
) -> Canvas:
    """A lesson's scene as the window presents it, without the buttons."""
    canvas, story = Canvas(size, LIGHT), show.story(View())
    canvas.fill(canvas.area, LIGHT.page)
    plan = plan_for(show, story, panel, is_presented=True, is_told_below=False)
    width = panel_width(show, story, plan)
    stage, side, band = presented_areas(
        canvas, presented_area(canvas), canvas.px(SCENE_BAND), width
    )
    _draw_with_panel(canvas, show, stage, side, story, plan, View())
    inner = draw_band_card(canvas, band)
    draw_caption(canvas, inner, heading, inner.width, caption, SCENE_TYPE)
    return canvas


def _draw_with_panel(
    canvas: Canvas, show: Show, stage: Rect, side: Rect, story: Story, plan: Plan, view: View
) -> None:
    show.draw(canvas, stage, view)
    if side:
        draw_panel(canvas, side, story, with_table(plan, show, stage, canvas.scale, view))


def caption_of(click: Click, theme: Theme) -> Caption:
    return [(click.caption, theme.text), (click.question, theme.line), (click.answer, theme.better)]


def plan_for(
    show: Show, story: Story, panel: Panel, is_presented: bool, is_told_below: bool
) -> Plan:
    """A scene with no panel keeps its words and its code out of sight, but not its table."""
    if panel not in (Panel.PSEUDOCODE, Panel.PYTHON) or show.focus in (Focus.GRAPH, Focus.TABLE):
        tab = None
    elif story.python.lines and not story.pseudocode.lines:  # a student's own
        tab = Tab.PYTHON
    else:
        tab = Tab(panel.value) if story.python.lines else Tab.PSEUDOCODE
    has_words = panel not in (Panel.NONE, Panel.BLANK) and not is_told_below
    return Plan(tab, is_presented, has_words, show.focus is Focus.CODE, panel is Panel.BLANK)


def with_table(plan: Plan, show: Show, stage: Rect, scale: float, view: View) -> Plan:
    """Words, code and a table are one too many for a panel. The queue then stands for the table."""
    if plan.tab is Tab.PYTHON or (plan.tab and plan.has_words) or plan.is_code_large:
        return plan
    return plan._replace(table=show.side_table(stage, scale, view))


def has_figures(show: Show) -> bool:
    """In the band. They give way to the sentence, where one thing has the screen."""
    return show.focus in (None, Focus.ALL)


def panel_width(show: Show, story: Story, plan: Plan) -> int:
    """At 1280×720. The presentation view may have none."""
    which = 1 if plan.is_code_large else 0
    if show.has_narrow_panel:
        has_room = plan.is_blank or (plan.has_words and show.focus is not Focus.GRAPH)
        return NARROW_WIDTH if has_room or not plan.is_presented else 0
    if not plan.is_presented:
        return WIDTHS[plan.tab or Tab.PSEUDOCODE][which]
    if plan.tab:
        is_bare = not (story.pseudocode.lines or story.python.lines or story.legend)
        return 0 if is_bare and not plan.has_words else PRESENTED_WIDTHS[plan.tab][which]
    if show.focus not in (Focus.GRAPH, Focus.TABLE) and (plan.has_words or plan.is_blank):
        return PRESENTED_WIDTHS[Tab.PSEUDOCODE][which]
    if show.focus is not Focus.GRAPH or not show.side_width:
        return 0
    least = WIDTHS[Tab.PSEUDOCODE][0] if plan.has_words or plan.is_blank else SIDE_TABLE_WIDTHS[0]
    return min(max(show.side_width + MARGINS[0] + 4, least), SIDE_TABLE_WIDTHS[1])


def presented_area(canvas: Canvas) -> Rect:
    return canvas.area.inflate(-2 * canvas.px(14), -2 * canvas.px(12))


def presented_areas(
    canvas: Canvas, area: Rect, band_height: int, width: int
) -> tuple[Rect, Rect, Rect]:
    """The stage, a panel of this width beside it, and the band under both."""
    px = canvas.px
    above, band = cut_bottom(area, band_height, px(10) if band_height else 0)
    width, gap = (px(width), px(12)) if width else (0, 0)
    side = Rect(above.right - width, above.top, width, above.height)
    return Rect(above.topleft, (above.width - width - gap, above.height)), side, band
