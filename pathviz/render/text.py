"""Text measured, wrapped and shrunk to fit. It is never read as markup."""

import re
from bisect import bisect_right
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from pathviz.resources import ASSETS

REGULAR, BOLD, MONO = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono"
LEADING = 1.34
CAPITALS = 0.76  # their height, as a share of the type's size
SMALLEST = 7
LEGIBLE = 16  # from the back row, at 1280×720
# DejaVu has no Chinese, Japanese or Korean. These fonts come with pygame_gui.
_EASTERN = {
    "NotoSansSC-Regular.otf": "\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\uff00-\uffef",
    "NotoSansKR-Regular.ttf": "\u3130-\u318f\uac00-\ud7af",
}
_RUN = re.compile("([{0}]+)|([{1}]+)|[^{0}{1}]+".format(*_EASTERN.values()))
_SUM_SIGN = re.compile(" ([=≈+]) ")  # a sum stays on one line


@lru_cache(maxsize=96)
def font(size: int, face: str = REGULAR) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font_file(face), max(1, size))


def font_file(face: str) -> Path:
    if face not in _EASTERN:
        return ASSETS / "fonts" / f"{face}.ttf"
    package = find_spec("pygame_gui")
    assert package and package.submodule_search_locations
    return Path(package.submodule_search_locations[0], "data", face)


def runs(text: str, face: str) -> list[tuple[str, str]]:
    """The text in stretches, each with a face that has its signs."""
    if text.isascii():
        return [(text, face)]
    faces = [face, *_EASTERN]
    found = _RUN.finditer(text)
    return [(run[0], faces[run.lastindex or 0]) for run in found]


def printable(text: str) -> str:
    return "".join(sign if sign.isprintable() or sign in "\n\u00a0" else " " for sign in text)


@lru_cache(maxsize=4096)
def measured(text: str, size: int, face: str = REGULAR) -> tuple[str, tuple[int, int]]:
    """The text as one printable line, with its width and height."""
    line = printable(text).replace("\n", " ")
    return line, (width(line, size, face), font(size, face).size(" ")[1])


def _uncached_width(text: str, size: int, face: str) -> int:
    return sum(font(size, own).size(words)[0] for words, own in runs(printable(text), face))


@lru_cache(maxsize=4096)
def width(text: str, size: int, face: str = REGULAR) -> int:
    return _uncached_width(text, size, face)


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


@lru_cache(maxsize=2048)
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
                start = _longest_start(word, size, room, face) or word[0]
                lines.append(start[: start.rfind("-") + 1] if "-" in start[1:] else start)
                word = word[len(lines[-1]) :]
            used += width(word, size, face) + (space if line else 0)
            line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)


def _longest_start(text: str, size: int, room: float, face: str) -> str:
    fits = bisect_right(
        range(1, len(text) + 1), room, key=lambda n: _uncached_width(text[:n], size, face)
    )
    return text[:fits]
