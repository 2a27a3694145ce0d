"""Predict's answers: large buttons, straight under their question."""

from pygame import Rect

from pathviz.render import text
from pathviz.ui.app.controls import Controls
from pathviz.ui.commands import teaching
from pathviz.ui.widgets.widgets import Button

TYPE, HEIGHT, GAP, NARROWEST = 24, 44, 8, 96


def answers_height(controls: Controls, width: int) -> int:
    return max((place.bottom for _, place in _laid_out(controls, width)), default=0)


def draw_answers(controls: Controls, area: Rect) -> None:
    for button, place in _laid_out(controls, area.width):
        controls.widgets.button(place.move(area.topleft), button, TYPE)


def _laid_out(controls: Controls, width: int) -> list[tuple[Button, Rect]]:
    """In as many rows as they need."""
    session, px = controls.session, controls.widgets.canvas.px
    placed, left, top = [], 0, px(GAP)
    for button in controls.buttons(teaching.quiz_buttons(session) if session.quiz else ()):
        need = min(max(text.width(button.words, px(TYPE)) + px(TYPE), px(NARROWEST)), width)
        if left + need > width:
            left, top = 0, top + px(HEIGHT + GAP)
        placed.append((button, Rect(left, top, need, px(HEIGHT))))
        left += need + px(GAP)
    return placed
