"""Where the parts of the window lie."""

from typing import NamedTuple

from pygame import Rect

from pathviz.render.canvas import Canvas
from pathviz.shows.picture import presented_area, presented_areas

WIDE_PANEL = 500


class Layout(NamedTuple):
    """A part that is not on show has no area."""

    stage: Rect
    band: Rect  # a lesson's caption or, in the presentation view, the narration
    top_bar: Rect
    tool_bar: Rect
    option_bar: Rect  # a second row, where a wide panel leaves the first too little room
    panel: Rect
    transport: Rect


def lay_out(canvas: Canvas, presenting: bool, band_height: int, panel_width: int) -> Layout:
    px, window, nowhere = canvas.px, canvas.area, Rect()
    margin, band_height = px(18), px(band_height) if band_height else 0
    if presenting:
        stage, side, band = presented_areas(
            canvas, presented_area(canvas), band_height, panel_width
        )
        return Layout(stage, band, nowhere, nowhere, nowhere, side, nowhere)

    top_bar = Rect(0, 0, window.width, px(54))
    transport = Rect(0, window.bottom - px(80), window.width, px(80))
    top, bottom = top_bar.bottom + px(12), transport.top - px(12)
    width = px(panel_width)
    side = Rect(window.right - margin - width, top, width, bottom - top)
    tool_bar = Rect(margin, top, side.left - 2 * margin, px(32))
    band = Rect(margin, bottom - band_height, tool_bar.width, band_height)
    option_bar = tool_bar.move(0, px(38)) if panel_width >= WIDE_PANEL else nowhere
    stage_top = (option_bar or tool_bar).bottom + px(12)
    stage_bottom = band.top - px(10) if band_height else band.top
    stage = Rect(margin, stage_top, tool_bar.width, stage_bottom - stage_top)
    return Layout(stage, band, top_bar, tool_bar, option_bar, side, transport)
