"""Drawing a graph's nodes, with their names and values: as discs, as dots or as an exam's boxes."""

from pygame import Rect

from pathviz.core.networks.network import Point
from pathviz.i18n import tr
from pathviz.narration.boxes import Boxed
from pathviz.narration.sheets import INFINITE
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.graph_frame import GraphFrame
from pathviz.render.graph_look import Look, State, Value, node_colours
from pathviz.render.graph_style import BoxCells, Form
from pathviz.render.graph_subject import Kind
from pathviz.render.markers import flag_style
from pathviz.render.text import BOLD, REGULAR
from pathviz.render.theme import INK, WHITE, Colour
from pathviz.render.view import View


class NodeDrawing:
    def __init__(self, canvas: Canvas, frame: GraphFrame, look: Look, view: View) -> None:
        self._canvas, self._frame, self._look, self._view = canvas, frame, look, view
        self._theme, self._layout, self._style = canvas.theme, frame.layout, frame.layout.style
        self._struck: list[Rect] = []

    def draw(self) -> None:
        for node, box in self._layout.boxes.items():
            self._draw_body(node, box)
        for node in self._layout.boxes:
            if self._style.form is Form.DOT:
                self._draw_name_and_value(node)
            elif self._style.form is Form.DISC:
                self._draw_value_and_note(node)
        for node, box in self._layout.boxes.items():
            self._draw_marks(self._frame.network.nodes[node], box)
        if self._style.form is Form.BOX:
            self._draw_key()

    def _draw_body(self, node: int, box: Rect) -> None:
        canvas, theme, style, network = self._canvas, self._theme, self._style, self._frame.network
        name, state, radius = network.nodes[node], State(self._look.states[node]), style.radius
        (fill, rim), ink = node_colours(theme, state), INK if state is State.NOW else theme.text
        if name in (network.start, network.goal):
            fill, ink = theme.start if name == network.start else theme.goal, WHITE
            rim = theme.current if state is State.NOW else None
        corner = self._corner(name)
        if name in (self._view.selected, self._view.hover):
            edge = theme.line if name == self._view.selected else None
            spread = max(radius // 2, canvas.px(10))
            canvas.tile(box.inflate(spread, spread), theme.lit, edge, 2, corner + spread // 2)
        is_whole = self._frame.pane.contains(box)
        if style.form is Form.BOX:
            self._draw_box(node, box, fill, ink, is_whole)
            return
        border = (
            max(radius // 12, 2) if state is State.UNREACHED else max(radius // 7, canvas.px(3))
        )
        canvas.tile(box, fill, rim, min(border, radius // 2), corner)
        if style.form is Form.DISC and is_whole:
            canvas.glyphs(name, box.center, style.name_size(name), ink, BOLD)

    def _corner(self, name: str) -> int:
        if self._style.form is Form.BOX:
            return 0
        return self._style.radius // (3 if name == self._frame.network.goal else 1)

    def _draw_box(self, node: int, box: Rect, fill: Colour, ink: Colour, is_whole: bool) -> None:
        canvas, theme, style = self._canvas, self._theme, self._style
        name, written = self._frame.network.nodes[node], self._look.boxed.get(node, Boxed())
        cells = style.box_cells(name, self._frame.fit.subject.wording)
        cells = BoxCells(*(cell.move(box.topleft) for cell in cells))
        for cell in cells:
            ground = fill if cell is cells.name else theme.card
            canvas.tile(Rect(cell.topleft, (cell.width + 1, cell.height + 1)), ground, theme.text)
        if self._frame.pane.contains(cells.name):
            lines = style.name_lines(name)
            canvas.stacked(lines, cells.name.center, style.size, style.line, ink, BOLD)
        if not is_whole:
            return
        canvas.glyphs(written.order, cells.order.center, style.size, theme.text)
        canvas.glyphs(written.final, cells.final.center, style.size, theme.text, BOLD)
        left, is_fresh = cells.working.left + style.size // 3, node in self._look.fresh
        for n, value in enumerate(written.working, 1):
            area = Rect(left, cells.working.top, text.width(value, style.size), style.box_row)
            if is_fresh and n == len(written.working):
                canvas.box(area.inflate(style.size // 3, -4), theme.lit, theme.current, 4)
            canvas.glyphs(value, area.center, style.size, theme.text)
            left = area.right + text.width("  ", style.size)

    def _draw_key(self) -> None:
        """What the parts of a box hold, in a corner if one is free."""
        canvas, size, pane = self._canvas, self._style.least, self._frame.pane
        names, row = [tr("node"), tr("order"), tr("final value")], round(1.5 * size)
        widths = [text.width(name, size) + size for name in names]
        width = max(sum(widths), text.width(tr("working values"), size) + size)
        corners = ("bottomright", "bottomleft", "topright", "topleft")
        tries = (
            Rect(0, 0, width + 2 * size, 2 * row + 2 * size).move_to(**{at: getattr(pane, at)})
            for at in corners
        )
        if self._frame.is_following or not (area := self._layout.free_place(tries)):
            return
        left, top = area.left + size, area.top + size
        cells = {tr("working values"): Rect(left, top + row, width + 1, row + 1)}
        widths[0] += width - sum(widths)
        for name, each in zip(names, widths, strict=True):
            cells[name], left = Rect(left, top, each + 1, row + 1), left + each
        for words, cell in cells.items():
            canvas.tile(cell, self._theme.card, self._theme.muted)
            canvas.glyphs(words, cell.center, size, self._theme.muted)

    def _room(self, kind: Kind, node: int) -> Rect | None:
        """A label is drawn whole and with its node, or not at all."""
        area, pane = self._layout.shown(kind, node), self._frame.pane
        is_seen = area and pane.contains(area) and pane.contains(self._layout.boxes[node])
        return area if is_seen else None

    def _draw_name_and_value(self, node: int) -> None:
        canvas, theme, style = self._canvas, self._theme, self._style
        if not (area := self._room(Kind.LABEL, node)):
            return
        name, area = self._frame.network.nodes[node], area.inflate(0, 2 - style.size // 3)
        lines, is_quiet = style.name_lines(name), self._look.is_quiet(node, self._frame.network)
        ink, face = (theme.muted, REGULAR) if is_quiet else (theme.text, BOLD)
        if lines[-1].endswith("…") and not name.endswith("…"):
            canvas.cut_short.append(name)
        for row, words in enumerate(lines):
            at = area.centerx, area.top + (row + 0.5) * style.line
            self._write(words, at, style.size, ink, face)
        rest = area.height - len(lines) * style.line
        if rest >= style.line:
            self._draw_one(node, Rect(area.left, area.bottom - rest, area.width, rest))

    def _draw_value_and_note(self, node: int) -> None:
        area, value = self._room(Kind.LABEL, node), self._look.values.get(node)
        if not self._style.has_two_labels:
            if area:
                self._draw_one(node, area)
            return
        if area and value:
            self._draw_badge(node, area, value)
        network, words = self._frame.network, self._look.notes.get(node, "")
        if not words and self._frame.fit.subject.wording.names_ends:
            words = {network.goal: tr("goal"), network.start: tr("start")}.get(
                network.nodes[node], ""
            )
        if area := self._room(Kind.NOTE, node):
            self._draw_note(node, area, words, self._style.least)

    def _draw_one(self, node: int, area: Rect) -> None:
        """There is room for its value or for its note."""
        value, note = self._look.values.get(node), self._look.notes.get(node)
        if note and (not value or value.text == INFINITE or self._look.prefers_notes):
            self._draw_note(node, area, note.replace(" = ", " "), self._style.size)
        elif value and (value.old or self._style.form is Form.DISC):
            self._draw_badge(node, area, value)
        elif value:
            is_quiet, theme = value.text == INFINITE, self._theme
            ink, face = (theme.muted, REGULAR) if is_quiet else (theme.line, BOLD)
            self._write(value.text, area.center, self._style.size, ink, face)

    def _draw_badge(self, node: int, area: Rect, value: Value) -> None:
        canvas, theme, style, box = self._canvas, self._theme, self._style, self._layout.boxes[node]
        badge = Rect(0, area.top, style.badge(value.text)[0], area.height)
        badge.centerx = box.centerx if style.form is Form.DISC else area.centerx
        badge.clamp_ip(area)
        fill, edge = (theme.lit, theme.current) if value.old else (theme.card, theme.rule)
        canvas.box(badge, fill, edge, 6)
        canvas.glyphs(value.text, badge.center, style.size, theme.text, BOLD)
        if value.old and style.has_two_labels:
            old = Rect(0, 0, text.width(value.old, style.least) + 8, style.least)
            sides = old.move_to(midright=area.midleft), old.move_to(midleft=area.midright)
            free = self._layout.free_place(sides) or self._layout.free_place(sides, False)
            if free and self._frame.pane.contains(free) and free.collidelist(self._struck) < 0:
                self._struck.append(free)
                canvas.struck(value.old, free.center, style.least, "center")

    def _draw_note(self, node: int, area: Rect, words: str, size: int) -> None:
        if node in self._look.flawed:
            self._write(f"{words} !", area.center, size, self._theme.warning, BOLD)
        else:
            self._write(words, area.center, size, self._theme.muted, REGULAR)

    def _write(self, words: str, at: Point, size: int, ink: Colour, face: str) -> None:
        """An edge that has to pass here goes behind it."""
        area = Rect(0, 0, text.width(words, size, face) + 2, size + 1).move_to(center=at)
        if self._layout.is_crossed(area):
            self._canvas.box(area, self._canvas.ground, radius=4)
        self._canvas.glyphs(words, at, size, ink, face)

    def _draw_marks(self, name: str, box: Rect) -> None:
        """What the user is typing, or has answered."""
        canvas, theme, view, size = self._canvas, self._theme, self._view, self._style.least
        if name == view.selected and view.typed:
            words = f"h = {view.typed}"
            area = Rect(0, 0, text.width(words, size) + size, 1.6 * size)
            area = area.move_to(midtop=box.midbottom).clamp(self._frame.pane)
            canvas.box(area, theme.lit, theme.line, 6)
            canvas.glyphs(words, area.center, size, theme.text)
        if name in view.flags:
            colour, sign = flag_style(theme, view.flags[name])
            canvas.tile(box.inflate(8, 8), None, colour, canvas.px(3), self._corner(name) + 4)
            radius = round(0.7 * size)
            at = box.center if self._style.form is Form.DOT else self._place_for_sign(box, radius)
            canvas.disc(at, radius, colour)
            canvas.glyphs(sign, at, size, theme.card, BOLD)

    def _place_for_sign(self, box: Rect, radius: int) -> tuple[int, int]:
        sign, ways = Rect(0, 0, 2 * radius, 2 * radius), (-1, 1, 0)
        across, down = box.width // 2 + radius, box.height // 2 + radius
        middles = ((box.centerx + x * across, box.centery + y * down) for y in ways for x in ways)
        areas = (sign.move_to(center=at) for at in middles)
        free = self._layout.free_place((a for a in areas if a.collidelist(self._struck) < 0), False)
        return free.center if free else box.topleft
