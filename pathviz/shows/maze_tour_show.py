"""A tour of the stops on a grid map, drawn round the walls."""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from pygame import Rect

from pathviz.core.problem import Problem
from pathviz.core.setup import TourOptions
from pathviz.core.tour.maze_stops import MazeStops
from pathviz.i18n import tr
from pathviz.narration.in_words import MAX_NODES, map_in_words
from pathviz.render import markers
from pathviz.render.canvas import Canvas, Pixel
from pathviz.render.graph_style import Size
from pathviz.render.grid import Ground
from pathviz.render.grid_frame import GridFrame
from pathviz.render.view import Frame, View
from pathviz.shows.parts import map_size
from pathviz.shows.tour_show import TourShow


class MazeTourShow(TourShow):
    def __init__(self, problem: Problem, options: TourOptions) -> None:
        super().__init__(problem, len(problem.stops) + 1, options)
        self._ground = Ground()
        self.problem, self._stops = problem, cast(MazeStops, self.run.stops)

    def frame(self, pane: Rect, view: View) -> GridFrame:
        return GridFrame(pane, self.problem, view)

    def part_size(self) -> Size:
        return map_size(self.problem)

    def in_words(self) -> list[str]:
        stops = (tr("A stop is at {cell}.", cell=cell) for cell in self.problem.stops[:MAX_NODES])
        return [*map_in_words(self.problem), *stops]

    def draw_ground(self, canvas: Canvas, frame: Frame) -> None:
        self._ground.draw(canvas, cast(GridFrame, frame))

    def trace(self, frame: Frame, stops: Sequence[int]) -> Sequence[Pixel]:
        """On a very large map, legs are straight lines until the best tour has been routed."""
        grid, maze = cast(GridFrame, frame), self._stops
        points: list[Pixel] = []
        for city, other in pairwise(stops):
            if leg := maze.leg(city, other):
                points += grid.polyline(maze.board, leg)
            else:
                points += [grid.middle(maze.cells[city]), grid.middle(maze.cells[other])]
        return points

    def draw_stops(self, canvas: Canvas, frame: Frame, view: View) -> None:
        grid = cast(GridFrame, frame)
        markers.draw_stops(canvas, grid, self._stops.unreachable)
        markers.draw_ends(canvas, grid, goals=False)
        markers.draw_pointers(canvas, grid, view)
