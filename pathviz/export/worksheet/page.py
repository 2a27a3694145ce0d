"""The paper, and what every sheet has: a title, a line for a name, and instructions."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from pathviz.i18n import tr
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.text import BOLD, LEADING
from pathviz.render.theme import BLACK, PAPER, Colour

PT = 3  # a canvas works in whole pixels: so many to a printer's point
MM = 72 / 25.4  # points
PAPERS: dict[str, tuple[float, float]] = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}
MARGIN = 44 * PT
HAIRLINE = 2  # pixels
SMALLEST_TYPE = 7 * PT
TITLE_SIZES = ((20 * PT, 1), (16 * PT, 2), (12 * PT, 4))  # each with the most lines it may take
NUMBER_ROOM = 110 * PT  # beside the title
INSTRUCTION_SIZE, ANSWER_SIZE = 10.4, 12  # points
BLANK_HEIGHT = 26 * PT


class Heading(NamedTuple):
    title: str
    instructions: str


class Paper:
    def __init__(self, name: str) -> None:
        self.size = width, height = PAPERS[name]
        self._pixels = round(width * PT), round(height * PT)
        self.body = Rect((0, 0), self._pixels).inflate(-2 * MARGIN, -2 * MARGIN)

    def blank(self) -> Canvas:
        return Canvas(self._pixels, PAPER, PT)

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
        for size, most in TITLE_SIZES:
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
        rest = Rect(body.left, y + 22 * PT, body.width, body.height)
        return self.canvas.paragraph(heading.instructions, rest, INSTRUCTION_SIZE) + 8 * PT

    def turn(self) -> int:
        """Go on to a new side, and give the height at which it has room."""
        self.sides.append(self.paper.blank())
        self._identify(self.body.top + 9 * PT)
        return self.body.top + 36 * PT

    def end(self, y: int, questions: Sequence[str], answers: Sequence[str]) -> None:
        """From a line at y down: a blank for each question or, on the key, the answers."""
        lines = text.wrapped("\n".join(answers), ANSWER_SIZE * PT, self.body.width)
        for words in filter(None, lines if self.is_key else questions):
            if y > self.body.bottom:
                y = self.turn() + ANSWER_SIZE * PT
            if self.is_key:
                self.canvas.label(words, (self.body.left, y), ANSWER_SIZE)
                y += round(LEADING * ANSWER_SIZE * PT)
            else:
                self._blank(words, y)
                y += BLANK_HEIGHT

    def rule(self, cell: Rect, fill: Colour | None = None, width: int = HAIRLINE) -> None:
        """The line lies on the cell's very edge, so that neighbours share it."""
        self.canvas.tile(cell.inflate(width, width), fill, BLACK, width)

    def _identify(self, y: int) -> None:
        if self.number:
            words, at = tr("Sheet {number}", number=self.number), self.body.move(0, 9 * PT).topright
            self.canvas.label(words, at, 13, face=BOLD, anchor="midright")
        if self.is_key:
            self.canvas.label(tr("Answer key"), (self.body.left, y), 14, face=BOLD)
        else:
            self._blank(tr("Name:"), y)

    def _blank(self, words: str, y: int) -> None:
        label = self.canvas.label(words, (self.body.left, y), ANSWER_SIZE)
        end, line = self.body.left + self.body.width * 0.75, y + 6 * PT
        self.canvas.stroke((label.right + 8 * PT, line), (end, line), BLACK, HAIRLINE)
