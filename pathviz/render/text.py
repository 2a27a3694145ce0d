"""Text as cached images, wrapped and shrunk to fit. It is never read as markup."""

import re
from bisect import bisect_right
from functools import lru_cache

import pygame

from pathviz.render.theme import Colour
from pathviz.resources import ASSETS

REGULAR, BOLD, MONO = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono"
LEADING = 1.34
SMALLEST = 7
_SUM_SIGN = re.compile(" ([=≈+]) ")  # a sum stays on one line


@lru_cache(maxsize=96)
def font(size: int, face: str = REGULAR) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ASSETS / "fonts" / f"{face}.ttf", max(1, size))


def printable(text: str) -> str:
    return "".join(sign if sign.isprintable() or sign in "\n\u00a0" else " " for sign in text)


@lru_cache(maxsize=4096)
def image(text: str, size: int, colour: Colour, face: str = REGULAR) -> pygame.Surface:
    return font(size, face).render(printable(text) or " ", True, colour)


@lru_cache(maxsize=4096)
def width(text: str, size: int, face: str = REGULAR) -> int:
    return font(size, face).size(printable(text))[0]


def size_to_fit(
    text: str, size: int, room: float, face: str = REGULAR, least: int = SMALLEST
) -> int:
    while size > least and width(text, size, face) > room:
        size -= 1
    return size


def shortened(text: str, size: int, room: float, face: str = REGULAR) -> str:
    if width(text[:400], size, face) <= room:
        return text[:400]
    return _longest_start(text[:400], size, room - width("…", size, face), face) + "…"


@lru_cache(maxsize=512)
def wrapped(text: str, size: int, room: int, face: str = REGULAR) -> tuple[str, ...]:
    lines = []
    space = width(" ", size, face)
    for paragraph in _SUM_SIGN.sub("\u00a0\\1\u00a0", text[:3000]).split("\n"):
        line, used = "", 0
        for word in paragraph.split(" "):
            if line and used + space + width(word, size, face) > room:
                lines.append(line)
                line, used = "", 0
            while width(word, size, face) > room and len(word) > 1:  # such as a long file name
                lines.append(_longest_start(word, size, room, face) or word[0])
                word = word[len(lines[-1]) :]
            used += width(word, size, face) + space * bool(line)
            line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)


def _longest_start(text: str, size: int, room: float, face: str) -> str:
    measure = font(size, face).size
    fits = bisect_right(
        range(1, len(text) + 1), room, key=lambda n: measure(printable(text[:n]))[0]
    )
    return text[:fits]
