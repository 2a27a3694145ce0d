"""The whole picture of one step, as the exports use it."""

from pygame import Rect, Surface

from pathviz.render import panel
from pathviz.render.canvas import Canvas
from pathviz.render.text import BOLD
from pathviz.render.theme import LIGHT, Theme
from pathviz.render.view import View
from pathviz.shows.show import Show


def picture(
    show: Show, size: tuple[int, int], title: str, theme: Theme = LIGHT, narrated: bool = True
) -> Surface:
    canvas = Canvas(Surface(size, depth=32), theme)
    if not narrated:  # it then stands for the stage alone, not the whole window
        canvas.scale = min(size[0] / 900, size[1] / 500)
    canvas.ground = theme.page if narrated else theme.card
    canvas.surface.fill(canvas.ground)
    px = canvas.px
    stage = canvas.surface.get_rect().inflate(-px(36), -px(36))
    if title:
        canvas.label(title, (stage.left, stage.top + px(12)), 24, face=BOLD, room=stage.width)
        stage = Rect(stage.left, stage.top + px(40), stage.width, stage.height - px(40))
    if narrated:
        width = px(panel.WIDTHS[panel.Tab.PSEUDOCODE])
        side = Rect(stage.right - width, stage.top, width, stage.height)
        panel.draw_panel(canvas, side, show.story(View()))
        stage.width -= side.width + px(18)
    show.draw(canvas, stage, View())
    return canvas.surface
