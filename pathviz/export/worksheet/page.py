"""The paper, and what every sheet has: a title, a line for a name, and instructions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from pathviz.i18n import tr
from pathviz.render import text
from pathviz.render.canvas import Canvas, Pixel
from pathviz.render.text import BOLD, LEADING, REGULAR
from pathviz.render.theme import BLACK, PAPER, Colour

PT = 3  # a canvas works in whole pixels: so many to a printer's point
MM = 72 / 25.4  # points
PAPERS: dict[str, tuple[float, float]] = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}
MARGIN = 44 * PT
HAIRLINE = 2  # pixels
SMALLEST_TYPE, LARGE_TYPE = 7 * PT, 16 * PT
GROWTH = 1.6  # of lengths in large print, as its type grows from 10 points to 16
TITLE_SIZES = ((20 * PT, 1), (16 * PT, 2), (12 * PT, 4))  # each with the most lines it may take
NUMBER_ROOM = 110 * PT  # beside the title
INSTRUCTION_SIZE, ANSWER_SIZE = round(10.4 * PT), 12 * PT
BLANK_HEIGHT = 26 * PT
TURNED_TOP = MARGIN + 36 * PT  # where a further side has room


class Heading(NamedTuple):
    title: str
    instructions: str


@dataclass(frozen=True)
class Paper:
    """What the teacher chooses for all the sheets."""

    name: str
    is_large: bool = False  # print
    own_instructions: str = ""

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.name]

    @property
    def body(self) -> Rect:
        return self.blank().area.inflate(-2 * MARGIN, -2 * MARGIN)

    @property
    def hairline(self) -> int:
        return 2 * HAIRLINE if self.is_large else HAIRLINE

    def type(self, usual: int) -> int:
        return max(usual, LARGE_TYPE if self.is_large else SMALLEST_TYPE)

    def grown(self, usual: int) -> int:
        """A length that has to hold type, or handwriting."""
        return round(usual * GROWTH) if self.is_large else usual

    def blank(self) -> Canvas:
        width, height = self.size
        return Canvas((round(width * PT), round(height * PT)), PAPER, PT)

    def below(self, heading: Heading) -> int:
        """Where the exercise itself can begin."""
        return Page(self, None, is_key=False).begin(heading)


class Page:
    """One sheet or one key, which may run on to further sides."""

    def __init__(self, paper: Paper, number: int | None, is_key: bool) -> None:
        self.paper, self.body, self.number, self.is_key = paper, paper.body, number, is_key
        self.sides = [paper.blank()]

    @property
    def canvas(self) -> Canvas:
        return self.sides[-1]

    def begin(self, heading: Heading) -> int:
        """Returns where the exercise itself can begin. A title of many lines is cut short."""
        body, y = self.body, self.body.top + 7 * PT
        for usual, most in TITLE_SIZES:
            size = self.paper.type(usual)
            lines = text.wrapped(heading.title[:1000], size, body.width - NUMBER_ROOM, BOLD)
            if len(lines) <= most:
                break
        else:
            lines = (*lines[: most - 1], lines[most - 1][:-2] + "…")
        for words in lines:
            self.canvas.glyphs(words, (body.left, y), size, BLACK, BOLD, "midleft")
            y += round(1.2 * size)
        y += 37 * PT - round(1.2 * size)
        self._identify(y)
        y = self._flow(heading.instructions, y + 22 * PT, REGULAR)
        if self.paper.own_instructions:
            y = self._flow(self.paper.own_instructions, y + 4 * PT, BOLD)
        return y + 8 * PT

    def turn(self) -> int:
        """Go on to a new side, and give the height at which it has room."""
        self.sides.append(self.paper.blank())
        self._identify(self.body.top + 9 * PT)
        return TURNED_TOP

    def end(self, y: int, questions: Sequence[str], answers: Sequence[str]) -> None:
        """From a line at y down: a blank for each question or, on the key, the answers."""
        size = self.paper.type(ANSWER_SIZE)
        lines = text.wrapped("\n".join(answers), size, self.body.width)
        for words in filter(None, lines if self.is_key else questions):
            if y > self.body.bottom:
                y = self.turn() + size
            if self.is_key:
                self._write(words, (self.body.left, y), ANSWER_SIZE)
                y += round(LEADING * size)
            else:
                self._blank(words, y)
                y += self.paper.grown(BLANK_HEIGHT)

    def rule(self, cell: Rect, fill: Colour | None = None, hairlines: int = 1) -> None:
        """The line lies on the cell's very edge, so that neighbours share it."""
        width = hairlines * self.paper.hairline
        self.canvas.tile(cell.inflate(width, width), fill, BLACK, width)

    def _flow(self, paragraphs: str, y: int, face: str) -> int:
        size = self.paper.type(INSTRUCTION_SIZE)
        pitch = round(size * LEADING)
        for words in text.wrapped(paragraphs, size, self.body.width, face):
            if y + pitch > self.body.bottom:
                y = self.turn()
            self._write(words, (self.body.left, y), size, face, "topleft")
            y += pitch
        return y

    def _identify(self, y: int) -> None:
        if self.number:
            words, at = tr("Sheet {number}", number=self.number), self.body.move(0, 9 * PT).topright
            self._write(words, at, 13 * PT, BOLD, "midright")
        if self.is_key:
            self._write(tr("Answer key"), (self.body.left, y), 14 * PT, BOLD)
        else:
            self._blank(tr("Name:"), y)

    def _blank(self, words: str, y: int) -> None:
        start = self._write(words, (self.body.left, y), ANSWER_SIZE).right + 8 * PT
        end = max(self.body.left + self.body.width * 0.75, start + self.paper.grown(40 * PT))
        self.canvas.stroke((start, y + 6 * PT), (end, y + 6 * PT), BLACK, self.paper.hairline)

    def _write(
        self, words: str, at: Pixel, size: int, face: str = REGULAR, anchor: str = "midleft"
    ) -> Rect:
        return self.canvas.glyphs(words, at, self.paper.type(size), BLACK, face, anchor)
