"""From pygame's events to commands, strokes and dialogs."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from pathviz.ui import filing, keys
from pathviz.ui.commands import view
from pathviz.ui.commands.table import command_for

if TYPE_CHECKING:
    from pathviz.ui.app import App

_STROKE_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_DELETE, pygame.K_BACKSPACE)


class Input:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._held_keys: set[int] = set()  # events do not say whether a press is a repeat
        self._skip_text = False

    def handle(self, event: pygame.Event) -> None:
        app, dialog = self.app, self.app.dialog
        if dialog and not dialog.widgets:
            app.draw()  # a dialog knows where its parts are only once it has been drawn
        is_opening_letter = event.type == pygame.TEXTINPUT and self._skip_text
        if dialog and not is_opening_letter:
            dialog.event(event)
        match event.type:
            case pygame.KEYDOWN:
                self._key_down(event)
                self._skip_text = app.dialog is not dialog
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
                self._skip_text = False
                if event.key in _STROKE_KEYS and not app.pointer.held_by:
                    app.pointer.release()
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._button_down(event.pos, event.button)
            case pygame.MOUSEBUTTONUP if event.button == app.pointer.held_by:
                app.pointer.release()
            case pygame.MOUSEMOTION:
                self._motion(event)
            case pygame.MOUSEWHEEL if not dialog and not app.pointer.stroke:
                if app.pointer.at and (frame := app.pointer.frame_at(app.pointer.at)):
                    frame.zoom(app.work.view, 1.25 ** min(max(event.y, -5), 5), app.pointer.at)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWSIZECHANGED:
                self._held_keys.clear()
                app.pointer.release()
            case pygame.WINDOWLEAVE:
                app.pointer.at = None
            case pygame.DROPFILE | pygame.QUIT:
                self._interrupt(event)

    def _key_down(self, event: pygame.Event) -> None:
        app, chord = self.app, keys.chord(event)
        is_repeat = event.key in self._held_keys
        self._held_keys.add(event.key)
        if not chord:
            return
        if app.blanked:
            app.blanked = is_repeat
        elif app.dialog:
            if not is_repeat or chord not in ("Enter", "Esc", "Space", "?", "F1"):
                app.dialog.key(chord)
        else:
            if app.pointer.stroke and not app.pointer.held_by and chord in view.ARROWS:
                chord = "Shift+" + chord  # with Enter held, the arrows draw
            command = command_for(chord, app.work.setup.mode)
            if command and (command.repeats or not is_repeat):
                app.run(command)

    def _button_down(self, pixel: tuple[int, int], button: int) -> None:
        app, pointer = self.app, self.app.pointer
        pointer.at = pixel
        pointer.release()
        if app.blanked:
            app.blanked = False
            return
        widgets = app.dialog.widgets if app.dialog else app.widgets
        spot = widgets.at(pixel) if widgets else None
        app.tell("")
        if spot and button == pygame.BUTTON_LEFT:
            if spot.drags:
                pointer.hold(spot.act, button)
            spot.act(pixel)
        elif app.dialog:
            app.dialog.click_elsewhere()
        elif frame := pointer.frame_at(pixel):
            app.work.view.cursor = None
            if button == pygame.BUTTON_MIDDLE or self._held_keys & {
                pygame.K_LSHIFT,
                pygame.K_RSHIFT,
            }:
                pointer.start_pan(frame, pixel, button)
            else:
                pointer.press(frame, pixel, button, erase=button == pygame.BUTTON_RIGHT)

    def _motion(self, event: pygame.Event) -> None:
        pointer = self.app.pointer
        pointer.at = event.pos
        if pointer.stroke and pointer.held_by:
            if event.buttons[pointer.held_by - 1]:
                pointer.stroke(event.pos)
            else:  # it was let go outside the window, where we could not hear it
                pointer.release()

    def _interrupt(self, event: pygame.Event) -> None:
        """A dropped file, or the window's close button."""
        app = self.app
        app.pointer.release()
        app.blanked = False
        while app.dialog:
            app.dialog.cancel()
        if event.type == pygame.QUIT:
            filing.quit_app(app)
        else:
            filing.open_path(app, Path(event.file))
