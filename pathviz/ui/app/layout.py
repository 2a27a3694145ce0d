"""Where the parts of the window lie."""

from typing import NamedTuple

from pygame import Rect

from pathviz.render import panel
from pathviz.render.canvas import Canvas
from pathviz.shows.show import cut_bottom

PRESENTED_WIDTHS = {panel.Tab.PSEUDOCODE: 430, panel.Tab.PYTHON: 600}


class Layout(NamedTuple):
    """A part that is not on show has no area."""

    stage: Rect
    band: Rect  # a lesson's caption or, in the presentation view, the narration
    top_bar: Rect
    tool_bar: Rect
    option_bar: Rect  # a second row, where a wide panel leaves the first too little room
    panel: Rect
    transport: Rect


def lay_out(canvas: Canvas, presenting: bool, band_height: int, tab: panel.Tab | None) -> Layout:
    """With no tab, there is no panel."""
    px, window, nowhere = canvas.px, canvas.surface.get_rect(), Rect()
    margin, band_height = px(18), px(band_height) if band_height else 0
    if presenting:
        inside = window.inflate(-2 * px(14), -2 * px(12))
        above, band = cut_bottom(inside, band_height, px(10))
        width = px(PRESENTED_WIDTHS[tab]) if tab else 0
        side = Rect(above.right - width, above.top, width, above.height)
        stage = Rect(above.topleft, (above.width - width - px(12) * bool(tab), above.height))
        return Layout(stage, band, nowhere, nowhere, nowhere, side, nowhere)

    top_bar = Rect(0, 0, window.width, px(54))
    transport = Rect(0, window.bottom - px(80), window.width, px(80))
    top, bottom = top_bar.bottom + px(12), transport.top - px(12)
    width = px(panel.WIDTHS[tab or panel.Tab.PSEUDOCODE])
    side = Rect(window.right - margin - width, top, width, bottom - top)
    tool_bar = Rect(margin, top, side.left - 2 * margin, px(32))
    band = Rect(margin, bottom - band_height, tool_bar.width, band_height)
    option_bar = tool_bar.move(0, px(38)) if tab is panel.Tab.PYTHON else nowhere
    stage_top = (option_bar or tool_bar).bottom + px(12)
    stage = Rect(
        margin, stage_top, tool_bar.width, band.top - stage_top - px(10) * bool(band_height)
    )
    return Layout(stage, band, top_bar, tool_bar, option_bar, side, transport)
