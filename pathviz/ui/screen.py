"""One frame of the whole window."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import Rect

from pathviz.i18n import tr
from pathviz.narration.story import Story
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.grid_frame import GridFrame
from pathviz.render.panel import draw_panel
from pathviz.ui.band import draw_band
from pathviz.ui.bars import draw_tool_bar, draw_top_bar, draw_transport
from pathviz.ui.widgets import Widgets

if TYPE_CHECKING:
    from pathviz.ui.app import App


def draw_screen(app: "App") -> None:
    canvas, layout, work = app.canvas(), app.layout(), app.work
    widgets = app.widgets = Widgets(canvas, None if app.dialog else app.pointer.at)
    if app.blanked:
        canvas.surface.fill("black")
        return
    canvas.surface.fill(canvas.theme.page)
    _find_hover(app)
    work.show.draw(canvas, layout.stage, work.view)
    story = _story(app)
    if layout.band:
        draw_band(app, widgets, layout.band, story)
    if not app.presenting:
        draw_top_bar(app, widgets, layout.top_bar)
        draw_tool_bar(app, widgets, layout.tool_bar)
        draw_panel(canvas, layout.panel, story, tr("Space play    ← → step    ? help"))
        draw_transport(app, widgets, layout.transport)
    if app.notice:
        _draw_notice(canvas, layout.stage, app.notice, app.notice_is_error)
    if app.dialog:
        app.dialog.widgets = Widgets(canvas, app.pointer.at)
        app.dialog.draw(app.dialog.widgets)
    elif app.tooltip_is_due:
        widgets.tooltip()


def _story(app: "App") -> Story:
    work = app.work
    story = app.quiz.story(work) if app.quiz else work.show.story(work.view)
    if (
        app.just_started
        and work.player.position == 0
        and work.setup.mode == "path"
        and not app.lesson
        and not app.quiz
    ):
        return replace(
            story,
            text=tr(
                "Press → for the first step, or Space to play. "
                "Draw walls with the mouse, and drag A and B."
            ),
        )
    return story


def _find_hover(app: "App") -> None:
    view, frame = app.work.view, app.pointer.frame_at(None if app.dialog else app.pointer.at)
    view.hover = None
    if view.cursor:
        frame = app.frames()[0]
    if isinstance(frame, GridFrame):
        cell = frame.cell_at(frame.pixel(view.cursor) if view.cursor else app.pointer.at or (0, 0))
        view.hover = cell if frame.problem.contains(cell) else None


def _draw_notice(canvas: Canvas, stage: Rect, words: str, is_error: bool) -> None:
    px, theme = canvas.px, canvas.theme
    room = min(stage.width - px(60), text.width(words[:400], px(16)) + px(8))
    lines = min(len(text.wrapped(words, px(16), room)), 6)
    area = Rect(0, 0, room, lines * round(px(16) * text.LEADING))
    area.midbottom = stage.centerx, stage.bottom - px(20)
    canvas.box(area.inflate(px(32), px(20)), theme.warning if is_error else theme.text, radius=10)
    canvas.paragraph(words, area, 16, theme.card)
