"""Reading Explore and Tour as the class does: their numbers, their pseudocode and their picture."""

import re
import sys
from unittest.mock import patch

from pygame import Rect

from pathviz.render.canvas import Canvas
from pathviz.render.theme import LIGHT
from pathviz.render.view import View

LANGUAGES = ("en", "pl", "fr")
STAGE_AREA = Rect(0, 0, 880, 680)


def plain(text):
    return text.replace("\u00a0", " ")


def numerals(text, language):
    """The numbers in a text, spelt as Python spells them."""
    group, point = (",", ".") if language == "en" else ("\u00a0", ",")
    found = re.findall(rf"−?\d+(?:{group}\d{{3}})*(?:[{point}]\d+)?", text, re.ASCII)
    return [word.replace(group, "").replace(point, ".").replace("−", "-") for word in found]


def numbers(text, language):
    return [float(word) for word in numerals(text, language)]


def carry_out(lines, glossary, language, names):
    """Run a listing line for line. A row of the glossary is Python, then each language's words."""
    python = {row[1 + LANGUAGES.index(language)]: row[0] for row in glossary}
    body = [line[: -len(line.lstrip())] + python[plain(line.lstrip())] for line in lines]
    exec(compile("\n ".join(["def listing():", *body]), "<listing>", "exec"), names)
    return names["listing"]()


def line_being_carried_out():
    frame = sys._getframe()
    while frame.f_code.co_filename != "<listing>":
        frame = frame.f_back
    return frame.f_lineno - 2


def lit_lines(listing):
    return {listing.lines[n].strip() for n in listing.lit}


def fits_a_projector(story):
    return (
        len(story.python.lines) <= 20
        and max(map(len, story.python.lines)) <= 60
        and max(map(len, story.pseudocode.lines)) <= 38
    )


def drawn(show):
    """Each text that the show draws, with the pixel that it is anchored at."""
    texts = []

    def glyphs(canvas, words, at, *style, **more):
        texts.append((words, tuple(at)))
        return Rect(at, (1, 1))

    with patch.object(Canvas, "glyphs", glyphs):
        show.draw(Canvas((1280, 720), LIGHT), STAGE_AREA, View())
    return texts
