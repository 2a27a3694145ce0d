"""Worksheets and their answer keys: vector pages in black, white and grey."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from pathviz import api
from pathviz.core.problem import FLOOR, WALL, Cell, Problem
from pathviz.export.job import Job
from pathviz.export.pdf import document, line, paragraph
from pathviz.formats.errors import InputError, blaming
from pathviz.formats.files import replacing
from pathviz.i18n import tr, trn
from pathviz.render.text import BOLD, REGULAR

PAPERS = {"a4": A4, "letter": LETTER}
MAX_SIDE = 25  # cells; each is then 7 mm, about the least that two digits can be written in
MAX_SHEETS = 200
MARGIN = 44


@dataclass(frozen=True)
class Style:
    paper: str = "a4"
    from_goal: bool = False
    first_label: int = 0


def check_fits(problem: Problem, needs_ends: bool = True) -> None:
    if max(problem.width, problem.height) > MAX_SIDE:
        message = tr(
            "this map is too large to write in; a worksheet takes up to {side}×{side} cells",
            side=MAX_SIDE,
        )
        raise InputError(message)
    if needs_ends and not (problem.start and problem.goals):
        raise InputError(tr("a worksheet needs a map with A and B"))


def terrain_note(problem: Problem) -> str:
    note = tr("A worksheet counts moves, so this map’s terrain is left out.")
    return note if problem.terrain.max() > FLOOR else ""


def write_worksheets(
    problems: Iterable[Problem], count: int, style: Style, path: Path, key: Path | None
) -> Job:
    with ExitStack() as stack:
        files = {p: stack.enter_context(replacing(p)) for p in (path, key) if p}
        pdfs = [document(file, PAPERS[style.paper], p.stem) for p, file in files.items()]
        for number, problem in zip(range(1, count + 1), problems, strict=False):
            check_fits(problem)
            for is_key, pdf in enumerate(pdfs):
                _Page(pdf, problem, style).draw(number if count > 1 else None, bool(is_key))
            yield number / count
        for pdf, (p, file) in zip(pdfs, files.items(), strict=True):
            with blaming(p):  # both must be whole before either takes its place
                pdf.save()
                file.flush()


class _Page:
    def __init__(self, pdf: Canvas, problem: Problem, style: Style) -> None:
        self.pdf, self.problem, self.style = pdf, problem, style
        self.width, self.height = PAPERS[style.paper]
        self.room = self.width - 2 * MARGIN
        self.top = self.height - 196
        self.size = min(self.room / problem.width, (self.top - 96) / problem.height, 56)
        self.left = (self.width - self.size * problem.width) / 2

    def draw(self, number: int | None, is_key: bool) -> None:
        pdf, top = self.pdf, self.height - MARGIN
        title = self.problem.title or tr("Find the shortest path")
        line(pdf, title, MARGIN, top - 14, 20, self.room - 110, BOLD)
        if number:
            pdf.setFont(BOLD, 13)
            pdf.drawRightString(self.width - MARGIN, top - 14, tr("Sheet {number}", number=number))
        if is_key:
            line(pdf, tr("Answer key"), MARGIN, top - 48, 14, self.room, BOLD)
        else:
            self._blank(tr("Name:"), top - 48, self.room * 0.75)
        paragraph(pdf, self._instructions(), MARGIN, top - 76, 10.5, self.room)

        solution = api.solve(self.problem, from_goal=self.style.from_goal)
        self._draw_map(solution.path if is_key else ())
        below = self.top - self.size * self.problem.height - 36
        if not is_key:
            self._blank(tr("Number of moves in the shortest path:"), below, self.room * 0.75)
        elif solution.length is None:
            line(pdf, tr("There is no path to B."), MARGIN, below, 12, self.room)
        else:
            answer = trn(
                "The path from A to B takes {n} move.",
                "The path from A to B takes {n} moves.",
                solution.length,
            )
            paragraph(
                pdf,
                answer + " " + tr("Any other path of that length is right too."),
                MARGIN,
                below,
                12,
                self.room,
            )
        self._write_labels(is_key)
        pdf.showPage()

    def _instructions(self) -> str:
        a, b = "BA" if self.style.from_goal else "AB"
        zero = self.style.first_label
        moves = (
            tr("Neighbours share a side: there are no diagonal moves.")
            if self.problem.moves == 4
            else tr("A diagonal is one move too, if both cells beside it are free.")
        )
        steps = tr(
            "1. {a} has the number {zero}. Write {one} in each of its free neighbours, then {two} "
            "in their empty neighbours, and so on. Stop after the ring that holds {b}.\n"
            "2. From {b}, step each time to a neighbour whose number is one less. Draw that path.",
            a=a,
            b=b,
            zero=zero,
            one=zero + 1,
            two=zero + 2,
        )
        return f"{steps}\n{moves}"

    def _blank(self, words: str, y: float, end: float) -> None:
        line(self.pdf, words, MARGIN, y, 12, self.room)
        self.pdf.setLineWidth(0.6)
        self.pdf.line(MARGIN + self.pdf.stringWidth(words) + 8, y - 2, MARGIN + end, y - 2)

    def _middle(self, cell: Cell) -> tuple[float, float]:
        return self.left + (cell[0] + 0.5) * self.size, self.top - (cell[1] + 0.5) * self.size

    def _draw_map(self, path: tuple[Cell, ...]) -> None:
        pdf, size = self.pdf, self.size
        pdf.saveState()
        pdf.setLineWidth(0.6)
        pdf.setFillGray(0.3)
        for y, row in enumerate(self.problem.terrain.tolist()):
            for x, cost in enumerate(row):
                pdf.rect(
                    self.left + x * size,
                    self.top - (y + 1) * size,
                    size,
                    size,
                    fill=int(cost == WALL),
                )
        if len(path) > 1:
            track = pdf.beginPath()
            track.moveTo(*self._middle(path[0]))
            for cell in path[1:]:
                track.lineTo(*self._middle(cell))
            pdf.setStrokeGray(0.78)
            pdf.setLineWidth(size * 0.56)
            pdf.setLineCap(1)
            pdf.setLineJoin(1)
            pdf.drawPath(track)
        pdf.restoreState()

    def _write_labels(self, is_key: bool) -> None:
        """A and B sit in a corner of their cells, which leaves room for their numbers."""
        pdf, size = self.pdf, self.size
        pdf.setFont(REGULAR, size * 0.4)
        for label, ring in enumerate(api.rings(self.problem, from_goal=self.style.from_goal)):
            for x, y in map(self._middle, ring if is_key or label == 0 else ()):
                pdf.drawCentredString(x, y - size * 0.15, str(label + self.style.first_label))
        pdf.setFont(BOLD, size * 0.3)
        pdf.setLineWidth(2.2)
        ends = [("A", self.problem.start, -1), *(("B", goal, 1) for goal in self.problem.goals)]
        for letter, cell, side in ends:
            x, y = self._middle(cell or (0, 0))
            pdf.rect(x - size / 2, y - size / 2, size, size)
            pdf.drawCentredString(x + side * size * 0.32, y + size * 0.2, letter)
