"""The band under the map: a lesson's words, large narration, or the problems of a .scen file."""

from typing import TYPE_CHECKING

from pygame import Rect

from pathviz.formats.lesson import translated
from pathviz.i18n import number, tr
from pathviz.narration.story import Story
from pathviz.render.panel import draw_figures
from pathviz.render.text import BOLD
from pathviz.ui.bars import buttons
from pathviz.ui.commands import maps, playback, teaching, view
from pathviz.ui.lesson_run import LessonRun
from pathviz.ui.widgets import Widgets

if TYPE_CHECKING:
    from pathviz.ui.app import App


def band_height(app: "App") -> int:
    if app.presenting:
        return 214 if app.lesson else 140
    return 150 if app.lesson else 32 if maps.has_scenarios(app) else 0


def draw_band(app: "App", widgets: Widgets, area: Rect, story: Story) -> None:
    canvas, px = widgets.canvas, widgets.canvas.px
    if not app.presenting and not app.lesson:
        _draw_scenario(app, widgets, area)
        return
    canvas.box(area, canvas.theme.card, canvas.theme.rule, 12)
    inner = area.inflate(-px(32), -px(16))
    controls = [
        playback.PREVIOUS,
        playback.NEXT,
        view.BACK_OUT if app.presenting else teaching.LEAVE,
    ]
    if app.quiz and app.presenting:
        controls = [*teaching.quiz_buttons(app), view.BACK_OUT]
    widgets.row(Rect(inner.left, inner.top, inner.width, px(28)), [], buttons(app, controls))
    if not app.lesson or (app.quiz and app.presenting):
        _draw_story(widgets, inner, story)
    elif app.presenting:
        words = Rect(inner.topleft, (inner.width - px(350), inner.height))
        _draw_scene(widgets, words, app.lesson, 25, words.width)
        side = Rect(inner.right - px(326), inner.top, px(326), inner.height)
        canvas.surface.fill(canvas.theme.rule, (side.left - px(12), side.top, 1, side.height))
        _draw_brief_story(widgets, side, story)
    else:
        _draw_scene(widgets, inner, app.lesson, 18, inner.width - px(270))


def _draw_scene(widgets: Widgets, area: Rect, run: LessonRun, size: int, title_room: int) -> None:
    canvas, px, theme = widgets.canvas, widgets.canvas.px, widgets.canvas.theme
    place = f"{run.number + 1} / {len(run.lesson.scenes)}   {translated(run.lesson.title)}"
    ending = "   ·   " + tr("End of the lesson") if run.over else ""
    canvas.label(place + ending, (area.left, area.top + px(12)), 15, theme.muted, room=title_room)
    body = Rect(area.left, area.top + px(30), area.width, area.height - px(30))
    parts = [
        (translated(run.scene.caption), theme.text),
        (translated(run.scene.question), theme.line),
    ]
    if run.answer:
        parts = [parts[1], (run.answer, theme.better)]
    canvas.paragraphs([part for part in parts if part[0]], body, size)


def _draw_story(widgets: Widgets, area: Rect, story: Story) -> None:
    canvas, px = widgets.canvas, widgets.canvas.px
    width = area.width - px(400)
    colour = canvas.theme.warning if story.warning else canvas.theme.text
    canvas.label(story.title, (area.left, area.top + px(17)), 28, colour, BOLD, room=width)
    canvas.paragraph(
        story.text.replace("\n\n", " "),
        Rect(area.left, area.top + px(38), width, area.height - px(38)),
        24,
    )
    draw_figures(
        canvas, Rect(area.right - px(370), area.top + px(56), px(370), px(50)), story.figures
    )


def _draw_brief_story(widgets: Widgets, area: Rect, story: Story) -> None:
    canvas, px = widgets.canvas, widgets.canvas.px
    colour = canvas.theme.warning if story.warning else canvas.theme.text
    canvas.label(
        story.title, (area.left, area.top + px(15)), 19, colour, BOLD, room=area.width - px(120)
    )
    bottom = area.bottom - px(52) * bool(story.figures)
    canvas.paragraph(
        story.text.replace("\n\n", " "),
        Rect(area.left, area.top + px(34), area.width, bottom - area.top - px(34)),
        16,
    )
    draw_figures(canvas, Rect(area.left, bottom + px(2), area.width, px(50)), story.figures)


def _draw_scenario(app: "App", widgets: Widgets, area: Rect) -> None:
    work = app.work
    scenario = work.scenarios[work.scenario]
    words = tr("Problem {number} of {total}", number=work.scenario + 1, total=len(work.scenarios))
    if not work.map.unsaved and work.map.content.moves == 8:
        words += "   ·   " + tr("published length {length}", length=number(scenario.length))
    left = widgets.row(area, [buttons(app, maps.SCENARIO_COMMANDS)])
    widgets.canvas.label(words, (left, area.centery), 16)
