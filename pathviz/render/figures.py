"""The small things that go with a step's words: its figures, its queue, and the legend."""

from pygame import Rect

from pathviz.i18n import tr
from pathviz.narration.story import Chips, Figure, Legend
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.graph_look import State, node_colours
from pathviz.render.text import BOLD

LEGEND_ROW = 25


def draw_figures(canvas: Canvas, area: Rect, figures: list[Figure], size: int) -> None:
    """Large numbers over captions of this size. Where all do not fit, the middle ones go."""
    px, figures = canvas.px, list(figures)

    def need(figure: Figure) -> int:
        return max(text.width(figure[1], px(size)), px(14) * len(figure[0]), px(70)) + px(10)

    while len(figures) > 2 and sum(map(need, figures)) > area.width + px(10):
        del figures[-2]
    left = float(area.left)
    for figure in figures:
        room = (area.width + px(10)) * need(figure) / sum(map(need, figures))
        canvas.label(figure[0], (left, area.top + px(15)), 24, face=BOLD, room=room - px(10))
        at = left, area.top + px(39)
        canvas.label(figure[1], at, size, canvas.theme.muted, room=room - px(9))
        left += room


def draw_chips(canvas: Canvas, area: Rect, chips: Chips, size: int) -> None:
    px, theme = canvas.px, canvas.theme
    canvas.label(chips.caption, (area.left, area.top + px(10)), size, theme.muted, room=area.width)
    size = 17 if len(chips.items) <= 4 else max(size, 15)
    left = area.left
    for n, item in enumerate(chips.items, 1):
        chip = Rect(left, area.top + px(22), text.width(item, px(size), BOLD) + px(size), px(30))
        room_for_dots = 0 if n == len(chips.items) else px(24)
        if chip.right > area.right - room_for_dots:
            canvas.label("…", chip.midleft, size, theme.muted)
            break
        canvas.tile(chip, theme.card, theme.line, px(2), px(7))
        canvas.label(item, chip.center, size, face=BOLD, anchor="center")
        left = chip.right + px(6)
    if not chips.items:
        canvas.label(tr("empty"), (left, area.top + px(37)), 16, theme.muted)


def legend_places(
    canvas: Canvas, width: int, legend: Legend, size: int, in_columns: bool
) -> list[tuple[int, int]]:
    """The row and the left of each entry: in two columns, or one after another."""
    places, row, left = [], 0, 0
    for _, caption in legend:
        need = text.width(caption, canvas.px(size)) + canvas.px(25)
        if left and left + need > width:
            row, left = row + 1, 0
        places.append((row, left))
        left += need + canvas.px(14)
        if in_columns:
            left = max(left, width // 2 if places[-1][1] == 0 else width)
    return places


def draw_legend(
    canvas: Canvas, area: Rect, legend: Legend, size: int, in_columns: bool = True
) -> None:
    """As much of it as the area holds."""
    px, places = canvas.px, legend_places(canvas, area.width, legend, size, in_columns)
    for (row, left), (swatch, caption) in zip(places, legend, strict=True):
        left, middle = area.left + left, area.top + row * px(LEGEND_ROW) + px(12)
        if middle < area.bottom:
            draw_swatch(canvas, Rect(left, middle - px(9), px(18), px(18)), swatch)
            canvas.label(caption, (left + px(25), middle), size, room=area.width - px(25))


def draw_swatch(canvas: Canvas, area: Rect, swatch: str) -> None:
    theme = canvas.theme
    lines = {
        "path": theme.path,
        "tried": theme.accent,
        "swept": theme.swept,
        "tour": theme.line,
        "better": theme.better,
        "come": theme.better,
        "gone": theme.warning,
        "cycle": theme.warning,
    }
    nodes = {
        "node-now": State.NOW,
        "node-waiting": State.WAITING,
        "node-done": State.DONE,
        "node-far": State.FAR,
    }
    if swatch in nodes:
        canvas.disc(area.center, area.width // 2, *node_colours(theme, nodes[swatch]))
        return
    if swatch in lines:
        bar = area.inflate(0, canvas.px(5) - area.height)
        canvas.box(bar, lines[swatch], radius=2)
        if swatch in ("better", "gone"):  # dashed
            canvas.fill(bar.inflate(canvas.px(4) - bar.width, 0), theme.card)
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
    canvas.tile(area, fill, edge, canvas.px(2), canvas.px(4))
