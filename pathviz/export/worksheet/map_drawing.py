"""A map on paper: its cells, walls, terrain, ends and path."""

from collections.abc import Sequence
from itertools import groupby

from pathviz.core.problem import FLOOR, WALL, Cell, Problem
from pathviz.export.pdf import centred, stroke
from pathviz.export.worksheet.page import Heading, Page
from pathviz.render.text import BOLD, REGULAR

THIN = 0.24  # a contest maze's wall, in cells
PATH_GREY = 0.78


class MapDrawing:
    def __init__(self, page: Page, heading: Heading, problem: Problem, largest: float = 56) -> None:
        paper, self.pdf, self.problem = page.paper, page.pdf, problem
        self.top = min(paper.height - 196, paper.below(heading))
        self.size = min(paper.room / problem.width, (self.top - 96) / problem.height, largest)
        self.left = (paper.width - self.size * problem.width) / 2
        self.answer_line = self.top - self.size * problem.height - 36

    def middle(self, cell: Cell) -> tuple[float, float]:
        return self.left + (cell[0] + 0.5) * self.size, self.top - (cell[1] + 0.5) * self.size

    def draw_cells(self, path: Sequence[Cell], shades_terrain: bool = False) -> None:
        pdf, size = self.pdf, self.size
        pdf.saveState()
        pdf.setLineWidth(0.6)
        pdf.setFillGray(0.3)
        for y, row in enumerate(self.problem.terrain.tolist()):
            for x, cost in enumerate(row):
                is_filled = cost == WALL or (shades_terrain and cost > FLOOR)
                if shades_terrain and is_filled:
                    pdf.setFillGray(0.3 if cost == WALL else 0.92)  # light enough for a pencil
                left, bottom = self.left + x * size, self.top - (y + 1) * size
                pdf.rect(left, bottom, size, size, fill=int(is_filled))
        self._draw_path(path, size * 0.56, PATH_GREY)
        pdf.restoreState()

    def write_terrain(self) -> None:
        size = max(6.5, self.size * 0.17)
        for y, row in enumerate(self.problem.terrain.tolist()):
            for x, cost in enumerate(row):
                if cost > FLOOR:
                    centred(self.pdf, str(cost), self._corner((x, y), -1, size), size, BOLD)

    def frame_ends(self) -> None:
        """A and B sit in a corner of their cells, which leaves room for their numbers."""
        pdf, size = self.pdf, self.size
        pdf.setFont(BOLD, size * 0.3)
        for letter, cell in self._framed_ends():
            x, y = self.middle(cell)
            pdf.drawCentredString(
                x + size * (0.32 if letter == "B" else -0.32), y + size * 0.2, letter
            )

    def frame_ends_beside_terrain(self) -> None:
        size = max(7, self.size * 0.2)
        for letter, cell in self._framed_ends():
            centred(self.pdf, letter, self._corner(cell, 1, size), size, BOLD)

    def write_label(self, cell: Cell, label: int) -> None:
        x, y = self.middle(cell)
        self.pdf.drawCentredString(x, y - self.size * 0.15, str(label))

    def use_label_font(self) -> None:
        self.pdf.setFont(REGULAR, self.size * 0.4)

    def draw_maze(self, path: Sequence[Cell]) -> None:
        """Walls alone, as one shape, so that no seam shows between them."""
        pdf, problem = self.pdf, self.problem
        walls = pdf.beginPath()
        for y, row in enumerate((problem.terrain == WALL).tolist()):
            x, top, bottom = 0, self._edge(y), self._edge(y + 1)
            for is_wall, run in groupby(row):
                left, right = self._edge(x), self._edge(x := x + len(list(run)))
                if is_wall:
                    walls.rect(self.left + left, self.top - bottom, right - left, bottom - top)
        left, right, bottom = self._edge(0), self._edge(problem.width), self._edge(problem.height)
        pdf.saveState()
        pdf.setLineWidth(0.6)
        pdf.rect(self.left + left, self.top - bottom, right - left, bottom - left)
        pdf.setFillGray(0 if problem.thin_walls else 0.3)
        if (problem.terrain == WALL).any():
            pdf.drawPath(walls, stroke=0, fill=1)
        self._draw_path(path, self.size * 0.56, 0.68)
        pdf.restoreState()
        size = max(6.5, min(self.size * (1.2 if problem.thin_walls else 0.85), 24))
        for letter, cell in self._ends():
            centred(pdf, letter, self.middle(cell), size, BOLD)

    def _edge(self, line: int) -> float:
        """Where a row or column begins. A contest maze's even ones hold only walls."""
        inset = (1 - THIN) / 2 * (-1 if line % 2 else 1) if self.problem.thin_walls else 0
        return (line + inset) * self.size

    def _corner(self, cell: Cell, side: int, type_size: float) -> tuple[float, float]:
        (x, y), reach = self.middle(cell), self.size / 2 - 0.4 * type_size - 2
        return x + side * reach, y + reach

    def _ends(self) -> list[tuple[str, Cell]]:
        assert self.problem.start
        return [("A", self.problem.start), *(("B", goal) for goal in self.problem.goals)]

    def _framed_ends(self) -> list[tuple[str, Cell]]:
        self.pdf.setLineWidth(2.2)
        for _, cell in self._ends():
            x, y = self.middle(cell)
            self.pdf.rect(x - self.size / 2, y - self.size / 2, self.size, self.size)
        return self._ends()

    def _draw_path(self, path: Sequence[Cell], width: float, grey: float) -> None:
        if len(path) > 1:
            stroke(self.pdf, list(map(self.middle, path)), width, grey)
