"""The band under the map: a lesson's words, large narration, or the problems of a .scen file."""

from pygame import Rect

from pathviz.formats.lesson import translated
from pathviz.i18n import number, tr
from pathviz.narration.story import Story
from pathviz.render import text
from pathviz.render.panel import draw_figures
from pathviz.render.text import BOLD
from pathviz.shows.picture import SCENE_BAND, SCENE_TYPE, caption_of, draw_band_card, draw_caption
from pathviz.ui.app.controls import Controls
from pathviz.ui.commands import map_menu, playback, teaching, view
from pathviz.ui.widgets.widgets import Widgets
from pathviz.ui.workspace.lesson_run import LessonRun
from pathviz.ui.workspace.session import Session


def band_height(session: Session, beside_wide_panel: bool) -> int:
    if session.display.presenting:
        return SCENE_BAND if session.lesson else 140
    if session.lesson:
        return 190 if beside_wide_panel else 150
    return 32 if map_menu.has_scenarios(session) else 0


def draw_band(controls: Controls, area: Rect, story: Story) -> None:
    session, widgets = controls.session, controls.widgets
    canvas, px = widgets.canvas, widgets.canvas.px
    if not session.display.presenting and not session.lesson:
        _draw_scenario(controls, area)
        return
    inner = draw_band_card(canvas, area)
    commands = [
        playback.PREVIOUS,
        playback.NEXT,
        view.BACK_OUT if session.display.presenting else teaching.LEAVE,
    ]
    if session.quiz and session.display.presenting:
        commands = [*teaching.quiz_buttons(session), view.BACK_OUT]
    widgets.row(Rect(inner.left, inner.top, inner.width, px(28)), [], controls.buttons(commands))
    if not session.lesson or (session.quiz and session.display.presenting):
        _draw_story(widgets, inner, story)
    elif session.display.presenting:
        _draw_scene(widgets, inner, session.lesson, SCENE_TYPE, inner.width - px(150))
    else:
        _draw_scene(widgets, inner, session.lesson, 18, inner.width - px(270))


def _draw_scene(widgets: Widgets, area: Rect, run: LessonRun, size: int, title_room: int) -> None:
    canvas, px, theme = widgets.canvas, widgets.canvas.px, widgets.canvas.theme
    words = translated(run.lesson.title)
    if run.over:  # the title gives way where both do not fit
        both = words + "   ·   " + tr("End of the lesson")
        words = both if text.width(both, px(15)) < title_room else tr("End of the lesson")
    place = f"{run.number + 1} / {len(run.lesson.scenes)}   {words}"
    draw_caption(canvas, area, place, title_room, caption_of(run.click, theme), size)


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


def _draw_scenario(controls: Controls, area: Rect) -> None:
    work, widgets = controls.session.work, controls.widgets
    scenario = work.scenarios[work.scenario]
    words = tr("Problem {number} of {total}", number=work.scenario + 1, total=len(work.scenarios))
    if not work.map.unsaved and work.map.content.moves == 8:
        words += "   ·   " + tr("published length {length}", length=number(scenario.length))
    left = widgets.row(area, [controls.buttons(map_menu.SCENARIO_COMMANDS)])
    widgets.canvas.label(words, (left, area.centery), 16)
