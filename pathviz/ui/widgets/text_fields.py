"""Lines to type in. pygame_gui brings the caret, selection and clipboard."""

import pygame
import pygame_gui
from pygame import Rect
from pygame_gui.elements import UITextEntryLine

from pathviz.render import text
from pathviz.render.canvas import Canvas, frozen
from pathviz.render.shapes import Raster
from pathviz.render.text import REGULAR


class TextFields:
    def __init__(self, values: list[str], size: int = 16) -> None:
        self.values, self.focus, self._size = values, 0, size
        self.has_focus = bool(values)  # or something else in the dialog has
        self._manager: pygame_gui.UIManager | None = None
        self._entries: list[UITextEntryLine] = []
        self._layout: object = None

    def set_value(self, index: int, value: str) -> None:
        self.values[index] = value
        if self._entries:
            self._entries[index].set_text(value)
        self.select(index)

    def select(self, index: int) -> None:
        """Give a field the focus, with its text selected so that typing replaces it."""
        self.focus, self.has_focus = index % len(self.values), True
        if self._manager:
            entry = self._entries[self.focus]
            self._manager.set_focus_set(entry)
            entry.edit_position = len(entry.get_text())
            entry.select_range = [0, entry.edit_position]
            self._manager.update(0)

    def leave(self) -> None:
        """Typing is ignored until a field is selected or clicked."""
        self.has_focus = False
        if self._manager:
            self._manager.set_focus_set(None)
            self._manager.update(0)

    def event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and not self.has_focus:
            for index, entry in enumerate(self._entries):
                if entry.rect.collidepoint(event.pos):
                    self.select(index)
        if self._manager and self.has_focus:
            self._manager.process_events(event)
            self._manager.update(0)  # no time passes, so the caret needs no redraws to blink
            self.values = [entry.get_text() for entry in self._entries]
            focused = (n for n, entry in enumerate(self._entries) if entry.is_focused)
            self.focus = next(focused, self.focus)
            if not self._entries[self.focus].is_focused:
                self._manager.set_focus_set(self._entries[self.focus])

    def draw(self, canvas: Canvas, areas: list[Rect]) -> None:
        if not self._manager or self._layout != (areas, canvas.theme):
            self._layout = areas, canvas.theme
            theme = _theme(canvas, self.values, self._size)
            self._manager = pygame_gui.UIManager(canvas.size, theme, False)
            self._entries = [
                UITextEntryLine(area, self._manager, initial_text=value)
                for area, value in zip(areas, self.values, strict=True)
            ]
            for entry in self._entries:
                entry.set_text_length_limit(1000)
            if self.has_focus:
                self.select(self.focus)
        # pygame_gui can only draw on a surface, so its pixels are handed on as rasters.
        scratch = pygame.Surface(canvas.size, depth=32)
        scratch.fill(canvas.theme.card)
        self._manager.draw_ui(scratch)
        for area in areas:
            if seen := area.clip(canvas.area):
                pixels = pygame.surfarray.array3d(scratch.subsurface(seen))
                canvas.add(Raster(frozen(seen), pixels.swapaxes(0, 1)))
        if self.has_focus:
            canvas.tile(areas[self.focus], None, canvas.theme.accent, canvas.px(2), canvas.px(6))


def _theme(canvas: Canvas, values: list[str], size: int) -> dict[str, object]:
    theme = canvas.theme
    colours = {
        "dark_bg": theme.page,
        "normal_border": theme.rule,
        "normal_text": theme.text,
        "text_cursor": theme.text,
        "selected_bg": theme.accent,
        "selected_text": (255, 255, 255),
    }
    faces = (own for _, own in text.runs("".join(values), REGULAR) if own != REGULAR)
    face = next(faces, REGULAR)
    font_file = str(text.font_file(face))
    return {
        "text_entry_line": {
            "colours": {name: "#" + bytes(colour).hex() for name, colour in colours.items()},
            "font": {"name": face, "size": str(canvas.px(size)), "regular_path": font_file},
            "misc": {
                "shape": "rounded_rectangle",
                "shape_corner_radius": str(canvas.px(6)),
                "border_width": "1",
                "shadow_width": "0",
                "padding": f"{canvas.px(6)},2",
            },
        }
    }
