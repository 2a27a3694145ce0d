"""How a graph's nodes are drawn, and so how much room they and their labels take."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from pathviz.render import text
from pathviz.render.text import BOLD, LEGIBLE

Size = tuple[int, int]

LINE = 1.16  # of the type's size, between the lines of a label
SHORT_NAME = 3.3  # ems; a longer name stands beside its node
WIDEST_NAME = 9.5  # ems; a wider one takes a second line
MAX_NAME_LINES = 3
END_NOTE = 4  # ems, for “start” or “goal” in any language


class Form(Enum):
    DISC = auto()  # with its name inside
    DOT = auto()  # with its name beside it
    BOX = auto()  # an exam's, which holds its values too


class Wording(NamedTuple):
    """The widest texts of a whole run. Room is kept for them, so that nothing shifts."""

    value: str = ""
    note: str = ""  # that every node has, such as its h
    names_ends: bool = False  # with the words “start” and “goal”, where they have no note
    working: str | None = None  # a node's working values, where nodes are boxes
    has_weights: bool = True


class Style(NamedTuple):
    form: Form
    size: int  # of its type, in pixels
    radius: int
    least: int  # the smallest type
    has_two_labels: bool = False  # a value and a note; or else one of them has to do
    has_long_names: bool = False

    @property
    def line(self) -> int:
        return round(LINE * self.size)

    @property
    def box_row(self) -> int:
        return round(self.size * (1.35 if self.size == self.least else 1.55))

    def name_size(self, name: str) -> int:
        if self.form is not Form.DISC:
            return self.size
        return text.size_to_fit(name, self.radius - 1, 1.6 * self.radius, BOLD, self.least)

    def name_lines(self, name: str) -> tuple[str, ...]:
        """Of a name that is not in a disc. One that is far too long is cut."""
        room = round(WIDEST_NAME * self.size)
        lines = text.wrapped(name, self.size, room, BOLD)
        if len(lines) > MAX_NAME_LINES:
            rest = " ".join(lines[MAX_NAME_LINES - 1 :])
            return (*lines[: MAX_NAME_LINES - 1], text.shortened(rest, self.size, room, BOLD))
        return lines

    def body(self, name: str, wording: Wording) -> Size:
        across = 2 * self.radius
        if self.form is Form.BOX:
            return self.box_cells(name, wording).working.bottomright
        if self.form is Form.DISC:
            return max(across, text.width(name, self.name_size(name), BOLD) + across // 4), across
        return across, across

    def badge(self, value: str) -> Size:
        height = round(1.4 * self.size)
        return max(text.width(value, self.size, BOLD) + self.size * 2 // 3, height + 4), height

    def label(self, name: str, wording: Wording) -> Size | None:
        """What stands beside a node: its value, and with a dot its name above that."""
        if self.form is Form.BOX:
            return None
        values = [wording.value] if self.has_two_labels else [wording.value, wording.note]
        width = max((self.badge(value)[0] for value in values if value), default=0)
        if self.form is Form.DISC:
            return (width, self.badge("")[1]) if width else None
        lines = self.name_lines(name)
        rows = len(lines) + 1 if width else len(lines)
        return max(width, self._widest(lines)), rows * self.line + self.size // 3

    def note(self, wording: Wording, is_end: bool) -> Size | None:
        if not self.has_two_labels or not (wording.note or (is_end and wording.names_ends)):
            return None
        width = text.width(wording.note, self.least, BOLD) or END_NOTE * self.least
        return width, round(LINE * self.least)

    def weight(self, words: str) -> Size:
        return text.width(words, self.size, BOLD) + 2, self.size + 1

    def box_cells(self, name: str, wording: Wording) -> "BoxCells":
        """Long names have a row of their own."""
        pad, row, lines = self.size * 2 // 3, self.box_row, self.name_lines(name)
        named = max(self._widest(lines) + pad, 2 * self.size)
        cell = max(self._widest([wording.value, "88"]) + pad, 2 * self.size)
        working = text.width(wording.working or "", self.size) + pad
        if not self.has_long_names:
            width = max(named + 2 * cell, working)
            left, top, name_cell = max(named, width // 3), 0, (max(named, width // 3), row)
        else:
            width = max(named, 2 * cell, working)
            left, top = 0, row + (len(lines) - 1) * self.line
            name_cell = width, top
        middle = (left + width) // 2
        return BoxCells(
            Rect((0, 0), name_cell),
            Rect(left, top, middle - left, row),
            Rect(middle, top, width - middle, row),
            Rect(0, top + row, width, row),
        )

    def _widest(self, lines: Sequence[str]) -> int:
        return max(text.width(line, self.size, BOLD) for line in lines)


class BoxCells(NamedTuple):
    """From the box's top left corner."""

    name: Rect
    order: Rect
    final: Rect
    working: Rect


def widest(texts: Iterable[str]) -> str:
    return max(texts, key=lambda words: text.width(words, LEGIBLE, BOLD), default="")


def is_short(name: str) -> bool:
    return text.width(name[:20], LEGIBLE, BOLD) <= SHORT_NAME * LEGIBLE


# From the largest down: the type's size, the radius, and whether a node has two labels.
_LADDERS = {
    Form.DISC: ((20, 25, True), (18, 21, True), (18, 19, False), (LEGIBLE, 17, False)),
    Form.DOT: ((22, 14, False), (20, 13, False), (18, 12, False), (LEGIBLE, 10, False)),
    Form.BOX: ((22, 20, False), (20, 18, False), (18, 16, False), (LEGIBLE, 14, False)),
}


def styles_for(names: Sequence[str], wording: Wording, scale: float) -> list[Style]:
    is_long = not all(map(is_short, names))
    form = Form.DOT if is_long else Form.DISC
    form = form if wording.working is None else Form.BOX
    return [
        Style(
            form, round(size * scale), round(radius * scale), round(LEGIBLE * scale), two, is_long
        )
        for size, radius, two in _LADDERS[form]
    ]
