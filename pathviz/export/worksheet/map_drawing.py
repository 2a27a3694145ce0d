"""A map on paper: cells to write in or bare walls, with its terrain, ends and path."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
from pygame import Rect

from pathviz.core.problem import FLOOR, WALL, Cell, Problem
from pathviz.export.worksheet.page import PT, TURNED_TOP, Heading, Page
from pathviz.render import text
from pathviz.render.grid_frame import GridFrame
from pathviz.render.theme import BLACK, PAPER, Colour
from pathviz.render.view import View

HIGHEST_TOP, ANSWER_ROOM = 196 * PT, 52 * PT


class MapDrawing:
    """Making one begins the page. `most` cells in a row are the most that can be written in."""

    def __init__(
        self, page: Page, heading: Heading, problem: Problem, most: int, largest: int = 56 * PT
    ) -> None:
        paper, body = page.paper, page.body

        def side_from(top: int) -> int:
            room = body.bottom - paper.grown(ANSWER_ROOM) - top
            return min(body.width // problem.width, room // problem.height, paper.grown(largest))

        top = max(HIGHEST_TOP, page.begin(heading))
        least = body.width // most * (1 if paper.is_large else 0.85)
        if side_from(top) < min(least, side_from(TURNED_TOP)):
            top = page.turn()
        self._page, self._canvas, self._problem = page, page.canvas, problem
        self.side = side = side_from(top)
        area = Rect(0, top, side * problem.width, side * problem.height)
        area.centerx = body.centerx
        # A frame shows at least three rows, so its pane is two rows higher than the map.
        self._frame = GridFrame(area.inflate(0, 2 * side), problem, View())
        self.answer_line = area.bottom + paper.grown(28 * PT)

    def draw_cells(self, path: Sequence[Cell], shows_terrain: bool = False) -> None:
        """A and B sit in a corner of their cells, which leaves room for their numbers."""
        self._frame.thin = False  # every cell is written in, even in a contest maze
        costs = {(x, y): int(cost) for (y, x), cost in np.ndenumerate(self._problem.terrain)}
        muddy = {cell for cell, cost in costs.items() if shows_terrain and cost > FLOOR}
        for cell, cost in costs.items():
            floor = PAPER.mud if cell in muddy else None
            self._page.rule(self._frame.rect(cell), PAPER.wall if cost == WALL else floor)
        self._draw_path(path, PAPER.trail)
        for cell in sorted(muddy):
            self._write_in_corner(cell, str(costs[cell]), 0.17, "topleft")
        for letter, cell in self._ends():
            self._page.rule(self._frame.rect(cell), hairlines=3)
            if shows_terrain:
                self._write_in_corner(cell, letter, 0.2, "topright")
            else:
                self._write_in_corner(
                    cell, letter, 0.27, "topleft" if letter == "A" else "topright"
                )

    def write(self, cell: Cell, lines: list[str], share: float, drop: float, ink: Colour) -> None:
        """In type of this share of a cell's side, and `drop` of it below its middle."""
        (x, y), side = self._frame.middle(cell), self.side
        size = self._page.paper.type(round(side * share))
        size = min(text.size_to_fit(words, size, 0.92 * side) for words in lines)
        spare = (side - len(lines) * 1.1 * size) / 2 - PT
        self._canvas.stacked(lines, (x, y + min(drop * side, spare)), size, 1.1 * size, ink)

    def draw_maze(self, path: Sequence[Cell]) -> None:
        frame, problem = self._frame, self._problem
        last = frame.rect((problem.width - 1, problem.height - 1))
        self._page.rule(frame.rect((0, 0)).union(last))
        for y, row in enumerate(problem.terrain.tolist()):
            for cost, run in groupby(range(problem.width), row.__getitem__):
                if cost == WALL:
                    columns = list(run)
                    wall = frame.rect((columns[0], y)).union(frame.rect((columns[-1], y)))
                    # Walls overlap a little, so that no seam shows between them.
                    self._canvas.fill(wall.inflate(0, 2), BLACK if frame.thin else PAPER.wall)
        self._draw_path(path, PAPER.path)
        size = self._page.paper.type(min(round(self.side * (1.2 if frame.thin else 0.85)), 24 * PT))
        for letter, cell in self._ends():
            self._canvas.glyphs(letter, frame.middle(cell), size, BLACK, text.BOLD)

    def _write_in_corner(self, cell: Cell, words: str, share: float, corner: str) -> None:
        at = getattr(self._frame.rect(cell).inflate(-4 * PT, -PT), corner)
        size = self._page.paper.type(round(self.side * share))
        self._canvas.glyphs(words, at, size, BLACK, text.BOLD, corner)

    def _ends(self) -> list[tuple[str, Cell]]:
        assert self._problem.start
        return [("A", self._problem.start), *(("B", goal) for goal in self._problem.goals)]

    def _draw_path(self, path: Sequence[Cell], colour: Colour) -> None:
        self._canvas.lines(list(map(self._frame.middle, path)), colour, round(self.side * 0.56))
