"""The paper, and what every sheet has: a title, a line for a name, and instructions."""

from collections.abc import Sequence
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from pathviz.export.pdf import LEADING, line, paragraph, wrapped
from pathviz.i18n import tr
from pathviz.render.text import BOLD

PAPERS: dict[str, tuple[float, float]] = {"a4": A4, "letter": LETTER}
MARGIN = 44
TITLE_SIZES = ((20, 1), (16, 2), (12, 4))  # each with the most lines that it may take
NUMBER_ROOM = 110  # beside the title
INSTRUCTION_SIZE, ANSWER_SIZE = 10.5, 12
BLANK_HEIGHT = 26


class Heading(NamedTuple):
    title: str
    instructions: str


class Paper:
    def __init__(self, name: str) -> None:
        self.width, self.height = self.size = PAPERS[name]
        self.room, self.top = self.width - 2 * MARGIN, self.height - MARGIN

    def title_lines(self, title: str) -> tuple[list[str], float]:
        """A long title wraps, and one of many lines is cut short. Gives the type's size too."""
        for size, most in TITLE_SIZES:
            lines = wrapped(title[:1000], size, self.room - NUMBER_ROOM, BOLD)
            if len(lines) <= most:
                return lines, size
        return [*lines[: most - 1], lines[most - 1][:-2] + "…"], size

    def name_line(self, title: str) -> float:
        lines, size = self.title_lines(title)
        return self.top - 48 - (len(lines) - 1) * 1.2 * size

    def below(self, heading: Heading) -> float:
        """Where the exercise itself can begin."""
        lines = wrapped(heading.instructions, INSTRUCTION_SIZE, self.room)
        return self.name_line(heading.title) - 26 - len(lines) * LEADING * INSTRUCTION_SIZE


class Page:
    """One sheet or one key, which may run on to further pages."""

    def __init__(self, pdf: Canvas, paper: Paper, number: int | None, is_key: bool) -> None:
        self.pdf, self.paper, self.number, self.is_key = pdf, paper, number, is_key

    def begin(self, heading: Heading) -> None:
        paper = self.paper
        lines, size = paper.title_lines(heading.title)
        for n, words in enumerate(lines):
            line(self.pdf, words, MARGIN, paper.top - 14 - n * 1.2 * size, size, paper.room, BOLD)
        y = paper.name_line(heading.title)
        self._identify(y)
        paragraph(self.pdf, heading.instructions, MARGIN, y - 28, INSTRUCTION_SIZE, paper.room)

    def turn(self) -> float:
        """Go on to a new page, and give the height at which it has room."""
        self.pdf.showPage()
        self._identify(self.paper.top - 14)
        return self.paper.top - 36

    def end(self, y: float, questions: Sequence[str], answers: Sequence[str]) -> None:
        """From the baseline y down: a blank for each question or, on the key, the answers."""
        lines = wrapped("\n".join(answers), ANSWER_SIZE, self.paper.room)
        for words in lines if self.is_key else questions:
            if y < MARGIN:
                y = self.turn() - ANSWER_SIZE
            if self.is_key:
                line(self.pdf, words, MARGIN, y, ANSWER_SIZE, self.paper.room)
            else:
                self._blank(words, y)
            y -= LEADING * ANSWER_SIZE if self.is_key else BLANK_HEIGHT

    def _identify(self, y: float) -> None:
        pdf, paper = self.pdf, self.paper
        if self.number:
            pdf.setFont(BOLD, 13)
            words = tr("Sheet {number}", number=self.number)
            pdf.drawRightString(paper.width - MARGIN, paper.top - 14, words)
        if self.is_key:
            line(pdf, tr("Answer key"), MARGIN, y, 14, paper.room, BOLD)
        else:
            self._blank(tr("Name:"), y)

    def _blank(self, words: str, y: float) -> None:
        pdf, room = self.pdf, self.paper.room
        line(pdf, words, MARGIN, y, ANSWER_SIZE, room)
        pdf.setLineWidth(0.6)
        pdf.line(MARGIN + pdf.stringWidth(words) + 8, y - 2, MARGIN + room * 0.75, y - 2)
