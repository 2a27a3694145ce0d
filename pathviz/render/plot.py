"""A small line chart with labelled axes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from pathviz.i18n import number
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.theme import Colour


class Curve(NamedTuple):
    name: str
    points: Sequence[tuple[float, float]]
    colour: Colour


def draw_plot(
    canvas: Canvas,
    area: Rect,
    curves: list[Curve],
    x_name: str,
    x_end: float,
    y_range: tuple[float, float],
) -> None:
    px, theme = canvas.px, canvas.theme
    canvas.box(area, theme.card, theme.rule, 10)
    low, high = y_range[0], y_range[1] if y_range[1] > y_range[0] else y_range[0] + 1
    ticks = _ticks(low, high, 3)
    margin = max(text.width(words, px(14)) for _, words in ticks) + px(16)
    chart = Rect(
        area.left + margin, area.top + px(30), area.width - margin - px(18), area.height - px(54)
    )
    x_end = max(x_end, 1)

    def pixel(x: float, y: float) -> tuple[float, float]:
        share = min(max((y - low) / (high - low), -1), 2)
        return chart.left + chart.width * x / x_end, chart.bottom - chart.height * share

    for value, words in ticks:
        y = pixel(0, value)[1]
        canvas.fill(Rect(chart.left, y, chart.width, 1), theme.rule)
        canvas.label(words, (chart.left - px(6), y), 14, theme.muted, anchor="midright")
    title = canvas.label(
        x_name, (chart.right, chart.bottom + px(14)), 14, theme.muted, anchor="midright"
    )
    room_for = chart.width // (2 * text.width(number(x_end), px(14)))
    for value, words in _ticks(0, x_end, min(max(room_for, 1), 4)):
        x = pixel(value, low)[0]
        if x + text.width(words, px(14)) / 2 + px(6) < title.left and value % 1 == 0:
            canvas.fill(Rect(x, chart.bottom, 1, px(4)), theme.muted)
            canvas.label(words, (x, chart.bottom + px(14)), 14, theme.muted, anchor="center")
    canvas.lines([chart.topleft, chart.bottomleft, chart.bottomright], theme.muted, 1)

    left = area.left + px(14)
    for curve in curves:
        left = canvas.label(
            "━ " + curve.name, (left, area.top + px(14)), 14, curve.colour
        ).right + px(14)
        with canvas.clipped(chart.inflate(px(4), px(4))):
            canvas.lines([pixel(*point) for point in curve.points], curve.colour, min(px(2), 2))


def axis_end(value: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that holds the value."""
    power = 10 ** math.floor(math.log10(value))
    return int(next(m * power for m in (1, 2, 5, 10) if m * power >= value))


def _ticks(low: float, high: float, about: int) -> list[tuple[float, str]]:
    """Round values in the range, a step of 1, 2 or 5 apart."""
    rough = (high - low) / about
    power = math.floor(math.log10(rough))
    step = next(m * 10.0**power for m in (1, 2, 5, 10) if m * 10.0**power >= rough * 0.7)
    values = [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return [(value, number(value, max(0, -power))) for value in values]
