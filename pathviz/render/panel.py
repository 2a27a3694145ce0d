"""The side panel: title, sentence, figures, lit pseudocode and legend."""

from pygame import Rect

from pathviz.narration.story import Story
from pathviz.render import text
from pathviz.render.canvas import Canvas, tile
from pathviz.render.text import BOLD, MONO

WIDTH = 344


def draw_panel(canvas: Canvas, area: Rect, story: Story, hint: str = "") -> None:
    """The lower parts are laid out from the bottom, so that they keep still from step to step."""
    px, theme = canvas.px, canvas.theme
    canvas.box(area, theme.card, theme.rule, 12)
    inner = area.inflate(-px(34), -px(22))
    colour = theme.warning if story.warning else theme.text
    canvas.label(story.title, (inner.left, inner.top + px(18)), 26, colour, BOLD, room=inner.width)

    bottom = inner.bottom
    if hint:
        canvas.label(hint, (inner.left, bottom - px(10)), 14, theme.muted, room=inner.width)
        bottom -= px(28)
    if story.legend:
        bottom = _draw_legend(canvas, inner, bottom, story.legend)
    if story.code:
        bottom = _draw_code(canvas, inner, bottom, story)
    if story.figures:
        bottom -= px(58)
        draw_figures(canvas, Rect(inner.left, bottom, inner.width, px(50)), story.figures)
    top = inner.top + px(42)
    canvas.paragraph(story.text, Rect(inner.left, top, inner.width, bottom - top - px(2)), 20)


def draw_figures(canvas: Canvas, area: Rect, figures: list[tuple[str, str]]) -> None:
    """Large numbers over small captions, in columns as wide as they need."""
    px = canvas.px
    needs = [
        max(text.width(caption, px(13)), px(15) * len(value), px(70)) + px(10)
        for value, caption in figures
    ]
    left = float(area.left)
    for (value, caption), need in zip(figures, needs, strict=True):
        room = area.width * need / sum(needs)
        canvas.label(value, (left, area.top + px(15)), 24, face=BOLD, room=room - px(16))
        canvas.label(caption, (left, area.top + px(39)), 13, canvas.theme.muted, room=room - px(6))
        left += room


def _draw_code(canvas: Canvas, inner: Rect, bottom: int, story: Story) -> int:
    px, theme = canvas.px, canvas.theme
    size = text.size_to_fit(max(story.code, key=len), px(15), inner.width, MONO)
    pitch = px(22)
    top = bottom - pitch * len(story.code) - px(8)
    for number, line in enumerate(story.code):
        row = Rect(inner.left - px(8), top + number * pitch, inner.width + px(16), pitch)
        if number in story.lit:
            canvas.surface.fill(theme.lit, row)
            canvas.surface.fill(theme.current, (row.topleft, (px(3), pitch)))
        colour = theme.text if number in story.lit else theme.muted
        canvas.glyphs(line, (inner.left, row.centery), size, colour, MONO, "midleft")
    return _rule(canvas, inner, top - px(8))


def _draw_legend(canvas: Canvas, inner: Rect, bottom: int, legend: list[tuple[str, str]]) -> int:
    px = canvas.px
    top = bottom - px(25) * ((len(legend) + 1) // 2)
    for place, (swatch, caption) in enumerate(legend):
        left, middle = inner.left + place % 2 * inner.width // 2, top + place // 2 * px(25) + px(12)
        _draw_swatch(canvas, Rect(left, middle - px(9), px(18), px(18)), swatch)
        canvas.label(caption, (left + px(25), middle), 14, room=inner.width / 2 - px(28))
    return _rule(canvas, inner, top - px(7))


def _draw_swatch(canvas: Canvas, area: Rect, swatch: str) -> None:
    theme = canvas.theme
    lines = {
        "path": theme.path,
        "tried": theme.accent,
        "tour": theme.line,
        "better": theme.better,
        "come": theme.better,
        "gone": theme.warning,
    }
    if swatch in lines:
        bar = area.inflate(0, canvas.px(5) - area.height)
        canvas.box(bar, lines[swatch], radius=2)
        if swatch in ("better", "gone"):  # dashed
            canvas.surface.fill(theme.card, bar.inflate(canvas.px(4) - bar.width, 0))
        return
    fill, edge = {
        "current": (theme.current, theme.current_edge),
        "labelled": (theme.near_wave[1], None),
        "far": (theme.far_wave[1], None),
        "waiting": (theme.waiting, theme.muted),
        "rewritten": (theme.rewritten, None),
        "wall": (theme.wall, None),
        "fog": (theme.fog, None),
        "frontier": (theme.frontier, theme.muted),
        "trail": (theme.trail, None),
    }[swatch]
    canvas.surface.blit(tile(area.size, fill, edge, canvas.px(2), canvas.px(4)), area)


def _rule(canvas: Canvas, inner: Rect, y: int) -> int:
    canvas.surface.fill(canvas.theme.rule, (inner.left, y, inner.width, 1))
    return y
