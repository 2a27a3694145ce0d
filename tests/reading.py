"""Reading the screen as the class does: the numbers in a text, and what is written where."""

import re

from pygame import Rect

from pathviz import i18n
from pathviz.render.canvas import Canvas
from pathviz.render.theme import LIGHT
from pathviz.render.view import View

STAGE = Rect(20, 100, 880, 500)


def numbers(text):
    """In the order written, by the decimal sign of the language in use."""
    point = r"\." if i18n.language() == "en" else ","
    found = re.findall(rf"(?<!√)−?\d+(?:{point}\d+)?", text)
    return [float(word.replace(",", ".").replace("−", "-")) for word in found]


def rounded(*values, digits=2):
    return [round(value, digits) for value in values]


def lit(listing):
    return [listing.lines[n].strip() for n in sorted(listing.lit)]


def written(show, view=None):
    """Each text that the show draws, with the middle of where it lands."""
    texts = []

    class Spy(Canvas):
        def glyphs(self, words, *arguments, **named):
            area = super().glyphs(words, *arguments, **named)
            texts.append((words, area.center))
            return area

    show.draw(Spy((1280, 720), LIGHT), STAGE, view or View())
    return texts


def recorded(show):
    show.recording.record()
    return show
