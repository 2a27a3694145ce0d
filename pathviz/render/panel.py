"""The side panel: title, sentence, figures, lit code and legend."""

from enum import Enum

from pygame import Rect

from pathviz.i18n import tr
from pathviz.narration.story import Chips, Listing, Story
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.graph import State, node_colours
from pathviz.render.listing import PITCH, draw_listing, fitted, numbered
from pathviz.render.text import BOLD

PSEUDOCODE_SIZES, PYTHON_SIZES = (15, 13), (18, 15)


class Tab(Enum):
    PSEUDOCODE = "pseudocode"
    PYTHON = "python"


WIDTHS = {Tab.PSEUDOCODE: 364, Tab.PYTHON: 600}  # Python needs room to be read from the back


def draw_panel(
    canvas: Canvas, area: Rect, story: Story, tab: Tab = Tab.PSEUDOCODE
) -> dict[Tab, Rect]:
    """Returns where the tabs are.

    The lower parts are laid out from the bottom, so that they keep still from step to step.
    """
    px, theme = canvas.px, canvas.theme
    canvas.box(area, theme.card, theme.rule, 12)
    inner = area.inflate(-px(34), -px(22))
    colour = theme.warning if story.warning else theme.text
    canvas.label(story.title, (inner.left, inner.top + px(18)), 26, colour, BOLD, room=inner.width)

    bottom, tabs = inner.bottom, {}
    shows_python = tab is Tab.PYTHON and bool(story.python.lines)
    if shows_python and not story.pseudocode.lines:
        draw_own_code(
            canvas, Rect(inner.left, inner.top + px(40), inner.width, inner.height - px(40)), story
        )
        return {}
    if shows_python:
        bottom = _draw_python(canvas, inner, story.python)
    else:
        if story.legend:
            bottom = _draw_legend(canvas, inner, bottom, story.legend)
        if story.pseudocode.lines:
            bottom = _draw_pseudocode(canvas, inner, bottom, story.pseudocode)
    if story.python.lines:
        bottom -= px(30)
        tabs = _draw_tabs(canvas, Rect(inner.left, bottom, inner.width, px(26)), tab)
        if shows_python:
            at, room = (inner.right, bottom + px(13)), inner.right - tabs[tab].right - px(8)
            canvas.label(story.python.note, at, 13, theme.muted, anchor="midright", room=room)
    if story.chips and not shows_python:
        bottom -= px(60)
        draw_chips(canvas, Rect(inner.left, bottom, inner.width, px(54)), story.chips)
    elif story.figures and not shows_python:
        bottom -= px(54)
        draw_figures(canvas, Rect(inner.left, bottom, inner.width, px(50)), story.figures)
    top = inner.top + px(40)
    canvas.paragraph(story.text, Rect(inner.left, top, inner.width, bottom - top - px(2)), 20)
    return tabs


def draw_presented(canvas: Canvas, area: Rect, story: Story, tab: Tab, is_told_below: bool) -> None:
    """For the back row: no tabs, and the code as large as it fits."""
    px, theme = canvas.px, canvas.theme
    canvas.box(area, theme.card, theme.rule, 12)
    inner = area.inflate(-px(30), -px(18))
    if not is_told_below:
        colour = theme.warning if story.warning else theme.text
        at = inner.left, inner.top + px(16)
        canvas.label(story.title, at, 26, colour, BOLD, room=inner.width)
    top, bottom = inner.top if is_told_below else inner.top + px(36), inner.bottom
    if story.python.lines and not story.pseudocode.lines:
        draw_own_code(canvas, Rect(inner.left, top, inner.width, bottom - top), story)
        return
    if story.legend and tab is Tab.PSEUDOCODE:
        bottom = _draw_legend(canvas, inner, bottom, story.legend, 17)
    listing = story.python if tab is Tab.PYTHON else story.pseudocode
    if listing.lines:
        if tab is Tab.PYTHON:
            sizes, kept_for_words = (20, 13), 0
        elif is_told_below:
            sizes, kept_for_words = (24, 22), 64
        else:
            sizes, kept_for_words = (18, 13), 170
        room = inner.width, bottom - top - px(kept_for_words)
        size, rows = fitted(canvas, listing, room, sizes)
        height = min(len(rows) * round(size * PITCH), room[1])
        bottom -= height + px(6)
        code = Rect(inner.left, bottom + px(2), inner.width, height)
        draw_listing(canvas, code, listing, sizes, is_python=tab is Tab.PYTHON)
    if tab is Tab.PYTHON:
        return
    if story.chips or (story.figures and not is_told_below):
        bottom -= px(58)
        strip = Rect(inner.left, bottom, inner.width, px(54))
        if story.chips:
            draw_chips(canvas, strip, story.chips)
        else:
            draw_figures(canvas, strip, story.figures)
    if not is_told_below:
        canvas.paragraph(story.text, Rect(inner.left, top, inner.width, bottom - top), 20)


def draw_own_code(canvas: Canvas, area: Rect, story: Story) -> None:
    """A student's file, under any words and its variables. It keeps still from step to step."""
    px, theme = canvas.px, canvas.theme
    top, pitch, code_top = area.top, px(21), area.top + px(196)
    if words := story.text or story.python.note:
        canvas.paragraph(words, Rect(area.left, top, area.width, px(88)), 18)
        top += px(90)
    for swatch, line in story.variables[: (code_top - top - px(4)) // pitch]:
        if swatch:
            _draw_swatch(canvas, Rect(area.left, top + px(3), px(15), px(15)), swatch)
        line = text.shortened(line, px(16), area.width - px(22), text.MONO)
        canvas.glyphs(
            line, (area.left + px(22), top + pitch // 2), px(16), theme.text, text.MONO, "midleft"
        )
        top += pitch
    _rule(canvas, area, code_top - px(3))
    code = Rect(area.left, code_top, area.width, area.bottom - code_top)
    draw_listing(
        canvas, code, numbered(story.python, code.height // px(20)), (16, 16), is_python=True
    )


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


def draw_chips(canvas: Canvas, area: Rect, chips: Chips) -> None:
    px, theme = canvas.px, canvas.theme
    canvas.label(chips.caption, (area.left, area.top + px(10)), 14, theme.muted, room=area.width)
    size = 17 if len(chips.items) <= 4 else 15
    left = area.left
    for item in chips.items:
        chip = Rect(left, area.top + px(22), text.width(item, px(size), BOLD) + px(size), px(30))
        room_for_dots = 0 if item is chips.items[-1] else px(16)
        if chip.right > area.right - room_for_dots:
            canvas.label("…", chip.midleft, size, theme.muted)
            break
        canvas.tile(chip, theme.card, theme.line, px(2), px(7))
        canvas.label(item, chip.center, size, face=BOLD, anchor="center")
        left = chip.right + px(6)
    if not chips.items:
        canvas.label(tr("empty"), (left, area.top + px(37)), 16, theme.muted)


def _draw_tabs(canvas: Canvas, row: Rect, chosen: Tab) -> dict[Tab, Rect]:
    px, theme = canvas.px, canvas.theme
    _rule(canvas, row, row.top)
    tabs, left = {}, row.left
    for tab, name in ((Tab.PSEUDOCODE, tr("Pseudocode")), (Tab.PYTHON, "Python")):
        colour, face = (theme.line, BOLD) if tab is chosen else (theme.muted, text.REGULAR)
        area = tabs[tab] = Rect(left, row.top, text.width(name, px(14), BOLD), row.height)
        canvas.label(name, area.center, 14, colour, face, "center")
        if tab is chosen:
            canvas.fill(Rect(left, row.bottom - px(3), area.width, px(2)), colour)
        left = area.right + px(16)
    return tabs


def _draw_pseudocode(canvas: Canvas, inner: Rect, bottom: int, listing: Listing) -> int:
    size, rows = fitted(canvas, listing, (inner.width, canvas.px(200)), PSEUDOCODE_SIZES)
    height = len(rows) * round(size * PITCH)
    area = Rect(inner.left, bottom - height - canvas.px(6), inner.width, height)
    draw_listing(canvas, area, listing, PSEUDOCODE_SIZES)
    return area.top


def _draw_python(canvas: Canvas, inner: Rect, listing: Listing) -> int:
    room = inner.width, inner.height - canvas.px(136)
    size, rows = fitted(canvas, listing, room, PYTHON_SIZES)
    height = min(len(rows) * round(size * PITCH), room[1])
    area = Rect(inner.left, inner.bottom - height, inner.width, height)
    draw_listing(canvas, area, listing, PYTHON_SIZES, is_python=True)
    return area.top


def _draw_legend(
    canvas: Canvas, inner: Rect, bottom: int, legend: list[tuple[str, str]], size: int = 14
) -> int:
    """In two columns. A caption that would have to shrink much takes both."""
    px, half = canvas.px, inner.width // 2
    places, count = [], 0
    for _, caption in legend:
        span = 2 if 0.75 * text.width(caption, px(size)) > half - px(28) else 1
        count += count % span
        places.append((*divmod(count, 2), span))
        count += span
    top = bottom - px(25) * ((count + 1) // 2)
    for (row, column, span), (swatch, caption) in zip(places, legend, strict=True):
        left, middle = inner.left + column * half, top + row * px(25) + px(12)
        _draw_swatch(canvas, Rect(left, middle - px(9), px(18), px(18)), swatch)
        canvas.label(caption, (left + px(25), middle), size, room=span * half - px(28))
    return _rule(canvas, inner, top - px(7))


def _draw_swatch(canvas: Canvas, area: Rect, swatch: str) -> None:
    theme = canvas.theme
    lines = {
        "path": theme.path,
        "tried": theme.accent,
        "swept": theme.swept,
        "tour": theme.line,
        "better": theme.better,
        "come": theme.better,
        "gone": theme.warning,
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


def _rule(canvas: Canvas, inner: Rect, y: int) -> int:
    canvas.fill(Rect(inner.left, y, inner.width, 1), canvas.theme.rule)
    return y
